import json
import re
from itertools import product
from pathlib import Path

import pytest
from music21 import converter

from harness import pdf
from harness.tables import check_scene, text_of
from rumix_edu.base.errors import RumixError
from rumix_edu.screens.explorers import explorer
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.key import key
from rumix_edu.theory.key_chords import TRIADS, V7
from rumix_edu.theory.song import Measure, Song
from rumix_edu.theory.wording import Wording

SAVED = (Path(__file__).parents[1] / "fixtures/songs/v1/song.json").read_text("utf-8")
TUNE = [
    "E4",
    "F#4",
    "G4",
    "A4",
    "G4",
    "E4",
    "B4",
    "G4",
    "F#4",
    "E4",
    "F#4",
    "G4",
    "E5",
    "B3",
    "D#4",
    "E4",
]


def opened(saved=None):
    app = explorer("song", TREBLE, Wording())
    if saved:
        app.offer(saved)
    return app


def kept(app):
    return json.loads(json.dumps(app.kept().save))


def file_of(app, kind):
    app.press(f"save-{kind}")
    return app.download.make()


def test_a_version_1_song_opens_whole_and_is_saved_three_ways():
    app = opened(SAVED)
    check_scene(app)
    assert kept(app) == json.loads(SAVED)
    assert "ends with a half cadence. The second half ends with an authentic" in text_of(app)
    for kind, form in (("musicxml", "musicxml"), ("mid", "midi")):
        tune, under = converter.parseData(file_of(app, kind), format=form).parts
        assert [n.pitch.nameWithOctave.replace("E-", "D#") for n in tune.flatten().notes] == TUNE
        assert {p.name for p in under.flatten().notes[-1].pitches} == {"E", "G", "B"}
    assert "Zoë’s <walk>" in pdf.text_of(*pdf.read(file_of(app, "pdf")))


def test_pressing_makes_a_song_that_comes_back_and_moves_with_its_key():
    app = opened()
    assert app.kept().save is None
    for press in ("chord-1", "note-1", "length-6", "note-3", "chord-57", "length-8", "note-0"):
        app.press(press)
    assert str(app.song.note(1)) == "C4"
    app.press("key", "G major")
    again = opened(json.dumps(kept(app)))
    bars = again.song.lead_sheet().bars[:2]
    notes = [(str(*item.notes), item.beats) for bar in bars for item in bar.layers[0]]
    assert notes == [("G4", 1), ("B4", 3), ("F♯4", 4)]
    assert [Wording().plain(bar.layers[0][0].above) for bar in bars] == ["G", "D7"]


@pytest.mark.parametrize(
    ("home", "chord", "starred"),
    [("C major", "3", "E G B"), ("A minor", "5", "E G♯ B"), ("A minor", "3", "C E")],
)
def test_a_star_marks_just_the_notes_of_the_chord(home, chord, starred):
    app = opened()
    app.press("key", home)
    app.press(f"chord-{chord}")
    assert set(re.findall(r"([A-G]♯?)\d ★", text_of(app))) == set(starred.split())


def test_starting_again_and_a_song_from_another_tab_can_be_undone():
    app = opened(SAVED)
    app.press("new")
    assert not any(measure["notes"] for measure in kept(app)["measures"])
    app.press("undo")
    app.offer(SAVED.replace("march", "held"))
    app.press("undo")
    assert kept(app) == json.loads(SAVED)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "another version"),
        ("[1,8]", "[1,8],[1,1]", "damaged"),
        ("[1,8]", "[99,8]", "damaged"),
        ('"57"', '"9"', "damaged"),
        ("E minor", "H dur", "damaged"),
        ("}]}", "", "damaged"),
        ("walk", "x" * 20_000, "too large"),
    ],
    ids=range(7),
)
def test_a_song_that_cannot_be_read_is_refused(old, new, cause):
    app = opened()
    with pytest.raises(RumixError, match=cause):
        app.offer(SAVED.replace(old, new))
    assert app.kept().save is None


@pytest.mark.parametrize("name", ["C major", "Ab major", "E minor", "C# minor"])
def test_the_accompaniment_has_each_chords_notes_over_its_root(name):
    for chords in product((*TRIADS, V7), repeat=2):
        song = Song(key(name), measures=tuple(map(Measure, chords)))
        for which, notes in zip(chords, song.voicings(), strict=True):
            members = [note.spelling for note in which.chord(song.key).members]
            assert notes[0].spelling == members[0] and list(notes) == sorted(set(notes))
            assert set(members) - {members[2]} <= {note.spelling for note in notes} <= set(members)


@pytest.mark.parametrize("name", ["C major", "A minor", "B minor"])
@pytest.mark.parametrize("last", [TRIADS[0], TRIADS[5]], ids=str)
def test_the_accompaniment_resolves_leading_note_and_seventh(name, last):
    home = key(name)
    *_, before, after = Song(home, measures=tuple(map(Measure, (TRIADS[3], V7, last)))).voicings()
    moves = {old.spelling: new.midi - old.midi for old, new in zip(before, after, strict=True)}
    assert moves[home.tonic.up("M7").spelling] == 1
    assert moves[home.tonic.up("P4").spelling] in (-1, -2)
