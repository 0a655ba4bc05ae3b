"""Answering on a MIDI keyboard, with no browser."""

import re
from itertools import groupby

import pytest

import rumix_edu as rx
from harness.games import preset
from harness.tables import text_of
from rumix_edu.questions.exercises import Recipe, generate, question_for
from rumix_edu.questions.facts import read_notes
from rumix_edu.screens.explorers.semitones import Explorer
from rumix_edu.screens.quiz.app import Quiz
from rumix_edu.screens.table.play import course_table, new_table
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.wording import Wording
from rumix_edu.ui.midi import MidiInput, described
from rumix_edu.ui.nodes import Node, Play


def asked(item):
    quiz = Quiz([question_for(item) if isinstance(item, str) else item], Wording())
    return quiz, MidiInput(quiz)


def choices(midi_input):
    strip = midi_input.draw() or Node("div")
    return {n.id[-1]: n.action for n in strip.walk() if n.action and n.id != "spelled-none"}


@pytest.mark.parametrize("skill", ["major-scale", "minor-triad", "first-inversion", "major-sixth"])
def test_whatever_is_built_can_be_played_from_its_first_note(skill):
    for question in generate(Recipe((skill,), forms=("build",), accidentals="some", length=8), "1"):
        quiz, midi_input = asked(question)
        notes = read_notes(question.solution.key)
        for note in (*question.given, *notes):
            midi_input.play([note.midi])
            choices(midi_input).get(note.letter, lambda: None)()
        quiz.press("check")
        assert quiz.given.right, question.item


def test_a_scale_played_at_speed_is_spelled_afterwards():
    quiz, midi_input = asked("scale:staff:treble:D4:major")
    for key in (62, 64, 66, 67, 69, 71, 73, 74):
        midi_input.play([key])
    for letter in "EFBC":
        choices(midi_input)[letter]()
    quiz.press("check")
    assert quiz.given.right


@pytest.mark.parametrize(("letter", "right"), [("F", True), ("G", False)])
def test_a_spelling_is_asked_for_and_then_judged(letter, right):
    quiz, midi_input = asked("interval:staff:treble:D4:M3")
    midi_input.play([66])
    assert not quiz.draw().find("check").action
    assert list(choices(midi_input)) == ["F", "G"]
    choices(midi_input)[letter]()
    quiz.press("check")
    assert quiz.given.right == right


def test_a_name_is_played_in_any_octave_and_one_note_at_a_time():
    quiz, midi_input = asked("note:name:bass:F3")
    midi_input.play([65, 67])
    assert not quiz.given
    midi_input.play([65])
    assert quiz.given.right


def test_copying_a_marked_key_does_not_name_it():
    quiz, midi_input = asked("white:name:treble:F")
    midi_input.play([65])
    assert not quiz.given


def offered(midi_input):
    return [node.id for node in midi_input.draw().walk() if node.id.startswith("meant-")]


@pytest.mark.parametrize(
    "skill",
    [
        "major-sixth",
        "tones-and-semitones",
        "minor-triad",
        "first-inversion",
        "harmonic-minor",
        "modes",
        "chord-symbols",
        "chord-numerals",
        "named-degrees",
        "tune-steps",
    ],
)
def test_what_is_heard_can_be_played_back(skill):
    questions = generate(Recipe((skill,), forms=("ear",), accidentals="some", length=6), "1")
    chosen = [question for question in questions if not question.pad]
    assert chosen
    for question in chosen:
        quiz, midi_input = asked(question)
        tones = [tone for tone in question.sounds[0].tones if tone.note]
        for _, together in groupby(tones, lambda tone: tone.start):
            midi_input.play([tone.note.midi for tone in together])
        assert not quiz.given
        (offer,) = offered(midi_input)
        midi_input.press(offer)
        assert quiz.given.right, question.item


@pytest.mark.parametrize(
    ("item", "struck", "answer"),
    [
        ("interval:ear:treble:D4:M3", [[70], [67]], "minor third"),
        ("interval:ear:treble:D4:M3", [[60], [76]], None),
        ("interval:name:treble:D4:M3", [[62], [66]], None),
        ("chord:ear:treble:D4:major", [[48, 57, 64, 72]], "minor"),
        ("chord:ear:treble:D4:major", [[57, 60, 64, 67]], None),
        ("position:ear:treble:C4:major:1", [[48, 55, 60, 64]], "root position"),
        ("symbol:name:treble:F4:minor:0", [[65]], None),
        ("relative:name:treble:3:major", [[66], [69], [73]], "F♯ minor"),
    ],
)
def test_keys_lead_only_to_the_answer_that_they_are(item, struck, answer):
    quiz, midi_input = asked(item)
    for keys in struck:
        midi_input.play(keys)
    for offer in offered(midi_input):
        midi_input.press(offer)
    assert (quiz.given and Wording().plain(quiz.given.label)) == answer


def test_an_answer_of_several_names_is_played():
    way_down = next(q for q in rx.lesson(11).quiz().app.questions if "melodic" in q.text)
    quiz, midi_input = asked(way_down)
    for key in (69, 67, 65, 64):
        midi_input.play([key])
    midi_input.press(*offered(midi_input))
    assert quiz.given.right


def test_a_key_lays_a_note_in_four_measures_and_moves_it():
    table = new_table("four-measures", players=1, layers=2, seed=16)
    midi_input = MidiInput(table)

    def choose(kind):
        table.press(next(n.id for n in table.draw().walk() if n.id.startswith(f"piece-{kind}")))

    def written():
        return [[str(laid.note) for laid in row] for row in table.match.state.boards[0].sheet.rows]

    choose("whole")
    midi_input.play([66])
    assert written() == [[], []]
    choose("sharp")
    midi_input.play([66])
    midi_input.press(offered(midi_input)[1])
    assert written() == [[], ["F♯4"]]
    choose("quarter")
    midi_input.play([69])  # Only one layer has room.
    table.press("item-1-1")
    midi_input.play([72])
    assert written() == [["C5"], ["F♯4"]]


def test_keys_that_wait_are_dropped_with_their_question():
    quiz, midi_input = asked("interval:staff:treble:D4:M3")
    midi_input.play([66])
    quiz.give(quiz.questions[0].solution)
    assert midi_input.draw() is None


def test_what_is_no_piano_key_does_nothing():
    quiz, midi_input = asked("note:name:bass:F3")
    midi_input.play([5, 125, "65", None, [65]])
    assert not quiz.given


def test_a_key_picks_its_card_and_its_sign():
    table = new_table("fives-triads", seed=7, pace="instant")
    while table.session.computers_turn:
        table.tick()
    card = next(card for card in table.match.state.hands[0] if not card.is_joker)
    midi_input = MidiInput(table)
    for alter, sign in ((1, "sharp"), (-1, "flat")):
        midi_input.play([card.note.midi + alter])
        choices(midi_input)[card.note.letter]()
        assert table.picks["card"] == str(card)
        assert table.picks["sign"] == sign


def test_a_chord_picks_its_card():
    table = new_table("cadences", seed=7, pace="instant")
    while table.session.computers_turn:
        table.tick()
    state, midi_input = table.match.state, MidiInput(table)
    for number, which in enumerate(state.hand, 1):
        midi_input.play([note.midi for note in which.chord(state.key).notes])
        assert table.picks["card"] == str(number)


def test_a_question_at_the_table_is_answered_with_a_key():
    table = course_table("pairs", **preset("pairs"), seed=3, pace="instant")
    table.press("next")
    while "piano key" not in (text := text_of(table)) or not table.draw().find("say-0"):
        table.act(Play(table.match.advise("strong").move))
        while table.wait() is not None:
            table.tick()
    letter = re.search(r"The last card was ([A-G])", text)[1]
    midi_input, before = MidiInput(table), table.match.tally(0).marks
    midi_input.play([rx.note(f"{letter}2").midi])
    midi_input.press(*offered(midi_input))
    assert table.match.tally(0).marks == (*before, True)


def test_an_explorer_follows_the_keys():
    explorer = Explorer(TREBLE, Wording())
    MidiInput(explorer).play([66])
    assert explorer.note.midi == 66


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ([61], "C♯4 or D♭4"),
        ([60, 63], "a minor third"),
        ([60, 66], "a tritone"),
        ([60, 72], "an octave"),
        ([55, 58, 63], "E♭ major"),
        ([55, 59, 62, 65], "G dominant seventh"),
    ],
)
def test_what_is_played_is_named(keys, name):
    assert Wording().fill(described(keys)).split("**")[1] == name
