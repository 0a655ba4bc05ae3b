"""What the questions on rhythm share: showing, sounding, miscounting and writing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from rumix_edu.base.errors import RumixError
from rumix_edu.learner.skills import SKILLS
from rumix_edu.questions.exercises.chosen_answers import corrected, praised
from rumix_edu.questions.facts import read_values, write
from rumix_edu.questions.question import Answer, Pad, Question
from rumix_edu.theory.beams import tuplets
from rumix_edu.theory.beat_words import amount, numeral
from rumix_edu.theory.clef import LINES, Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Bar, Figure, Item, Layer, Score, duration, timed
from rumix_edu.theory.grouping import reading
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.playback import in_reply, playback
from rumix_edu.theory.rhythm_figures import tuplet_name
from rumix_edu.theory.sound import Sound
from rumix_edu.theory.steps.measure import values
from rumix_edu.theory.steps.meter import MEASURE, easy_tempo, units

T = TypeVar("T")
MOST = 12
"""The notes and rests that an answer may have."""


def read_skill(text: str) -> str:
    if text not in SKILLS:
        raise RumixError("it is on an unknown skill.")
    return text


def placed(layer: Layer, clef: Clef) -> Layer:
    return tuple(replace(i, notes=i.notes and (clef.note(LINES[2]),)) for i in layer)


def staff(clef: Clef, meter: Meter, *measures: Layer, words: str = "") -> Score:
    first, *others = (Bar((placed(layer, clef),)) for layer in measures)
    return Score((replace(first, words=words), *others), clef, meter)


def sound(score: Score, label: str = "Hear it") -> Sound:
    """After a count-in, and over a click."""
    assert score.meter
    meter = reading(score.bars[0].layers, score.meter)
    heard = playback(
        replace(score, meter=meter),
        max(20, easy_tempo(meter) * 0.9),
        count_in=True,
        metronome=True,
        label=label,
    )
    return in_reply(heard)


def sounds(layer: Layer) -> tuple[tuple[Fraction, Fraction], ...]:
    """When each sound starts and stops."""
    found: list[tuple[Fraction, Fraction]] = []
    for before, (time, item) in zip((Item(()), *layer), timed(layer), strict=False):
        if item.notes:
            found.append((found.pop()[0] if before.held_into(item) else time, time + item.beats))
    return tuple(found)


def check_full(layer: Layer, meter: Meter) -> None:
    if duration(layer) != meter.length:
        raise RumixError(f"its notes do not make a measure of {meter}.")


def worth(layer: Layer, unit: Fraction) -> Layer:
    """With its length under each note and rest, counted in `unit`s."""
    return tuple(replace(item, label=numeral(item.beats / unit)) for item in layer)


def lasting(length: Fraction, meter: Meter) -> str:
    """In beats; or, where a beat is not the lower number's note, in those notes."""
    number = length / meter.unit_length
    if meter.kind == "simple":
        return amount(number)
    words = units(1 if number <= 1 else 2, meter).partition(" ")[2]
    return f"{numeral(number)} {words}"


def counting_in(meter: Meter) -> str:
    return f"A {MEASURE} of {meter} holds {units(meter.count, meter)}."


def miscounts(layer: Layer, meter: Meter) -> dict[str, Fraction]:
    """How long each misconception takes these notes to be, if it gets them wrong."""
    found = {"tuplet-ignored": sum((item.written for item in layer), Fraction(0))}
    if meter.kind == "simple" and not any(item.tuplet for item in layer):
        plain = sum((item.undotted for item in layer), Fraction(0))
        dots = sum(item.dots for item in layer)
        found |= {"dot-as-beat": plain + dots * meter.unit_length, "dot-forgotten": plain}
    return {cause: length for cause, length in found.items() if length != duration(layer)}


def beat_cause(meter: Meter) -> str:
    """The misconception of one who takes every beat for a quarter note, if here it is not."""
    if meter.kind == "compound":
        return "compound-as-simple" * (meter.unit == 8)
    return "lower-number-ignored" * (meter.kind == "simple" and meter.unit != 4)


def deciding(skill: str, gives: Mapping[str, T]) -> Callable[[T], Judged]:
    """`gives` has the wrong answer that each cause leads to."""
    tested = tuple(filter(None, gives))
    return lambda said: Judged(skill, " ".join(c for c in tested if gives[c] == said), tested)


def pieces(*layers: Layer) -> Layer:
    """Each value and each tuplet that these have, once, and the longest first."""
    plain = {replace(i, tie=False) for layer in layers for i in layer if not i.tuplet}
    groups = {layer[g.start : g.stop] for layer in layers for g in tuplets(layer)}
    ordered = sorted(plain, key=lambda item: -item.beats)
    return (*ordered, *(item for group in sorted(groups, key=write) for item in group))


def writing(
    text: str,
    clef: Clef,
    pad: Pad,
    likely: Callable[[], Iterable[Layer]],
    *,
    fault: Callable[[Layer], Explanation | None],
    decide: Callable[[Layer], Judged],
    truth: Callable[[Layer], Explanation],
    figures: Iterable[Figure] = (),
) -> Question:
    """A question on the rhythm pad. The first of the `likely` answers is right.

    `fault` says what is wrong with an answer, if anything is. `truth` explains a right one.
    """
    wanted = next(iter(likely()))
    if fault(wanted):
        raise RumixError("it has no right answer.")

    def answer(added: Layer) -> Answer:
        wrong = fault(added)

        def why() -> Explanation:
            if not wrong:
                return praised(truth(added))
            mine = staff(clef, pad.meter, pad.start + added, words="Yours")
            told = truth(wanted)
            if wrong.covers:  # It has given the rule that was broken.
                told = replace(told, steps=())
            return corrected(told, "", replace(wrong, figures=wrong.figures or (mine,)))

        decision = replace(decide(added), right=not wrong)
        figure = staff(clef, pad.meter, pad.start + added)
        return Answer(spoken(added), not wrong, why, figure, None, (decision,), write(added))

    return Question(
        text,
        lambda: tuple(map(answer, dict.fromkeys(filter(None, likely())))),
        tuple(figures),
        staff=clef,
        pad=replace(pad, start=placed(pad.start, clef), pieces=placed(pad.pieces, clef)),
        judge=lambda key: answer(read_values(key)),
    )


def spoken(layer: Layer) -> str:
    """As `values`, with each tuplet named."""
    groups = {group.start: group for group in tuplets(layer)}
    if not groups:
        return values(layer)
    words = (
        f"a {tuplet_name(item)} of {len(groups[n])} notes" if n in groups else values((item,))
        for n, item in enumerate(layer)
        if n in groups or not item.tuplet
    )
    return ", then ".join(words)
