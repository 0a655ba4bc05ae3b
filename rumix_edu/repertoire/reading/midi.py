"""A MIDI file. It has keys and times, so its spelling and its note values are our guesses."""

from dataclasses import replace

from music21.midi import MetaEvents, MidiFile, translate

from rumix_edu.base.errors import RumixError
from rumix_edu.base.files import decode
from rumix_edu.repertoire.reading.draft import (
    DRUMS,
    NO_METER,
    Draft,
    Event,
    Line,
    Measure,
    limit,
    tidy,
)
from rumix_edu.repertoire.reading.from_music21 import read_stream
from rumix_edu.theory.clef import CLEFS, MIDDLE_C, clef_for
from rumix_edu.theory.note import Note
from rumix_edu.theory.tonality import FIFTHS

LARGEST_MIDI = 500_000
_DRUM_CHANNEL = 10
_PIANO = range(21, 109)
_ONE_STAFF = range(-3, 21)
"""The positions from three ledger lines below to four above."""


def read_midi(data: bytes) -> Draft:
    if len(data) > LARGEST_MIDI:
        raise RumixError(f"This MIDI file is too big: the limit is {LARGEST_MIDI // 1000} kB.")
    _check_whole(data)
    file = MidiFile()
    file.readstr(data)
    events = [event for track in file.tracks for event in track.events]
    limit(sum(event.isNoteOn() for event in events), "notes and rests")
    meters = [event.data for event in events if event.type == MetaEvents.TIME_SIGNATURE]
    lengths = [4 * m[0] / 2 ** m[1] for m in meters if isinstance(m, bytes)] or [4]
    ticks = max(sum(e.time for e in track.events if e.isDeltaTime()) for track in file.tracks)
    limit(ticks / file.ticksPerQuarterNote / min(max(lengths), 12), "measures")
    limit(ticks / file.ticksPerQuarterNote / min(lengths) / 20, "measures")
    draft = Draft(played=True)
    draft.say(
        "A MIDI file records which keys were played, and when. The spelling of sharps and flats "
        "and the note values are guesses, so the questions ask only about keys and semitones."
    )
    for track in file.tracks:
        for event in track.events:
            named = event.type == MetaEvents.SEQUENCE_TRACK_NAME and not track.hasNotes()
            if named and isinstance(event.data, bytes):
                draft.title = draft.title or tidy(decode(event.data))
            if event.isNoteOn() and event.channel == _DRUM_CHANNEL:
                draft.say(DRUMS)
                event.velocity = 0
            elif event.isNoteOn() and event.pitch not in _PIANO:
                draft.say("Notes beyond the ends of the piano are left out.")
                event.velocity = 0
    if not any(event.isNoteOn() for event in events):
        raise RumixError(f"{DRUMS * (DRUMS in draft.remarks)} This file has no notes.".strip())
    read_stream(translate.midiFileToStream(file), draft)
    _respell(draft)
    draft.lines = [hand for line in draft.lines for hand in _hands(line)]
    for line in () if meters else draft.lines:
        line.measures[0].mark(meter=NO_METER)
    return draft


def _check_whole(data: bytes) -> None:
    """music21 reads a file that is cut short as if it ended there."""
    at = 0
    for _ in range(1 + int.from_bytes(data[10:12])):
        at += 8 + int.from_bytes(data[at + 4 : at + 8])
        if at > len(data):
            raise RumixError("This MIDI file is cut short. Export it again.")


def _hands(line: Line) -> list[Line]:
    """A track that is too wide for one staff is parted at middle C."""
    notes = [note for m in line.measures for event in m.events for note in event.item.notes]
    positions = [clef_for(notes).position(note) for note in notes]
    if all(position in _ONE_STAFF for position in positions):
        return [line]

    def share(event: Event, upper: bool) -> Event:
        kept = tuple(note for note in event.item.notes if (note.step >= MIDDLE_C.step) == upper)
        return replace(
            event, item=replace(event.item, notes=kept, tie=event.item.tie and bool(kept))
        )

    def hand(measure: Measure, upper: bool) -> Measure:
        events = [share(event, upper) for event in measure.events]
        heard = {event.voice for event in events if event.item.notes}
        kept = [event for event in events if event.voice in heard]
        return Measure(kept, measure.frame, CLEFS["treble" if upper else "bass"])

    return [
        Line(line.name, [hand(measure, upper) for measure in line.measures], braced=upper)
        for upper in (True, False)
    ]


def _spelled(midi: int, sharps: int) -> Note:
    """The spelling that lies nearest to a signature: from E♭ to G♯, if it is empty."""
    fifth = next(n for n in range(sharps - 3, sharps + 9) if (7 * n - midi) % 12 == 0)
    alter, letter = divmod(fifth + 1, 7)
    return Note(FIFTHS[letter], alter, (midi - alter) // 12 - 1)


def _respell(draft: Draft) -> None:
    """By the file's signature. If it has none, by the one that most of the notes fit."""
    measures = [measure for line in draft.lines for measure in line.measures]
    played = [n.midi for measure in measures for e in measure.events for n in e.item.notes]

    def outside(sharps: int) -> int:
        scale = {7 * n % 12 for n in range(sharps - 1, sharps + 6)}
        return sum(midi % 12 not in scale for midi in played)

    likeliest = min(sorted(range(-5, 7), key=abs), key=outside)
    for line in draft.lines:
        sharps = likeliest
        for measure in line.measures:
            sharps = measure.frame.sharps or sharps
            for event in measure.events:
                notes, untied = (
                    tuple(sorted(_spelled(note.midi, sharps) for note in some))
                    for some in (event.item.notes, event.item.untied)
                )
                event.item = replace(event.item, notes=notes, untied=untied)
