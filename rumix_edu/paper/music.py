"""Notes, steps and chords as a printed table has them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rumix_edu.paper.document import Picture
from rumix_edu.theory.chord import stack
from rumix_edu.theory.clef import POSITIONS, Clef
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.note import Interval, Note

_STEPS = {1: "S", 2: "T", 3: "T+S"}
STEP_KEY = "T is a tone, S a semitone, and T+S three semitones."


def spelled(notes: Iterable[Note]) -> str:
    return "\N{EN SPACE}".join(named(notes))


def steps(notes: Sequence[Note]) -> str:
    return ", ".join(_STEPS[abs(b.midi - a.midi)] for a, b in pairwise(notes))


def thirds(quality: str) -> str:
    """A chord's thirds from the root up: 'major + minor'."""
    return " + ".join(Interval(*pair).quality for pair in pairwise(stack(Note("D"), quality)))


def card_notes(clef: Clef) -> Picture:
    notes = [clef.note(position) for position in POSITIONS]
    return Picture(row(notes, clef, [f"{note:full}" for note in notes]), 1.25)
