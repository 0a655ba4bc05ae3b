"""A tonic and a mode: the part of a key that its chords and progressions are built on."""

from dataclasses import dataclass, replace
from numbers import Integral
from typing import TYPE_CHECKING, Self

from rumix_edu.base.errors import RumixError, check_fields, choose, quote
from rumix_edu.theory.note import Interval, Note, pitch_of
from rumix_edu.theory.scale import Scale

if TYPE_CHECKING:
    import music21

MODES = ("major", "minor")
FIFTHS = "FCGDAEB"


@dataclass(frozen=True)
class Tonality:
    tonic: Note
    mode: str

    def __post_init__(self) -> None:
        check_fields(self, 'Write rx.key("Eb", "major").', tonic=Note)
        object.__setattr__(self, "mode", choose(self.mode, MODES, "a mode"))
        # A key has no octave.
        object.__setattr__(self, "tonic", self.tonic.in_octave(4))

    @property
    def sharps(self) -> int:
        """The number of sharps in the signature; flats count as negative."""
        fifths_above_c = FIFTHS.index(self.tonic.letter) - 1 + 7 * self.tonic.alter
        return fifths_above_c - 3 * (self.mode == "minor")

    @property
    def scale(self) -> Scale:
        return Scale(self.tonic, "major" if self.mode == "major" else "natural minor")

    @property
    def name(self) -> str:
        return f"{self.tonic.name()} {self.mode}"

    def degree(self, number: int, *, raised: bool = False) -> Note:
        """The note on a degree from 1 to 8. `raised` lifts degrees 6 and 7 of a minor key."""
        if isinstance(number, bool) or not isinstance(number, Integral) or not 1 <= number <= 8:
            raise RumixError(f"{quote(number)} is not a degree. Give a number from 1 to 8.")
        lifted = raised and self.mode == "minor"
        return (Scale(self.tonic, "melodic minor") if lifted else self.scale).ascending[number - 1]

    def transpose(self, interval: str | Interval) -> Self:
        return replace(self, tonic=self.scale.transpose(interval).tonic)

    def to_music21(self) -> "music21.key.Key":
        import music21

        return music21.key.Key(pitch_of(self.tonic).name, self.mode)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"key('{self.tonic.name()}', '{self.mode}')"
