"""The chord cards of Cadences, and the phrases to put them under."""

from rumix_edu.games.cadences.face import ChordFace
from rumix_edu.games.cadences.music import tune
from rumix_edu.games.cadences.phrases import PRINTED, QUESTIONS, pack, phrase
from rumix_edu.paper.document import Block, Document, Heading, Picture, Prose, Stack, Table
from rumix_edu.paper.sheets import CutGrid, nested, sheet, words
from rumix_edu.questions.exercises.numerals import on_staff
from rumix_edu.render.draw import draw
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.key import Key, key_name

_CARDS = CutGrid(3, 5, 60, 49)


def _cards(home: Key, clef: Clef) -> Block:
    faces = (draw(ChordFace(on_staff(home, c, clef))) for c in pack(home, sevenths=True))
    mark = words(f"for the {home.mode} key", 30, 45, 3.5)
    cells = [_CARDS.outline() + nested(face.svg, 8, 3, 44, 38) + mark for face in faces]
    return sheet(_CARDS.fill(cells) + _CARDS.marks())


def _phrases(home: Key) -> Block:
    """Each that asks is followed by one that answers."""
    half = len(QUESTIONS)
    order = (n for first in range(half) for n in (first, first + half))
    scores = (tune(phrase(home, n, sevenths=True)) for n in order)
    rows: list[list[Block]] = [[str(n), Picture(s, 1.2)] for n, s in enumerate(scores, 1)]
    title = Heading(Prose(f"Phrases in {key_name(home)}"))
    return Stack([title, Table(["", "Write each chord under its note"], rows, [0, 1])])


def chord_cards(clef: Clef) -> Document:
    pages = [*map(_phrases, PRINTED), *(_cards(home, clef) for home in PRINTED)]
    return Document(f"Chord cards in the {clef.name} clef", pages)
