"""Chords laid out for soprano, alto, tenor and bass: the cheapest way by `part_writing`'s rules."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, pairwise, product
from math import inf
from typing import NamedTuple

from rumix_edu.base.errors import RumixError
from rumix_edu.theory.chord import Chord
from rumix_edu.theory.note import Note
from rumix_edu.theory.part_writing import (
    FAULT,
    RANGES,
    Harmony,
    Spelling,
    Voicing,
    ensemble_cost,
    harmony,
    has_parallels,
    layout_cost,
    line_cost,
    members_cost,
)
from rumix_edu.theory.scale import Scale

MELODY_RANGE = (Note("A", 0, 3), Note("C", 0, 6))
_WIDEST = (12, 12, 19)
"""In semitones, from each voice to the one below."""
_LOW_BASS = (Note("D", 0, 2), Note("E", 0, 3))
_UNDER_A_TUNE = (Note("C", 0, 3), Note("B", 0, 4))


class _Path(NamedTuple):
    cost: float
    midi: tuple[int, ...]
    voicings: tuple[Voicing, ...]


def _within(spellings: Sequence[Spelling], low: Note, high: Note) -> list[Note]:
    every = (Note(*spelling, octave) for spelling in spellings for octave in range(2, 6))
    return [note for note in every if low.midi <= note.midi <= high.midi]


@lru_cache(256)
def _layouts(chord: Chord, home: Scale, soprano: Note | None) -> list[_Path]:
    """Each well spaced way to sing one chord, without those that are far worse than the best."""
    now = harmony(chord, home)
    upper = [_within(list(now.members), *RANGES[voice]) for voice in range(3)]
    basses = _within([now.chord.bass.spelling], *RANGES[3])
    found = []
    for voicing in product([soprano] if soprano else upper[0], *upper[1:], basses):
        midi = tuple(note.midi for note in voicing)
        if all(0 <= midi[i] - midi[i + 1] <= widest for i, widest in enumerate(_WIDEST)):
            found.append(_Path(layout_cost(now, voicing), midi, (voicing,)))
    least = min((path.cost for path in found), default=0)
    return [path for path in found if path.cost < least + FAULT / 2]


def _low_layouts(now: Harmony) -> list[_Path]:
    """Each way to put three different notes, within an octave, over the bass. Lower is better."""
    upper = sorted(_within(list(now.members), *_UNDER_A_TUNE), reverse=True)
    basses = _within([now.chord.bass.spelling], *_LOW_BASS)
    found = []
    for three, bass in product(combinations(upper, 3), basses):
        voicing = (*three, bass)
        midi, cost = tuple(note.midi for note in voicing), members_cost(now, voicing)
        if midi[0] - midi[2] <= 12 and midi[2] > midi[3] and cost < FAULT / 2:
            found.append(_Path(cost + midi[0] / 2, midi, (voicing,)))
    return found


def _onward(paths: list[_Path], before: Harmony, now: Harmony, layouts: list[_Path]) -> list[_Path]:
    """For each layout of the next chord, the best path to it that has no parallels."""
    line, found = cache(partial(line_cost, before, now)), []
    paths = sorted(paths)
    for layout in layouts:
        least, best = inf, None
        for path in paths:
            if path.cost >= least:
                break
            if not has_parallels(path.midi, layout.midi):
                cost = path.cost + sum(map(line, range(4), path.voicings[-1], layout.voicings[0]))
                if cost < least and (cost := cost + ensemble_cost(path.midi, layout.midi)) < least:
                    least, best = cost, path
        if best:
            found.append(_Path(least + layout.cost, layout.midi, best.voicings + layout.voicings))
    return found


def _check(melody: tuple[Note | None, ...], chords: tuple[Chord, ...]) -> None:
    if len(melody) != len(chords):
        raise RumixError(
            f"The melody needs one note for each chord: {len(chords)}, not {len(melody)}."
        )
    low, high = MELODY_RANGE
    for number, (note, chord) in enumerate(zip(melody, chords, strict=True), 1):
        if note and not low.midi <= note.midi <= high.midi:
            raise RumixError(
                f"{note} is out of a soprano’s reach, {low} to {high}. Give each note its octave."
            )
        if note and note.spelling not in {member.spelling for member in chord.stacked}:
            raise RumixError(
                f"Melody note {number}, {note.name()}, is not in the chord {chord.name}."
            )


@lru_cache(256)
def four_parts(
    chords: tuple[Chord, ...], home: Scale, melody: tuple[Note | None, ...] | None = None
) -> tuple[Voicing, ...]:
    """The voices for each chord, under any melody notes that are given.

    There are never parallel fifths or octaves. Another rule gives way only where the given
    basses and melody leave no way to keep it.
    """
    melody = (None,) * len(chords) if melody is None else melody
    _check(melody, chords)
    harmonies = [harmony(chord, home) for chord in chords]
    paths = _layouts(chords[0], home, melody[0])
    for n in range(1, len(chords)):
        layouts = _layouts(chords[n], home, melody[n])
        paths = _onward(paths, harmonies[n - 1], harmonies[n], layouts)
        if not paths:
            raise RumixError(
                f"From chord {n} to chord {n + 1} ({chords[n - 1].symbol} to {chords[n].symbol}) "
                "there would be parallel fifths or octaves. Change a chord, its bass or the melody."
            )
    at_home = chords[-1].root.spelling == home.tonic.spelling
    # An ending sounds most final with the tonic on top.
    return min(
        paths,
        key=lambda path: (
            path.cost + 12 * (at_home and path.voicings[-1][0].spelling != home.tonic.spelling)
        ),
    ).voicings


@lru_cache(256)
def accompaniment(chords: tuple[Chord, ...], home: Scale) -> tuple[Voicing, ...]:
    """Chords in root position, led by the same rules, but low enough to go under a tune."""
    harmonies = [harmony(chord, home) for chord in chords]
    paths = _low_layouts(harmonies[0])
    for before, now in pairwise(harmonies):
        paths = _onward(paths, before, now, _low_layouts(now))
    return min(paths).voicings
