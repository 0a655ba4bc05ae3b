"""Consonance."""

from functools import cache

from rumix_edu.theory.interval import code_semitones, split_code
from rumix_edu.theory.note import Note

CONSONANCES = ("P1", "m3", "M3", "P4", "P5", "m6", "M6")


def is_consonant(first: Note, second: Note) -> bool:
    """A major or minor third or sixth, or a perfect fourth, fifth or octave, in any octave."""
    low, high = sorted((first, second))
    octaves, steps = divmod(high.step - low.step, 7)
    return (steps + 1, high.midi - low.midi - 12 * octaves) in _consonant_shapes()


@cache
def _consonant_shapes() -> frozenset[tuple[int, int]]:
    return frozenset((split_code(code)[1], code_semitones(code)) for code in CONSONANCES)
