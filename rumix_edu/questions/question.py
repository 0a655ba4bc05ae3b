"""Questions that check themselves. Every answer, right or wrong, has its own explanation."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

from rumix_edu.base.errors import RumixError, listing, quote
from rumix_edu.learner.classify import classify
from rumix_edu.theory.clef import TREBLE, Clef
from rumix_edu.theory.decisions import Decision, Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Bar, Figure, Keyboard, Layer, Score, keys, row
from rumix_edu.theory.meter import FOUR_FOUR, Meter
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import Sound

T = TypeVar("T")
TIMEOUT = "timeout"
"""The key of the answer that was not given in time."""


class _Late(Generic[T]):
    """A field that may be given as a function, which is called when it is first read.

    Marking a class's work needs thousands of verdicts, and none of their explanations.
    """

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __get__(self, holder: object, _owner: type) -> T:
        if holder is None:
            raise AttributeError(self._name)  # This tells `dataclass` that there is no default.
        held = vars(holder)
        if callable(held[self._name]):
            held[self._name] = held[self._name]()
        value: T = held[self._name]
        return value

    def __set__(self, holder: object, value: T | Callable[[], T]) -> None:
        vars(holder)[self._name] = value


@dataclass(frozen=True)
class Answer:
    label: str
    right: bool
    why: _Late[Explanation] = _Late()
    figure: Figure | None = None
    """Drawn on the answer's button. For an answer that is built, the finished picture."""
    note: Note | None = None
    """Where the answer lies, in a question that is answered with one note."""
    decisions: tuple[Decision, ...] = ()
    """What giving this answer shows of the learner."""
    key: str = ""
    """A short text from which `Question.answer` gives this answer again."""
    playing: Callable[[], PlayedAnswer | None] = field(default=lambda: None, compare=False)
    """Gives what to play for it on a keyboard, unless that would be only copying the question."""


@dataclass(frozen=True)
class Pad:
    """What an answer is built on. Its key is what was built, as `facts.write` has it."""

    kind: Literal["staff", "keyboard", "signature", "rhythm", "barlines"] = "staff"
    slots: int = 1
    """How many notes are wanted. For a rhythm, the most that may be added."""
    signs: int = 0
    """The most sharps or flats that a note on the staff may be given."""
    stacked: bool = False
    """Whether the notes make a chord, rather than following one another."""
    span: tuple[int, ...] = ()
    """The lowest and highest piano keys that must be shown."""
    start: Layer = ()
    """The part of a rhythm that is already written."""
    meter: Meter = FOUR_FOUR
    pieces: Layer = ()
    """The notes and rests on offer for a rhythm. With none, the four plain values of each.

    A tuplet is added whole. If any piece has a tie, notes may be tied.
    """


@dataclass(frozen=True)
class Question:
    text: str
    answers: _Late[tuple[Answer, ...]] = _Late()
    """Those on offer. With a pad they are not shown, and may be only the likely ones."""
    figures: tuple[Figure, ...] = ()
    sounds: tuple[Sound, ...] = ()
    staff: Clef | None = None
    """If set, the learner answers by writing on a staff with this clef."""
    given: tuple[Note, ...] = ()
    """Notes already on that staff, or marked on the keyboard."""
    pad: Pad | None = None
    """If set, the answer is built and not chosen."""
    by_ear: bool = False
    item: str = ""
    """For a generated question, the text from which `exercises.question_for` makes it again."""
    judge: Callable[[str], Answer] | None = None
    """Gives the answer for any key, whether or not it is among `answers`."""

    @property
    def solution(self) -> Answer:
        return next(answer for answer in self.answers if answer.right)

    @property
    def blank(self) -> Figure | None:
        """What there is to build on, before anything is built."""
        if self.pad is None:
            return None
        if self.pad.kind == "keyboard":
            return Keyboard(keys(self.given, ["base"] * len(self.given)).marked, self.pad.span)
        if self.pad.kind in ("rhythm", "barlines"):
            return Score((Bar((self.pad.start,)),), self.staff or TREBLE, self.pad.meter)
        return row(self.given, self.staff or TREBLE)

    def changed(self, **changes: Any) -> "Question":
        """Like `replace`, which would read the answers, and so work them all out now."""
        return replace(self, answers=lambda: self.answers, **changes)

    def answer(self, key: str) -> Answer:
        if key == TIMEOUT:
            return self._unanswered()
        if isinstance(key, str) and self.judge:
            return self.judge(key)
        for answer in self.answers:
            if answer.key == key:
                return answer
        known = listing((answer.key for answer in self.answers), "or")
        raise RumixError(f"{quote(key)} is not an answer to this question. It takes {known}.")

    def _unanswered(self) -> Answer:
        solution = self.solution
        skills = (classify(decision).skill for decision in solution.decisions)
        return Answer(
            "no answer in time",
            False,
            lambda: replace(solution.why, title="Time is up"),
            decisions=tuple(Judged(skill, by_ear=self.by_ear) for skill in skills),
            key=TIMEOUT,
        )
