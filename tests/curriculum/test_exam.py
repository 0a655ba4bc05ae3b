"""Practice papers. `python -m benchmarks.exams` checks 200 of each grade in the same way."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import rumix_edu as rx
from harness.exams import faults_of, spoilers_in
from rumix_edu.base.chance import Chance
from rumix_edu.curriculum.exam.paper import MARKS, Paper, lesson_for, new_paper
from rumix_edu.curriculum.exam.passage import (
    music_for,
    passage_items,
    passage_question,
    piece_in,
    read_music,
)
from rumix_edu.curriculum.exam.syllabus import GRADES, SECTIONS, skills_of
from rumix_edu.curriculum.paths import PATHS
from rumix_edu.questions.exercises import question_for
from rumix_edu.questions.exercises.giveaways import overlap
from rumix_edu.questions.exercises.grades import Grade

PAPERS = Path(__file__).parents[1] / "fixtures/exams/v1/papers.json"


@pytest.mark.parametrize("grade", GRADES)
def test_papers_are_right_within_their_grade_and_give_nothing_away(grade):
    papers = [new_paper(grade, seed) for seed in range(3)]
    for paper in papers:
        assert paper.parts[-1].places.stop == len(paper.questions) == MARKS
        assert not spoilers_in(paper)
        for question in paper.questions:
            assert not faults_of(question)[1], question.item
            assert PATHS[f"grade-{grade}"].order([lesson_for(question)]), question.item
            assert not question.by_ear
            # A passage's item has notes such as C#5/8, which `allows` would take for a meter.
            assert Grade(grade).allows(question.changed(item="")), question.item
    first, second, _ = ([q.item for q in paper.questions] for paper in papers)
    assert first == [q.item for q in new_paper(grade, 0).questions]
    assert len({*first} & {*second}) < MARKS / 3


def test_a_papers_number_keeps_its_questions():
    """An assignment code names only the grade and the number."""
    stored = json.loads(PAPERS.read_bytes())
    assert [[q.item for q in new_paper(grade, 0).questions] for grade in GRADES] == stored


def test_a_grade_asks_no_more_than_its_syllabus():
    def first(skill):
        asked = (n for n in GRADES for s in SECTIONS if skill in [k.name for k in skills_of(s, n)])
        return next(asked)

    skills = ("number-5", "triplets", "major-sixth", "compound-time", "alto-lines", "cadences")
    assert [*map(first, skills)] == [1, 2, 3, 3, 4, 5]


def test_grade_one_has_no_passage_in_a_minor_key():
    pieces = [piece_in(next(passage_items(1, Chance(seed)))) for seed in range(40)]
    assert {piece.key.mode for piece in pieces} == {"major"}


def test_the_checks_catch_a_wrong_answer():
    third, sixth = (question_for(f"interval:name:treble:C4:{code}") for code in ("M3", "M6"))
    assert faults_of(third) == (True, [])
    assert faults_of(third.changed(figures=sixth.figures))[1]
    assert faults_of(replace(third, answers=[replace(a, right=True) for a in third.answers]))[1]


@pytest.mark.parametrize(
    "items",
    [
        ("numeral:name:treble:D-major:5", "signature:staff:bass:2:major"),
        ("new-key:name:treble:2:up-P4", "signature:name:bass:2:major"),
        ("kind:name:treble:D4:major:4", "scale:staff:treble:D4:major"),
        ("term:name:treble:affettuoso:meaning", "term:name:treble:teneramente:term"),
    ],
)
def test_spoilers_are_kept_apart(items):
    assert overlap(*items)
    if not items[0].startswith("term"):
        assert spoilers_in(Paper(5, 0, [*map(question_for, items)]))


def test_the_chorales_are_bachs():
    for music in music_for(5):
        ours = read_music(music)
        his = rx.piece("bach/bwv" + ours.title.split()[-1].replace("/", "."))
        assert (ours.key, ours.score.sharps) == (his.key, his.score.sharps)
        for voice in range(4):
            short, whole = (
                [(bar, i.notes, i.beats, i.tie) for bar, _, i in piece.score.line(voice)]
                for piece in (ours, his)
            )
            assert short == whole[: len(short)], ours.title


@pytest.mark.parametrize(
    "item",
    [
        "passage:note:0:0:0",
        "passage:note:9:0:0:T;C major;4/4;C4 D4 E4 F4",
        "passage:chord:0:0:0:T;C major;4/4;C4 D4 E4 F4",
        "passage:note:0:0:0:T;X major;4/4;C4 D4 E4 F4",
        "passage:note:0:0:0:T;C major;4/4;C4;C4;C4;C4;C4;C4",
    ],
)
def test_a_damaged_passage_is_refused(item):
    with pytest.raises(rx.RumixError):
        passage_question(item)
