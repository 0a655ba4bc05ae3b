"""Teams and their scoreboard, with no browser."""

import pytest

import rumix_edu as rx
from harness.tables import check_scene, text_of
from rumix_edu.learner.record import roster
from rumix_edu.questions.exercises import KINDS
from rumix_edu.screens.projector import TeamsDesk
from rumix_edu.ui.widget import Widget

NAMES = ["<b>Altos</b>", "**Basses**", "⟦who:0⟧", "فريق 音楽"]


def started(kind, **fields):
    desk = TeamsDesk()
    desk.press(f"round-{kind}")
    for field, value in {"seed": "7", **fields}.items():
        assert desk.draw().find(field.replace("_", "-"))
        desk.press(field.replace("_", "-"), value)
    desk.press("start-round")
    return desk


def answer(desk, right):
    quiz = desk.round
    question = quiz.questions[quiz.at]
    if not right:
        quiz.give(next(other for other in question.answers if not other.right))
    quiz.give(question.solution)
    desk.press("next")


def finish(desk):
    while not desk.round.finished:
        desk.round.play(desk.round.match.hint().move)


def test_a_quiz_gives_a_point_for_each_first_try_and_keeps_them():
    desk = started("quiz", teams="3", quiz="lesson-2", each="2")
    widget, record = Widget(desk), roster().streams.revision
    turns = []
    for right in (True, False, True, True, False, False):
        turns.append(desk.round.turn)
        answer(desk, right)
        widget.refresh()
    assert (turns, desk.scores) == ([0, 1, 2, 0, 1, 2], [2, 0, 1])
    assert "In the lead: Team 1" in text_of(desk)
    assert roster().streams.revision == record
    for correction in ("fewer-1", "more-2", "more-2", "fewer-0"):
        desk.press(correction)
    assert desk.scores == [1, 0, 3]
    desk.press("next")
    assert (desk.rounds, desk.round.turn) == (2, 1)
    answer(desk, True)
    assert desk.scores == [1, 1, 3]
    for button in ("scores", "ask-clear", "clear", "start-round"):
        desk.press(button)
    assert (desk.rounds, desk.scores) == (1, [0, 0, 0])


def test_every_kind_of_quiz_starts():
    for kind in KINDS:
        assert len(started("quiz", quiz=kind, quiz_clef="bass", each="1").round.questions) == 2


def test_a_quiz_on_rhythm_offers_british_lengths():
    assert started("quiz", quiz="compound-time", each="1").draw().find("lengths")
    assert not started("quiz", quiz="triads", each="1").draw().find("lengths")


def test_a_win_is_scored_once_and_undo_takes_it_back():
    desk = started("game", game="lesson-2", option_clef="bass")
    assert list(Widget(desk, clef="alto").scene["kept"]) == ["teams"]
    assert desk.round.match.game.clef == "bass"
    finish(desk)
    [winner] = desk.round.match.outcome.winners
    won = [3 * (team == winner) for team in range(2)]
    assert desk.scores == won
    desk.press("undo")
    assert desk.scores == [0, 0]
    finish(desk)
    for button in ("watch", "next", "leave-replay", "next"):
        check_scene(desk)
        desk.press(button)
    assert "After round 1" in text_of(desk)
    desk.press("next")
    assert (desk.scores, desk.round.match.history) == (won, [])
    assert desk.round.match.seed != 7


def test_four_teams_all_meet_at_a_game_for_two():
    desk, met = started("game", teams="4", game="guess-the-note"), []
    for _ in range(6):
        met.append(desk.round.teams)
        desk.press("scores")
        desk.press("start-round")
    assert {*met[0], *met[1]} == {0, 1, 2, 3}
    assert len(set(map(frozenset, met))) == 6


def next_round(desk, kind="quiz", **fields):
    for button in ("scores", "choose-round", f"round-{kind}"):
        desk.press(button)
    for field, value in fields.items():
        desk.press(field.replace("_", "-"), value)
    desk.press("start-round")


@pytest.mark.parametrize(("teams", "quizzes"), [(4, 1), (3, 2), (4, 2)])
def test_quizzes_between_the_games_shut_no_team_out(teams, quizzes):
    desk, seated = started("quiz", teams=str(teams), each="1"), []
    for _ in range(teams):
        next_round(desk, "game", game="guess-the-note")
        seated += desk.round.teams
        for _ in range(quizzes):
            next_round(desk)
    assert sorted(seated) == sorted([*range(teams)] * 2)


def test_points_stay_with_their_team():
    desk = started("quiz", teams="3", team_0="Owls", team_1="Larks", team_2="Wrens")
    answer(desk, True)
    for button in ("scores", *["more-1"] * 2, *["more-2"] * 3):
        desk.press(button)
    for fields, scores in [
        ({"teams": "2", "team_1": "wrens"}, [1, 3]),
        ({"teams": "3", "team_2": "Rooks"}, [1, 3, 0]),
        ({"team_0": "Barn owls", "team_2": "Larks"}, [1, 3, 2]),
        ({"team_0": "Larks", "team_2": "Barn owls"}, [2, 3, 1]),
    ]:
        next_round(desk, **fields)
        assert desk.scores == scores


@pytest.mark.parametrize("name", rx.GAMES)
def test_each_game_seats_the_teams_or_says_why_not(name):
    desk = started("game", teams="3", game=name, hands="open")
    if name in ("parrot", "pear"):
        assert "is a solitaire" in desk.form.problem
        assert desk.round is None
    else:
        assert desk.round.match.game.players == 3 - (name in ("guess-the-note", "four-measures"))
        assert not desk.draw().find("cover")


def test_secret_hands_wait_behind_a_cover():
    desk = started("game", game="fours")
    assert not any("data-card" in node.attrs for node in desk.draw().walk())
    desk.press("uncover")
    shown = {node.attrs["data-card"] for node in desk.draw().walk() if "data-card" in node.attrs}
    match = desk.round.match
    assert shown == set(map(str, match.state.hands[match.turn]))


def test_names_stay_text_on_every_page():
    typed = {f"team_{n}": name for n, name in enumerate(NAMES)}
    desk = started("game", teams="4", game="pairs", **typed)
    for page, copies in (("scores", 3), ("choose-round", 1)):
        shown = repr(Widget(desk).scene["tree"]).replace("\\u2060", "")
        assert all(shown.count(name) >= copies for name in NAMES)
        desk.press(page)
    desk.press("team-1", desk.draw().find("team-1").attrs["data-value"])
    assert desk.form.typed == NAMES


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"team_0": "Owls", "team_1": " owls "}, "Two teams are called owls"),
        ({"team_1": "x" * 25}, "the limit is 24"),
        ({"seed": "-1"}, "is not a deal number"),
    ],
)
def test_a_bad_form_says_what_to_change(fields, problem):
    assert problem in text_of(started("quiz", **fields))
