"""Scores engraved by Verovio, as SVG that can stand anywhere in a page.

The SVG has no ids and no style sheet, so that many can share a page, and it is drawn in
`currentColor`, so that it follows the theme.
"""

import re
import xml.etree.ElementTree as ET
from dataclasses import dataclass
from functools import cache, lru_cache
from html import escape
from pathlib import Path

from rumix_edu.render.engraver import pages_of
from rumix_edu.render.mei import to_mei
from rumix_edu.theory.clef import LINES, TREBLE, Clef
from rumix_edu.theory.figure import Score, row
from rumix_edu.theory.names import typeset
from rumix_edu.theory.note import Note

SPACE = 180
"""The distance between two staff lines, in Verovio's units."""
SIGN_FONT = Path(__file__).with_name("fonts") / "double_signs.ttf"
_PHRASE = 16
"""So many notes in a row will usually fit a short line."""
_SHORT_LINE = 60 * SPACE
_NEXT_LINE = re.compile(r'" (stroke-width="\d+")/><path d="(?=[^"]*" \1/>)')
_HELD = re.compile(r"\S+ \(?[0-9 ]+\)")
"""A count that runs on through later beats, such as "1 (2)". It starts under its note."""
_FROM_LEFT = 'stroke="none" text-anchor="start"'
_ROLES = {"base", "step", "right", "wrong"}
_WORDS = {
    "harm": 'font-size="310" dx="-110" text-anchor="start"',
    "tempo": 'font-size="300" text-anchor="start"',
    "voltaBracket": 'text-anchor="start"',
    "label": 'text-anchor="end"',
    "mNum": 'font-size="230" text-anchor="start"',
}
# Verovio sets the accidentals of a chord symbol in its own font, which a page does not have.
_TEXT_SIGNS = str.maketrans("\uea64\uea65\uea66\ue260\ue261\ue262", "♭♮♯♭♮♯")


@dataclass(frozen=True)
class Engraving:
    body: str
    box: tuple[int, int, int, int]
    """The view box: left, top, width, height."""
    tops: tuple[int, ...]
    """The height of the top line of each staff."""

    @property
    def svg(self) -> str:
        return framed(self.box, self.body)

    def height_of(self, position: float, staff: int = 0) -> float:
        """Where a staff position lies, as a share of the picture's height from its top."""
        return (_y(self.tops[staff], position) - self.box[1]) / self.box[3]


def _y(top: int, position: float) -> int:
    return round(top + (LINES[-1] - position) * SPACE / 2)


def render(score: Score, *, padded: bool = False, **changes: float) -> ET.Element:
    """Verovio's own SVG, all on one line. `changes` replace options that every score has."""
    return _parsed(_pages(to_mei(score, padded=padded), score, "none", changes)[0])


def _parsed(svg: str) -> ET.Element:
    return ET.fromstring(svg.replace(' xmlns="http://www.w3.org/2000/svg"', ""))


def _pages(mei: str, score: Score, breaks: str, changes: dict[str, float]) -> list[str]:
    """One for each line of music."""
    options = {
        "inputFrom": "mei",
        "breaks": breaks,
        "systemMaxPerPage": 1,
        "adjustPageWidth": breaks == "none",
        "adjustPageHeight": True,
        "pageWidth": 1350,
        "pageHeight": 30000,
        "minLastJustification": 0.75,
        "noJustification": False,
        "header": "none",
        "footer": "none",
        "smuflTextFont": "none",
        "svgRemoveXlink": True,
        "svgFormatRaw": True,
        "mmOutput": True,  # So Verovio makes no style sheet, which would take half of its time.
        "spacingLinear": 0.25 if score.meter else 0.14,
        "spacingNonLinear": 0.6,
        "spacingStaff": 8,
        "staffLineWidth": 0.2,
        "lyricSize": 4.2,
        "lyricWordSpace": 2,
        **{f"pageMargin{side}": 0 for side in ("Top", "Bottom", "Left", "Right")},
    }
    return pages_of(mei, options | changes)


@cache
def glyph_outline(code: str) -> str:
    """The SVG path of a SMuFL symbol in Verovio's font, upside down as fonts have it."""
    score = row([Note("C")], TREBLE)
    sign = f'<accid accid="s" glyph.auth="smufl" glyph.num="U+{code}"/>'
    mei = to_mei(score).replace(
        "</layer>", f'<note pname="c" oct="4" dur="4">{sign}</note></layer>'
    )
    glyphs = _parsed(_pages(mei, score, "none", {})[0]).iterfind("defs/g")
    return next(glyph[0].attrib["d"] for glyph in glyphs if glyph.attrib["id"].startswith(code))


def _words(element: ET.Element, kind: str) -> str:
    """Words that are no label of a note: a chord symbol, a tempo, a name or a number."""
    text = next(element.iter("text"), None)
    if text is None:
        return ""
    words = "".join(span.text or "" for span in text.iter("tspan") if len(span) == 0)
    return (
        f'<text x="{text.get("x")}" y="{text.get("y")}" stroke="none" {_WORDS[kind]}>'
        f"{escape(typeset(words.translate(_TEXT_SIGNS).strip()))}</text>"
    )


def _flatten(element: ET.Element, glyphs: dict[str, str], skip: str = "") -> str:
    """An element with its glyphs written in place, and only the groups that matter kept."""
    classes = element.get("class", "").split()
    if "placeholder" in classes or skip in classes:
        return ""
    if kind := next((name for name in classes if name in _WORDS), None):
        lines = (_flatten(line, glyphs) for line in element if line.tag in ("path", "polyline"))
        return "".join(lines) + _words(element, kind)
    if element.tag == "use":
        shape = glyphs[element.attrib["href"][1:]]
        place = element.get("transform")
        return f'<path stroke="none" transform="{place} scale(1,-1)" d="{shape}"/>'
    if element.tag == "text":
        words = "".join(part.strip() for part in element.itertext())
        # Verovio sets a label from its left edge. It reads better centred under its note.
        x = int(element.get("x", 0)) + 240
        if _HELD.fullmatch(words):
            return f'<text x="{x - 90}" y="{element.get("y")}" {_FROM_LEFT}>{escape(words)}</text>'
        return f'<text x="{x}" y="{element.get("y")}" stroke="none">{escape(typeset(words))}</text>'
    if element.tag != "g":
        attributes = "".join(
            f' {k}="{v}"' for k, v in element.attrib.items() if k not in ("id", "stroke")
        )
        return f"<{element.tag}{attributes}/>"
    body = "".join(_flatten(child, glyphs, skip) for child in element)
    marks = "".join(f' class="rx-{role}"' for role in _ROLES.intersection(classes))
    if element.get("id", "").startswith("ref-"):
        marks += f' data-ref="{element.attrib["id"][4:]}"'
    if (shift := element.get("transform")) and shift != "translate(0, 0)":
        marks += f' transform="{shift}"'
    return f"<g{marks}>{body}</g>" if marks else body


def parts(root: ET.Element, skip: str = "") -> tuple[str, tuple[int, ...], int, int, int]:
    """The drawing, the top line of each staff, the staff's end, and the width and height."""
    glyphs = {g.attrib["id"]: g[0].attrib["d"] for g in root.iterfind("defs/g")}
    page = next(root.iterfind("svg"))
    _, _, width, height = map(int, page.attrib["viewBox"].split())
    top_lines = [g[0].attrib["d"] for g in page.iter("g") if g.get("class") == "staff"]
    points = [[int(number) for number in re.findall(r"-?\d+", line)] for line in top_lines]
    tops = tuple(sorted({point[1] for point in points}))
    body = "".join(_flatten(child, glyphs, skip) for child in page)
    # A browser's work grows with the number of elements, so lines of one width share a path.
    body = _NEXT_LINE.sub("", body)
    return body, tops, max(point[2] for point in points), width, height


def framed(box: tuple[int, ...], body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, box))}" '
        'fill="currentColor" stroke="currentColor" font-size="290" text-anchor="middle" '
        f'aria-hidden="true">{body}</svg>'
    )


@lru_cache(maxsize=128)
def engrave(score: Score, least_width: int = 0, **changes: float) -> Engraving:
    """A score whose labels are plain text. A bare staff is drawn out to `least_width` spaces."""
    first, *others = lines = engrave_lines(score, least_width, **changes)
    if not others:
        return first
    body, tops, bottom = "", [], 0
    for line in lines:
        shift = bottom - line.box[1]
        body += f'<g transform="translate(0 {shift})">{line.body}</g>'
        tops += [top + shift for top in line.tops]
        bottom += line.box[3] + SPACE
    left = min(line.box[0] for line in lines)
    right = max(line.box[0] + line.box[2] for line in lines)
    return Engraving(body, (left, 0, right - left, bottom - SPACE), tuple(tops))


def engrave_lines(score: Score, least_width: int = 0, **changes: float) -> list[Engraving]:
    """Each line of a score by itself, so that pages can be filled with them."""
    mei = to_mei(score)

    def lines(breaks: str) -> list[Engraving]:
        pages = _pages(mei, score, breaks, changes)
        return [_line(_parsed(page), score, least_width) for page in pages]

    if not score.bars[1:]:
        return lines("none")
    # To look for breaks Verovio lays the music out twice, and a short phrase has none.
    notes = sum(max(map(len, bar.layers), default=0) for bar in score.bars)
    if notes <= _PHRASE and not changes and (unbroken := lines("none"))[0].box[2] <= _SHORT_LINE:
        return unbroken
    return lines("auto")


def _line(page: ET.Element, score: Score, least_width: int) -> Engraving:
    body, tops, end, width, height = parts(page)
    top = tops[0]
    if score.bars[1:]:  # Its page is a whole line wide, however little is on it.
        width = end + SPACE
    if not score.meter and end < least_width * SPACE:
        lines = "".join(f"M{end} {_y(top, line)}H{least_width * SPACE}" for line in LINES)
        body += f'<path d="{lines}" stroke-width="18"/>'
        end = width = least_width * SPACE
    shading = ""
    for position, label in score.guides:
        y = _y(top, position)
        shading += f'<rect class="rx-guide" y="{y - 45}" width="{end}" height="90" stroke="none"/>'
        if label:
            body += (
                f'<text x="{end + 50}" y="{y + 68}" font-size="190" text-anchor="start" '
                f'stroke="none">{escape(label)}</text>'
            )
            width = max(width, end + 90 + 115 * len(label))
    # Room for every card's note, so that the staff stays put as a note moves over it.
    upper, lower = min(0, _y(top, 15.5)), max(height + 40, _y(tops[-1], -1.5))
    upper -= SPACE * (score.first_number > 1)  # An excerpt opens with its measure's number.
    left = -360 if score.staves[1:] else -220 if score.system[1:] else -20
    for x, label in re.findall(r'<text x="(\d+)" y="\d+" stroke="none">([^<]*)', body):
        left = min(left, int(x) - 85 * len(label))  # A long first label reaches past the clef.
    box = (left, upper, width - left + 60, lower - upper)
    return Engraving(shading + body, box, tops)


@lru_cache(maxsize=64)
def _card_page(note: Note, clef: Clef) -> ET.Element:
    return render(row([note], clef))


@cache
def card_face(note: Note, clef: Clef) -> str:
    """A note on a staff, framed alike for every card."""
    # A natural note is engraved with a sharp that is then left out, so that an accidental laid
    # over a card does not move its note.
    page = _card_page(note if note.alter else note.altered(1), clef)
    body, tops, *_ = parts(page, skip="" if note.alter else "accid")
    return framed((20, _y(tops[0], 7) - 1000, 1530, 2000), body)
