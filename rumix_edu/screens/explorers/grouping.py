"""A note or rest that is slid along a measure of 4/4, and split where it would hide a beat."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from rumix_edu.screens.explorers._beats import RhythmExplorer
from rumix_edu.theory.beat_words import EIGHTH, HALF, QUARTER, moment_name
from rumix_edu.theory.figure import WHOLE, Bar, Item, Layer, Role, Score
from rumix_edu.theory.grouping import regrouped, slips
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.steps.measure import counted, slip_text
from rumix_edu.ui.nodes import Node
from rumix_edu.ui.parts import button, line

_PIECES = ((QUARTER, True), (HALF, True), (QUARTER, False), (HALF, False))
"""Each has a length, and sounds or not."""


class Explorer(RhythmExplorer):
    piece = _PIECES[0]
    start = Fraction(0)

    def _item(self, piece: tuple[Fraction, bool], role: Role = "") -> Item:
        return Item((self.clef.note(8),) * piece[1], piece[0], roles=(role,))

    def _filling(self, start: Fraction, end: Fraction) -> Iterator[Item]:
        while start < end:
            length = QUARTER if not start % 1 and end - start >= 1 else EIGHTH
            yield Item((self.clef.note(5),), length)
            start += length

    @property
    def _at(self) -> Fraction:
        return min(self.start, WHOLE - self.piece[0])

    def layer(self, role: Role = "") -> Layer:
        after = self._filling(self._at + self.piece[0], WHOLE)
        return (*self._filling(Fraction(0), self._at), self._item(self.piece, role), *after)

    @property
    def score(self) -> Score:
        """As one sign, and beside that as it should be, if that is different."""
        plain = self.layer()
        if not slips(plain, FOUR_FOUR):
            return Score((Bar((counted(self.layer("right")),)),), self.clef, FOUR_FOUR)
        own = self._item(self.piece).notes
        better = tuple(
            replace(item, roles=("right",)) if item.notes == own else item
            for item in regrouped(plain, FOUR_FOUR)
        )
        wrong = Bar((counted(self.layer("wrong")),), words="Not like this", barline="double")
        return Score((wrong, Bar((counted(better),), words="Like this")), self.clef, FOUR_FOUR)

    def draw(self) -> Node:
        layer, at = self.layer(), self._at
        found = slips(layer, FOUR_FOUR)
        said = f"It starts on {moment_name(at)}. " + (
            slip_text(found[0], layer, FOUR_FOUR) if found else "Here it **can stay** as it is."
        )
        room = at + self.piece[0] < WHOLE
        return self.shown(
            "Slide a note or a rest along the measure",
            said,
            self.score,
            self.buttons("piece", "Note or rest", {p: self._item(p).value() for p in _PIECES}),
            line(
                button("earlier", "◀ Earlier", self.to(start=at - EIGHTH) if at else None),
                button("later", "Later ▶", self.to(start=at + EIGHTH) if room else None),
            ),
        )
