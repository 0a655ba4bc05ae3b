"""What to draw, as plain data: a score or a keyboard. `media` does the drawing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest
from typing import Literal

from rumix_edu.theory.clef import TREBLE, Clef, place
from rumix_edu.theory.note import Note
from rumix_edu.theory.wording import length_name

Role = Literal["", "base", "step", "right", "wrong"]
"""Why a note is coloured: the starting note, one counted on the way, a right or a wrong answer."""
WHOLE = Fraction(4)


class Figure:
    """A frozen description of a picture."""

    def describe(self) -> str:
        """The picture in words, for screen readers."""
        raise NotImplementedError


@dataclass(frozen=True)
class Item:
    """A note, several notes on one stem, or (with no notes) a rest."""

    notes: tuple[Note, ...]
    beats: Fraction = WHOLE
    label: str = ""
    """Written under the note. A newline starts a second row."""
    roles: tuple[Role, ...] = ()
    accent: bool = False

    @property
    def dotted(self) -> bool:
        return self.beats.numerator % 3 == 0

    @property
    def undotted(self) -> Fraction:
        return self.beats * 2 / 3 if self.dotted else self.beats


Layer = tuple[Item, ...]


def duration(layer: Layer) -> Fraction:
    """How many quarter notes a layer lasts."""
    return sum((item.beats for item in layer), Fraction(0))


@dataclass(frozen=True)
class Bar:
    layers: tuple[Layer, ...]
    repeat: bool = False


@dataclass(frozen=True)
class Score(Figure):
    """Bars of music, one staff a layer. With no meter it is a bare row of notes."""

    bars: tuple[Bar, ...]
    clef: Clef = TREBLE
    meter: tuple[int, int] | None = None
    sharps: int = 0
    guides: tuple[tuple[int, str], ...] = ()
    """Staff positions to shade, each with a label for the margin."""

    @property
    def full_bar(self) -> Fraction:
        """How many quarter notes fill a bar."""
        return WHOLE * Fraction(*self.meter or (4, 4))

    def describe(self) -> str:
        # By position and not by name, so that the description gives no answer away.
        def say(item: Item) -> str:
            signs = {-2: " double flat", -1: " flat", 0: "", 1: " sharp", 2: " double sharp"}
            where = " with ".join(place(self.clef.position(n)) + signs[n.alter] for n in item.notes)
            if not self.meter:
                return where
            dot = "dotted " if item.dotted else ""
            return f"{dot}{length_name(item.undotted, rest=not item.notes)} {where}".strip()

        items = [say(item) for bar in self.bars for layer in bar.layers for item in layer]
        key = f", {abs(self.sharps)} {'sharp' if self.sharps > 0 else 'flat'} key signature"
        return f"Staff with {self.clef.name} clef{key if self.sharps else ''}: " + (
            "; ".join(items) or "empty"
        )


@dataclass(frozen=True)
class PianoKey:
    midi: int
    label: str = ""
    role: Role = "step"


@dataclass(frozen=True)
class Keyboard(Figure):
    """Piano keys, wide enough to show the marked ones and any in `span`."""

    marked: tuple[PianoKey, ...]
    span: tuple[int, ...] = ()

    def describe(self) -> str:
        labels = ", ".join(key.label for key in self.marked if key.label)
        return f"Piano keyboard. Marked keys: {labels or len(self.marked)}"


def row(
    notes: Iterable[Note | tuple[Note, ...]],
    clef: Clef,
    labels: Sequence[str] = (),
    roles: Sequence[Role] = (),
    *,
    sharps: int = 0,
    guides: Iterable[tuple[int, str]] = (),
) -> Score:
    """Whole notes side by side. A tuple of notes is stacked as a chord."""
    stacks = [(note,) if isinstance(note, Note) else note for note in notes]
    items = tuple(
        Item(stack, WHOLE, label or "", (role or "",) * len(stack))
        for stack, label, role in zip_longest(stacks, labels, roles)
    )
    return Score((Bar((items,)),), clef, sharps=sharps, guides=tuple(guides))


def named(notes: Iterable[Note]) -> list[str]:
    return [f"{note:name}" for note in notes]


def keys(notes: Iterable[Note], roles: Sequence[Role] = ()) -> Keyboard:
    """A keyboard with these notes marked and named."""
    pairs = zip_longest(notes, roles)
    return Keyboard(tuple(PianoKey(n.midi, f"{n:name}", role or "step") for n, role in pairs))
