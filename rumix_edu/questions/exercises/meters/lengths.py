"""How long notes last: dots, ties, short values and tuplets."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.meters.common import (
    beat_cause,
    deciding,
    lasting,
    miscounts,
    read_skill,
    sound,
    staff,
    worth,
    writing,
)
from rumix_edu.questions.exercises.meters.stock import rows, within
from rumix_edu.questions.facts import one_of, read_values
from rumix_edu.questions.question import Pad, Question
from rumix_edu.theory.beams import tuplets
from rumix_edu.theory.beat_words import amount, numeral
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Bar, Item, Layer, Score, dots_of, duration
from rumix_edu.theory.meter import FOUR_FOUR, Meter, meter
from rumix_edu.theory.rhythm_figures import tuplet_name
from rumix_edu.theory.signs import SLUR_END, SLUR_START
from rumix_edu.theory.steps.measure import beat_sum, values
from rumix_edu.theory.steps.meter import MEASURE, beats_of
from rumix_edu.theory.wording import count, length_name

NOTES = read_values("1,2.,2,4.,4,8.,8,16")
_FRAGMENTS = {
    "dots": {"4/4": "2. 4. 8. 4.,8 4.,4 4.,4. 8.,16 4.,2 4.,8,4 2.,8 4,8.,16 2.. 4.. 4..,16"},
    "ties": {"4/4": "2~,4 2~,8 4~,8 4~,4 2~,2 4~,16 8~,8 2.~,8 4.~,8 8~,2"},
    "sixteenths": {
        "4/4": "16 r16 16,16 16,16,16,16 8,16,16 16,16,8,4 16,16,16 r16,16,8 4,16,16 16,8,16 "
        "32 32,32 16,32,32 32,32,32,32,8"
    },
    "time-signatures": {
        "2/2": "2 1 4 2,4 4,4",
        "3/2": "1 1. 2,4,4 2.",
        "3/8": "8 4 16,16 4. 8.",
        "4/2": "1. breve",
    },
    "compound-time": {
        "6/8": "4. 2. 8,8,8 4,8 4,8,4. 8,8,8,8,8,8 4.,8,8,8",
        "9/8": "2. 2.~,4. 4.,4,8",
        "12/8": "1. 2.,4.",
    },
    "compound-rhythms": {
        "6/8": "8,4 8.,16,8 4,r8 r4. 8,4,4. 4.,4,8 4,8,4,8",
        "9/8": "4,8,8,8,8 4.,4.,4. 2.,4,8",
        "12/8": "4.,4. 4.,8,8,8 2.,2.",
    },
    "triplets": {
        "4/4": "3(8,8,8) 3(4,4,4) 3(16,16,16) 3(4,8) 3(8,8,8),4 3(8,8,8),3(8,8,8) 2,3(8,8,8) "
        "3(4,4,4),4 3(8,r8,8)"
    },
    "duplets": {"6/8": "2(8,8) 2(8,8),4. 2(8,8),2(8,8)", "9/8": "2(8,8),8,8,8 2.,2(8,8)"},
    "irregular-time": {"4/4": "5(16,16,16,16,16) 5(8,8,8,8,8) 7(16,16,16,16,16,16,16)"},
}
_TIED = ("2~,4", "4~,8", "8~,16", "4~,4", "2~,2", "8~,8", "2.~,4", "4.~,8", "8.~,16", "4~,4~,4")
_CURVES = ("t", "s", "t-", "-t", "s-", "-s", "t-s", "s-t", "t-t", "-t-", "-s-", "--t", "t--")
"""Between each note and the next: a tie, a slur or nothing."""


def _reasons(layer: Layer, time: Meter, unit: Fraction) -> Iterator[str]:
    """Why the dots, tuplets and ties among these last as they do."""

    def long(length: Fraction) -> str:
        return amount(length / unit) if unit != time.unit_length else lasting(length, time)

    here = f"In {time}, " * (time.unit != 4)
    for item in layer if time.kind == "simple" else ():
        plain, half = replace(item, beats=item.undotted, tuplet=None), item.undotted / 2
        if item.dots:
            second = f" The second dot adds half of that: {long(half / 2)}." * (item.dots > 1)
            yield (
                f"{here}{plain.value(article=True)} lasts {long(plain.beats)}. "
                f"The dot adds **half of that**: {long(half)}.{second}"
            )
        elif item.beats < 0.5 and not item.tuplet:
            yield f"{here}{item.value(article=True)} lasts {long(item.beats)}."
    for group in tuplets(layer):
        item, length = layer[group.start], duration(layer[group.start : group.stop])
        assert item.tuplet
        yield (
            f"The {item.tuplet.count} marks a **{tuplet_name(item)}**: "
            f"{count(item.tuplet.count, length_name(length / item.tuplet.within))} "
            f"in the time of {item.tuplet.within}. The group lasts {long(length)}."
        )
    if any(item.tie for item in layer):
        yield "A tie joins two notes into one sound, so their lengths add up."


def added_up(title: str, layer: Layer, time: Meter, clef: Clef, unit: Fraction) -> Explanation:
    total = f"Add them: {beat_sum(layer, unit)}." if layer[1:] else ""
    plain = all((item.beats / unit).denominator < 9 for item in layer)
    return Explanation(
        title,
        steps=steps(*dict.fromkeys(_reasons(layer, time, unit)), total * plain),
        figures=(staff(clef, time, worth(layer, unit) if plain else layer),),
        sounds=(sound(staff(clef, time, layer)),),
    )


def _beats(_way: Way, clef: Clef, skill: str, time: Meter, layer: Layer) -> Question:
    if duration(layer) > time.length or time.kind == "irregular":
        raise RumixError(f"it cannot be counted in beats of {time}.")
    unit = time.length / time.beats
    beats = duration(layer) / unit
    gives = {cause: length / unit for cause, length in miscounts(layer, time).items()}
    if cause := beat_cause(time):
        gives[cause] = duration(layer)
    if tied := layer[1:] and all(a.held_into(b) for a, b in pairwise(layer)):
        gives["tie-as-slur"] = layer[0].beats / unit
    # In compound time a slow piece is counted by the lower number, so that count is not offered.
    near = (n for n in (beats * 2, beats + 1, beats / 2, beats - 1) if 0 < n != beats * 3)
    options = [*dict.fromkeys((beats, *gives.values(), *(n for n in near if n.denominator < 9)))]
    what = "does this note last" if layer[0].notes else "does this rest last"
    subject = "Together they last" if layer[1:] else f"This {layer[0].value()} lasts"
    if layer[1:]:
        what = "does the first sound last" if tied else "do these last altogether"
    return choosing(
        f"In {time}, how many beats {what}?",
        beats,
        sorted(options[:4]),
        label=amount,
        decide=deciding(skill, gives),
        truth=lambda: replace(
            added_up(f"{subject} {amount(beats)}", layer, time, clef, unit),
            summary=beats_of(time) * (time != FOUR_FOUR),
        ),
        figures=[staff(clef, time, layer)],
    )


def _one_note(
    text: str,
    clef: Clef,
    skill: str,
    pad: Pad,
    length: Fraction,
    gives: dict[str, Fraction],
    truth: Explanation,
    figures: tuple[Score, ...] = (),
) -> Question:
    fits = [item for item in NOTES if item.beats == length]
    if not fits:
        raise RumixError("no single note answers it.")
    decide = deciding(skill, {c: n for c, n in gives.items() if n in {i.beats for i in NOTES}})

    def fault(added: Layer) -> Explanation | None:
        if added[1:] or not added[0].notes:
            return reply("Write one note, and nothing else.")
        over = added[0].beats - length
        way = f"{lasting(abs(over), pad.meter)} too {'long' if over > 0 else 'short'}"
        return reply(f"Your {added[0].value()} is **{way}**.") if over else None

    return writing(
        text,
        clef,
        replace(pad, pieces=NOTES),
        lambda: [(item,) for item in (*fits, *NOTES)],
        fault=fault,
        decide=lambda added: decide(duration(added)),
        truth=lambda _: truth,
        figures=figures,
    )


def _complete(_way: Way, clef: Clef, skill: str, time: Meter, start: Layer) -> Question:
    gap = time.length - duration(start)
    if dots_of(gap) is None or start[-1].tie:
        raise RumixError("no single note answers it.")
    last = replace(NOTES[0], beats=gap)
    gives = {cause: time.length - length for cause, length in miscounts(start, time).items()}
    if beat_cause(time) == "lower-number-ignored":
        gives["lower-number-ignored"] = time.count - duration(start)
    truth = replace(
        added_up(
            f"It takes {last.value(article=True)}", (*start, last), time, clef, time.unit_length
        ),
        summary=f"The start fills {numeral(duration(start) / time.unit_length)} of the "
        f"{lasting(time.length, time)}.",
    )
    pad = Pad("rhythm", start=start, meter=time)
    return _one_note(
        f"Add **one note** to fill this {MEASURE}.", clef, skill, pad, gap, gives, truth
    )


def _untie(_way: Way, clef: Clef, layer: Layer) -> Question:
    length = duration(layer)
    if not layer[1:] or not all(a.held_into(b) for a, b in pairwise(layer)):
        raise RumixError("its notes are not tied.")
    if dots_of(length) is None:
        raise RumixError("no single note answers it.")
    one = values((replace(NOTES[0], beats=length),))
    title = f"The sound lasts {amount(length)}, which is {one}"
    truth = added_up(title, layer, FOUR_FOUR, clef, Fraction(1))
    text = "Write **one note** that lasts as long as these tied notes."
    shown = (staff(clef, FOUR_FOUR, layer),)
    return _one_note(
        text, clef, "ties", Pad("rhythm"), length, miscounts(layer, FOUR_FOUR), truth, shown
    )


def _curved(clef: Clef, curves: str, position: int) -> Layer:
    """A measure that steps down, except under a tie."""
    lengths = {1: (2, 2), 2: (1, 1, 2), 3: (1, 1, 1, 1)}[len(curves)]
    items = []
    for length, before, after in zip(lengths, f"-{curves}", f"{curves}-", strict=True):
        position -= before != "t"
        signs = (SLUR_END,) * (before == "s") + (SLUR_START,) * (after == "s")
        items.append(Item((clef.note(position),), Fraction(length), tie=after == "t", signs=signs))
    return tuple(items)


def _curves(_way: Way, clef: Clef, curves: str, position: int) -> Question:
    layer = _curved(clef, curves, position)
    ties, slurs = curves.count("t"), curves.count("s")
    played = len(layer) - ties
    gives = {"tie-as-slur" * bool(ties): len(layer), "slur-as-tie" * bool(slurs): played - slurs}
    numbers = iter(range(1, 5))
    shown = tuple(
        replace(item, label="hold" if before == "t" else str(next(numbers)))
        for item, before in zip(layer, f"-{curves}", strict=True)
    )
    score = Score((Bar((layer,)),), clef, FOUR_FOUR)
    return choosing(
        f"How many **separate sounds** does this {MEASURE} have?",
        played,
        range(1, 5),
        label=lambda said: count(said, "sound"),
        decide=deciding("ties", gives),
        truth=lambda: Explanation(
            f"It has {count(played, 'sound')}",
            steps=steps(
                "A curve between two notes of the same pitch is a **tie**. "
                "The second is held, not played again." * bool(ties),
                "A curve between different pitches is a **slur**. Both are played, smoothly."
                * bool(slurs),
            ),
            figures=(replace(score, bars=(Bar((shown,)),)),),
            sounds=(sound(score),),
        ),
        figures=[score],
    )


def _fragments(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for time, texts in _FRAGMENTS[skill].items():
        yield from ((skill, time, text) for text in texts.split() if within(limits, time, text))


def _starts(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for row in rows(skill, limits):
        starts = (measure.rpartition(",")[0] for measure in row.measures)
        yield from ((skill, row.time, start) for start in dict.fromkeys(starts))


def _curve_pool(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for position in (7, 9, 12):
        for curves in _CURVES:
            if limits.allow(n for i in _curved(limits.clef, curves, position) for n in i.notes):
                yield curves, position


_FILLED = ("dots", "sixteenths", "time-signatures", "compound-rhythms", "triplets", "duplets")
_FACTS = (read_skill, meter, read_values)
EXERCISES = (
    Exercise("beats", ("name",), _beats, _FACTS, _FRAGMENTS, _fragments),
    Exercise("finish", ("staff",), _complete, _FACTS, (*_FILLED, "irregular-time"), _starts),
    Exercise("untie", ("staff",), _untie, (read_values,), ("ties",), lambda *_: zip(_TIED)),
    Exercise(
        "curves",
        ("name",),
        _curves,
        (one_of(_CURVES), one_of(range(7, 13))),
        ("ties",),
        _curve_pool,
    ),
)
