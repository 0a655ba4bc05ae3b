"""The meter, and the value that is missing from a measure."""

from dataclasses import replace
from fractions import Fraction

from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.repertoire.questions.spot import Asked, Spot, bare, marked, posed
from rumix_edu.repertoire.reading.draft import NO_METER, REWRITTEN
from rumix_edu.theory.beat_words import numeral
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Item, duration
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.steps.measure import beat_sum
from rumix_edu.theory.steps.meter import MEASURE, beats_of, units
from rumix_edu.theory.wording import capital, length_name

VALUES = [Fraction(n, 4) for n in (1, 2, 3, 4, 6, 8, 12, 16)]
"""From a sixteenth note to a whole note."""
_METERS = [meter(time) for time in ("2/4", "3/4", "4/4", "3/2", "3/8", "6/8", "9/8", "12/8")]
_MOST_ITEMS = 9


def _countable(spot: Spot) -> bool:
    """The voice fills a whole measure, with a few values that are easy to add up."""
    time, layer = spot.setting.meter, spot.layer
    plain = (
        item.beats in VALUES and not (item.tuplet or item.rest or item.grace) for item in layer
    )
    return (
        time != NO_METER
        and time.unit in (2, 4, 8)
        and 1 < len(layer) <= _MOST_ITEMS
        and duration(layer) == time.length
        and all(plain)
        and not any(REWRITTEN in item.signs for item in layer)
        and min(item.beats for item in layer) * 4 >= time.unit_length
    )


def _sum(spot: Spot) -> str:
    unit = spot.setting.meter.unit_length
    return f"Count in {length_name(unit)}s: {beat_sum(spot.layer, unit)}."


def the_meter(spot: Spot) -> Asked | None:
    """No two choices are equally long, since the notes alone may not tell 3/4 from 6/8."""
    if not _countable(spot):
        return None
    time = spot.setting.meter
    whole = spot.alone({}, context=False)
    lengths = {rival.length: rival for rival in spot.chance.shuffled(_METERS)}
    rivals = [rival for length, rival in lengths.items() if length != time.length][:3]
    truth = Explanation(
        f"It is in {time}",
        f"The notes and rests add up to {units(time.count, time)}.",
        steps(_sum(spot), beats_of(time), f"The sign here stands for {time}." * bool(time.symbol)),
        (whole,),
    )

    def instead(said: Meter) -> Explanation:
        way = "more" if said.length > time.length else "less"
        return reply(f"That holds {units(said.count, said)}, which is {way} than there is here.")

    question = choosing(
        f"{spot.where()}: which time signature fits this {MEASURE}?",
        time,
        sorted([time, *rivals], key=lambda each: (each.unit, each.count)),
        decide=lambda _: Judged("measures"),
        truth=lambda: truth,
        instead=instead,
    )
    unsigned = replace(whole, meter=replace(time, symbol="open"))
    return Asked("meter", str(time), spot, posed(question, spot, unsigned))


def values_near(spot: Spot) -> list[Fraction]:
    """Four in a row to choose from, with the right one anywhere among them."""
    first = min(max(0, VALUES.index(spot.item.beats) - spot.chance.below(4)), len(VALUES) - 4)
    return VALUES[first : first + 4]


def missing_value(spot: Spot) -> Asked | None:
    if not _countable(spot) or spot.held or spot.item.tie:
        return None
    item, time = spot.item, spot.setting.meter
    unit = time.unit_length
    gap = Item((), item.beats, rest="blank", above="?")
    others = {n: replace(x, signs=()) for n, x in enumerate(bare(spot.layer))}
    shown = spot.alone(others | {spot.index: gap}, context=False)
    whole = spot.alone(others | {spot.index: marked(others[spot.index])}, context=False)
    there = numeral((time.length - item.beats) / unit)
    truth = Explanation(
        f"It is {item.value(article=True)}",
        f"A {MEASURE} of {time} holds {units(time.count, time)}. What is shown adds up to {there}, "
        f"which leaves {numeral(item.beats / unit)}.",
        steps(_sum(spot)),
        (whole,),
    )

    def instead(said: Fraction) -> Explanation:
        total = numeral((time.length - item.beats + said) / unit)
        way = "too long" if said > item.beats else "too short"
        return reply(f"That is {way}: the count would come to {total}, and not {time.count}.")

    question = choosing(
        f"{spot.where()}: one note is missing under the question mark. What is its value?",
        item.beats,
        values_near(spot),
        decide=lambda _: Judged("measures"),
        truth=lambda: truth,
        label=lambda said: capital(Item(item.notes, said).value()),
        instead=instead,
    )
    return Asked("value", item.beats, spot, posed(question, spot, shown, whole))
