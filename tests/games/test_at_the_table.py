"""What the table shows of each game: secrets, verdicts, scores and things to save."""

import pytest

import rumix_edu as rx
from harness.games import finish, preset
from harness.tables import check_scene, presses_for, text_of
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session
from rumix_edu.games.table_save import reopen
from rumix_edu.screens.table.app import Table
from rumix_edu.ui.nodes import Download


def two_people(name, seed, **options):
    match = RawMatch(rx.GAMES[name].configured(options), seed)
    table = Table(Session(match, ["human", "human"]))
    table.take_screen()
    return table


def panel(table):
    node = next(n for n in table.draw().walk() if n.attrs.get("class") == "rx-panel")
    texts = (child for part in node.walk() for child in part.children if isinstance(child, str))
    return table.wording.plain(" ".join(texts))


@pytest.mark.parametrize("retreat", ["reset", "back {}"])
def test_rumix_cards_that_were_taken_back_are_not_named_to_the_next_player(retreat):
    table = two_people("rumix", 4)
    table.play("draw")
    lay = next(move for move in table.match.moves() if move.startswith("lay"))
    table.play(lay)
    laid = table.wording.plain(table.news[0].text)
    title = table.wording.plain(table.explanation.title)
    table.play(retreat.format(lay.removeprefix("lay ")))
    assert laid in panel(table), "its owner may still read it"
    table.play(next(move for move in table.match.moves() if move.startswith("discard")))
    covered = panel(table)
    table.take_screen()
    for seen in (covered, panel(table)):
        assert "discarded" in seen
        for secret in (laid, title, *(w.replace("-", " ") for w in lay.split()[1:])):
            assert secret not in seen


def test_rumix_cards_that_stay_on_the_table_stay_in_the_log():
    table = two_people("rumix", 4)
    table.play("draw")
    table.play(next(move for move in table.match.moves() if move.startswith("lay")))
    laid = table.wording.plain(table.news[0].text)
    table.play(next(move for move in table.match.moves() if move.startswith("discard")))
    assert laid in panel(table)


def test_a_refused_discard_is_not_left_selected():
    table = two_people("rumix", 4)
    table.play("draw")
    table.play(next(move for move in table.match.moves() if move.startswith("discard")))
    table.take_screen()
    table.play("take")
    for node_id in presses_for(table, f"discard {table.match.state.taken}"):
        table.press(node_id)
    assert "You have just taken that card" in text_of(table)
    assert not table.picks


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("squirrel", lambda state: state.judging),
        ("pairs", lambda state: len(state.up) == 2),
        ("scale-champ", lambda state: state.phase == "keep"),
    ],
)
def test_new_cards_are_not_shown_beside_the_verdict_on_the_last(name, asked):
    table, stale = two_people(name, 7, **preset(name)), 0
    while not table.finished:
        table.take_screen()
        if asked(table.match.state) and table.explanation.verdict:
            stale += 1
            assert table.wording.plain(table.explanation.steps[0].text) not in panel(table)
        table.play(table.match.hint().move)
    assert stale


def test_the_scores_of_fives_say_what_they_count():
    table = two_people("fives-intervals", 7, stock=12)
    scores = finish(table.match, ["normal"] * 2).scores
    assert f"Cards left – Player 1: {scores[0]} · Player 2: {scores[1]}" in text_of(table)


def test_both_players_can_save_their_finished_music():
    table = two_people("four-measures", 7, measures=2, layers=1)
    finish(table.match, ["normal"] * 2)
    check_scene(table)
    saves = [node.action for node in table.draw().walk() if isinstance(node.action, Download)]
    assert len({save.filename for save in saves}) == len({save.make() for save in saves}) == 4


@pytest.mark.parametrize("challenges", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_in_a_game_of_one_measure_both_players_build(seed, challenges):
    table = two_people("four-measures", seed, measures=1, layers=1, challenges=challenges)
    while not table.finished:
        table.play(table.match.advise("normal").move)
        check_scene(table)
    played = table.match.state.played
    assert played >= 2
    assert f"turn {(played + 1) // 2} of 30" in text_of(table)
    assert all(board.done or any(board.sheet.rows) for board in table.match.state.boards)
    assert reopen(table.match.save().write()).match.outcome == table.match.outcome
