"""How a measure is judged and scored.

Every layer in use lasts four beats. Notes that start together score their sum times their number.
Notes that sound together differ in pitch, and three of them spell a listed major chord. An accent
adds five, and repeat signs double the whole.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from rumix_edu.base.errors import check_fields
from rumix_edu.games.four_measures.chords import CHORD_ROOTS, listed_root
from rumix_edu.games.four_measures.faults import (
    Clash,
    Empty,
    Fault,
    Miscounted,
    NoSuchLength,
    TooManyLayers,
)
from rumix_edu.theory.consonance import is_consonant
from rumix_edu.theory.figure import Item
from rumix_edu.theory.measure import ADVICE, WrittenMeasure
from rumix_edu.theory.note import Note

POINTS = {Fraction(4): 20, Fraction(2): 15, Fraction(1): 10, Fraction(1, 2): 5}
ACCENT_POINTS = 5
# A computer player judges thousands of measures a turn, and whole numbers are far quicker than
# fractions. Eight ticks a beat measure every length that can be written exactly.
_TICKS = 8
_FULL = 4 * _TICKS
_TICK_POINTS = {int(beats * _TICKS): points for beats, points in POINTS.items()}


def _ticks(item: Item) -> int:
    return item.beats.numerator * _TICKS // item.beats.denominator


@dataclass(frozen=True)
class Rules:
    most_layers: int = 3
    consonant: bool = False
    """Two notes that start together must be consonant."""
    fresh: bool = False
    """A chord is tripled only the first time that it is struck."""
    chords: tuple[str, ...] = CHORD_ROOTS


@dataclass(frozen=True)
class Moment:
    """The notes that start at one time."""

    tick: int
    places: tuple[tuple[int, int], ...]
    """The layer and index of each."""
    values: tuple[int, ...]
    times: int
    accents: int
    sounding: tuple[Note, ...]
    """Those that start, and those still held."""
    root: str | None
    """The listed chord that is struck here."""
    fault: Clash | None

    @property
    def start(self) -> Fraction:
        return Fraction(self.tick, _TICKS)

    @property
    def points(self) -> int:
        return sum(self.values) * self.times + self.accents * ACCENT_POINTS


@dataclass(frozen=True, repr=False)
class Scored(WrittenMeasure):
    """A measure as the game sees it."""

    rules: Rules = Rules()
    struck: frozenset[str] = frozenset()
    """The roots of the chords struck earlier on the board."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_fields(self, ADVICE, rules=Rules)

    @cached_property
    def _totals(self) -> dict[int, int]:
        return {n: sum(map(_ticks, layer)) for n, layer in enumerate(self.layers) if layer}

    @property
    def valid(self) -> bool:
        """It is complete, and the game allows it too."""
        return not self.faults

    @property
    def points(self) -> int:
        """The sum so far, finished or not. Notes that clash are not multiplied."""
        return sum(moment.points for moment in self.moments) * (2 if self.repeat else 1)

    @property
    def score(self) -> int:
        return self.points if self.valid else 0

    @property
    def struck_after(self) -> frozenset[str]:
        return self.struck | {moment.root for moment in self.moments if moment.root}

    @cached_property
    def faults(self) -> tuple[Fault, ...]:
        found: list[Fault] = [] if self._totals else [Empty()]
        if len(self._totals) > self.rules.most_layers:
            found.append(TooManyLayers(len(self._totals), self.rules.most_layers))
        for n, total in self._totals.items():
            if total != _FULL:
                which = None if self._totals.keys() == {0} else n
                beats = Fraction(total, _TICKS)
                found.append(Miscounted("short" if total < _FULL else "over", which, beats))
        if any(_ticks(item) not in _TICK_POINTS for layer in self.layers for item in layer):
            found.append(NoSuchLength())
        return (*found, *(moment.fault for moment in self.moments if moment.fault))

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        """Every time at which a note starts, in order."""
        spans = []
        for n, layer in enumerate(self.layers):
            tick = 0
            for i, item in enumerate(layer):
                end = tick + _ticks(item)
                spans += [(tick, end, (n, i), note, item.accent) for note in item.notes]
                tick = end
        moments = []
        struck = set(self.struck)
        for tick in sorted({span[0] for span in spans}):
            new = [span for span in spans if span[0] == tick]
            sounding = tuple(note for start, end, _, note, _ in spans if start <= tick < end)
            fault = self._clash(tick, sounding, {span[3] for span in new})
            chord = len(new) == 3 and not fault
            root = listed_root(sounding, self.rules.chords) if chord else None
            times = 1 if fault or (self.rules.fresh and root in struck) else len(new)
            if root:
                struck.add(root)
            places = tuple(span[2] for span in new)
            values = tuple(_TICK_POINTS.get(end - start, 0) for start, end, *_ in new)
            accents = sum(span[4] for span in new)
            moments.append(Moment(tick, places, values, times, accents, sounding, root, fault))
        return tuple(moments)

    def _clash(self, tick: int, sounding: tuple[Note, ...], new: set[Note]) -> Clash | None:
        for first, second in combinations(sounding, 2):
            if first.midi == second.midi:
                pair = tuple(sorted((first, second)))
                return Clash("same-pitch", Fraction(tick, _TICKS), pair)
        held = len(new) < len(sounding)
        if len(sounding) == 3 and not listed_root(sounding, self.rules.chords):
            notes = tuple(sorted(sounding))
            return Clash("chord", Fraction(tick, _TICKS), notes, self.rules.chords, held)
        if self.rules.consonant and len(sounding) == len(new) == 2 and not is_consonant(*sounding):
            return Clash("dissonant", Fraction(tick, _TICKS), tuple(sorted(sounding)))
        return None
