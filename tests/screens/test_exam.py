"""A practice paper on screen, as an assignment and in print."""

import json
from contextlib import suppress
from pathlib import Path

import pytest

import rumix_edu as rx
from harness.fuzz import damaged_json
from harness.pdf import read
from harness.pdf import text_of as printed
from harness.tables import check_scene, text_of
from rumix_edu.base.chance import Chance
from rumix_edu.classroom import exercise_work
from rumix_edu.classroom.code import read_code
from rumix_edu.classroom.hand_in import read_hand_in
from rumix_edu.cli.print_command import main
from rumix_edu.curriculum.course import plan_of
from rumix_edu.curriculum.exam.paper import UNOFFICIAL, lesson_for, new_paper
from rumix_edu.screens.desk.assignment_form import AssignmentForm
from rumix_edu.screens.desk.print_shop import PrintShop
from rumix_edu.screens.exam.page import Exam
from rumix_edu.screens.hand_in.work_page import WorkPage
from rumix_edu.ui.parts import button

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVED = (FIXTURES / "exams/v1/sitting.json").read_text()


def reloaded(exam):
    fresh = Exam()
    fresh.offer(json.dumps(exam.kept().save))
    return fresh


def links(node):
    own = [node.attrs["href"]] if "href" in node.attrs else []
    return own + [href for c in node.children if not isinstance(c, str) for href in links(c)]


def test_a_paper_is_marked_only_at_the_end_and_outlasts_a_reload():
    exam = Exam(3, 7)
    exam.press("start")
    questions = exam.page.paper.questions
    exam.press("next")
    for question in questions[1:]:
        check_scene(exam)
        exam.page.give(question.solution)
    exam.press("go-29")
    exam.page.give(next(answer for answer in questions[29].answers if not answer.right))
    assert not exam.page.attempts
    exam = reloaded(exam)
    exam.press("mark")
    assert len(exam.page.attempts) >= 29
    exam = reloaded(exam)
    assert not exam.page.attempts
    check_scene(exam)
    assert all(mark in text_of(exam) for mark in ("28 of 30", "5 of 6", "4 of 5"))
    assert links(exam.draw()) == [plan_of(lesson_for(questions[at])).notebook for at in (0, 29)]


def test_the_paths_grade_is_offered_and_a_paper_is_not_lost_by_looking_for_another():
    exam = Exam()
    exam.prefer(path="grade-2")
    exam.press("start")
    exam.press("next")
    exam.press("another")
    assert exam.kept().save["grade"] == 2
    exam.press("resume")
    assert exam.inner.at == 1


def test_a_saved_paper_opens():
    exam = Exam()
    exam.offer(SAVED)
    assert [answer.right for answer in exam.page.answers.values()] == [True] * 27 + [False]


def test_a_damaged_save_is_refused_clearly():
    chance = Chance("exam")
    for _ in range(300):
        exam = Exam()
        with suppress(rx.RumixError):
            exam.offer(json.dumps(damaged_json(json.loads(SAVED), chance)))
        exam.draw()


def test_the_desk_sets_a_paper_and_goes_back_to_exercises():
    form = AssignmentForm()
    form.press("set-options")
    form.press("set-exam")
    form.press("set-exam-grade", "4")
    form.press("set-pass", "24")
    set_ = read_code("".join(span.children[0] for span in form.draw().find("code").children))
    assert (set_.is_exam, set_.grade, set_.length, set_.pass_mark) == (True, 4, 30, 24)
    form.press("set-try")
    assert form.inner.work.questions[-1].item == new_paper(4, set_.seed).questions[-1].item
    form.press("set-back")
    form.press("set-exercises")
    assert form.draft.assignment.recipe.skills


def test_a_hand_in_is_marked_by_section_with_no_generator(monkeypatch):
    monkeypatch.delattr(exercise_work, "new_paper")
    hand_in = read_hand_in((FIXTURES / "hand-ins/v1/exam.json").read_bytes())
    assert (hand_in.work.mark, hand_in.work.passed) == (28, True)
    page = WorkPage(hand_in, button("leave", "Leave", None))
    assert "3 of 5" in text_of(page)
    assert len(links(page.draw())) == 2


def test_a_paper_is_printed_with_its_key(tmp_path):
    paper, key = tmp_path / "paper.pdf", tmp_path / "key.pdf"
    main(["exam", "1", "--seed", "7", "-o", str(paper), "--key", str(key)])
    asked, answers = (printed(*read(f.read_bytes())) for f in (paper, key))
    assert UNOFFICIAL in asked
    assert "Answer key" in answers
    assert "Answer key" not in asked
    shop = PrintShop()
    shop.press("print-exam-seed", "7")
    shop.press("print-exam")
    assert shop.download.filename == "rumix-grade-1-exam-7.pdf"
    with pytest.raises(rx.RumixError, match="no paper for grade 6"):
        main(["exam", "6", "-o", str(paper)])
