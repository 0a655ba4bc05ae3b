"""A score as music21 holds it."""

from fractions import Fraction
from typing import TYPE_CHECKING

from rumix_edu.theory.figure import Item, Layer, Score, duration
from rumix_edu.theory.note import pitch_of

if TYPE_CHECKING:
    import music21


def _element(item: Item) -> "music21.note.GeneralNote":
    import music21

    pitches = [pitch_of(note) for note in item.notes]
    element: music21.note.GeneralNote = music21.note.Rest()
    if pitches:
        element = music21.chord.Chord(pitches) if pitches[1:] else music21.note.Note(pitches[0])
    element.quarterLength = item.beats
    if item.accent:
        element.articulations.append(music21.articulations.Accent())
    return element


def _filled(layer: Layer, beats: Fraction) -> Layer:
    """A layer made up to `beats` with rests, the shortest first so that they fall on the beat."""
    gap = beats - duration(layer)
    rests: list[Item] = []
    for value in (Fraction(4, 2**n) for n in range(6)):
        while gap >= value:
            gap -= value
            rests.insert(0, Item((), value))
    return (*layer, *rests)


def to_music21(score: Score, tempo: float | None = None) -> "music21.stream.Score":
    """One part a layer. Rests fill unused and unfinished layers, so that the parts stay in step."""
    import music21

    top, bottom = score.meter or (4, 4)
    stream = music21.stream.Score()
    for n in range(max([1, *(len(bar.layers) for bar in score.bars)])):
        part = music21.stream.Part()
        part.partName = f"Layer {n + 1}"
        for number, bar in enumerate(score.bars, 1):
            written = music21.stream.Measure(number=number)
            if number == 1:
                sign = f"{score.clef.landmark.letter}{score.clef.line}"
                written.append(music21.clef.clefFromString(sign))
                written.append(music21.key.KeySignature(score.sharps))
                written.append(music21.meter.TimeSignature(f"{top}/{bottom}"))
                if tempo and n == 0:
                    written.append(music21.tempo.MetronomeMark(number=tempo))
            beats = max([score.full_bar, *map(duration, bar.layers)])
            for item in _filled(bar.layers[n] if n < len(bar.layers) else (), beats):
                written.append(_element(item))
            if bar.repeat:
                written.leftBarline = music21.bar.Repeat(direction="start")
                written.rightBarline = music21.bar.Repeat(direction="end")
            part.append(written)
        stream.insert(0, part)
    return stream
