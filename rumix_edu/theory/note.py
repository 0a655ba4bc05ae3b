"""A note: a letter, an accidental and an octave."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from numbers import Integral
from typing import TYPE_CHECKING

from rumix_edu.base.errors import RumixError, check_fields, misfit
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.names import LETTERS, spell

if TYPE_CHECKING:
    import music21

    from rumix_edu.theory.interval import Interval

_WHITE_KEYS = dict(zip(LETTERS, (0, 2, 4, 5, 7, 9, 11), strict=True))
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
        return 12 * (self.octave + 1) + _WHITE_KEYS[self.letter] + self.alter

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
        from rumix_edu.theory.interval import read_code, transpose

        return transpose(self, read_code(interval), up=True)

    def down(self, interval: "str | Interval") -> "Note":
        from rumix_edu.theory.interval import read_code, transpose

        return transpose(self, read_code(interval), up=False)

    def transpose(self, interval: "str | Interval") -> "Note":
        """Up by "M2", or down by "-M2"."""
        from rumix_edu.theory.interval import read_move, transpose

        code, up = read_move(interval)
        return transpose(self, code, up=up)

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


def named_in(text: str) -> tuple[Note, bool] | None:
    """The note that a text names, if it says nothing else; and whether its octave is left out."""
    found = re.fullmatch(r"⟦(name|full):([A-G]),(-?[012]),(\d)⟧", text)
    return found and (Note(found[2], int(found[3]), int(found[4])), found[1] == "name")


def pitch_of(note: Note) -> "music21.pitch.Pitch":
    # music21 takes 0.4 s to import, so it is loaded at first use throughout this package.
    import music21

    return music21.pitch.Pitch(f"{note.letter}{'#' * note.alter}{'-' * -note.alter}{note.octave}")
