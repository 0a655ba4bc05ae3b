"""Writing notes and rests so that each beat shows. Only firm rules are marked."""

from collections.abc import Iterator
from dataclasses import replace
from zlib import crc32

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.meters.common import (
    MOST,
    check_full,
    lasting,
    read_skill,
    sound,
    sounds,
    spoken,
    staff,
    writing,
)
from rumix_edu.questions.facts import read_values, write
from rumix_edu.questions.question import Pad, Question
from rumix_edu.theory import grouping
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Layer, duration
from rumix_edu.theory.grouping import regrouped, slips
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.steps.measure import coloured, counted, slip_text
from rumix_edu.theory.steps.meter import MEASURE

_WRONG = {
    "grouping-notes": {
        "4/4": "4,8,4,8,4 4.,4,8,4 4,8,4.,4 8,8,8,4,8,4 4.,2,8 8,2,8,4 8,4,4.,4 4,8,4,8,8,8 "
        "8,8,8,4.,4 8,2.,8",
    },
    "grouping-rests": {
        "4/4": "4,r2,4 4,r2. 4,r2,r4 r4,r2,4 8,r4,r8,2 8,r4.,2 2,8,r4,8 r2.,4 r4.,8,2 4,r8,r8,2",
        "3/4": "4,r2 8,r4,r8,4 8,r4.,4 4,8,r4,8 8,8,r2",
        "2/4": "8,r4,8 8,r4. r4.,8 16,r8,r16,4",
    },
    "compound-rhythms": {
        "6/8": "2,4 4,2 8,8,4,8,8 2,8,8 8,8,r4,4 8,r4,4. 4.~,4. 4,r2",
        "9/8": "2,4,4. 4.,4,2 4.,r2. 4,r4,r4,4.",
    },
}
"""Measures that break a firm rule."""
_STARTS = {
    "grouping-rests": {
        "4/4": "4 8 8,8 4. 4,8 2,8 2,16 4,4,8 16,16,8",
        "3/4": "4 8 8,8 4. 4,16 16,16",
        "2/4": "8 16 4,16",
    },
    "compound-rhythms": {"6/8": "8 4 8,8 4.,8", "9/8": "4. 8 4 4.,8", "12/8": "4. 4 8,8,8"},
}
_RESTS = read_values("r2.,r2,r4.,r4,r8,r16")
_NOTES = read_values("2.~,2~,4.~,4~,8~,16~")
_CAUSES = {"rest over a line": "rest-hides-beat"}
_CAUSES |= dict.fromkeys(("hidden middle", "hidden beat"), "note-hides-beat")


def _causes(layer: Layer, time: Meter) -> list[str]:
    found = slips(layer, time) if duration(layer) == time.length else ()
    return [*dict.fromkeys(_CAUSES[slip.rule] for slip in found if slip.rule in _CAUSES)]


def _judged(skill: str, layer: Layer, time: Meter, tested: list[str]) -> Judged:
    return Judged(skill, " ".join(_causes(layer, time)), tuple(tested))


def _fault(layer: Layer, time: Meter, clef: Clef) -> Explanation | None:
    if over := duration(layer) - time.length:
        way = f"{lasting(abs(over), time)} too {'long' if over > 0 else 'short'}"
        return reply(f"Your {MEASURE} is **{way}**.")
    if not (found := slips(layer, time)):
        return None
    marked = coloured(counted(layer, time), "wrong", found[0].items)
    return replace(
        reply(slip_text(found[0], layer, time), *_CAUSES.values()),
        figures=(staff(clef, time, marked, words="Not like this"),),
    )


def _truth(title: str, why: str, layer: Layer, time: Meter, clef: Clef) -> Explanation:
    return Explanation(
        title,
        steps=steps(why),
        figures=(staff(clef, time, counted(layer, time), words="Like this"),),
        sounds=(sound(staff(clef, time, layer)),),
    )


def _mended(wrong: Layer, time: Meter) -> tuple[Layer, str]:
    """The measure put right, and what was the matter with it."""
    check_full(wrong, time)
    if not (found := slips(wrong, time)) or not sounds(wrong):
        raise RumixError("it has nothing to regroup.")
    return regrouped(wrong, time), slip_text(found[0], wrong, time)


def _grouped(_way: Way, clef: Clef, skill: str, time: Meter, wrong: Layer) -> Question:
    right, why = _mended(wrong, time)
    options = sorted((right, wrong), key=lambda layer: crc32(write(layer).encode()))
    title = f"{MEASURE} {options.index(right) + 1} is rightly grouped"
    other = f"In the other, {why[0].lower()}{why[1:]}"
    return choosing(
        f"These two {MEASURE}s sound the same. Which is **rightly grouped**?",
        right,
        options,
        label=lambda said: f"{MEASURE} {options.index(said) + 1}",
        drawn=lambda said: staff(clef, time, said),
        # With one wrong answer on offer, choosing it says nothing of a cause.
        decide=lambda _: Judged(skill),
        truth=lambda: _truth(title, other, right, time, clef),
    )


def _regroup(_way: Way, clef: Clef, skill: str, time: Meter, wrong: Layer) -> Question:
    right, why = _mended(wrong, time)
    silent = not all(item.notes for item in wrong)

    def fault(added: Layer) -> Explanation | None:
        if duration(added) == time.length and sounds(added) != sounds(wrong):
            return reply("Yours is another rhythm. Each note must start and stop as it did before.")
        return _fault(added, time, clef)

    untied = tuple(replace(item, tie=False) for item in right)
    return writing(
        f"This {MEASURE} is wrongly grouped. **Write it again**, with the same sound.",
        clef,
        Pad("rhythm", MOST, meter=time, pieces=_NOTES + _RESTS * silent),
        lambda: (right, wrong, untied, right[:-1], (*right, right[-1]), right[::-1][:1]),
        fault=fault,
        decide=lambda added: _judged(skill, added, time, _causes(wrong, time)),
        truth=lambda added: _truth(
            "It can be written as below", f"What was wrong? {why}", added, time, clef
        ),
        figures=[staff(clef, time, wrong)],
    )


def _rests(_way: Way, clef: Clef, skill: str, time: Meter, start: Layer) -> Question:
    gap = time.length - duration(start)
    if gap <= 0 or slips(start, time) or not start[-1].notes or start[-1].tie:
        raise RumixError("its measure cannot be finished with rests.")
    right = grouping.write((), gap, time, duration(start))
    longest: Layer = ()
    while fitting := [rest for rest in _RESTS if rest.beats <= gap - duration(longest)]:
        longest += (fitting[0],)

    def fault(added: Layer) -> Explanation | None:
        if any(item.notes for item in added):
            return reply("Add only rests.")
        return _fault(start + added, time, clef)

    def truth(added: Layer) -> Explanation:
        begun = "Finish the beat that has begun. " * (duration(start) not in time.beat_starts)
        pairs = {
            3: "Beats 2 and 3 never share one.",
            4: "Only beats 1 and 2, or 3 and 4, may share one.",
        }.get(time.beats, "")
        rule = f"{begun}Give each silent beat its own rest. {pairs}".strip()
        return _truth(f"You can add {spoken(added)}", rule, start + added, time, clef)

    return writing(
        f"Fill this {MEASURE} with **rests**, rightly grouped.",
        clef,
        Pad("rhythm", MOST, start=start, meter=time, pieces=_RESTS),
        lambda: (right, longest, right[::-1], right[:-1], right[1:], (*right, right[0])),
        fault=fault,
        decide=lambda added: _judged(skill, start + added, time, _causes(start + longest, time)),
        truth=truth,
    )


def _listed(table: dict[str, dict[str, str]], skill: str) -> Iterator[Facts]:
    return ((skill, time, text) for time, texts in table[skill].items() for text in texts.split())


def _wrong(skill: str, _way: Way, _limits: Limits) -> Iterator[Facts]:
    return _listed(_WRONG, skill)


def _starts(skill: str, _way: Way, _limits: Limits) -> Iterator[Facts]:
    return _listed(_STARTS, skill)


_FACTS = (read_skill, meter, read_values)
EXERCISES = (
    Exercise("grouped", ("name",), _grouped, _FACTS, _WRONG, _wrong),
    Exercise("regroup", ("staff",), _regroup, _FACTS, _WRONG, _wrong),
    Exercise("rests", ("staff",), _rests, _FACTS, _STARTS, _starts),
)
