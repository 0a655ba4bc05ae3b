"""One note made longer by a dot or a tie, beside the shorter notes that measure it."""

from dataclasses import replace

from rumix_edu.screens.explorers._beats import RhythmExplorer
from rumix_edu.theory.beat_words import EIGHTH, HALF, QUARTER, amount, numeral
from rumix_edu.theory.figure import WHOLE, Bar, Item, Layer, Score, duration
from rumix_edu.theory.grouping import write
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.signs import SLUR_END, SLUR_START
from rumix_edu.theory.wording import length_name
from rumix_edu.ui.nodes import Node

_SIGNS = {"": "Plain", "dot": "With a dot", "tie": "With a tie", "slur": "With a slur"}


class Explorer(RhythmExplorer):
    value = HALF
    sign = ""

    @property
    def notes(self) -> Layer:
        note = Item((self.clef.note(8),), self.value, roles=("base",))
        half = replace(note, beats=self.value / 2)
        lower = replace(half, notes=(self.clef.note(7),), signs=(SLUR_END,))
        return {
            "": (note,),
            "dot": (replace(note, beats=self.value * 3 / 2),),
            "tie": (replace(note, tie=True), half),
            "slur": (replace(note, signs=(SLUR_START,)), lower),
        }[self.sign]

    @property
    def score(self) -> Score:
        length, part = duration(self.notes), self.value / 2
        parts = (Item((self.clef.note(4),), part, numeral(part)),) * (length // part)
        silence = write((), WHOLE - length, FOUR_FOUR, length)
        bars = tuple(Bar((layer + silence,)) for layer in (self.notes, parts))
        return Score(bars, self.clef, FOUR_FOUR)

    def _said(self) -> str:
        value, half = self.value, self.value / 2
        total = f"{numeral(value)} + {numeral(half)} = **{amount(value + half)}**"
        return {
            "": f"{length_name(value, article=True)} lasts **{amount(value)}**, "
            f"as long as two {length_name(half)}s.",
            "dot": f"The dot adds half of the note: {total}. That is three {length_name(half)}s.",
            "tie": f"The tie makes **one sound** of two notes: {total}. The dot sounds the same.",
            "slur": "The pitch changes, so this curve is a slur. You hear **two notes**.",
        }[self.sign]

    def draw(self) -> Node:
        values = {value: length_name(value) for value in (HALF, QUARTER, EIGHTH)}
        return self.shown(
            "Choose a note, and add to it",
            self._said(),
            self.score,
            self.buttons("value", "Note", values),
            self.buttons("sign", "Sign", _SIGNS),
        )
