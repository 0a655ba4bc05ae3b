"""One note in two clefs. These name their own clefs, whichever the learner has chosen."""

from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.base.errors import RumixError
from rumix_edu.learner.classify.notes import clef_cause
from rumix_edu.learner.skills import TOPICS
from rumix_edu.questions.exercises.built_answers import building
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.grades import CLEF_GRADES
from rumix_edu.questions.exercises.recipe import RANGES
from rumix_edu.questions.facts import one_of, read_natural
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import CLEFS, TREBLE, Clef, place
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import row
from rumix_edu.theory.note import Note
from rumix_edu.theory.snippet import Snippet
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.clefs import explain_rewriting, from_middle_c

_MOVES = {0: "the very same note", 7: "an octave higher", -7: "an octave lower"}


def skill_between(*clefs: str) -> str:
    return next((f"{c}-rewriting" for c in ("tenor", "alto") if c in clefs), "grand-staff")


def _drawn(note: Note, clef: Clef) -> Snippet:
    return Snippet(row([note], clef), f"{clef.name} clef, {place(clef.position(note))}")


def _slips(note: Note, source: Clef, target: Clef) -> dict[Note, str]:
    """The likely wrong answers that can be written, with their causes."""
    found = {Note.at(note.step + way): "off-by-one-step" for way in (-1, 1)}
    found |= {Note.at(note.step + way): "wrong-octave" for way in (-7, 7)}
    # Whichever way the note goes, it is the clef that is not treble that has been misread.
    read_as, misread = (target, source) if target == TREBLE else (source, target)
    found[target.note(source.position(note))] = clef_cause(read_as, misread)
    return {slip: why for slip, why in found.items() if target.position(slip) in RANGES["wide"]}


def _same(way: Way, _clef: Clef, old: str, new: str, note: Note) -> Question:
    source, target = CLEFS[old], CLEFS[new]
    if old == new or any(c.position(note) not in RANGES["wide"] for c in (source, target)):
        raise RumixError("it needs two clefs, and a note within two ledger lines of both.")
    slips = _slips(note, source, target)
    if way == "name":
        slips = dict([*slips.items()][-3:])

    def decide(said: Note) -> Judged:
        tested = tuple(dict.fromkeys(slips.values()))
        return Judged(skill_between(old, new), slips.get(said, ""), tested)

    def truth() -> Explanation:
        return explain_rewriting(note, source, target)

    def instead(said: Note) -> Explanation:
        text = f"That is {said:full}, {from_middle_c(said)}."
        if target.position(said) == source.position(note):
            return reply(f"{text} With a new clef, the same place is another note.", slips[said])
        return reply(text)

    if way == "staff":
        return building(
            f"Write the **very same note** in the **{new} clef**.",
            way,
            target,
            (note,),
            decide=lambda notes: decide(notes[0]),
            truth=truth,
            remark=lambda notes: instead(notes[0]),
            likely=lambda: [(slip,) for slip in slips],
            signs=False,
            figures=[_drawn(note, source)],
        )
    return choosing(
        f"Which is the **very same note** in the **{new} clef**?",
        note,
        sorted([note, *slips]),
        label=lambda said: place(target.position(said)),
        drawn=lambda said: _drawn(said, target),
        decide=decide,
        truth=truth,
        instead=instead,
        figures=[_drawn(note, source)],
    )


def _heard(_way: Way, _clef: Clef, old: str, new: str, first: Note, second: Note) -> Question:
    source, target = CLEFS[old], CLEFS[new]
    octaves = (Note.at(first.step + move) for move in sorted(_MOVES))
    offered = [note for note in octaves if target.position(note) in RANGES["wide"]]
    if second not in offered or len(offered) < 2:
        raise RumixError("its second note must be the first or its octave, and fit the staff.")
    return choosing(
        "You hear this note, and then the same note or its octave. "
        f"Which is the **second** note, in the {new} clef?",
        second,
        offered,
        label=lambda said: place(target.position(said)),
        drawn=lambda said: _drawn(said, target),
        decide=lambda _: Judged(skill_between(old, new)),
        truth=lambda: Explanation(
            f"The second note is {second:full}, {_MOVES[second.step - first.step]}",
            f"The first is {first:full}, {from_middle_c(first)}.",
            figures=(_drawn(first, source), _drawn(second, target)),
            sounds=(melody([first, second], pace=0.8),),
        ),
        instead=lambda said: Explanation(
            "", f"That is {said:full}.", sounds=(melody([first, said], "Hear mine", 0.8),)
        ),
        figures=[_drawn(first, source)],
        heard=melody([first, second], pace=0.8),
    )


def _pool(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    for old, new in ((a, b) for a in CLEFS for b in CLEFS if a != b):
        beyond = limits.grade and max(CLEF_GRADES[old], CLEF_GRADES[new]) > limits.grade.number
        if beyond or skill_between(old, new) != skill:
            continue
        # Only a few notes lie near both staves, so the one that is read may have two ledger lines.
        read = replace(limits, clef=CLEFS[old], positions=RANGES["wide"]).naturals()
        written = replace(limits, clef=CLEFS[new]).naturals()
        for note in read:
            near = [other for other in written if other.step - note.step in _MOVES]
            if way == "ear" and near[1:]:
                yield from ((old, new, note, other) for other in near)
            elif way != "ear" and note in written:
                yield old, new, note


_FACTS, _SKILLS = (one_of(CLEFS), one_of(CLEFS), read_natural), TOPICS["changing-clef"]
EXERCISES = (
    Exercise("same", ("name", "staff"), _same, _FACTS, _SKILLS, _pool),
    Exercise("same-or-octave", ("ear",), _heard, (*_FACTS, read_natural), _SKILLS, _pool),
)
