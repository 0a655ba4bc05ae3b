"""Chords: read from their notes, from a lead-sheet symbol, or from a root and a quality."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product
from typing import TYPE_CHECKING

from rumix_edu.base.errors import (
    ROW,
    RumixError,
    check_fields,
    choose,
    fold,
    listing,
    misfit,
    quote,
)
from rumix_edu.base.text import clean
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.interval import code_semitones, split_code
from rumix_edu.theory.names import SYSTEMS
from rumix_edu.theory.note import Interval, Note, built_on, pitch_of
from rumix_edu.theory.parse import NotesLike, note, notes
from rumix_edu.theory.qualities import CHANGES, CHORDS, IN_THIRDS, intervals_of, shape_of
from rumix_edu.theory.symbols import Symbol, read_suffix, read_symbol
from rumix_edu.theory.wording import Wording

if TYPE_CHECKING:
    import music21


INVERSIONS = ("root position", "first inversion", "second inversion", "third inversion")
MEMBERS = ("root", "third", "fifth", "seventh")
_FIGURES = {3: ("5/3", "6", "6/4"), 4: ("7", "6/5", "4/3", "4/2")}
_HIGHEST = Note("C", 0, 6)
_ADVICE = 'Write rx.chord("E4 G4 C5"), which finds the root and the quality.'


def _distance(root: Note, tone: Note) -> tuple[int, int]:
    return (tone.step - root.step) % 7, (tone.midi - root.midi) % 12


def _above(root: Note, tones: tuple[Note, ...]) -> set[tuple[int, int]]:
    return {_distance(root, tone) for tone in tones}


@lru_cache(4096)
def _voiced(
    tones: tuple[Note, ...], root: Note, quality: str, changes: tuple[str, ...], added_bass: bool
) -> tuple[Note, ...]:
    """The notes from the bass up, if they all belong to the chord."""
    ordered = tuple(sorted(tones))
    if not _above(root, ordered[added_bass:]) <= set(shape_of(quality, changes)):
        raise RumixError(f"{listing(tones)} do not spell {root.name()} {quality}. {_ADVICE}")
    return ordered


def stack(root: Note, quality: str) -> tuple[Note, ...]:
    """The chord in close root position."""
    return (root, *built_on(root, *CHORDS[quality]))


@dataclass(frozen=True)
class Chord(Explained):
    notes: tuple[Note, ...]
    """From the bass up."""
    root: Note
    quality: str
    changes: tuple[str, ...] = ()
    """What a symbol does to the quality, such as "♭9" or "sus4"."""
    added_bass: bool = False
    """Whether the bass is no member of the chord, as in F/G."""

    def __post_init__(self) -> None:
        check_fields(self, _ADVICE, notes=ROW, root=Note, changes=tuple, added_bass=bool)
        if not self.notes or not all(isinstance(note, Note) for note in self.notes):
            raise misfit(self, "notes", _ADVICE)
        if not all(isinstance(change, str) and change in CHANGES for change in self.changes):
            raise misfit(self, "changes", _ADVICE)
        quality = choose(self.quality, CHORDS, "a quality of chord")
        tones = _voiced(tuple(self.notes), self.root, quality, self.changes, self.added_bass)
        object.__setattr__(self, "quality", quality)
        object.__setattr__(self, "notes", tones)

    @property
    def bass(self) -> Note:
        return self.notes[0]

    @property
    def intervals(self) -> tuple[str, ...]:
        """Of the whole chord above its root, starting with "P1"."""
        return intervals_of(self.quality, self.changes)

    @property
    def stacked(self) -> tuple[Note, ...]:
        """The whole chord from its root up, with any member that its notes leave out."""
        highest = 7 if split_code(self.intervals[-1])[1] < 8 else 6
        root = self.root.in_octave(min(self.root.octave, highest))
        return built_on(root, *self.intervals)

    @property
    def members(self) -> tuple[Note, ...]:
        """Its notes from the root up, each once."""
        present = {note.spelling for note in self.notes}
        return tuple(note for note in self.stacked if note.spelling in present)

    @property
    def in_thirds(self) -> bool:
        """Whether it is a plain triad or seventh chord."""
        return self.quality in IN_THIRDS and not self.changes and not self.added_bass

    @property
    def inversion(self) -> int:
        """Which member is in the bass, from 0 for the root. An added bass inverts nothing."""
        if self.added_bass:
            return 0
        return shape_of(self.quality, self.changes).index(_distance(self.root, self.bass))

    @property
    def figures(self) -> str:
        if self.in_thirds:
            return _FIGURES[len(self.intervals)][self.inversion]
        if self.bass.spelling == self.root.spelling:
            numbers = {split_code(code)[1] for code in self.intervals}
        else:
            numbers = {(note.step - self.bass.step) % 7 + 1 for note in self.notes}
        return "/".join(str(number) for number in sorted(numbers - {1}, reverse=True))

    @property
    def name(self) -> str:
        return Wording().plain(chord_name(self))

    @property
    def symbol(self) -> str:
        """As a lead sheet writes it: "G7/B"."""
        bass = None if self.bass.spelling == self.root.spelling else self.bass
        return str(Symbol(self.root, self.quality, self.changes, bass))

    def transpose(self, interval: str | Interval) -> "Chord":
        tones = tuple(note.transpose(interval) for note in self.notes)
        return replace(self, notes=tones, root=self.root.transpose(interval))

    def to_music21(self) -> "music21.chord.Chord":
        import music21

        return music21.chord.Chord([pitch_of(note) for note in self.notes])

    def __str__(self) -> str:
        return Wording().plain(chord_title(self))

    def __repr__(self) -> str:
        return f"chord('{' '.join(map(str, self.notes)) if self.in_thirds else self.symbol}')"


def chord_name(chord: Chord) -> str:
    """As `Chord.name`, but worded late."""
    changes = listing(CHANGES[change].words for change in chord.changes)
    return f"{chord.root:name} {chord.quality}{f' with {changes}' if changes else ''}"


def chord_title(chord: Chord) -> str:
    """Its name and its position, worded late."""
    if chord.in_thirds or chord.bass.spelling == chord.root.spelling:
        return f"{chord_name(chord)}, {INVERSIONS[chord.inversion]}"
    return f"{chord_name(chord)}, over {chord.bass:name}"


@cache
def find_chord(tones: tuple[Note, ...]) -> Chord | None:
    """The triad or seventh chord that these notes spell, in any order, spacing or doubling."""
    ordered = tuple(sorted(set(tones)))
    for root in ordered:
        shape = _above(root, ordered)
        for quality in IN_THIRDS:
            if shape == set(shape_of(quality)):
                return Chord(ordered, root, quality)
    return None


def sounds_like(tones: tuple[Note, ...]) -> Chord | None:
    """The most simply spelled chord that has the same sound as these notes."""
    keys = {note.midi % 12 for note in tones}
    roots = [Note(letter, alter) for letter in "CDEFGAB" for alter in (0, -1, 1)]
    found = []
    for quality in IN_THIRDS:
        for root in roots:
            if keys == {(root.midi + code_semitones(c)) % 12 for c in ("P1", *CHORDS[quality])}:
                try:
                    found.append(Chord(stack(root, quality), root, quality))
                except RumixError:  # It would need a triple accidental.
                    continue
    return min(found, key=lambda c: sum(abs(n.alter) for n in c.notes), default=None)


def _without_fifth(tones: tuple[Note, ...]) -> Chord | None:
    """The seventh chord that these notes spell with its perfect fifth left out."""
    ordered = tuple(sorted(set(tones)))
    for root, quality in product(ordered, IN_THIRDS):
        shape = set(shape_of(quality, ("no5",)))
        if CHORDS[quality][1] == "P5" and len(shape) == 3 and shape == _above(root, ordered):
            return Chord(ordered, root, quality)
    return None


def built(symbol: Symbol, octave: int | None = None) -> Chord:
    """The chord of a symbol in close position. With no octave it lies on the treble staff."""
    quality, changes = symbol.quality, tuple(c for c in CHANGES if c in symbol.changes)
    codes = intervals_of(quality, changes)
    if plain := next((other for other in CHORDS if intervals_of(other) == codes), None):
        quality, changes = plain, ()
    root = symbol.root.in_octave(4 if octave is None else octave)
    if octave is None and root.up(codes[-1]).step > _HIGHEST.step:
        root = root.in_octave(3)
    tones = [root.up(code) for code in codes]
    bass = symbol.bass or root
    added = bass.spelling not in {tone.spelling for tone in tones}
    if bass.spelling != root.spelling:
        others = [tone for tone in tones if tone.spelling != bass.spelling]
        if added or split_code(codes[-1])[1] > 7:
            tones = [
                Note.at(bass.above(root).step - 7 * (1 + (bass.letter == root.letter)), bass.alter),
                *others,
            ]
        else:
            bass = bass.in_octave(4)
            tones, root = [bass, *(tone.above(bass) for tone in others)], root.above(bass)
    return Chord(tuple(tones), root, quality, changes, added)


def _no_chord(tones: tuple[Note, ...], names: str) -> RumixError:
    given = listing(dict.fromkeys(note.name(names) for note in tones))
    if twin := sounds_like(tones):
        return RumixError(
            f"{given} sound like {twin.root.name(names)} {twin.quality}, but are not spelled so. "
            f"That chord is {' '.join(note.name(names) for note in twin.notes)}."
        )
    bass = min(tones)
    fits = (
        Symbol(bass, quality) for quality in CHORDS if _above(bass, tones) == set(shape_of(quality))
    )
    other = next(fits, None)
    return RumixError(
        f"No triad or seventh chord is made of {given}. Those chords have three or four different "
        'notes that stack in major and minor thirds, such as "C E G". '
        + (
            f'For this one, write its symbol: "{other}".'
            if other
            else 'Give others by symbol: "Csus4".'
        )
    )


def chord(text: NotesLike | Chord, quality: str | None = None, names: str = "english") -> Chord:
    """A chord from its notes ("E4 G4 C5"), its symbol ("G7/B"), or its root and quality."""
    if isinstance(quality, str) and fold(quality) in SYSTEMS:  # As in chord("C E G", "german").
        return chord(text, names=quality)
    if quality is not None:
        if not isinstance(text, str | Note):
            raise RumixError('A quality needs one note, the root: rx.chord("C4", "major").')
        root, kind = note(text, names), clean(quality, "a quality of chord")
        suffix = read_suffix(kind) or (choose(kind, CHORDS, "a quality of chord"), ())
        return built(Symbol(root, *suffix), root.octave)
    if isinstance(text, Chord):
        return text
    typed = clean(text, "a chord") if isinstance(text, str) else ""
    if symbol := read_symbol(typed, names):
        return built(symbol)
    if re.fullmatch(r"[^\s,;]+", typed):
        raise RumixError(
            f'{quote(text)} is not a chord. Give a symbol such as "Am", "G7/B" or "Dsus4", some '
            'notes such as "C4 E4 G4", or a root and a quality: rx.chord("C4", "major").'
        )
    tones = notes(text, names)
    if found := find_chord(tones) or _without_fifth(tones):
        return found
    raise _no_chord(tones, names)
