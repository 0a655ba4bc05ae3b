"""A note or a rest by itself, with no staff, in the font that Verovio engraves with."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.resources import files

from rumix_edu.media.draw import Drawing, draw
from rumix_edu.theory.beats import HALF, VALUES
from rumix_edu.theory.figure import Figure
from rumix_edu.theory.wording import length_name

# Each glyph's SMuFL code, and where it stands in a box of 640 by 1200.
_NOTES = (("E1D2", 100, 620), ("E1D3", 150, 950), ("E1D5", 150, 950), ("E1D7", 90, 950))
_RESTS = (("E4E3", 180, 560), ("E4E4", 180, 680), ("E4E5", 185, 600), ("E4E6", 195, 560))


@dataclass(frozen=True)
class Symbol(Figure):
    beats: Fraction
    rest: bool = False

    def describe(self) -> str:
        return length_name(self.beats, rest=self.rest)


@cache
def _outline(code: str) -> str:
    glyph = files("verovio") / "data" / "Leipzig" / f"{code}.xml"
    return ET.fromstring(glyph.read_text("utf-8"))[0].attrib["d"]


@draw.register
def _symbol(figure: Symbol) -> Drawing:
    code, x, y = (_RESTS if figure.rest else _NOTES)[VALUES.index(figure.beats)]
    body = f'<path transform="translate({x},{y}) scale(1,-1)" d="{_outline(code)}"/>'
    if figure.rest and figure.beats >= HALF:
        # Only its line tells a whole rest from a half rest.
        body += f'<rect x="20" y="{y - 14}" width="600" height="28"/>'
    return Drawing(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 1200" fill="currentColor" '
        f'aria-hidden="true">{body}</svg>',
        2,
    )
