"""Time signatures: reading one, adding one, and rewriting in another."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.meters.common import (
    MOST,
    beat_cause,
    check_full,
    deciding,
    lasting,
    miscounts,
    pieces,
    read_skill,
    sound,
    sounds,
    staff,
    writing,
)
from rumix_edu.questions.exercises.meters.lengths import added_up
from rumix_edu.questions.exercises.meters.stock import rows, within
from rumix_edu.questions.facts import read_values, write
from rumix_edu.questions.question import Pad, Question
from rumix_edu.theory.beams import beams
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Item, Layer, duration, timed
from rumix_edu.theory.grouping import slips
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.note import Note
from rumix_edu.theory.rhythm_figures import Untimed
from rumix_edu.theory.steps.measure import counted, slip_text
from rumix_edu.theory.steps.meter import MEASURE, beats_of, explain_meter, units
from rumix_edu.theory.wording import count, length_name

_READ = {
    "time-signatures": "2/4 3/4 4/4 C 2/2 cut 3/2 4/2 3/8 4/8",
    "compound-time": "6/8 9/8 12/8 6/4 9/4 6/16",
    "irregular-time": "5/4 7/4 5/8 7/8",
}
_OFFERED = {
    "simple": "3/8 2/4 3/4 4/4 3/2",
    "compound": "2/4 4/4 6/8 9/8 12/8",
    "irregular": "5/8 6/8 7/8 5/4 7/4",
}
_RIVALS = {meter("6/8"): meter("3/4"), meter("3/4"): meter("6/8")}
_OTHER_SPEED = {"2/4": "2/2", "3/4": "3/2 3/8", "2/2": "2/4", "3/2": "3/4", "3/8": "3/4"}
_OTHER_BEAT = (
    ("2/4", "3(8,8,8),4", "6/8", "8,8,8,4."),
    ("2/4", "3(8,8,8),8,8", "6/8", "8,8,8,2(8,8)"),
    ("2/4", "8,8,4", "6/8", "2(8,8),4."),
    ("3/4", "4,8,8,3(8,8,8)", "9/8", "4.,2(8,8),8,8,8"),
    ("6/8", "2(8,8),8,8,8", "2/4", "8,8,3(8,8,8)"),
    ("6/8", "4.,2(8,8)", "2/4", "4,8,8"),
)


def _says(_way: Way, clef: Clef, skill: str, time: Meter) -> Question:
    if not 2 <= time.count <= 12 or not 2 <= time.unit <= 16:
        raise RumixError(f"{time} is too rare to ask about.")
    number = time.beats if time.kind == "compound" else time.count
    beat = time.length / number
    gives = {}
    if time.kind == "compound":
        options = [(n, beat) for n in (2, 3, 4)] + [(3, 2 * time.unit_length)]
        gives["compound-as-simple" * (time.count == 6)] = options[-1]
    else:
        other = time.unit if number != time.unit else number - 1
        options = [(number, Fraction(4, n)) for n in (2, 4, 8)] + [(other, beat)]
        gives["lower-number-ignored" * (time.unit != 4)] = (number, Fraction(1))
    irregular = time.kind == "irregular"

    def label(said: tuple[int, Fraction]) -> str:
        value = Item((Note("B"),), said[1])
        if irregular:
            return count(said[0], value.value())
        return f"{count(said[0], 'beat')}, each {value.value(article=True)}"

    return choosing(
        f"What does each {MEASURE} hold?" if irregular else f"What beats does each {MEASURE} have?",
        (number, beat),
        sorted(options),
        label=label,
        decide=deciding(skill, gives),
        truth=lambda: (_simple if time.kind == "simple" else _in_groups)(time, clef),
        figures=[staff(clef, time, (Item((), time.length, rest="blank"),))],
    )


def _simple(time: Meter, clef: Clef) -> Explanation:
    """It leaves out the word "simple", which means nothing before compound time is met."""
    score = staff(clef, time, counted((Item((Note("B"),), time.unit_length),) * time.count, time))
    sign = {"common": "The sign C", "cut": "The sign C with a line through it"}.get(time.symbol)
    return Explanation(
        beats_of(time).removesuffix("."),
        steps=steps(
            f"{sign} stands for {time}." if sign else "",
            f"The top number, {time.count}, says **how many** beats there are.",
            f"The lower number, {time.unit}, says **which note** is one beat: "
            f"{length_name(time.unit_length, article=True)}.",
        ),
        figures=(score,),
        sounds=(sound(score),),
    )


def _in_groups(time: Meter, clef: Clef) -> Explanation:
    why = f"The top number counts {length_name(time.unit_length)}s."
    if time.kind == "compound":
        why += f" Three make a beat: {time.count} ÷ 3 = {time.beats}."
    elif time.readings[1:]:
        why += " The groups may come in another order."
    title = beats_of(time).removesuffix(".")
    return replace(explain_meter(time, clef.name), title=title, summary="", steps=steps(why))


def _beams_rule_out(rival: Meter, layer: Layer, time: Meter) -> bool:
    """Whether a beam within the first two quarter notes joins two of the rival's beats."""
    times = [start for start, _ in timed(layer)]
    spans = ((times[beam[0]], times[beam[-1]]) for beam in beams(layer, time))
    return any(first < rival.beat_starts[1] <= last for first, last in spans)


def _time(_way: Way, clef: Clef, skill: str, time: Meter, layer: Layer) -> Question:
    check_full(layer, time)
    options = [m for m in map(meter, _OFFERED[time.kind].split()) if m.length != time.length]
    gives = {c: m for c, n in miscounts(layer, time).items() for m in options if m.length == n}
    if beat_cause(time) == "lower-number-ignored":
        gives["lower-number-ignored"] = Meter(time.count, 4)
    rival = _RIVALS.get(time) if skill == "compound-time" else None
    if rival and _beams_rule_out(rival, layer, time):
        options.append(rival)
        gives["compound-as-simple" * (time.kind == "compound")] = rival

    def instead(said: Meter) -> Explanation:
        if said == rival:
            seen = f"the **beams** show {time.beats} beats, not {said.beats}"
            return reply(f"The length fits, but {seen}.", "compound-as-simple")
        way = "long" if said.length > time.length else "short"
        return reply(f"That holds {units(said.count, said)}, which is too {way}.")

    def truth() -> Explanation:
        title = f"These notes last as long as {units(time.count, time)}, and are in {time}"
        return added_up(title, layer, time, clef, time.unit_length)

    return choosing(
        f"Which of these time signatures fits this whole {MEASURE}?",
        time,
        sorted([*options, time], key=lambda option: (option.length, option.unit)),
        decide=deciding(skill, {cause: m for cause, m in gives.items() if m in options}),
        truth=truth,
        instead=instead,
        figures=[Untimed(staff(clef, time, layer))],
    )


def _scaled(layer: Layer, factor: Fraction) -> Layer:
    return tuple(replace(item, beats=item.beats * factor) for item in layer)


def _rewrite(
    _way: Way, clef: Clef, skill: str, old: Meter, layer: Layer, new: Meter, wanted: Layer
) -> Question:
    check_full(layer, old)
    if old.beats != new.beats or old.length == new.length or "irregular" in (old.kind, new.kind):
        raise RumixError(f"{old} cannot be rewritten in {new}.")
    factor = new.length / old.length
    target = sounds(_scaled(layer, factor))
    how = {Fraction(2): "Each value is **doubled**", Fraction(1, 2): "Each value is **halved**"}

    def fault(added: Layer) -> Explanation | None:
        if duration(added) != new.length:
            return reply(f"Yours lasts **{lasting(duration(added), new)}**, not {new.count}.")
        if sounds(added) != target:
            return reply(f"Yours fills the {MEASURE}, but it is another rhythm.")
        found = slips(added, new)
        return reply(slip_text(found[0], added, new)) if found else None

    def truth(added: Layer) -> Explanation:
        was, now = (Item((Note("B"),), m.length / m.beats) for m in (old, new))
        return Explanation(
            how.get(factor, "Each beat keeps its notes"),
            f"The beat was {was.value(article=True)}, and is now {now.value(article=True)}.",
            figures=(staff(clef, old, counted(layer, old)), staff(clef, new, counted(added, new))),
            sounds=(sound(staff(clef, new, added)),),
        )

    copied = {"lower-number-ignored" * (old.kind == new.kind): layer}
    return writing(
        f"Rewrite this {MEASURE} **in {new}**, so that it is counted in just the same way.",
        clef,
        Pad("rhythm", MOST, meter=new, pieces=pieces(layer, wanted, read_values("2,4,8"))),
        lambda: (
            wanted,
            layer,
            wanted[:-1] if not wanted[-1].tuplet else (),
            (*wanted, *read_values("8")),
        ),
        fault=fault,
        decide=deciding(skill, copied),
        truth=truth,
        figures=[staff(clef, old, layer)],
    )


def _signs(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    return ((skill, time) for time in _READ[skill].split() if within(limits, time))


def _measures(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for row in rows(skill, limits):
        some = row.measures if row.time == "6/8" else row.measures[::2]
        yield from ((skill, row.time, text) for text in some)
    if skill == "compound-time":
        yield from ((skill, "3/4", text) for text in ("8,8,8,8,8,8", "4,8,8,4", "4,8,8,8,8"))


def _rewritings(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    if skill == "duplets":
        yield from ((skill, *facts) for facts in _OTHER_BEAT)
        return
    for row in rows(skill, limits):
        for new in _OTHER_SPEED.get(row.time, "").split():
            for text in row.measures:
                wanted = _scaled(read_values(text), meter(new).length / meter(row.time).length)
                if within(limits, write(wanted)):
                    yield skill, row.time, text, new, wanted


_FACTS = (read_skill, meter, read_values)
_REWRITTEN = ("time-signatures", "triplets", "duplets")
EXERCISES = (
    Exercise("says", ("name",), _says, _FACTS[:2], _READ, _signs),
    Exercise("time", ("name",), _time, _FACTS, (*_READ, "triplets", "duplets"), _measures),
    Exercise("rewrite", ("staff",), _rewrite, (*_FACTS, *_FACTS[1:]), _REWRITTEN, _rewritings),
)
