"""An assignment that a teacher is still choosing. It is always one that can be set."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rumix_edu.base.errors import RumixError
from rumix_edu.classroom.assignment import COMPUTER, CONTEST, EXAM, EXERCISES, Assignment
from rumix_edu.classroom.choices import kind_exercises, lesson_game
from rumix_edu.classroom.game_work import check_markable
from rumix_edu.curriculum.course import plan_of, plans
from rumix_edu.curriculum.drills import lesson_settings
from rumix_edu.curriculum.exam.paper import MARKS, PASS_MARK
from rumix_edu.games import GAMES
from rumix_edu.questions.exercises import KINDS
from rumix_edu.questions.exercises.recipe import clef_of
from rumix_edu.questions.exercises.rounds import can_ask, left_out

SHORT_SEEDS = 999
"""Larger ones make a longer code."""
LASTING = (
    *("clef", "forms", "range", "accidentals", "build_on"),
    *("lowest", "highest", "grade", CONTEST),
)
"""Choices that are about the class, and so outlast a change of lesson."""


def lengths(given: Assignment) -> tuple[int, ...]:
    """What fits in a lesson. A friendly deal of Rumix or Four Measures has only a few answers."""
    friendly = given.is_game and not given.game.contest
    most = 30 if not friendly else 10 if given.subject in ("rumix", "four-measures") else 15
    return tuple(length for length in (3, 5, 10, 15, 20, 30) if length <= most)


def _in_clef(skill: str, clef: str) -> str:
    return clef + skill.removeprefix(old) if (old := clef_of(skill)) else skill


class Draft:
    def __init__(self) -> None:
        self.source, self.problem = "notes", ""
        """A lesson's number, a kind of exercise or a game; and why the last change was refused."""
        seed = 1 + secrets.randbelow(SHORT_SEEDS)
        self.assignment = Assignment.of(EXERCISES, kind_exercises("notes", "treble"), 10, 8, seed)
        self._offered = self.assignment.recipe.skills
        self._chosen: dict[str, Any] = {}
        self.choose("2")

    @property
    def skills(self) -> list[str]:
        """Those that can be switched on and off."""
        clef = self.assignment.recipe.clef
        return list(dict.fromkeys(_in_clef(skill, clef) for skill in self._offered))

    def sources(self) -> dict[str, str]:
        lessons = {str(plan.number): f"Lesson {plan.number}: {plan.title}" for plan in plans()}
        if self.assignment.is_game:
            return lessons | {name: f"Full game: {game.title}" for name, game in GAMES.items()}
        return lessons | {name: f"All {kind.label.lower()}" for name, kind in KINDS.items()}

    def _take(self, make: Callable[[], tuple[str, Mapping[str, Any]]]) -> bool:
        old = self.assignment
        try:
            new = Assignment.of(*make(), old.length, old.pass_mark, old.seed)
            if new.is_game:
                check_markable(new)
            elif not can_ask(new.recipe):
                raise RumixError(left_out(new.recipe))
        except RumixError as error:
            self.problem = f"{error} The assignment is as it was."
            return False
        self.assignment, self.problem = new, ""
        self.lengthen(min(new.length, lengths(new)[-1]))
        return True

    def _begin(self, source: str, *, game: bool) -> None:
        def make() -> tuple[str, Mapping[str, Any]]:
            if source not in (*GAMES, *KINDS):
                plan = plan_of(source)
                return (
                    lesson_game(plan, self._chosen.get("grade", 0))
                    if game
                    else (EXERCISES, lesson_settings(plan))
                )
            return (
                (source, {CONTEST: True}) if game else (EXERCISES, kind_exercises(source, "treble"))
            )

        if self._take(make):
            self.source = source
            self._offered = () if game else self.assignment.recipe.skills
            self._choose_again()

    def _choose_again(self) -> None:
        """A lesson that is not in the treble clef keeps its own."""
        given = self.assignment
        for name, value in self._chosen.items():
            if name == "clef":
                lasts = dict(given.settings)["clef"] == "treble"
            else:
                lasts = given.is_game == (name == CONTEST)
            if lasts:
                self.change({name: value})

    def choose(self, source: str) -> None:
        self._begin(source, game=self.assignment.is_game)

    def switch(self, *, game: bool) -> None:
        if game != self.assignment.is_game or self.assignment.is_exam:
            self._begin("2" if self.source in (*GAMES, *KINDS) else self.source, game=game)

    def examine(self, grade: int | None = None) -> None:
        """A practice paper. With no `grade`, it is of the last one chosen."""
        old, grade = self.assignment, grade or self._chosen.get("grade") or 1
        pass_mark = old.pass_mark if old.is_exam else PASS_MARK
        self.assignment = Assignment.of(EXAM, {"grade": grade}, MARKS, pass_mark, old.seed)
        self.problem = ""

    def change(self, changes: Mapping[str, Any]) -> None:
        old = self.assignment

        def make() -> tuple[str, Mapping[str, Any]]:
            settings: dict[str, Any] = {**dict(old.settings), **changes}
            if not old.is_game:
                settings["skills"] = [_in_clef(s, settings["clef"]) for s in settings["skills"]]
            elif not {COMPUTER, CONTEST} & {*changes}:
                settings |= old.game.configured(changes).settings()
            return old.subject, settings

        if self._take(make):
            self._chosen |= {name: changes[name] for name in LASTING if name in changes}

    def lengthen(self, length: int) -> None:
        """The pass mark keeps its share."""
        old = self.assignment
        pass_mark = max(1, round(old.pass_mark * length / old.length))
        self.assignment = replace(old, length=length, pass_mark=pass_mark)

    def demand(self, pass_mark: int) -> None:
        self.assignment = replace(self.assignment, pass_mark=pass_mark)

    def reseed(self) -> None:
        other = (self.assignment.seed + secrets.randbelow(SHORT_SEEDS - 1)) % SHORT_SEEDS + 1
        self.assignment = replace(self.assignment, seed=other)
