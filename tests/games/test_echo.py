"""Echo: what is heard is what is written."""

import pytest

import rumix_edu as rx
from harness.games import refusal, rigged
from rumix_edu.base.chance import Chance
from rumix_edu.engine.match import RawMatch
from rumix_edu.games.echo.contest import EchoContest
from rumix_edu.games.echo.phrases import KINDS, compose, read_phrase
from rumix_edu.learner.classify import classify
from rumix_edu.theory.clef import CLEFS, POSITIONS, TREBLE
from rumix_edu.theory.grouping import slips


def struck(sound):
    return tuple((round(t.start, 3), t.note.midi) for t in sound.tones if t.note and t.loudness)


@pytest.mark.parametrize("kind", KINDS)
def test_no_wrong_card_sounds_like_the_right_one(kind):
    for number, clef in enumerate(CLEFS.values()):
        phrase = compose(kind, number, clef, Chance(kind, number))
        assert read_phrase(str(phrase), clef) == phrase
        for at in (1, 2):
            tries = [phrase.with_card(at, card) for card in phrase.offered(at)]
            assert phrase in tries
            assert len({struck(tried.cue(at)) for tried in tries}) == len(tries)
        score = phrase.score(("",) * len(phrase.cards))
        assert {setting.length for setting in score.settings} == {score.meter.length}
        assert not any(slips(bar.layers[0], score.meter) for bar in score.bars)
        assert all(clef.position(n) in POSITIONS for *_, item in score.line(0) for n in item.notes)


@pytest.mark.parametrize(
    ("text", "notes"),
    [("major F 5 4 3 1", "C5 Bb4 A4 F4"), ("minor D 3 1 7 1", "F4 D4 C#4 D4")],
)
def test_a_tune_is_spelled_in_its_key(text, notes):
    assert read_phrase(text, TREBLE).melody.notes == tuple(rx.notes(notes))


@pytest.mark.parametrize(
    ("phrase", "card", "skill", "cause"),
    [
        ("compound 6/8 4,8 4.", "3/4", "compound-time", "compound-as-simple"),
        ("sixteenths 2/4 8.,16 4", "8,8", "dots", "dot-forgotten"),
        ("major C 5 3 2 1", "4", "tune-leaps", "leap-as-step"),
        ("major C 5 3 2 1", "6", "tune-leaps", "up-for-down"),
        ("major C 5 3 2 1", "1", "tune-leaps", "leap-misjudged"),
        ("minor A 1 2 3 1", "3", "tune-steps", "step-as-leap"),
    ],
)
def test_a_wrong_card_points_to_its_cause(phrase, card, skill, cause):
    refused = refusal(rigged("echo", {"phrases": phrase, "starter": "0"}), f"lay {card}")
    attempt = classify(*refused.decisions)
    assert (attempt.skill, attempt.causes) == (skill, cause)


@pytest.mark.parametrize("text", ["compound 6/8 4 4", "compound 6/8 4. 4. 4.", "major H 1 2 1"])
def test_a_phrase_that_the_cards_cannot_make_is_refused(text):
    with pytest.raises(rx.RumixError):
        read_phrase(text, TREBLE)


def test_five_and_seven_are_offered_only_with_their_own_rhythms():
    def times(kind):
        return {move.words[1] for move in RawMatch(EchoContest(phrases=(kind,)), 1).choices()}

    assert times("irregular") - times("compound") == {"5/8", "7/8"}
    saved = rigged("echo", {"phrases": "compound 6/8 4,8 4.", "starter": "0"})
    assert refusal(saved, "lay 5/8").kind == "misheard"


def test_a_false_alarm_shows_the_card_even_when_it_ends_a_round():
    match = RawMatch(EchoContest(phrases=("compound",)), 4)
    while not match.outcome:
        match.play(match.hint().move)
        checker = match.turn
        match.play("wrong")
        assert match.tally(checker).mistakes[-1].figures
