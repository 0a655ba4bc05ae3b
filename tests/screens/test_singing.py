"""Singing, with pitches in place of a voice."""

from itertools import pairwise

import pytest

from rumix_edu.questions.singing import KINDS
from rumix_edu.screens.review.practice import Practice
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.note import Interval


def singer(kind, length=2):
    practice = Practice(seed=1, length=length)
    practice.press(f"sing-{kind}")
    return practice, practice.inner


@pytest.mark.parametrize("clef", CLEFS.values(), ids=CLEFS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_note_is_right_in_any_octave_and_no_other_is(kind, clef):
    for line in KINDS[kind][1](clef):
        rungs = [line.note_on(position) for position in range(-1, 16)]
        assert all(low.midi < high.midi for low, high in pairwise(rungs))
        assert set(line.notes) <= set(rungs[1:-1])
        for at, note in enumerate(line.notes):
            for off in range(-24, 13):
                gap = line.semitones_to(at, note.midi + off + 0.4)
                assert (off + gap) % 12 == 0
                assert (gap == 0) == (off % 12 == 0)


@pytest.mark.parametrize("clef", CLEFS.values(), ids=CLEFS)
def test_the_words_ask_for_the_notes_shown(clef):
    for line in KINDS["interval"][1](clef):
        start, end = line.notes
        way = "above" if end.midi > start.midi else "below"
        assert f"{Interval.between(start, end).name} {way}" in line.text
    for line in (*KINDS["degree"][1](clef), *KINDS["phrase"][1](clef)):
        for note, label in zip(line.notes, line.labels, strict=True):
            assert note.spelling == line.key.degree(int(label)).spelling


@pytest.mark.parametrize("kind", KINDS)
def test_a_round_is_sung_and_other_notes_cost_nothing(kind):
    practice, app = singer(kind)
    while not app.finished:
        for note in app.line.notes[app.line.given :]:
            at = app.at
            for value in ("", "nan", "1e99", f"{note.midi - 1}"):
                practice.press("voice", value)
            assert app.at == at
            assert "up 1 semitone" in app.told.summary
            practice.press("voice", f"{note.midi - 12.3:.2f}")
        assert not practice.draw().find("voice")
        practice.press("next")
    assert app.sung == {0, 1}
    assert not app.attempts
    practice.press("sing-more")
    assert practice.inner.lines != app.lines


def test_a_round_can_be_finished_with_no_microphone():
    practice, app = singer("interval")
    for _ in app.lines:
        played = practice.draw().find("answer").sound.tones
        assert tuple(tone.note for tone in played) == app.line.notes
        practice.press("next")
    assert app.finished
    assert not app.sung
