"""The table that people play at, with what follows a game: a replay, practice or the next deal."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import pairwise

from rumix_edu.engine.game import LEVELS
from rumix_edu.learner.classify import classify
from rumix_edu.learner.result import Result
from rumix_edu.screens.table.demo_table import Demo
from rumix_edu.screens.table.panel import panel
from rumix_edu.screens.table.scene import TableScene
from rumix_edu.ui.felt import Felt
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, line

_STRONGER: dict[str, str] = dict(pairwise(LEVELS))


class Table(TableScene):
    def _afterwards(self) -> list[Node]:
        step = (
            self._next_step(self.result) if self.result and len(self.session.people) == 1 else None
        )
        return [
            *filter(None, [step]),
            button("again", "Play again", self._again, primary=not step),
            button("watch", "Watch it again", self._watch_again),
        ]

    def _next_step(self, result: Result) -> Node | None:
        """What a lone learner had better do than play the same again, if anything."""
        session, game = self.session, self.match.game
        if not game.contest:
            contest = partial(self.deal, self._own, session.seats)
            offered = self._own.contest and self._own.players == game.players
            return button("contest", "Try a contest", contest, primary=True) if offered else None
        seen = (classify(made.decision) for made in session.answered)
        missed = Counter(attempt.skill for attempt in seen if not attempt.right)
        if result.stars == 1 and missed:
            practise = partial(self._practise, [skill for skill, _ in missed.most_common(3)])
            return button("practise", "Practise what went wrong", practise, primary=True)
        seats = tuple(_STRONGER.get(seat, seat) for seat in session.seats)
        if result.stars > 1 and result.winners == (*session.people,) and seats != session.seats:
            stronger = partial(self.deal, game, seats)
            return button("stronger", "Play a stronger computer", stronger, primary=True)
        return None

    def _practise(self, skills: Sequence[str]) -> None:
        # Most games never need the exercises.
        from rumix_edu.screens.quiz.drill import round_of

        self.show(round_of(skills, self.match.game.clef, str(self.match.seed)))

    def _panel(self, felt: Felt | None, prompt: str) -> Node:
        return panel(self, felt, prompt, tapped=self.match.game.rhythmic)

    def _watch_again(self) -> None:
        self.show(Demo.replaying(self.session, card_names=self.card_names))

    def moment(self) -> Hashable:
        return self.inner.moment() if self.inner else super().moment()

    def wait(self) -> float | None:
        return self.inner.wait() if self.inner else super().wait()

    def tick(self) -> None:
        if self.inner:
            self.inner.tick()
        else:
            super().tick()

    def draw(self) -> Node:
        if inner := self.embed():
            back = button("leave-replay", "← Back to the table", partial(self.show, None))
            return el(".rumix.rx-above", line(back), inner)
        return super().draw()
