"""The two Four Measures boards, a measure to a page, and the 94 pieces.

Every piece is the same size, so that nobody can feel in the bag for a long note. A board has a
column for each eighth note, wide enough for a piece and a sharp or flat tucked under it.
"""

from fractions import Fraction

from rumix_edu.games.four_measures.chords import CHORD_ROOTS, major_chord
from rumix_edu.games.four_measures.pieces import (
    BOX,
    FULL,
    LENGTHS,
    NOTES,
    RESTS,
    SIGNS,
    VALUES,
    Piece,
    beats,
    kind_name,
)
from rumix_edu.paper.document import Document, Sheet
from rumix_edu.paper.sheets import GLYPH_SPACE, CutGrid, glyph, lines, moved, sheet, words
from rumix_edu.render.draw import draw
from rumix_edu.render.manuscript import Symbol
from rumix_edu.theory.beat_words import count_at, numeral
from rumix_edu.theory.clef import LINES, Clef
from rumix_edu.theory.wording import Wording

PIECES = CutGrid(10, 5, 19, 32)
COLUMN = 28
SPACE = 6
"""Between staff lines, on the boards and on the pieces."""
MEASURES = 4
_LEFT, _START, _END = -130, -96, 130
"""Where a staff begins, where its first column begins, and where it ends."""
_TOPS = (-57, -3, 51)
_CLEFS = {"G": "E050", "F": "E062", "C": "E05C"}


def _symbol(kind: str, x: float, y: float) -> str:
    """A symbol at the size of the staff. `y` is the line that it belongs on."""
    svg = draw(Symbol(kind)).svg
    body = f'<g stroke="#000">{svg[svg.index(">") + 1 :].removesuffix("</svg>")}</g>'
    return moved(body, x, y, f"scale({SPACE / GLYPH_SPACE})")


def _arrows(y: float) -> str:
    """They show the line or space that a piece lies on, since it hides the staff beneath it."""
    return f'<path d="M0 {y}l1.8-1.1v2.2zM{PIECES.width} {y}l-1.8-1.1v2.2z"/>'


def _piece(piece: Piece, wording: Wording) -> str:
    kind, middle = piece.kind, PIECES.width / 2
    name = wording.plain(kind_name(kind)).lower()
    worth = f"{VALUES[kind]} pts" if VALUES[kind] else ""
    if kind in LENGTHS:
        length = beats(LENGTHS[kind])
        time = f"{numeral(length)} beat{'s' * (length > 1)}"
        worth = f"{time}, {worth}" if worth else time
    if kind in NOTES:
        art = _symbol(kind, 4.6 if kind == "whole" else 5.6, 23.5) + _arrows(23.5)
        label = moved(words(name, 0, 0, 2.9, "start"), 4.2, 18.5, "rotate(-90)")
        return PIECES.outline() + art + label + words(worth, middle, 30.4, 2.8)
    if kind in RESTS:
        art = _symbol(kind, 6, 13) + _arrows(13)
    elif kind in SIGNS:
        art = _symbol(kind, 3.3, 13) + _arrows(13)
    elif kind == "accent":
        art = _symbol(kind, 5.3, 16)
    else:
        # One bracket opens the measure, and its mirror image closes it.
        turned = "scale(-1 1)" if piece.copy == 2 else ""
        art, worth = moved(_symbol(kind, -10.7, 0), middle, 0, turned), "both: × 2"
    labels = words(name, middle, 27.3, 2.8) + words(worth, middle, 30.4, 2.8)
    return PIECES.outline() + art + labels


def _staff(clef: Clef, top: float, *, first: bool) -> str:
    def height(position: int) -> float:
        return top + (LINES[-1] - position) * SPACE / 2

    body = lines("".join(f"M{_LEFT} {height(line)}H{_END}" for line in LINES), 0.4)
    body += glyph(_CLEFS[clef.landmark.letter], _LEFT + 2, height(LINES[clef.line - 1]), SPACE)
    if first:
        body += "".join(glyph("E084", _LEFT + 22, height(line), SPACE) for line in (5, 9))
    ledgers = "".join(f"M{_START} {height(p)}H{_END - 3}" for p in (LINES[0] - 2, LINES[-1] + 2))
    return body + f'<g stroke-dasharray="1 2">{lines(ledgers, 0.3, "#666")}</g>'


def _measure(player: int, number: int, clef: Clef, wording: Wording) -> Sheet:
    body = words(f"Player {player}, measure {number}", _LEFT, -88, 7, "start", bold=True)
    body += words("Score", _END - 31, -88, 5, "end") + lines(f"M{_END} -87.5h-29", 0.25)
    for column in range(FULL):
        x = _START + (column + 1) * COLUMN - PIECES.width - 2
        shade = "#f4f4f4" if column % 2 else "#e4e4e4"
        body += f'<rect x="{x}" y="-82" width="{PIECES.width}" height="169" fill="{shade}"/>'
        counted = count_at(Fraction(column, 2))
        body += words(counted, x + PIECES.width / 2, -76, 5.5, bold=column % 2 == 0)
    for layer, top in enumerate(_TOPS, 1):
        body += words(f"Layer {layer}", _LEFT + 17, top - 8, 3.6, "start")
        body += _staff(clef, top, first=number == 1)
    down = f"{_TOPS[0]}V{_TOPS[-1] + 4 * SPACE}"
    body += lines(f"M{_LEFT} {down}M{_END - (2 if number == MEASURES else 0)} {down}", 0.5)
    if number == MEASURES:
        body += lines(f"M{_END} {down}", 1.6)
    body += words("Major chords", _LEFT, 93, 3.4, "start", bold=True)
    for index, root in enumerate(CHORD_ROOTS):
        notes = " ".join(note.name(wording.names) for note in major_chord(root))
        body += words(notes, _START + 0.5 + index * 21.5, 93, 3.4)
    return sheet(body, landscape=True)


def _pieces(title: str, pieces: list[Piece], wording: Wording) -> Sheet:
    body = PIECES.fill([_piece(piece, wording) for piece in pieces]) + PIECES.marks()
    heading = f"Four Measures: {len(pieces)} {title}. Print at actual size, on one side."
    return sheet(body + words(heading, 0, PIECES.top - 10, 4.5), landscape=True)


def board(clef: Clef, wording: Wording) -> Document:
    numbers = range(1, MEASURES + 1)
    pages = [_measure(player, number, clef, wording) for player in (1, 2) for number in numbers]
    pages.append(_pieces("notes", [p for p in BOX if p.kind in NOTES], wording))
    pages.append(_pieces("rests and signs", [p for p in BOX if p.kind not in NOTES], wording))
    return Document("Four Measures boards and pieces", pages)
