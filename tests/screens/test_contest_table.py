"""A contest at the table, pressed with no browser."""

import json
from datetime import date

import pytest

import rumix_edu as rx
from harness.tables import check_scene, presses_for, text_of, way_on
from rumix_edu.learner.record import roster
from rumix_edu.learner.result import Result
from rumix_edu.screens.projector import DemoDesk
from rumix_edu.screens.table.demo_table import Demo
from rumix_edu.screens.table.play import new_table
from rumix_edu.screens.table.room import Room, deal_of


def fives(seats=("human", "easy")):
    return new_table("fives-triads", seats, 7, contest=True)


def wait_for_turn(table):
    while step := way_on(table):
        table.press(step)
    return table.session.persons_turn


def answer(table, *, right=True):
    match = table.match
    wrong = (move for move in match.choices() if not match.judge(move).right)
    move = match.hint().move if right else next(wrong, None) or match.hint().move
    for node_id in presses_for(table, move):
        table.press(node_id)


def finish(table, wrong=()):
    """`wrong` are the numbers of the answers to get wrong."""
    while wait_for_turn(table):
        answer(table, right=table.session.tally(0).asked not in wrong)
    return table


def at_my_answer(table):
    while wait_for_turn(table) and table.match.records[-1].claim:
        answer(table)
    return table


def next_step(table):
    buttons = table.draw().find("prompt").walk()
    return [node.id for node in buttons if "rx-primary" in node.attrs.get("class", "")]


@pytest.mark.parametrize("name", rx.GAMES)
def test_a_contest_is_played_to_its_ending_and_replayed(name):
    table = finish(new_table(name, seed=3, contest=True), wrong={1, 2})
    check_scene(table)
    assert table.contests == [(name, table.result)]
    assert len(next_step(table)) == 1
    replay = Demo.replaying(table.session)
    for _ in range(8):
        replay.press("next")
        check_scene(replay)
    assert replay.match.history == table.match.history[: len(replay.match.history)]


def test_a_mistake_is_judged_at_once_and_the_computer_waits_while_it_is_read():
    table = at_my_answer(fives())
    cards = len(table.match.state.hands[0])
    answer(table, right=False)
    assert len(table.match.state.hands[0]) == cards + 1
    mistake, price = table.session.tally(0).mistakes[0], table.news[-1]
    text, plain = text_of(table), table.wording.plain
    assert text.index(plain(mistake.title)) < text.index(plain(price.text))
    assert (table.cue.tones, table.wait()) == (mistake.sounds[0].tones, None)
    table.press("undo")
    answer(table)
    assert table.wait()
    assert not table.session.tally(0).marks[-1]


def test_a_check_goes_on_the_record_and_a_hinted_answer_is_not_right():
    table = fives()
    wait_for_turn(table)
    assert table.match.records[-1].claim
    answer(table)
    assert [(attempt.right, attempt.choices) for attempt in table.attempts] == [(True, 2)]
    for node_id in ("hint", "hint", "play-hint"):
        table.press(node_id)
    assert (table.session.tally(0).marks, len(table.attempts)) == ((True, False), 1)


def test_a_resumed_contest_has_its_tally():
    table, again = at_my_answer(fives()), fives()
    answer(table, right=False)
    table.press("undo")
    again.offer(json.dumps(table.kept().save))
    again.press("resume")
    assert again.session.tally(0).marks == table.session.tally(0).marks == (True, False)


def test_the_checker_sees_the_same_score_and_no_hand_whatever_was_answered():
    for right in (True, False):
        table = fives(["human", "human"])
        wait_for_turn(table)
        seat = table.match.turn
        answer(table, right=right)
        assert table.draw().find("cover")
        table.press("uncover")
        scene = table.draw()
        assert scene.find("check-right").action
        assert not any(scene.find(f"card-{card}") for card in table.match.state.hands[seat])
        assert table.session.tally(seat).asked == 0
        assert not any(node.attrs.get("data-verdict") for node in scene.walk())


def test_a_good_win_leads_to_a_stronger_computer():
    table = finish(fives())
    assert next_step(table) == ["stronger"]
    table.press("stronger")
    assert (table.session.seats, table.match.game.contest) == (("human", "normal"), True)


def test_a_poor_game_leads_to_its_mistakes_and_to_practice():
    table = finish(fives(), wrong=range(12))
    for mistake in table.session.tally(0).mistakes[:2]:
        table.press("mistakes")
        assert (table.told, table.cue) == (mistake, mistake.sounds[0])
    assert next_step(table) == ["practise"]
    table.press("practise")
    missed = {attempt.skill for attempt in table.attempts if not attempt.right}
    assert {skill for recipe in table.inner.recipes for skill in recipe.skills} <= missed
    check_scene(table)


def test_a_lessons_stars_are_those_of_its_best_game():
    widget, learner, seen = rx.lesson(12).play(seed=7), roster().learner, []
    widget.observe(lambda change: seen.append(change.new and change.new.stars), "result")
    for wrong, stars in ((range(99), 1), ((), 3), (range(99), 3)):
        widget.app.deal(widget.app.match.game, widget.app.session.seats, 7)
        widget.refresh()
        assert not widget.finished
        finish(widget.app, wrong)
        widget.refresh()
        assert (widget.finished, learner.stars(12)) == (True, stars)
    assert seen == [1, None, 3, None, 1]
    best = learner.results("fives-triads")[1]
    assert f"{best.right} of {best.asked}" in text_of(widget.app)
    assert f"{best.right} of {best.asked}" in text_of(Room())


def test_a_quiz_has_a_result_too():
    widget = rx.lesson(1).quiz()
    quiz = widget.app
    while not quiz.finished:
        quiz.give(quiz.questions[quiz.at].solution)
        quiz.press("next")
    widget.refresh()
    assert widget.result == Result(len(quiz.questions), len(quiz.questions))
    assert roster().learner.stars(1) == 0


def test_one_switch_gives_the_booklets_rules():
    table = rx.lesson(12).play().app
    table.press("settings")
    assert table.match.game.contest
    assert not table.draw().find("option-stock")
    table.press("rules-of", "booklet")
    assert table.draw().find("option-stock")
    table.press("deal")
    assert (table.match.game.contest, table.match.game.stock) == (False, 20)


def test_a_friendly_game_left_at_a_lesson_resumes_as_friendly():
    left = new_table("fives-triads", ["human", "easy"], plain_spellings=True, stock=20)
    wait_for_turn(left)
    answer(left)
    table = rx.lesson(12).play().app
    assert table.kept().key == left.kept().key
    table.offer(json.dumps(left.kept().save))
    table.press("resume")
    assert (table.match.game.contest, table.match.history) == (False, left.match.history)


def test_the_deal_of_the_day_comes_from_the_date_alone():
    days = [date(2027, 3, day) for day in (1, 1, 2)]
    rooms = [Room(day) for day in days]
    for room in rooms:
        check_scene(room)
        room.press("game-daily")
    deals = [room.inner.match.deal for room in rooms]
    assert deals[0] == deals[1] != deals[2]
    assert (rooms[0].inner.match.game.name, rooms[0].inner.match.seed) == deal_of(days[0])


def test_a_demo_makes_mistakes_and_keeps_them_for_the_class_to_catch():
    desk = DemoDesk()
    desk.press("game", "lesson-12")
    desk.press("seed", "7")
    desk.press("start-demo")
    demo = desk.inner
    while not demo.match.outcome:
        desk.press("next")
        verdicts = [node.attrs.get("data-verdict") for node in demo.draw().walk()]
        assert not (demo.match.records[-1].claim and any(verdicts))
    assert "wrong" in demo.match.history


def test_stars_from_milestones_alone_stay():
    learner = roster().learner
    learner._append([(1e9, "milestone", 4, "quiz"), (1e9, "milestone", 5, "opened")])
    learner.reach(4, "game", 1)
    learner.reach(5, "game", 2)
    learner.reach(6, "opened")
    assert [learner.stars(lesson) for lesson in (4, 5, 6)] == [2, 2, 0]
