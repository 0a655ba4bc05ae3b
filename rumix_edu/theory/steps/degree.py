"""How one note of a scale follows from the note before it."""

from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, Score, numbered, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.interval import semitone_keys
from rumix_edu.theory.steps.scale import pattern
from rumix_edu.theory.wording import count


def scale_name(scale: Scale) -> str:
    return f"{scale.tonic:name} {scale.kind}"


def short_pattern(scale: Scale, degree: int = 0) -> str:
    """'T T S T T T S' for a major or natural minor scale, with the step to `degree` in bold."""
    letters = enumerate((size[0].upper() for size in pattern(scale.ascending)), 2)
    return "\u00a0".join(f"**{letter}**" if to == degree else letter for to, letter in letters)


def step_to(scale: Scale, degree: int) -> str:
    """'tone' or 'semitone': the step up to a degree, from 2 to 8."""
    return pattern(scale.ascending)[degree - 2]


def degrees_staff(notes: tuple[Note, ...], clef: Clef, last: Role = "right") -> Score:
    """The start of a scale, named and numbered."""
    roles: list[Role] = ["" for _ in notes]
    roles[0], roles[-1] = "base", last
    return row(notes, clef, numbered(notes), roles)


def explain_degree(scale: Scale, degree: int, alter: int, clef: Clef) -> Explanation:
    """What comes of giving an accidental to the letter of a degree, from 2 to 8."""
    *start, wanted = scale.ascending[:degree]
    before, tried = start[-1], wanted.altered(alter)
    size, need = tried.midi - before.midi, step_to(scale, degree)
    found = {0: "no distance: they share a piano key", 1: "a **semitone**", 2: "a **tone**"}.get(
        size, f"**{count(size, 'semitone')}**"
    )
    role: Role = "right" if tried == wanted else "wrong"
    sounds = [melody([*start, tried], "Hear it" if tried == wanted else "Hear mine", 0.3)]
    if tried == wanted:
        title = f"Degree {degree} of {scale_name(scale)} is {wanted:name}"
        result = "That is the tonic again, an octave higher." if degree == 8 else ""
    else:
        high = tried.midi > wanted.midi
        title = f"{tried:name} is too {'high' if high else 'low'} for {scale_name(scale)}"
        result = f"Keep the letter, and choose a sign to make it {'lower' if high else 'higher'}."
        sounds.append(melody([*start, wanted], "Hear the scale", 0.3))
    return Explanation(
        title,
        steps=steps(
            f"The pattern is {short_pattern(scale, degree)}. "
            f"From degree {degree - 1} to {degree} it needs a **{need}**.",
            f"{before:name} to {tried:name} is {found}.",
            result,
        ),
        figures=(degrees_staff((*start, tried), clef, role), semitone_keys(before, tried, role)),
        sounds=tuple(sounds),
        verdict="right" if tried == wanted else "wrong",
    )
