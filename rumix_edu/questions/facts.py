"""The short texts that items and answers are stored as. Hand-ins hold them, so none may change.

A note is "F#4" or "Bb3", a length is "4" for a quarter note or "r8" for an eighth rest, words are
joined by hyphens, and several of anything are parted by commas. Dots, ties and tuplets are written
as in a tune: "4.,8~,3(8,8,8)".
"""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TypeVar, cast

from rumix_edu.base.errors import RumixError, listing, quote
from rumix_edu.theory.figure import Item, Layer
from rumix_edu.theory.notation import read_layer, with_tuplets
from rumix_edu.theory.note import Note, write_name

T = TypeVar("T")
MOST = 16
"""Notes or lengths in one text."""
_NOTE = re.compile(r"([A-G])(#{0,2}|b{1,2})([0-8])")
_LENGTH = re.compile(r"(r?)([1248])")
_VALUE = re.compile(r"([23567]\()?(r?)((?:breve|16|32|[1248])\.{0,2})(~?)(\)?)")
_PITCH = Note("B")


def write(fact: object) -> str:
    match fact:
        case Note():
            return f"{write_name(fact)}{fact.octave}"
        case Item(notes):
            value = "breve" if fact.undotted == 8 else 4 / fact.undotted
            return f"{'' if notes else 'r'}{value}{'.' * fact.dots}{'~' * fact.tie}"
        case (Item(), *_):
            layer = cast(Layer, fact)
            return ",".join(with_tuplets(map(write, layer), layer, lambda t: str(t.count)))
        case tuple():
            return ",".join(map(write, fact))
        case _:
            return str(fact).replace(" ", "-")


def read_note(text: str) -> Note:
    if not (found := _NOTE.fullmatch(text)):
        raise RumixError(f"{quote(text)} is not a note such as F#4 or Bb3.")
    return Note(found[1], found[2].count("#") - found[2].count("b"), int(found[3]))


def read_natural(text: str) -> Note:
    if (note := read_note(text)).alter:
        raise RumixError(f"{quote(text)} does not fit here. Use a note with no sharp or flat.")
    return note


def _several(text: str) -> list[str]:
    if text.count(",") >= MOST:
        raise RumixError(f"{quote(text)} is too long. It may hold at most {MOST} notes.")
    return text.split(",")


def read_notes(text: str) -> tuple[Note, ...]:
    return tuple(map(read_note, _several(text)))


def read_rhythm(text: str) -> Layer:
    """Lengths hold no pitch, so each note is put on the middle line of the treble staff."""
    items = []
    for word in _several(text):
        if not (found := _LENGTH.fullmatch(word)):
            raise RumixError(f"{quote(word)} is not a length. Use 1, 2, 4 or 8, with r for a rest.")
        items.append(Item(() if found[1] else (_PITCH,), Fraction(4, int(found[2]))))
    return tuple(items)


def read_values(text: str) -> Layer:
    """As `read_rhythm`, with any value, and with dots, ties and tuplets."""
    words = []
    for word in _several(text):
        found = _VALUE.fullmatch(word)
        if not found or (found[2] and found[4]):
            raise RumixError(f"{quote(word)} is not a length, such as 4, 16, r8, 4. or 2~.")
        words.append(found.expand(rf"\1{found[2] or write(_PITCH)}/\3\4\5"))
    return read_layer(" ".join(words))


def read_places(text: str) -> tuple[int, ...]:
    """The numbers of some notes, counted from 1."""
    if not all(re.fullmatch("[1-9][0-9]?", word) for word in _several(text)):
        raise RumixError(f"{quote(text)} is not a list of numbers, such as 3,7.")
    return tuple(sorted(set(map(int, text.split(",")))))


def one_of(choices: Iterable[T]) -> Callable[[str], T]:
    """A reader of whichever of these was written."""
    known = {write(choice): choice for choice in choices}

    def read(text: str) -> T:
        if text not in known:
            raise RumixError(f"{quote(text)} does not fit here. Use {listing(known, 'or')}.")
        return known[text]

    return read
