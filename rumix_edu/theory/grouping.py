"""Whether notes and rests are written so that a reader sees each beat, and how to write them so.

Only rules on which exam courses agree are held against a measure. Times are in quarter notes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from rumix_edu.base.errors import RumixError
from rumix_edu.theory.figure import Item, Layer, dots_of, duration, timed
from rumix_edu.theory.meter import SHORTEST, Meter, Span
from rumix_edu.theory.note import Note

Rule = Literal[
    "silent measure",  # It takes the whole-measure rest.
    "tied rest",
    "hidden middle",  # A note covers the start of beat 3 of four.
    "hidden beat",  # A note runs from part of one compound or uneven beat into another.
    "two beats",  # Two whole compound beats are one value.
    "rest over a line",  # A rest hides the start of a beat, or of a part of one.
    "too many rests",  # A silent beat, or a silent part of one, takes one rest.
]
ZERO = Fraction(0)


class Slip(NamedTuple):
    """A rule that some items of a layer break."""

    rule: Rule
    items: range
    time: Fraction
    """The moment that is hidden, or else where the items start."""


def slips(layer: Layer, meter: Meter, start: Fraction = ZERO) -> tuple[Slip, ...]:
    """What is wrongly grouped in a layer, finished or not, that begins `start` into its measure."""
    meter = reading([layer], meter, start)
    return tuple(sorted(_slips(layer, meter, start), key=lambda slip: slip.items.start))


def reading(layers: Sequence[Layer], meter: Meter, start: Fraction = ZERO) -> Meter:
    """For 5/8 and its like, the order of groups that these layers fit best."""
    if len(readings := meter.readings) == 1:
        return meter

    def misfit(option: Meter) -> tuple[int, int]:
        spans = [(t, t + item.beats) for layer in layers for t, item in timed(layer, start)]
        hidden = sum(a < line < b for a, b in spans for line in option.grid[1])
        return sum(len(list(_slips(layer, option, start))) for layer in layers), hidden

    return min(readings, key=misfit)


def _slips(layer: Layer, meter: Meter, start: Fraction) -> Iterator[Slip]:
    if not start and duration(layer) == meter.length and not any(item.notes for item in layer):
        plain = meter.length in (4, 8) and not layer[1:]
        if not (layer[0].rest or plain):
            yield Slip("silent measure", range(len(layer)), start)
        return
    placed = [(t, item) for t, item in timed(layer, start) if t + item.beats <= meter.length]
    for n, (time, item) in enumerate(placed):
        if item.tie and not item.notes:
            yield Slip("tied rest", range(n, min(n + 2, len(layer))), time)
        if item.tuplet or item.rest:
            continue
        span = meter.span(time, time + item.beats)
        hidden = next((cut for cut in span.cuts if cut > time), time)
        if not item.notes:
            if not _rest_fits(time, item, span, meter):
                yield Slip("rest over a line", range(n, n + 1), hidden)
        elif rule := _note_rule(layer, n, time, span, meter):
            yield Slip(rule, range(n, n + 1), hidden)
        elif _two_beats(layer[n : n + 2], time, meter):
            yield Slip("two beats", range(n, n + 2), time)
    yield from _spare_rests(placed, meter)


def _rest_fits(time: Fraction, item: Item, span: Span, meter: Meter) -> bool:
    end = time + item.beats
    if (time, end) == (span.start, span.end):
        return True
    # Of three parts, the first two may go together, and the last two may not.
    limit = span.cuts[1] if span.cuts[1:] else span.end
    if (time, end) == (span.start, limit):
        return True
    beat = meter.beat(meter.beat_at(time))
    inside = item.dots > 0 and end <= min(limit, beat.end)
    return inside and (time == span.start or end == limit)


def _spare_rests(placed: list[tuple[Fraction, Item]], meter: Meter) -> Iterator[Slip]:
    rests = [not (item.notes or item.tuplet or item.rest) for _, item in placed]
    first = 0
    while first < len(placed):
        time, item = placed[first]
        beat, end, whole = meter.beat(meter.beat_at(time)), time + item.beats, first
        for last in range(first + 1, len(placed)):
            end += placed[last][1].beats
            if not (rests[first] and rests[last]) or end > beat.end:
                break
            span = meter.span(time, end)
            two_and_one = last == first + 1 and span.cuts[1:] == (placed[last][0],)
            if (time, end) == (span.start, span.end) and not two_and_one:
                whole = last
        if whole > first:
            yield Slip("too many rests", range(first, whole + 1), time)
        first = whole + 1


def _note_rule(layer: Layer, n: int, time: Fraction, span: Span, meter: Meter) -> Rule | None:
    item, end = layer[n], time + layer[n].beats
    first, last = meter.beat_at(time), meter.beat_at(end - SHORTEST / 2)
    if first >= last:
        return None
    before, after = layer[max(0, n - 1) : n], layer[n + 1 : n + 2]
    between_equals = [i.beats for i in (*before, *after) if i.notes] == [item.beats] * 2
    crossed = [meter.beat(number) for number in range(first, last + 1)]
    if any(len(beat.cuts) > 1 for beat in crossed):
        on_beats = (time, end) == (crossed[0].start, crossed[-1].end)
        hemiola = meter.kind == "compound" and between_equals and 3 * item.beats == meter.length
        return None if on_beats or hemiola else "hidden beat"
    if meter.kind != "simple" or meter.beats != 4 or not time < meter.length / 2 < end:
        return None
    start, beats = time * 4 / meter.length, item.beats * 4 / meter.length
    if start == 0 or (start == 1 and beats in (2, 3)):
        return None
    # Two figures are too common to mark: 3 + 3 + 2, and a chain of syncopations.
    common = between_equals if beats == 1 else [i.beats for i in before] == [item.beats]
    return None if start == 1.5 and beats in (1, 1.5) and common else "hidden middle"


def _two_beats(pair: Layer, time: Fraction, meter: Meter) -> bool:
    if meter.kind != "compound" or not pair[1:] or pair[0].held_into(pair[1]) != pair[1].notes:
        return False
    number, beat = meter.beat_at(time), 3 * meter.unit_length
    whole = time == meter.beat_starts[number] and pair[0].beats == pair[1].beats == beat
    return whole and number % 2 == 0 and number + 1 < meter.beats and bool(pair[1].notes)


def write(notes: tuple[Note, ...], length: Fraction, meter: Meter, start: Fraction = ZERO) -> Layer:
    """A sound as tied notes, or with no notes a silence, in the plainest way within one measure."""
    end = start + length
    if not 0 <= start <= end <= meter.length or start % SHORTEST or end % SHORTEST:
        raise RumixError(f"That length cannot be written at that place in a measure of {meter}.")
    if not notes and length == meter.length:
        return (Item((), length, rest="measure"),)
    items = []
    while start < end:
        values = (Fraction(n, 2**power) for power in range(9) for n in (12, 8))
        fitting = (v for v in values if start + v <= end and not v % SHORTEST)
        value = next(v for v in fitting if _plain(start, start + v, end, meter, rest=not notes))
        start += value
        items.append(Item(notes, value, tie=bool(notes) and start < end))
    return tuple(items)


def _plain(start: Fraction, end: Fraction, goal: Fraction, meter: Meter, *, rest: bool) -> bool:
    span = meter.span(start, end)
    lines = (span.start, *span.cuts, span.end)
    if (start, end) == (span.start, span.end):
        return True
    beats = [meter.beat(n) for n in range(meter.beat_at(start), meter.beat_at(end - SHORTEST) + 1)]
    if rest:
        return span == beats[0] and start == span.start and end in lines
    if start in lines and end in lines:
        return True
    uneven = len({b - a for a, b in pairwise(lines)}) > 1
    if end < goal or uneven or (beats[1:] and any(beat.cuts[1:] for beat in beats)):
        return False
    part, dotted = lines[1] - lines[0], dots_of(end - start) == 1
    if span.cuts[1:]:
        return start in lines and end - start == part * 3 / 2
    # Three quarters of a span from either end, or its middle half.
    if dotted:
        return end - start == part * 3 / 2 and (start == span.start or end == span.end)
    return end - start == part and start - span.start == part / 2


def regrouped(layer: Layer, meter: Meter, start: Fraction = ZERO) -> Layer:
    """The same sounds and silences with every slip mended. What was rightly written stays."""
    wrong = {n for slip in slips(layer, meter, start) for n in slip.items}
    if not start and duration(layer) == meter.length and not any(item.notes for item in layer):
        return write((), meter.length, meter) if wrong else layer
    meter = reading([layer], meter, start)
    mended: list[Item] = []
    for run in _runs(layer):
        items = layer[run.start : run.stop]
        if wrong.intersection(run):
            first, length = items[0], duration(items)
            if start + length <= meter.length and not (start % SHORTEST or length % SHORTEST):
                new = list(write(first.notes, length, meter, start))
                new[-1] = replace(new[-1], tie=items[-1].tie and bool(first.notes))
                items = (replace(first, beats=new[0].beats, tie=new[0].tie), *new[1:])
        mended += (item if item.notes else replace(item, tie=False) for item in items)
        start += duration(items)
    return tuple(mended)


def _runs(layer: Layer) -> Iterator[range]:
    """The items of each single sound or silence."""

    def joined(a: Item, b: Item) -> bool:
        return a.notes == b.notes == a.held_into(b) and not (a.tuplet or b.tuplet)

    starts = [n for n in range(len(layer)) if not n or not joined(layer[n - 1], layer[n])]
    return (range(a, b) for a, b in pairwise([*starts, len(layer)]))
