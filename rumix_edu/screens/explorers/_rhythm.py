"""What the explorers of rhythm share."""

from fractions import Fraction

from rumix_edu.render.manuscript import Symbol
from rumix_edu.theory.beat_words import VALUES
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import Bar, Layer, Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.notation import read_layer
from rumix_edu.ui.nodes import Node, el


def rhythm(text: str, clef: Clef) -> Layer:
    """Lengths such as "2 r4 8 8", all on one note in the middle of the staff."""
    words = (
        f"r/{word[1:]}" if word[0] == "r" else f"{clef.note(6)}/{word}" for word in text.split()
    )
    return read_layer(" ".join(words))


def one_measure(layer: Layer, clef: Clef) -> Score:
    return Score((Bar((layer,)),), clef, FOUR_FOUR)


def symbol(beats: Fraction, *, rest: bool) -> Node:
    """A note or rest with no staff."""
    name = ("whole", "half", "quarter", "eighth")[VALUES.index(beats)] + "-rest" * rest
    if name == "whole-rest":  # The game has no such piece, but it is a half rest upside down.
        return el("span.rx-picture.rx-upside-down", art=Symbol("half-rest"))
    return el("span.rx-picture", art=Symbol(name))
