"""What a grade limits, held to the tables in the manual."""

import re
from pathlib import Path

import pytest

import rumix_edu as rx
from harness.games import finish, plans
from rumix_edu.classroom.draft import Draft
from rumix_edu.curriculum.course import plan_of
from rumix_edu.curriculum.graded import graded_options
from rumix_edu.curriculum.paths import PATHS
from rumix_edu.engine.match import RawMatch
from rumix_edu.games import game_named
from rumix_edu.learner.record import roster
from rumix_edu.printouts.worksheet import Worksheet
from rumix_edu.questions.exercises import KINDS, Recipe, generate
from rumix_edu.questions.exercises.grades import (
    CLEF_GRADES,
    KEY_GRADES,
    TIME_GRADES,
    score_grade,
    scores_in,
)
from rumix_edu.questions.exercises.rounds import can_ask
from rumix_edu.screens.quiz.drill import round_of
from rumix_edu.theory.clef import TREBLE

DOCS = Path(__file__).parents[2] / "docs"
GRADES = range(1, 6)


def rows(page, heading):
    section = (DOCS / page).read_text("utf-8").split(f"## {heading}")[1].split("\n## ")[0]
    lines = re.findall(r"(?m)^\|( \d+ \|.*)\|$", section)
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def listed(cell):
    return re.findall(r"[^, ]+", cell)


def lessons_of(grade):
    stages = PATHS[f"grade-{grade}"].stages.values() if grade else ()
    return [str(number) for stage in stages for number in stage]


def scores(questions):
    shown = (f for q in questions for f in (*q.figures, q.blank, q.solution.figure))
    return list(scores_in(shown))


def keys_asked(questions):
    return {made.key for question in questions for made in question.solution.decisions}


@pytest.mark.parametrize("grade", GRADES)
def test_what_a_grade_asks_is_taught_on_its_path(grade):
    asked = [row for row in rows("grades.md", "What each grade asks") if int(row[0]) == grade]
    assert asked
    lessons = {n for row in asked for n in listed(row[2])}
    assert lessons <= set(lessons_of(grade)) & {str(plan.number) for plan in plans()}


@pytest.mark.parametrize("grade", GRADES)
def test_the_manual_gives_a_grades_limits(grade):
    _, keys, times, _, clefs = rows("grades.md", "What a grade limits")[grade - 1]

    def new(table):
        return {thing for thing, first in table.items() if first == grade}

    assert {rx.key(name) for name in listed(keys)} == new(KEY_GRADES)
    assert set(re.findall(r"\d+/\d+", times)) == new(TIME_GRADES)
    assert set(listed(clefs)) == new(CLEF_GRADES)


@pytest.mark.parametrize("grade", [1, 2])
def test_a_terms_plan_has_the_grades_new_lessons_in_order(grade):
    planned = [n for row in rows("terms.md", f"Grade {grade}") for n in listed(row[1])]
    old = lessons_of(grade - 1)
    assert [n for n in planned if n not in old] == lessons_of(grade)[len(old) :]


@pytest.mark.parametrize(
    ("music", "settings", "grade"),
    [
        ("G4/8. G4/16 G4/4~ G4/4 | R", {"time": "3/4", "key": "D"}, 1),
        ("3(G4/8 G4/8 G4/8) G4/4", {"time": "2/4"}, 2),
        ("G4/1", {"key": "Bb"}, 2),
        ("G4 | G4/1", {}, 3),
        ("G4/8.. G4/32 G4/2.", {}, 4),
        ("G4/1", {"clef": "alto"}, 4),
        ("G4/1.", {"time": "6/4"}, 4),
        ("G4/1 G4", {"time": "5/4"}, 5),
        ("G4/1", {"key": "C#"}, 6),
    ],
)
def test_the_grade_of_some_music(music, settings, grade):
    assert score_grade(rx.tune(music, **settings).score) == grade


def test_grade_one_is_asked_its_four_keys_and_three_time_signatures():
    keys = Recipe(KINDS["key-signatures"].skills(), ("name", "build"), length=30, grade=1)
    assert {key.sharps for key in keys_asked(generate(keys, 1))} <= {0, 1, 2, -1}
    times = generate(Recipe(KINDS["simple-time"].skills(), length=40, grade=1), 1)
    shown = {str(score.meter) for score in scores(times) if score.meter}
    assert shown == {"2/4", "3/4", "4/4"}


def test_what_is_beyond_a_grade_is_not_asked_except_in_review():
    assert [can_ask(Recipe(("alto-lines",), grade=grade)) for grade in (3, 4)] == [False, True]
    assert [can_ask(Recipe(("irregular-time",), grade=g)) for g in (4, 5)] == [False, True]
    assert not can_ask(Recipe(("triplets", "duplets"), grade=1))
    assert round_of(["alto-lines"], "treble", "seed", grade=1).questions
    review = round_of(["flat-keys"], "treble", "seed", grade=1).questions
    assert {key.sharps for key in keys_asked(review)} == {-1}


def test_practice_and_the_lessons_games_follow_the_learners_path():
    roster().learner.prefer(path="grade-1")
    practice = rx.practice("key-signatures").app
    practice.press("practice-start")
    assert practice.inner.recipes[0].grade == 1
    assert rx.practice(grade=0).app.draw().find("practice-grade").attrs["data-value"] == "0"
    games = {plan.number: rx.lesson(plan.number).play().app.match.game for plan in plans()}
    assert [games[number].accidentals for number in (9, 10, 11)] == [1, 1, 1]
    assert [games[number].grade for number in (7, 8, 12)] == [1, 1, 1]
    assert (games["R2"].times, games["R2"].pickup) == (("2/4", "3/4", "4/4"), False)
    assert (games["S1"].clefs, games["S2"].terms) == (2, ("grade-1-terms",))


@pytest.mark.parametrize("contest", [False, True])
@pytest.mark.parametrize("name", ["fives-chromatic", "fives-triads", "fives-inversions"])
def test_grade_one_builds_its_intervals_and_chords_in_its_four_keys(name, contest):
    keys = ["C D E F G A B", "G A B C D E F#", "D E F# G A B C#", "F G A Bb C D E"]
    scales = [{rx.note(letter).spelling for letter in key.split()} for key in keys]
    game = game_named(name, contest=contest)
    for seed in range(3):
        match = RawMatch(game.configured(graded_options(game, 1)), seed)
        finish(match, ["easy", "easy"])
        for group in match.state.groups:
            assert any({note.spelling for note in group.notes} <= scale for scale in scales)


def test_a_game_that_a_grade_does_not_limit_stays_as_it_is():
    triads = game_named("fives-triads")
    augmented = triads.configured({"chords": "augmented"})
    assert [graded_options(augmented, grade) for grade in (1, 2)] == [{}, {"grade": 2}]
    assert graded_options(triads, 4) == {}
    with pytest.raises(rx.RumixError, match="No key of grade 1 has an augmented chord"):
        augmented.configured({"grade": 1})


def test_an_assignment_and_a_worksheet_keep_their_grade():
    draft = Draft()
    draft.change({"grade": 1})
    draft.choose("10")
    assert draft.assignment.recipe.grade == 1
    draft.switch(game=True)
    assert draft.assignment.game.accidentals == 1
    sheet = Worksheet(plan_of(10), 1, 6, TREBLE, grade=1)
    assert {score.sharps for score in scores(sheet.questions)} <= {0, 1, 2, -1}
    with pytest.raises(rx.RumixError, match="not a grade"):
        Worksheet(plan_of(10), 1, 6, TREBLE, grade=6)
