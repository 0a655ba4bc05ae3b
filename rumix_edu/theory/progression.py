"""Chords of a key in four parts, and the cadences that end them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from rumix_edu.base.errors import RumixError, check_fields, fold, listing
from rumix_edu.base.text import clean
from rumix_edu.theory.chord import Chord, chord
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.figure import Bar, Item, Score, Staff
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.note import Interval, Note, pitch_of
from rumix_edu.theory.numerals import is_numeral, read_numeral, write_numeral
from rumix_edu.theory.parse import NotesLike, notes
from rumix_edu.theory.part_writing import VOICES, Voicing
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.tonality import Tonality
from rumix_edu.theory.voicing import four_parts
from rumix_edu.theory.wording import term

if TYPE_CHECKING:
    import music21

MOST_CHORDS = 32
CADENCES = {
    "authentic": "perfect",
    "plagal": "plagal",
    "half": "imperfect",
    "deceptive": "interrupted",
}
"""Each American name, with the British."""
_USUAL = {
    "authentic": ("V I", "V i"),
    "plagal": ("IV I", "iv i"),
    "half": ("I V", "i V"),
    "deceptive": ("V vi", "V VI"),
}
_CHOIR = (Staff(CLEFS["treble"], voices=2, braced=True), Staff(CLEFS["bass"], voices=2))
_DASH = re.compile(r"-(?=[b♭]?[IViv])| - ")
"""Between chords, as in "ii-V-I". In "C-7" it means minor."""
_WORD = re.compile(r"(?:\([^()]*\)|[^\s,;|–])+")
Chords = str | Chord | Iterable[str | Chord]


def cadence_term(kind: str) -> str:
    """'deceptive' or 'interrupted', worded late."""
    return term(kind, CADENCES[kind])


def cadence_kind(tonic: Note, first: Chord, last: Chord) -> str | None:
    """The American name of the cadence that two chords make, if they make one."""

    def on(chord: Chord, *codes: str) -> bool:
        plain = chord.intervals[1:3] in (("M3", "P5"), ("m3", "P5"))
        return plain and chord.root.spelling in {tonic.up(code).spelling for code in codes}

    def dominant(chord: Chord) -> bool:
        return on(chord, "P5") and "M3" in chord.intervals and "M7" not in chord.intervals

    leading = first.root.spelling == tonic.up("M7").spelling and "d5" in first.intervals
    if last.added_bass or last.inversion > 1:
        return None
    if dominant(last):
        return None if first.root.spelling == last.root.spelling else "half"
    if on(last, "P1") and "m7" not in last.intervals:
        return "authentic" if dominant(first) or leading else "plagal" if on(first, "P4") else None
    sixth = on(last, "M6", "m6") or (on(last, "P4") and last.inversion == 1)
    return "deceptive" if dominant(first) and sixth else None


@dataclass(frozen=True)
class Progression(Explained):
    key: Tonality
    numerals: tuple[str, ...]
    """One for each chord. It is empty for a chord that has none, such as Gsus4."""
    chords: tuple[Chord, ...]
    voicings: tuple[Voicing, ...]
    """For each chord, its notes from the soprano down."""
    by_symbol: bool = False
    """Whether any chord was given as a symbol. Then all have theirs over the staff."""

    def __post_init__(self) -> None:
        advice = 'Write rx.key("C").progression("I IV V I"), or .cadence("V", "I").'
        check_fields(self, advice, numerals=tuple, chords=tuple, voicings=tuple)

    @property
    def parts(self) -> tuple[tuple[Note, ...], ...]:
        """The notes of the soprano, the alto, the tenor and the bass."""
        return tuple(zip(*self.voicings, strict=True))

    @property
    def labels(self) -> tuple[str, ...]:
        """The chords as they were given: by numeral, or by symbol."""
        return tuple(chord.symbol for chord in self.chords) if self.by_symbol else self.numerals

    def score(self, marked: Iterable[tuple[int, int]] = ()) -> Score:
        """Half notes that end on a whole note. `marked` colours notes, by chord and voice."""
        coloured, last = set(marked), len(self.chords) - 1

        def item(n: int, voice: int) -> Item:
            return Item(
                (self.voicings[n][voice],),
                Fraction(4 if n == last else 2),
                self.numerals[n] if voice == 3 else "",
                ("base",) if (n, voice) in coloured else (),
                above=self.chords[n].symbol if voice == 0 and self.by_symbol else "",
            )

        # An odd chord at the start is a pickup, so that the last is on a strong beat.
        groups = [range(max(0, n), min(n + 2, last + 1)) for n in range(-(last % 2), last + 1, 2)]
        bars = tuple(
            Bar(
                tuple(tuple(item(n, voice) for n in group) for voice in range(4)),
                barline="final" if last in group else "",
            )
            for group in groups
        )
        sharps = self.key.sharps if abs(self.key.sharps) <= 7 else 0
        return Score(bars, meter=FOUR_FOUR, sharps=sharps, staves=_CHOIR)

    def transpose(self, interval: str | Interval) -> "Progression":
        chords = tuple(chord.transpose(interval) for chord in self.chords)
        voicings = tuple(tuple(note.transpose(interval) for note in v) for v in self.voicings)
        return replace(self, key=self.key.transpose(interval), chords=chords, voicings=voicings)

    def to_music21(self) -> "music21.stream.Score":
        """One part for each voice, with a whole note for each chord."""
        import music21

        score = music21.stream.Score()
        for voice, line in zip(VOICES, self.parts, strict=True):
            part = music21.stream.Part([self.key.to_music21()], id=voice)
            part.partName = voice.capitalize()
            part.append([music21.note.Note(pitch_of(note), type="whole") for note in line])
            score.insert(0, part)
        return score

    def __str__(self) -> str:
        return f"{' '.join(self.labels)} in {self.key}"

    def __repr__(self) -> str:
        return f"{self.key!r}.{type(self).__name__.lower()}('{' '.join(self.labels)}')"


@dataclass(frozen=True, repr=False)
class Cadence(Progression):
    """A progression that is named after its last two chords."""

    @property
    def name(self) -> str:
        kind = self.chords[1:] and cadence_kind(self.key.tonic, *self.chords[-2:])
        if not kind:
            usual = (
                f"{chords[self.key.mode == 'minor']} ({name})" for name, chords in _USUAL.items()
            )
            raise RumixError(
                f"{' to '.join(self.labels[-2:])} is not a cadence. In {self.key} the usual ones "
                f"are {listing(usual)}. For any other chords, use .progression()."
            )
        return kind

    @property
    def british_name(self) -> str:
        return CADENCES[self.name]

    def __str__(self) -> str:
        return f"{self.name} cadence in {self.key}"


def _words(given: Iterable[Chords]) -> Iterable[str | Chord]:
    for part in given:
        if isinstance(part, Chord):
            yield part
        elif isinstance(part, list | tuple):
            yield from _words(part)
        else:
            text = clean(part, 'chords such as "I IV V I"')
            yield from _WORD.findall(_DASH.sub(" ", text))


def _read(home: Scale, mode: str, word: str | Chord, names: str) -> tuple[str, Chord]:
    if isinstance(word, str) and is_numeral(word):
        read = read_numeral(home.tonic, mode, word)
        return read.text, read.chord
    found = chord(word, names=names)
    try:
        return write_numeral(home.tonic, mode, found), found
    except RumixError:
        return "", found


def progression(
    key: Tonality, given: Iterable[Chords], melody: NotesLike | None, names: str
) -> Progression:
    words = list(_words(given))
    if not 1 <= len(words) <= MOST_CHORDS:
        raise RumixError(f'Give 1 to {MOST_CHORDS} chords, such as "I IV V I", not {len(words)}.')
    numerals, chords = zip(*(_read(key.scale, key.mode, w, names) for w in words), strict=True)
    tune = None if melody is None else notes(melody, names)
    by_symbol = not all(isinstance(word, str) and is_numeral(word) for word in words)
    return Progression(key, numerals, chords, four_parts(chords, key.scale, tune), by_symbol)


def cadence(
    key: Tonality, given: tuple[Chords, ...], melody: NotesLike | None, names: str
) -> Cadence:
    named = {british: kind for kind, british in CADENCES.items()} | {
        kind: kind for kind in CADENCES
    }
    if len(given) == 1 and isinstance(given[0], str) and fold(given[0]) in named:
        given = (_USUAL[named[fold(given[0])]][key.mode == "minor"],)
    read = progression(key, given, melody, names)
    made = Cadence(key, read.numerals, read.chords, read.voicings, read.by_symbol)
    _ = made.name  # Refuse now two chords that are no cadence.
    return made
