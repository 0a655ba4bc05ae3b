"""The rules of the contests of Pear and Parrot."""

import pytest

from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.moves import IllegalMove
from rumix_edu.games import game_named
from rumix_edu.learner.classify import classify
from rumix_edu.theory.note import write_name


def contest(name, seed=1, deal=None, **options):
    return RawMatch(game_named(name, contest=True).configured(options), seed, deal)


def wrong(match):
    return next(move for move in match.choices() if not match.judge(move).right)


def parrot(last="red-E4"):
    """D, F, B flat and A major. Every column is in order, but for a swap that `last` makes."""
    runs = {
        "red": "D5 C5 B4 A4 G4 F4 E4",
        "green": "F5 E5 D5 C5 B4 A4 G4",
        "blue": "B4 A4 G4 F4 E4 D4 C4",
        "yellow": "A5 G5 F5 E5 D5 C5 B4",
    }
    cards = [f"{suit}-{note}" for suit, run in runs.items() for note in run.split()]
    columns = " ".join([*(card for card in cards if card != last), last])
    return contest("parrot", deal={"tonics": "D4 F4 Bb3 A4", "columns": columns})


@pytest.mark.parametrize(("name", "lives"), [("pear", 10), ("parrot", 9)])
def test_each_mistake_costs_a_life_and_the_last_loses(name, lives):
    match = contest(name)
    for left in reversed(range(lives)):
        assert not match.outcome
        match.play(wrong(match))
        assert match.state.lives == left
    assert (match.outcome.winners, match.outcome.scores) == ((), (0,))


@pytest.mark.parametrize("seed", range(3))
def test_pear_names_an_interval_and_then_takes_only_that_very_interval(seed):
    match = contest("pear", seed, rows=4)
    while not match.outcome:
        number = int(match.hint().move.split()[1])
        match.play(f"say {number}")
        for move in match.choices():
            other = next(c for c in match.game.box() if str(c) == move.split()[2])
            apart = abs(other.note.step - match.state.lit.note.step)
            assert match.judge(move).right == (apart + 1 == number)
        match.play(match.hint().move)
    assert match.outcome.winners == (0,)
    assert match.outcome.scores == (len(match.history),)


def test_pear_refuses_a_covered_card_for_nothing():
    match = contest("pear")
    match.play(match.hint().move)
    with pytest.raises(IllegalMove, match="covered"):
        match.play(f"pair {match.state.lit} {match.state.pyramid[0]}")
    assert match.tally(0).marks == (True,)


def test_parrot_spells_each_colour_in_its_own_scale():
    match, built = parrot(), {}
    while not match.outcome:
        match.play(match.hint().move)
    for suit in ("red", "green", "blue", "yellow"):
        own = match.state.colour(suit)
        built[suit] = " ".join(write_name(own.in_scale(card)) for card in own.foundation(suit))
    assert built == {
        "red": "D E F# G A B C# D",
        "green": "F G A Bb C D E F",
        "blue": "Bb C D Eb F G A Bb",
        "yellow": "A B C# D E F# G# A",
    }
    assert match.outcome.scores == (28,)


def test_parrot_puts_a_wrong_sign_right():
    match = parrot()
    mistake, built, price = match.play("move red-E4 red flat")
    assert classify(mistake.decisions[0]).skill == "major-scale"
    assert [str(note) for note in built.notes] == ["E4"]
    assert (price.kind, match.state.lives) == ("price", 8)


def test_the_parrot_asks_for_a_degree_and_fetches_a_buried_card():
    match = parrot(last="red-D5")
    assert "D major" in str(match.records[-1].events[-1])
    match.play(match.hint().move)
    assert [str(card) for card in match.state.foundation("red")] == ["red-D4", "red-E4"]
    assert str(match.state.free[0]) == "red-D5"
