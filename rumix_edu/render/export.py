"""A score as a file that other music programs open.

With `padded`, a short bar is unfinished and takes its full time. Otherwise it is a pickup.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest
from typing import TYPE_CHECKING

from rumix_edu.theory.figure import Bar, Score
from rumix_edu.theory.performance import Performance
from rumix_edu.theory.playback import check_tempo
from rumix_edu.theory.to_music21 import to_music21

if TYPE_CHECKING:
    from music21.midi import MidiEvent

TICKS = 10080
"""To a quarter note. Tuplets up to nine divide it exactly."""
_CHANNELS = [channel for channel in range(16) if channel != 9]  # Channel 9 plays drums.


def _trimmed(score: Score) -> Score:
    """Without the empty bars at its end, or layers at the bottom that no bar uses."""
    bars = list(score.bars)
    while bars and not any(bars[-1].layers):
        bars.pop()
    used = max((n + 1 for bar in bars for n, layer in enumerate(bar.layers) if layer), default=1)
    kept = tuple(replace(bar, layers=bar.layers[:used]) for bar in bars)
    return replace(score, bars=kept or (Bar(((),)),))


def musicxml(score: Score, tempo: float, title: str = "", *, padded: bool = True) -> bytes:
    """Notation, one part a staff."""
    import music21

    check_tempo(tempo)
    stream = to_music21(_trimmed(score), tempo, padded=padded)
    # Left unset, these would be printed as "Music21 Fragment" by "Music21".
    stream.metadata = music21.metadata.Metadata(title=title or "My piece", composer=" ")
    exporter = music21.musicxml.m21ToXml.ScoreExporter(stream, makeNotation=False)
    exporter.parse()
    return bytes(exporter.asBytes())


def midi(score: Score, tempo: float, *, padded: bool = True) -> bytes:
    """The score as we play it. Each layer has a track, and up to 15 a channel of their own."""
    import music21
    from music21.midi import ChannelVoiceMessages, DeltaTime, MetaEvents, MidiEvent, translate

    check_tempo(tempo)
    score = _trimmed(score)
    performance = Performance(score, tempo, padded=padded)
    tracks: list[list[tuple[Fraction, MidiEvent]]] = [[] for _ in range(1 + len(score.staff_of))]
    for time, speed in performance.tempos:
        event = MidiEvent(type=MetaEvents.SET_TEMPO)
        event.data = round(60_000_000 / speed).to_bytes(3)
        tracks[0].append((time, event))
    tracks[0] += _signatures(performance)
    for note, start, beats, loudness, (_, layer, _) in performance.strokes:
        if not note:
            continue
        for time, kind in ((start, "NOTE_ON"), (start + beats, "NOTE_OFF")):
            channel = _CHANNELS[layer % len(_CHANNELS)] + 1
            event = MidiEvent(type=ChannelVoiceMessages[kind], channel=channel)
            event.pitch, event.velocity = note.midi, min(127, round(30 + 51.25 * loudness))
            tracks[layer + 1].append((time, event))
    file = music21.midi.MidiFile()
    file.ticksPerQuarterNote = TICKS
    for number, events in enumerate(tracks):
        track, clock = music21.midi.MidiTrack(number), 0
        for time, event in sorted(events, key=lambda pair: (pair[0], pair[1].isNoteOn())):
            tick = round(time * TICKS)
            track.events += [DeltaTime(track, time=tick - clock), event]
            clock = tick
        track.events += translate.getEndEvents(track)
        file.tracks.append(track)
    return bytes(file.writestr())


def _signatures(performance: Performance) -> Iterator[tuple[Fraction, "MidiEvent"]]:
    """MIDI knows no pickup, so a short bar gets a time signature of its own length."""
    from music21.midi import MetaEvents, MidiEvent

    last: dict[object, bytes] = {}
    ends = [time for _, time in performance.route[1:]]
    for (bar, time), end in zip_longest(performance.route, ends):
        meter, sharps, *_ = performance.score.settings[bar]
        count = (end - time if end and end > time else meter.length) / meter.unit_length
        top, bottom = count.numerator, meter.unit * count.denominator
        if top > 255 or bottom.bit_count() > 1:
            top, bottom = meter.count, meter.unit
        for kind, data in (
            (MetaEvents.TIME_SIGNATURE, bytes([top, bottom.bit_length() - 1, 24, 8])),
            (MetaEvents.KEY_SIGNATURE, bytes([sharps % 256, 0])),
        ):
            if last.get(kind) != data:
                event = MidiEvent(type=kind)
                event.data = last[kind] = data
                yield time, event
