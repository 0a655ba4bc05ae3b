"""Barlines: rows that a musician can check, and what holds for every card at every place."""

from dataclasses import replace
from fractions import Fraction

import pytest

from harness.games import finish
from rumix_edu.base.chance import Chance
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.moves import IllegalMove, Move
from rumix_edu.games import game_named
from rumix_edu.games.barlines import music
from rumix_edu.games.barlines.cards import TIMES, RhythmCard
from rumix_edu.games.barlines.counting import Counting
from rumix_edu.games.barlines.grouping import Grouping
from rumix_edu.games.barlines.state import Piece
from rumix_edu.questions.facts import read_values, write
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.figure import duration
from rumix_edu.theory.grouping import slips
from rumix_edu.theory.meter import meter


def piece(time, so_far):
    return Piece((meter(time),) * 8, (read_values(so_far) if so_far else (),))


def position(time, so_far, faces, prize=0, **options):
    match = RawMatch(game_named("barlines", contest=True).configured(options), 1)
    hands = (tuple(map(RhythmCard, faces.split())),) * 2
    state = replace(match.state, piece=piece(time, so_far), hands=hands, turn=0, prize=prize)
    match.records[-1] = replace(match.records[-1], state=state)
    return match


@pytest.mark.parametrize(
    ("time", "so_far", "card", "call", "written"),
    [
        ("4/4", "", "4.", "left 2.5", "4."),
        ("4/4", "2,4", "8.,16", "barline", "8.,16"),
        ("4/4", "2,4", "2", "over", "4~,4"),
        ("4/4", "2,4", "r2", "over", "r4,r4"),
        ("4/4", "4", "4~,8", "left 1.5", "4~,8"),
        ("4/4", "8", "4~,8", "left 2", "4."),
        ("2/2", "2", "4", "left 0.5", "4"),
        ("3/2", "2", "2.", "left 0.5", "2."),
        ("3/8", "", "4", "left 1", "4"),
        ("6/8", "4", "4", "left 2", "8~,8"),
    ],
)
def test_counting(time, so_far, card, call, written):
    calls = Counting(piece(time, so_far), RhythmCard(card))
    assert (calls.right, write(calls.written)) == ([call], written)


@pytest.mark.parametrize(
    ("time", "so_far", "card", "right"),
    [
        ("4/4", "4", "2", {"stay"}),
        ("4/4", "8", "4", {"stay"}),
        ("4/4", "4,8", "4", {"split 3"}),
        ("4/4", "8", "2", {"split 2", "split 3"}),
        ("4/4", "4", "r2", {"split 3"}),
        ("4/4", "8", "r4", {"split 2"}),
        ("4/4", "2", "r2", {"stay"}),
        ("3/4", "4", "r2", {"split 3"}),
        ("3/4", "", "r2", {"stay", "split 2"}),
        ("3/4", "2", "4.", {"split barline"}),
        ("6/8", "", "2", {"split 4"}),
    ],
)
def test_grouping_marks_only_the_firm_rules(time, so_far, card, right):
    assert set(Grouping(piece(time, so_far), RhythmCard(card)).right) == right


@pytest.mark.parametrize(
    ("time", "so_far", "card", "call", "cause"),
    [
        ("4/4", "2", "4.", "barline", "dot-as-beat"),
        ("4/4", "", "2.", "left 2", "dot-forgotten"),
        ("3/2", "", "2", "left 1", "lower-number-ignored"),
    ],
)
def test_a_wrong_call_points_to_its_cause(time, so_far, card, call, cause):
    assert Counting(piece(time, so_far), RhythmCard(card)).decided(call).cause == cause


@pytest.mark.parametrize(
    ("move", "check", "scores", "prize"),
    [
        ("play 4 barline", "right", (3, 0), 0),
        ("play 4 barline", "wrong", (5, 0), 0),
        ("play 2 over", "right", (1, 0), 3),
        ("play 4 over", "wrong", (0, 3), 3),
        ("play 4 over", "right", (0, 0), 3),
    ],
)
def test_scoring(move, check, scores, prize):
    match = position("4/4", "2,4", "4 2", prize=2)
    match.play(move)
    match.play(check)
    assert (match.state.scores, match.state.prize, match.state.piece.done) == (scores, prize, 1)


@pytest.mark.parametrize(("so_far", "card"), [("8", "8.,16"), ("4,r8", "r8"), ("", "2.")])
def test_a_card_waits_unless_there_is_no_other(so_far, card):
    match = position("3/4", so_far, f"{card} 4")
    with pytest.raises(IllegalMove) as refused:
        match.game.play(match.state, Move(f"play {card} over"), Chance(1))
    assert refused.value.kind == "must-wait"
    assert position("3/4", so_far, card).moves()[0].startswith(f"play {card} ")


@pytest.mark.parametrize("asking", ["counting", "grouping"])
@pytest.mark.parametrize("time", TIMES)
def test_every_finished_measure_is_full_and_rightly_grouped(time, asking):
    match = RawMatch(game_named("barlines").configured({"times": time, "asking": asking}), 2)
    finish(match, ["easy", "normal"])
    for bar in music.whole(match.state.piece, TREBLE).bars:
        assert duration(bar.layers[0]) == meter(time).length
        assert not slips(bar.layers[0], meter(time))


@pytest.mark.parametrize(
    ("time", "wait", "card", "call"),
    [
        ("4/4", 1, "4.", "left 1.5"),
        ("3/4", 2, "8,8", "barline"),
        ("3/4", 2, "2", "over"),
        ("3/2", 2, "2", "left 1"),
    ],
)
def test_a_pickup_is_the_end_of_a_measure(time, wait, card, call):
    opening = replace(piece(time, ""), wait=Fraction(wait))
    assert Counting(opening, RhythmCard(card)).right == [call]
    assert opening.why_wait(RhythmCard("r8")) == "pickup"


@pytest.mark.parametrize("asking", ["counting", "grouping"])
@pytest.mark.parametrize("time", ["4/4", "3/8", "9/8"])
def test_the_last_measure_makes_up_for_the_pickup(time, asking):
    options = {"times": time, "asking": asking, "measures": 4, "pickup": True}
    match = RawMatch(game_named("barlines").configured(options), 2)
    finish(match, ["easy", "normal"])
    score = music.whole(match.state.piece, TREBLE)
    first, *middle, last = score.settings
    assert first.start == match.state.piece.wait > 0
    assert [first.length + last.length, *(bar.length for bar in middle)] == [meter(time).length] * 5
    for bar, setting in zip(score.bars, score.settings, strict=True):
        assert not slips(bar.layers[0], meter(time), setting.start)
