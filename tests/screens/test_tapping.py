"""Counting a rhythm in any meter, and tapping it back."""

import pytest

import rumix_edu as rx
from harness.tables import check_scene, presses_for, text_of
from rumix_edu.curriculum.course import plan_of
from rumix_edu.curriculum.written.lesson import example_of, questions_of
from rumix_edu.learner.taps import judge
from rumix_edu.questions.exercises import question_for
from rumix_edu.screens.explorers import explorer
from rumix_edu.screens.lesson.examples import Stepper
from rumix_edu.screens.lesson.show import app_for
from rumix_edu.screens.quiz import Quiz
from rumix_edu.screens.table.play import new_table
from rumix_edu.screens.tapping.app import Tapper
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.counting import over_clicks, passages, with_counts
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import Wording


def score(lengths, time):
    words = (word if word in "|)" or "/" in word else f"G4/{word}" for word in lengths.split())
    return rx.tune(" ".join(words), time=time).score


@pytest.mark.parametrize(
    ("lengths", "time", "numbers", "syllables"),
    [
        ("4. 8 2", "4/4", "1 (2), &, 3 (4)", "tam ti ta-a"),
        ("16 16 16 16 8. 16 r/4", "3/4", "1, e, &, a, 2, a, (3)", "ti ka ti ka tim ka sh"),
        ("8 | 4 8 4.~ | 4.", "6/8", "li, 1, li, 2, (1)", "ti ta ti tam –"),
        ("3(G4/8 8 G4/8) 4", "2/4", "1, la, li, 2", "tri o la ta"),
        ("8 8 4 8", "2+3/8", "1, &, 2, li", "ti ti ta ti"),
        ("2 4 4", "2/2", "1, 2, &", "ta-a ta ta"),
    ],
)
def test_what_is_said_under_the_notes(lengths, time, numbers, syllables):
    def said(**how):
        return [item.label for *_, item in with_counts(score(lengths, time), **how).line(0)]

    assert said() == numbers.split(", ")
    assert said(kodaly=True) == syllables.split()


@pytest.mark.parametrize(
    ("lengths", "time", "beats", "notes"),
    [
        ("2 2", "4/4", [0, 1, 2, 3, 4, 5, 6, 7], [4, 6]),
        ("4 | 1", "4/4", [0, 1, 2, 3, 4, 5, 6, 7], [3, 4]),
        ("4 | 2.", "3/4", [0, 1, 2, 3, 4, 5, 6, 7, 8], [5, 6]),
        ("4 8 4.", "6/8", [0, 1.5, 3, 4.5, 6, 7.5], [6, 7, 7.5]),
        ("4 4.", "5/8", [0, 1, 2.5, 3.5, 5, 6], [5, 6]),
    ],
)
def test_the_count_leads_up_to_the_first_note(lengths, time, beats, notes):
    tones = over_clicks(score(lengths, time), 60).tones
    assert [tone.start for tone in tones if tone.ref.startswith("beat")] == beats
    assert [tone.start for tone in tones if tone.note] == notes


def test_a_long_tune_is_taken_four_measures_at_a_time():
    parts = passages(score("4 | 2 | 2 | 2 | 2 | 4 4 | 4", "2/4"))
    assert [(len(part.bars), part.first_number) for part in parts] == [(5, 1), (2, 5)]


@pytest.mark.parametrize(
    ("taps", "marks", "extra"),
    [
        ([0, 1, 1.5, 2], "right right right right", 0),
        ([0.1, 0.9, 1.6, 2.1], "right right right right", 0),
        ([0.4, 1.4, 1.9, 2.4], "right right right right", 0),
        ([-3, -2, -1, 0, 1, 1.5, 2], "right right right right", 0),
        ([-1.4, -0.4, 0.6, 1.6, 2.1, 2.6], "right right right right", 0),
        ([0, 1, 1.5, 2.5], "right right right late", 0),
        ([0, 0.5, 1.5, 2], "right early right right", 0),
        ([0.3, 1.3, 2.3], "right right missed right", 0),
        ([0, 1, 1.5, 2, 3], "right right right right", 1),
        ([], "missed missed missed missed", 0),
    ],
)
def test_taps_are_judged_kindly(taps, marks, extra):
    found = judge([0, 1, 1.5, 2], taps)
    assert (list(found.marks), found.extra) == (marks.split(), extra)


def test_no_rhythm_passes_for_another():
    app = explorer("tapping", TREBLE, Wording())
    rhythms = [app.wanted for app.at in range(len(app.rhythms))]
    rhythms += [[0, 1, 1 + 1 / 3, 1 + 2 / 3, 2, 3], [0, 1, 1.25, 1.5, 2, 3], [0, 1, 1.75, 2]]
    for asked in rhythms:
        assert [tapped for tapped in rhythms if judge(asked, tapped).right] == [asked]


@pytest.mark.parametrize(
    ("eighths", "words"),
    [([0, 2, 3], "got it"), ([0, 3], "had no tap"), ([0, 1, 2, 3], "1 extra tap"), ([], "Ready")],
)
def test_a_tune_is_tapped_through_slow_headphones(eighths, words):
    app = app_for(rx.tune("G4/4 A4/8 B4/4.~ | B4/2.", time="6/8"), None)
    app.press("count")
    assert not any(tone.note and tone.loudness for tone in app.draw().find("tap").sound.tones)
    app.press("tap", " ".join(str((12 + n) * 30 / app.inner.tempo + 0.3) for n in eighths))
    check_scene(app)
    assert words in text_of(app)
    app.press("count")
    assert app.draw().find("tap") is None


@pytest.mark.parametrize("given", [(), ("C4",), (rx.tune("R"),)])
def test_only_notes_can_be_tapped(given):
    with pytest.raises(rx.RumixError, match="tap"):
        rx.tap(*given)


def test_each_voice_of_a_piece_has_its_turn():
    app = Tapper([rx.tune(["B4/2[trill] C5/2", "G4/1"], "G3/4 G3/4 C3+E3/2").score])
    assert [app.wanted for app.at in range(3)] == [[0, 2], [0], [0, 1, 2]]


def test_kodaly_syllables_are_remembered():
    first, second = (rx.tap(rx.tune("G4 G4/8 G4/8 G4/2")) for _ in range(2))
    first.app.press("words", "kodaly")
    first.refresh()
    later = rx.tap(rx.tune("G4/1"))
    for widget in (second, later):
        assert widget.app.draw().find("words").attrs["data-value"] == "kodaly"


@pytest.mark.parametrize("name", ["dots-and-ties", "time-signatures", "grouping", "tuplets"])
def test_an_explorer_s_rhythm_can_be_tapped(name):
    app = explorer(name, TREBLE, Wording())
    app.press("count")
    app.press("tap", "0")
    assert app.inner.found
    app.press("count")
    assert app.draw().find("tap") is None


@pytest.mark.parametrize(
    ("name", "clicks"),
    [
        ("dots-and-ties", 4),
        ("time-signatures", 3),
        ("grouping", 4),
        ("compound-time", 12),
        ("tuplets", 4),
        ("uneven-beats", 10),
    ],
)
def test_an_explorer_s_button_counts_in_but_a_change_is_heard_at_once(name, clicks):
    app = explorer(name, TREBLE, Wording())
    tones = app.draw().find("hear").sound.tones
    notes = [tone for tone in tones if tone.note]
    assert sum(tone.start < notes[0].start for tone in tones) == clicks
    app.change()
    at_once = [tone for tone in app.cue.tones if tone.note]
    assert at_once[0].start == 0
    assert [tone.ref for tone in at_once] == [tone.ref for tone in notes]


def test_a_filled_measure_is_tapped_once_it_is_solved():
    app = explorer("fill-the-measure", TREBLE, Wording())
    app.press("note-4")
    assert app.draw().find("count") is None
    app.press("check")
    app.press("count")
    assert app.draw().find("tap")
    assert app.inner.wanted == [0, 1, 2, 3]


@pytest.mark.parametrize("number", [16, "R1", "R2", "R3", "R4", "R5"])
def test_every_step_of_a_worked_example_can_be_tapped(number):
    app = Stepper(example_of(plan_of(number)))
    for step in app.shown:
        app.press("count")
        app.press("tap", "0")
        check_scene(app)
        assert app.inner.found
        shown = (step.figures or app.shown.figures)[-1]
        assert app.inner.score.meter == shown.settings[0].meter
        app.press("count")
        app.press("next")


@pytest.mark.parametrize("name", ["barlines", "echo"])
def test_the_rhythm_just_played_in_a_game_can_be_tapped(name):
    table = new_table(name, ["human", "easy"], 2)
    assert table.draw().find("count") is None
    for press in presses_for(table, table.match.hint().move):
        table.press(press)
    before = check_scene(table)
    table.press("count")
    table.press("tap", "0")
    check_scene(table)
    assert table.inner.found
    table.press("count")
    assert check_scene(table) == before


@pytest.mark.parametrize("number", [16, "R1", "R2", "R3", "R4", "R5"])
def test_a_reply_lights_the_notes_of_its_last_picture(number):
    whys = [answer.why for q in questions_of(plan_of(number)) for answer in q.answers]
    lit = [(why, t.ref) for why in whys for s in why.sounds for t in s.tones if t.note]
    lit = [(why, ref) for why, ref in lit if ref.endswith("!")]
    assert lit
    for why, ref in lit:
        assert ref.rstrip("!") in {tone.ref for tone in perform(why.figures[-1]).tones}


def test_a_question_s_rhythm_is_tapped_once_it_is_answered():
    question = question_for("pickup:name:treble:4/4:8,8:2,4,4:first")
    quiz = Quiz([question], Wording(), rhythmic=True)
    assert quiz.draw().find("count") is None
    quiz.give(question.solution)
    quiz.press("count")
    assert quiz.inner.wanted == [0, 0.5, 1, 3, 4]
    quiz.press("count")
    quiz.press("next")
    assert quiz.finished
