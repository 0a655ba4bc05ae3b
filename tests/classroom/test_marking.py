import json
from contextlib import suppress
from pathlib import Path

import pytest

from harness.classroom import answered, game, play, thirds
from harness.fuzz import damaged_json
from rumix_edu import GAMES, RumixError
from rumix_edu.base.chance import Chance
from rumix_edu.classroom import exercise_work as answering
from rumix_edu.classroom.code import read_code
from rumix_edu.classroom.digits import spelled
from rumix_edu.classroom.game_work import check_markable
from rumix_edu.classroom.hand_in import begin, read_hand_in
from rumix_edu.classroom.report import Report

SAMPLES = Path(__file__).parents[1] / "fixtures/hand-ins/v1"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


def test_the_samples_are_marked_with_no_dealer_or_generator(monkeypatch):
    monkeypatch.delattr(answering, "generate")
    monkeypatch.setattr(type(GAMES["fives-intervals"]), "deal", None)
    exercises = read_hand_in((SAMPLES / "exercises.json").read_bytes())
    assert [point.earned for point in exercises.work.points] == [True] * 3 + [False] * 2
    # It has a hint, a move made again after Undo, and a wrong try that is then put right.
    played = read_hand_in((SAMPLES / "game.json").read_bytes())
    assert [point.right for point in played.work.points] == [True, True, True, False, True]
    assert (played.name, played.work.mark, played.work.passed) == ("Learner 2", 3, False)


def test_a_mark_in_the_file_is_ignored():
    claimed = sample("exercises") | {"mark": 5, "passed": True, "pass_mark": 1}
    work = read_hand_in(json.dumps(claimed)).work
    assert (work.mark, work.passed) == (3, False)


@pytest.mark.parametrize("contest", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_good_play_passes_and_hints_throughout_earn_nothing(name, contest):
    given = game(name, 3, 3, contest=contest)
    good = begin("Learner", given)
    assert play(good.work, lambda session: session.match.hint().move).passed
    assert read_hand_in(good.write()).work.points == good.work.points
    helped = begin("Learner", given)
    assert play(helped.work, lambda session: session.hint().move).mark == 0
    assert read_hand_in(helped.write()).work.points == helped.work.points


def test_a_contest_marks_the_learners_answers_and_checks_and_not_the_computers():
    def never_objects(session):
        return "right" if session.match.records[-1].claim else session.match.hint().move

    hand_in = begin("Learner", game("fives-triads", 20, 16, contest=True))
    work = play(hand_in.work, never_objects)
    missed = [
        record.seat == 0 and record.move == "right" and not record.right
        for session in work.sessions
        for record in session.match.records
    ]
    assert 0 < sum(missed) == 20 - work.mark
    assert read_hand_in(hand_in.write()).work.points == work.points


def test_undo_neither_repeats_a_mark_nor_mends_one():
    work = begin("Learner", game("fives-intervals")).work
    session = play(work, until=lambda: work.points).sessions[0]
    move = session.match.history[-1]
    for _ in range(5):
        session.undo()
        session.play(move)
    assert len(work.points) == 1
    assert play(work).mark == 5


def test_a_short_game_goes_on_to_deals_that_are_the_same_for_all():
    given = game("pairs", 10, 8, pairs=3)
    one, other = play(begin("A", given).work), begin("B", given).work
    assert len(one.sessions) > 2
    other.deal()
    deals = [session.match.deal for session in one.sessions[:2]]
    assert deals == [session.match.deal for session in other.sessions]
    assert deals[0] != deals[1]


def test_play_after_the_last_answer_changes_nothing():
    hand_in = begin("Learner", game("fives-intervals", 2, 2))
    work = play(hand_in.work)
    file = hand_in.write()
    work.sessions[0].hint()
    play(work, until=lambda: len(work.sessions[0].journal) > 25)
    assert (hand_in.write(), work.mark) == (file, 2)


def test_options_that_ask_nothing_cannot_be_set():
    with pytest.raises(RumixError, match="asks nothing"):
        check_markable(game("squirrel", pointing=False, tricks=5))


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("exercises", {"version": 2}, "Update Rumix Edu"),
        ("exercises", {"format": "rumix-table"}, "it is a saved game"),
        ("exercises", {"name": " \u200b"}, "name is needed"),
        ("exercises", {"code": "M0Z7-APVE"}, "has a mistake"),
        ("exercises", {"items": ["interval:name:treble:D4:M3"]}, "asks 5 questions"),
        ("exercises", {"answers": ["M3", "banana"]}, "answer 2"),
        ("game", {"deals": []}, "1 to 100 deals"),
        ("game", {"deals": [{"deal": {}, "steps": []}]}, "in deal 1"),
        ("game", {"deals": [sample("game")["deals"][0] | {"steps": ["draw", "fly"]}]}, "step 2"),
        ("game", {"deals": [{"deal": {}, "steps": ["!"] * 5001}]}, "limit"),
    ],
)
def test_a_bad_hand_in_says_why(name, change, cause):
    with pytest.raises(RumixError, match=cause):
        read_hand_in(json.dumps(sample(name) | change))


def test_only_our_error_comes_of_damaged_hand_ins():
    chance, report = Chance("hand-ins"), Report()
    skills = ["bass-lines", "major-scale", "sharp-keys", "first-inversion", "measures"]
    whole = [answered("A", thirds(skills=skills, forms=["name", "build"]), 2)] * 6
    for name in GAMES:
        whole.append(begin("B", game(name, 2, 1)))
        play(whole[-1].work)
    for number, hand_in in enumerate(whole * 15):
        data = json.loads(hand_in.write())
        fields = list(data)[2 if number % 4 == 0 else 4 :]
        body = damaged_json({name: data.pop(name) for name in fields}, chance)
        report.add(
            str(number), json.dumps(data | (body if isinstance(body, dict) else {})).encode()
        )
    assert len(report.unreadable) > 120
    assert all(group.rows for group in report.groups())


def test_only_our_error_comes_of_codes_with_a_good_check():
    chance, read = Chance("codes"), 0
    for _ in range(3000):
        noise = "".join(chance.pick("011") for _ in range(chance.pick([26, 28, 33, 38, 60])))
        with suppress(RumixError):
            given = read_code(spelled(["10", noise]))
            read += 1
            assert given.title
            if read % 8 == 0:
                begin("Learner", given)
    assert read > 20
