"""Habits of simulated learners with rhythm. As in `learners`, nothing comes from the product."""

from fractions import Fraction
from itertools import accumulate
from random import Random

from harness.learners import Seen

_VALUES = {Fraction(4, n): str(n) for n in (1, 2, 4, 8, 16)}
_VALUES |= {length * 3 / 2: f"{name}." for length, name in _VALUES.items()}


def _top(seen: Seen) -> int:
    return int(seen.time.split("/")[0])


def _in_quarters(seen: Seen, lengths: list[Fraction]) -> str | None:
    """The answer of one who counts these lengths, and takes a quarter note for a beat."""
    if seen.exercise == "finish":
        return _VALUES.get(_top(seen) - sum(lengths, Fraction(0)))
    return str(sum(lengths)) if seen.exercise == "beats" else None


def _copied(seen: Seen) -> str:
    return ",".join("r" * (not sounds) + _VALUES[beats] for beats, sounds in seen.lengths)


def dot_as_beat(seen: Seen, _random: Random) -> str | None:
    lengths = [beats * 2 / 3 + 1 if beats.numerator == 3 else beats for beats, _ in seen.lengths]
    if seen.exercise == "untie":
        return _VALUES.get(sum(lengths, Fraction(0)))
    return None if seen.by_ear else _in_quarters(seen, lengths)


def tie_as_slur(seen: Seen, _random: Random) -> str | None:
    if seen.exercise == "beats" and "~" in seen.facts[-1]:
        return str(seen.lengths[0][0])
    return str(len(seen.lengths)) if seen.exercise == "curves" else None


def lower_number_ignored(seen: Seen, _random: Random) -> str | None:
    lengths = [beats for beats, _ in seen.lengths]
    if seen.exercise == "says":
        return f"{_top(seen)},1"
    if seen.exercise == "time":
        return f"{seen.right.split('/')[0]}/4"
    if seen.exercise == "rewrite":
        return _copied(seen)
    if seen.pad == "barlines":
        ends = enumerate(accumulate(lengths[:-1]), 1)
        return ",".join(str(number) for number, end in ends if not end % _top(seen))
    return None if seen.by_ear else _in_quarters(seen, lengths)


def compound_as_simple(seen: Seen, _random: Random) -> str | None:
    if seen.right == "6/8":
        return "3/4"
    if seen.exercise == "says" and seen.time == "6/8":
        return "3,1"
    counted = seen.exercise == "beats"
    return _in_quarters(seen, [beats for beats, _ in seen.lengths]) if counted else None


def rest_hides_beat(seen: Seen, _random: Random) -> str | None:
    """Takes the longest rest that fits, wherever it falls."""
    if seen.exercise == "regroup" and "r" in seen.right:
        return _copied(seen)
    if seen.exercise != "rests":
        return None
    gap, rests = 4 * Fraction(seen.time) - sum(beats for beats, _ in seen.lengths), []
    while fitting := [length for length in _VALUES if length <= gap]:
        rests.append(f"r{_VALUES[max(fitting)]}")
        gap -= max(fitting)
    return ",".join(rests)
