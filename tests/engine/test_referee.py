"""Answers, checks and the tally, shown on a contest of Fives."""

import json

import pytest

import rumix_edu as rx
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session
from rumix_edu.engine.tally import Tally
from rumix_edu.games import game_named
from rumix_edu.learner.classify import classify


@pytest.fixture
def match():
    return rx.Match("fives-triads", seed=7, contest=True)


def a_wrong_move(match):
    return next(move for move in match.choices() if move not in match.moves())


def cards(match):
    return [len(hand) for hand in match.view(0).hands]


def counts(match, seat):
    return match.tally(seat).asked, match.tally(seat).right


@pytest.mark.parametrize(
    ("right", "verdict", "mistakes", "payers"),
    [
        (True, "right", [], []),
        (True, "wrong", ["checker"], ["checker"]),
        (False, "wrong", ["answerer"], ["answerer"]),
        (False, "right", ["answerer", "checker"], []),
    ],
)
def test_who_is_wrong_and_who_pays(match, right, verdict, mistakes, payers):
    seats, before = {"answerer": match.turn, "checker": 1 - match.turn}, match.view(0)
    told = match.play(match.hint().move if right else a_wrong_move(match))
    assert [event.kind for event in told] == ["answer"]
    assert (match.turn, match.choices()) == (seats["checker"], ["right", "wrong"])
    assert match.view(0) == before
    assert match.moves() == [match.hint("easy").move] == ["right" if right else "wrong"]
    events = match.play(verdict)
    assert [e.seat for e in events if e.kind == "mistake"] == [seats[who] for who in mistakes]
    assert [e.seat for e in events if e.kind == "price"] == [seats[who] for who in payers]
    for who, seat in seats.items():
        assert counts(match, seat) == (1, int(who not in mistakes))
    # Whatever was said, the note on the table is the right one.
    assert match.view(0).chain[-1].note == before.group.notes[1]


def test_a_caught_mistake_draws_a_card_and_names_the_right_answer(match):
    seat, needed = match.turn, match.view(0).group.notes[1]
    match.play(a_wrong_move(match))
    mistake = match.play("wrong")[0]
    assert cards(match)[seat] == 8
    assert f"The right answer: {needed.name()} is the third" in str(mistake.explanation)


def test_a_move_out_of_order_is_refused_for_free(match):
    for move in ("right", "draw", "play nothing"):
        with pytest.raises(rx.IllegalMove):
            match.play(move)
    answer = match.hint().move
    match.play(answer)
    with pytest.raises(rx.IllegalMove, match="Check the answer first"):
        match.play(answer)
    assert counts(match, match.turn) == (0, 0)


def test_undo_keeps_a_mistake_and_so_does_a_save(match):
    seat, fresh = match.turn, match.save()
    match.play(match.hint().move)
    match.undo()
    assert match.save() == fresh
    match.play(a_wrong_move(match))
    match.undo()
    match.play(match.hint().move)
    assert counts(match, seat) == counts(rx.Match.load(match.save()), seat) == (1, 0)


def test_a_friendly_game_has_choices_and_a_tally_and_saves_as_before():
    match = rx.Match("pairs", seed=7)
    while not match.moves()[0].startswith("name"):
        match.play(match.hint().move)
    seat, before = match.turn, counts(match, match.turn)
    assert match.choices() == ["back", *(f"name {letter}" for letter in "ABCDEFG")]
    with pytest.raises(rx.IllegalMove):
        match.play("back")
    match.play(match.hint().move)
    assert counts(match, seat) == (before[0] + 1, before[1])
    saved = json.loads(match.save())
    assert saved["version"] == 1 and "contest" not in saved


@pytest.mark.parametrize("change", [{"contest": "yes"}, {"missed": [[1]]}, {"missed": 3}])
def test_a_damaged_contest_is_refused(match, change):
    with pytest.raises(rx.RumixError, match="damaged"):
        rx.Match.load(json.dumps(json.loads(match.save()) | change))


def test_contest_is_true_or_false():
    with pytest.raises(rx.RumixError, match="True or False"):
        rx.Match("pairs", contest="no")


def seated():
    match = RawMatch(game_named("fives-triads", contest=True), 7)
    return Session(match, ["human" if seat == match.turn else "easy" for seat in range(2)])


def test_a_computer_checks_at_once_and_a_hinted_answer_is_not_right():
    session = seated()
    seat = session.match.turn
    assert session.answer(session.hint().move)[0].kind == "check"
    assert (session.tally(seat).marks, session.answered) == ((False,), [])


def test_passing_a_mistake_goes_on_the_record_with_its_cause():
    session = seated()
    match = session.match
    session.answer(match.hint().move)
    session.play(next(move for move in match.choices() if has_cause(match, move)))
    assert session.tally(1 - match.turn).asked == 1, "an unchecked answer must not show"
    slip = classify(match.records[-1].decisions[0])
    session.answer("right")
    passed = classify(session.answered[-1].decision)
    assert (passed.right, passed.skill, passed.choices) == (False, slip.skill, 2)
    assert passed.causes == slip.causes.split()[0]


def has_cause(match, move):
    return classify(match.judge(move).decisions[0]).causes


@pytest.mark.parametrize(("right", "stars"), [(0, 1), (6, 1), (7, 2), (8, 2), (9, 3), (10, 3)])
def test_stars(right, stars):
    assert Tally((False,) * (10 - right) + (True,) * right).stars == stars


def test_a_very_short_game_earns_fewer_stars():
    assert [Tally((True,) * asked).stars for asked in range(1, 7)] == [1, 1, 2, 2, 2, 3]


def test_streaks():
    tally = Tally((True, True, True, False, True))
    assert (tally.streak, tally.longest_streak, Tally().stars) == (1, 3, 1)
