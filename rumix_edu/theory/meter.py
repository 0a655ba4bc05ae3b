"""A time signature, and how it divides a measure. All times are in quarter notes."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise, starmap
from typing import Literal, NamedTuple

from rumix_edu.base.errors import RumixError, check_fields, fold, quote
from rumix_edu.base.text import clean
from rumix_edu.theory.explained import Explained

MOST_COUNT = 32
UNITS = (1, 2, 4, 8, 16, 32)
SHORTEST = Fraction(1, 32)
_ADVICE = 'Write one such as "3/4", "6/8", "2+3/8", "C" or "cut".'
Times = tuple[Fraction, ...]


class Span(NamedTuple):
    """A measure, a group of beats, a beat or a part of one."""

    start: Fraction
    end: Fraction
    cuts: Times
    """Where it divides next."""


@dataclass(frozen=True)
class Meter(Explained):
    count: int
    unit: int
    division: tuple[int, ...] = ()
    """The groups, where they are written out: (2, 3) for 2+3/8."""
    symbol: Literal["", "common", "cut", "open"] = ""
    """Music in open time has no signature written."""

    def __post_init__(self) -> None:
        check_fields(self, 'Write rx.meter("6/8").', count=int, unit=int, division=tuple)
        if not 1 <= self.count <= MOST_COUNT or self.unit not in UNITS:
            raise RumixError(
                f"{self} is not a time signature. The top number runs from 1 to {MOST_COUNT}, "
                "and the bottom number is 1, 2, 4, 8, 16 or 32."
            )
        if self.division and (sum(self.division) != self.count or min(self.division) < 1):
            raise RumixError(f"The groups of {self} must each have a length, and fill the measure.")

    @cached_property
    def length(self) -> Fraction:
        return Fraction(4 * self.count, self.unit)

    @cached_property
    def unit_length(self) -> Fraction:
        return Fraction(4, self.unit)

    @property
    def kind(self) -> Literal["simple", "compound", "irregular"]:
        if self.division:
            sizes = set(self.division)
            return "compound" if sizes == {3} else "simple" if sizes < {1, 2} else "irregular"
        if self.count <= 4 or (self.count == 8 and self.unit <= 4):
            return "simple"
        return "irregular" if self.count % 3 else "compound"

    @property
    def groups(self) -> tuple[int, ...]:
        """How many of the bottom number's notes each group holds. The longer groups come first."""
        if self.division:
            return self.division
        if self.kind != "irregular":
            return (1,) * self.count if self.kind == "simple" else (3,) * (self.count // 3)
        twos = 1 if self.count % 3 == 2 else 2
        return (3,) * ((self.count - 2 * twos) // 3) + (2,) * twos

    @cached_property
    def readings(self) -> tuple["Meter", ...]:
        """An irregular signature leaves the order of its groups to the music."""
        if self.division or self.kind != "irregular":
            return (self,)
        return tuple(replace(self, division=order) for order in _orders(self.groups))

    @cached_property
    def beat_starts(self) -> Times:
        """5/8 has two uneven beats, but 5/4 is counted in five."""
        slow = self.kind == "irregular" and self.unit <= 4
        return self._starts((1,) * self.count if slow else self.groups)

    @property
    def beats(self) -> int:
        return len(self.beat_starts)

    def _starts(self, groups: tuple[int, ...]) -> Times:
        return tuple(n * self.unit_length for n in accumulate(groups[:-1], initial=0))

    def beat_at(self, time: Fraction) -> int:
        """The beat that a moment lies in, counted from 0."""
        return bisect_right(self.beat_starts, time) - 1

    def beat(self, number: int) -> Span:
        return self._beat_spans[number]

    @cached_property
    def _beat_spans(self) -> tuple[Span, ...]:
        return tuple(starmap(self.span, pairwise((*self.beat_starts, self.length))))

    @property
    def grid(self) -> tuple[Times, ...]:
        """The lines that divide a measure, from its two ends down to the shortest note."""
        return _grid(self)

    def span(self, start: Fraction, end: Fraction) -> Span:
        """The smallest part of the measure that holds all of this time."""
        return _span(self, start, end)

    def __str__(self) -> str:
        return f"{'+'.join(map(str, self.division)) or self.count}/{self.unit}"

    def __repr__(self) -> str:
        return f"meter('{ {'common': 'C', 'cut': 'cut'}.get(self.symbol, self) }')"


def _orders(usual: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The usual groups, with the twos moved to every other place."""
    places = range(len(usual))
    pairs = [{a, b} for a in places for b in places if len({a, b}) == usual.count(2)]
    orders = (tuple(2 if n in twos else 3 for n in places) for twos in pairs)
    return list(dict.fromkeys([usual, *orders]))


@cache
def _grid(meter: Meter) -> tuple[Times, ...]:
    levels: list[Times] = [(Fraction(0),)]
    if meter.kind == "irregular":
        levels.append(meter._starts(meter.groups))
    elif meter.beats > 3:  # Beats pair off, and an odd one joins the last pair.
        levels.append(meter.beat_starts[: meter.beats // 2 * 2 : 2])
    levels += [meter.beat_starts, meter._starts((1,) * meter.count)]
    grid: list[Times] = [(*starts, meter.length) for starts in dict.fromkeys(levels)]
    while grid[-1][1] > SHORTEST:
        middles = ((a + b) / 2 for a, b in pairwise(grid[-1]))
        grid.append(tuple(sorted((*grid[-1], *middles))))
    return tuple(grid)


@lru_cache(4096)
def _span(meter: Meter, start: Fraction, end: Fraction) -> Span:
    low, high = Fraction(0), meter.length
    for lines in meter.grid:
        cuts = lines[bisect_right(lines, low) : bisect_left(lines, high)]
        if any(start < cut < end for cut in cuts):
            return Span(low, high, cuts)
        low = max([low, *(cut for cut in cuts if cut <= start)])
        high = min([high, *(cut for cut in cuts if cut >= end)])
    return Span(low, high, ())


FOUR_FOUR = Meter(4, 4)
_SYMBOLS = dict.fromkeys(("c", "common", "𝄴"), Meter(4, 4, symbol="common")) | dict.fromkeys(
    ("cut", "cut common", "alla breve", "c|", "¢", "𝄵"), Meter(2, 2, symbol="cut")
)


def meter(time: str | Meter) -> Meter:
    """A time signature: "3/4", "6/8", "2+3/8", "C" or "cut"."""
    if isinstance(time, Meter):
        return time
    typed = clean(time, "a time signature").replace("\N{FRACTION SLASH}", "/")
    if symbol := _SYMBOLS.get(fold(typed).removesuffix(" time")):
        return symbol
    found = re.fullmatch(
        r"\(?([0-9]{1,2}(?:\+[0-9]{1,2})*)\)?/([0-9]{1,2})", re.sub(r"\s", "", typed)
    )
    if not found:
        raise RumixError(f"{quote(time)} is not a time signature. {_ADVICE}")
    groups = tuple(map(int, found[1].split("+")))
    return Meter(sum(groups), int(found[2]), groups if groups[1:] else ())
