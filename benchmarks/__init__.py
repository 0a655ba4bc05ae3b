"""Measurements. Run each from the repository's root: `python -m benchmarks.games`."""

from collections.abc import Sequence


def p95(values: Sequence[float]) -> float:
    return sorted(values)[int(0.95 * (len(values) - 1))]
