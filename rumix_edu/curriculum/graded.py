"""A lesson's game, kept to a grade."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rumix_edu.base.errors import RumixError
from rumix_edu.engine.game import AnyGame
from rumix_edu.questions.exercises.grades import CLEF_GRADES, PICKUPS, TIME_GRADES, Grade

_PHRASES = {"triplets": 2, "minor": 2, "compound": 3, "duplets": 4, "irregular": 5}
_TERMS = {f"grade-{grade}-terms": grade for grade in range(1, 6)} | {"ornaments": 4}
_GRADE_OF: dict[str, Callable[[Any], int]] = {
    "times": lambda time: TIME_GRADES.get(time, 4),
    "phrases": lambda kind: _PHRASES.get(kind, 1),
    "terms": lambda skill: _TERMS.get(skill, 1),
}
"""For the options that are sets, the first grade of each member."""


def graded_options(game: AnyGame, grade: int) -> dict[str, Any]:
    """The changes that keep a game to a grade. A set that is wholly beyond it stays as it is."""
    if not grade:
        return {}
    settings: dict[str, Any] = {
        name: now for name, now in game.settings().items() if name not in game.unused()
    }
    changes: dict[str, Any] = {}
    clefs = sum(first <= grade for first in CLEF_GRADES.values())
    for name, most in (("accidentals", Grade(grade).most_signs), ("clefs", clefs)):
        if name in settings:
            fewest = min(map(int, game.options()[name].choices))
            changes[name] = max(fewest, min(settings[name], most))
    for name in _GRADE_OF.keys() & settings.keys():
        changes[name] = tuple(each for each in settings[name] if _GRADE_OF[name](each) <= grade)
    if "pickup" in settings and grade < PICKUPS:
        changes["pickup"] = False
    if "grade" in settings:
        with suppress(RumixError):  # The grade has any notes at all, or none of these chords.
            changes["grade"] = game.configured({"grade": grade}).settings()["grade"]
    return {name: value for name, value in changes.items() if value not in ((), settings[name])}
