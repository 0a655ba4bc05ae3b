"""Writing down a tune: from its sound, or from the degrees that were heard."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.questions.dictation import (
    DEGREES,
    LEAPS,
    STEPS,
    Degrees,
    Melody,
    judged,
    leaps,
    motion,
    number,
    tunes,
)
from rumix_edu.questions.exercises.built_answers import Notes, building
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.facts import one_of
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.key import key_name, key_with
from rumix_edu.theory.played_answer import PlayedAnswer

_SHARPS = range(-4, 5)


def _read_degrees(text: str) -> Degrees:
    if not re.fullmatch(r"[0-6](,[0-6]){2,7}", text):
        raise RumixError(f"{quote(text)} is not a tune. Give 3 to 8 degrees, such as 3,2,0,1.")
    return tuple(map(int, text.split(",")))


def _numbers(degrees: Degrees) -> str:
    return " ".join(map(number, degrees))


def _truth(tune: Melody) -> Explanation:
    return Explanation(
        f"The tune’s degrees are {_numbers(tune.degrees)}",
        steps=steps(*map(tune.move, range(1, len(tune.degrees)))),
        figures=(tune.score(),),
        sounds=(tune.sound("Hear the tune"),),
    )


def _choose(way: Way, tune: Melody, at: int) -> Question:
    """The tunes on offer differ in one note."""
    before, wanted = tune.degrees[at - 1 : at + 1]
    near = sorted(DEGREES, key=lambda d: (d != wanted, d != 2 * before - wanted, abs(d - wanted)))
    options = tuple(sorted(near[:4]))
    heard = way == "ear"

    def decide(said: int) -> Judged:
        made = judged(before, wanted, said, options)
        return made if heard else Judged(made.skill)

    def instead(said: int) -> Explanation:
        mine = tune.with_note(at, said).sound("Hear mine")
        return Explanation(
            "", f"At note {at + 1}, that one {motion(before, said)}.", sounds=(mine,)
        )

    return choosing(
        f"You hear the chord of {key_name(tune.key)}, the first note, and then a tune. Which one?"
        if heard
        else f"This tune is in {key_name(tune.key)}. Which degrees of the scale are its notes?",
        wanted,
        options,
        decide=decide,
        truth=lambda: _truth(tune),
        label=lambda said: _numbers(tune.with_note(at, said).degrees),
        instead=instead,
        drawn=(lambda said: tune.with_note(at, said).score(numbered=False)) if heard else None,
        figures=() if heard else (tune.score(numbered=False),),
        heard=tune.sound() if heard else None,
        played=(lambda said: PlayedAnswer.of("tune", tune.with_note(at, said).notes))
        if heard
        else None,
    )


def _write(tune: Melody, *, heard: bool) -> Question:
    first, *others = tune.notes
    skill = LEAPS if leaps(tune.degrees) else STEPS

    def slip(notes: Notes) -> tuple[int, int]:
        """The first wrong note's place, and the degree that was written there."""
        at = next((n for n, note in enumerate(notes) if note.midi != others[n].midi), 0)
        return at + 1, notes[at].step - tune.note(1).step + 1

    def decide(notes: Notes) -> Judged:
        at, given = slip(notes)
        made = judged(tune.degrees[at - 1], tune.degrees[at], given)
        return replace(made, skill=skill, choices=0) if heard else Judged(skill)

    def remark(notes: Notes) -> Explanation:
        at, given = slip(notes)
        before, written = tune.notes[at - 1], notes[at - 1]
        if given == tune.degrees[at] or (written.step == before.step and written != before):
            return reply(f"Check the sharps and flats of {key_name(tune.key)}.")
        way = motion(tune.degrees[at - 1], given)
        return reply(f"From {before:name} to {written:name}, yours {way}.")

    def same_sound(notes: Notes) -> bool:
        return heard and [note.midi for note in notes] == [note.midi for note in others]

    def spelling(notes: Notes) -> str:
        pairs = dict.fromkeys(zip(others, notes, strict=True))
        better = [f"**{own:name}**, not {mine:name}" for own, mine in pairs if own != mine]
        return f"In {key_name(tune.key)}, write {', and '.join(better)}." if better else ""

    lowest = "7, the leading note," if 0 in tune.degrees else "1"
    told = f"has the degrees **{_numbers(tune.degrees)}**, and {lowest} is the lowest"
    question = building(
        f"A tune in {key_name(tune.key)} "
        f"{'plays after its chord and first note' if heard else told}. "
        f"Its first note is given. Write the other {len(others)}, with any sharps or flats.",
        "staff",
        tune.clef,
        tuple(others),
        decide=decide,
        truth=lambda: _truth(tune),
        remark=remark,
        accept=same_sound,
        aside=spelling,
        given=(first,),
    )
    return question.changed(sounds=(tune.sound(),), by_ear=True) if heard else question


def _tune(way: Way, clef: Clef, sharps: int, mode: str, degrees: Degrees, at: int) -> Question:
    """`at` is the note that is in doubt, counted from 1. With 0, the tune is written out."""
    tune = Melody(key_with(sharps, mode), degrees, clef)
    if at == 1 or at > len(degrees) or (way, bool(at)) in (("name", False), ("staff", True)):
        raise RumixError("its last part must be 0 to write the tune, or a later note to choose.")
    return _choose(way, tune, at - 1) if at else _write(tune, heard=way == "ear")


def _pool(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    keys = (key_with(sharps, mode) for sharps in _SHARPS for mode in ("major", "minor"))
    for key in filter(limits.allow_key, keys):
        scale = Melody(key, tuple(DEGREES), limits.clef).notes
        fitting = {degree for degree in DEGREES if limits.allow([scale[degree]])}
        for tune in filter(fitting.issuperset, tunes(4)):
            if way != "name" and bool(leaps(tune)) == (skill == LEAPS):
                yield key.sharps, key.mode, tune, 0
            for at in (2, 3) if way != "staff" else ():
                if (abs(tune[at - 1] - tune[at - 2]) > 1) == (skill == LEAPS):
                    yield key.sharps, key.mode, tune, at


_FACTS = (one_of(_SHARPS), one_of(("major", "minor")), _read_degrees, one_of(range(9)))
EXERCISES = (Exercise("dictation", ("name", "staff", "ear"), _tune, _FACTS, (STEPS, LEAPS), _pool),)
