"""One way to draw any figure. A new kind of figure registers itself with `draw`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from itertools import takewhile

from rumix_edu.render.engrave import SPACE, card_face, engrave
from rumix_edu.render.keyboard import draw_keyboard, keyboard_width
from rumix_edu.render.rhythm import bare_values, without_time
from rumix_edu.theory.clef import Clef, place
from rumix_edu.theory.figure import Figure, Item, Keyboard, Score
from rumix_edu.theory.note import Note
from rumix_edu.theory.rhythm_figures import Untimed, Values
from rumix_edu.theory.snippet import Snippet

STAFF_WIDTH = 20
"""The least width of a staff in a figure, in staff spaces."""
SNIPPET_WIDTH = 9
SHORT_LINES = {"spacingLinear": 0.19, "noJustification": True}
"""They are left ragged, or a crowded measure would be squeezed."""
SHORT_WIDTHS = (800, 680, 560)
"""What a phone has room for, and then less."""


@dataclass(frozen=True)
class Drawing:
    svg: str
    width: float
    """The width at which it reads well, in em."""


def staff_drawing(svg: str, box: Sequence[int]) -> Drawing:
    """Engraved music with this view box, at the size that all staves have."""
    return Drawing(svg, box[2] / SPACE * 0.85)


@dataclass(frozen=True)
class CardFace(Figure):
    note: Note
    clef: Clef

    def describe(self) -> str:
        return f"note {place(self.clef.position(self.note))}"


@singledispatch
def draw(figure: Figure) -> Drawing:
    raise TypeError(f"no way to draw {type(figure).__name__}")


def _with_even_labels(score: Score) -> Score:
    """Verovio makes room for a label after its note, but we centre it: so give all equal room."""
    layers = [layer for bar in score.bars for layer in bar.layers]
    longest = max((len(r) for x in layers for item in x for r in item.label.split("\n")), default=0)
    if score.meter or longest < 4:
        return score

    def padded(item: Item) -> Item:
        rows = (text.ljust(longest + 2, "\N{NO-BREAK SPACE}") for text in item.label.split("\n"))
        return replace(item, label="\n".join(rows))

    return score.with_items(padded)


@draw.register
def _score(figure: Score) -> Drawing:
    engraving = engrave(_with_even_labels(figure), STAFF_WIDTH)
    return staff_drawing(engraving.svg, engraving.box)


def in_short_lines(score: Score) -> Drawing:
    """Two lines are evened out, so that the last measure is not left by itself."""
    even = _with_even_labels(score)
    tries = (engrave(even, STAFF_WIDTH, pageWidth=width, **SHORT_LINES) for width in SHORT_WIDTHS)
    best = next(tries)
    if len(best.tops) == 2 * len(score.system):
        tighter = takewhile(lambda other: len(other.tops) == len(best.tops), tries)
        best = min([best, *tighter], key=lambda engraving: engraving.box[2])
    return staff_drawing(best.svg, best.box)


@draw.register
def _values(figure: Values) -> Drawing:
    return staff_drawing(*bare_values(figure.layer))


@draw.register
def _untimed(figure: Untimed) -> Drawing:
    return staff_drawing(*without_time(figure.score))


@draw.register
def _snippet(figure: Snippet) -> Drawing:
    engraving = engrave(figure.score, SNIPPET_WIDTH, spacingLinear=0.11)
    return staff_drawing(engraving.svg, engraving.box)


@draw.register
def _keyboard(figure: Keyboard) -> Drawing:
    return Drawing(draw_keyboard(figure), keyboard_width(figure) / 15)


@draw.register
def _card(figure: CardFace) -> Drawing:
    return Drawing(card_face(figure.note, figure.clef), 6)
