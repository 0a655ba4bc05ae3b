"""How to find a note's place on the staff, and its name."""

from rumix_edu.theory.clef import LINES, SPACES, Clef, clef_for, place
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import Role, Score, keys, named, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import count

_SIGNS = {
    1: "The **sharp** (♯) raises it by a semitone, to the very next piano key",
    -1: "The **flat** (♭) lowers it by a semitone, to the very next piano key",
    2: "The **double sharp** raises it by two semitones",
    -2: "The **double flat** lowers it by two semitones",
}


def walk(start: Note, end: Note) -> list[Note]:
    """Every line and space from one note to another, both ends included."""
    way = 1 if end.step >= start.step else -1
    return [Note.at(step) for step in range(start.step, end.step + way, way)]


def counted(note: Note, clef: Clef, role: Role = "") -> Score:
    """A note on a staff whose lines, or spaces, are numbered up to it."""
    position = clef.position(note)
    ladder = LINES if position in LINES else SPACES if position in SPACES else ()
    guides = [(rung, str(number)) for number, rung in enumerate(ladder, 1) if rung <= position]
    return row([note], clef, roles=[role], guides=guides)


def place_steps(position: int) -> tuple[Step, ...]:
    """How to see where a note sits. It uses no note names."""
    if position in LINES or position in SPACES:
        kind, ladder = ("line", LINES) if position in LINES else ("space", SPACES)
        look = (
            "A staff line runs through the middle of the note."
            if position in LINES
            else "The note sits between two staff lines."
        )
        numbers = ", ".join(str(n + 1) for n in range(ladder.index(position) + 1))
        how = f"Count the {kind}s from the bottom: {numbers}."
    else:
        below = position < LINES[0]
        look = f"The note is {'lower' if below else 'higher'} than all five staff lines."
        ledgers, off_line = divmod(abs(position - 7) - 4, 2)
        if not ledgers:
            how = f"It touches the {'bottom' if below else 'top'} line and needs no ledger line."
        else:
            sits = "hangs under" if below else "sits on top of"
            which = "that line" if ledgers == 1 else "the last one"
            how = f"It has {count(ledgers, 'short extra line')}, and " + (
                f"it {sits} {which}." if off_line else f"{which} runs through it."
            )
    return Step(look), Step(f"{how} So it is **{place(position)}**.")


def explain_place(note: Note, clef: Clef) -> Explanation:
    position = clef.position(note)
    return Explanation(
        f"This note is {place(position)}",
        steps=place_steps(position),
        figures=(counted(note, clef),),
        sounds=(melody([note]),),
    )


def name_path(note: Note, clef: Clef) -> Score:
    """The named notes from the clef's own note to this one."""
    path = [*walk(clef.landmark, note)[:-1], note]
    roles: list[Role] = ["step" if i else "base" for i in range(len(path))]
    return row(path, clef, named(path), [*roles[:-1], "right"])


def landmark_step(clef: Clef) -> Step:
    mark = clef.landmark
    return Step(
        f"The {clef.name} clef marks line {clef.line} as **{mark:name}**.",
        (row([mark], clef, named([mark]), ["base"], guides=[(clef.position(mark), "")]),),
        melody([mark]),
    )


def staff_short_cut(note: Note, clef: Clef) -> str:
    """The lines or spaces as they are learnt by heart. It is true under any system of names."""
    for kind, ladder in (("lines", LINES), ("spaces", SPACES)):
        rungs = [clef.note(position) for position in ladder]
        if note in rungs:
            names = (f"**{rung:name}**" if rung == note else f"{rung:name}" for rung in rungs)
            return f" A short cut: from the bottom, the {kind} are {' '.join(names)}."
    return ""


def name_steps(note: Note, clef: Clef) -> tuple[Step, ...]:
    """How to count from the clef to a note's name."""
    path = walk(clef.landmark, note)
    where = place(clef.position(note))
    if len(path) == 1:
        how = f"This note is on that very line, so its letter is **{note.natural:name}**."
    else:
        way = "up" if note.step > clef.landmark.step else "down"
        how = (
            f"This note is {where}. Go {way} to it, one name for each line and space: "
            f"{', '.join(named(path[:-1]))}, **{note.natural:name}**."
            f"{staff_short_cut(note.natural, clef)}"
        )
    found = [landmark_step(clef), Step(how, (name_path(note.natural, clef),), melody(path))]
    if note.alter:
        pair = [note.natural, note]
        figures = (row(pair, clef, named(pair), ["base", "right"]), keys(pair, ["base", "right"]))
        found.append(Step(f"{_SIGNS[note.alter]}: **{note:name}**.", figures, melody(pair)))
    return tuple(found)


def explain_note(note: Note, clef: Clef) -> Explanation:
    return Explanation(
        f"This note is {note:name}",
        f"It sits {place(clef.position(note))}.",
        name_steps(note, clef),
        (name_path(note, clef), keys([note], ["right"])),
        (melody([note]),),
    )


def explain_misnaming(note: Note, said: Note, clef: Clef) -> Explanation:
    """The answer to a wrong name: where the name that was said sits, beside the real note."""
    octaves = (said.in_octave(o) for o in range(max(0, note.octave - 1), min(9, note.octave + 2)))
    near = min(octaves, key=lambda other: abs(other.step - note.step))
    return Explanation(
        f"That note is not {said:name}",
        f"{said:name} sits in the same place, but it has a different sign."
        if near.step == note.step
        else f"The nearest {said:name} is {place(clef.position(near))}.",
        name_steps(note, clef),
        (row([near, note], clef, named([near, note]), ["wrong", "right"]),),
        (melody([near], f"Hear {near:name}"), melody([note], f"Hear {note:name}")),
        "wrong",
    )


@explanation_of.register
def _note(note: Note, clef: str | None) -> Explanation:
    return explain_note(note, clef_for([note], clef))
