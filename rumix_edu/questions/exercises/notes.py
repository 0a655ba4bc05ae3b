"""Reading and writing one note."""

from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.base.errors import RumixError
from rumix_edu.learner.skills import SKILLS, staff_part
from rumix_edu.questions.exercises.built_answers import building, other_clef, placing, spellings
from rumix_edu.questions.exercises.chosen_answers import choosing, second_note
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.recipe import clef_of
from rumix_edu.questions.facts import one_of, read_natural, read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import LINES, POSITIONS, Clef, place
from rumix_edu.theory.decisions import NotePlaced, NoteRead
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import name_of, named, row
from rumix_edu.theory.names import LETTERS
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.note import explain_note

ANY_OCTAVE = (60, 76)
"""A keyboard that has every name."""


def around(note: Note) -> list[Note]:
    """A note's letter with each sign, and the other names of each, so that none stands out."""
    lowest = {-2: -2, 2: 0}.get(note.alter, -1)
    signs = (note.altered(alter) for alter in range(lowest, lowest + 3))
    return sorted({name for signed in signs for name in (signed, *spellings(signed.midi))})


def neighbours(note: Note) -> list[Note]:
    """The letters on each side, with each sign."""
    return [Note.at(note.step + way, alter) for way in (-1, 1) for alter in (-1, 0, 1)]


def on_any_octave(note: Note) -> Note:
    """The note, moved on to that keyboard."""
    return note.in_octave(5 if note.in_octave(4).midi < ANY_OCTAVE[0] else 4)


def _names(note: Note, clef: Clef) -> list[Note]:
    if not note.alter:
        return [Note(letter) for letter in LETTERS]
    misread = other_clef(clef).note(clef.position(note))
    twin = next((n for n in spellings(note.midi) if n.letter != note.letter), note)
    letters = {note.letter, misread.letter, twin.letter, Note.at(note.step - note.alter).letter}
    return [Note(letter, alter) for letter in LETTERS if letter in letters for alter in (-1, 0, 1)]


def _read(way: Way, clef: Clef, note: Note) -> Question:
    position = clef.position(note)

    def truth() -> Explanation:
        return explain_note(note, clef)

    def nearest(said: Note) -> Explanation:
        near = Note.at(note.step + (said.step - note.step + 3) % 7 - 3, said.alter)
        return Explanation(
            "",
            f"The nearest {said:name} is {place(clef.position(near))}." * (near.step != note.step),
            figures=(row([near, note], clef, named([near, note]), ["wrong", "right"]),),
            sounds=(melody([near], f"Hear {near:name}"),),
        )

    if way == "name":
        return choosing(
            "What is this note called?",
            note.in_octave(4),
            _names(note, clef),
            label=name_of,
            decide=lambda said: NoteRead(clef, note, said),
            truth=truth,
            instead=nearest,
            figures=[row([note], clef)],
        )
    if way == "keyboard":
        return building(
            "Find this note on the keyboard. Any key with its name will do.",
            way,
            clef,
            (on_any_octave(note),),
            decide=lambda notes: NoteRead(clef, note, notes[0]),
            truth=truth,
            accept=lambda notes: notes[0].spelling == note.spelling,
            likely=lambda: [(on_any_octave(said),) for said in _names(note, clef)],
            span=ANY_OCTAVE,
            figures=[row([note], clef)],
        )
    outside = f"{'below' if position < LINES[0] else 'above'} the staff"
    where = {"lines": "on one of the five lines", "spaces": "in one of the four spaces"}
    return building(
        f"Put **{note:a}** {where.get(staff_part(position), outside)}.",
        way,
        clef,
        (note,),
        decide=lambda notes: NotePlaced(clef, note, notes[0]),
        truth=lambda: replace(
            truth(), title=f"This {note:name} goes {place(position)}", summary=""
        ),
        likely=lambda: [(Note.at(note.step + off, note.alter),) for off in (-2, 2)],
        signs=bool(note.alter),
    )


def _any_octave(_way: Way, clef: Clef, letter: str) -> Question:
    every = [note for note in map(clef.note, POSITIONS) if note.letter == letter]

    def nearest(placed: Note) -> Note:
        return min(every, key=lambda note: abs(note.step - placed.step))

    def why(placed: Note) -> Explanation:
        found, near = explain_note(placed, clef), nearest(placed)
        if placed == near:
            return found
        return replace(
            found,
            title=f"Your note is {placed:name}",
            summary=f"The {near:name} you need is {place(clef.position(near))}.",
            figures=(row([placed, near], clef, named([placed, near]), ["wrong", "right"]),),
        )

    return placing(
        f"Put {every[0]:a} on the staff. Any one will do.",
        clef,
        (),
        lambda placed: NotePlaced(clef, nearest(placed), placed, right=placed in every),
        why,
    )


def _heard(_way: Way, clef: Clef, start: Note, note: Note) -> Question:
    gap = note.step - start.step
    if abs(gap) > 2:
        raise RumixError("its notes are more than two steps apart.")
    pair = (start, note)
    size = ("stays the same", "goes one step", "goes two steps")[abs(gap)]
    going = " up" if gap > 0 else " down" if gap else ""
    return choosing(
        f"You hear this {start:name}, and then the same note or one close to it. "
        "Which is the **second** note?",
        note,
        (Note.at(start.step + shift) for shift in range(-2, 3)),
        label=name_of,
        drawn=lambda said: row([said], clef),
        decide=lambda said: NotePlaced(clef, note, said),
        truth=lambda: second_note(pair, clef, name_of(note), f"The sound {size}{going}."),
        instead=lambda said: Explanation(
            "", sounds=(melody([start, said], f"Hear {start:name} to {said:name}", 0.8),)
        ),
        figures=[row([start], clef, named([start]), ["base"])],
        heard=melody(pair, pace=0.8),
    )


def _pool(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    signed = way != "ear" and limits.lesson >= SKILLS["accidentals"].rank
    for note in limits.notes() if signed else limits.naturals():
        if not skill.endswith(staff_part(limits.clef.position(note))):
            continue
        if way == "ear":
            near = (n for n in limits.naturals() if abs(n.step - note.step) <= 2)
            yield from ((start, note) for start in near)
        else:
            yield (note,)


_SKILLS = tuple(filter(clef_of, SKILLS))
EXERCISES = (
    Exercise("note", ("name", "staff", "keyboard"), _read, (read_note,), _SKILLS, _pool),
    Exercise("near", ("ear",), _heard, (read_natural, read_natural), _SKILLS, _pool),
    Exercise("letter", ("staff",), _any_octave, (one_of(LETTERS),)),
)
