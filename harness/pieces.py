"""Checks the questions about a piece against music21's own reading of its file."""

from fractions import Fraction

import music21

import rumix_edu as rx
from rumix_edu.repertoire.questions import asked_of
from rumix_edu.theory.wording import Wording

VALUES = {"sixteenth": 0.25, "eighth": 0.5, "quarter": 1, "half": 2, "whole": 4}


def _name(pitch):
    return pitch.name.replace("#", "♯").replace("-", "♭")


def _measure(part, spot):
    return part.getElementsByClass("Measure")[spot.bar]


def _voices(measure):
    """The notes of each voice, with their starts."""
    for voice in (measure, *measure.voices):
        notes = (n for n in voice.notes if n.quarterLength and "Harmony" not in n.classes)
        yield [(Fraction(note.getOffsetInHierarchy(measure)), note) for note in notes]


def _from_here(score, spot):
    """In each voice of the staff that has a note at the spot: that note, and the next."""
    for voice in _voices(_measure(score.parts[spot.staff], spot)):
        for n, (time, _) in enumerate(voice):
            if abs(time - spot.time) < 0.02:
                yield [note for _, note in voice[n : n + 2]]


def _in_force(score, spot, kind):
    part = score.parts[spot.staff]
    measures = list(part.getElementsByClass("Measure"))[: spot.bar + 1]
    return [*part.getElementsByClass(kind), *(x for m in measures for x in m[kind])]


def _note(score, spot):
    return {_name(pitch) for notes in _from_here(score, spot) for pitch in notes[0].pitches}


def _interval(score, spot):
    pairs = ([p for note in notes for p in note.pitches][:2] for notes in _from_here(score, spot))
    return {music21.interval.Interval(*pair).niceName.lower() for pair in pairs if pair[1:]}


def _chord(score, spot):
    chord = music21.chord.Chord(
        [
            pitch
            for part in score.parts
            for voice in _voices(_measure(part, spot))
            for time, note in voice
            if time <= spot.time < time + note.quarterLength
            for pitch in note.pitches
        ]
    )
    quality = chord.commonName.removesuffix(" triad").removesuffix(" chord")
    return {f"{_name(chord.root())} {quality}"}


def _key(score, _spot):
    keys = score[music21.key.Key]
    return {f"{_name(key.tonic)} {key.mode}" for key in keys if not key.offset}


def _signature(score, spot):
    signs = _in_force(score, spot, "KeySignature")
    written = [sign for sign in signs if "Key" not in sign.classes] or signs
    sharps = music21.key.KeySignature(written[-1].sharps if written else 0)
    major, minor = (_name(sharps.asKey(mode).tonic) for mode in ("major", "minor"))
    return {f"{major} major and {minor} minor"}


def _meter(score, spot):
    return {_in_force(score, spot, "TimeSignature")[-1].ratioString}


def _value(score, spot):
    lengths = {notes[0].quarterLength for notes in _from_here(score, spot)}
    return {
        f"{dot}{name} note"
        for name, length in VALUES.items()
        for dot, times in (("", 1), ("dotted ", 1.5))
        if length * times in lengths
    }


READINGS = {
    "note": _note,
    "interval": _interval,
    "chord": _chord,
    "key": _key,
    "signature": _signature,
    "meter": _meter,
    "value": _value,
}


def compared(path, seed=1):
    """Each question's kind and text, its answer, and the answers that music21's reading allows."""
    score = music21.converter.parse(path, forceSource=True)
    plain = Wording().plain
    return [
        (kind, plain(q.text), plain(q.solution.label), READINGS[kind](score, spot))
        for kind, _, spot, q in asked_of(rx.piece(path), seed)
    ]


def agrees(answer, allowed):
    return answer.lower() in {each.lower() for each in allowed}
