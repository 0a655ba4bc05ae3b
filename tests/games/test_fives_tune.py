"""Fives with a tune, with hard spellings, and with modes."""

import music21
import pytest

import rumix_edu as rx
from harness.games import finish, refusal
from harness.tables import check_scene
from rumix_edu.engine.match import RawMatch
from rumix_edu.games import game_named
from rumix_edu.games.fives.melody import TUNES, read_melody
from rumix_edu.learner.classify import classify
from rumix_edu.screens.desk.music import MyMusic
from rumix_edu.screens.table.play import new_table
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.note import pitch_of

OWN = rx.tune(
    "Bb3+F4 | 3(Bb4/8 C5/8 D5/8) Eb5~ Eb5 r | E5/4. F5/8 F5/2", key="Bb", title="**Ours**"
)


def names(notes):
    return " ".join(note.name() for note in notes)


@pytest.mark.parametrize("clef", CLEFS)
def test_every_round_is_its_tune_as_music21_transposes_it(clef):
    for seed in range(8):
        match = RawMatch(game_named("fives-tune", contest=True).configured({"clef": clef}), seed)
        finish(match, ["easy", "easy"])
        for group in match.state.groups:
            old, new, how = match.game.round_of(group)
            assert names(old.notes) == names(read_melody(TUNES[group.kind.split(":")[0]]).notes)
            moved = [pitch_of(note).transpose(how.move) for note in old.notes]
            assert [*map(pitch_of, group.notes)] == moved
            signed = music21.key.KeySignature(old.score.sharps).transpose(how.move)
            assert new.score.sharps == signed.sharps


def test_the_new_staff_shows_only_what_has_been_played():
    match = RawMatch(rx.GAMES["fives-tune"].configured({"tunes": ["twinkle"]}), 1)
    _, written = match.game.strips(match.state)[-1]
    assert [n for *_, item in written.line(0) for n in item.notes] == [match.state.base] * 2


def test_a_save_holds_the_teachers_melody():
    match = rx.Match("fives-tune", seed=3, contest=True, piece=OWN)
    for _ in range(9):
        match.play(match.hint().move)
    again = rx.Match.load(match.save())
    assert again.moves() == match.moves()
    assert names(read_melody(again.game.piece).notes) == "F B♭ C D E♭ E F"


@pytest.mark.parametrize("part", [0, 3])
def test_a_piece_is_drawn_at_every_move(part):
    piece = rx.piece("bach/bwv66.6").excerpt(part=part)
    table = new_table("fives-tune", ["human", "human"], 2, piece=piece)
    assert read_melody(table.match.game.piece).notes[0] == piece.notes[0]
    while not table.match.outcome:
        table.take_screen()
        check_scene(table)
        table.play(table.match.hint().move)


@pytest.mark.parametrize(
    ("piece", "cause"),
    [("minuet.mxl", "Give rx.piece"), (7, "Give rx.piece"), (rx.tune("C4 C4 D4"), "from 3")],
)
def test_what_is_no_melody_is_refused(piece, cause):
    with pytest.raises(rx.RumixError, match=cause):
        rx.Match("fives-tune", piece=piece)


def test_the_desk_deals_the_chosen_passage():
    desk = MyMusic()
    desk.press("music-example")
    desk.press("music-part", "3")
    desk.press("music-fives")
    check_scene(desk)
    assert read_melody(desk.inner.match.game.piece).notes[0] == desk.music.notes[0]


def test_a_mistake_is_shown_beside_the_right_note():
    match = RawMatch(game_named("fives-tune", contest=True), 11)
    wanted, seat = match.state.group.notes[1], match.turn
    match.play(next(move for move in match.choices() if not match.judge(move).right))
    match.play("wrong")
    right = match.tally(seat).mistakes[-1].figures[-1]
    assert right.bars[0].layers[0][0].notes == (wanted,)


def test_only_the_game_of_spellings_takes_a_double_sign():
    hard = RawMatch(
        game_named("fives-chromatic", contest=True).configured({"asking": "spellings"}), 1
    )
    finish(hard, ["strong", "strong"])
    assert any("##" in move or "bb" in move.split()[-1][1:] for move in hard.history)
    plain = RawMatch(game_named("fives-chromatic", contest=True), 1)
    assert refusal(plain, "name F##").kind == "accidental"


def test_a_contest_goes_from_a_mode_to_a_pentatonic_scale():
    options = {"scales": ["dorian", "lydian", "minor pentatonic"], "tonic": "D", "match": "letter"}
    match = RawMatch(game_named("fives-scales", contest=True).configured(options), 4)
    finish(match, ["strong", "strong"])
    built = {names(record.state.group.notes) for record in match.records}
    assert "D F G A C D" in built
    assert built < {"D F G A C D", "D E F G A B C D", "D E F♯ G♯ A B C♯ D", ""}
    skills = {classify(made).skill for record in match.records for made in record.decisions}
    assert skills == {"modes", "pentatonic-scales"}
