"""What the contest of Scale Champ asks about a scale, and how it explains one degree."""

from dataclasses import replace

from rumix_edu.base.errors import listing
from rumix_edu.games.scale_champ.state import Target
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.question import Question
from rumix_edu.theory.decisions import Decision, Judged, KeySigned, ScaleBuilt
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, named, row
from rumix_edu.theory.key import key_name, key_with, signature
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.note import walk
from rumix_edu.theory.steps.scale import explain_key, pattern, signature_words


def is_signed(target: Target) -> bool:
    """A major scale comes with its key signature, to be read. A minor one is worked out."""
    return target.key.mode == "major"


def decided(target: Target, degree: int, tried: Note) -> tuple[Decision, ...]:
    wanted = target.notes[degree - 1]
    built = ScaleBuilt(target.scale, wanted, tried, right=tried == wanted)
    if not is_signed(target):
        return (built,)
    read = any(note.spelling == tried.spelling for note in target.notes)
    skill = "flat-keys" if target.key.sharps < 0 else "sharp-keys"
    return built, Judged(skill, right=read, choices=3)


def nudge(target: Target) -> str:
    count = f"The tonic, {target.key.tonic:name}, is degree 1. Count the letters up from it."
    if is_signed(target):
        return f"{count} Then look at the key signature."
    return f"{count} Natural minor steps by: {', '.join(pattern(target.notes))}."


def _sign_rule(target: Target, degree: int) -> str:
    below, note = target.notes[degree - 2 : degree]
    if not is_signed(target):
        size = pattern(target.notes)[degree - 2]
        return (
            f"Natural minor has its semitones between degrees 2 and 3, and 5 and 6. Degree "
            f"{degree - 1} is {below:name}, and a {size} above that is **{note:name}**."
        )
    signs = listing(named(signature(target.key.sharps))) if target.key.sharps else "no signs"
    does = "makes every {} into **{}**" if note.alter else "leaves {} as it is: **{}**"
    return f"The key signature has {signs}. It {does.format(*named([note.natural, note]))}."


def working(target: Target, degree: int) -> Explanation:
    """How to find one degree. It shows no more of the scale than that needs."""
    notes = target.notes[:degree]
    shown = notes[-1:] if is_signed(target) else notes[-2:]
    roles: list[Role] = ["base" for _ in shown[1:]]
    sharps = target.key.sharps * is_signed(target)
    return Explanation(
        f"Degree {degree} of {target.name} is {notes[-1]:name}",
        steps=steps(
            f"Call the tonic 1, and count the letters up to {degree}: "
            f"{', '.join(named(walk(notes[0], notes[-1])))}.",
            _sign_rule(target, degree),
        ),
        figures=(row(shown, target.clef, named(shown), [*roles, "right"], sharps=sharps),),
        sounds=(melody(notes, pace=0.25),),
    )


def mislaid(target: Target, degree: int, tried: Note) -> Explanation:
    before, wanted = target.notes[: degree - 1], target.notes[degree - 1]
    if tried.letter == wanted.letter:
        title = f"{tried:name} is too {'high' if tried.alter > wanted.alter else 'low'}"
        title = f"The letter is right, but {title}"
    else:
        title = f"That card is {tried.natural:a}, which is not the letter of degree {degree}"
    return replace(
        working(target, degree),
        title=title,
        figures=(row([tried], target.clef, named([tried]), ["wrong"]),),
        sounds=(melody([*before, tried], "Hear the mistake", 0.25),),
    )


def _relative(target: Target) -> Question:
    key, sharps = target.key, target.key.sharps
    roles: list[Role] = ["right" if degree == 6 else "" for degree in range(1, 9)]
    truth = Explanation(
        f"The relative minor of {key_name(key)} is {key_name(key.relative)}",
        f"It starts on degree 6, and both keys have {signature_words(sharps)}.",
        figures=(row(target.notes, target.clef, named(target.notes), roles, sharps=sharps),),
        sounds=(melody(key.relative.scale.ascending, pace=0.3),),
    )
    covered = ("relative-key", "signature-miscounted", "sharps-for-flats")
    # The minor keys on degrees 1, 2, 3, 5 and 6.
    near = [sharps + shift for shift in (-3, -2, -1, 0, 1) if abs(sharps + shift) <= 7]
    return choosing(
        f"What is the **relative minor** of {key_name(key)}?",
        sharps,
        sorted(near, key=lambda said: key_with(said, "minor").tonic),
        label=lambda said: key_name(key_with(said, "minor")),
        decide=lambda said: KeySigned(key.relative, said),
        truth=lambda: truth,
        instead=lambda said: reply(f"That key has {signature_words(said)}.", *covered),
    )


def last_question(target: Target, most: int) -> Question:
    """What wins a finished scale. No signature on offer has over `most` signs."""
    if is_signed(target):
        return _relative(target)
    key, sharps = target.key, target.key.sharps
    near = {sharps, -sharps, sharps + 3, sharps + 1, sharps - 1}
    return choosing(
        f"What is the **key signature** of {key_name(key)}?",
        sharps,
        range(-2, 3) if most <= 2 else sorted(said for said in near if abs(said) <= 7),
        label=signature_words,
        drawn=lambda said: row([], target.clef, sharps=said),
        decide=lambda said: KeySigned(key, said),
        truth=lambda: explain_key(key, target.clef),
        instead=lambda said: reply(f"That belongs to {key_name(key_with(said, 'minor'))}."),
    )
