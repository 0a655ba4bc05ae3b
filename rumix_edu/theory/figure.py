"""What to draw, as plain data: a score or a keyboard. `render` does the drawing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate, zip_longest
from math import lcm
from typing import Literal, NamedTuple

from rumix_edu.base.errors import listing
from rumix_edu.theory.clef import TREBLE, Clef, place
from rumix_edu.theory.meter import FOUR_FOUR, Meter
from rumix_edu.theory.note import Note
from rumix_edu.theory.wording import count, length_name, term

Role = Literal["", "base", "step", "right", "wrong"]
"""Why a note is coloured: the starting note, one counted on the way, a right or a wrong answer."""
WHOLE = Fraction(4)
MOST_DESCRIBED = 16
"""The measures that a screen reader is given."""


class Figure:
    """A frozen description of a picture."""

    def describe(self) -> str:
        """The picture in words, for screen readers."""
        raise NotImplementedError


@dataclass(frozen=True)
class Tuplet:
    """`count` notes in the time of `within`: a triplet is 3 in the time of 2."""

    count: int
    within: int
    first: bool = False
    """Whether this item opens the group."""


@dataclass(frozen=True)
class Item:
    """A note, several notes on one stem, or (with no notes) a rest."""

    notes: tuple[Note, ...]
    beats: Fraction = WHOLE
    """How many quarter notes it lasts: a third, for an eighth note in a triplet."""
    label: str = ""
    """Written under the note. A newline starts a second row."""
    roles: tuple[Role, ...] = ()
    accent: bool = False
    tie: bool = False
    """Its notes are held into the layer's next item, if that has them too."""
    untied: tuple[Note, ...] = ()
    """The notes of a tied chord that are struck again all the same."""
    tuplet: Tuplet | None = None
    rest: Literal["", "measure", "blank"] = ""
    """A rest may be the whole-measure rest, or take its time unseen."""
    signs: tuple[str, ...] = ()
    """From `theory.signs`: articulations, dynamics, ornaments and the ends of slurs."""
    grace: tuple[Note, ...] = ()
    """Small notes that lead into it."""
    above: str = ""
    """Written over the staff, as a chord symbol is."""

    @property
    def written(self) -> Fraction:
        """The length that it would have outside a tuplet."""
        return self.beats * self.tuplet.count / self.tuplet.within if self.tuplet else self.beats

    @property
    def dots(self) -> int:
        return 0 if self.rest else dots_of(self.written) or 0

    @property
    def undotted(self) -> Fraction:
        """The value that its head and stem show."""
        if self.rest == "measure":
            return WHOLE
        return self.written / (2 - Fraction(1, 2**dots)) if (dots := self.dots) else self.written

    def held_into(self, after: "Item") -> tuple[Note, ...]:
        """The notes that a tie joins to the next item."""
        tied = self.notes if self.tie else ()
        return tuple(note for note in tied if note in after.notes and note not in self.untied)

    def value(self, *, article: bool = False) -> str:
        """'dotted quarter note', worded late."""
        if self.rest == "measure":
            return f"{'a ' * article}{term('whole-measure rest', 'whole-bar rest')}"
        if not (dots := ("", "dotted ", "double-dotted ", "triple-dotted ")[self.dots]):
            return length_name(self.undotted, rest=not self.notes, article=article)
        return f"{'a ' * article}{dots}{length_name(self.undotted, rest=not self.notes)}"


def moved(note: Note, interval: str, *, back: bool = False) -> Note:
    """By "M2" upward or "-M2" downward."""
    code = interval.removeprefix("-")
    return note.up(code) if (code == interval) != back else note.down(code)


def shifted(sharps: int, interval: str, *, back: bool = False) -> int:
    """The signature of music that is moved by an interval."""
    start = Note("D")
    end = moved(start, interval, back=back)
    return sharps + "FCGDAEB".index(end.letter) - "FCGDAEB".index(start.letter) + 7 * end.alter


def dots_of(length: Fraction) -> int | None:
    """How many dots the one value of this length has, or None if no one value has it."""
    return _DOTS.get(length)


_DOTS = {
    Fraction(8, 2**n) * (2 - Fraction(1, 2**dots)): dots for n in range(9) for dots in range(4)
}
Layer = tuple[Item, ...]


def duration(layer: Layer) -> Fraction:
    """How many quarter notes a layer lasts."""
    # In whole numbers, because each sum of two fractions is reduced.
    ratios = [item.beats.as_integer_ratio() for item in layer]
    unit = lcm(*(below for _, below in ratios))
    return Fraction(sum(above * unit // below for above, below in ratios), unit)


def timed(layer: Layer, start: Fraction = Fraction(0)) -> Iterator[tuple[Fraction, Item]]:
    """Each item with the time at which it starts."""
    return zip(accumulate((item.beats for item in layer), initial=start), layer, strict=False)


@dataclass(frozen=True)
class Bar:
    """One measure of every layer. A change of meter, key, clef or tempo holds from its start."""

    layers: tuple[Layer, ...]
    repeat: bool = False
    """It has repeat signs at both ends."""
    meter: Meter | None = None
    sharps: int | None = None
    clefs: tuple[Clef | None, ...] = ()
    """One for each staff, or None where it stays."""
    tempo: float | None = None
    """Quarter notes a minute."""
    words: str = ""
    """Over the measure: "Allegro", "rit."."""
    starts_repeat: bool = False
    ends_repeat: bool = False
    """Go back to the last `starts_repeat`, or else to the last repeat's end, or the beginning."""
    ending: int = 0
    """1 or 2 in a first or second ending."""
    barline: Literal["", "double", "final"] = ""


@dataclass(frozen=True)
class Staff:
    clef: Clef = TREBLE
    voices: int = 1
    """How many layers share it. The first has its stems up."""
    name: str = ""
    braced: bool = False
    """A brace joins it to the staff below."""
    sounds: str = ""
    """For a transposing instrument, the way from what is written to what is heard: "-M2"."""


class Setting(NamedTuple):
    """What is in force in a bar."""

    meter: Meter
    sharps: int
    clefs: tuple[Clef, ...]
    start: Fraction
    """Where in a full measure it starts: later than 0 for a pickup."""
    length: Fraction
    """That of its longest layer."""


@dataclass(frozen=True)
class Score(Figure):
    """Bars of music, with the clef, meter and key of the first. With no meter it is a bare row."""

    bars: tuple[Bar, ...]
    clef: Clef = TREBLE
    meter: Meter | None = None
    sharps: int = 0
    guides: tuple[tuple[int, str], ...] = ()
    """Staff positions to shade, each with a label for the margin."""
    staves: tuple[Staff, ...] = ()
    """They take the layers in order. If there are none, each layer has a staff in `clef`."""
    first_number: int = 1
    """The number of the first measure that is no pickup."""

    @cached_property
    def system(self) -> tuple[Staff, ...]:
        """The staves from the top down."""
        return self.staves or (Staff(self.clef),) * max([1, *(len(b.layers) for b in self.bars)])

    @cached_property
    def staff_of(self) -> tuple[int, ...]:
        """Each layer's place in `system`."""
        return tuple(n for n, staff in enumerate(self.system) for _ in range(staff.voices))

    @cached_property
    def settings(self) -> tuple[Setting, ...]:
        """One for each bar."""
        clefs = tuple(staff.clef for staff in self.system)
        now = Setting(self.meter or FOUR_FOUR, self.sharps, clefs, Fraction(0), Fraction(0))
        found: list[Setting] = []
        for bar in self.bars:
            meter, length = bar.meter or now.meter, max(map(duration, bar.layers or ((),)))
            # A short bar leads in if it comes first, or makes up the short bar before it.
            leads = now.start + now.length + length == meter.length if found else len(self.bars) > 1
            start = meter.length - length if leads and 0 < length < meter.length else Fraction(0)
            clefs = tuple(new or old for new, old in zip_longest(bar.clefs, now.clefs))
            now = Setting(
                meter, now.sharps if bar.sharps is None else bar.sharps, clefs, start, length
            )
            found.append(now)
        return tuple(found)

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """Each bar's number. A pickup shares that of the measure before it."""
        steps = (int(not setting.start) for setting in self.settings)
        return tuple(accumulate(steps, initial=self.first_number - 1))[1:]

    def line(self, layer: int) -> list[tuple[int, int, Item]]:
        """One layer from end to end: each item, after its bar and its index there."""
        return [
            (b, i, item)
            for b, bar in enumerate(self.bars)
            for items in bar.layers[layer : layer + 1]
            for i, item in enumerate(items)
        ]

    def signature(self, bar: int, staff: int) -> int:
        """The sharps that a staff shows. A transposing instrument has its own."""
        sharps, sounds = self.settings[bar].sharps, self.system[staff].sounds
        return shifted(sharps, sounds, back=True) if sounds else sharps

    def with_items(self, change: Callable[[Item], Item]) -> "Score":
        """Items are met bar by bar, and in each bar layer by layer."""
        bars = (
            replace(bar, layers=tuple(tuple(map(change, layer)) for layer in bar.layers))
            for bar in self.bars
        )
        return replace(self, bars=tuple(bars))

    def in_clef(self, clef: Clef) -> "Score":
        staves = tuple(replace(staff, clef=clef) for staff in self.staves)
        bars = tuple(replace(bar, clefs=()) for bar in self.bars)
        return replace(self, bars=bars, clef=clef, staves=staves)

    def describe(self) -> str:
        # By position and not by name, so that the description gives no answer away.
        def say(item: Item, clef: Clef) -> str:
            signs = {-2: " double flat", -1: " flat", 0: "", 1: " sharp", 2: " double sharp"}
            where = " with ".join(place(clef.position(n)) + signs[n.alter] for n in item.notes)
            if not self.meter:
                return where
            group = f"in a group of {item.tuplet.count}" if item.tuplet else ""
            return " ".join(filter(None, (item.value(), where, group, "tied" * item.tie)))

        items = [
            say(item, setting.clefs[staff])
            for bar, setting in zip(self.bars[:MOST_DESCRIBED], self.settings, strict=False)
            for staff, layer in zip(self.staff_of, bar.layers, strict=False)
            for item in layer
            if item.rest != "blank"
        ]
        if (more := len(self.bars) - MOST_DESCRIBED) > 0:
            items.append(f"and {count(more, 'more measure')}")
        clefs = listing(dict.fromkeys(staff.clef.name for staff in self.system))
        key = f", {abs(self.sharps)} {'sharp' if self.sharps > 0 else 'flat'} key signature"
        return f"Staff with {clefs} clef{key if self.sharps else ''}: {'; '.join(items) or 'empty'}"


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


@lru_cache(2048)
def _whole(notes: Note | tuple[Note, ...], label: str | None, role: Role | None) -> Item:
    """Every answer has an explanation, and these are made of the same few notes."""
    stack = (notes,) if isinstance(notes, Note) else notes
    return Item(stack, WHOLE, label or "", (role or "",) * len(stack))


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
    items = tuple(_whole(*each) for each in zip_longest(notes, labels, roles))
    return Score((Bar((items,)),), clef, sharps=sharps, guides=tuple(guides))


def name_of(note: Note) -> str:
    return f"{note:name}"


def named(notes: Iterable[Note]) -> list[str]:
    return [f"{note:name}" for note in notes]


def numbered(notes: Iterable[Note]) -> list[str]:
    """Each name above its number, counted from 1."""
    return [f"{note:name}\n{number}" for number, note in enumerate(notes, 1)]


def keys(notes: Iterable[Note], roles: Sequence[Role] = ()) -> Keyboard:
    """A keyboard with these notes marked and named."""
    pairs = zip_longest(notes, roles)
    return Keyboard(tuple(PianoKey(n.midi, f"{n:name}", role or "step") for n, role in pairs))
