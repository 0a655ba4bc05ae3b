"""What a time signature says."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from rumix_edu.base.errors import listing
from rumix_edu.theory.beat_words import count_at
from rumix_edu.theory.clef import LINES, clef_for
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Bar, Item, Score, dots_of
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.playback import playback
from rumix_edu.theory.wording import count, length_name, term

MEASURE = term("measure", "bar")
_NUMBERS = {2: "duple", 3: "triple", 4: "quadruple"}


def units(number: int, meter: Meter) -> str:
    """'6 eighth notes'."""
    return count(number, length_name(meter.unit_length))


def beats_of(meter: Meter) -> str:
    """'A measure of 6/8 has 2 beats, each a dotted quarter note.'"""
    lengths = {end - start for start, end in pairwise((*meter.beat_starts, meter.length))}
    groups = f"groups of {listing(meter.groups)}"
    if len(lengths) > 1 or dots_of(beat := lengths.pop()) is None:
        return f"A {MEASURE} of {meter} has {units(meter.count, meter)}, in {groups}."
    value = Item((clef_for([]).landmark,), beat).value(article=True)
    each = f", each {value}" if meter.beats > 1 else f": {value}"
    grouped = f", in {groups}" if meter.kind == "irregular" else ""
    return f"A {MEASURE} of {meter} has {count(meter.beats, 'beat')}{each}{grouped}."


@explanation_of.register
def explain_meter(meter: Meter, clef: str | None) -> Explanation:
    staff = clef_for([], clef)
    step = meter.unit_length / (2 if meter.kind == "simple" and meter.unit <= 16 else 1)
    times = [n * step for n in range(meter.length // step)]
    tick = Item((staff.note(LINES[2]),), step)
    strong = meter.grid[1] if meter.kind == "irregular" else meter.beat_starts
    layer = tuple(replace(tick, label=count_at(t, meter), accent=t in strong) for t in times)
    score = Score((Bar((layer,)),), staff, meter)
    kind = {
        "simple": "Each beat divides into two, so the time is **simple**.",
        "compound": f"Each beat divides into {units(3, meter)}, so the time is **compound**.",
        "irregular": "The groups are not all as long, so the time is **irregular**.",
    }[meter.kind]
    order = " The music may take them in another order." * (len(meter.readings) > 1)
    sign = {"common": "Common time is 4/4.", "cut": "Cut time, or alla breve, is 2/2."}
    name = (
        meter.kind if meter.kind == "irregular" else f"{meter.kind} {_NUMBERS.get(meter.beats, '')}"
    )
    return Explanation(
        f"{meter} is {name.strip()} time",
        beats_of(meter),
        steps(
            sign.get(meter.symbol, ""),
            f"The lower number, {meter.unit}, stands for "
            f"{length_name(meter.unit_length, article=True)}. The top number says that a "
            f"{MEASURE} lasts as long as {units(meter.count, meter)}.",
            kind + order,
            f"Count it: {' '.join(item.label for item in layer if item.label)}.",
        ),
        (score,),
        (playback(score, easy_tempo(meter), metronome=True, label="Hear it"),),
    )


def easy_tempo(meter: Meter) -> float:
    """Quarter notes a minute at which the beats can be counted aloud."""
    beat: Fraction = meter.length / meter.beats
    return min(max(float(beat) * (80 if meter.kind == "simple" else 64), 20), 200)
