"""Reading notes, and pairs of them, as people type them."""

import re
from collections.abc import Iterable
from functools import cache

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.base.text import clean
from rumix_edu.theory.names import LETTERS, SOLFEGE, spell, system
from rumix_edu.theory.note import Interval, Note

NoteLike = Note | str
NotesLike = NoteLike | Iterable[NoteLike]

_SIGNS = {
    0: ("", "♮", "natural"),
    1: ("#", "♯", "sharp"),
    -1: ("b", "♭", "flat"),
    2: ("##", "♯♯", "x", "×", "𝄪", "doublesharp"),
    -2: ("bb", "♭♭", "𝄫", "doubleflat"),
}
_SYLLABLES = {name: letter for letter, name in SOLFEGE.items()} | {"so": "G", "ti": "B", "ré": "D"}
# In a list these words belong to the note before them. A lone "b" does not: it is the note B.
_TRAILER = re.compile(r"(double|sharp|flat|natural|[#♯♭♮x×𝄪𝄫\d])", re.IGNORECASE)


@cache
def _spellings(german: bool) -> dict[str, tuple[str, int]]:
    stems = {letter.lower(): letter for letter in LETTERS} | _SYLLABLES
    if german:
        stems["h"] = stems.pop("b")
    table = {
        stem + sign: (letter, alter)
        for stem, letter in stems.items()
        for alter, signs in _SIGNS.items()
        for sign in signs
    }
    if german:
        table |= {spell(x, a, "german").lower(): (x, a) for x in LETTERS for a in _SIGNS}
        table["asas"] = ("A", -2)
    return table


def _read(text: object, names: str) -> tuple[Note, bool]:
    """A note, and whether its octave was given."""
    german = system(names) == "german"
    if isinstance(text, Note):
        return text, True
    typed = clean(text, "a note such as F#4")
    word = re.sub(r"\s+|-(?=[a-z])", "", typed.lower())
    stem = word.rstrip("0123456789")
    octave = word[len(stem) :]
    two_notes = re.search(r"\sB(?![A-Za-z])", typed)
    if stem in _spellings(german) and len(octave) < 3 and not two_notes:
        return Note(*_spellings(german)[stem], int(octave or 4)), bool(octave)
    if german:
        fit = "German names look like C4, Fis4, Es4, B3 or H3."
    elif stem in _spellings(german=True) and not two_notes:
        fit = 'If it is a German name, add names="german".'
    else:
        fit = (
            "Write one letter from A to G, then # or b if it needs one, then the octave: "
            "C4, F#4 or Bb3. Do, re, mi work too."
        )
    raise RumixError(f"{quote(text)} is not a note. {fit}")


def note(text: NoteLike, names: str = "english") -> Note:
    """Read one note, such as "F#4", "b flat" or "sol3". No octave means octave 4."""
    return _read(text, names)[0]


def notes(text: NotesLike, names: str = "english") -> tuple[Note, ...]:
    """Read a list of notes. One with no octave is the next of its name above the one before."""
    found: list[Note] = []
    for word in _words(text):
        item, has_octave = _read(word, names)
        if found and not has_octave:
            item = item.in_octave(found[-1].octave)
            if not found[-1] < item:
                item = item.in_octave(item.octave + 1)
        found.append(item)
    if not found:
        raise RumixError('There are no notes here. Write some, such as "C4 E4 G4".')
    return tuple(found)


def _words(text: NotesLike) -> list[NoteLike]:
    if isinstance(text, Note):
        return [text]
    if isinstance(text, Iterable) and not isinstance(text, str):
        return list(text)
    words: list[NoteLike] = []
    for part in re.split("[,;]", clean(text, "a list of notes such as C4 E4 G4")):
        for index, word in enumerate(part.split()):
            if index and _TRAILER.match(word):
                words[-1] = f"{words[-1]} {word}"
            else:
                words.append(word)
    return words


def interval(first: NoteLike, second: NoteLike | None = None, names: str = "english") -> Interval:
    """The interval between two notes, given apart or as one text: "D4 F#4"."""
    pair = notes(first if second is None else [first, second], names)
    if len(pair) != 2:
        raise RumixError(f'An interval needs two notes, not {len(pair)}: interval("D4", "F#4").')
    return Interval.between(*pair)
