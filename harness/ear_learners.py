"""Habits of simulated learners who write down tunes. See `learners`."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from harness.learners import Seen, pitches


def _misheard(seen: Seen, heard: Callable[[int], int]) -> str | None:
    """`heard` takes a move, in steps up, and gives what it is taken for."""
    if not seen.by_ear:
        return None
    if seen.pad:
        steps = [step for step, _ in (*seen.notes, *pitches(seen.right))]
        now, written = steps[0], []
        for before, after in pairwise(steps):
            now += heard(after - before)
            written.append(f"{'CDEFGAB'[now % 7]}{now // 7}")
        return ",".join(written)
    *_, degrees, in_doubt = seen.facts
    before = int(degrees.split(",")[int(in_doubt) - 2])
    return str(before + heard(int(seen.right) - before))


def leap_as_step(seen: Seen, _random: Random) -> str | None:
    return _misheard(seen, lambda move: max(-1, min(1, move)))


def step_as_leap(seen: Seen, _random: Random) -> str | None:
    return _misheard(seen, lambda move: {1: 2, -1: -2}.get(move, move))


def leap_misjudged(seen: Seen, _random: Random) -> str | None:
    """Takes a third or a fifth for a fourth."""
    return _misheard(seen, lambda move: 3 if move > 1 else -3 if move < -1 else move)


def up_for_down(seen: Seen, _random: Random) -> str | None:
    return _misheard(seen, lambda move: -move)
