"""Today's review: a round on the skills that are due, and a game dealt to the weakest."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from rumix_edu.curriculum.paths import path_of
from rumix_edu.learner.record import roster
from rumix_edu.learner.skills import SKILLS
from rumix_edu.learner.summary import Summary
from rumix_edu.screens.quiz import Quiz
from rumix_edu.screens.table.app import Table
from rumix_edu.screens.table.play import course_table
from rumix_edu.theory.wording import count
from rumix_edu.ui import parts
from rumix_edu.ui.app import App, SavedWork
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import button, line

MOST_SKILLS = 5
"""In one round."""


def _chips(skills: Sequence[str]) -> Node:
    return el("ul.rx-chips", (el("li", SKILLS[skill].label) for skill in skills))


class Review(App):
    """Its ids begin with "review-"."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        super().__init__()
        self._clock = clock
        self._standing = Summary((), clock())
        self._tables: dict[tuple[str, str, int], Table] = {}
        """Kept, so that leaving a game loses nothing."""

    @property
    def standing(self) -> Summary:
        attempts = roster().learner.attempts()
        self._standing = self._standing.renewed(attempts, self._clock())
        return self._standing

    @property
    def _clef(self) -> str:
        return self.preferences.get("clef") or "treble"

    @property
    def _grade(self) -> int:
        return path_of(self.preferences).grade

    def start(self) -> None:
        """Begin a round, on what is due or else on what went badly."""
        # The home page needs no exercises until a review starts.
        from rumix_edu.screens.quiz.drill import round_of

        standing = self.standing
        if skills := (standing.due or standing.missed)[:MOST_SKILLS]:
            seed = f"{standing.today} {len(standing.attempts)}"
            self.show(round_of(skills, self._clef, seed, standing.attempts, self._grade))

    def kept(self) -> SavedWork | None:
        if isinstance(self.inner, Table):
            return self.inner.kept()
        return SavedWork("review", self.inner.save() if isinstance(self.inner, Quiz) else None)

    def offer(self, saved: str) -> None:
        from rumix_edu.screens.quiz.drill import Drill

        if isinstance(self.inner, Table):
            self.inner.offer(saved)
        else:
            self.show(Drill.reopen(saved, self.standing.attempts))

    def _play(self, skill: str) -> None:
        from rumix_edu.curriculum.skill_games import game_for

        # One deal a day, so that after a reload the browser finds the game that it kept.
        seed = self.standing.today.toordinal()
        key = roster().learner.nickname, skill, seed
        if key not in self._tables or self._tables[key].finished:
            name, options, seed = game_for(skill, seed, self._clef, self._grade)
            self._tables[key] = course_table(name, seed=seed, **options)
        self.show(self._tables[key], clef=self._tables[key].match.game.clef)

    def _today(self, standing: Summary) -> Child:
        if standing.next_review is None:
            words = "Answer some questions or play a game, and I will bring back what needs it."
            return el("p.rx-big", "Nothing to review yet"), el("p", words)
        if not standing.due:
            days = (standing.next_review - standing.today).days
            when = "tomorrow" if days == 1 else f"in {days} days"
            coming = el("p", f"Your next review is {when}.")
            if not (missed := standing.missed):
                return el("p.rx-big", "★ You are up to date!"), coming
            return [
                el("p.rx-big", f"{count(len(missed), 'skill')} to work on"),
                _chips(missed),
                line(button("review-start", "Try more questions", self.start), coming),
            ]
        now, later = standing.due[:MOST_SKILLS], standing.due[MOST_SKILLS:]
        return [
            el("p.rx-big", f"{count(len(now), 'skill')} to keep fresh"),
            _chips(now),
            line(
                button("review-start", "Start the review", self.start, primary=True),
                el("p.rx-soft", f"{len(later)} more can wait for another round.")
                if later
                else None,
            ),
        ]

    def _game(self, standing: Summary) -> Child:
        if (skill := standing.weakest) is None:
            return None
        return el(
            ".rx-feedback.rx-line.rx-spread",
            el("p", f"I can deal you a game to practise this: **{SKILLS[skill].label}**"),
            button("review-game", "Deal me in", partial(self._play, skill)),
        )

    def draw(self) -> Node:
        if self.inner is None:
            standing = self.standing
            title = el("p.rx-kicker", "Today’s review")
            return parts.box(
                "review", "Today’s review", title, self._today(standing), self._game(standing)
            )
        leave = partial(self.show, None)
        back = button("review-back", "← Today’s review", leave, primary=self.inner.finished)
        # A table needs the page's whole width.
        style = ".rx-away" if isinstance(self.inner, Table) else ".rx-stack"
        return el(f".rumix.rumix-review{style}", line(back), self.embed())
