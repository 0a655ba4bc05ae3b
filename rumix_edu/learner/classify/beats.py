"""Mistakes in adding up the lengths of notes and rests."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from rumix_edu.learner.classify.case import Case, Suspect
from rumix_edu.theory.beat_words import EIGHTH, QUARTER, amount
from rumix_edu.theory.decisions import BeatsCounted
from rumix_edu.theory.figure import WHOLE, Item, Layer
from rumix_edu.theory.wording import length_name

# Each cause: how long it takes a note or rest to be, and what to say of the total.
_MISCOUNTS: dict[str, tuple[Callable[[Item], Fraction], str]] = {
    "rest-not-counted": (
        lambda item: item.beats * bool(item.notes),
        "Did you forget to count a rest? It is silent, but it takes time.",
    ),
    "dot-forgotten": (
        lambda item: item.undotted,
        "Did you miss a dot? With no dots this would be {}.",
    ),
    "half-beat-as-beat": (
        lambda item: QUARTER if item.beats == EIGHTH else item.beats,
        f"Did you count a half beat as a whole one? {length_name(EIGHTH, article=True)} or "
        f"{length_name(EIGHTH, rest=True, article=True)} lasts only half a beat.",
    ),
    "notes-for-beats": (
        lambda _: QUARTER,
        "Did you count every note or rest as one beat? Some are longer, and some shorter.",
    ),
}


def _total(layer: Layer, length: Callable[[Item], Fraction]) -> Fraction:
    return sum(map(length, layer), Fraction(0))


def _miscounts(layer: Layer, real: Fraction, said: Fraction) -> Iterator[Suspect]:
    for cause, (length, remark) in _MISCOUNTS.items():
        if (total := _total(layer, length)) != real:
            yield Suspect(cause, total == said, remark.format(amount(total)))


def beats_counted(decision: BeatsCounted) -> Case:
    layer, said = decision.layer, decision.beats
    real = _total(layer, lambda item: item.beats)
    skill = "measures" if len(layer) > 1 and WHOLE in (real, said) else "note-values"
    if not all(item.notes for item in layer):
        skill = "rests"
    return Case(skill, f"{float(real):g}", f"{float(said):g}", _miscounts(layer, real, said))
