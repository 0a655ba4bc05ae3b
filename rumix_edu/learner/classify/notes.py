"""Mistakes in reading and placing a note, and in spelling any note."""

from collections.abc import Iterator

from rumix_edu.learner.classify.case import Case, Suspect
from rumix_edu.learner.skills import staff_part
from rumix_edu.theory.clef import CLEFS, MIDDLE_C, TREBLE, Clef
from rumix_edu.theory.decisions import NotePlaced, NoteRead
from rumix_edu.theory.note import Note, same_sound, write_name

_SIGNS = {1: "sharp", -1: "flat", 2: "double sharp", -2: "double flat"}


def misspellings(wanted: Note, given: Note) -> Iterator[Suspect]:
    """What can go wrong with a note's accidental."""
    same = given.letter != wanted.letter and same_sound(given, wanted)
    remark = f"{given:name} sounds just like {wanted:name}, but it is spelled with another letter."
    # Hardly anyone writes a white key with another letter, so a natural is no test of spelling.
    if same or wanted.alter:
        yield Suspect("wrong-spelling", same, remark)
    if wanted.alter:
        yield Suspect(
            "accidental-forgotten",
            given.spelling == (wanted.letter, 0),
            f"Did you forget the {_SIGNS[wanted.alter]} on {wanted.natural:name}?",
        )
        yield Suspect(
            "sharps-for-flats",
            given.spelling == (wanted.letter, -wanted.alter),
            f"Did you swap the sign on {wanted.natural:name}? A sharp goes up, and a flat down.",
        )


def other_octave(wanted: Note, given: Note) -> Suspect:
    fits = given.spelling == wanted.spelling and given != wanted
    way = "high" if given.step > wanted.step else "low"
    return Suspect("wrong-octave", fits, f"The name is right, but this {given:name} is too {way}.")


def _other_clefs(clef: Clef) -> list[Clef]:
    """The clefs that someone who reads this one is likely to know better."""
    return [other for other in (CLEFS["treble"], CLEFS["bass"]) if other != clef]


def clef_cause(read_as: Clef, clef: Clef) -> str:
    """The cause of taking one clef for another."""
    return "c-clef-as-treble" if read_as == TREBLE and clef.landmark == MIDDLE_C else "other-clef"


def _clef_remark(clef: Clef, other: Clef, there: str) -> str:
    if clef == TREBLE:  # Its reader may not have met another clef, and only have miscounted.
        return "Look at the clef first, and count from the line that it marks."
    return f"In the {other.name} clef {there}, but this is the {clef.name} clef."


def _letter(clef: Clef, position: int) -> int:
    """The letter at a position, counted from C. The note there may be too low or high to exist."""
    return (clef.note(0).step + position) % 7


def _letters_up(wanted: Note, given: Note) -> int:
    """From a note to the nearest one with another's letter: -3 to 3."""
    return (given.step - wanted.step + 3) % 7 - 3


def _near_misses(position: int, off: int, remark: str) -> Iterator[Suspect]:
    """`off` is how many lines and spaces too high the answer lies."""
    kind, way = "line" if position % 2 else "space", "high" if off > 0 else "low"
    yield Suspect("off-by-one-line", abs(off) == 2, remark.format(gap=kind, way=way))
    yield Suspect("off-by-one-step", abs(off) == 1, remark.format(gap="step", way=way))


def _as_read(wanted: Note, given: Note) -> Note:
    """A black piano key has two names. The one that was read has the sign that is written."""
    twin = Note.at(given.in_octave(4).step + given.alter, wanted.alter)
    return twin if same_sound(twin, given) else given


def _misreadings(decision: NoteRead) -> Iterator[Suspect]:
    clef, wanted, given = decision.clef, decision.wanted, decision.given
    position = clef.position(wanted)
    yield from misspellings(wanted, given)
    if wanted.alter and not decision.choices:
        given = _as_read(wanted, given)
    # A slip of the eye changes the letter and keeps the sign.
    kept = given.alter == wanted.alter
    for other in _other_clefs(clef):
        yield Suspect(
            clef_cause(other, clef),
            kept and _letter(other, position) == given.step % 7,
            _clef_remark(clef, other, f"this would be {given:name}"),
        )
    # A game may only have guessed at the name, or been told it with another octave.
    remark = f"Close: there is {given:a} only one {{gap}} {{way}}er than this note."
    yield from _near_misses(position, kept * _letters_up(wanted, given), remark)


def _case(decision: NoteRead | NotePlaced, suspects: Iterator[Suspect]) -> Case:
    clef, wanted, given = decision.clef, decision.wanted, decision.given
    position = clef.position(wanted)
    skill = f"{clef.name}-{staff_part(position)}"
    if decision.by_ear:
        near = Suspect("off-by-one-step", abs(_letters_up(wanted, given)) == 1)
        return Case(skill, write_name(wanted), write_name(given), [near])
    return Case(skill, write_name(wanted), write_name(given), suspects, clef.name, position)


def note_read(decision: NoteRead) -> Case:
    return _case(decision, _misreadings(decision))


def _misplacings(clef: Clef, wanted: Note, given: Note) -> Iterator[Suspect]:
    position = clef.position(given)
    yield from misspellings(wanted, given)
    yield other_octave(wanted, given)
    kept = given.alter == wanted.alter
    for other in _other_clefs(clef):
        # That clef's nearest note of the name, or the very note that was asked for.
        likely = abs(given.step - wanted.step) < 4 or other.position(wanted) == position
        yield Suspect(
            clef_cause(other, clef),
            kept and likely and _letter(other, position) == wanted.step % 7,
            _clef_remark(clef, other, f"that would be {wanted.natural:a}"),
        )
    remark = "Close: that is one {gap} too {way}."
    yield from _near_misses(clef.position(wanted), kept * (given.step - wanted.step), remark)


def note_placed(decision: NotePlaced) -> Case:
    return _case(decision, _misplacings(decision.clef, decision.wanted, decision.given))
