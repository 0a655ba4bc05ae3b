"""The rules of Four Measures, its computer players and its editor."""

import re

import music21
import pytest

import rumix_edu as rx
from harness.games import finish, refusal, rigged, strong_wins
from harness.tables import check_scene, presses_for, text_of
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session
from rumix_edu.games.four_measures.measure import measure
from rumix_edu.games.four_measures.pieces import BOX, NOTES, RESTS, worth
from rumix_edu.render.draw import draw
from rumix_edu.render.manuscript import Grid, columns
from rumix_edu.screens.table.app import Table
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.wording import Wording

NAME = "four-measures"
RICH = "half " * 4 + "quarter " * 4
"""A hand worth 100, so that the other player starts."""
BOOKLET = "whole quarter quarter quarter-rest eighth eighth"
EIGHTY = "lay whole 1 1 C4; lay quarter 2 1 E4; lay quarter 2 2 G4; lay quarter-rest 2 3; "
EIGHTY += "lay eighth 2 4 A4; lay eighth 2 5 B4"


def dealt(mine, theirs=RICH, then="", **options):
    """A match with these hands, made up to eight with rests, and `then` on top of the bag."""
    hands = [mine] if options.get("players") == 1 else [mine, theirs]
    spare = (["eighth-rest"] * 8, ["quarter-rest"] * 8)
    kinds = [
        k for hand, rests in zip(hands, spare, strict=False) for k in (hand.split() + rests)[:8]
    ]
    kinds += then.split()
    left, top = list(BOX), []
    for kind in kinds:
        top.append(next(piece for piece in left if piece.kind == kind))
        left.remove(top[-1])
    return rigged(NAME, {"bag": " ".join(map(str, top + left))}, **options)


def played(match, *moves):
    for move in moves:
        match.play(move)
    return match


def hand(match, seat=0):
    return [piece.kind for piece in match.state.boards[seat].hand]


def pitches(match, layer=1):
    row = match.state.boards[0].sheet.rows[layer - 1]
    return " ".join(str(laid.note or "r") for laid in row)


def banked(match, seat=0):
    return sum(m.score for m in match.state.boards[seat].measures(match.game.scoring)[:-1])


def chord(*notes):
    return "; ".join(f"lay whole {n} 1 {note}" for n, note in enumerate(notes, 1))


def test_a_hint_allows_any_pitch_only_to_a_note_that_sounds_alone():
    match = dealt("quarter-rest quarter half-rest whole sharp sharp flat flat", players=1)
    assert "Any pitch will do" in match.hint().reason
    hint = played(match, "lay quarter-rest 1 1; lay quarter 1 2 C5; lay half-rest 1 3").hint()
    assert hint.move.startswith("lay whole 2 1")
    assert "must suit the notes that join it" in hint.reason


def test_the_chords_in_settings_follow_the_note_names():
    labels = rx.GAMES[NAME].options()["chords"].choices
    assert [Wording("german").plain(labels[root]) for root in ("B", "Bb")] == ["H", "B"]


def test_the_bag():
    kinds = [piece.kind for piece in BOX]
    assert (len(set(BOX)), sum(k in NOTES for k in kinds), sum(k in RESTS for k in kinds)) == (
        94,
        50,
        24,
    )
    assert worth(BOX) == 4 * 20 + 8 * 15 + 18 * 10 + 20 * 5 + 4 * 5


def test_the_poorer_hand_starts():
    assert dealt("whole").turn == 0
    assert dealt("whole", "half bracket").turn == 1
    assert dealt("eighth accent", "eighth").turn == 1


def test_ties_draw_until_the_totals_differ_and_the_pieces_are_kept():
    match = dealt("quarter flat flat flat", "eighth eighth sharp sharp", "half half whole eighth")
    assert (match.turn, len(hand(match, 0)), len(hand(match, 1))) == (1, 10, 10)
    played(match, "end", "end")
    assert (len(hand(match, 0)), len(hand(match, 1))) == (10, 10)


@pytest.mark.parametrize(
    ("extra", "moves", "score"),
    [
        ("", [], 80),
        ("", ["move 2 3 2 1"], 50),
        ("", ["move 2 3 2 2"], 80),
        ("", ["move 2 3 2 5"], 80),
        ("accent", ["lay accent 1 1"], 85),
        ("bracket bracket", ["lay bracket"], 80),
        ("bracket bracket", ["lay bracket", "lay bracket"], 160),
        ("bracket bracket", ["lay bracket", "lay bracket", "take bracket"], 80),
        ("bracket bracket", ["lay bracket; lay bracket", "end", "end", "lay accent 2 1"], 170),
    ],
)
def test_the_booklet_measure(extra, moves, score):
    match = played(dealt(f"{BOOKLET} {extra}", then="accent"), EIGHTY, *moves, "complete")
    assert banked(match) == score
    assert f"for {score} points" in str(match.records[-1].events[0])


@pytest.mark.parametrize(
    "kinds",
    [
        "whole",
        "half half",
        "quarter " * 4,
        "eighth " * 8,
        "half quarter eighth eighth-rest",
        "quarter quarter half-rest",
        "half-rest half-rest",
    ],
)
def test_complete_measures(kinds):
    match = dealt(kinds)
    for kind in kinds.split():
        assert refusal(match, "complete").kind in ("empty", "short")
        match.play(f"lay {kind} 1 1 {'G4' * (kind in NOTES)}")
    match.play("complete")
    assert (len(match.state.boards[0].done), match.turn) == (1, 1)


def test_a_short_layer_is_named():
    why = refusal(played(dealt(BOOKLET), EIGHTY, "take 2 3"), "complete")
    assert "Layer 2 has 3 beats, so it is short by 1 beat" in str(why)


def test_two_halves_over_four_quarters():
    lays = ["lay half 1 1 C5"] * 2 + ["lay quarter 2 1 E4"] * 4
    assert banked(played(dealt("half half" + " quarter" * 4), *lays, "complete")) == 120


def test_three_notes_make_a_listed_major_chord():
    match = played(dealt("whole whole whole"), chord("C4", "E4", "A4"))
    assert "A minor" in str(refusal(match, "complete"))
    assert banked(played(match, "pitch 3 1 G4", "complete")) == 180
    other = played(dealt("whole whole whole", chords="F,G"), chord("C4", "E4", "G4"))
    assert refusal(other, "complete").kind == "chord"


def test_a_sharp_needs_its_piece():
    assert refusal(dealt("whole whole whole"), chord("D4", "F#4", "A4")).kind == "no-such-piece"
    match = played(dealt("whole whole whole sharp"), chord("D4", "F#4", "A4"), "complete")
    assert (banked(match), "sharp" in hand(match)) == (180, False)


def test_a_sign_lasts_to_the_barline_on_its_own_line_and_layer():
    lays = ["lay quarter 1 1 F4", "lay quarter 1 2 F5", "lay quarter 1 3 F4", "lay half 2 1 F4"]
    match = played(dealt("quarter quarter quarter half sharp"), *lays, "pitch 1 1 F#4")
    assert (pitches(match), pitches(match, 2)) == ("F♯4 F5 F♯4", "F4")
    assert refusal(match, "pitch 1 3 F#4").kind == "no-change"
    assert pitches(played(match, "pitch 1 3 F4")) == "F♯4 F5 F4"
    match.undo()
    assert pitches(played(match, "take 1 1")) == "F5 F4"
    assert "sharp" in hand(match)


@pytest.mark.parametrize(("consonant", "allowed"), [(False, True), (True, False)])
def test_consonant_pairs(consonant, allowed):
    match = played(dealt("whole whole", consonant=consonant), chord("C4", "D4"))
    assert ("complete" in match.moves()) == allowed


@pytest.mark.parametrize(("fresh", "score"), [(False, 315), (True, 225)])
def test_fresh_chords(fresh, score):
    match = dealt(
        "whole whole whole half half half", then="half-rest " * 3, players=1, fresh_chords=fresh
    )
    played(match, chord("C4", "E4", "G4"), "complete")
    for layer, note in enumerate(("E4", "G4", "C5"), 1):
        match.play(f"lay half {layer} 1 {note}; lay half-rest {layer} 2")
    assert banked(played(match, "complete")) == score


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        ("lay whole 1 3 C4", "too-long"),
        ("lay whole 3 1 C4", "no-number"),
        ("lay whole 2 2 C4", "no-number"),
        ("lay whole 2 1", "no-note"),
        ("lay whole 2 1 C6", "range"),
        ("lay whole 2 1 F##4", "double"),
        ("lay eighth 2 1 C4", "no-such-piece"),
        ("lay accent 1 2", "rest"),
        ("pitch 1 2 C4", "rest"),
        ("lay accent 1 1; lay accent 1 1", "no-change"),
        ("take bracket", "no-such-piece"),
        ("toss all; toss all", "no-such-piece"),
        ("lay whole 2 1 G4; end", "not-now"),
        ("challenge", "not-now"),
        ("complete", "short"),
    ],
)
def test_refusals(move, kind):
    match = dealt("half quarter-rest whole accent accent", layers=2)
    played(match, "lay half 1 1 G4", "lay quarter-rest 1 2")
    assert refusal(match, move).kind == kind


def test_an_overfull_layer_is_counted_out():
    why = refusal(played(dealt("half whole"), "lay half 1 1 G4"), "lay whole 1 2 G4")
    assert "6 beats, which is over by 2 beats" in str(why)


def test_the_hand_must_be_down_to_eight_and_tossed_pieces_go_to_the_bag():
    match = played(dealt("whole"), "lay whole 1 1 C4", "end", "end", "clear 1")
    assert (len(hand(match)), refusal(match, "end").kind) == (9, "hand-full")
    bag = len(match.state.bag)
    played(match, "toss eighth-rest", "end")
    assert len(match.state.bag) == bag + 1


def test_a_finished_measure_is_locked():
    match = played(dealt("whole"), "lay whole 1 1 C4", "complete", "end")
    assert refusal(match, "take 1 1").kind == "no-number"


def test_a_short_bag_gives_what_it_has():
    match = rigged(NAME, {"bag": " ".join(map(str, BOX[:9]))}, players=1)
    played(match, chord("C4", "E4"), "complete")
    assert (len(hand(match)), match.state.bag) == (7, ())


@pytest.mark.parametrize(("halves", "outcome"), [(2, ((1,), (20, 30))), (1, ((0,), (20, 0)))])
def test_the_last_measure_ends_the_game_and_the_other_counts_only_if_valid(halves, outcome):
    match = dealt("whole", measures=1)
    played(match, "end", *["lay half 1 1 C4"] * halves, "end", "lay whole 1 1 C4", "complete")
    assert (match.outcome.winners, match.outcome.scores) == outcome


def test_the_turn_limit():
    match = played(dealt("whole", turns=10), "lay whole 1 1 C4", *["end"] * 19)
    assert not match.outcome
    assert played(match, "end").outcome.scores == (20, 0)
    assert played(dealt("whole", turns=10), *["end"] * 20).outcome.winners == (0, 1)
    assert played(dealt("whole", turns=10, players=1), *["end"] * 10).outcome.winners == ()


@pytest.mark.parametrize(
    ("piece", "answer", "done", "score"),
    [
        ("half", "challenge", 0, 0),
        ("half", "accept", 1, 0),
        ("whole", "challenge", 1, 20),
        ("whole", "accept", 1, 20),
    ],
)
def test_challenges(piece, answer, done, score):
    match = played(dealt("whole half", challenges=True), f"lay {piece} 1 1 C4", "complete")
    assert refusal(match, "end").kind == "not-now"
    assert match.advise("easy").move == ("challenge" if piece == "half" else "accept")
    match.play(answer)
    assert (len(match.state.boards[0].done), banked(match), match.turn) == (done, score, 1)


def test_challenges_need_two_players():
    with pytest.raises(rx.RumixError, match="two players"):
        rx.Match(NAME, players=1, challenges=True)


def test_only_easy_miscounts():
    caught = set()
    for seed in range(6):
        match = RawMatch(rx.GAMES[NAME].configured({"challenges": True}), seed)
        finish(match, ["easy", "normal"])
        caught |= {e.seat for r in match.records for e in r.events if e.kind == "challenge"}
    assert caught == {1}


def test_strong_beats_easy():
    assert strong_wins(NAME, 20) >= 0.75


@pytest.mark.parametrize(("lead", "last"), [(True, "complete"), (False, "end")])
def test_strong_ends_the_game_only_when_ahead(lead, last):
    match = dealt("whole", measures=1)
    played(match, "end", *["lay half 1 1 C4"] * (0 if lead else 2), "end")
    while match.turn == 0 and not match.outcome:
        match.play(match.advise("strong").move)
    assert match.history[-1] == last


def test_the_computer_uses_a_sharp_when_the_chord_needs_one():
    match = dealt("whole whole whole sharp", chords="D", players=1, measures=1)
    assert finish(match, ["strong"]).scores == (180,)


def table_of(match):
    return Table(Session(match, ["human"] + ["normal"] * (match.game.players - 1)))


def by_pressing(table, *moves):
    for move in moves:
        for node_id in presses_for(table, move):
            table.press(node_id)
        assert table.match.history[-1].words == move.lower().split()
        check_scene(table)


@pytest.mark.parametrize(
    "notes", [("C4", "E4", "A4"), ("C4", "C4", "C4"), ("C4", "D4", "B4"), ("D4", "F4", "A4")]
)
def test_hints_mend_what_a_person_laid(notes):
    match = played(dealt("whole whole whole sharp", players=1, measures=1), chord(*notes))
    table = table_of(match)
    for _ in range(6):
        by_pressing(table, *([] if match.outcome else [match.hint().move]))
    assert match.outcome.scores == (180,)


def test_every_edit_can_be_pressed():
    table = table_of(dealt("half quarter quarter-rest sharp flat accent bracket"))
    by_pressing(
        table,
        *("lay half 1 1 F#4", "lay quarter 1 2 F#4", "pitch 1 2 F4", "pitch 1 2 F#4"),
        *("lay quarter-rest 1 1", "move 1 1 1 3", "move 1 2 3 1 B4", "pitch 3 1 Bb4"),
        *("lay accent 1 1", "take accent 1 1", "lay bracket", "take bracket"),
        *("take 3 1", "clear 1", "toss flat", "toss all", "end"),
    )


@pytest.mark.parametrize("challenges", [False, True])
def test_the_table_counts_unless_the_players_must(challenges):
    text = text_of(table_of(played(dealt(BOOKLET, challenges=challenges), EIGHTY, "take 2 3")))
    for help_given in ("3 of 4", "short by 1 beat", "(20 + 10) × 2"):
        assert (help_given in text) != challenges


def test_playback_obeys_its_settings_and_lights_only_its_own_picture():
    table = table_of(played(dealt(BOOKLET), EIGHTY))
    for node_id in ("tempo", "count-in", "mute-0"):
        table.press(node_id)
    tones = table.draw().find("hear-desk").sound.tones
    heard = [(str(t.note), t.start) for t in tones if t.note and t.loudness]
    assert heard == [("E4", 2), ("G4", 2.5), ("A4", 3.5), ("B4", 3.75)]
    drawn = re.findall(r'data-ref="([^"]+)"', "".join(check_scene(table)["art"]))
    assert [drawn.count(tone.ref) for tone in tones if tone.ref] == [1] * 6


@pytest.mark.parametrize("ending", ["musicxml", "mid"])
def test_the_download_holds_the_board(ending):
    table = table_of(played(dealt(BOOKLET), EIGHTY, "complete"))
    data = table.draw().find(ending).action.make()
    parts = music21.converter.parseData(data, format=ending.replace("mid", "midi")).parts
    assert [[(n.nameWithOctave, n.quarterLength) for n in p.flatten().notes] for p in parts] == [
        [("C4", 4)],
        [("E4", 1), ("G4", 1), ("A4", 0.5), ("B4", 0.5)],
    ]


@pytest.mark.parametrize("repeat", [False, True])
@pytest.mark.parametrize("clef", CLEFS.values(), ids=CLEFS)
def test_notes_are_engraved_in_the_columns_that_are_pressed(clef, repeat):
    layer = measure("C#4/8> Db4/8 r/4 B#3/8 C4/4").layers[0]
    svg = draw(Grid(layer, clef, repeat)).svg
    width = int(re.search(r'viewBox="\S+ \S+ (\d+)', svg)[1])
    lefts = re.findall(r'data-ref="[^"]+"><path[^>]*translate\((\d+)', svg)
    middles = [columns(clef, repeat=repeat)[start] * width for start in (0, 1, 2, 4, 5)]
    assert [int(left) + 110 for left in lefts] == pytest.approx(middles, abs=40)
