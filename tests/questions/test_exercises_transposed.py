"""Transposing, hard spellings and modes, held against music21 and against rows to check by eye."""

from itertools import pairwise

import music21
import pytest

from rumix_edu.base.chance import Chance
from rumix_edu.learner.classify import addressed, classify
from rumix_edu.questions.exercises import KINDS, question_for
from rumix_edu.questions.exercises.exercise import BEYOND, Limits
from rumix_edu.questions.exercises.rounds import pool
from rumix_edu.questions.facts import read_note, read_notes
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.note import pitch_of

PLAYERS = {"Bb": "M2", "A": "m3", "F": "P5"}
"""How far above its sound each instrument is written."""


def sample(kind, exercise, ways=("name", "staff"), size=150):
    items = [
        item
        for clef in ("treble", "bass")
        for skill in KINDS[kind].skills()
        for way in ways
        for item in pool(skill, way, Limits(CLEFS[clef], range(15), "all", BEYOND, 2))
        if item.startswith(f"{exercise}:")
    ]
    assert items
    for item in Chance(kind).shuffled(items)[:size]:
        question = question_for(item)
        assert question.pad or sum(answer.right for answer in question.answers) == 1, item
        assert all(str(addressed(answer.why, answer.decisions)) for answer in question.answers[:6])
        yield item.split(":")[3:], question


def move_of(name):
    way, what = name.split("-")
    move = music21.interval.Interval(PLAYERS.get(what, what))
    return move if way in ("up", "for") else move.reverse()


def between(low, high):
    return music21.interval.Interval(pitch_of(low), pitch_of(high))


def pitches(text):
    return [pitch_of(note) for note in read_notes(text)]


def test_notes_and_signatures_move_as_in_music21():
    for (_, name, notes), question in sample("transposing", "transpose"):
        moved = [move_of(name).transposePitch(pitch) for pitch in pitches(notes)]
        assert pitches(question.solution.key) == moved
    for (sharps, name), question in sample("transposing", "new-key"):
        moved = music21.key.KeySignature(int(sharps)).transpose(move_of(name))
        assert int(question.solution.key) == moved.sharps


def test_each_hard_spelling_names_the_interval_that_music21_finds():
    for (skill, base, _), question in sample("spellings", "spell", size=300):
        made = between(read_note(base), read_note(question.solution.key))
        if skill in ("enharmonics", "chromatic-scale"):
            assert (made.generic.undirected, abs(made.semitones)) == (2, skill != "enharmonics")
        else:
            named = made.complement if skill == "inverted-intervals" else made
            assert named.niceName.lower() in question.text
    for (_, code), question in sample("spellings", "invert"):
        assert question.solution.key == music21.interval.Interval(code).complement.name
    for _, question in sample("spellings", "compound"):
        low, high = (item.notes[0] for item in question.figures[0].bars[0].layers[0])
        assert question.solution.key == between(low, high).name


def test_modes_have_their_steps():
    steps = {
        "dorian": "2122212",
        "phrygian": "1222122",
        "lydian": "2221221",
        "mixolydian": "2212212",
        "locrian": "1221222",
        "major-pentatonic": "22323",
        "minor-pentatonic": "32232",
    }
    for (tonic, kind), question in sample("modes", "mode", ["staff"], 60):
        line = [pitch.midi for pitch in pitches(f"{tonic},{question.solution.key}")]
        assert "".join(str(b - a) for a, b in pairwise(line)) == steps[kind]


@pytest.mark.parametrize(
    ("item", "key", "verdict"),
    [
        ("other-clef:staff:treble:G4:-1", "G3", "right"),
        ("other-clef:name:treble:C4:0", "-1", "wrong-octave"),
        ("transpose:staff:treble:0:for-Bb:C4,D4,E4", "D4,E4,F#4", "right"),
        ("transpose:staff:treble:0:for-Bb:C4,D4,E4", "D4,E4,F4", "signature-left-behind"),
        ("transpose:name:treble:0:for-F:G4", "C4", "transposed-wrong-way"),
        ("transpose:name:treble:0:from-A:C5", "A4", "right"),
        ("new-key:name:treble:-1:for-Bb", "1", "right"),
        ("new-key:name:treble:-1:for-Bb", "-3", "transposed-wrong-way"),
        ("voices:name:treble:lowest:alto:tenor:baritone", "baritone", "right"),
        ("double:name:treble:F##4", "G4", "right"),
        ("double:keyboard:treble:Bbb4", "A4", "right"),
        ("spell:staff:treble:double-accidentals:D#4:F##4", "G4", "wrong-spelling"),
        ("spell:name:treble:inverted-intervals:D4:Bb4", "B4", "inversion-keeps-quality"),
        ("chromatic:staff:treble:C4:chromatic", "Db4,D4,Eb4,E4", "right"),
        ("chromatic:staff:treble:C4:chromatic", "C#4,D4,D#4,E4", "right"),
        ("chromatic:staff:treble:C4:chromatic", "Db4,D4,D#4,E4", ""),
        ("mode:staff:treble:D4:dorian", "E4,F4,G4,A4,Bb4,C5,D5", "mode-left-unchanged"),
    ],
)
def test_an_answer_shows_its_cause(item, key, verdict):
    attempt = classify(*question_for(item).answer(key).decisions)
    assert ("right" if attempt.right else attempt.causes) == verdict


@pytest.mark.parametrize(
    ("item", "key", "remark"),
    [
        ("transpose:staff:treble:1:for-Bb:G4,B4,D5", "A4,C5,E5", "note 2: B must become C♯"),
        ("transpose:staff:treble:1:for-Bb:G4,B4,D5", "A4,C#5,E4", "Note 3 is in the wrong octave"),
        ("spell:staff:treble:compound-quality:F4:A5", "A4", "too low"),
    ],
)
def test_a_reply_finds_the_fault(item, key, remark):
    assert remark in str(question_for(item).answer(key).why)


def test_no_mode_is_explained_from_a_key_that_has_no_signature():
    items = pool("modes", "name", Limits(CLEFS["treble"], range(15), "all", BEYOND, 2))
    assert "mode:name:treble:F#4:mixolydian" in items
    assert "mode:name:treble:G#4:mixolydian" not in items
