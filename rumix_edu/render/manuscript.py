"""Music that is still being written: a layer on a grid of beats, a board, a loose symbol."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache

from rumix_edu.render.draw import Drawing, draw, staff_drawing
from rumix_edu.render.engrave import SPACE, framed, glyph_outline, parts, render
from rumix_edu.theory.clef import LINES, Clef
from rumix_edu.theory.figure import Bar, Figure, Item, Layer, Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.wording import count

COLUMNS = 8
"""One for each eighth note."""
LOWEST, HIGHEST = -1, 15
"""The staff positions at the bottom and top edges of a grid."""
_HEAD = 110
"""From the left of a note head to its middle."""


@dataclass(frozen=True)
class Grid(Figure):
    """One layer of a measure of 4/4, with time in proportion, so that layers line up."""

    layer: Layer
    clef: Clef
    repeat: bool = False
    ref: str = "0-0"
    """What the ref of each item starts with."""

    def describe(self) -> str:
        return Score((Bar((self.layer,)),), self.clef, FOUR_FOUR).describe()


@dataclass(frozen=True)
class Draft(Figure):
    """A score whose measures may be unfinished or blank."""

    score: Score
    ref: str
    """Put before each ref, so that playing one score does not light the notes of another."""

    def describe(self) -> str:
        begun = sum(any(bar.layers) for bar in self.score.bars)
        return f"{count(len(self.score.bars), 'measure')}, {begun} begun"


@dataclass(frozen=True)
class Symbol(Figure):
    name: str

    def describe(self) -> str:
        return self.name


def _ruled(grid: Grid) -> tuple[str, tuple[int, int, int, int], list[int]]:
    """The drawing, its view box, and the middle of each column."""
    # A second staff of eighth notes holds the columns apart, and is then left out. Its sharp
    # keeps room at the start, so that a sign on the first note moves nothing.
    tick = Item((grid.clef.note(7).altered(1),), Fraction(1, 2))
    score = Score((Bar((grid.layer, (tick,) * COLUMNS), grid.repeat),), grid.clef, FOUR_FOUR)
    root = render(score, padded=True, spacingLinear=0.058, spacingNonLinear=1.0, spacingStaff=24)
    measure = next(root.iterfind(".//g[@class='measure']"))
    ruler = measure.findall("g[@class='staff']")[1]
    heads = (use.attrib["transform"] for use in ruler.iterfind(".//g[@class='notehead']/use"))
    columns = [int(head.removeprefix("translate(").split(",")[0]) + _HEAD for head in heads]
    measure.remove(ruler)
    top = int(next(measure.iterfind("g[@class='staff']/path")).attrib["d"].split()[1])
    for system in root.iterfind(".//g[@class='system']"):
        for joint in (*system.findall("path"), *system.findall("g[@class='grpSym']")):
            system.remove(joint)
    for barline in measure.iterfind("g[@class='barLine']"):
        for stroke in list(barline):
            if _height(stroke) > top + 4 * SPACE + 30:
                barline.remove(stroke)
    body, _, end, *_ = parts(root)
    upper = top - (HIGHEST - LINES[-1]) * SPACE // 2
    return body, (0, upper, end + 20, (HIGHEST - LOWEST) * SPACE // 2), columns


def _height(stroke: ET.Element) -> int:
    """How far down a line ends, or a dot lies."""
    if stroke.tag == "path":
        return int(stroke.attrib["d"].split()[-1])
    return int(stroke.attrib["transform"].split(",")[1].split(")")[0])


@cache
def columns(clef: Clef, *, repeat: bool) -> tuple[float, ...]:
    """Where a note on each eighth of a grid lies, as a share of the picture's width."""
    _, box, middles = _ruled(Grid((), clef, repeat))
    return tuple(x / box[2] for x in middles)


def height_of(position: float) -> float:
    """Where a staff position lies in a grid, as a share of its height from the top."""
    return (HIGHEST - position) / (HIGHEST - LOWEST)


@draw.register
def _grid(figure: Grid) -> Drawing:
    drawing = _engraved_grid(replace(figure, ref=""))
    return replace(drawing, svg=drawing.svg.replace('data-ref="0-0', f'data-ref="{figure.ref}'))


@lru_cache(maxsize=256)
def _engraved_grid(grid: Grid) -> Drawing:
    body, box, _ = _ruled(grid)
    return staff_drawing(framed(box, body), box)


@draw.register
def _draft(figure: Draft) -> Drawing:
    return _engraved_draft(figure)


@lru_cache(maxsize=128)
def _engraved_draft(draft: Draft) -> Drawing:
    page = render(draft.score, padded=True, spacingLinear=0.22, spacingStaff=5)
    body, tops, _, width, height = parts(page)
    upper, lower = min(0, tops[0] - 2 * SPACE), max(height, tops[-1] + 6 * SPACE)
    box = (-220, upper, width + 280, lower - upper)
    body = body.replace('data-ref="', f'data-ref="{draft.ref}-')
    return staff_drawing(framed(box, body), box)


# Each symbol's SMuFL code, its width, and the height of its middle, in the font's units.
_GLYPHS = {
    "whole": ("E1D2", 405, 0),
    "half": ("E1D3", 310, 350),
    "quarter": ("E1D5", 302, 350),
    "eighth": ("E1D7", 502, 370),
    "half-rest": ("E4E4", 300, 60),
    "quarter-rest": ("E4E5", 305, 0),
    "eighth-rest": ("E4E6", 276, -30),
    "sharp": ("E262", 197, 0),
    "flat": ("E260", 198, 150),
    "accent": ("E4A0", 347, 118),
}
# The font has no repeat sign, since Verovio builds it from lines and dots.
_BRACKET = (
    '<path d="M290 110v900" stroke-width="120"/><path d="M450 110v900" stroke-width="36"/>'
    '<circle cx="600" cy="440" r="60"/><circle cx="600" cy="680" r="60"/>'
)


@cache
def _symbol_svg(name: str) -> str:
    if name == "bracket":
        return framed((0, 0, 900, 1120), _BRACKET)
    code, width, middle = _GLYPHS[name]
    body = f'<path stroke="none" transform="scale(1,-1)" d="{glyph_outline(code)}"/>'
    if name == "half-rest":  # Only the line that it sits on tells it from a whole rest.
        body += '<path d="M-130 0H430" stroke-width="36"/>'
    return framed((width // 2 - 450, -middle - 560, 900, 1120), body)


@draw.register
def _symbol(figure: Symbol) -> Drawing:
    return Drawing(_symbol_svg(figure.name), 2.5)
