"""What the explorers of semitones, intervals, scales and chords say and play."""

import re
from itertools import pairwise, product

import pytest

from harness.tables import text_of
from rumix_edu.render.draw import draw
from rumix_edu.render.waves import Waves
from rumix_edu.screens.explorers import _movable_chord as _bending
from rumix_edu.screens.explorers import explorer, interval_quality, minor_scales, waves
from rumix_edu.theory.chord import find_chord
from rumix_edu.theory.clef import TREBLE
from rumix_edu.theory.parse import note, notes
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.wording import Wording


def pressed(name, presses=""):
    app = explorer(name, TREBLE, Wording())
    for press in presses.split():
        app.press(*press.split("="))
    return app


@pytest.mark.parametrize(
    ("name", "presses", "says", "plays"),
    [
        ("semitones", "higher", "G to G♯: a semitone up", "G4 G♯4"),
        ("semitones", "lower", "also called F♯", "G4 G♭4"),
        ("semitones", "key-64 higher", "E to F: a semitone up", "E4 F4"),
        ("semitones", "key-72 sign-1", "also called B", "C5 C♭5"),
        ("semitones", "higher twin", "G♯ to A♭: a new name, but the same sound", "G♯4 A♭4"),
        ("semitones", "key-65", "G to F: a tone down", "G4 F4"),
        ("interval-quality", "shrink", "Minor third", "C4 E♭4"),
        ("interval-quality", "stretch stretch", "3 letters and 5 semitones", "C4 E♯4"),
        ("interval-quality", "shrink shrink", "double flat", "C4 E♭♭4"),
        ("interval-quality", "low=B4 number-3", "Perfect fifth", "B3 F♯4"),
        ("interval-quality", "number-3 shrink", "Diminished fifth", "C4 G♭4"),
        ("minor-scales", "tonic=C4 raise-7", "C harmonic minor", "C4 D4 E♭4 F4 G4 A♭4 B4 C5"),
        ("minor-scales", "raise-6", "A Dorian", "A4 B4 C5 D5 E5 F♯5 G5 A5"),
        ("triads", "lower-third", "C minor", "C4 E♭4 G4"),
        ("triads", "lower-third lower-fifth", "C diminished", "C4 E♭4 G♭4"),
        ("triads", "raise-fifth", "C augmented", "C4 E4 G♯4"),
        ("triads", "lower-fifth", "Not one of our chords", "C4 E4 G♭4"),
        ("sevenths", "lower-seventh", "D dominant seventh", "D4 F♯4 A4 C5"),
        ("sevenths", "codes-3 lower-seventh", "D diminished seventh", "D4 F4 A♭4 C♭5"),
        ("inversions", "lift", "a third, so the figures are 6/3, or just 6", "E4 G4 C5"),
        ("inversions", "lift lift quality-1", "C minor, second inversion", "G4 C5 E♭5"),
        ("inversions", "lift lift lift", "root position", "C5 E5 G5"),
        ("inversions", "lift lift drop", "The bass is E, the third", "E4 G4 C5"),
        ("waves", "code-4", "exactly 2 waves while the lower makes 1", "C4 C5"),
    ],
)
def test_what_is_said_and_played(name, presses, says, plays):
    app = pressed(name, presses)
    assert says in text_of(app)
    assert " ".join(dict.fromkeys(str(tone.note) for tone in app.cue.tones)) == plays


def test_sliding_visits_every_piano_key_and_stops_at_the_end():
    app, heard = pressed("semitones", "staff-0"), []
    while app.draw().find("higher").action:
        app.press("higher")
        heard.append(app.note.midi)
    assert heard == list(range(note("C4").midi, note("B#5").midi + 1))


def test_stretching_any_interval_adds_a_semitone_and_keeps_the_number():
    app = pressed("interval-quality")
    for low, number in product(interval_quality.LOWS, range(2, 9)):
        app.change(low=low, number=number, quality="d")
        while app.draw().find("stretch").action:
            before = app.interval.semitones
            app.press("stretch")
            assert (app.interval.number, app.interval.semitones) == (number, before + 1)
        assert app.interval.quality == "augmented"


@pytest.mark.parametrize("tonic", minor_scales.TONICS, ids=str)
def test_raised_degrees_make_the_scale_that_is_named(tonic):
    app = pressed("minor-scales", f"tonic={tonic}")
    for press, kind in (("raise-7", "harmonic minor"), ("raise-6", "melodic minor")):
        app.press(press)
        scale = Scale(app.rising[0], kind)
        assert app.rising == scale.ascending
        assert tuple(t.note for t in app.draw().find("down").sound.tones) == scale.descending
        assert scale.name in app.wording.plain(app.draw().find("spoken").children[0])


@pytest.mark.parametrize("root", _bending.ROOTS, ids=str)
def test_any_bent_chord_is_named_truly_or_not_at_all(root):
    app = pressed("sevenths", f"root={root}")
    for codes in product(("m3", "M3"), ("d5", "P5", "A5"), ("d7", "m7", "M7")):
        app.change(codes=codes)
        found = find_chord(app.tones)
        said = app.wording.plain(app.draw().find("spoken").children[0])
        assert said.startswith(found.name if found else "Not one of our chords")


def test_the_ratios_are_within_one_percent_of_the_sounds():
    for code, (high, low) in waves.RATIOS.items():
        assert note("C4").up(code).hertz / note("C4").hertz == pytest.approx(high / low, rel=0.01)


def test_a_fifth_draws_three_waves_for_every_two():
    high, low, _ = Waves(*notes("C4 G4")).curves()
    rises = [sum(a <= 0 < b for a, b in pairwise(curve[:-1])) for curve in (high, low)]
    assert rises == [27, 18]


def test_a_minor_second_fades_where_a_fifth_does_not():
    second, fifth = (Waves(*notes(pair)).curves()[2][380:470] for pair in ("C4 Db4", "C4 G4"))
    assert max(second) < 0.5 < 1.4 < max(fifth)


def test_the_plot_brings_no_id_style_or_fixed_colour_into_the_page():
    svg = draw(Waves(*notes("C4 G4"))).svg
    assert svg.count("<path") == 3
    assert not re.search(r"\bid=|<style|#|url\(", svg)
