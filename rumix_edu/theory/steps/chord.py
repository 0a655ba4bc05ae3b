"""How to name a chord."""

from dataclasses import replace
from itertools import pairwise

from rumix_edu.base.errors import listing
from rumix_edu.theory.chord import INVERSIONS, MEMBERS, Chord, chord_name, chord_title, stack
from rumix_edu.theory.clef import Clef, clef_for
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import Figure, keys, named, row
from rumix_edu.theory.interval import code_name, number_name, split_code
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.symbols import Symbol
from rumix_edu.theory.wording import an, count


def the_chord(chord: Chord) -> str:
    """'the E major triad'. Alone, "E major" would be taken for the key."""
    return f"the {chord_name(chord)} {'chord' if 'seventh' in chord.quality else 'triad'}"


def _drawn(tones: tuple[Note, ...], clef: Clef) -> tuple[Figure, ...]:
    return row([*tones, tones], clef, named(tones), ["base"]), keys(tones, ["base"])


def explain_chord(chord: Chord, clef: Clef) -> Explanation:
    # In a low enough octave for the stack to stay in range.
    tones = stack(chord.root.in_octave(min(chord.root.octave, 7)), chord.quality)
    thirds = [
        f"{low:name} to {high:name} is {an(third.name)} ({count(third.semitones, 'semitone')})"
        for low, high in pairwise(tones)
        for third in [Interval(low, high)]
    ]
    stacked, given = _drawn(tones, clef), _drawn(chord.notes, clef)
    kind = f"**{chord.quality}** {'triad' if len(tones) == 3 else 'chord'}"
    sound = broken_then_struck(chord.notes)
    return Explanation(
        chord_title(chord),
        steps=(
            Step(
                f"Put the notes in order so that each skips one letter: {', '.join(named(tones))}. "
                f"The first, **{chord.root:name}**, is the root.",
                stacked,
                melody(tones),
            ),
            Step(f"{listing(thirds)}. That makes {an(kind)}.", stacked, broken_then_struck(tones)),
            Step(
                f"The lowest note, the bass, is {chord.bass:name}. It is the chord’s "
                f"{MEMBERS[chord.inversion]}, so this is **{INVERSIONS[chord.inversion]}**.",
                given,
                sound,
            ),
        ),
        figures=given,
        sounds=(sound,),
    )


def _member(code: str) -> str:
    return "root" if code == "P1" else number_name(split_code(code)[1])


def _bass_text(chord: Chord) -> str:
    start = f"The lowest note, the bass, is **{chord.bass:name}**."
    for code, tone in zip(chord.intervals, chord.stacked, strict=True):
        if tone.spelling == chord.bass.spelling:
            position = f", so this is **{INVERSIONS[chord.inversion]}**" if chord.in_thirds else ""
            return f"{start} It is the chord’s {_member(code)}{position}."
        if (tone.midi - chord.bass.midi) % 12 == 0 and chord.added_bass:
            return f"{start} It sounds like the {_member(code)}, which is spelled {tone:name}."
    return f"{start} It is not one of the chord’s own notes: it is added under them."


def explain_from_root(chord: Chord, clef: Clef) -> Explanation:
    """Any chord, by measuring each of its members from the root."""
    tones, root = chord.members, chord.root
    members = list(zip(chord.intervals, chord.stacked, strict=True))[1:]
    sizes = listing(
        f"{an(code_name(code))} ({tone:name})" for code, tone in members if tone in tones
    )
    absent = [f"{_member(code)}, {tone:name}," for code, tone in members if tone not in tones]
    remark = ""
    if absent:
        remark = f"The {listing(absent)} is left out. The other notes are enough to tell the chord."
    elif "sus" in chord.symbol:
        remark = "A suspended note takes the place of the third, so it is neither major nor minor."
    elif len(tones) > 5:
        remark = "Players seldom sound every note of so tall a chord. " + (
            "They leave out the third or the eleventh, because those two clash."
            if {"M3", "P11"} <= set(chord.intervals)
            else "They often leave out the fifth."
        )
    stacked, given = _drawn(tones, clef), _drawn(chord.notes, clef)
    sound = broken_then_struck(chord.notes)
    found = (
        Step(f"The root is **{root:name}**. Measure each note up from it.", stacked, melody(tones)),
        Step(
            f"Above the root it has {sizes}. That makes **{chord_name(chord)}**.",
            stacked,
            broken_then_struck(tones),
        ),
        *([Step(remark, stacked)] if remark else []),
        Step(_bass_text(chord), given, sound),
    )
    return Explanation(chord_title(chord), steps=found, figures=given, sounds=(sound,))


def symbol_text(chord: Chord) -> str:
    """How a lead sheet writes the chord."""
    whole = str(Symbol(chord.root, chord.quality, chord.changes))
    suffix = whole.removeprefix(chord.root.name())
    kind = chord_name(chord).removeprefix(f"{chord.root:name} ")
    parts = (
        f"the root, then “{suffix}” for {kind}" if suffix else "a root alone means a major triad"
    )
    slash = " The note after the slash is the bass." if whole != chord.symbol else ""
    return f"Its chord symbol is **{chord.symbol}**: {parts}.{slash}"


@explanation_of.register
def _chord(chord: Chord, clef: str | None) -> Explanation:
    whole = chord.in_thirds and chord.members == chord.stacked
    told = (explain_chord if whole else explain_from_root)(chord, clef_for(chord.notes, clef))
    return replace(told, steps=(*told.steps, Step(symbol_text(chord), told.figures)))
