"""The rules of the contest of Rumix."""

import pytest

from rumix_edu.engine.match import RawMatch
from rumix_edu.games import game_named
from rumix_edu.games.rumix.combination_names import NAMES
from rumix_edu.learner.skills import slug

GAME = game_named("rumix", contest=True).configured({"hand": 7})
FIRST = "red-G4 blue-B4 red-D5 red-C4 red-E4 blue-E4 green-E4"
SECOND = "green-F5 green-A4 yellow-A4 blue-A4 green-C5 green-D4 green-B4"


def played(*moves, top=f"{FIRST} {SECOND}"):
    cards = " ".join(dict.fromkeys([*top.split(), *map(str, GAME.box())]))
    match = RawMatch(GAME, 1, {"cards": cards, "starter": "0"})
    for move in moves:
        match.play(move)
    return match


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("red-A4 blue-A4 green-A4", "set"),
        ("red-B4 blue-C5 red-D5", "run"),
        ("red-F4 blue-A4 red-C5", "major"),
        ("red-E4 blue-G4 red-B4", "minor"),
        ("red-B4 blue-D5 red-F5", "diminished"),
        ("red-G4 red-B4 blue-D5 red-F5", "dominant seventh"),
        ("red-C4 red-E4 blue-G4 red-B4", "major seventh"),
        ("red-D4 red-F4 blue-A4 red-C5", "minor seventh"),
        ("red-B3 red-D4 blue-F4 red-A4", "half-diminished seventh"),
        ("red-C4 red-C5 blue-C4", None),
        ("red-D4 red-E4 red-G4", None),
    ],
)
def test_a_combination_has_one_right_name(cards, name):
    match = played(top=f"{cards} yellow-F5 yellow-G5 yellow-A5")
    right = [said for said in NAMES if match.judge(f"lay {cards} as {slug(said)}").right]
    assert right == ([name] if name else [])


def test_a_card_added_to_a_triad_scores_the_whole_seventh_chord():
    triad, seventh = "lay red-G4 blue-B4 red-D5 as major", "put green-F5 on 1 as dominant-seventh"
    match = played(triad, "right", seventh, "right")
    assert match.state.scores == (3 + 2, 4 + 2)
    assert [len(hand) for hand in match.state.hands] == [7, 7]


def test_only_a_new_name_has_a_bonus():
    first, second = "red-E4 blue-E4 green-E4", "green-A4 yellow-A4 blue-A4"
    match = played(f"lay {first} as set", "right", f"lay {second} as set", "right")
    assert match.state.scores == (5, 3)


@pytest.mark.parametrize(("check", "scores"), [("wrong", (0, 2)), ("right", (0, 0))])
def test_a_wrong_name_scores_nothing_and_is_paid_for_if_caught(check, scores):
    match = played("lay red-G4 blue-B4 red-D5 as minor", check)
    assert (match.state.scores, match.state.table, match.turn) == (scores, (), 1)
