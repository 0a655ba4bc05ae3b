"""Words for lengths and moments in a measure."""

from fractions import Fraction
from functools import lru_cache

from rumix_edu.base.errors import listing
from rumix_edu.theory.figure import WHOLE
from rumix_edu.theory.meter import FOUR_FOUR, Meter
from rumix_edu.theory.wording import length_name

HALF, QUARTER, EIGHTH = Fraction(2), Fraction(1), Fraction(1, 2)
VALUES = (WHOLE, HALF, QUARTER, EIGHTH)
_SIGNS = dict(zip((Fraction(n, 8) for n in range(1, 8)), "⅛¼⅜½⅝¾⅞", strict=True))
_SIGNS |= dict(zip((Fraction(n, 6) for n in range(1, 6)), "⅙⅓½⅔⅚", strict=True))
_SYLLABLES = {"1/4": "e", "1/2": "&", "3/4": "a", "1/3": "la", "2/3": "li"}


def numeral(beats: Fraction) -> str:
    """'2', '½', '3½'."""
    whole, part = divmod(beats, 1)
    if part and part not in _SIGNS:
        return f"{whole} {part}" if whole else str(part)
    return f"{whole or ''}{_SIGNS[part]}" if part else str(whole)


def amount(beats: Fraction) -> str:
    """'half a beat', '1 beat', '2½ beats'."""
    if 0 < beats < 1:
        return "half a beat" if beats == EIGHTH else f"{numeral(beats)} of a beat"
    return f"{numeral(beats)} beat{'' if beats == 1 else 's'}"


@lru_cache(maxsize=256)
def _place(start: Fraction, meter: Meter) -> tuple[int, Fraction]:
    """The beat of a moment, counted from 1 and on past the barline, and how far into it it lies."""
    laps, time = divmod(start, meter.length)
    beat = meter.beat(number := meter.beat_at(time))
    return laps * meter.beats + number + 1, (time - beat.start) / (beat.end - beat.start)


def count_at(start: Fraction, meter: Meter = FOUR_FOUR) -> str:
    """What is counted aloud at a moment, if anything: "1 e & a", and in threes "1 la li"."""
    number, share = _place(start, meter)
    in_three = len(meter.beat((number - 1) % meter.beats).cuts) == 2
    if in_three and share.denominator in (2, 6):
        return "ta"
    return (
        _SYLLABLES.get(str(share), "") * (not in_three or share.denominator == 3)
        if share
        else str(number)
    )


def moment_name(start: Fraction, meter: Meter = FOUR_FOUR) -> str:
    """'beat 2', 'the “and” of beat 2'. The first beat starts at 0."""
    number, share = _place(start, meter)
    parts = {"&": "the “and”", "la": "the second part", "li": "the third part"}
    return (
        f"{parts.get(count_at(start, meter), 'a part')} of beat {number}"
        if share
        else f"beat {number}"
    )


def filling(gap: Fraction) -> str:
    """The fewest notes that last `gap` beats, in words; empty if they would be too short."""
    names = []
    for value in VALUES:
        while gap >= value:
            gap -= value
            names.append(length_name(value, article=True))
    return "" if gap else listing(names)
