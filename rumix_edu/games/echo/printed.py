"""Echo with no screen: one player claps or plays, and the others write it down."""

from collections.abc import Iterator

from rumix_edu.games.echo.cards import DECKS, TIMES, values
from rumix_edu.games.rule_sheet import SHARED_WIN, as_contest, other_ways, section
from rumix_edu.paper.document import Block
from rumix_edu.paper.ink import inked
from rumix_edu.paper.sheets import CutGrid, nested, sheet, words
from rumix_edu.render.rhythm import bare_values
from rumix_edu.theory.clef import Clef

CARDS = CutGrid(5, 5, 36, 48)


def _cards() -> Block:
    rhythms = dict.fromkeys(card for deck in DECKS.values() for card in deck.cards)
    cells = [nested(inked(bare_values(values(card))[0]), 3, 10, 30, 26) for card in rhythms]
    for time in TIMES:
        top, bottom = time.split("/")
        cells.append(words(top, 18, 23, 15, bold=True) + words(bottom, 18, 36, 15, bold=True))
    return sheet(CARDS.fill([CARDS.outline() + cell for cell in cells]))


def echo(clef: Clef) -> Iterator[Block]:
    yield "For 2 to 4 players and a leader. Hear a rhythm or a tune, and write it down in cards."
    yield section(
        "Setting up",
        "For rhythms, cut out the cards from four or five copies of the next page. Choose "
        "a time signature, and spread out the cards that last one of its beats.",
        "For tunes, take the notes of one key from the pack, in all four colours, with their "
        "sharps or flats.",
    )
    yield section(
        "Playing a round",
        "The leader secretly writes a row of cards: two beats or four notes in the first round, "
        "and a little more in each round after it.",
        "The leader counts in and claps the rhythm. Or they play the key’s chord, name and play "
        "the first note, and play the tune. Anyone may ask to hear it again.",
        "Take turns to lay the card that comes next. If it is wrong, the leader performs your "
        "version and then theirs, and you try again.",
        "A rhythm card scores a point for each note or rest on it. A note of a tune scores one "
        "point, and one more for each step that it moves.",
    )
    yield section("Winning", f"After five rounds, the most points wins. {SHARED_WIN}")
    yield other_ways("Take turns to be the leader.")
    yield as_contest(
        "The leader’s row takes the place of the chart. A right card scores 2 points. A mistake "
        "or a false alarm costs a point, if you have one."
    )
    yield _cards()
