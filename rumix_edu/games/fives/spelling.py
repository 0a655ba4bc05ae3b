"""What a card's colour means, and how a base is changed so that the game can go on."""

from collections.abc import Callable, Iterable

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, listing
from rumix_edu.engine.cards import COLOUR_SIGNS, Card
from rumix_edu.games.fives.state import GIVEN, Group
from rumix_edu.games.words import SIGN_WORDS
from rumix_edu.questions.exercises.grades import DOUBLE_SIGNS, Grade
from rumix_edu.theory.clef import POSITIONS, Clef
from rumix_edu.theory.names import LETTERS
from rumix_edu.theory.note import Note, write_name
from rumix_edu.theory.wording import an, capital

ALTERS = (0, -1, 1)
"""Natural, flat and sharp, in the order in which they are tried on a base."""
DOUBLES = (*ALTERS, -2, 2)
SIGN_NAMES = {-2: "double flat", **SIGN_WORDS, 2: "double sharp"}
COLOUR_RULE = "Red and green mean natural, blue means sharp and yellow means flat."
AWKWARD = (("E", 1), ("B", 1), ("C", -1), ("F", -1))
"""White piano keys under another letter's name."""
PLAIN_LABEL = "Avoid " + listing(f"{Note(*spelling):name}" for spelling in AWKWARD)
SPELLINGS = tuple(Note(letter, alter) for letter in LETTERS for alter in (-1, 0, 1))
FIRST_NOTES = {"any": "any"} | {write_name(note): f"{note:name}" for note in SPELLINGS}
"""The choices of an option that fixes a root or a tonic."""
_GRADES = {number: Grade(number) for number in range(1, DOUBLE_SIGNS)}
GRADES = {0: "any"} | {number: f"those of grade {number}" for number in _GRADES}
"""The choices of an option that limits the keys. A later grade has any interval or chord."""

Build = Callable[[Note], tuple[Note, ...]]
"""The notes of a group, from its base."""


def colour_text(card: Card) -> str:
    """'Yellow means flat, so a yellow E is E♭.'"""
    means = f"{capital(card.suit)} means {SIGN_WORDS[COLOUR_SIGNS[card.suit]]}"
    return f"{means}, so {an(card.suit)} {card.note:name} is **{card.coloured:name}**."


def awkward(notes: Iterable[Note]) -> Note | None:
    return next((note for note in notes if note.spelling in AWKWARD), None)


def grade_rules(grade: int) -> list[str]:
    rule = (
        f"Everything is in the keys of grade {grade}. If the last note does not suit the next "
        "question, the table gives another to start from."
    )
    return [rule] if grade else []


def obstacle(build: Build, base: Note, *, plain: bool, grade: int = 0) -> str:
    """What stops a group being built on a base; nothing if it can be."""
    try:
        notes = build(base)
    except RumixError:  # Beyond even a double accidental.
        return "a double sharp or flat"
    if double := next((note for note in notes if abs(note.alter) > 1), None):
        return f"a double {SIGN_WORDS[double.alter // 2]}"
    if grade and not _GRADES[grade].has_notes(notes):
        return f"a key beyond grade {grade}"
    odd = awkward(notes) if plain else None
    return f"the awkward name {odd:name}" if odd else ""


def open_bases(build: Build, clef: Clef, *, plain: bool, grade: int) -> list[Note]:
    """The notes on the staff that a group can be built on."""
    every = (clef.note(position).altered(alter) for position in range(1, 9) for alter in ALTERS)
    return [base for base in every if not obstacle(build, base, plain=plain, grade=grade)]


def octave_remark(old: Note, new: Note) -> str:
    if old.octave == new.octave:
        return ""
    way = "down" if new < old else "up"
    return f"The table moved {new:name} {way} an octave, to stay near the staff."


def group_on(
    link: int, played: Note, build: Build, clef: Clef, *, plain: bool, grade: int
) -> Group:
    """The group on a played note, whose sign and octave change if they must.

    If the grade has nothing on that letter, the table gives another note.
    """
    signed = (
        played.altered(alter)
        for strict in (plain, False)
        for alter in (played.alter, *ALTERS)
        if not obstacle(build, played.altered(alter), plain=strict, grade=grade)
    )
    base, why = next(signed, None), obstacle(build, played, plain=plain, grade=grade)
    if base is None:
        bases = open_bases(build, clef, plain=plain, grade=grade)
        low = [base for base in bases if clef.position(build(base)[-1]) <= POSITIONS[-1]]
        base = Chance(link, played.midi).pick(low or bases)
        remark = f"**The table gave {base:name}**. On {played:name}, the next one would need {why}."
        return Group.on(GIVEN, build(base), remark)
    because = f"because building on {played:name} would need {why}."
    remarks = [f"**{played:name} became {base:name}**, {because}"] * (base != played)
    if clef.position(build(base)[-1]) > POSITIONS[-1]:
        high, base = base, base.in_octave(base.octave - 1)
        remarks.append(octave_remark(high, base))
    return Group.on(link, build(base), " ".join(remarks))
