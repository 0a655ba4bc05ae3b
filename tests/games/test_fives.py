"""The Fives turn, and the rules of each game on deals written by hand."""

import pytest

import rumix_edu as rx
from harness.fives import dealt, play, wrong
from harness.games import finish, refusal
from harness.tables import text_of
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session
from rumix_edu.games.fives.state import GIVEN
from rumix_edu.screens.table.app import Table
from rumix_edu.theory.wording import Wording


def needed(match):
    return " ".join(need.note.name() for need in match.game.needs(match.state))


def heard(event):
    """The notes that sound, with those struck together joined by +."""
    starts = {}
    for tone in event.heard.tones:
        starts.setdefault(tone.start, []).append(str(tone.note))
    return " ".join("+".join(notes) for notes in starts.values())


def fourths(*cards, **options):
    """A game whose base is G, and which needs C, F, B and E."""
    return dealt("intervals", "red-D4 red-G4", *cards, **options)


def test_any_octave_fits_and_the_true_interval_sounds():
    match = fourths("C4 B4", "F4")
    assert heard(play(match, "C")[0]) == "G4 C5 G4+C5"
    assert (match.turn, len(match.state.hands[0])) == (1, 4)
    events = play(match, "F B")
    assert "moved B down an octave" in str(events[-1])
    assert str(match.state.base) == "B4"


def test_a_held_note_must_be_played_but_a_joker_need_not():
    assert refusal(fourths("C4"), "draw").kind == "must-play"
    assert fourths("joker-1").moves() == ["play joker-1 C", "draw"]


def test_a_drawn_card_that_fits_is_played_at_once_and_ends_the_turn():
    match = fourths("F4", stock="C5", keep_going=True)
    match.play("draw")
    assert refusal(match, "pass").kind == "must-play"
    play(match, "C")
    assert match.turn == 1


def test_after_a_draw_only_the_new_card_may_be_played():
    match = fourths("joker-1")
    match.play("draw")
    assert refusal(match, "play joker-1 C").kind == "not-now"
    assert match.moves() == ["pass"]


def test_a_joker_is_named_won_back_and_played_again():
    match = fourths("joker-1", "red-C4 red-E4")
    assert refusal(match, "play joker-1").kind == "no-name"
    assert refusal(match, "play joker-1 D").kind == "counted-from-zero"
    match.play("play joker-1 C")
    assert refusal(match, "swap red-E4").kind == "wrong-swap"
    match.play("swap red-C4")
    assert refusal(match, "swap red-E4").kind == "not-now"
    match.play("play joker-1 F")
    assert needed(match) == "B"


def test_with_no_stock_a_joker_must_be_used_and_passing_ends_the_game():
    match = fourths("joker-1", stock="")
    assert refusal(match, "pass").kind == "must-play"
    for words in ("play joker-1 C", "pass", "pass"):
        assert not match.outcome
        match.play(words)
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (4, 5))


def test_keeping_going_through_the_chain_wins():
    match = fourths("C4 F4 B4 E4 A4", keep_going=True)
    play(match, "C F B E A")
    assert match.outcome.winners == (0,)


def test_up_or_down():
    match = fourths("D5", direction="either")
    assert needed(match) == "C D"
    assert heard(play(match, "D")[0]) == "G4 D4 G4+D4"


def test_wide_openers_are_reduced_and_octaves_redrawn():
    assert needed(dealt("intervals", "red-C4 red-E5")) == "G"
    for opening, options in [("red-C4 red-C5", {}), ("red-C4 red-E5", {"opening": "close"})]:
        with pytest.raises(rx.RumixError, match="redrawn"):
            dealt("intervals", opening, **options)


@pytest.mark.parametrize("seed", range(10))
def test_a_short_stock_holds_every_letter(seed):
    state = RawMatch(rx.GAMES["fives-triads"].configured({"stock": 12}), seed).state
    assert len({card.note.letter for card in state.stock if not card.is_joker}) == 7
    assert len(state.stock) == 12


def test_a_base_that_would_need_a_double_sharp_turns_natural_and_says_so():
    match = dealt("chromatic", "red-D4 blue-F4", "A4")
    assert needed(match) == "A♯"
    events = play(match, "A#")
    assert needed(match) == "C♯"
    assert "A♯ became A" in str(events[1])
    assert "double sharp" in str(events[0].explanation)
    shown = text_of(Table(Session(match, ["human", "easy"])))
    assert "A♯ → A · start" in shown


@pytest.mark.parametrize("suit", ["red", "green"])
def test_a_yellow_e_is_e_flat(suit):
    match = dealt("chromatic", f"yellow-E4 {suit}-G4", "B4")
    assert "a yellow E is E♭" in str(match.records[0].events[0].explanation)
    play(match, "B")
    assert needed(match) == "D♯"


@pytest.mark.parametrize(
    ("opening", "options"),
    [
        ("yellow-E4 blue-F4", {}),
        ("red-F4 red-B4", {"tritones": False}),
        ("blue-C4 blue-E4", {"plain_spellings": True}),
        ("red-C4 red-E4", {"asking": "tones"}),
    ],
)
def test_openings_that_are_redrawn(opening, options):
    with pytest.raises(rx.RumixError, match="redrawn"):
        dealt("chromatic", opening, **options)


@pytest.mark.parametrize(
    ("opening", "tritones", "topic"),
    [
        ("yellow-E4 red-G4", True, "Minor thirds"),
        ("green-G4 blue-E4", True, "Major thirds"),
        ("red-C4 red-F4", True, "Augmented fourths"),
        ("red-C4 red-F4", False, "Perfect fourths"),
        ("blue-C4 red-G4", True, "Diminished fifths"),
        ("blue-C4 red-G4", False, "Perfect fifths"),
    ],
)
def test_the_first_colour_can_give_the_size(opening, tritones, topic):
    match = dealt("chromatic", opening, colours="size", tritones=tritones)
    assert match.game.topic(match.state) == topic


def test_plain_spellings_change_the_base():
    assert needed(dealt("chromatic", "red-A4 blue-C5")) == "E♯"
    assert needed(dealt("chromatic", "red-A4 blue-C5", plain_spellings=True)) == "E"


MAJOR_THIRDS = ("chromatic", "red-D4 blue-F4", {})
SEMITONES = ("chromatic", "red-B4 red-C5", {"asking": "tones"})
E_FLAT_MAJOR = ("triads", "yellow-E4 red-C4", {})
C_MAJOR_6 = ("inversions", "red-C4 red-D4 green-D4", {})
D_HARMONIC = ("scales", "red-D4 yellow-C4", {})


@pytest.mark.parametrize(
    ("setting", "card", "name", "kind", "words"),
    [
        (("intervals", "red-D4 red-G4", {}), "C4", "C#", "accidental", "plain letters"),
        (("intervals", "red-C4 red-E4", {}), "C4", "C", "wrong-direction", "Count up"),
        (MAJOR_THIRDS, "B4", "Bb", "wrong-spelling", "F♯ to B♭ is a diminished fourth"),
        (MAJOR_THIRDS, "A4", "A", "wrong-quality", "F♯ to A is a minor third"),
        (MAJOR_THIRDS, "B4", "B", "counted-from-zero", "Count F♯ itself as 1"),
        (MAJOR_THIRDS, "D4", "D", "wrong-direction", "F♯ up to D is a sixth"),
        (MAJOR_THIRDS, "G4", "G", "wrong-letter", "too near for a third"),
        (MAJOR_THIRDS, "A4", "A##", "accidental", "One sign"),
        (SEMITONES, "C4", "C#", "wrong-spelling", "C to C♯ is a semitone too"),
        (SEMITONES, "D4", "D", "wrong-quality", "D is a tone above C"),
        (SEMITONES, "B4", "B", "wrong-direction", "B is a semitone below C"),
        (E_FLAT_MAJOR, "G4", "Gb", "wrong-quality", "E♭ to G♭ is a minor third"),
        (E_FLAT_MAJOR, "B4", "Bb", "wrong-order", "B♭ is the fifth of the E♭ major triad"),
        (C_MAJOR_6, "G4", "G", "wrong-bass", "would be in second inversion"),
        (C_MAJOR_6, "C5", "C", "wrong-bass", "would be in root position"),
        (C_MAJOR_6, "F4", "Fb", "wrong-spelling", "C, D, E"),
        (D_HARMONIC, "E5", "E", "wrong-octave", "too high"),
        (D_HARMONIC, "E4", "Eb", "wrong-quality", "degree 1 to degree 2 is a tone"),
        (D_HARMONIC, "F4", "F", "wrong-letter", "next letter up from D is E"),
    ],
)
def test_each_wrong_try_has_its_own_answer(setting, card, name, kind, words):
    game, opening, options = setting
    refused = wrong(dealt(game, opening, card, **options), name)
    assert refused.kind == kind
    assert words in str(refused)


def test_fresh_tones_need_sharps_and_flats_and_never_speak_of_quality():
    game = rx.GAMES["fives-chromatic"].configured({"asking": "tones", "bases": "fresh"})
    match = RawMatch(game, 3)
    finish(match, ["easy", "easy"])
    said = [*game.rules()]
    for record in match.records[:-1]:
        state, card = record.state, record.state.hand[0]
        said += [game.task(state), game.topic(state), game.nudge(state)]
        said += [f"{event} {event.explanation}" for event in record.events]
        said += [str(game.mistake(state, card, rx.note(name))) for name in ("C#", "Eb", "G")]
    text = Wording().plain(" ".join(said)).lower()
    assert not [w for w in ("major", "minor", "augmented", "diminished", "perfect") if w in text]
    fresh = [group.notes for group in match.state.groups if group.links[0] == GIVEN]
    assert {high.alter for _, high in fresh} == {-1, 0, 1}
    assert {high.midi - low.midi for low, high in fresh} == {1, 2}


def test_the_type_card_goes_under_the_stock():
    for game, under in [("triads", slice(1, 2)), ("inversions", slice(0, 3))]:
        state = RawMatch(rx.GAMES[f"fives-{game}"], 5).state
        cards = state.opening[under]
        assert state.stock[-len(cards) :] == cards


def test_triads_go_third_then_fifth_and_sound_broken_then_struck():
    match = dealt("triads", "yellow-E4 red-C4", "G5 B4 D4 F4", keep_going=True)
    assert heard(play(match, "G Bb")[1]) == "E♭4 G4 B♭4 E♭4+G4+B♭4"
    play(match, "D")
    assert needed(match) == "F"


def test_a_third_may_wait_but_not_two():
    match = dealt("triads", "yellow-E4 red-C4", "G5 B4 D4 F4", keep_going=True, order="any")
    play(match, "Bb")
    assert needed(match) == "G D"
    assert "two thirds are missing" in str(wrong(match, "F"))
    play(match, "D")
    assert needed(match) == "G F"
    assert heard(play(match, "G")[0]).endswith("E♭4+G4+B♭4")


@pytest.mark.parametrize(
    ("game", "opening", "options", "notes", "figures"),
    [
        ("inversions", "red-C4 red-D4 red-E4", {}, "E G C Eb Ab", "(6)"),
        ("inversions", "red-C4 red-D4 blue-E4", {}, "G C E", "(6/4)"),
        ("sevenths", "red-G4 red-D4", {}, "B D F A C", "G dominant seventh"),
        ("sevenths", "red-D4 blue-D4", {}, "F A C", "D minor seventh"),
        ("sevenths", "red-B4 yellow-D4", {}, "D F Ab", "B diminished seventh"),
        ("sevenths", "red-C4 green-D4", {}, "E G# B", "C augmented-major seventh"),
        ("sevenths", "red-G4 red-D4 green-C4", {"inversions": "1,2,3"}, "B D F G", "(6/5)"),
        ("sevenths", "red-G4 red-D4 blue-C4", {"inversions": "1,2,3"}, "D F G B", "(4/3)"),
        ("sevenths", "red-G4 red-D4 yellow-C4", {"inversions": "1,2,3"}, "F G B D", "(4/2)"),
        ("sevenths", "red-G4 red-D4 red-C4", {"inversions": "0,1"}, "B D F", "is complete"),
        ("sevenths", "red-G4 red-D4 red-C4", {"chords": "major seventh"}, "B D F#", "G major"),
    ],
)
def test_chords_are_built_upward(game, opening, options, notes, figures):
    cards = " ".join(f"{name[0]}5" for name in notes.split())
    match = dealt(game, opening, cards, keep_going=True, **options)
    assert any(figures in str(event.explanation) for event in play(match, notes))


def run_scale(match):
    """Play a scale out with the very cards that it needs. Returns the last event."""
    for note in match.state.group.notes[1:]:
        if not (plays := [m for m in match.moves() if f"-{note.natural}" in m]):
            match.play("draw")
            plays = match.moves()
        events = match.play(plays[0])
    return events[0]


@pytest.mark.parametrize(
    ("suit", "notes"),
    [
        ("yellow", "D4 E4 F4 G4 A4 B♭4 C♯5 D5 C♯5 B♭4 A4 G4 F4 E4 D4"),
        ("green", "D4 E4 F4 G4 A4 B4 C♯5 D5 C5 B♭4 A4 G4 F4 E4 D4"),
    ],
)
def test_a_finished_scale_sounds_whole_and_a_tie_goes_to_the_last_player(suit, notes):
    hands = "E4 G4 B4 D5 B3", "F4 A4 C5 C5 B3"
    match = dealt("scales", f"red-D5 {suit}-C4", *hands, stock="B4 A4 G4 F4 E4 D4")
    assert str(match.state.chain[0].card) == "red-D4"
    assert heard(run_scale(match)) == notes
    assert (match.outcome.winners, match.outcome.scores) == ((1,), (1, 1))


def test_scales_by_letter_take_any_octave():
    match = dealt("scales", "red-D4 yellow-C4", "E5", match="letter")
    play(match, "E")
    assert needed(match) == "F"


@pytest.mark.parametrize(
    ("game", "options", "topic"),
    [
        ("intervals", {"intervals": 6}, "Sixths"),
        ("chromatic", {"intervals": "m6"}, "Minor sixths"),
        (
            "inversions",
            {"chords": "minor", "inversions": 2},
            "Minor triads, second inversion (6/4)",
        ),
        ("sevenths", {"chords": "half-diminished seventh"}, "Half-diminished sevenths"),
        ("scales", {"tonic": "F#", "scales": "melodic minor"}, "F♯ melodic minor"),
        ("scales", {"accidentals": 0, "scales": "harmonic minor"}, "A harmonic minor"),
    ],
)
def test_a_teacher_can_fix_the_task(game, options, topic):
    for seed in range(3):
        match = RawMatch(rx.GAMES[f"fives-{game}"].configured(options), seed)
        assert Wording().plain(match.game.topic(match.state)) == topic


def test_a_teacher_can_fix_the_first_root():
    assert needed(RawMatch(rx.GAMES["fives-triads"].configured({"root": "Ab"}), 1))[0] == "C"


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chromatic", {"asking": "tones", "intervals": "M3"}, "m2"),
        ("chromatic", {"tritones": False, "intervals": "A4"}, "tritones"),
        ("triads", {"root": "D#", "chords": "major"}, "^That note .* double sharp"),
        ("scales", {"tonic": "E", "scales": "major", "accidentals": 2}, "^On that tonic.* than 2"),
    ],
)
def test_options_that_leave_nothing_to_deal_are_refused(game, options, cause):
    with pytest.raises(rx.RumixError, match=cause):
        rx.Match(f"fives-{game}", **options)


def test_only_the_easy_computer_overlooks_a_swap():
    match = fourths("joker-1", "red-C4")
    match.play("play joker-1 C")
    assert [match.advise(level).move for level in ("easy", "normal")] == ["draw", "swap red-C4"]


def test_the_strong_computer_looks_a_card_ahead():
    match = fourths("red-C4 red-D5 A4", direction="either")
    advice = [match.advise(level).move for level in ("normal", "strong")]
    assert advice == ["play red-C4", "play red-D5"]
