"""Clefs, terms, degrees and the circle, against music21 and rows that a musician can check."""

from itertools import combinations

import music21
import pytest

from rumix_edu.learner.classify import classify
from rumix_edu.questions.exercises import Recipe, generate, question_for
from rumix_edu.questions.exercises.terms import read_term
from rumix_edu.theory.glossary import glossary, term_for
from rumix_edu.theory.signs import SIGNS
from rumix_edu.theory.wording import Wording

plain = Wording().plain


def asked(*skills):
    recipe = Recipe(skills, ("name", "build"), accidentals="all", length=120)
    return [(question.item.split(":"), question) for question in generate(recipe, 1)]


def step_read(score):
    """The pitch that music21 reads at the place where a score's one note is drawn."""
    clef = getattr(music21.clef, f"{score.clef.name.title()}Clef")()
    [note] = score.bars[0].layers[0][0].notes
    return clef.lowestLine + score.clef.position(note) - 3


def test_a_rewritten_note_keeps_its_pitch():
    for (*_, target, _), question in asked("grand-staff", "alto-rewriting", "tenor-rewriting"):
        for answer in question.answers:
            written = getattr(answer.figure, "score", answer.figure)
            assert written.clef.name == target
            same = step_read(written) == step_read(question.figures[0].score)
            assert answer.right == same


@pytest.mark.parametrize(
    ("item", "key", "cause"),
    [
        ("note:name:alto:C4", "B4", "c-clef-as-treble"),
        ("note:name:tenor:C4", "D4", "c-clef-as-treble"),
        ("note:name:alto:C4", "D4", "other-clef"),
        ("same:staff:treble:treble:alto:E4", "F3", "c-clef-as-treble"),
        ("same:staff:treble:alto:treble:C4", "B4", "c-clef-as-treble"),
        ("same:staff:treble:treble:bass:C4", "C3", "wrong-octave"),
        ("fifth:name:treble:2:major:up", "1", "wrong-direction"),
        ("named-degree:staff:treble:-1:major:4", "B4", "accidental-forgotten"),
    ],
)
def test_a_mistake_points_to_its_cause(item, key, cause):
    [made] = question_for(item).answer(key).decisions
    assert classify(made).causes.split()[0] == cause


def test_reading_a_c_clef_alone_still_needs_no_sharps_or_flats():
    questions = generate(Recipe(("alto-lines", "tenor-spaces"), ("name",), length=30), 1)
    assert {len(question.item.split(":")[-1]) for question in questions} == {2}


def test_degrees_and_fifths_agree_with_music21():
    names = ["tonic", "supertonic", "mediant", "subdominant", "dominant", "submediant"]
    for (name, way, _, sharps, mode, fact), question in asked("named-degrees", "circle-of-fifths"):
        key, right = music21.key.KeySignature(int(sharps)).asKey(mode), question.solution
        if name == "fifth":
            tonic = key.tonic.transpose("P5" if fact == "up" else "-P5")
            assert int(right.key) == music21.key.Key(tonic.name, mode).sharps
            continue
        wanted = key.tonic.transpose("M7") if fact == "7" else key.pitchFromDegree(int(fact))
        note = right.note or question.figures[0].bars[0].layers[0][0].notes[0]
        assert (note.letter, note.alter) == (wanted.step, wanted.alter)
        said = plain(question.text if way == "staff" else right.label)
        assert [*names, "leading tone"][int(fact) - 1] in said.lower()


def test_terms_with_one_meaning_are_known_to_be_alike():
    for first, second in combinations(glossary(), 2):
        assert str(first) != str(second)
        assert first.is_like(second) or first.meaning != second.meaning


def test_no_two_answers_on_offer_are_alike_and_none_is_from_a_later_grade():
    for term in glossary():
        for wanted in ("meaning", "term"):
            answers = question_for(f"term:name:bass:{term}:{wanted}").answers
            offered = [read_term(answer.key) for answer in answers]
            assert len(offered) == 4
            assert max(each.grade for each in offered) == term.grade
            assert not any(a.is_like(b) for a, b in combinations(offered, 2))


def tones(name):
    return [tone for tone in read_term(name).sound().tones if tone.note]


@pytest.mark.parametrize(
    ("less", "more"),
    [("allegro", "andante"), ("andante", "adagio"), ("schnell", "lent"), ("presser", "ralentir")],
)
def test_a_slower_word_takes_longer(less, more):
    assert tones(less)[-1].start < tones(more)[-1].start


def test_loudness_is_heard():
    levels = [tones(name)[0].loudness for name in ("pp", "p", "mp", "mf", "f", "ff")]
    assert levels == sorted(set(levels))
    assert tones("crescendo")[0].loudness < tones("crescendo")[-1].loudness
    assert tones("diminuendo")[0].loudness > tones("diminuendo")[-1].loudness


@pytest.mark.parametrize(
    ("shape", "notes"),
    [("turn", "F5,E5,D5,E5"), ("upper-mordent", "E5,F5,E5"), ("lower-mordent", "E5,D5,E5")],
)
def test_an_ornament_is_written_out_as_it_is_played(shape, notes):
    assert question_for(f"ornament:staff:treble:{shape}:E5").solution.key == notes
    assert ",".join(str(tone.note) for tone in tones(shape)[1:-1]) == notes


def test_a_grade_keeps_to_its_terms_and_clefs():
    skills = ("grade-1-terms", "grade-3-terms", "ornaments", "grand-staff", "alto-rewriting")
    questions = generate(Recipe(skills, length=30, grade=2), 1)
    met = {classify(question.solution.decisions[0]).skill for question in questions}
    assert met == {"grade-1-terms", "grand-staff"}


def test_every_sign_that_a_score_can_carry_is_in_the_glossary():
    assert all(map(term_for, (*SIGNS, "accent", "slur", "tie", "repeat")))
