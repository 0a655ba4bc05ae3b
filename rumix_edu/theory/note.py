"""A note, and the interval between two. They share a module, as each is made from the other."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from numbers import Integral
from typing import TYPE_CHECKING

from rumix_edu.base.errors import RumixError, check_fields, misfit
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.interval import (
    QUALITIES,
    WHITE_KEYS,
    code_name,
    code_semitones,
    codes_by_size,
    read_code,
    read_move,
    split_code,
)
from rumix_edu.theory.names import LETTERS, spell

if TYPE_CHECKING:
    import music21

BLACK_KEYS = (1, 3, 6, 8, 10)
_LETTERS = tuple(LETTERS)
_ADVICE = 'Write rx.note("F#4"), or give a capital A to G and two numbers: rx.Note("F", 1, 4).'


@dataclass(frozen=True)
class Note(Explained):
    """Equal by spelling: F♯4 is not G♭4. Sorted by staff position, then by accidental."""

    letter: str
    alter: int = 0
    octave: int = 4

    def __post_init__(self) -> None:
        if self.letter not in _LETTERS:
            raise misfit(self, "letter", _ADVICE)
        if not (type(self.alter) is type(self.octave) is int):  # A short cut: notes are many.
            check_fields(self, _ADVICE, alter=Integral, octave=Integral)
        if not -2 <= self.alter <= 2:
            spelled = (
                f"That would be {spell(self.letter, self.alter)}. " if abs(self.alter) < 9 else ""
            )
            raise RumixError(f"{spelled}A note can have at most two sharps or two flats.")
        if not 0 <= self.octave <= 8:
            raise RumixError(
                f"Octave {self.octave} is out of range. Octaves run from 0 to 8; middle C is C4."
            )

    @classmethod
    @cache
    def at(cls, step: int, alter: int = 0) -> "Note":
        """The note that is `step` letters above C0."""
        return cls(LETTERS[step % 7], alter, step // 7)

    @cached_property
    def step(self) -> int:
        """How many letters the note is above C0."""
        return self.octave * 7 + LETTERS.index(self.letter)

    @cached_property
    def midi(self) -> int:
        # Counted here, so that a lesson that only draws and plays notes need not load music21.
        return 12 * (self.octave + 1) + WHITE_KEYS[self.step % 7] + self.alter

    @property
    def hertz(self) -> float:
        return float(440 * 2 ** ((self.midi - 69) / 12))

    @property
    def natural(self) -> "Note":
        return self.altered(0)

    @property
    def spelling(self) -> tuple[str, int]:
        """The note without its octave."""
        return self.letter, self.alter

    def altered(self, alter: int) -> "Note":
        return Note(self.letter, alter, self.octave)

    def in_octave(self, octave: int) -> "Note":
        return Note(self.letter, self.alter, octave)

    def above(self, other: "Note") -> "Note":
        """This spelling in the lowest octave that puts it higher on the staff than `other`."""
        return Note.at(other.step + (self.step - other.step - 1) % 7 + 1, self.alter)

    def up(self, interval: "str | Interval") -> "Note":
        return _moved(self, _code(interval), up=True)

    def down(self, interval: "str | Interval") -> "Note":
        return _moved(self, _code(interval), up=False)

    def transpose(self, interval: "str | Interval") -> "Note":
        """Up by "M2", or down by "-M2"."""
        code, up = move_of(interval)
        return _moved(self, code, up=up)

    def name(self, names: str = "english") -> str:
        """The name without the octave, in "english", "german" or "solfege"."""
        return spell(self.letter, self.alter, names)

    def to_music21(self) -> "music21.note.Note":
        import music21

        return music21.note.Note(pitch_of(self))

    def __lt__(self, other: "Note") -> bool:
        return (self.step, self.alter) < (other.step, other.alter)

    def __str__(self) -> str:
        return f"{self.name()}{self.octave}"

    def __repr__(self) -> str:
        return f"note('{self}')"

    def __format__(self, form: str) -> str:
        if form in ("name", "full", "a"):
            return f"⟦{form}:{self.letter},{self.alter},{self.octave}⟧"
        return format(str(self), form)


@dataclass(frozen=True)
class Interval(Explained):
    """Measured up from the lower staff position."""

    low: Note
    high: Note

    def __post_init__(self) -> None:
        if not (type(self.low) is type(self.high) is Note):  # A short cut: intervals are many.
            check_fields(self, 'Write rx.interval("D4", "F#4").', low=Note, high=Note)

    @classmethod
    def between(cls, first: Note, second: Note) -> "Interval":
        return cls(*sorted((first, second)))

    @property
    def number(self) -> int:
        """The letters spanned, counting both ends."""
        return self.high.step - self.low.step + 1

    @property
    def semitones(self) -> int:
        return self.high.midi - self.low.midi

    @property
    def code(self) -> str:
        if self.number < 1:
            raise RumixError(f"{self.low} is above {self.high}. Give the lower note first.")
        if code := codes_by_size(self.number).get(self.semitones):
            return code
        raise RumixError(f"{self.low} to {self.high} has no name. Respell one of the notes.")

    @property
    def quality(self) -> str:
        return QUALITIES[split_code(self.code)[0]]

    @property
    def name(self) -> str:
        return code_name(self.code)

    @property
    def inverted(self) -> "Interval":
        """The lower note moved up by octaves until it is the higher."""
        octaves = max(1, -(-(self.number - 1) // 7))
        if self.high.letter == self.low.letter and self.number > 1:
            octaves += self.high.alter > self.low.alter  # An augmented octave is compound.
        drop = max(0, self.low.octave + octaves - 8)
        low = self.high.in_octave(self.high.octave - drop)
        return Interval(low, self.low.in_octave(self.low.octave + octaves - drop))

    def transpose(self, interval: "str | Interval") -> "Interval":
        return Interval(self.low.transpose(interval), self.high.transpose(interval))

    def to_music21(self) -> "music21.interval.Interval":
        import music21

        return music21.interval.Interval(pitch_of(self.low), pitch_of(self.high))

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"interval('{self.low}', '{self.high}')"


def _code(interval: str | Interval) -> str:
    return interval.code if isinstance(interval, Interval) else read_code(interval)


def move_of(interval: str | Interval) -> tuple[str, bool]:
    """Its code, and whether it goes up."""
    return (interval.code, True) if isinstance(interval, Interval) else read_move(interval)


@cache
def _moved(note: Note, code: str, *, up: bool) -> Note:
    """The number fixes the letter, and the size in semitones then fixes the accidental."""
    way = 1 if up else -1
    letter = Note.at(note.step + way * (split_code(code)[1] - 1))
    return letter.altered(note.midi + way * code_semitones(code) - letter.midi)


@lru_cache(4096)
def built_on(root: Note, *codes: str) -> tuple[Note, ...]:
    """The notes at these intervals above one note."""
    return tuple(root.up(code) for code in codes)


def nearest(named: Note, to: Note) -> Note:
    """A name in the octave that puts it closest to another note."""
    return named.above(Note.at(to.step - 4))


def same_sound(one: Note, other: Note) -> bool:
    """Whether two notes share a piano key, in some octave."""
    return (one.midi - other.midi) % 12 == 0


def write_name(note: Note) -> str:
    """A note's name as moves, questions and the record store it: C, F#, Bb."""
    return note.letter + "#" * note.alter + "b" * -note.alter


def named_in(text: str) -> tuple[Note, bool] | None:
    """The note that a text names, if it says nothing else; and whether its octave is left out."""
    found = re.fullmatch(r"⟦(name|full):([A-G]),(-?[012]),(\d)⟧", text)
    return found and (Note(found[2], int(found[3]), int(found[4])), found[1] == "name")


def pitch_of(note: Note) -> "music21.pitch.Pitch":
    # music21 takes 0.4 s to import, so it is loaded at first use throughout this package.
    import music21

    return music21.pitch.Pitch(f"{note.letter}{'#' * note.alter}{'-' * -note.alter}{note.octave}")
