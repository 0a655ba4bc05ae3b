"""Parrot: its deals, moves, spelling and hints."""

import pytest

import rumix_edu as rx
from harness.games import finish, refusal, rigged
from harness.tables import text_of
from rumix_edu.base.chance import Chance
from rumix_edu.engine.game import LEVELS
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session
from rumix_edu.games.words import SIGNS
from rumix_edu.screens.table.app import Table

EASY = {"cards": "scale", "cells": 4}
F_MAJOR = "yellow-F4 red-G5 | red-F5 red-E5 red-D5 red-C5 red-B4 red-A4 red-G4 | blue-B4 | blue-G4"


def dealt(seed, **options):
    return RawMatch(rx.GAMES["parrot"].configured(options), seed)


def table(columns, **options):
    return rigged("parrot", {"columns": columns}, **options)


def follow_hints(match):
    seen = {match.state}
    while not match.outcome:
        match.play(match.hint().move)
        assert match.state not in seen, "the hints go in a circle"
        seen.add(match.state)
    return match.outcome


def climb(match, *moves):
    for move in moves:
        match.play(f"move red-{move}")


@pytest.mark.parametrize(
    ("options", "sizes"), [({}, [8] + [7] * 7), (EASY, [5] + [4] * 6)], ids=["full", "easy"]
)
def test_the_deal_buries_the_fourth_tonic(options, sizes):
    state = dealt(1, **options).state
    assert [len(column) for column in state.columns] == sizes
    tonics = [state.columns[0][0], *(card for pile in state.foundations for card in pile)]
    assert len({card.suit for card in tonics}) == 4
    assert {card.position for card in tonics} == {state.tonic}
    assert state.cells == (None,) * options.get("cells", 8)


@pytest.mark.parametrize(
    ("options", "tonics"),
    [
        ({}, "B3 C4 D4 E4 F4 G4 A4 B4"),
        ({"accidentals": 2}, "C4 D4 F4 G4"),
        ({"accidentals": 0, "clef": "bass"}, "C3"),
        ({"accidentals": 1, "mode": "minor"}, "D4 E4 A4"),
    ],
)
def test_the_tonics_that_are_dealt(options, tonics):
    found = {dealt(seed, winnable=False, **options).state.scale.tonic for seed in range(50)}
    assert " ".join(map(str, sorted(found))) == tonics


def test_the_booklet_example_builds_f_major_and_closes_at_the_octave():
    match = table(F_MAJOR)
    assert [str(pile) for pile in match.state.foundations] == [
        *("(red-F4,)", "(green-F4,)", "(blue-F4,)", "()")
    ]
    assert refusal(match, "move red-G4 blue natural").kind == "wrong-colour"
    climb(match, "G4 red natural", "A4 red natural", "B4 red flat", "C5 red natural")
    climb(match, "D5 red natural", "E5 red natural")
    [last] = match.play("move red-F5 red natural")
    assert " ".join(map(str, last.notes)) == "F4 G4 A4 B♭4 C5 D5 E5 F5"
    assert refusal(match, "move red-G5 red natural").kind == "finished"


def test_a_card_goes_on_the_next_higher_note_of_its_own_colour():
    match = table("yellow-F4 | red-B4 | blue-B4 | red-A4 | red-C5 | red-B5 | red-B3")
    assert refusal(match, "move red-A4 3").kind == "wrong-colour"
    assert "2 steps lower" in str(refusal(match, "move red-A4 5"))
    assert "1 step higher" in str(refusal(match, "move red-B4 4"))
    assert "No card is lower" in str(refusal(match, "move red-B5 7"))
    match.play("move red-A4 2")
    match.play("move red-B5 4")
    assert str(match.state.columns[1:4]) == "((red-B4, red-A4), (blue-B4,), (red-B5,))"


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        ("move red-A4 cell", "buried"),
        ("move red-F4 cell", "built"),
        ("move green-B5 cell", "no-such-card"),
        ("move red-G4 2", "same-place"),
        ("move red-G4 9", "no-number"),
        ("move red-G4 1", "not-a-step-down"),
        ("move red-G4 red", "no-sign"),
        ("move red-G4 red loud", "no-sign"),
        ("move red-G4 red sharp", "wrong-sign"),
        ("move blue-B4 blue flat", "not-next"),
        ("move red-G5 red", "outside-scale"),
    ],
)
def test_refusals(move, kind):
    assert refusal(table(F_MAJOR), move).kind == kind


def test_only_the_tonic_starts_a_foundation():
    match = table("yellow-F4 | yellow-G4")
    assert refusal(match, "move yellow-G4 yellow").kind == "not-the-tonic"
    assert refusal(match, "move yellow-F4 yellow sharp").kind == "wrong-sign"
    match.play("move yellow-F4 yellow")
    assert match.state.built == 4


def test_a_cell_holds_one_card():
    match = table(F_MAJOR, cards="scale", cells=2)
    climb(match, "G4 cell", "A4 cell")
    assert refusal(match, "move red-B4 cell").kind == "cells-full"
    assert refusal(match, "move red-A4 cell").kind == "same-place"
    climb(match, "A4 2", "G5 cell")
    assert str(match.state.cells) == "(red-G4, red-G5)"


def test_a_wrong_sign_is_measured():
    match = table(F_MAJOR)
    climb(match, "G4 red natural", "A4 red natural")
    told = str(refusal(match, "move red-B4 red natural"))
    assert "B is too high for F major" in told
    assert "From degree 3 to 4 it needs a semitone" in told
    assert "A to B is a tone" in told


@pytest.mark.parametrize(
    ("tonic", "mode", "scale"),
    [
        ("B3", "major", "B C♯ D♯ E F♯ G♯ A♯ B"),
        ("D4", "major", "D E F♯ G A B C♯ D"),
        ("F4", "minor", "F G A♭ B♭ C D♭ E♭ F"),
        ("E4", "minor", "E F♯ G A B C D E"),
    ],
)
def test_each_degree_takes_one_sign_only(tonic, mode, scale):
    cards = [f"red-{rx.note(tonic).up(f'{q}{n}').natural}" for n, q in enumerate("MMPPMMP", 2)]
    match, spelled = table(f"blue-{tonic} | {' '.join(cards[::-1])}", mode=mode), [tonic[0]]
    for card in cards:
        for sign in SIGNS:
            try:
                spelled.append(match.play(f"move {card} red {sign}")[0].notes[-1].name())
                match.undo()
            except rx.IllegalMove as refused:
                assert refused.kind == "wrong-sign"
        match.play(match.moves()[[" red " in move for move in match.moves()].index(True)])
    assert " ".join(spelled) == scale


@pytest.mark.parametrize("automatic", [False, True])
def test_a_sign_is_chosen_once(automatic):
    match = table(F_MAJOR, automatic=automatic)
    match.play("move red-G4 red natural")
    if not automatic:
        match.play("move blue-G4 blue")
    assert [len(pile) for pile in match.state.foundations] == [2, 1, 2, 0]


def test_restart_and_resign():
    match = table(F_MAJOR)
    opening = match.state
    climb(match, "G4 red natural", "A4 cell")
    match.play("restart")
    assert match.state == opening
    match.play("resign")
    assert (match.outcome.winners, match.outcome.scores) == ((), (3,))


def test_the_full_pack_needs_enough_cells():
    with pytest.raises(rx.RumixError, match="at least 7 cells"):
        dealt(1, cells=4)


@pytest.mark.parametrize(
    "options", [{}, {"cells": 7}, {"automatic": True}, EASY, EASY | {"cells": 2}], ids=str
)
@pytest.mark.parametrize("seed", range(3))
def test_a_winnable_deal_is_won_by_its_solution(options, seed):
    assert follow_hints(dealt(seed, **options)).scores == (32,)


@pytest.mark.parametrize("seed", range(4))
def test_hints_win_after_any_wandering(seed):
    match, chance = dealt(seed, cards="scale", cells=2), Chance(seed)
    for _ in range(12):
        if shifts := match.game.shifts(match.state):
            match.play(chance.pick(shifts))
    for _ in range(match.hint().back):
        match.undo()
    assert follow_hints(match).winners == (0,)


def test_a_hint_goes_back_to_the_last_position_with_a_win():
    match = dealt(2)
    while parks := [move for move in match.moves() if move.endswith("cell")]:
        match.play(parks[-1])
    hint = match.hint()
    assert hint.move == "resign"
    assert 0 < hint.back <= 8
    for _ in range(hint.back):
        match.undo()
    assert follow_hints(match).winners == (0,)


@pytest.mark.parametrize("level", LEVELS)
def test_every_computer_wins_a_small_game(level):
    assert finish(dealt(3, **EASY), [level], most=300).winners == (0,)


def test_the_table_asks_for_the_sign_and_keeps_asking():
    app = Table(Session(table(F_MAJOR), ["human"]))
    for node_id in ("card-red-G4", "foundation-red", "sharp"):
        app.press(node_id)
    assert "G♯ is too high" in text_of(app)
    app.press("natural")
    assert app.match.history == ["move red-G4 red natural"]
