"""Measures: counting, judging, scoring and explaining."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rumix_edu as rx
from harness.tables import check_scene, text_of
from rumix_edu.games.four_measures.chords import CHORD_ROOTS, listed_root, mends
from rumix_edu.games.four_measures.explain import explain_measure
from rumix_edu.games.four_measures.measure import Measure
from rumix_edu.games.four_measures.scoring import Rules
from rumix_edu.render.mei import to_mei
from rumix_edu.screens.lesson.examples import Exhibit
from rumix_edu.screens.lesson.show import app_for
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.consonance import is_consonant
from rumix_edu.theory.figure import Item, Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.note import Note

EIGHTY = "E4/4 G4/4 r/4 A4/8 B4/8"


def wholes(text, **rules):
    return replace(rx.measure(*(f"{note}/1" for note in text.split())), rules=Rules(**rules))


def kinds(measure):
    return [fault.kind for fault in measure.faults]


@pytest.mark.parametrize(
    ("layers", "repeat", "score"),
    [
        (("C4/1", EIGHTY), False, 80),
        (("C4/1", "E4/4 r/4 G4/4 A4/8 B4/8"), False, 80),
        (("C4/1", "E4/4 G4/4 A4/8 B4/8 r/4"), False, 80),
        (("C4/1", "r/4 E4/4 G4/4 A4/8 B4/8"), False, 50),
        (("C4/1>", EIGHTY), False, 85),
        (("C4/1", EIGHTY), True, 160),
        (("C4/1>", EIGHTY), True, 170),
        (("C4/1", "E4/1", "G4/1"), False, 180),
        (("E4/1", "C5/1", "G4/1"), False, 180),
        (("C4/2 C4/2", "E4 F4 G4 A4"), False, 120),
        (("r/8 C4/8 r/4 r/2", "r/8 E4/8 r/4 r/2"), False, 20),
        (("C4/1", "E4/1", "r/2 G4/2"), False, 95),
        (("", "C4/1", ""), False, 20),
        (("r/2 r/2",), False, 0),
    ],
)
def test_scores(layers, repeat, score):
    measure = rx.measure(*layers, repeat=repeat)
    assert measure.valid
    assert measure.score == score
    assert f"This measure scores {score}" in str(measure.explain())


@pytest.mark.parametrize(
    "layer", ["C/1", "C/2 D/2", "C D E F", "C/8 " * 8, "C/2 D/4 E/8 r/8", "C/4 D/4 r/2"]
)
def test_complete_measures(layer):
    assert rx.measure(layer).complete
    assert rx.measure(layer).valid


def test_an_unfinished_measure_has_points_but_no_score():
    measure = rx.measure("C4/1", "E4/4 G4/4 A4/8 B4/8")
    assert (measure.complete, measure.points, measure.score) == (False, 80, 0)
    assert "Layer 2 has 3 beats, so it is short by 1 beat" in str(measure.explain())


@pytest.mark.parametrize(
    ("layers", "kind", "words"),
    [
        (("C4/2 D4/4 E4/8",), "short", "short by half a beat. Add an eighth note"),
        (("", "C4/8"), "short", "Layer 2 has half a beat, so it is short by 3½ beats"),
        (("C4/1 D4/4 r/8",), "over", "over by 1½ beats"),
        (("",), "empty", "needs 4 beats"),
        (("C4/2. D4/4",), "length", "this game has none"),
        (("C4/1", "E4/1", "G4/1", "r/1"), "layers", "allows 3 layers"),
        (("C4/1", "r/2 C4/2"), "same-pitch", "On beat 3, two layers have the very same C"),
        (("E#4/1", "F4/1"), "same-pitch", "E♯ and F are the same piano key"),
        (("C4/1", "E4/1", "A4/1"), "chord", "the A minor triad. That is good music, but this"),
        (("D4/1", "F4/1", "A4/1"), "chord", "F to F♯ to make the D major triad, or D to C to"),
        (("A#3/1", "D4/1", "F4/1"), "chord", "not spelled so. Change A♯ to B♭ to make the B♭"),
        (("C4/1", "G4/1", "C5/1"), "chord", "C4, G4 and C5 sound together and are not a major"),
        (("F#4/1", "A#4/1", "C#5/1"), "chord", "major triad. That is good music, but it is not"),
        (("C4/1", "E4/1", "G4/8 F4/8 G4/4 r/2"), "chord", "On the “and” of beat 1, C, E and F"),
    ],
)
def test_each_fault_says_what_is_wrong(layers, kind, words):
    measure = rx.measure(*layers)
    assert kinds(measure) == [kind]
    assert (measure.valid, measure.score) == (False, 0)
    assert measure.complete == (kind not in ("short", "over", "empty"))
    assert words in str(explain_measure(measure, TREBLE))


def test_the_listed_chords_are_the_major_triads_with_at_most_two_accidentals():
    for root in (Note(letter, alter) for letter in "CDEFGAB" for alter in (-1, 0, 1)):
        triad = (root, root.up("M3"), root.up("P5"))
        cheap = sum(abs(note.alter) for note in triad) <= 2
        assert wholes(" ".join(map(str, triad))).valid == cheap, root
    assert not wholes("C4 E4 G4", chords=("D",)).valid
    assert wholes("F#4 A#4 C#5", chords=("F#",)).valid


def test_the_limit_on_layers():
    assert kinds(wholes("C4 E4", most_layers=1)) == ["layers"]


@pytest.mark.parametrize(
    ("pairs", "consonant"),
    [
        ("C4+E4 E4+G4 C4+F4 C4+G4 E4+C5 C4+A4 C4+C5 C4+E5 B3+B5 B3+F#4", True),
        ("C4+D4 C4+B4 F4+B4 B3+F4 C4+D#4 C4+G#4 C4+C#5 C4+D5 C4+C#4", False),
    ],
)
def test_consonance(pairs, consonant):
    for pair in pairs.split():
        assert is_consonant(*rx.notes(pair.split("+"))) == consonant, pair
        assert wholes(pair.replace("+", " "), consonant=True).valid == consonant
        assert wholes(pair.replace("+", " ")).valid


def test_only_notes_that_start_together_need_be_consonant():
    assert replace(rx.measure("C4/1", EIGHTY), rules=Rules(consonant=True)).score == 80
    assert "an augmented fourth" in str(wholes("F4 B4", consonant=True).explain())


def test_a_fresh_chord_is_tripled_once():
    twice = replace(rx.measure("C4/2 E4/2", "E4/2 G4/2", "G4/2 C5/2"), rules=Rules(fresh=True))
    assert (twice.score, twice.struck_after) == (135 + 45, {"C"})
    assert "C major again, so not tripled: 15 + 15 + 15 = 45" in str(twice.explain())
    assert replace(twice, struck=frozenset({"C"})).score == 90
    assert replace(twice, rules=Rules(), struck=frozenset({"C"})).score == 270
    assert rx.measure("C4/1", "E4/1", "r/2 G4/2").struck_after == set()


def test_the_sum_is_shown_beat_by_beat():
    assert [str(step) for step in rx.measure("C4/1>", EIGHTY, repeat=True).explain()] == [
        "Beat 1, two notes together, with an accent: (20 + 10) × 2 + 5 = 65.",
        "From beat 2, single notes: 10 + 5 + 5 = 20.",
        "In all: 65 + 20 = 85.",
        "The repeat signs double it: 85 × 2 = 170.",
    ]


def test_names_and_lengths_follow_the_reader():
    assert "Add a quaver" in str(rx.measure("C4/2 D4/4 E4/8").explain(lengths="british"))
    german = rx.measure("H3/1", "D4/1", "F4/1", names="german").explain(names="german")
    assert "Change H to B to make the B major triad" in str(german)


def test_a_flat_lasts_to_the_barline():
    one, two = rx.measure("Gb4/2 G4/2"), (rx.measure("Gb4/1").bar, rx.measure("G4/1").bar)
    assert 'accid="n"' in to_mei(one.explain().figures[0])
    assert 'accid="n"' not in to_mei(
        Score((two[0], rx.measure("r/1").bar, two[1]), meter=FOUR_FOUR)
    )


def test_it_draws_itself_and_converts():
    measure = rx.measure("C4/1", EIGHTY)
    assert "scores 80" in text_of(app_for(measure, "bass"))
    lengths = [[n.quarterLength for n in p.recurse().notes] for p in measure.to_music21().parts]
    assert lengths == [[4], [1, 1, 0.5, 0.5]]
    assert repr(measure) == f"measure('C4/1', '{EIGHTY}')"


@pytest.mark.parametrize(
    "layers", [(), ("C4",) * 5, (4,), ("C4/3",), ("r/4>",), ("C4+E4/1",), ("C | D",), ("C " * 65,)]
)
def test_bad_input(layers):
    with pytest.raises(rx.RumixError):
        rx.measure(*layers)


any_note = st.builds(Note.at, st.integers(27, 41), st.sampled_from([0, 0, 0, 1, -1]))
any_item = st.builds(
    Item,
    st.tuples(any_note) | st.just(()),
    st.sampled_from([Fraction(4), Fraction(2), Fraction(1), Fraction(1, 2)]),
)


@given(st.tuples(any_note, any_note, any_note))
def test_every_mend_makes_the_chord_that_it_names(notes):
    for root, mended in mends(notes, CHORD_ROOTS):
        assert listed_root(mended, CHORD_ROOTS) == root


@given(st.lists(st.lists(any_item, max_size=4).map(tuple), max_size=3), st.booleans())
def test_any_measure_can_be_explained_and_drawn(layers, consonant):
    measure = Measure(tuple(layers), rules=Rules(consonant=consonant))
    told = explain_measure(measure, TREBLE)
    assert (told.verdict == "right") == measure.valid
    check_scene(Exhibit(told))
