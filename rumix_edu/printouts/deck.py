"""The 62 cards with their backs, and the accidentals that are laid over them."""

from collections.abc import Sequence

from rumix_edu.engine.cards import Card, pack
from rumix_edu.paper.document import Document, Sheet
from rumix_edu.paper.sheets import CutGrid, glyph, lines, moved, nested, sheet, words
from rumix_edu.render.engrave import SPACE, card_face
from rumix_edu.theory.clef import LINES, Clef

CARDS = CutGrid(3, 3, 57, 81)
OVERLAYS = CutGrid(15, 4, 10, 36)
_FACE = 48
"""The width of the staff on a card."""
_SPACE = _FACE * SPACE / 1530
_BACK_INK = "#2c3b80"
# The colours and shapes of static/cards.css. Each shape is drawn around its own middle.
_SUITS = {
    "red": ("#c62f2a", "M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0"),
    "green": ("#1c7f49", "M0-3.6 3.9 3.2H-3.9z"),
    "blue": ("#2158bd", "M-3-3h6v6h-6z"),
    "yellow": ("#d9a000", "M0-4.1 3.4 0 0 4.1-3.4 0z"),
    "joker": ("#7a35b0", "M0-4 1-1.2 4-1 1.7 1 2.5 4 0 2.2-2.5 4-1.7 1-4-1-1-1.2z"),
}
# Each sign's SMuFL code, half its width in staff spaces, and how many are printed.
_SIGNS = {"sharp": ("E262", 0.39, 24), "flat": ("E260", 0.4, 24), "natural": ("E261", 0.31, 12)}


def _corner(position: int) -> str:
    """The note again, small, for when the card is fanned or buried. Line 3 is at the origin."""
    space = 1.7

    def height(place: int) -> float:
        return (LINES[2] - place) * space / 2

    path = "".join(f"M0 {height(line):g}h9" for line in LINES)
    if not LINES[0] - 2 < position < LINES[-1] + 2:
        path += f"M2.2 {height(LINES[0] - 2 if position < LINES[0] else LINES[-1] + 2):g}h4.6"
    return lines(path, 0.18) + glyph("E0A2", 3.1, height(position), space)


def border(colour: str) -> str:
    return (
        f'<rect x="2.5" y="2.5" width="{CARDS.width - 5}" height="{CARDS.height - 5}" rx="3.5" '
        f'fill="none" stroke="{colour}" stroke-width="1.1"/>'
    )


def _front(card: Card, clef: Clef) -> str:
    colour, shape = _SUITS[card.suit]
    width, height = CARDS.width, CARDS.height
    pip = f'<path d="{shape}" fill="{colour}"/>'
    body = border(colour) + moved(pip, 9, 9) + moved(pip, width - 9, height - 9)
    if card.is_joker:
        star = moved(pip, width / 2, 35, "scale(4)")
        return body + star + words("Joker", width / 2, 62, 9, bold=True)
    # The rules speak of colours, so a copy in black and white needs the word.
    body += words(card.suit, width - 14.5, height - 7.7, 4.2, "end")
    body += moved(_corner(card.position), 14.5, 11)
    return body + nested(card_face(card.note, clef), (width - _FACE) / 2, 0, _FACE, height)


def _backs(number: int, ink: str) -> Sheet:
    """One lattice runs over all the cards and past them, so a printer's drift marks no card."""
    step = 3  # It divides both sides of a card, so that every back is the same.
    width, height = int(2 * (step - CARDS.left)), int(2 * (step - CARDS.top))
    path = ""
    for reach in range(step, width + height, step):
        x, y = min(reach, width), min(reach, height)
        path += f"M{x} {reach - x}L{reach - y} {y}M{width - x} {reach - x}L{width - reach + y} {y}"
    lattice = moved(lines(path, 0.35, ink), -width / 2, -height / 2)
    name = f'<g fill="{ink}">{words("RUMIX", 0, -2.4, 7, bold=True)}</g>'
    badge = f'<circle r="16" fill="#fff" stroke="{ink}" stroke-width="1"/>'
    badge = moved(
        badge + name + moved(name, 0, 0, "rotate(180)"), CARDS.width / 2, CARDS.height / 2
    )
    return sheet(lattice + CARDS.fill([badge] * number, behind=True) + CARDS.marks())


def _overlays() -> Sheet:
    middle, level = OVERLAYS.width / 2, 15
    cells = []
    for name, (code, half, copies) in _SIGNS.items():
        pointer = f'<path d="M{OVERLAYS.width} {level}l-1.6-1v2z"/>'
        sign = glyph(code, middle - 0.6 - half * _SPACE, level, _SPACE)
        cells += [OVERLAYS.outline() + sign + pointer + words(name, middle, 33, 2.9)] * copies
    advice = (
        "Print this page on one side, on clear film if you have some. Paper works too.",
        "Lay a sign between the clef and the note, with its arrow pointing at the note.",
    )
    body = words("Sharps, flats and naturals", 0, OVERLAYS.top - 27, 7, bold=True)
    body += "".join(words(s, 0, OVERLAYS.top - 18 + 5.5 * i, 4) for i, s in enumerate(advice))
    return sheet(body + OVERLAYS.fill(cells) + OVERLAYS.marks())


def both_sides(title: str, cards: Sequence[str], ink: str) -> list[Sheet]:
    """Each page of fronts, and then its backs."""
    each = CARDS.columns * CARDS.rows
    advice = "Print at actual size, on both sides, flipped on the long edge. Cut from this side."
    caption = moved(words(f"{title}. {advice}", 0, 0, 3.2), CARDS.left - 9, 0, "rotate(-90)")
    pages = []
    for start in range(0, len(cards), each):
        fronts = cards[start : start + each]
        pages.append(sheet(CARDS.fill(fronts) + CARDS.marks() + caption))
        pages.append(_backs(len(fronts), ink))
    return pages


def deck(clef: Clef) -> Document:
    title, fronts = f"Cards in the {clef.name} clef", [_front(c, clef) for c in pack(clef.name)]
    return Document(title, [*both_sides(title, fronts, _BACK_INK), _overlays()])
