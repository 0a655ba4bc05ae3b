"""What every contest must do, and a slice of the benchmark that holds the lessons to their aims."""

import json
from pathlib import Path

import pytest

import rumix_edu as rx
from harness.contests import measure
from harness.games import UPDATE, plans, preset
from rumix_edu.base.chance import Chance
from rumix_edu.engine.match import RawMatch
from rumix_edu.games import game_named
from rumix_edu.learner.classify import classify
from rumix_edu.theory.wording import Wording

SAVES = Path(__file__).parents[1] / "fixtures/contests/v2"
each_game = pytest.mark.parametrize("name", rx.GAMES)


def contest(name, seed):
    return RawMatch(game_named(name, contest=True).configured(preset(name)), seed)


def playing_on(match):
    return [move for move in match.choices() if move != "resign"] or ["resign"]


@each_game
def test_every_choice_is_a_move_and_nothing_shows_which_are_right(name):
    match, chance, wrong = contest(name, 3), Chance(name), 0
    while not match.outcome:
        assert len(match.records) < 600, "the game does not end"
        choices = match.choices()
        assert choices and len(set(choices)) == len(choices)
        assert all(match.judge(move).right for move in match.moves()[:3])
        for move in chance.shuffled(choices)[:4]:
            record = match.judge(move)
            wrong += not record.right
            if record.claim:
                assert record.state == match.state
                assert [event.kind for event in record.events] == ["answer"]
                assert not record.claim.shown.verdict
                drawn = repr(record.claim.shown.figures)
                assert "'wrong'" not in drawn and "'right'" not in drawn
        match.play(chance.pick(playing_on(match)))
    assert wrong


@each_game
def test_a_mistake_is_explained_sounded_and_paid_for_and_play_goes_on(name):
    match, chance, paid = contest(name, 5), Chance(name), 0
    while not match.outcome:
        assert len(match.records) < 600, "the game does not end"
        seat, before = match.turn, match.state
        wrong = (m for m in chance.shuffled(playing_on(match)) if not match.judge(m).right)
        move = next(wrong, None)
        events = match.play(move or match.advise("strong").move)
        if match.records[-1].claim:
            events = match.play(match.hint().move)
        if move:
            (mistake,) = (event for event in events if event.kind == "mistake")
            assert mistake.seat == seat and mistake.explanation.verdict == "wrong"
            assert mistake.explanation.sounds, mistake.explanation
            assert "try again" not in Wording().plain(str(mistake.explanation)).lower()
            prices = [event for event in events if event.kind == "price"]
            assert match.outcome or [price.seat for price in prices] == [seat]
            paid += bool(prices) and match.state != before
    assert paid
    assert match.tally(0).right < match.tally(0).asked


@each_game
def test_the_easy_computer_makes_a_learners_mistakes(name):
    answers = []
    for seed in range(20):
        match = contest(name, seed)
        while not match.outcome and len(answers) < 100:
            checking = match.records[-1].claim
            match.play(match.advise("easy").move)
            record = match.records[-1]
            assert record.right or not checking
            answers += [record] * bool(record.decisions and not checking)
    slips = [record for record in answers if not record.right]
    assert 25 <= len(slips) <= 55
    assert all(classify(decision).skill for record in slips for decision in record.decisions)


@each_game
def test_a_saved_contest_opens_whole(name):
    path = SAVES / f"{name}.json"
    if UPDATE and not path.exists():
        match = rx.Match(name, seed=7, contest=True, **preset(name))
        while not match.outcome:
            match.play(match.hint("easy").move)
        tally = match.tally(0)
        expected = {"scores": match.outcome.scores, "tally": [tally.asked, tally.right]}
        path.write_text(json.dumps(json.loads(match.save()) | {"expected": expected}) + "\n")
    match, stored = rx.Match.load(path.read_bytes()), json.loads(path.read_bytes())
    assert match.game.contest and match.history == stored["moves"]
    assert list(match.outcome.scores) == stored["expected"]["scores"]
    assert [match.tally(0).asked, match.tally(0).right] == stored["expected"]["tally"]


@pytest.mark.parametrize("plan", plans(), ids=lambda plan: f"{plan.number}-{plan.game}")
def test_knowledge_wins_the_lessons_contest(plan):
    figures = measure(plan, range(1, 13))
    missed = figures.misses(slack=0.25)
    assert not missed, f"Aims in docs/measurements.md not met: {', '.join(missed)}. {figures}"
