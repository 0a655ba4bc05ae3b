"""Keeping the questions on one sheet of paper from giving each other away.

A question that shows a chord and asks for its name, and another that names that chord and asks for
its notes, each print the other's answer.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from rumix_edu.questions.exercises.grades import scores_in
from rumix_edu.questions.exercises.items import question_for
from rumix_edu.questions.exercises.numerals import read_key
from rumix_edu.questions.exercises.terms import read_term
from rumix_edu.questions.facts import read_note, write
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.interval import split_code
from rumix_edu.theory.key import key_with

Subjects = frozenset[tuple[object, ...]]
_TWO_WAY = ("relative", "same", "term", "fifth")
_ASIDE = re.compile(r":(name|staff):\w+|(?<=[A-G#b])\d")
_SPARE = 150
"""How many further questions are drawn, to choose replacements from."""


def _subject(exercise: str, clef: str, facts: list[str]) -> tuple[object, ...]:
    """What a question is about. Only for a single note does the octave matter."""
    match exercise, facts:
        case "chord" | "position" | "root", [root, quality, *_]:
            return "chord", read_note(root).spelling, quality
        case "kind" | "scale" | "next" | "degree" | "leading", [tonic, kind, *_]:
            return "key", read_note(tonic).spelling, "major" if kind == "major" else "minor"
        case "signature" | "named-degree", [sharps, mode, *_]:
            return "key", key_with(int(sharps), mode).tonic.spelling, mode
        case "relative", [sharps, _]:
            return exercise, sharps
        case "number" | "octave", _:
            low, high = sorted(map(read_note, facts))
            return "interval", low.letter, high.step - low.step + 1
        case "interval" | "pair", [start, code]:
            return "interval", start[0], split_code(code)[1]
        case "step", [start, _]:
            return "interval", start[0], 2
        case "note", [note]:
            return "note", clef, CLEFS[clef].position(read_note(note))
        case "count" | "fill", _:
            return "rhythm", *facts
        case "grouped" | "regroup" | "time" | "rewrite", [_, time, rhythm, *_]:
            return "rhythm", time, rhythm
        case "untie" | "beats", [*_, rhythm]:
            return "rhythm", rhythm
        case "dictation", [_, _, degrees, _]:
            return exercise, degrees
        case "same", [*clefs, note]:
            return exercise, frozenset(clefs), note
        case "fifth", [sharps, mode, going]:
            return exercise, int(sharps) - (going == "down"), mode
    return exercise, *facts


def _subjects(exercise: str, clef: str, facts: list[str]) -> Subjects:
    if exercise in ("term", "ornament"):
        return frozenset(("term", sense) for sense in read_term(facts[0]).senses)
    return frozenset([_subject(exercise, clef, facts)])


def _signed(exercise: str, way: str, facts: list[str]) -> tuple[Subjects, Subjects]:
    """The key whose signature is asked for, and any that is named in passing beside its own."""
    match exercise, way, facts:
        case "signature", _, [sharps, mode]:
            return frozenset([("signed", key_with(int(sharps), mode))]), frozenset()
        case "numeral" | "cadence" | "harmonize", "name", [key, _]:
            return frozenset(), frozenset([("signed", read_key(key))])
        case "new-key", _, [sharps, _]:
            return frozenset(), frozenset([("signed", key_with(int(sharps), "major"))])
    return frozenset(), frozenset()


def _measures(figures: Iterable[object]) -> Subjects:
    scores = (score for score in scores_in(figures) if score.meter)
    layers = (layer for score in scores for bar in score.bars for layer in bar.layers)
    return frozenset(("measure", write(layer).replace("~", "")) for layer in layers if layer[1:])


@lru_cache(maxsize=4096)
def _printed(item: str) -> tuple[Subjects, Subjects]:
    """The subjects that a question draws without a name, and those that it names."""
    exercise, way, clef, *facts = item.split(":")
    question, subject = question_for(item), _subjects(exercise, clef, facts)
    given = frozenset(_subject("note", clef, [write(note)]) for note in question.given)
    # "Here is the start of D major" both draws and names.
    names = way != "name" or not question.figures or exercise in ("next", "named-degree", *_TWO_WAY)
    # "The relative minor of G major" is given away by the same question the other way round.
    shows = question.figures or exercise in _TWO_WAY
    asked, told = _signed(exercise, way, facts)
    # A measure that is to be written, or given its time signature, must not be drawn elsewhere.
    told |= _measures(question.figures)
    if question.pad and question.pad.pieces:
        asked |= _measures([question.solution.figure])
    elif exercise == "time":
        asked |= told
    return asked | subject if shows else asked, given | told | subject if names else given | told


def _spoil(first: str, second: str) -> bool:
    (draws, names), (other_draws, other_names) = _printed(first), _printed(second)
    return first != second and bool(draws & other_names or names & other_draws)


def subjects_of(item: str) -> Subjects:
    exercise, _, clef, *facts = item.split(":")
    return _subjects(exercise, clef, facts)


def overlap(first: str, second: str) -> bool:
    """Whether one gives the other away, or both ask the same thing in any way, clef or octave."""
    return _ASIDE.sub("", first) == _ASIDE.sub("", second) or _spoil(first, second)


def without_spoilers(items: Iterator[str], length: int) -> list[str]:
    """The first of endless items. One that clashes with an earlier one gives way to a later one."""
    kept: dict[int, str] = {}

    def fits(item: str) -> bool:
        return not any(_spoil(item, other) for other in kept.values())

    drawn = list(islice(items, length))
    for at, item in enumerate(drawn):
        if fits(item):
            kept[at] = item
    spare = list(islice(items, _SPARE)) if len(kept) < length else []
    for at in (at for at in range(length) if at not in kept):
        # A question that is on the sheet already always fits, and is the last resort.
        used, way = list(kept.values()), drawn[at].split(":")[1]
        ranked = sorted(spare + used, key=lambda item: (used.count(item), f":{way}:" not in item))
        kept[at] = next(filter(fits, ranked))
    return [kept[at] for at in range(length)]
