"""A score as music21 holds it, with its accidentals, beams and brackets as we would draw them."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from rumix_edu.theory.accidentals import written_accidentals
from rumix_edu.theory.beams import beams, tuplets
from rumix_edu.theory.clef import OCTAVE_TREBLE
from rumix_edu.theory.figure import Bar, Item, Layer, Score, duration, timed
from rumix_edu.theory.grouping import reading, write
from rumix_edu.theory.meter import SHORTEST, Meter
from rumix_edu.theory.note import Note, pitch_of
from rumix_edu.theory.performance import hairpins
from rumix_edu.theory.signs import ARTICULATIONS, DYNAMICS, FORCED, SLUR_END, SLUR_START

if TYPE_CHECKING:
    import music21

EXPRESSIONS = {
    "fermata": "Fermata",
    "trill": "Trill",
    "turn": "Turn",
    "upper mordent": "InvertedMordent",
    "lower mordent": "Mordent",
}
"""The class of `music21.expressions` for each sign."""


def _filled(score: Score, *, padded: bool) -> Score:
    """Rests make up unused and short layers, so that the parts stay in step."""
    bars = []
    for bar, setting in zip(score.bars, score.settings, strict=True):
        layers = []
        end = max(setting.length, setting.meter.length * (padded or not setting.length))
        for n, staff in enumerate(score.staff_of):
            layer = bar.layers[n] if n < len(bar.layers) else ()
            start = duration(layer)
            needed = layer or n == score.staff_of.index(staff)
            if needed and start < end and not (start % SHORTEST or end % SHORTEST):
                roomy = setting.meter if end <= setting.meter.length else Meter(32, 1)
                layer += write((), end - start, roomy, setting.start * (not padded) + start)
            layers.append(layer)
        bars.append(replace(bar, layers=tuple(layers)))
    return replace(score, bars=tuple(bars))


def to_music21(
    score: Score, tempo: float | None = None, *, padded: bool = False
) -> "music21.stream.Score":
    """One part a staff. With `padded`, a short bar is unfinished, and rests complete it."""
    import music21

    score = _filled(score, padded=padded)
    signs = written_accidentals(score)
    stream = music21.stream.Score()
    parts = []
    for n, staff in enumerate(score.system):
        braced = staff.braced or (n > 0 and score.system[n - 1].braced)
        part = music21.stream.PartStaff() if braced else music21.stream.Part()
        part.partName = staff.name or f"Layer {n + 1}"
        if staff.sounds:
            player = music21.instrument.Instrument(staff.name)
            way = "-" * staff.sounds.startswith("-")
            player.transposition = music21.interval.Interval(way + staff.sounds.lstrip("-"))
            part.insert(0, player)
        measures = [_measure(score, b, n, tempo) for b in range(len(score.bars))]
        for layer in (layer for layer, owner in enumerate(score.staff_of) if owner == n):
            _write_layer(score, layer, signs, measures, part)
        part.append(measures)
        for ending in _endings(score.bars):
            bracket = [measures[b] for b in ending]
            part.insert(
                0, music21.spanner.RepeatBracket(bracket, number=score.bars[ending[0]].ending)
            )
        stream.insert(0, part)
        parts.append(part)
        if not staff.braced:
            if parts[1:]:
                stream.insert(0, music21.layout.StaffGroup(parts, symbol="brace"))
            parts = []
    return stream


def _endings(bars: tuple[Bar, ...]) -> list[range]:
    edges = [b for b in range(len(bars)) if not b or bars[b].ending != bars[b - 1].ending]
    return [range(a, b) for a, b in pairwise([*edges, len(bars)]) if bars[a].ending]


def _measure(score: Score, b: int, staff: int, tempo: float | None) -> "music21.stream.Measure":
    import music21

    bar, now, before = score.bars[b], score.settings[b], score.settings[b - 1]
    measure = music21.stream.Measure(number=score.numbers[b])
    measure.paddingLeft = now.start
    if now.start:
        measure.showNumber = music21.stream.enums.ShowNumber.NEVER
    clef = now.clefs[staff]
    if not b or clef != before.clefs[staff]:
        sign = f"{clef.landmark.letter}{clef.line}"
        measure.insert(0, music21.clef.clefFromString(sign, -(clef == OCTAVE_TREBLE)))
    if not b or now.sharps != before.sharps:
        measure.insert(0, music21.key.KeySignature(score.signature(b, staff)))
    if not b or now.meter != before.meter:
        time = music21.meter.TimeSignature(str(now.meter))
        time.style.hideObjectOnPrint = hidden = now.meter.symbol == "open"
        time.symbol = "" if hidden else now.meter.symbol
        measure.insert(0, time)
    speed = bar.tempo or (None if b or bar.words else tempo)
    if speed and not staff:
        measure.insert(0, music21.tempo.MetronomeMark(number=speed))
    if bar.words and not staff:
        measure.insert(0, music21.expressions.TextExpression(bar.words))
    if bar.repeat or bar.starts_repeat:
        measure.leftBarline = music21.bar.Repeat(direction="start")
    if bar.repeat or bar.ends_repeat:
        measure.rightBarline = music21.bar.Repeat(direction="end")
    elif bar.barline:
        measure.rightBarline = music21.bar.Barline(bar.barline)
    return measure


def _write_layer(
    score: Score,
    n: int,
    signs: dict[tuple[int, int, int], list[int | None]],
    measures: list["music21.stream.Measure"],
    part: "music21.stream.Part",
) -> None:
    import music21

    elements: list[Any] = []
    for b, (bar, setting, measure) in enumerate(
        zip(score.bars, score.settings, measures, strict=True)
    ):
        layer = bar.layers[n]
        home: music21.stream.Stream[Any] = measure
        if layer and score.system[score.staff_of[n]].voices > 1:
            home = music21.stream.Voice(id=str(n + 1))
        made = []
        for i, (time, item) in enumerate(timed(layer)):
            pitches = list(map(_pitch, (*item.grace, *item.notes), signs[b, n, i]))
            for pitch in pitches[: len(item.grace)]:
                grace = music21.note.Note(pitch, type="eighth").getGrace()
                grace.duration.slash = "appoggiatura" not in item.signs
                home.insert(time, grace)
            made.append(_element(item, pitches[len(item.grace) :]))
            home.insert(time, made[-1])
            for sign in (sign for sign in item.signs if sign in DYNAMICS or sign in FORCED):
                measure.insert(time, music21.dynamics.Dynamic(sign))
            if item.above:
                words = music21.expressions.TextExpression(item.above)
                words.placement = "above"
                measure.insert(time, words)
        if home is not measure:
            measure.insert(0, home)
        _group(layer, made, reading(bar.layers, setting.meter, setting.start), setting.start)
        elements += made
    _join(score.line(n), elements, part)


def _pitch(note: Note, sign: int | None) -> "music21.pitch.Pitch":
    import music21

    pitch = pitch_of(note)
    if note.alter or sign is not None:
        pitch.accidental = accidental = music21.pitch.Accidental(note.alter)
        accidental.displayStatus = sign is not None
    return pitch


def _element(item: Item, pitches: list["music21.pitch.Pitch"]) -> "music21.note.GeneralNote":
    import music21

    element: music21.note.GeneralNote = music21.note.Rest(fullMeasure=item.rest == "measure")
    if pitches:
        element = music21.chord.Chord(pitches) if pitches[1:] else music21.note.Note(pitches[0])
    element.quarterLength = item.written
    if item.tuplet:
        tuplet = music21.duration.Tuplet(item.tuplet.count, item.tuplet.within)
        tuplet.setDurationType(element.duration.type)
        element.duration.appendTuplet(tuplet)
    if item.rest == "blank":
        element.style.hideObjectOnPrint = True
    for sign in (*item.signs, *["accent"] * item.accent):
        if sign in (*ARTICULATIONS, "accent"):
            name = "StrongAccent" if sign == "marcato" else sign.capitalize()
            element.articulations.append(getattr(music21.articulations, name)())
        elif sign in EXPRESSIONS:
            expression = getattr(music21.expressions, EXPRESSIONS[sign])()
            if sign == "fermata":
                expression.type = "upright"
            element.expressions.append(expression)
    for row in item.label.splitlines():
        element.addLyric(row, applyRaw=True)
    return element


def _group(layer: Layer, elements: list[Any], meter: Meter, start: Fraction) -> None:
    for group in tuplets(layer):
        elements[group[0]].duration.tuplets[0].type = "start"
        elements[group[-1]].duration.tuplets[0].type = "stop" if group[1:] else "startStop"
    for group in beams(layer, meter, start):
        flags = [layer[n].undotted.denominator.bit_length() - 1 for n in group]
        for n, left, own, right in zip(group, [0, *flags], flags, [*flags[1:], 0], strict=False):
            for level in range(own):
                if left > level or right > level:
                    kind = "start" if left <= level else "stop" if right <= level else "continue"
                    elements[n].beams.append(kind)
                else:
                    elements[n].beams.append("partial", "left" if left else "right")


def _join(line: list[tuple[int, int, Item]], elements: list[Any], part: Any) -> None:
    """Ties, slurs and hairpins."""
    import music21

    slurs: list[Any] = []
    items = [item for _, _, item in line]
    around = zip([Item(()), *items], items, [*items[1:], Item(())], elements, strict=False)
    for before, item, after, element in around:
        heads = element.notes if item.notes[1:] else [element]
        for note, head in zip(item.notes, heads, strict=False):
            ends, starts = note in before.held_into(item), note in item.held_into(after)
            if starts or ends:
                head.tie = music21.tie.Tie(
                    "stop" if not starts else "continue" if ends else "start"
                )
        if SLUR_END in item.signs and slurs:
            part.insert(0, music21.spanner.Slur(slurs.pop(), element))
        slurs += [element] * (SLUR_START in item.signs)
    for first, last, kind in hairpins(line):
        wedge = getattr(music21.dynamics, kind.capitalize())
        part.insert(0, wedge(elements[first], elements[max(first, last - 1)]))
