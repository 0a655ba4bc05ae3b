"""One little tune in any simple time. The top number changes its sound, the lower its look."""

from dataclasses import replace
from fractions import Fraction

from rumix_edu.screens.explorers._beats import RhythmExplorer
from rumix_edu.theory.figure import Bar, Item, Layer, Score
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.steps.measure import counted
from rumix_edu.theory.steps.meter import beats_of
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import line

BEATS_A_MINUTE = 100


class Explorer(RhythmExplorer):
    top = 3
    lower = 4

    @property
    def meter(self) -> Meter:
        return Meter(self.top, self.lower)

    def _measure(self, *notes: tuple[int, float]) -> Layer:
        """From staff positions, each with its beats. The accents are heard, but not drawn."""
        unit = self.meter.unit_length
        items = (
            Item((self.clef.note(at),), unit * Fraction(beats), accent=not n)
            for n, (at, beats) in enumerate(notes)
        )
        return counted(tuple(items), self.meter)

    @property
    def score(self) -> Score:
        walk = self._measure((5, 1), *[(7, 1)] * (self.top - 1))
        run = self._measure((5, 1), *[(7, 1)] * (self.top - 2), (7, 0.5), (6, 0.5))
        bars = (Bar((layer,)) for layer in (walk, run, self._measure((5, self.top))))
        return Score(tuple(bars), self.clef, self.meter)

    @property
    def tempo(self) -> float:
        return BEATS_A_MINUTE * float(self.meter.unit_length)

    def draw(self) -> Node:
        return self.shown(
            "Build a time signature",
            beats_of(self.meter),
            self.score.with_items(lambda item: replace(item, accent=False)),
            line(el("span", "Top number"), self.buttons("top", "Top number", _named(2, 3, 4))),
            line(
                el("span", "Lower number"), self.buttons("lower", "Lower number", _named(2, 4, 8))
            ),
        )


def _named(*numbers: int) -> dict[int, str]:
    return {number: str(number) for number in numbers}
