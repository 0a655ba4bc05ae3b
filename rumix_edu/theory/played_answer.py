"""What to play on a keyboard to mean an answer in words, such as "minor third"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rumix_edu.theory.note import Note

Shape = Literal["interval", "tune", "chord", "position"]
"""A chord may be spaced in any way. A position is a chord whose lowest note matters."""


@dataclass(frozen=True)
class PlayedAnswer:
    shape: Shape
    keys: tuple[int, ...]
    """MIDI numbers. Only in an interval do their octaves matter."""
    any_key: bool = False
    """Whether it may start on any note."""

    @classmethod
    def of(cls, shape: Shape, notes: Iterable[Note], *, any_key: bool = False) -> "PlayedAnswer":
        return cls(shape, tuple(note.midi for note in notes), any_key)

    def fits(self, played: Sequence[int], held: Sequence[int] = ()) -> bool:
        """Whether it is what was played last, or else the chord that is held down."""
        last = held if len(held) > 2 and self.shape != "tune" else played[-len(self.keys) :]
        if len(last) < len(self.keys):
            return False
        if self.shape == "interval":
            return len(last) == 2 and abs(last[1] - last[0]) == abs(self.keys[1] - self.keys[0])
        shifts = range(12) if self.any_key else (0,)
        return self._heard(last) in (self._heard([k + by for k in self.keys]) for by in shifts)

    def _heard(self, keys: Sequence[int]) -> object:
        if self.shape == "tune":
            return [key % 12 for key in keys]
        return {key % 12 for key in keys}, min(keys) % 12 if self.shape == "position" else None
