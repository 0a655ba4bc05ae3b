"""The sets, runs and chords of Rumix."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.questions.exercises.built_answers import Notes, placing
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.facts import one_of, read_notes
from rumix_edu.questions.question import Question
from rumix_edu.theory.chord import find_chord
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import keys, named, row
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.chord import the_chord
from rumix_edu.theory.wording import an

_NONE = "none of these"
_NEEDS = {
    "a set": "In a set, every note is on the same line or in the same space.",
    "a run": "In a run, each note is a second above the last.",
    "a chord": "In a Rumix chord, each note is a third above the last.",
    _NONE: "Put the notes in order from low to high, and look at every gap.",
}


def _kind(notes: Notes) -> str:
    gaps = {high.step - low.step for low, high in pairwise(sorted(notes))}
    return list(_NEEDS)[min(*gaps, 3)] if len(gaps) == 1 else _NONE


def _truth(notes: Notes, clef: Clef) -> Explanation:
    ordered, kind, chord = sorted(notes), _kind(notes), find_chord(notes)
    gaps = [high.step - low.step for low, high in pairwise(ordered)]
    also = ""
    if chord:
        also = f"They are the notes of {the_chord(chord)}"
        also += ", but Rumix needs it stacked in thirds." if kind == _NONE else "."
    elif kind == _NONE and len({note.letter for note in notes}) == 1:
        also = "They have the same letter, but a set needs the very same note."
    elif kind == _NONE and 0 in gaps:
        also = "Only a set repeats a note, and then every card is that note."
    return Explanation(
        f"These notes make {'no set, run or chord' if kind == _NONE else kind}",
        also,
        steps(
            f"Put them in order from low to high: {', '.join(named(ordered))}.",
            f"The gaps are {listing((an(number_name(gap + 1)) for gap in gaps), 'and then')}.",
            "A set has only unisons, a run only seconds, and a Rumix chord only thirds.",
        ),
        (row(ordered, clef, named(ordered)), keys(dict.fromkeys(ordered))),
        (melody(ordered),),
    )


def _pattern(_way: Way, clef: Clef, notes: Notes) -> Question:
    if len(notes) != 3 or any(note.alter for note in notes):
        raise RumixError("it needs three notes with no sharp or flat.")
    return choosing(
        "In Rumix, what can these notes make? Leave colours aside.",
        _kind(notes),
        _NEEDS,
        decide=judging("note-patterns", {}),
        truth=lambda: _truth(notes, clef),
        instead=lambda said: reply(_NEEDS[said]),
        figures=[row(notes, clef)],
    )


def _complete(_way: Way, clef: Clef, given: Notes, kind: str) -> Question:
    if len(given) not in (2, 3) or any(note.alter for note in given):
        raise RumixError("it needs two or three notes with no sharp or flat.")
    wanted = f"a {kind}"

    def decide(placed: Note) -> Judged:
        return Judged("note-patterns", right=_kind((*given, placed)) == wanted)

    def why(placed: Note) -> Explanation:
        found = _truth((*given, placed), clef)
        need = f"{found.summary} You need {wanted}. {_NEEDS[wanted]}".strip()
        return found if decide(placed).right else replace(found, summary=need)

    return placing(f"Add one note to make a Rumix **{kind}**.", clef, given, decide, why)


def _pool(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for low in limits.naturals():
        for shape in ((0, 0, 0), (1, 0, 2), (2, 4, 0), ((0, 1, 3), (0, 7, 0))[low.step % 2]):
            if limits.allow(notes := tuple(Note.at(low.step + rise) for rise in shape)):
                yield (notes,)


EXERCISES = (
    Exercise("pattern", ("name",), _pattern, (read_notes,), ("note-patterns",), _pool),
    Exercise("complete", ("staff",), _complete, (read_notes, one_of(("set", "run", "chord")))),
)
