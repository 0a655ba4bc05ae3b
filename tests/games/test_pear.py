"""Pear: its deals, pairs, stock and hints."""

import pytest

import rumix_edu as rx
from harness.games import finish, refusal, rigged
from rumix_edu.base.chance import Chance
from rumix_edu.engine.cards import pack, read_cards, without, write_cards
from rumix_edu.engine.game import LEVELS
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session
from rumix_edu.games.pear.state import number_between
from rumix_edu.screens.table.app import Table

SECONDS = "red-D4 red-E5 red-G4 red-A4 red-A5 red-G5 blue-G4"


def dealt(seed, **options):
    return RawMatch(rx.GAMES["pear"].configured(options), seed)


def pyramid(bottom, stock="", **options):
    """A pyramid with this bottom row and this stock."""
    row = read_cards(bottom, "treble")
    spare = without(pack("treble", jokers=False), *row, *read_cards(stock, "treble"))
    above = spare[: len(row) * (len(row) - 1) // 2]
    deal = {"pyramid": write_cards((*above, *row)), "stock": stock}
    return rigged("pear", deal, rows=len(row), **options)


def follow_hints(match):
    while not match.outcome:
        match.play(match.hint().move)
    return match.outcome


@pytest.mark.parametrize(("rows", "size"), [(4, 10), (5, 15), (6, 21), (7, 28)])
def test_the_deal(rows, size):
    state = dealt(1, rows=rows).state
    assert (len(state.pyramid), len(state.stock), len(state.free)) == (size, 60 - size, rows)
    assert state.pairs[0] == state.free[:2]


@pytest.mark.parametrize(
    ("opening", "number"),
    [("D4 E5", 2), ("E5 D4", 2), ("F4 E5", 7), ("C4 C5", 8), ("B3 B5", 8), ("B3 A5", 7)],
)
def test_the_opening_pair_sets_the_interval(opening, number):
    first, second = opening.split()
    assert pyramid(f"red-{first} red-{second} blue-A4 blue-G4").state.number == number


def test_the_options_choose_the_opening_pair():
    def openings(**options):
        pairs = (dealt(seed, winnable=False, **options).state.free[:2] for seed in range(80))
        return {abs(a.position - b.position) + 1 for a, b in pairs}

    assert openings() >= set(range(2, 12))
    assert 1 not in openings()
    assert openings(intervals=[3]) == {3, 10}
    assert openings(intervals=[2, 8], wide=True) == {9, 15}


def test_the_booklet_example_pairs_seconds_and_ninths_but_not_sevenths():
    match = pyramid(SECONDS)
    told = refusal(match, "pair red-A4 red-G5")
    assert told.kind == "upside-down"
    assert "A up to G is a seventh" in str(told)
    assert str(match.play("pair red-G4 red-A4")[0]).endswith("G4 and A4, a second.")
    [wide] = match.play("pair red-A5 blue-G4")
    assert str(wide).endswith("G4 and A5, a ninth.")
    assert "A5 becomes A4" in str(wide.explanation)
    assert "2 + 7 = 9" in str(wide.explanation)


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        ("pair red-G4 blue-G4", "unison"),
        ("pair red-E5 red-G5", "one-out"),
        ("pair red-D4 red-A5", "wrong-interval"),
        ("pair red-D4 red-D4", "same-card"),
        ("pair red-D4 red-C4", "covered"),
        ("pair red-D4 yellow-E4", "no-such-card"),
    ],
)
def test_refusals(move, kind):
    assert refusal(pyramid(SECONDS, "yellow-E4"), move).kind == kind


def test_a_card_opens_when_both_cards_on_it_are_gone():
    match = pyramid("red-D4 red-E5 red-G4 red-A4")
    above = match.state.pyramid[3:6]
    match.play("pair red-D4 red-E5")
    assert [card in match.state.free for card in above] == [True, False, False]


def test_only_the_top_of_the_waste_pairs():
    match = pyramid(SECONDS, "yellow-E4 yellow-F4")
    match.play("turn")
    match.play("turn")
    assert refusal(match, "pair yellow-E4 yellow-F4").kind == "covered"
    match.play("pair yellow-F4 red-G4")
    match.play("pair red-D4 yellow-E4")
    assert not match.state.waste


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_the_stock_comes_round_in_order_until_the_game_is_lost(passes):
    match, turned = pyramid("red-E4 red-F4 red-B4 red-B5", "red-E5 blue-E5", passes=passes), []
    while match.state.can_turn:
        match.play("turn")
        turned += map(str, match.state.waste[-1:])
    assert turned == ["red-E5", "blue-E5"] * passes
    assert refusal(match, "turn").kind == "no-stock"
    while not match.outcome:
        match.play(match.moves()[0])
    assert not match.outcome.winners
    assert "ran out" in match.outcome.reason


@pytest.mark.parametrize("passes", [1, 3])
@pytest.mark.parametrize("number", range(2, 9))
def test_a_winnable_deal_is_won_by_its_solution(number, passes):
    for seed in range(3):
        match = dealt(seed, intervals=[number], passes=passes)
        assert follow_hints(match).scores == (28,)
        taken = [card.position for card in match.state.taken]
        assert set(map(number_between, taken[::2], taken[1::2])) == {number}


def test_a_plain_shuffle_may_have_no_win_to_go_back_to():
    hint = dealt(0, intervals=[7], passes=1, winnable=False).hint()
    assert (hint.move, hint.back) == ("resign", 0)


def test_a_hint_goes_back_to_the_last_position_with_a_win():
    match = dealt(1, intervals=[6], passes=1)
    for _ in range(25):
        match.play("turn")
    back = match.hint().back
    assert back
    for _ in range(back - 1):
        match.undo()
    assert match.hint().back == 1
    match.undo()
    assert follow_hints(match).winners == (0,)


@pytest.mark.parametrize("seed", range(5))
def test_hints_win_after_any_wandering(seed):
    match, chance = dealt(seed), Chance(seed)
    for _ in range(20):
        match.play(chance.pick(match.moves()[:-1]))
    for _ in range(match.hint().back):
        match.undo()
    assert follow_hints(match).winners == (0,)


@pytest.mark.parametrize("level", LEVELS)
def test_every_computer_wins_most_games_in_thirds(level):
    outcomes = [finish(dealt(seed, intervals=[3]), [level]) for seed in range(8)]
    assert sum(bool(outcome.winners) for outcome in outcomes) >= 5


def test_a_wrong_pair_puts_the_first_card_down():
    app = Table(Session(pyramid(SECONDS), ["human"]))
    for card in ("red-A4", "red-G5", "red-G4", "red-A5"):
        app.press(f"card-{card}")
    assert app.match.history == ["pair red-G4 red-A5"]
