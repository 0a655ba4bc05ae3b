"""The waves of two notes, apart and added together."""

import math
from dataclasses import dataclass
from functools import lru_cache

from rumix_edu.render.draw import Drawing, draw
from rumix_edu.render.plot import Paint, Plot
from rumix_edu.theory.figure import Figure
from rumix_edu.theory.note import Note

CYCLES = 18
"""Waves of the lower note that are shown: enough for a semitone to drift apart and meet again."""
_POINTS = 900
_WIDTH, _HEIGHT = 360, 200
# A curve's name and colour, how far down its middle is, its height, and its caption's place.
_ROWS = (
    ("higher note", "right", 33, 13, 15),
    ("lower note", "base", 83, 13, 65),
    ("both together", "ink", 158, 18, 117),
)


@dataclass(frozen=True)
class Waves(Figure):
    low: Note
    high: Note

    def curves(self) -> tuple[list[float], list[float], list[float]]:
        """The higher note, the lower note and their sum, each note as a pure tone."""
        angles = [math.tau * CYCLES * n / _POINTS for n in range(_POINTS + 1)]
        ratio = self.high.hertz / self.low.hertz
        high, low = [math.sin(a * ratio) for a in angles], [math.sin(a) for a in angles]
        return high, low, [a + b for a, b in zip(high, low, strict=True)]

    def describe(self) -> str:
        faster = CYCLES * self.high.hertz / self.low.hertz
        return (
            f"{CYCLES} waves of the lower note, {faster:.0f} of the higher note in the same time, "
            "and the two added together"
        )


@draw.register(Waves)
@lru_cache(maxsize=32)
def _waves(waves: Waves) -> Drawing:
    plot = Plot(_WIDTH, _HEIGHT)
    for (name, colour, middle, size, caption), curve in zip(_ROWS, waves.curves(), strict=True):
        points = ((_WIDTH * n / _POINTS, middle - size * value) for n, value in enumerate(curve))
        plot.shape(points, Paint(edge=colour, width=1.5))
        plot.text(0, caption, name, colour, align="left")
    return Drawing(plot.svg(), 22)
