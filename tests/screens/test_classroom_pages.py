import json
from pathlib import Path

import pytest

import rumix_edu as rx
from harness.classroom import AWKWARD, answered, game, thirds
from harness.tables import check_scene, presses_for, text_of
from rumix_edu.classroom.code import read_code, write_code
from rumix_edu.classroom.hand_in import read_hand_in
from rumix_edu.cli.course_copy import copy_course
from rumix_edu.curriculum.course import shipped_course
from rumix_edu.curriculum.own_lesson import copy_lesson
from rumix_edu.learner.record import roster
from rumix_edu.screens.desk.tools import TOOLS, Desk
from rumix_edu.screens.hand_in.start_page import StartPage
from rumix_edu.ui.nodes import File

KEPT = Path(__file__).parents[1] / "fixtures/assignments/v1/kept.json"


def started(assignment, name="Learner 1", start_page=None):
    start_page = start_page or StartPage()
    start_page.press("code", write_code(assignment).lower())
    start_page.press("look-up")
    start_page.press("name", name)
    start_page.press("start")
    return start_page


def answer(app, *, right):
    quiz = list(app.chain())[-1]
    offered = quiz.questions[quiz.at].answers
    app.press(f"answer-{[a.right for a in offered].index(right)}")


def move(start_page):
    table = start_page.inner.inner
    if table.match.outcome:
        start_page.press("next-deal")
    elif table.session.computers_turn:
        start_page.press("next")
    else:
        for node_id in presses_for(table, table.match.advise("normal").move):
            start_page.press(node_id)


def saved(start_page):
    start_page.press("hand-in")
    return File(start_page.inner.download.filename, start_page.inner.download.make())


def reloaded(start_page):
    fresh = StartPage()
    assert fresh.kept().save is None
    fresh.offer(json.dumps(start_page.kept().save))
    check_scene(fresh)
    return fresh


def test_a_mistyped_code_or_no_name_is_explained():
    start_page = StartPage()
    start_page.press("code", "M0Z7-APDV")
    start_page.press("look-up")
    assert "has a mistake" in text_of(start_page)
    assert "name is needed" in text_of(started(thirds(), " "))
    with pytest.raises(rx.RumixError, match="has a mistake"):
        rx.assignment("M0Z7-APDV")


def test_exercises_are_marked_on_first_tries_and_survive_a_reload():
    start_page = started(thirds(3, 2))
    answer(start_page, right=False)
    answer(start_page, right=True)
    start_page = started(thirds(3, 2), "LEARNER 1", reloaded(start_page))
    assert "Question 2 of 3" in text_of(start_page)
    for _ in range(2):
        answer(start_page, right=True)
        check_scene(start_page)
        start_page.press("next")
    assert "You passed! Your mark is 2 of 3" in text_of(start_page)
    assert not start_page.draw().find("again")
    assert read_hand_in(saved(start_page).data).work.mark == 2
    start_page.press("leave")
    assert "Question 1 of 3" in text_of(started(thirds(3, 2), "Learner 2", start_page))


def test_kept_work_opens_and_takes_two_presses_to_delete():
    start_page = StartPage()
    for junk in ("", "[]", '{"format": "rumix-assignments", "version": 1, "moves": "é ab=="}'):
        with pytest.raises(rx.RumixError, match=r"not a list of assignments|damaged"):
            start_page.offer(junk)
    start_page.offer(KEPT.read_text())
    start_page.press("remove-0")
    assert "2 of 5 done" in text_of(start_page)
    start_page.press("remove-0")
    assert start_page.kept().save is None


def test_the_assigned_game_cannot_be_changed():
    roster().learner.prefer(clef="bass")
    roster().rename("Learner 7")
    given = game("pairs", 6, 6, pairs=3)
    start_page = rx.assignment(write_code(given)).app
    assert "After a hint" in text_of(start_page)
    start_page.press("start")
    start_page.prefer(clef="alto")
    table = start_page.inner.inner
    assert table.match.deal == started(given).inner.inner.match.deal
    assert table.match.game.clef == "treble"
    start_page.press("settings")
    assert not any(map(start_page.draw().find, ["new", "deal", "full", "open", "card-names"]))
    start_page.press("close")
    while len(start_page.inner.work.sessions) < 2:
        move(start_page)
    check_scene(start_page)
    elsewhere, again = StartPage(), reloaded(start_page)
    elsewhere.press("open-hand-in", [saved(start_page)])
    again.press("carry-on-0")
    assert saved(again) == saved(elsewhere) == saved(start_page)
    while not again.inner.work.complete:
        move(again)
    assert "You passed" in text_of(again)
    assert saved(again).name == f"hand-in_Learner_7_{write_code(given)}.json"


def code_on(desk):
    return "".join(span.children[0] for span in desk.draw().find("code").children)


def test_setting_an_assignment_and_moving_between_tools():
    desk = Desk()
    desk.press("tool-set")
    desk.press("set-source", "4")
    desk.press("set-length", "20")
    desk.press("set-options")
    desk.press("set-clef", "alto")
    desk.press("set-skills-alto-ledger")
    given = read_code(code_on(desk))
    assert (given.length, given.pass_mark) == (20, 16)
    assert set(given.recipe.skills) == {"alto-lines", "alto-spaces", "octaves"}
    desk.press("set-game")
    desk.press("rules-of", "booklet")  # A contest has a goal of its own.
    desk.press("set-pass", "9")
    desk.press("option-goal", "3")
    desk.press("set-computer", "strong")
    code, given = code_on(desk), read_code(code_on(desk))
    assert (given.game.title, given.game.goal, given.seats) == ("Fours", 3, ("human", "strong"))
    assert (given.length, given.pass_mark) == (15, 9)
    for tool in [*TOOLS, "set"]:
        desk.press(f"tool-{tool}")
        check_scene(desk)
    assert code_on(desk) == code
    desk.press("set-seed")
    assert read_code(code_on(desk)).seed != given.seed


def test_trying_an_assignment_counts_on_no_record():
    widget = rx.teacher()
    desk = widget.app
    for node_id in ("tool-set", "set-options", "set-forms-build", "set-forms-ear", "set-try"):
        desk.press(node_id)
    answer(desk, right=True)
    assert list(desk.chain())[-1].attempts
    widget.refresh()
    assert not roster().learner.attempts()
    assert desk.kept() is None


def test_the_report_takes_uploads_and_a_folder_and_names_stay_text(tmp_path):
    desk = Desk()
    desk.press("tool-report")
    hand_ins = [answered(name, thirds(), 3) for name in AWKWARD]
    files = [File(one.filename, one.write()) for one in hand_ins[1:]]
    desk.press("report-files", [*files, File("**notes**.txt", b"hello")])
    desk.press("report-read")
    assert "is not a folder" in text_of(desk)
    for one in hand_ins[:2]:
        (tmp_path / one.filename).write_bytes(one.write())
    desk.press("report-folder", str(tmp_path))
    desk.press("report-read")
    shown = text_of(desk).replace("\u2060", "")
    assert "Marked 7 hand-ins. Left out 1 copy of work that is already marked" in shown
    assert "Could not read 1 file." in shown
    assert "It was added twice." in shown
    assert [w for w in [*AWKWARD, "**notes**.txt", "not proof"] if w not in shown] == []
    desk.press("report-csv")
    assert desk.inner.download.make().count(b"Not yet") == 7


def test_the_clef_and_the_kinds_of_question_outlast_a_change_of_lesson():
    desk = Desk()
    for press in ("tool-set", "set-options", "set-forms-ear"):
        desk.press(press)
    desk.press("set-clef", "alto")
    for source, clef in [("5", "alto"), ("4", "bass"), ("2", "alto"), ("triads", "alto")]:
        desk.press("set-source", source)
        recipe = read_code(code_on(desk)).recipe
        assert (recipe.clef, recipe.forms) == (clef, ("name", "build"))
        assert not any(skill.startswith("treble") for skill in recipe.skills)
    desk.press("set-game")
    for source in desk.inner.draft.sources().keys() - {"4"}:
        desk.press("set-source", source)
        assert desk.inner.draft.problem or read_code(code_on(desk)).game.clef == "alto"
    desk.press("set-exercises")
    assert read_code(code_on(desk)).recipe.forms == ("name", "build")


def test_an_assignment_on_an_own_lesson_has_its_title(tmp_path, monkeypatch):
    copy_course(shipped_course(), tmp_path)
    monkeypatch.chdir(tmp_path / "notebooks")
    desk, plan = Desk(), copy_lesson(5, "Mine")
    desk.press("tool-set")
    desk.press("set-source", str(plan.number))
    assert "Exercises: Mine" in text_of(desk)


def exchange(first, second):
    for giver, taker in [(first, second), (second, first)]:
        taker.offer(json.dumps(giver.kept().save))


def test_two_tabs_come_to_hold_both_assignments_and_then_rest():
    first, second = started(thirds()), started(game("pairs"))
    answer(first, right=True)
    move(second)
    exchange(first, second)
    assert first.kept() == second.kept()
    assert [len(one.work.points) for one in reloaded(first).assignments.held.values()] == [1, 0]
    first.press("leave")
    second.press("leave")
    for _ in range(2):
        first.press("remove-1")
    exchange(first, second)
    assert len(first.assignments.held) == len(second.assignments.held) == 1


def test_a_move_with_no_mark_is_not_lost_to_an_older_tab():
    newer, older = started(game("pairs")), started(game("pairs"))
    move(newer)
    moved = newer.kept()
    exchange(older, newer)
    assert newer.kept() == older.kept() == moved
    assert older.inner.inner.match.history == newer.inner.inner.match.history != []


def test_a_full_shelf_gives_up_finished_work_first():
    start_page = StartPage()
    for seed in range(13):
        start_page.assignments.put(answered("One", thirds(seed=seed), 5 if seed == 3 else 1, 0))
    assert {given.seed for _, given in start_page.assignments.held} == set(range(13)) - {3}


def test_the_next_learner_is_not_offered_the_last_ones_name():
    roster().switch("One")
    start_page = StartPage(write_code(thirds()))
    roster().switch("Two")
    start_page.press("start")
    assert start_page.inner.hand_in.name == "Two"
    start_page.press("leave")
    started(thirds(), "Someone else", start_page).press("leave")
    assert start_page.name == "Two"


def test_a_second_name_is_kept_off_the_learners_record():
    roster().switch("One")
    widget = rx.assignment()
    for name, answers in [("One", 1), ("Two", 1), ("One Surname", 2)]:
        answer(started(thirds(), name, widget.app), right=True)
        widget.refresh()
        assert len(roster().learner.attempts()) == answers
        assert ("only in your hand-in" in text_of(widget.app)) == (name == "Two")
        widget.app.press("leave")
