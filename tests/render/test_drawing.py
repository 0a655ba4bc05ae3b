"""What is engraved, and how values show themselves."""

import re
import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest

import rumix_edu as rx
from rumix_edu.render.draw import draw, in_short_lines
from rumix_edu.render.engrave import card_face, engrave
from rumix_edu.render.mei import to_mei
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.figure import Bar, Keyboard, PianoKey, Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.steps.measure import counted


def signs(*layers, **keywords):
    notes = re.findall(r"<note [^>]*>", to_mei(rx.tune(*layers, **keywords).score))
    return [(re.search(r'accid="(\w+)"', note) or "--")[1] for note in notes]


def test_an_accidental_lasts_to_the_barline():
    assert signs("Gb4 G4 Gb4 Gb4") == ["f", "n", "f", "-"]
    assert signs("Gb4/1 | G4/2 Gb4/2") == ["f", "n", "f"]
    assert signs("Gb4/1 | A4/1 | G4/1") == ["f", "-", "-"]
    assert signs("Gb4 G5") == ["f", "-"]
    assert signs("F#4 F4 F#4", key=rx.key("G")) == ["-", "n", "s"]


@pytest.mark.parametrize("length", ["1", "2", "4", "8", "16"])
def test_every_length_can_be_dotted(length):
    assert f'dur="{length}" dots="1"' in to_mei(rx.tune(f"C5/{length}.", time="3/2").score)
    assert repr(rx.measure(f"C5/{length}.")) == f"measure('C5/{length}.')"


def test_a_piano_key_shows_a_double_sharp_as_one_sign():
    assert ">F𝄪<" in draw(Keyboard((PianoKey(67, "F♯♯"),))).svg


@pytest.mark.parametrize(
    "music",
    [
        "C4 D4 E4 F4 | G4 A4 B4/2 | R | C5/1",
        "[key D] D4 D4 D4 E4 | F#4/2 E4/2 | D4 F#4 E4 E4 | D4/1",
    ],
)
def test_a_phone_does_not_leave_a_measure_alone(music):
    svg = in_short_lines(rx.tune(music).score).svg
    assert re.findall(r">(\d+)</text>", svg) == ["3"]  # The number at the start of line 2.


def head_position(svg):
    """Read a card's staff position back from its picture."""
    root = ET.fromstring(svg)
    (_, _, _, _, bottom) = map(int, re.findall(r'(?<=["\d])M0 (\d+) L\d+ \1', svg))
    head = next(group for group in root.iter() if group.get("data-ref"))[0]
    return 3 + (bottom - int(re.search(r", (\d+)\)", head.get("transform"))[1])) / 90


@pytest.mark.parametrize("clef", CLEFS.values(), ids=CLEFS)
def test_every_card_draws_its_note_on_its_own_position(clef):
    for position in range(15):
        faces = [card_face(clef.note(position).altered(alter), clef) for alter in (-1, 0, 1)]
        assert [head_position(face) for face in faces] == [position] * 3
        assert len(set(faces)) == 3


def test_engraving_works_first_off_the_main_thread():
    code = (
        "import rumix_edu as rx, concurrent.futures as f\n"
        "print(f.ThreadPoolExecutor().submit(lambda: rx.show('C4').scene['art'][0]).result())"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "data-ref" in done.stdout


@pytest.mark.parametrize("clef", CLEFS)
@pytest.mark.parametrize(
    "value",
    [
        rx.note("Cb4"),
        rx.interval("C4 C4"),
        rx.interval("B#3 Cb4"),
        rx.chord("F G B D"),
        rx.scale("G#", "melodic minor"),
        rx.key("Cb"),
    ],
    ids=str,
)
def test_every_value_draws_and_plays(value, clef):
    for shown in (value, value.explain(clef)):
        scene = rx.show(shown, clef=clef).scene
        assert scene["art"][0].startswith("<svg")
        assert "'sound': [[" in repr(scene)


def test_a_rest_has_its_label_under_it_as_a_note_does():
    def labels(text):
        layer = counted(rx.tune(text).score.bars[0].layers[0])
        svg = engrave(Score((Bar((layer,)),), meter=FOUR_FOUR)).svg
        found = re.findall(r'(?:translate\((-\d+)\)">)?<text x="(\d+)"[^>]*>([^<]*)', svg)
        return [(int(shift or 0) + int(x), words) for shift, x, words in found]

    assert [words for _, words in labels("B4/4 r/4 B4/2")] == ["1", "2", "3"]
    assert labels("B4/4 r/4 B4/2") == labels("B4/4 B4/4 B4/2")


def test_labels_stay_text():
    scene = rx.show("C4", labels=["<img src=x>&"], title="<b>").scene
    label = next(node for node in ET.fromstring(scene["art"][0]).iter() if node.text)
    assert label.text == "<img src=x>&"
    assert scene["tree"]["children"][0]["children"] == ["<b>"]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: rx.show(3), "cannot be shown"),
        (lambda: rx.show("C4 " * 40), "at most 32"),
        (lambda: rx.show("C4 D4", labels=["one"]), "2 notes but 1 labels"),
        (lambda: rx.explore("jazz"), "positions"),
        (lambda: rx.lesson(99), "no lesson 99"),
    ],
)
def test_bad_input_is_told_why(make, message):
    with pytest.raises(rx.RumixError, match=message):
        make()
