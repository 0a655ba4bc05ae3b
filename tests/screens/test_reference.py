"""The reference notebook's tables, against rows that a musician can check by eye."""

import math
import re

import pytest

import rumix_edu as rx
from harness.tables import check_scene, text_of
from rumix_edu.learner.record import roster
from rumix_edu.learner.skills import CHORD_KINDS
from rumix_edu.screens.explorers import explorer
from rumix_edu.screens.explorers._pitch import SPELLINGS
from rumix_edu.theory.chord import find_chord
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.figure import Score
from rumix_edu.theory.key import SIGNATURES, key_with
from rumix_edu.theory.wording import Wording


def reference(name, clef="treble", names="english"):
    return explorer(f"reference-{name}", CLEFS[clef], Wording(names))


def rows(app):
    lines = (node for node in app.draw().walk() if node.tag == "tr")
    return [[app.wording.plain(cell.children[0]) for cell in tr.children] for tr in lines][1:]


def staves(app):
    return [node.art for node in app.draw().walk() if isinstance(node.art, Score)]


def played(app):
    return " ".join(dict.fromkeys(str(tone.note) for tone in app.cue.tones))


@pytest.mark.parametrize("name", ["notes", "intervals", "chords", "scales", "circle"])
def test_each_part_follows_its_clef_and_name_lists(name):
    app = reference(name)
    app.press("clef", "alto")
    app.press("names", "solfege")
    check_scene(app)
    said = app.wording.plain(app.draw().find("spoken").children[0])
    assert {staff.clef.name for staff in staves(app)} == {"alto"}
    assert re.search(r"\b(do|la)\d?\b", said, re.IGNORECASE)


def test_note_names():
    app = reference("notes", "bass")
    assert rows(app)[6] == ["B♭ · B · B♯", "si♭ · si · si♯", "B · H · His"]
    app.press("alter-0")
    app.press("key-46")
    assert played(app) == "B♭2"
    assert "B♭2 is on line 2" in text_of(app)


def test_interval_sizes():
    app = reference("intervals")
    app.press("low", "E♭4")
    _, _, tones, semitones, above = (" ".join(column) for column in zip(*rows(app), strict=True))
    assert tones == "0 ½ 1 1½ 2 2½ 3 3 3½ 4 4½ 5 5½ 6"
    assert semitones == "0 1 2 3 4 5 6 6 7 8 9 10 11 12"
    assert above == "E♭ F♭ F G♭ G A♭ A B♭♭ B♭ C♭ C D♭ D E♭"


def test_every_interval_can_be_built_on_every_lower_note():
    app = reference("intervals")
    for low in SPELLINGS:
        app.press("low", str(low))
        assert rows(app)[0][-1] == rows(app)[-1][-1] == low.name()


def test_chord_table_and_inversions():
    app = reference("chords")
    app.press("root", "G4")
    assert ["dominant seventh", "G B D F", "M3 + m3 + m3", "M3, P5, m7"] in rows(app)
    app.press("quality-4")
    app.press("inversion-3")
    assert played(app) == "F4 G4 B4 D5"
    assert [item.label for item in staves(app)[0].bars[0].layers[0]] == ["7", "6/5", "4/3", "4/2"]
    app.press("quality-1")
    assert "G minor, root position" in text_of(app)


@pytest.mark.parametrize("clef", CLEFS)
def test_every_position_of_every_chord_is_that_chord_and_fits_the_staff(clef):
    app = reference("chords", clef)
    for root in SPELLINGS:
        for quality in CHORD_KINDS:
            app.change(root=root, quality=quality)
            for inversion, shown in enumerate(app.positions):
                found = find_chord(shown.notes)
                assert (found.root.spelling, found.quality) == (root.spelling, quality)
                assert found.inversion == shown.inversion == inversion
                assert all(0 <= app.clef.position(note) <= 14 for note in shown.notes)


def test_each_key_is_filed_under_its_own_signature():
    for mode in ("major", "minor"):
        assert [key_with(sharps, mode).sharps for sharps in SIGNATURES] == list(range(-7, 8))


def test_scale_tables():
    app = reference("scales")
    assert ["A♭", "4 flats", "A♭ B♭ C D♭ E♭ F G A♭"] in rows(app)
    app.press("kind-2")
    assert " ".join(row[0] for row in rows(app)) == "A♭ E♭ B♭ F C G D A E B F♯ C♯ G♯ D♯ A♯"
    assert ["G♯", "5 sharps", "G♯ A♯ B C♯ D♯ E F♯♯ G♯"] in rows(app)
    assert "tone, semitone, tone, tone, semitone, tone and a half, semitone" in text_of(app)


@pytest.mark.parametrize("kinds", [(0, 1), (0, 2), (0, 3), (1, 0), (3, 0), (2, 3)])
def test_a_new_kind_of_scale_keeps_the_tonic(kinds):
    app = reference("scales")
    for tonic in range(len(SIGNATURES)):
        app.press(f"kind-{kinds[0]}")
        app.press(f"sharps-{tonic}")
        before = app.scale.tonic
        app.press(f"kind-{kinds[1]}")
        assert (app.scale.tonic.midi - before.midi) % 12 == 0
        assert (app.scale.tonic != before) == ("would need" in text_of(app))


def test_a_tonic_with_no_such_key_takes_its_other_name():
    app = reference("scales")
    app.press("sharps-2")
    app.press("kind-1")
    assert "C♯ natural minor" in text_of(app)
    assert "D♭ minor would need 8 flats" in text_of(app)


@pytest.mark.parametrize("name", ["reference-notes", "reference-scales", "triads", "intervals"])
def test_an_explorers_clef_is_its_own(name):
    widget = rx.explore(name)
    widget.app.press("clef", "bass")
    widget.refresh()
    assert widget.app.clef.name == "bass"
    assert roster().learner.preferences() == {}


def test_melodic_minor_is_drawn_both_ways_under_the_minor_signature():
    app = reference("scales")
    app.press("kind-3")
    app.press("sharps-6")
    lines = [" ".join(i.notes[0].name() for i in s.bars[0].layers[0]) for s in staves(app)]
    assert lines == ["D E F G A B C♯ D", "D C B♭ A G F E D"]
    assert [staff.sharps for staff in staves(app)] == [-1, -1]


@pytest.mark.parametrize(
    ("mode", "clockwise"),
    [("major", "C G D A E B F♯ D♭ A♭ E♭ B♭ F"), ("minor", "A E B F♯ C♯ G♯ D♯ B♭ F C G D")],
)
def test_the_circle_is_round_and_rises_clockwise_by_fifths(mode, clockwise):
    app, radii = reference("circle"), []
    for hour, tonic in enumerate(clockwise.split()):
        style = app.draw().find(f"{mode}-{hour}").attrs["style"]
        x, y = (float(share) - 50 for share in re.findall(r"[\d.]+", style))
        assert round(math.atan2(x, -y) / math.tau * 12) % 12 == hour
        radii.append(math.hypot(x, y))
        app.press(f"{mode}-{hour}")
        assert app.key.name == f"{tonic} {mode}"
    assert max(radii) - min(radii) < 0.2


def test_the_bottom_of_the_circle_has_two_spellings():
    app = reference("circle")
    assert not app.draw().find("twin")
    assert "F♯ 6♯ G♭ 6♭" in text_of(app)
    app.press("major-6")
    app.press("twin")
    assert "6 flats : B♭ E♭ A♭ D♭ G♭ C♭" in text_of(app)
    assert "E♭ minor" in text_of(app)
