"""Learn music theory by playing. The names listed here are the public interface."""

from importlib import import_module as _import_module
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from rumix_edu.base.errors import RumixError
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome
from rumix_edu.games import GAMES
from rumix_edu.games.four_measures.measure import Measure, measure
from rumix_edu.games.match import Match
from rumix_edu.paper.tune import Tune, tune
from rumix_edu.repertoire.piece import Piece, piece
from rumix_edu.screens.home.contents import course, sound_check
from rumix_edu.screens.lesson.page import lesson
from rumix_edu.screens.lesson.show import draw_in_notebooks as _draw_in_notebooks
from rumix_edu.screens.lesson.show import show
from rumix_edu.screens.table.play import explore, play
from rumix_edu.screens.table.room import games_room
from rumix_edu.theory import steps as _steps  # noqa: F401  It gives each value its explanation.
from rumix_edu.theory.chord import Chord, chord
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.instrument import Instrument, instrument
from rumix_edu.theory.key import Key, key
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.parse import interval, note, notes
from rumix_edu.theory.progression import Cadence, Progression
from rumix_edu.theory.scale import Scale, scale

# A lesson needs none of these, so each is loaded when it is first asked for.
_LATER = {
    "assignment": "hand_in",
    "demo": "projector",
    "exam": "exam.page",
    "practice": "review.practice",
    "progress": "home.page",
    "question": "lesson.own_questions",
    "quiz": "lesson.own_questions",
    "tap": "tapping.page",
    "teacher": "desk",
}
if TYPE_CHECKING:
    from rumix_edu.screens.desk import teacher
    from rumix_edu.screens.exam.page import exam
    from rumix_edu.screens.hand_in import assignment
    from rumix_edu.screens.home.page import progress
    from rumix_edu.screens.lesson.own_questions import question, quiz
    from rumix_edu.screens.projector import demo
    from rumix_edu.screens.review.practice import practice
    from rumix_edu.screens.tapping.page import tap
else:

    def __dir__() -> list[str]:
        return __all__

    def __getattr__(name: str) -> Any:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_import_module(f"{__name__}.screens.{_LATER[name]}"), name)


__version__ = version("rumix-edu")
__all__ = [
    "GAMES",
    "Cadence",
    "Chord",
    "Event",
    "Explanation",
    "Hint",
    "IllegalMove",
    "Instrument",
    "Interval",
    "Key",
    "Match",
    "Measure",
    "Meter",
    "Move",
    "Note",
    "Outcome",
    "Piece",
    "Progression",
    "RumixError",
    "Scale",
    "Tune",
    "assignment",
    "chord",
    "course",
    "demo",
    "exam",
    "explore",
    "games_room",
    "instrument",
    "interval",
    "key",
    "lesson",
    "measure",
    "meter",
    "note",
    "notes",
    "piece",
    "play",
    "practice",
    "progress",
    "question",
    "quiz",
    "scale",
    "show",
    "sound_check",
    "tap",
    "teacher",
    "tune",
]

_draw_in_notebooks()
