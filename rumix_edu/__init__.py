"""Learn music theory by playing. The names listed here are the public interface."""

from importlib import import_module as _import_module
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome
from rumix_edu.games import GAMES
from rumix_edu.games.match import Match
from rumix_edu.theory.chord import Chord, chord
from rumix_edu.theory.errors import RumixError
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.interval import Interval, interval
from rumix_edu.theory.key import Key, key
from rumix_edu.theory.measure import Measure, measure
from rumix_edu.theory.note import Note
from rumix_edu.theory.reading import note, notes
from rumix_edu.theory.scale import Scale, scale
from rumix_edu.theory.tune import tune
from rumix_edu.widgets.course import course, sound_check
from rumix_edu.widgets.lesson import lesson
from rumix_edu.widgets.playing import explore, play
from rumix_edu.widgets.room import games_room
from rumix_edu.widgets.showing import draw_in_notebooks as _draw_in_notebooks
from rumix_edu.widgets.showing import show

# A lesson needs none of these, so each is loaded when it is first asked for.
_LATER = {
    "assignment": "assignment",
    "demo": "projector",
    "practice": "practice",
    "progress": "progress",
    "teacher": "teacher",
}
if TYPE_CHECKING:
    from rumix_edu.widgets.assignment import assignment
    from rumix_edu.widgets.practice import practice
    from rumix_edu.widgets.progress import progress
    from rumix_edu.widgets.projector import demo
    from rumix_edu.widgets.teacher import teacher
else:

    def __dir__() -> list[str]:
        return __all__

    def __getattr__(name: str) -> Any:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_import_module(f"{__name__}.widgets.{_LATER[name]}"), name)


__version__ = version("rumix-edu")
__all__ = [
    "GAMES",
    "Chord",
    "Event",
    "Explanation",
    "Hint",
    "IllegalMove",
    "Interval",
    "Key",
    "Match",
    "Measure",
    "Move",
    "Note",
    "Outcome",
    "RumixError",
    "Scale",
    "assignment",
    "chord",
    "course",
    "demo",
    "explore",
    "games_room",
    "interval",
    "key",
    "lesson",
    "measure",
    "note",
    "notes",
    "play",
    "practice",
    "progress",
    "scale",
    "show",
    "sound_check",
    "teacher",
    "tune",
]

_draw_in_notebooks()
