"""What every registered game must do, over numbers of players, clefs and options."""

import re
from dataclasses import replace

import pytest

import rumix_edu as rx
from harness.games import pairwise, preset, refusal, swapped
from harness.hard_use import HardUse
from harness.mistakes import mistaken
from harness.tables import check_scene, presses_for
from rumix_edu.base.chance import Chance
from rumix_edu.engine.game import LEVELS
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session
from rumix_edu.games import game_named
from rumix_edu.learner.causes import CAUSES
from rumix_edu.learner.classify import classify
from rumix_edu.learner.skills import SKILLS
from rumix_edu.screens.table.app import Table
from rumix_edu.theory.wording import Wording

# The first cases of `pairwise` cover the most. `benchmarks.hard_use` reaches every option.
CASES = [
    pytest.param(name, False, seed, settings, id=f"{name}-{seed}")
    for name in rx.GAMES
    for seed, settings in enumerate(pairwise(rx.GAMES[name])[:12])
]
CASES += [
    pytest.param(name, True, seed, settings, id=f"contest-{name}-{seed}")
    for name in rx.GAMES
    for seed, settings in enumerate(pairwise(rx.GAMES[name])[:4])
]
CLOSE_LOOKS = [{0, 3, 13, 55}, {1, 5, 21, 89}, {2, 8, 34, 144}]
"""The steps before which the slower checks are made. A game's cases take these by turns."""
NONSENSE = ["juggle", "play", "play nothing at all", "flip 999", "<b>", "⟦who:0⟧ **"]


def table_for(match, seat):
    seats = ["human" if other == seat else "normal" for other in match.game.seats]
    return Table(Session(match, seats))


def check_events(events):
    assert events, "a move went unexplained"
    for event in events:
        assert event.kind
        assert str(event).strip()
        assert "⟦" not in str(event) + str(event.explanation)
        for decision in event.decisions:
            check_decision(decision)


def check_decision(decision):
    attempt = classify(decision)
    assert attempt.skill in SKILLS
    assert set(attempt.causes.split()) <= set(attempt.tested.split()) <= set(CAUSES)


def check_moves(match, chance):
    moves = match.moves()
    assert moves
    assert len(set(moves)) == len(moves)
    for move in chance.shuffled(moves)[:8]:
        match.play(move)
        state = match.state
        match.undo()
        # Case alone tells M3 from m3.
        match.play(f"  {move if move.startswith('say') else str(move).upper()} ")
        assert match.state == state, "move text does not round-trip"
        match.undo()
        verb, *words = move.split()
        for mangled in (verb, f"{verb} x", " ".join([verb, *words[:-1], "99"]), f"{move} x y"):
            try:
                match.play(mangled)
                match.undo()
            except rx.IllegalMove as refused:
                assert refused.kind and str(refused)
    for move in NONSENSE:
        assert refusal(match, move).explanation.title


def check_secrets(match, seat, chance):
    """Re-dealing what a seat has never seen changes neither its scene nor its advice."""
    game, last = match.game, match.records[-1]
    unseen = list(dict.fromkeys(game.unseen(match.state, seat)))
    redealt = swapped(match.state, dict(zip(unseen, chance.shuffled(unseen), strict=True)))

    def observed():
        advice = []
        if seat == match.turn and not match.outcome:
            advice = [match.moves(), *(match.advise(level) for level in LEVELS)]
            advice += [match.hint()] if game.players > 1 else []
        return match.view(seat), check_scene(table_for(match, seat)), advice

    real = observed()
    match.records[-1] = replace(last, state=redealt)
    assert observed() == real
    match.records[-1] = last
    return redealt


def check_log(match, seat, redealt, move):
    """If a move looks the same to a seat in both deals, so does all that is said about it."""
    game, told = match.game, []
    for state in (match.state, redealt):
        try:
            after, events = game.play(state, move, Chance(0))
        except rx.IllegalMove:
            return
        told.append((game.view(after, seat), [e for e in events if e.only in (None, seat)]))
    assert told[0][0] != told[1][0] or told[0][1] == told[1][1]


def check_taking_back(match):
    """What is shown and then taken back leaves nothing of itself for another player to read."""
    game, seat = match.game, match.game.after(match.turn)
    view, unseen = match.view(seat), set(game.unseen(match.state, seat))
    for move in match.moves()[:8] if game.players > 1 else ():
        told = match.play(move)
        shown = unseen - set(game.unseen(match.state, seat))
        for retreat in match.moves() if shown else ():
            more = match.play(retreat)
            if match.view(seat) == view:
                for event in filter(table_for(match, seat).knows, told + more):
                    assert not (event.notes or event.explanation or event.sound), event
                    assert not re.search("⟦(name|full|a):", event.text), event
            match.undo()
        match.undo()


def look_closely(match, number, chance):
    check_moves(match, chance)
    check_taking_back(match)
    hint = match.hint()
    table = table_for(match, match.turn)
    assert hint.back or presses_for(table, hint.move)
    table.ask_hint()
    table.ask_hint()
    check_scene(table)
    # At any other seat's table, a computer would check a waiting answer at once.
    seat = match.turn if match.records[-1].claim else (match.turn + number) % match.game.players
    move = chance.pick([hint.move, chance.pick(match.moves())])
    check_log(match, seat, check_secrets(match, seat, chance), move)


@pytest.mark.parametrize(("name", "contest", "seed", "settings"), CASES)
def test_contract(name, contest, seed, settings):
    """Hard use proves that the game ends, keeps its cards, undoes and reloads. This adds to it."""
    game, chance = game_named(name, contest=contest).configured(settings), Chance(name, seed)
    assert all(Wording().plain(rule) for rule in game.rules())
    use = HardUse(game, seed)
    opening = use.match.state

    def watch(match, step):
        if step in CLOSE_LOOKS[seed % len(CLOSE_LOOKS)]:
            look_closely(match, step, chance)

    use.run(watch)
    match, outcome = use.match, use.match.outcome
    for record in match.records:
        check_events(record.events)
    for made in use.session.answered:
        check_decision(made.decision)
    assert outcome.reason
    assert len(outcome.scores) == game.players
    assert set(outcome.winners) <= set(game.seats)
    assert not match.moves()
    assert refusal(match, match.history[-1]).kind == "over"
    check_secrets(match, 0, chance)
    for _ in match.history:
        match.undo()
    assert match.state == opening == RawMatch(game, seed).state


@pytest.mark.parametrize("name", rx.GAMES)
def test_a_person_makes_right_and_wrong_decisions(name):
    game, chance = rx.GAMES[name].configured(preset(name)), Chance(name)
    session = Session(RawMatch(game, 7), ["human"] * game.players)
    match = session.match
    while len({made.decision.right for made in session.answered}) < 2:
        assert not match.outcome, "the game ended first"
        for _ in range(10):
            try:
                session.play(mistaken(match, chance))
                session.take_back()
            except rx.IllegalMove as refused:
                assert not refused.decisions or not all(made.right for made in refused.decisions)
        session.play(match.hint().move)


@pytest.mark.parametrize("name", rx.GAMES)
def test_hinted_and_computer_moves_earn_no_credit(name):
    game = rx.GAMES[name].configured(preset(name))
    session = Session(RawMatch(game, 7), ["human", "normal"][: game.players])
    while not session.match.outcome:
        if session.computers_turn:
            session.computer_move()
        else:
            session.play(session.hint().move)
    assert any(event.decisions for record in session.match.records for event in record.events)
    assert session.answered == []


def test_the_check_of_taking_back_catches_a_leak(monkeypatch):
    match = RawMatch(rx.GAMES["rumix"], 4)
    match.play("draw")
    check_taking_back(match)
    monkeypatch.setattr(type(match.game), "knower", lambda self, state, event: None)
    with pytest.raises(AssertionError):
        check_taking_back(match)


def test_the_secrets_check_catches_a_leak(monkeypatch):
    match = RawMatch(rx.GAMES["fives-intervals"], 1)
    monkeypatch.setattr(type(match.game), "view", lambda self, state, seat: state)
    with pytest.raises(AssertionError):
        check_secrets(match, 0, Chance(1))
