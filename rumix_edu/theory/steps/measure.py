"""Counting a measure, and what is wrong with how it is grouped."""

from collections.abc import Container
from dataclasses import replace
from fractions import Fraction

from rumix_edu.theory.beat_words import count_at, moment_name, numeral
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Bar, Item, Layer, Role, Score, duration, timed
from rumix_edu.theory.grouping import ZERO, Slip, reading, regrouped, slips
from rumix_edu.theory.measure import WrittenMeasure
from rumix_edu.theory.meter import FOUR_FOUR, Meter
from rumix_edu.theory.playback import playback
from rumix_edu.theory.steps.meter import MEASURE, beats_of, easy_tempo
from rumix_edu.theory.wording import length_name


def counted(layer: Layer, meter: Meter = FOUR_FOUR, start: Fraction = ZERO) -> Layer:
    """A layer with the count under each note and rest, in brackets where a note is held on."""
    meter = reading([layer], meter, start)
    items = []
    for before, (time, item) in zip((Item(()), *layer), timed(layer, start), strict=False):
        said = count_at(time, meter)
        items.append(replace(item, label=f"({said})" if said and before.held_into(item) else said))
    return tuple(items)


def beat_sum(layer: Layer, unit: Fraction = Fraction(1)) -> str:
    """'2 + 1 + ½ = 3½', counted in notes that last `unit`."""
    total = numeral(duration(layer) / unit)
    terms = " + ".join(numeral(item.beats / unit) for item in layer)
    return f"{terms} = {total}" if len(layer) > 1 else total


def values(layer: Layer) -> str:
    """'a half note, then a quarter note tied to an eighth note'."""
    joints = (" tied to " if item.tie else ", then " for item in layer[:-1])
    return "".join(j + i.value(article=True) for j, i in zip(("", *joints), layer, strict=False))


def slip_text(slip: Slip, layer: Layer, meter: Meter) -> str:
    """The rule that is broken, and where."""
    item, meter = layer[slip.items.start], reading([layer], meter)
    where = moment_name(slip.time, meter)
    match slip.rule:
        case "silent measure":
            whole = Item((), rest="measure").value()
            return f"A silent {MEASURE} takes one **{whole}**, whatever its time signature."
        case "tied rest":
            return f"The rest on {where} has a tie, but **rests are never tied**."
        case "hidden middle":
            return (
                f"The {item.value()} **hides {where}**, the middle of the {MEASURE}. "
                "Split it there, and tie the two parts."
            )
        case "hidden beat":
            return (
                f"The {item.value()} **hides the start of {where}**. A note that takes only part "
                "of a beat stops at that beat’s edge, and a tie carries it on."
            )
        case "two beats":
            both = replace(item, beats=2 * item.beats).value()
            return f"The two whole beats from {where} need no tie: they are **one {both}**."
        case "too many rests":
            length = duration(layer[slip.items.start : slip.items.stop])
            return (
                f"The silence from {where} takes **one {Item((), length).value()}**, not several."
            )
    start = duration(layer[: slip.items.start])
    unit = meter.unit_length
    if meter.kind == "compound" and start % (3 * unit) == unit and item.beats == 2 * unit:
        advice = "The last two parts of a beat take a rest each."
    elif slip.time not in meter.beat_starts:
        advice = "Each part of a beat is finished before the next one begins."
    elif start not in meter.beat_starts:
        advice = "Finish the beat that has begun, and then give each silent beat its own rest."
    else:
        advice = "Here each silent beat needs a rest of its own."
    return f"The {item.value()} **hides {where}**. {advice}"


def _staff(measure: WrittenMeasure, clef: str | None, layers: list[Layer], words: str) -> Score:
    shown = tuple(counted(x, measure.meter) if not any(i.label for i in x) else x for x in layers)
    return Score(
        (Bar(shown or ((),), measure.repeat, words=words),), measure.staff(clef), measure.meter
    )


def coloured(layer: Layer, role: Role, places: Container[int]) -> Layer:
    return tuple(replace(i, roles=(role,)) if n in places else i for n, i in enumerate(layer))


def _changed(layer: Layer, old: Layer) -> set[int]:
    kept = set(timed(old))
    return {n for n, placed in enumerate(timed(layer)) if placed not in kept}


def _sum(layer: Layer, meter: Meter) -> str:
    said = f"count in {length_name(meter.unit_length)}s: {beat_sum(layer, meter.unit_length)}"
    if not (gap := (duration(layer) - meter.length) / meter.unit_length):
        return f"{said}, which fills the {MEASURE}."
    way = "over" if gap > 0 else "short"
    return (
        f"{said}. The {MEASURE} holds {meter.count}, so this is **{way} by {numeral(abs(gap))}**."
    )


@explanation_of.register
def explain_rhythm(measure: WrittenMeasure, clef: str | None) -> Explanation:
    """Whether the measure is full and rightly grouped, and if not, how to write it."""
    meter = measure.meter
    used = {n: layer for n, layer in enumerate(measure.layers) if layer}
    texts, given, mended = [], [], []
    for n, layer in used.items():
        whose = f"In layer {n + 1}, " if len(used) > 1 else ""
        found, better = slips(layer, meter), regrouped(layer, meter)
        added = _sum(layer, meter)
        texts.append(whose + added if whose else added[0].upper() + added[1:])
        texts += (slip_text(slip, layer, meter) for slip in found)
        if better != layer:
            texts.append(f"Write {values(better)}. It sounds the same.")
        given.append(coloured(layer, "wrong", {n for slip in found for n in slip.items}))
        mended.append(coloured(better, "right", _changed(better, layer)))
    figures = [_staff(measure, clef, given, "" if measure.grouped else "As it is")]
    if not measure.grouped:
        figures.append(_staff(measure, clef, mended, "As it should be"))
    over = any(duration(layer) > meter.length for layer in used.values())
    title = f"This {MEASURE} is {'too long' if over else 'not finished'}"
    if measure.complete:
        title = (
            "Complete and rightly grouped" if measure.grouped else "Complete, but wrongly grouped"
        )
    heard = replace(figures[-1], meter=reading(list(used.values()), meter))
    sound = playback(heard, easy_tempo(meter), metronome=True, label="Hear it")
    if figures[1:]:  # Both staves would light up, at different notes.
        sound = sound.unlit
    right = measure.complete and measure.grouped
    return Explanation(
        title,
        beats_of(heard.meter or meter).replace(str(heard.meter), str(meter), 1),
        steps(*texts),
        tuple(figures),
        (sound,) if used else (),
        "right" if right else "wrong" if over or not measure.grouped else "",
    )
