"""A learner's own eight measures: a tune, a chord for each measure, and an accompaniment.

Notes and chords are degrees, so that a change of key moves the whole song.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from rumix_edu.theory.clef import CLEFS, TREBLE
from rumix_edu.theory.figure import Bar, Item, Layer, Score, Staff
from rumix_edu.theory.key import Key
from rumix_edu.theory.key_chords import KeyChord, tune_note
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.note import Note
from rumix_edu.theory.voicing import accompaniment

MEASURES = 8
FULL = 8
"""Lengths and times count eighth notes."""
DEGREES = range(-2, 9)
"""From degree 5 below the tonic, to the tonic above."""
STARTS = {8: (0,), 6: (0, 2), 4: (0, 2, 4), 3: (0, 4), 2: (0, 2, 4, 6), 1: tuple(range(FULL))}
"""Where a note of each length may start, and leave the beats clear."""
_RESTS = {8: (0,), 4: (0, 4), 2: STARTS[2], 1: STARTS[1]}
STYLES = {"held": "held chords", "march": "march", "broken": "broken chords"}
_STAVES = (Staff(TREBLE, braced=True), Staff(CLEFS["bass"]))


class TuneNote(NamedTuple):
    degree: int | None
    """None for a rest."""
    length: int


@dataclass(frozen=True)
class Measure:
    chord: KeyChord | None = None
    notes: tuple[TuneNote, ...] = ()

    @property
    def used(self) -> int:
        return sum(note.length for note in self.notes)

    def takes(self, note: TuneNote) -> bool:
        known = note.degree is None or note.degree in DEGREES
        return known and self.used in STARTS.get(note.length, ())

    def added(self, note: TuneNote) -> "Measure":
        return replace(self, notes=(*self.notes, note))


def _silence(start: int, end: int) -> Iterator[Item]:
    while start < end:
        length = next(n for n, starts in _RESTS.items() if start in starts and start + n <= end)
        yield Item((), Fraction(length, 2), rest="measure" if length == FULL else "")
        start += length


def _pattern(style: str, notes: tuple[Note, ...]) -> Layer:
    bass, *above = notes
    if style == "march":
        return (Item((bass,), Fraction(1)), Item(tuple(above), Fraction(1))) * 2
    if style == "broken":
        return tuple(Item((notes[n],), Fraction(1, 2)) for n in (0, 1, 2, 3, 2, 3, 2, 1))
    return (Item(notes),)


@dataclass(frozen=True)
class Song:
    key: Key
    title: str = ""
    style: str = "broken"
    measures: tuple[Measure, ...] = (Measure(),) * MEASURES

    def note(self, degree: int) -> Note:
        return tune_note(self.key, degree, self.key.tonic.in_octave(4))

    def _tune(self, measure: Measure) -> Layer:
        """Rests that follow each other are joined, and more fill the measure."""
        items: list[Item] = []
        time = sounded = 0
        for degree, length in measure.notes:
            if degree is not None:
                items += [*_silence(sounded, time), Item((self.note(degree),), Fraction(length, 2))]
                sounded = time + length
            time += length
        first, *others = *items, *_silence(sounded, FULL)
        return replace(
            first, above=measure.chord.symbol(self.key) if measure.chord else ""
        ), *others

    def voicings(self) -> list[tuple[Note, ...]]:
        """For each measure, from the bass up. One with no chord has no notes."""
        found: list[tuple[Note, ...]] = []
        for _, group in groupby((measure.chord for measure in self.measures), bool):
            run = list(group)
            chords = tuple(which.chord(self.key) for which in run if which)
            voiced = accompaniment(chords, self.key.scale) if chords else [()] * len(run)
            found += (voicing[::-1] for voicing in voiced)
        return found

    def lead_sheet(self) -> Score:
        bars = [Bar((self._tune(measure),)) for measure in self.measures]
        bars[-1] = replace(bars[-1], barline="final")
        return Score(tuple(bars), TREBLE, FOUR_FOUR, self.key.sharps)

    def score(self) -> Score:
        """With its accompaniment, which holds the last chord."""
        sheet, styles = self.lead_sheet(), [*[self.style] * (MEASURES - 1), "held"]
        under = (
            _pattern(style, notes) if notes else tuple(_silence(0, FULL))
            for style, notes in zip(styles, self.voicings(), strict=True)
        )
        pairs = zip(sheet.bars, under, strict=True)
        bars = tuple(replace(bar, layers=(*bar.layers, layer)) for bar, layer in pairs)
        return replace(sheet, bars=bars, staves=_STAVES)
