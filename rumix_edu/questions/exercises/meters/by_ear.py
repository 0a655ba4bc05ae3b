"""Telling rhythms apart by ear."""

from collections.abc import Iterator
from fractions import Fraction

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.chosen_answers import choosing
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.meters.common import (
    check_full,
    read_skill,
    sound,
    sounds,
    staff,
)
from rumix_edu.questions.exercises.meters.stock import ROWS, Row, rows
from rumix_edu.questions.facts import read_values, write
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Layer
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.steps.measure import counted
from rumix_edu.theory.steps.meter import MEASURE

_EVEN = {"3(8,8,8)": "8,16,16", "3(4,8)": "8,8", "3(4,4,4)": "4,8,8", "2(8,8)": "4,8", "~": ""}
"""What a tuplet or a tie is most often taken for."""


def _starts(layer: Layer) -> tuple[Fraction, ...]:
    return tuple(start for start, _ in sounds(layer))


def _heard(_way: Way, clef: Clef, skill: str, time: Meter, *parts: Layer) -> Question:
    """The first two parts are heard. Either may be swapped for one of the other two."""
    layer = parts[0] + parts[1]
    options = sorted((head + tail for head in parts[::2] for tail in parts[1::2]), key=write)
    for option in options:
        check_full(option, time)
    if len(set(map(_starts, options))) < 4:
        raise RumixError("its measures are not four that sound different.")
    heard = sound(staff(clef, time, layer))

    def instead(said: Layer) -> Explanation:
        first = min({*_starts(said)} ^ {*_starts(layer)})
        beat = sum(start <= first for start in time.beat_starts)
        mine = sound(staff(clef, time, said), "Hear mine").unlit
        return Explanation("", f"Listen again to **beat {beat}**.", sounds=(mine,))

    return choosing(
        f"One {MEASURE} of clicks counts you in, and then a rhythm plays. Which one is it?",
        layer,
        options,
        label=lambda said: f"{MEASURE} {options.index(said) + 1}",
        drawn=lambda said: staff(clef, time, said),
        decide=lambda _: Judged(skill),
        truth=lambda: Explanation(
            f"You heard {MEASURE} {options.index(layer) + 1}",
            figures=(staff(clef, time, counted(layer, time)),),
            sounds=(heard,),
        ),
        instead=instead,
        heard=heard,
    )


def _parts(row: Row) -> Iterator[tuple[str, ...]]:
    heads, tails = row.heads.split(), row.tails.split()
    for h, head in enumerate(heads):
        evened = (head.replace(sign, even) for sign, even in _EVEN.items() if sign in head)
        rival = next(evened, heads[h - 1])
        for t, tail in enumerate(tails if rival != head else ()):
            yield head, tail, rival, tails[t - 1]
            if head.endswith("~"):  # Or the tied one would always be right.
                yield rival, tail, head, tails[t - 1]


def _hearings(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    return ((skill, row.time, *parts) for row in rows(skill, limits) for parts in _parts(row))


_SKILLS = [skill for skill in ROWS if skill != "barlines"]
_FACTS = (read_skill, meter, *(read_values,) * 4)
EXERCISES = (Exercise("heard", ("ear",), _heard, _FACTS, _SKILLS, _hearings),)
