"""Keys: their names, signatures and chords."""

import re
from dataclasses import dataclass
from functools import cache

from rumix_edu.base.errors import RumixError, choose
from rumix_edu.base.text import clean
from rumix_edu.theory.chord import Chord, chord
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.note import Note
from rumix_edu.theory.numerals import read_numeral, write_numeral
from rumix_edu.theory.parse import NoteLike, NotesLike, note
from rumix_edu.theory.progression import Cadence, Chords, Progression, cadence, progression
from rumix_edu.theory.scale import scale
from rumix_edu.theory.tonality import FIFTHS, MODES, Tonality
from rumix_edu.theory.wording import Wording, term

DEGREES = ("tonic", "supertonic", "mediant", "subdominant", "dominant", "submediant")
LEADING_NOTE = term("leading tone", "leading note")
SIGNATURES = range(-7, 8)
"""Sharps, with flats counted as negative."""
_WITH_MODE = re.compile(r"(.+?)[\s-]*((?i:major|minor|maj|min|dur|moll)|m|M)")


@cache
def signature(sharps: int) -> tuple[Note, ...]:
    """The altered notes of a key signature, in the order they are written."""
    order, alter = (FIFTHS, 1) if sharps > 0 else (FIFTHS[::-1], -1)
    laps, extra = divmod(abs(sharps), 7)
    altered = (Note(letter, alter * (laps + (i < extra))) for i, letter in enumerate(order))
    return tuple(note for note in altered if note.alter)


@dataclass(frozen=True, repr=False)
class Key(Tonality, Explained):
    """A tonality, with the names of its degrees, and its chords."""

    @property
    def relative(self) -> "Key":
        """The key of the other mode that has the same signature."""
        if self.mode == "major":
            return Key(self.tonic.down("m3"), "minor")
        return Key(self.tonic.up("m3"), "major")

    def degree_name(self, number: int, *, raised: bool = False, lengths: str = "american") -> str:
        """Such as "dominant". Degree 7 is the subtonic when it is a whole tone below the tonic."""
        return Wording(lengths=lengths).plain(degree_term(self, number, raised=raised)).lower()

    def chord(self, numeral: str) -> Chord:
        """The chord of a Roman numeral, such as "V65", "vii°" or "V7/IV"."""
        return read_numeral(self.tonic, self.mode, numeral).chord

    def numeral(self, of: Chord | NotesLike, names: str = "english") -> str:
        """The Roman numeral of a chord, with its figures."""
        return write_numeral(self.tonic, self.mode, chord(of, names=names))

    def progression(
        self, *chords: Chords, melody: NotesLike | None = None, names: str = "english"
    ) -> Progression:
        """Numerals or chord symbols in four parts. A `melody` has one note for each chord."""
        return progression(self, chords, melody, names)

    def cadence(
        self, *chords: Chords, melody: NotesLike | None = None, names: str = "english"
    ) -> Cadence:
        """A cadence in four parts, from its chords ("V", "vi") or its name ("plagal")."""
        return cadence(self, chords, melody, names)


def degree_term(key: Key, number: int, *, raised: bool = False) -> str:
    """As `Key.degree_name`, but worded late."""
    note = key.degree(number, raised=raised)
    if number == 7:
        return LEADING_NOTE if key.degree(8).midi - note.midi == 1 else "subtonic"
    return DEGREES[(number - 1) % 7]


@cache
def key_name(key: Key) -> str:
    """As `Key.name`, but worded late."""
    return f"{key.tonic:name} {key.mode}"


def write_signature(sharps: int) -> str:
    """A key signature as moves and the record store it: 2#, 1b, 0."""
    return f"{abs(sharps)}{'#' if sharps > 0 else 'b' if sharps else ''}"


def key_with(sharps: int, mode: str) -> Key:
    """The key that has a signature."""
    laps, letter = divmod(sharps + (1 if mode == "major" else 4), 7)
    return Key(Note(FIFTHS[letter], laps), mode)


def key(tonic: NoteLike | Key, mode: str | None = None, names: str = "english") -> Key:
    """A key from its name ("F# minor", "Dm"), or its tonic and mode. With no mode it is major."""
    said = None
    if isinstance(tonic, Key):
        said, tonic = tonic.mode, tonic.tonic
    elif isinstance(tonic, str) and (found := _WITH_MODE.fullmatch(clean(tonic, "a key"))):
        word = found[2].lower()
        tonic, said = found[1], "major" if found[2] == "M" or word[:2] in ("ma", "du") else "minor"
        names = "german" if word in ("dur", "moll") else names
    mode = (said or "major") if mode is None else choose(mode, MODES, "a mode")
    if said and said != mode:
        raise RumixError(f"That key is given as both {said} and {mode}. Give its mode once.")
    try:
        home = note(tonic, names)
    except RumixError as error:
        raise RumixError(f'{error} A key looks like "D major", "F# minor" or "Dm".') from None
    return Key(scale(home, mode).tonic, mode)
