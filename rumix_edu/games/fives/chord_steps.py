"""Building a chord upward from its bass, and answering a note that does not belong next."""

from dataclasses import replace
from functools import cache

from rumix_edu.engine.moves import IllegalMove
from rumix_edu.games.fives.mistakes import prefaced, wrong_interval
from rumix_edu.theory.chord import INVERSIONS, MEMBERS, Chord, chord_name, stack
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, keys, named, row
from rumix_edu.theory.note import Interval, Note, same_sound
from rumix_edu.theory.qualities import CHORDS
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.steps.chord import explain_chord, the_chord
from rumix_edu.theory.steps.interval import semitone_keys
from rumix_edu.theory.steps.note import walk
from rumix_edu.theory.steps.scale import STEP_SIZES
from rumix_edu.theory.wording import an, capital, count


@cache
def on_bass(bass: Note, quality: str, inversion: int) -> Chord:
    """The chord in close position over a bass. Its `root` is the one at or below the bass."""
    root = bass.down(("P1", *CHORDS[quality])[inversion])
    tones = stack(root, quality)
    lifted = (note.in_octave(note.octave + 1) for note in tones[:inversion])
    return Chord((*tones[inversion:], *lifted), root, quality)


def full_name(chord: Chord) -> str:
    return chord_name(chord) + f" in {INVERSIONS[chord.inversion]}" * bool(chord.inversion)


def member(chord: Chord, place: int) -> str:
    """What the note at a place is, counting from the bass: 'root', 'third'."""
    return MEMBERS[(chord.inversion + place) % len(chord.notes)]


def order_text(chord: Chord) -> str:
    order = ", ".join(member(chord, place) for place in range(len(chord.notes)))
    return f"From the bass up, {INVERSIONS[chord.inversion]} goes: {order}."


def from_root(chord: Chord, place: int) -> Interval:
    """A note of the chord, measured from the root below it."""
    note = chord.notes[place]
    return Interval(chord.root.above(Note.at(note.step - 7)), note)


def member_text(chord: Chord, place: int) -> str:
    """'The third of the C major triad is a major third above the root, C.'"""
    part = member(chord, place)
    if part == "root":
        return "The root is the note that gives the chord its name."
    span = from_root(chord, place)
    size = an(f"**{span.name}**")
    text = f"The {part} of {the_chord(chord)} is {size} above the root, {chord.root:name}."
    if part == "seventh":
        text += f" That is {an(STEP_SIZES[12 - span.semitones])} short of the root’s octave."
    return text


def explain_member(chord: Chord, place: int, present: tuple[Note, ...], clef: Clef) -> Explanation:
    """How to find one note, drawn with those that are already there."""
    note, span = chord.notes[place], from_root(chord, place)
    notes = sorted({*present, note})
    roles: list[Role] = ["right" if other == note else "base" for other in notes]
    is_root = span.number == 1
    counted = (
        f"Count letters: {', '.join(named(walk(span.low, note)))}. "
        f"Then count {count(span.semitones, 'semitone')} up from {span.low:name}: **{note:name}**."
    )
    return Explanation(
        f"{note:name} is the {member(chord, place)} of {the_chord(chord)}",
        steps=steps(
            order_text(chord) if chord.inversion else "",
            member_text(chord, place),
            "" if is_root else counted,
        ),
        figures=(
            row(notes, clef, named(notes), roles),
            keys(notes, roles) if is_root else semitone_keys(span.low, note),
        ),
        sounds=(melody(notes),),
    )


def explain_finished(chord: Chord, clef: Clef) -> Explanation:
    why = explain_chord(chord, clef)
    if not chord.inversion:
        # The last step is about the bass, which root-position games have no need of.
        return replace(why, title=f"{chord_name(chord)} is complete", steps=why.steps[:-1])
    above = [Interval(chord.bass, note).number for note in reversed(chord.notes[1:])]
    figures = (
        f"The other notes are {', '.join(map(str, above[:-1]))} and {above[-1]} letters up, "
        f"counting the bass as 1. Musicians write this as **{chord.figures}**."
    )
    staff = row([*chord.notes, chord.notes], clef, [*named(chord.notes), chord.figures], ["base"])
    return replace(
        why,
        title=f"{why.title} ({chord.figures})",
        steps=(why.steps[0], why.steps[-1], *steps(figures)),
        figures=(staff, *why.figures[1:]),
    )


def _out_of_place(
    chord: Chord, present: tuple[Note, ...], tried: Note, clef: Clef, why: Explanation
) -> Explanation:
    """An explanation with the try drawn and sounded after the notes that are there."""
    notes = [*present, tried]
    roles: list[Role] = ["base" for _ in present]
    roles.append("wrong")
    return replace(
        why,
        figures=(row(notes, clef, named(notes), roles), keys(notes, roles)),
        sounds=(melody(notes, "Hear mine"), broken_then_struck(chord.notes, "Hear the chord")),
    )


def wrong_member(
    chord: Chord, place: int, present: tuple[Note, ...], note: Note, clef: Clef, waiting: str
) -> IllegalMove:
    """The answer to a note tried for a place. `waiting` says why a later note must wait."""
    need, part, name = chord.notes[place], member(chord, place), the_chord(chord)
    other = next((i for i, n in enumerate(chord.notes) if n.spelling == note.spelling), None)
    stranger = f"{note:name} is not in {name}"
    if other is None and part != "root":
        refusal = wrong_interval(from_root(chord, place).low, need, note, clef)
        order = order_text(chord) * bool(chord.inversion)
        return prefaced(refusal, f"{stranger}. {order}".strip(), member_text(chord, place))
    tried = note.above(present[-1]) if present else chord.notes[other or 0]
    if other is None:
        if note.letter == need.letter:
            kind, summary = "wrong-quality", "The letter is right. Look at the root’s sign."
        elif same_sound(note, need):
            kind, summary = "wrong-spelling", "That is the right sound, with the wrong letter."
        else:
            kind, summary = "wrong-letter", "The root comes now."
        texts = steps(order_text(chord), member_text(chord, place))
        why = Explanation(stranger, summary, texts)
        return IllegalMove(kind, _out_of_place(chord, present, tried, clef, why))
    title = f"{note:name} is the {member(chord, other)} of {name}"
    if place == 0:
        kind = "wrong-bass"
        made = INVERSIONS[(chord.inversion + other) % len(chord.notes)]
        summary = f"With it in the bass, the chord would be in **{made}**."
        first = f"{capital(INVERSIONS[chord.inversion])} has the **{part}** in the bass."
    else:
        kind = "wrong-order"
        summary = "That note is already there." if chord.notes[other] in present else waiting
        first = f"{order_text(chord)} " * bool(chord.inversion) + f"You need the **{part}**."
    why = Explanation(title, summary, steps(first, member_text(chord, place)))
    return IllegalMove(kind, _out_of_place(chord, present, tried, clef, why))
