"""A line of music as it is counted: its syllables, its count-in and its click."""

from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from rumix_edu.theory.beat_words import count_at
from rumix_edu.theory.figure import Bar, Item, Score, timed
from rumix_edu.theory.grouping import reading
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.performance import Performance
from rumix_edu.theory.playback import STRONG, WEAK
from rumix_edu.theory.sound import Sound, Tone, item_ref, performed

PASSAGE = 4
"""Measures."""
FAINT = 0.25
_KODALY = {"4": "ta-a-a-a", "3": "ta-a-a", "2": "ta-a", "3/2": "tam", "1": "ta", "3/4": "tim"}
_KODALY |= {"1/2": "ti", "1/4": "ti"}


def passages(score: Score, layer: int = 0) -> list[Score]:
    """One layer, a few measures at a time, without the signs that would bend its rhythm."""

    def bare(item: Item) -> Item:
        return replace(item, label="", above="", roles=(), signs=(), grace=())

    staff, found = score.staff_of[layer], []
    used = [b for b, bar in enumerate(score.bars) if any(bar.layers[layer : layer + 1])]
    for _, group in groupby(
        used, lambda b: max(0, score.numbers[b] - score.first_number) // PASSAGE
    ):
        run = list(group)
        bars = tuple(
            Bar((tuple(map(bare, score.bars[b].layers[layer])),), meter=score.bars[b].meter)
            for b in run
        )
        first, number = score.settings[run[0]], max(score.numbers[run[0]], score.first_number)
        sharps = score.signature(run[0], staff)
        found.append(Score(bars, first.clefs[staff], first.meter, sharps, first_number=number))
    return [part for part in found if any(item.notes for *_, item in part.line(0))]


def _meter(score: Score, bar: int) -> Meter:
    setting = score.settings[bar]
    return reading(score.bars[bar].layers, setting.meter, setting.start)


def _number(item: Item, time: Fraction, meter: Meter, *, silent: bool) -> str:
    """What is not sounded is counted in brackets."""
    inside = [count_at(beat, meter) for beat in meter.beat_starts if 0 < beat - time < item.beats]
    own = count_at(time, meter)
    quiet = " ".join(filter(None, [own * silent, *inside]))
    return f"{own * (not silent)} {f'({quiet})' * bool(quiet)}".strip()


def _syllable(item: Item, time: Fraction, *, silent: bool) -> str:
    if silent:
        return "–" if item.notes else "sh"
    if item.tuplet:
        triplet = (item.tuplet.count, item.tuplet.within) == (3, 2)
        return ("tri", "o", "la")[time // item.beats % 3] * triplet
    return "ka" if item.beats == time % Fraction(1, 2) else _KODALY.get(str(item.beats), "")


def with_counts(score: Score, *, kodaly: bool = False) -> Score:
    """A single line with what is said under each note and rest: numbers, or Kodály syllables."""
    bars, before = [], Item(())
    for b, bar in enumerate(score.bars):
        items, meter = [], _meter(score, b)
        for time, item in timed(bar.layers[0], score.settings[b].start):
            silent = len(before.held_into(item)) == len(item.notes)
            said = _number(item, time, meter, silent=silent)
            items.append(
                replace(item, label=_syllable(item, time, silent=silent) if kodaly else said)
            )
            before = item
        bars.append(replace(bar, layers=(tuple(items),)))
    return replace(score, bars=tuple(bars))


def onsets(score: Score) -> dict[str, Fraction]:
    """When each note of a single line is struck, by its `item_ref`."""
    return {item_ref(*s.place): s.start for s in Performance(score, 60).strokes if s.note}


def count_in(score: Score) -> Fraction:
    """How long the count lasts: three beats or more, from a first beat up to the first note."""
    meter, start = _meter(score, 0), score.settings[0].start
    heard = sum(beat < start for beat in meter.beat_starts)
    return start + meter.length * max(0, -((heard - 3) // meter.beats))


def _clicks(meter: Meter, zero: Fraction, seconds: float, *, divided: bool) -> list[Tone]:
    """One measure. Each beat lights the lamp "beat-N"."""
    tones = []
    for n in range(meter.beats):
        start, end, cuts = meter.beat(n)
        lasts, loudness = float(end - start) * seconds, WEAK if n else STRONG
        tones.append(Tone(None, float(zero + start) * seconds, lasts, loudness, f"beat-{n}"))
        tones += [Tone(None, float(zero + cut) * seconds, 0.05, FAINT) for cut in cuts if divided]
    return tones


def over_clicks(score: Score, tempo: float, label: str = "Hear it", *, lit: bool = True) -> Sound:
    """A count-in, and then the music over a click. Unless it is `lit`, no note lights up.

    The count-in of compound time ticks the parts of the beat too, and uneven beats always do.
    """
    seconds, wait, first = 60 / tempo, count_in(score), _meter(score, 0)
    performance, tones = Performance(score, tempo), []
    measures = [(first, n * first.length, True) for n in range(wait // first.length)]
    measures += [
        (_meter(score, b), wait + t - score.settings[b].start, False) for b, t in performance.route
    ]
    for meter, zero, leading in measures:
        uneven = meter.kind == "irregular" and meter.unit > 4
        tones += _clicks(
            meter, zero, seconds, divided=uneven or (leading and meter.kind == "compound")
        )
    notes = performed(performance, float(wait) * seconds)
    tones += notes if lit else [replace(tone, ref="") for tone in notes]
    # Two short measures that make up one have the same clicks.
    return Sound(tuple(sorted(dict.fromkeys(tones), key=lambda tone: tone.start)), label)
