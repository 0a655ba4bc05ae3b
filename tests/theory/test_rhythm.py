"""Meters, beams, grouping and counting, in rows that a musician can check by eye."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

import rumix_edu as rx
from rumix_edu.theory.figure import Item, duration, timed
from rumix_edu.theory.grouping import regrouped, slips, write
from rumix_edu.theory.notation import typed
from rumix_edu.theory.steps.measure import counted

C = rx.notes("C4")
TIMES = [
    "2/4",
    "3/4",
    "4/4",
    "2/2",
    "3/2",
    "3/8",
    "6/8",
    "9/8",
    "12/8",
    "6/4",
    "2+3/8",
    "7/8",
    "5/4",
]


def rhythm(time, text):
    """'4 r8' for 'C4/4 r/8'."""
    words = (
        w
        if w == "R"
        else f"r/{w[1:]}"
        if w[0] == "r"
        else f"{w[:2]}C4/{w[2:]}"
        if "(" in w
        else f"C4/{w}"
        for w in text.split()
    )
    return rx.measure(" ".join(words), time=time)


def short(layer):
    return typed(layer).replace("C4/", "").replace("r/", "r")


@pytest.mark.parametrize(
    ("time", "kind", "beats"),
    [
        ("C", "simple", 4),
        (" Cut ", "simple", 2),
        ("3/8", "simple", 3),
        ("6/4", "compound", 2),
        ("12/16", "compound", 4),
        ("2 + 3 / 8", "irregular", 2),
        ("7/8", "irregular", 3),
        ("2+2+2+3/8", "irregular", 4),
        ("5/4", "irregular", 5),
    ],
)
def test_meters(time, kind, beats):
    meter = rx.meter(time)
    assert (meter.kind, meter.beats) == (kind, beats)
    assert eval(repr(meter), {"meter": rx.meter}) == meter
    assert duration(meter.explain().figures[0].bars[0].layers[0]) == meter.length


@pytest.mark.parametrize("time", ["0/4", "4/3", "33/8", "3+0/8", "waltz", "", 4, None])
def test_a_bad_meter_is_refused(time):
    with pytest.raises(rx.RumixError):
        rx.meter(time)


@pytest.mark.parametrize(
    ("time", "text", "beams"),
    [
        ("2/2", "8 8 8 8 8 8 8 8", (4, 4)),
        ("3/4", "8 8 8 8 8 8", (2, 2, 2)),
        ("3/8", "8 16 16 8", (4,)),
        ("6/8", "8 8 8 4 8", (3,)),
        ("9/16", "16 16 16 16 16 16 8.", (3, 3)),
        ("5/8", "8 8 8 8 8", (3, 2)),
        ("5/8", "4 8 8 8", (2,)),
        ("2+3/8", "8 8 8 8 8", (2, 3)),
        ("2+2+3/8", "8 8 8 8 8 8 8", (2, 2, 3)),
        ("5/4", "8 8 8 8 2.", (2, 2)),
        ("2/4", "8 3(16 16 16) 3(8 8 8)", (4, 3)),
        ("2/4", "16 r16 16 16 4", (2,)),
    ],
)
def test_beams(time, text, beams):
    assert rhythm(time, text).beams == beams


@pytest.mark.parametrize(
    ("time", "text"),
    [
        *(("4/4", text) for text in ("4 2 4", "4 2.", "2.. 8", "4. 4. 4", "8 4 4 4 8", "8 4 8 2")),
        *(("4/4", text) for text in ("r1", "R", "r4 r4 2", "4~ 4 2", "16 r8. 2.", "3(4 r4 4) r2")),
        *(("3/4", text) for text in ("4 2", "4. 4.", "r2 4", "r4 r4 4")),
        *(("6/8", text) for text in ("4 4 4", "8 4 4.", "r4 r8 4.", "r8 r8 8 r4.", "2(8 8) 4.")),
        *(("5/8", text) for text in ("4 r4.", "4. r4", "4.~ 4")),
        ("2/2", "4 2 4"),
        ("3/8", "r4 8"),
        ("4/2", "breve"),
        ("9/8", "4. 2."),
        ("12/8", "1."),
        ("5/4", "1 4"),
    ],
)
def test_what_is_right_or_only_style_is_accepted(time, text):
    measure = rhythm(time, text)
    assert measure.complete
    assert measure.grouped


@pytest.mark.parametrize(
    ("time", "wrong", "right"),
    [
        ("4/4", "4 r2 4", "4 r4 r4 4"),
        ("4/4", "4 r2 r4", "4 r4 r2"),
        ("4/4", "r2. 4", "r2 r4 4"),
        ("4/4", "r4. 8 2", "r4 r8 8 2"),
        ("4/4", "r8 r8 2.", "r4 2."),
        ("4/4", "2 r4~ r4", "2 r2"),
        ("4/4", "4 8 4 8 4", "4 8 8~ 8 8 4"),
        ("4/4", "4 4. 8 4", "4 4~ 8 8 4"),
        ("2/4", "16 r8 r16 4", "16 r16 r8 4"),
        ("2/2", "4 r2 4", "4 r4 r4 4"),
        ("3/4", "r2.", "R"),
        ("3/8", "8 r4", "8 r8 r8"),
        ("6/8", "2 4", "4.~ 8 4"),
        ("6/8", "4.~ 4.", "2."),
        ("6/8", "8 r4 4.", "8 r8 r8 4."),
        ("6/8", "r8 r8 r8 4.", "r4. 4."),
        ("12/8", "4. r2. 4.", "4. r4. r4. 4."),
        ("2+3/8", "r4. 4", "r4 r8 4"),
        ("5/8", "2~ 8", "4.~ 4"),
    ],
)
def test_what_is_wrong_is_shown_as_it_should_be(time, wrong, right):
    measure = rhythm(time, wrong)
    assert measure.complete
    assert not measure.grouped
    shown = measure.explain().figures[1].bars[0].layers[0]
    assert [(i.beats, i.notes, i.tie, i.rest) for i in shown] == [
        (i.beats, i.notes, i.tie, i.rest) for i in rhythm(time, right).layers[0]
    ]


@pytest.mark.parametrize("time", TIMES)
def test_any_span_anywhere_is_written_rightly(time):
    meter = rx.meter(time)
    step = meter.unit_length / 2
    for start, end in combinations([n * step for n in range(2 * meter.count + 1)], 2):
        for notes in (C, ()):
            layer = write(notes, end - start, meter, start)
            assert duration(layer) == end - start
            assert [i.tie for i in layer] == [bool(notes)] * (len(layer) - 1) + [False]
            assert not slips(layer, meter, start), (start, short(layer))


@pytest.mark.parametrize("time", TIMES)
def test_regrouping_mends_a_measure_and_keeps_its_sounds(time):
    def attacks(layer):
        pairs = zip((Item(()), *layer), timed(layer), strict=False)
        return [t for before, (t, item) in pairs if item.notes and not before.tie]

    meter, chance = rx.meter(time), Random(time)
    for _ in range(25):
        layer = ()
        while left := meter.length - duration(layer):
            beats = chance.choice(
                [b for n in (1, 2, 3, 4, 6, 8, 12) if (b := Fraction(n, 4)) <= left]
            )
            layer += (Item(chance.choice([C, ()]), beats),)
        mended = regrouped(layer, meter)
        assert not slips(mended, meter), short(layer)
        assert (attacks(mended), duration(mended)) == (attacks(layer), meter.length)


@pytest.mark.parametrize(
    ("time", "text", "said"),
    [
        ("2/4", "16 16 16 16 3(8 8 8)", "1 e & a 2 la li"),
        ("2/2", "4 4~ 4 4", "1 & (2) &"),
        ("6/8", "8. 16 8 4.", "1 ta li 2"),
        ("2+3/8", "8 8 8 8 8", "1 & 2 la li"),
    ],
)
def test_counting(time, text, said):
    measure = rhythm(time, text)
    assert " ".join(i.label for i in counted(measure.layers[0], measure.meter)) == said


def test_only_what_the_game_can_lay_is_valid():
    assert rhythm("4/4", "4 r2 4").valid
    for time, text in (("2/2", "2 2"), ("4/4", "2~ 2"), ("4/4", "7(4 4 4 4 4 4 4)")):
        measure = rhythm(time, text)
        assert (measure.complete, measure.valid, measure.score) == (True, False, 0)
