"""Rumix: its combinations, its turn, and its computer players."""

from itertools import chain, combinations

import pytest

import rumix_edu as rx
from harness.games import refusal, rigged, strong_wins
from harness.tables import check_scene, presses_for
from rumix_edu.base.chance import Chance
from rumix_edu.engine.cards import pack, read_cards, write_cards
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session
from rumix_edu.games.rumix import search
from rumix_edu.games.rumix.combinations import Judge
from rumix_edu.games.rumix.explain import explain, fault
from rumix_edu.screens.table.app import Table
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.wording import Wording

SUITS = {"r": "red", "g": "green", "b": "blue", "y": "yellow", "j": "joker"}
OTHER = "bB3 bC4 bD4 yF4 yB4 gE5 gB5"
STOCK = "yB5 yA5 gB3 yB3 bB5 bA5"


def spelt(text):
    """'rC4 j1' as 'red-C4 joker-1'. Other words stay as they are."""
    words = text.split()
    return " ".join(
        f"{SUITS[w[0]]}-{w[1:]}" if w[1:] != w[1:].lower() or w[0] == "j" else w for w in words
    )


def cards(text, clef="treble"):
    return read_cards(spelt(text), clef)


def play(match, moves):
    return [match.play(spelt(move)) for move in moves.split(",")][-1]


def game(hand, moves="", stock=STOCK, **options):
    deal = {"cards": spelt(f"{hand} {OTHER} {stock}"), "starter": "0"}
    match = rigged("rumix", deal, hand=7, **options)
    if moves:
        play(match, moves)
    return match


def opened(rest="rF4 rG4 rA4 gC5"):
    """The second turn, after the draw, with red C D E and blue B C D on the table."""
    first = "draw, lay rC4 rD4 rE4, discard yB5, draw, lay bB3 bC4 bD4, discard yA5, draw"
    return game(f"rC4 rD4 rE4 {rest}", first)


def kind(match, move):
    return refusal(match, spelt(move)).kind


@pytest.mark.parametrize(
    ("text", "options", "title"),
    [
        ("rC4 rE4 rG4", {}, "The chord C major"),
        ("rD4 rF4 rA4", {}, "The chord D minor"),
        ("rB3 rD4 rF4", {}, "The chord B diminished"),
        ("rG4 rB4 rD5 rF5", {}, "The chord G dominant seventh"),
        ("rB3 rD4 rF4 rA4", {}, "The chord B half-diminished seventh"),
        ("rE4 rG4 rC5", {"inversions": True}, "The chord C major in first inversion"),
        ("rE4 rA4 rC5", {"inversions": True}, "The chord A minor in second inversion"),
        ("rC4 gE4 bG4", {"any_colour": True}, "The chord C major"),
        ("rG4 gG4 bG4 yG4", {}, "A set of G"),
        ("rG4 gG4 j1", {}, "A set of G"),
        ("rG4 rC4 rE4 rD4 rF4", {}, "A run from C to G"),
        ("rC4 rG4 j1", {}, "The chord C major"),
        ("rC4 rE4 j1", {}, "A run from C to E"),
        ("rA5 rB5 j1", {}, "A run from G to B"),
    ],
)
def test_combinations_are_named(text, options, title):
    why = explain(Judge(**options).read(cards(text)))
    assert Wording().plain(why.title) == title
    assert why.figures and why.sounds


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("rE4 rG4 rC5", "inversion"),
        ("rC4 gC4 bC5", "octave"),
        ("rC4 rD4 rE4 rF4 rG4 rA4", "too-long"),
        ("rC4 rE4 rG4 rB4 rD5", "too-long"),
        ("rC4 gC4 bC4 yC4 j1", "too-long"),
        ("rC4 rD4 j1 rF4 rG4 rA4", "too-long"),
        ("rC4 rD4", "too-short"),
        ("j1", "too-short"),
        ("rC4 j1 j2", "two-jokers"),
        ("rC4 rC4-2 gC4", "same-colour"),
        ("rC4 gD4 rE4", "mixed-colours"),
        ("rC4 gC4 rD4", "repeated-note"),
        ("rC4 rG4 rE5", "not-stacked"),
        ("rD4 rE4 rG4", "no-pattern"),
        ("rA5 rB5 rC4", "no-pattern"),
        ("rC4 rB4 j1", "no-pattern"),
    ],
)
def test_each_mistake_is_told_apart(text, mistake):
    assert not Judge().allows(cards(text))
    assert fault(cards(text), Judge())[0] == mistake


def test_the_clef_decides_the_chord_and_the_semitones():
    assert "G major" in str(explain(Judge().read(cards("rG2 rB2 rD3", "bass"))))
    assert "tone, semitone, tone" in str(explain(Judge().read(cards("rA2 rB2 rC3 rD3", "bass"))))


@pytest.mark.parametrize("clef", CLEFS)
def test_every_three_cards_of_a_suit_are_judged_and_explained(clef):
    judge, kinds = Judge(inversions=True), []
    for three in combinations([card for card in pack(clef) if card.suit == "red"], 3):
        made = judge.read(three)
        assert (explain(made) if made else fault(three, judge)[1]).steps
        kinds.append(made and made.kind)
    assert (kinds.count("run"), kinds.count("chord")) == (13, 11 + 10 + 10)


@pytest.mark.parametrize(("players", "size"), [(2, 62), (4, 62), (5, 124), (8, 124)])
def test_the_deal(players, size):
    state = RawMatch(rx.GAMES["rumix"].configured({"players": players}), 1).state
    assert [len(hand) for hand in state.hands] == [11] * players
    assert len(set(chain(state.stock, *state.hands))) == size
    assert not state.waste


def test_the_order_of_a_turn():
    match = game("rC4 rD4 rE4 rF4 rG4 rA4 gC5")
    assert kind(match, "lay rC4 rD4 rE4") == "not-now"
    assert kind(match, "take") == "empty-waste"
    play(match, "draw")
    assert kind(match, "draw") == kind(match, "end") == "not-now"
    assert kind(match, "reset") == "no-change"
    assert kind(match, "lay rC4 rC4 rC4") == kind(match, "put bC4 on new") == "no-such-card"
    assert kind(match, "put rC4 on 1") == "no-number"
    assert kind(match, "discard rC4 rD4") == "one-discard"
    assert kind(match, "lay rC4 rD4 rE4 rF4 rG4 rA4") == "too-long"
    play(match, "lay rC4 rD4 rE4, lay rF4 rG4 rA4, discard gC5, take")
    assert kind(match, "discard gC5") == "just-taken"


@pytest.mark.parametrize("same_turn", [False, True])
def test_when_the_table_may_be_used(same_turn):
    moves = "draw, discard yB5, draw, lay bB3 bC4 bD4, discard yA5, draw"
    match = game("rC4 rD4 rE4 bE4 rG5 rA4 gC5", moves, same_turn=same_turn)
    assert kind(match, "put bE4 on 1") == kind(match, "put bD4 on new") == "not-opened"
    play(match, "lay rC4 rD4 rE4")
    if same_turn:
        assert kind(match, "back rC4 rD4 rE4") == "stays-on-table"
        play(match, "reset")
        assert kind(match, "put bE4 on 1") == "not-opened"
        play(match, "lay rC4 rD4 rE4")
    else:
        assert kind(match, "put bE4 on 1") == "not-opened"
        play(match, "discard gB3, draw, discard yB3, draw")
    assert str(play(match, "put bE4 on 1")[0]).endswith("made a run from B to E.")


def test_the_table_is_checked_at_the_end_of_the_turn_and_can_be_reset():
    match = opened()
    start = match.state
    play(match, "put rF4 rG4 rA4 on 1")
    assert kind(match, "discard gC5") == "too-long"
    assert kind(match, "put rF4 on 1") == "already-there"
    play(match, "reset")
    assert match.state.table == start.table
    assert sorted(match.state.hand) == sorted(start.hand)
    play(match, "put rF4 rG4 on new, put rE4 on 3")
    assert kind(match, "discard gC5") == "too-short"
    play(match, "back rG4, put rE4 rF4 on 1, discard gC5")
    assert match.turn == 1


def test_a_joker_is_reused_but_never_returns_to_a_hand():
    moves = "draw, lay rC4 rD4 j1, discard yB5, draw, discard yA5, draw"
    match = game("rC4 rD4 j1 rE4 gC5 bC5 rB5", moves)
    play(match, "put rE4 on 1")
    assert kind(match, "back j1") == "stays-on-table"
    play(match, "put j1 gC5 bC5 on new, discard rB5")
    assert match.state.table == (cards("rC4 rD4 rE4"), cards("bC5 gC5 j1"))


@pytest.mark.parametrize("last", ["discard gB3", "put gB3 on 3"])
def test_going_out_by_discarding_or_by_laying(last):
    match = opened("rF4 gC4 gD4 gE4")
    play(match, "put rF4 on 1, lay gC4 gD4 gE4")
    assert not match.outcome
    play(match, last)
    assert match.outcome.winners == (0,)


def test_an_empty_hand_does_not_win_while_the_table_is_wrong():
    match = opened()
    play(match, "put rF4 rG4 rA4 gC5 gB3 on new")
    assert not match.state.hand and not match.outcome


def test_a_last_card_from_the_waste_is_kept():
    match = game("rC4 rD4 rE4 rF4 gC5 bC5 yC5", "draw, discard yB5, draw, discard yA5, take")
    play(match, "lay rC4 rD4 rE4 rF4, lay gC5 bC5 yC5")
    assert match.hint().move == "end"
    play(match, "end")
    assert (match.turn, match.state.hands[0], match.outcome) == (1, cards("yA5"), None)


def test_an_empty_stock_is_refilled_or_the_draw_is_skipped():
    hand = "rC4 rD4 rE4 rF4 rG4 rA4 gC5"
    match = game(hand, "draw, discard yB5, draw, discard yA5, draw", stock="yB5 yA5")
    assert (match.state.new, match.state.waste) == (*cards("yB5"), cards("yA5"))
    match = game(hand, "draw, discard yB5", stock="yB5")
    assert play(match, "draw")[0].kind == "skip"


def test_ten_rounds_with_nothing_laid_end_the_game():
    match = game("rC4 rD4 rE4 rF4 rG4 rA4 gC5", "draw, lay rC4 rD4 rE4, discard yB5")
    for _ in range(20):
        match.play("draw")
        match.play(f"discard {match.state.new}")
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (4, 7))


@pytest.mark.parametrize(
    ("table", "hand"),
    [
        (["rC4 rD4 rE4 rF4 rG4"], "rA4"),
        (["rC4 rD4 rE4 rF4"], "gF4 bF4"),
        (["rC4 rD4 j1"], "rE4 gC5 bC5"),
        (["rC4 rD4 rE4", "gC4 gD4 gE4", "bC4 bD4 bE4"], "yD4"),
    ],
)
def test_only_the_rearranging_search_sheds_these_hands(table, hand):
    groups, held = tuple(map(cards, table)), cards(hand)
    everything = sorted(chain(held, *groups))
    found = search.plan(Judge(), groups, held, "rearrange")
    assert sorted(chain(*found)) == everything
    assert all(map(Judge().allows, found))
    assert sorted(chain(*search.plan(Judge(), groups, held, "add"))) != everything


def test_the_search_stops_after_a_number_of_positions(monkeypatch):
    monkeypatch.setattr(search, "MOST_POSITIONS", 1)
    table = tuple(map(cards, ["rC4 rD4 rE4", "gC4 gD4 gE4", "bC4 bD4 bE4"]))
    assert not search.Search(Judge(), table, cards("yD4")).rearrange_for_one()


@pytest.mark.parametrize("seed", range(8))
def test_hints_end_the_turn_from_any_muddle_and_can_be_pressed(seed):
    options = {"players": 3 + seed % 3, "same_turn": seed % 2 == 1, "inversions": seed > 3}
    match, chance = RawMatch(rx.GAMES["rumix"].configured(options), seed), Chance(seed)
    while not match.outcome and len(match.history) < 120:
        seat = match.turn
        match.play("draw")
        for _ in range(8):
            card = chance.pick([*match.state.hand, *chain(*match.state.table)])
            where = chance.pick(["new", *range(1, len(match.state.table) + 1)])
            try:
                match.play(f"put {card} on {where}")
            except rx.IllegalMove as refused:
                assert refused.kind in ("not-opened", "already-there", "over")
        limit = len(match.history) + len(match.state.hand) + sum(map(len, match.state.table)) + 1
        while match.turn == seat and not match.outcome:
            assert len(match.history) < limit
            hint = match.hint()
            assert hint.nudge
            assert presses_for(Table(Session(match, ["human"] * options["players"])), hint.move)
            match.play(hint.move)


def test_the_hand_keeps_its_chosen_order():
    table = Table(Session(game("gC4 rA4 bE4 rD4 j1 yG4 gB4"), ["human", "easy"]))

    def shown():
        check_scene(table)
        return " ".join(n.attrs["data-card"] for n in table.draw().find("zone-hand-0").children)

    assert shown() == write_cards(cards("rD4 rA4 gC4 gB4 bE4 yG4 j1"))
    table.press("sort")
    table.press("draw")
    assert shown() == write_cards(cards("gC4 rD4 bE4 yG4 rA4 gB4 yB5 j1"))


def test_strong_beats_easy():
    assert strong_wins("rumix", 30) >= 0.65
