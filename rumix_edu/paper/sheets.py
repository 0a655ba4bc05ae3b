"""Drawing in millimetres, for sheets whose sizes must be exact: cards, boards and pieces."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from rumix_edu.paper.document import Sheet
from rumix_edu.paper.ink import FONT
from rumix_edu.render.engrave import glyph_outline

SHORT, LONG = 200, 268
"""The sides of a sheet. It fits both A4 and Letter, inside the edge that printers leave blank."""
GLYPH_SPACE = 250
"""The distance between staff lines, in the units of the music font."""


def words(
    text: str, x: float, y: float, size: float, anchor: str = "middle", *, bold: bool = False
) -> str:
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" text-anchor="{anchor}" '
        f'font-weight="{700 if bold else 400}">{escape(text)}</text>'
    )


def lines(path: str, width: float, colour: str = "#000") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def moved(body: str, x: float, y: float, then: str = "") -> str:
    return f'<g transform="translate({x:g} {y:g}) {then}">{body}</g>'


def nested(svg: str, x: float, y: float, width: float, height: float) -> str:
    """A whole drawing, fitted into a box."""
    return svg.replace("<svg", f'<svg x="{x}" y="{y}" width="{width}" height="{height}"', 1)


def glyph(code: str, x: float, y: float, space: float) -> str:
    """A SMuFL symbol for a staff with lines `space` apart. `y` is the line that it belongs on."""
    scale = space / GLYPH_SPACE
    return moved(f'<path d="{glyph_outline(code)}"/>', x, y, f"scale({scale:g} {-scale:g})")


def sheet(body: str, *, landscape: bool = False) -> Sheet:
    """A page whose middle is the drawing's origin."""
    width, height = (LONG, SHORT) if landscape else (SHORT, LONG)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" font-family="{FONT}" '
        f'viewBox="{-width / 2} {-height / 2} {width} {height}">{body}</svg>'
    )
    return Sheet(svg, width, landscape)


@dataclass(frozen=True)
class CutGrid:
    """Equal cells that touch, so that one cut parts two, centred on the page."""

    columns: int
    rows: int
    width: float
    height: float

    @property
    def left(self) -> float:
        return -self.columns * self.width / 2

    @property
    def top(self) -> float:
        return -self.rows * self.height / 2

    def fill(self, cells: Sequence[str], *, behind: bool = False) -> str:
        """The cells in rows. Those `behind` run from the right, as the sheet has been turned."""
        body = ""
        for index, cell in enumerate(cells):
            row, column = divmod(index, self.columns)
            column = self.columns - 1 - column if behind else column
            body += moved(cell, self.left + column * self.width, self.top + row * self.height)
        return body

    def marks(self) -> str:
        """A short line in the margin at each end of every cut."""
        path = ""
        for column in range(self.columns + 1):
            x = self.left + column * self.width
            path += f"M{x:g} {self.top - 2.5:g}v-4M{x:g} {2.5 - self.top:g}v4"
        for row in range(self.rows + 1):
            y = self.top + row * self.height
            path += f"M{self.left - 2.5:g} {y:g}h-4M{2.5 - self.left:g} {y:g}h4"
        return lines(path, 0.2)

    def outline(self) -> str:
        """The edge of one cell, for things that are cut out with scissors."""
        return lines(f"M0 0h{self.width:g}v{self.height:g}H0z", 0.15, "#999")
