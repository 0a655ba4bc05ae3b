"""The three charts of a learner's progress. Each is as wide as a phone, and needs no colour."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rumix_edu.learner.mastery import Level, Mastery
from rumix_edu.learner.mix_ups import Grid
from rumix_edu.render.draw import Drawing, draw
from rumix_edu.render.engrave import SPACE, parts, render
from rumix_edu.render.plot import Align, Paint, Plot
from rumix_edu.theory.clef import LINES, POSITIONS, Clef, place
from rumix_edu.theory.figure import Figure, row
from rumix_edu.theory.wording import count

WIDTH = 340
MARKS: dict[Level, str] = {
    "mastered": "★",
    "getting there": "▲",
    "needs practice": "!",
    "just started": "?",
}
_COLOURS = dict(zip(MARKS, ("right", "base", "wrong", "soft"), strict=True))
_TRACK = Paint("edge", 0.45)
_STEP = 7
"""The height from a line of the staff to the next space."""


def _in_words(known: Mastery) -> str:
    if known.level == "just started":
        return f"just started, {count(known.answers, 'answer')}"
    return f"{known.level}, {known.share:.0%} right"


def _paint(known: Mastery) -> Paint:
    """What rests on few answers is drawn pale."""
    colour = _COLOURS[known.level]
    return Paint(colour, 0.3 if known.level == "just started" else 1, colour)


def _drawing(plot: Plot, extra: str = "") -> Drawing:
    return Drawing(plot.svg(extra), plot.width / 12)


@dataclass(frozen=True)
class SkillChart(Figure):
    """A bar for each skill."""

    bars: tuple[tuple[str, Mastery], ...]

    def describe(self) -> str:
        bars = (f"{label}: {_in_words(known)}." for label, known in self.bars)
        return " ".join(["Bar chart of your skills.", *bars])


@draw.register(SkillChart)
@lru_cache(maxsize=16)
def _skills(chart: SkillChart) -> Drawing:
    plot, left, length = Plot(WIDTH, 38 * len(chart.bars)), 24, WIDTH - 26
    for number, (label, known) in enumerate(chart.bars):
        y, colour = 38 * number + 14, _COLOURS[known.level]
        few = known.level == "just started"
        amount = count(known.answers, "answer") if few else f"{known.share:.0%}"
        plot.text(10, y + 11, MARKS[known.level], colour, size=19)
        plot.text(left, y, label, align="left")
        plot.text(left + length, y, amount, colour, align="right")
        plot.bar(left, y + 5.5, length, 9, _TRACK)
        plot.bar(left, y + 5.5, length * known.share, 9, _paint(known))
    return _drawing(plot)


@dataclass(frozen=True)
class StaffChart(Figure):
    """The notes that were tried, on their staff, each with a bar under it."""

    clef: Clef
    notes: tuple[tuple[int, str, Mastery], ...]
    """Position, name and mastery, from the lowest."""

    def describe(self) -> str:
        notes = (f"{name} {place(at)}: {_in_words(known)}." for at, name, known in self.notes)
        return " ".join([f"Chart of your notes on a staff with the {self.clef.name} clef.", *notes])


def _clef_sign(clef: Clef, top_line: float) -> str:
    """Verovio's clef, scaled to the chart's staff."""
    body, tops, *_ = parts(render(row([clef.landmark], clef)), skip="note")
    glyphs = "".join(re.findall(r'<path stroke="none"[^>]*>', body))
    scale = 2 * _STEP / SPACE
    shift = f"translate(-3 {top_line - tops[0] * scale:.2f}) scale({scale:.5f})"
    return f'<g transform="{shift}">{glyphs}</g>'


@draw.register(StaffChart)
@lru_cache(maxsize=16)
def _staff(chart: StaffChart) -> Drawing:
    low, high = min(chart.notes[0][0], POSITIONS[0]), max(chart.notes[-1][0], POSITIONS[-1])
    left, tall = 50, 50

    def y_of(position: int) -> int:
        return 12 + (high - position) * _STEP

    names = y_of(low) + 26
    floor = names + 14 + tall
    plot = Plot(max(WIDTH, left + 22 * len(chart.notes)), floor + 20)
    gap = (plot.width - left) / len(chart.notes)
    for line in LINES:
        plot.line(0, plot.width, y_of(line))
    for share in (0, 1):
        plot.text(
            left - 8, floor + 4 - tall * share, f"{share:.0%}", "soft", size=11, align="right"
        )
    for number, (position, name, known) in enumerate(chart.notes):
        x = left + gap * (number + 0.5)
        for ledger in (*range(1, position - 1, -2), *range(13, position + 1, 2)):
            plot.line(x - 10.5, x + 10.5, y_of(ledger))
        plot.note_head(x, y_of(position), _paint(known)._replace(width=1.5))
        plot.text(x, names, name, size=12)
        plot.text(x, floor + 17, MARKS[known.level], _COLOURS[known.level], size=15)
        plot.bar(x - 6, floor, 12, -tall, _TRACK)
        plot.bar(x - 6, floor, 12, -tall * known.share, _paint(known))
    return _drawing(plot, _clef_sign(chart.clef, y_of(LINES[-1])))


@dataclass(frozen=True)
class AnswerChart(Figure):
    """A row for each thing asked, and a column for each answer."""

    grid: Grid

    def describe(self) -> str:
        def one(number: int, counts: tuple[int, ...]) -> str:
            answers = (
                f"{'right' if column == number else self.grid.given[column]} {count(times, 'time')}"
                for column, times in enumerate(counts)
                if times
            )
            return f"Asked for {self.grid.asked[number]}: {', '.join(answers)}."

        rows = (one(*numbered) for numbered in enumerate(self.grid.counts))
        return " ".join(["Grid of what was asked against what you answered.", *rows])


@draw.register(AnswerChart)
@lru_cache(maxsize=16)
def _answers(chart: AnswerChart) -> Drawing:
    grid, letter = chart.grid, 6.8  # About as wide as a letter is, on average.
    left = 28 + letter * max(map(len, grid.asked))
    cell = min(44, max(26, (WIDTH - left) / len(grid.given)))
    longest = letter * max(map(len, grid.given))
    turned = longest > cell + 4
    top = 26 + (longest if turned else 12)
    high = max(cell * len(grid.asked), 44)
    plot = Plot(round(left + max(cell * len(grid.given), 100)) + 2, round(top + high) + 2)
    plot.text(left, 12, "You answered", "soft", align="left")
    plot.text(12, top + high / 2, "Asked", "soft", upright=True)
    for column, label in enumerate(grid.given):
        x = left + cell * (column + 0.5)
        align: Align = "left" if turned else "center"
        plot.text(x + 4 * turned, top - 6, label, size=12, align=align, upright=turned)
    for number, (label, counts) in enumerate(zip(grid.asked, grid.counts, strict=True)):
        y = top + cell * (number + 0.5)
        plot.text(left - 6, y + 4, label, size=12, align="right")
        for column, times in enumerate(counts):
            x, right = left + cell * (column + 0.5), column == number
            colour = ("right" if right else "wrong") if times else "edge"
            shade = 0.2 + 0.25 * times / sum(counts)  # Pale enough to read the number on.
            side = cell - 2
            plot.bar(x - side / 2, y - side / 2, side, side, Paint(colour, shade, "ink" * right))
            if times:
                plot.text(x, y + 4, str(times), size=12)
    return _drawing(plot)
