"""Intervals, by number alone and by their full names."""

from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.base.errors import RumixError
from rumix_edu.learner.skills import INTERVALS, TOPICS, slug
from rumix_edu.questions.exercises.built_answers import Notes, building
from rumix_edu.questions.exercises.chosen_answers import MAJOR_OR_MINOR, choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.facts import one_of, read_natural, read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import IntervalBuilt, IntervalNamed
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.interval import code_name, code_semitones, number_name, split_code
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.steps.compound import explain_width
from rumix_edu.theory.steps.interval import explain_interval, explain_number
from rumix_edu.theory.wording import an, count

_RARE = ("A2", "d4", "A5", "A6", "d7")
"""Each sounds like a commoner interval, and only its letters tell them apart."""
_CODES = {slug(code_name(code)): (code,) for code in INTERVALS} | {"interval-spelling": _RARE}


def _would_be(low: Note, high: Note, name: str, clef: Clef, advice: Explanation) -> Explanation:
    end = f"{high:name}" if high.step - low.step < 7 else f"a higher {high:name}"
    found = f"From {low:name}, that would go up to {end}."
    found = "That would be the very same note twice." if low == high else found
    return replace(
        advice,
        summary=f"{found} {advice.summary}",
        figures=(row([low, high], clef, named([low, high]), ["base", "wrong"]),),
        sounds=(broken_then_struck([low, high], f"Hear {an(name)}"),),
    )


def _number(way: Way, clef: Clef, start: Note, end: Note) -> Question:
    low, high = sorted((start, end))
    number, going = high.step - low.step + 1, -1 if end < start else 1
    if number > 15:
        raise RumixError("its notes are more than two octaves apart.")

    def truth() -> Explanation:
        if 1 < number <= 8:
            return explain_number(*((low, high) if way == "name" else (start, end)), clef)
        # Going down, the higher note is the given one, and so no answer.
        return explain_width(low, high, clef, "base" if way != "name" and end < start else "right")

    def instead(said: int) -> Explanation:
        advice = f"That is too {'many' if said > number else 'few'}. " + (
            "Count every line and space."
            if number <= 8
            else "Find the simple interval first, and then add 7."
        )
        return _would_be(low, Note.at(low.step + said - 1), number_name(said), clef, reply(advice))

    def remark(notes: Notes) -> Explanation:
        (placed,), onward = notes, "up" if going > 0 else "down"
        made = abs(placed.step - start.step) + 1
        side = "" if made == 1 else " above" if start < placed else " below"
        found = "" if placed.alter else f"That makes {an(number_name(made))}{side}. "
        if number > 1 and (placed.step - start.step) * going < 0:
            return reply(f"{found}Go {onward} instead.", "wrong-direction", "wrong-octave")
        if number <= 8:
            advice = f"Call {start:name} number 1, and stop at {number}."
            return reply(found + advice, "counted-from-zero")
        if made == number - 7 and not placed.alter:
            advice = f"The letter is right. Now move it {onward} an octave."
            return reply(found + advice, "octave-left-out")
        return reply(f"{found}Go {onward} {an(number_name(number - 7))}, and then an octave more.")

    if way == "name":
        # One simple interval alone among the wide ones would point to the answer.
        simple = min(max(2, number - 7 - low.step % 3), 6)
        return choosing(
            "What is the number of this interval?",
            number,
            range(1, 9) if number <= 8 else (*range(simple, simple + 3), *range(8, 16)),
            label=number_name,
            decide=lambda said: IntervalNamed(low, high, said),
            truth=truth,
            instead=instead,
            figures=[row([start, end], clef)],
        )
    what = "Put a note" if way == "staff" else "Find the white key"
    side = "above" if going > 0 else "below"
    return building(
        f"{what} {an(f'**{number_name(number)} {side}**')} this {start:name}."
        if number > 1
        else f"Add a note that makes a **unison** with this {start:name}.",
        way,
        clef,
        (end,),
        decide=lambda notes: IntervalBuilt(start, end, notes[0], quality=False),
        truth=truth,
        remark=remark,
        likely=lambda: [(Note.at(s),) for s in (2 * start.step - end.step, end.step - 7 * going)],
        given=(start,),
        signs=False,
        span=tuple(sorted((start.midi, start.midi + going * 14))),
    )


def _numbers(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    wide = skill == "compound-intervals"
    gaps = range(8, 15) if wide else [int(skill.removeprefix("number-")) - 1]
    if way == "keyboard" and (wide or gaps == [0]):
        return
    notes = limits.naturals()
    pairs = ((a, b) for a in notes for b in notes if abs(b.step - a.step) in gaps)
    yield from filter(limits.allow, pairs)


def _codes(code: str, low: Note, *, by_ear: bool) -> list[str]:
    """The names to offer: those of three numbers in a row, and any that has the same sound."""
    number, size = split_code(code)[1], code_semitones(code)
    first = min(max(2, number - 1 - low.step % 2), 6)
    near = {other for other in INTERVALS if first <= split_code(other)[1] < first + 3}
    if by_ear:
        # Two names for one sound cannot be told apart, so only one of them is offered.
        by_size = {code_semitones(other): other for other in (*sorted(near), code)}
        return [by_size[size] for size in sorted(by_size)]
    twins = {other for other in (*INTERVALS, *_RARE) if code_semitones(other) == size}
    return sorted(near | twins, key=lambda c: (split_code(c)[1], code_semitones(c)))


def _heard_name(code: str) -> str:
    return "tritone" if code in ("A4", "d5") else code_name(code)


def _played(code: str) -> PlayedAnswer:
    return PlayedAnswer("interval", (0, code_semitones(code)), any_key=True)


def _quality(way: Way, clef: Clef, low: Note, code: str) -> Question:
    high, by_ear = low.up(code), way == "ear"
    if by_ear and code in _RARE:
        raise RumixError("a spelling cannot be heard.")
    label = _heard_name if by_ear else code_name

    def truth() -> Explanation:
        found = explain_interval(Interval(low, high), clef)
        tritone = by_ear and code in ("A4", "d5")
        return replace(found, summary="That is one way to write a tritone.") if tritone else found

    def instead(said: str) -> Explanation:
        letters, size = split_code(said)[1], code_semitones(said)
        advice = reply(f"That is {count(size, 'semitone')}.", *MAJOR_OR_MINOR)
        if not by_ear and letters != split_code(code)[1]:
            advice = reply(f"That spans {letters} letters. Count the letters first.")
        elif not by_ear:
            text = f"The number is right, but that has {count(size, 'semitone')}."
            advice = reply(text, *MAJOR_OR_MINOR)
        return _would_be(low, low.up(said), label(said), clef, advice)

    def remark(notes: Notes) -> Explanation:
        if notes[0].midi < low.midi or notes[0].step < low.step:
            return reply(f"That is not above the {low:name}.")
        size = count(notes[0].midi - low.midi, "semitone")
        if way == "keyboard":
            return reply(f"That is {size} up.", *MAJOR_OR_MINOR)
        return reply(f"That makes {an(Interval(low, notes[0]).name)}, of {size}.", *MAJOR_OR_MINOR)

    if way in ("name", "ear"):
        return choosing(
            "Which interval do you hear?" if by_ear else "What is the full name of this interval?",
            code,
            _codes(code, low, by_ear=by_ear),
            label=label,
            decide=lambda said: IntervalNamed(low, high, *split_code(said)[::-1]),
            truth=truth,
            instead=instead,
            others=INTERVALS,
            figures=[] if by_ear else [row([low, high], clef)],
            heard=broken_then_struck([low, high]) if by_ear else None,
            played=_played if by_ear else None,
        )
    what = "Write the note" if way == "staff" else "Find the piano key"
    return building(
        f"{what} {an(f'**{code_name(code)} above**')} this {low:name}.",
        way,
        clef,
        (high,),
        decide=lambda notes: IntervalBuilt(low, high, notes[0]),
        truth=truth,
        remark=remark,
        likely=lambda: [(Note.at(high.step + 1),)],
        given=(low,),
        span=(low.midi, low.midi + 14),
    )


def _qualities(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    if skill != "interval-spelling" or way in ("name", "staff"):
        for code in _CODES[skill]:
            yield from ((low, code) for low in limits.starts(Note.up, code))


EXERCISES = (
    Exercise(
        "number",
        ("name", "staff", "keyboard"),
        _number,
        (read_natural, read_natural),
        (*TOPICS["interval-numbers"], "compound-intervals"),
        _numbers,
    ),
    Exercise(
        "interval",
        ("name", "staff", "keyboard", "ear"),
        _quality,
        (read_note, one_of((*INTERVALS, *_RARE))),
        _CODES,
        _qualities,
    ),
)
