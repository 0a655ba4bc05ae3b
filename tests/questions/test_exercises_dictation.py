"""Writing down tunes."""

import music21
import pytest

from rumix_edu.questions.dictation import DEGREES, Melody, motion
from rumix_edu.questions.exercises.items import question_for
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.key import key_with
from rumix_edu.theory.wording import Wording


@pytest.mark.parametrize("mode", ["major", "minor"])
@pytest.mark.parametrize("sharps", range(-4, 5))
def test_degrees_agree_with_music21(sharps, mode):
    tonic = music21.key.KeySignature(sharps).asKey(mode).tonic
    scale = (music21.scale.MajorScale if mode == "major" else music21.scale.HarmonicMinorScale)(
        tonic
    )
    for clef in CLEFS.values():
        notes = Melody(key_with(sharps, mode), tuple(DEGREES), clef).notes
        theirs = [scale.pitchFromDegree(degree or 7) for degree in DEGREES]
        assert [(n.letter, n.alter) for n in notes] == [(p.step, p.alter) for p in theirs]
        assert [n.step - notes[0].step for n in notes] == list(DEGREES)


@pytest.mark.parametrize(
    ("way", "written", "right"),
    [
        ("ear", "D4,C#4,D4", True),
        ("ear", "D4,Db4,D4", True),
        ("ear", "D4,C4,D4", False),
        ("staff", "D4,Db4,D4", False),
    ],
)
def test_by_ear_what_sounds_right_is_right(way, written, right):
    answer = question_for(f"dictation:{way}:treble:-1:minor:3,1,0,1:0").answer(written)
    assert answer.right == right
    assert answer.why.summary


def test_a_changed_accidental_is_not_said_to_stay_the_same():
    question = question_for("dictation:staff:treble:-2:minor:3,3,2,1:0")
    raised, repeated = (question.answer(f"Bb4,{x},G4").why.summary for x in ("B4", "Bb4"))
    assert motion(3, 3) in repeated
    assert motion(3, 3) not in raised


def test_a_right_sound_in_an_odd_spelling_is_told_the_spelling_of_its_key():
    question = question_for("dictation:ear:treble:-1:minor:3,1,0,1:0")
    odd, usual = (
        Wording().plain(question.answer(f"D4,{x},D4").why.summary) for x in ("Db4", "C#4")
    )
    assert odd == f"{usual} In D minor, write C♯, not D♭."
