"""Adding barlines, and pickups."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, pairwise

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.questions.exercises.chosen_answers import choosing, corrected, praised, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.meters.common import (
    MOST,
    beat_cause,
    check_full,
    counting_in,
    deciding,
    lasting,
    placed,
    read_skill,
    sound,
    staff,
    worth,
)
from rumix_edu.questions.exercises.meters.stock import rows
from rumix_edu.questions.facts import one_of, read_places, read_values, write
from rumix_edu.questions.question import Answer, Pad, Question
from rumix_edu.theory.beat_words import amount, numeral
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.counting import over_clicks
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Layer, duration
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.playback import in_reply
from rumix_edu.theory.steps.measure import beat_sum, counted
from rumix_edu.theory.steps.meter import MEASURE, easy_tempo
from rumix_edu.theory.wording import count

_PICKUPS = {"2/4": "4 8,8", "3/4": "4 8,8 4,4", "4/4": "4 8.,16 4,4 4,4,4", "3/2": "2 4,4"}
_PICKUPS |= {"2/2": "2 4,4", "3/8": "8 8,8"}


def _every(length: Fraction, layer: Layer) -> tuple[int, ...]:
    """The notes after which a multiple of this length is reached, but not the last."""
    ends = accumulate(item.beats for item in layer[:-1])
    return tuple(number for number, end in enumerate(ends, 1) if not end % length)


def _barlines(_way: Way, clef: Clef, skill: str, time: Meter, layer: Layer) -> Question:
    wanted = _every(time.length, layer)
    if not wanted or duration(layer) != time.length * (len(wanted) + 1):
        raise RumixError(f"its notes do not make measures of {time}.")
    gives = {}
    if beat_cause(time) == "lower-number-ignored" and (seen := _every(Fraction(time.count), layer)):
        gives["lower-number-ignored"] = seen
    decide = deciding(skill, gives)

    def cut(places: tuple[int, ...]) -> list[Layer]:
        return [layer[a:b] for a, b in pairwise((0, *places, len(layer)))]

    def why(places: tuple[int, ...]) -> Explanation:
        right = cut(wanted)
        truth = Explanation(
            counting_in(time).removesuffix("."),
            f"Count from the start, and draw a barline each time you reach {time.count}.",
            steps(
                *(
                    f"{MEASURE} {n}: {beat_sum(x, time.unit_length)}."
                    for n, x in enumerate(right, 1)
                )
            ),
            (staff(clef, time, *(worth(x, time.unit_length) for x in right)),),
            (sound(staff(clef, time, *right)),),
        )
        if places == wanted:
            return praised(truth)
        n, wrong = next((n, x) for n, x in enumerate(cut(places), 1) if duration(x) != time.length)
        return corrected(
            truth, f"Your {MEASURE} {n} lasts **{lasting(duration(wrong), time)}**.", reply("")
        )

    def answer(places: tuple[int, ...]) -> Answer:
        if places[-1] >= len(layer):
            raise RumixError(f"A barline goes after one of the first {len(layer) - 1} notes.")
        right = places == wanted
        label = f"after note{'s' * bool(places[1:])} {listing(places)}"
        made = replace(decide(places), right=right)
        figure = staff(clef, time, *cut(places))
        return Answer(label, right, lambda: why(places), figure, None, (made,), write(places))

    moved = ({*wanted} - {at} | {at + by} for at in wanted for by in (-1, 1))
    likely = (wanted, *gives.values(), *(tuple(sorted(places)) for places in moved))
    return Question(
        "Add the missing **barlines**. The music starts on beat 1.",
        lambda: tuple(answer(p) for p in dict.fromkeys(likely) if p[0] and p[-1] < len(layer)),
        staff=clef,
        pad=Pad("barlines", len(layer), start=placed(layer, clef), meter=time),
        judge=lambda key: answer(read_places(key)),
    )


def _pickup(_way: Way, clef: Clef, time: Meter, pickup: Layer, layer: Layer, end: str) -> Question:
    check_full(layer, time)
    beats = duration(pickup) / time.unit_length
    if time.kind != "simple" or beats.denominator > 1 or beats >= time.count:
        raise RumixError("its pickup is not a few whole beats.")
    left = time.count - int(beats)
    wait = time.length - duration(pickup)
    shown = staff(clef, time, counted(pickup, time, wait), counted(layer, time))
    last = end == "last"
    return choosing(
        f"The last {MEASURE} of this tune is shortened to make up for the pickup. How long is it?"
        if last
        else "On which beat does this tune **begin**?",
        left if last else left + 1,
        range(1, max(3, time.count) + 1),
        label=lambda said: count(said, "beat") if last else f"beat {said}",
        decide=lambda _: Judged("barlines"),
        truth=lambda: Explanation(
            f"The pickup lasts {amount(beats)}, so it begins on beat {left + 1}",
            f"It is the **end** of a {MEASURE} of {time.count} beats."
            + f" The last {MEASURE} makes it up: {time.count} − {numeral(beats)} = {left}." * last,
            figures=(shown,),
            sounds=(in_reply(over_clicks(shown, easy_tempo(time))),),
        ),
        figures=[staff(clef, time, pickup, layer)],
    )


def _lines(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for row in rows(skill, limits):
        found = row.measures
        for n in range(len(found)):
            text = ",".join(found[(n + step) % len(found)] for step in (0, 4, 2))
            if text.count(",") < MOST:
                yield skill, row.time, text


def _pickups(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for row in rows(skill, limits):
        for n, pickup in enumerate(_PICKUPS.get(row.time, "").split()):
            yield from ((row.time, pickup, row.measures[n + 1], end) for end in ("first", "last"))


_FACTS = (read_skill, meter, read_values)
_BARRED = ("barlines", "compound-time", "irregular-time")
_PICKUP = (meter, read_values, read_values, one_of(("first", "last")))
EXERCISES = (
    Exercise("barlines", ("staff",), _barlines, _FACTS, _BARRED, _lines),
    Exercise("pickup", ("name",), _pickup, _PICKUP, ("barlines",), _pickups),
)
