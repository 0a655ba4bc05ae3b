"""The chords that a key is taught with, and their names in the learner's own terms."""

import re
from dataclasses import dataclass, replace
from functools import cache

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.theory.chord import Chord
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.key import Key
from rumix_edu.theory.note import Note
from rumix_edu.theory.qualities import SUFFIXES
from rumix_edu.theory.wording import term

NUMERALS = {
    "major": ("I", "ii", "iii", "IV", "V", "vi", "vii°"),
    "minor": ("i", "ii°", "III", "iv", "V", "VI", "vii°"),
}
"""In a minor key, V and vii° have the raised seventh degree."""
_LETTERS = ("", "b", "c")
_FIGURES = {False: ("", "6", "6/4"), True: ("7", "6/5", "4/3")}
_CODE = re.compile(r"([1-7])((?<=5)7|)([bc]?)")


@dataclass(frozen=True, order=True)
class KeyChord:
    """A chord of any key. Its code is its degree, 7 for V7, and b or c for an inversion: "5b"."""

    degree: int
    seventh: bool = False
    inversion: int = 0

    def __str__(self) -> str:
        return f"{self.degree}{'7' * self.seventh}{_LETTERS[self.inversion]}"

    def inverted(self, inversion: int) -> "KeyChord":
        return replace(self, inversion=inversion)

    @property
    def degrees(self) -> tuple[int, ...]:
        """Those of its notes, from the root up."""
        return tuple((self.degree - 1 + 2 * n) % 7 + 1 for n in range(3 + self.seventh))

    def chord(self, key: Key) -> Chord:
        return _chord(self, key)

    def numeral(self, key: Key) -> str:
        """'V6', or 'Vb' with British terms. Start no sentence with it: its case has a meaning."""
        figures, letter = _FIGURES[self.seventh][self.inversion], _LETTERS[self.inversion]
        ending = term(figures, "7" * self.seventh + letter) if letter else figures
        return NUMERALS[key.mode][self.degree - 1] + ending

    def symbol(self, key: Key) -> str:
        return symbol_of(self.chord(key))


TRIADS = tuple(KeyChord(degree) for degree in range(1, 8))
V7 = KeyChord(5, seventh=True)


@cache
def _chord(which: KeyChord, key: Key) -> Chord:
    figures = _FIGURES[which.seventh][which.inversion]
    return key.chord(NUMERALS[key.mode][which.degree - 1] + figures)


def read_key_chord(code: str) -> KeyChord:
    if not (found := _CODE.fullmatch(code)):
        raise RumixError(f"{quote(code)} is not a chord of a key, such as 4, 1b, 1c or 57.")
    return KeyChord(int(found[1]), bool(found[2]), _LETTERS.index(found[3]))


@cache
def symbol_of(chord: Chord) -> str:
    """As `Chord.symbol` for a triad or a seventh chord, but worded late."""
    bass = f"/{chord.bass:name}" if chord.inversion else ""
    return f"{chord.root:name}{SUFFIXES[chord.quality]}{bass}"


def close(chord: Chord, clef: Clef) -> tuple[Note, ...]:
    """A chord's notes as near together as they go, low on a staff."""
    members, notes = chord.members, [clef.note(0)]
    for member in (*members[chord.inversion :], *members[: chord.inversion]):
        notes.append(member.above(notes[-1]))
    return tuple(notes[1:])


def tune_note(key: Key, degree: int, tonic: Note) -> Note:
    """Degree 1 is `tonic`, 0 the leading note below it, and 8 the tonic above."""
    number = (degree - 1) % 7 + 1
    return Note.at(tonic.step + degree - 1, key.degree(number, raised=number == 7).alter)
