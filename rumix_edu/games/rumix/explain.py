"""The name of a combination, and why some cards are not one."""

from dataclasses import replace
from itertools import pairwise

from rumix_edu.base.errors import listing
from rumix_edu.engine.cards import Cards
from rumix_edu.games.rumix.combinations import Combination, Judge
from rumix_edu.theory.chord import INVERSIONS, Chord, chord_name, find_chord
from rumix_edu.theory.clef import CLEFS, place
from rumix_edu.theory.decisions import Decision, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, keys, named, row
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.wording import an, capital

LONGEST_SHOWN = 8
"""The most notes that fit the staff of an explanation."""


def _chord(made: Combination) -> Chord:
    chord = find_chord(made.notes)
    assert chord, "natural notes stacked in thirds always make a chord"
    return chord


def caption(made: Combination) -> str:
    """A name short enough to stand under the cards."""
    if made.kind == "chord":
        return (
            chord_name(_chord(made))
            .replace("seventh", "7th")
            .replace("half-diminished", "half-dim.")
        )
    low, high = made.notes[0], made.notes[-1]
    return f"Set of {low:full}" if made.kind == "set" else f"Run {low:name}–{high:name}"


def phrase(made: Combination) -> str:
    """The name inside a sentence."""
    low, high = made.notes[0], made.notes[-1]
    if made.kind == "set":
        return f"a set of {low:name}"
    if made.kind == "run":
        return f"a run from {low:name} to {high:name}"
    chord = _chord(made)
    inversion = f" in {INVERSIONS[chord.inversion]}" if chord.inversion else ""
    return f"the chord {chord_name(chord)}{inversion}"


def card_words(cards: Cards) -> str:
    return listing("a joker" if c.is_joker else f"{c.suit} {c.note:full}" for c in cards)


def _chord_steps(chord: Chord) -> list[str]:
    gaps = [
        f"{low:name} to {high:name} is {an(Interval(low, high).name)}"
        for low, high in pairwise(chord.notes)
    ]
    if chord.inversion:
        last = (
            f"The upper note of the fourth, {chord.root:name}, is the root. With "
            f"{chord.bass:name} in the bass, this is **{INVERSIONS[chord.inversion]}**."
        )
    else:
        family = "triad" if len(chord.notes) == 3 else "chord"
        last = f"These thirds make {an(f'**{chord.quality}**')} {family} on {chord.root:name}."
    return [f"{listing(gaps)}.", last]


def explain(made: Combination) -> Explanation:
    notes, clef = made.notes, CLEFS[made.cards[0].clef]
    pairs = list(zip(made.cards, notes, strict=True))
    joker = next((f"The joker stands for {n:name}." for card, n in pairs if card.is_joker), "")
    shown: list[Note | tuple[Note, ...]] = list(notes)
    sound = melody(notes)
    if made.kind == "set":
        texts = [
            f"Every note is {place(clef.position(notes[0]))}, so each is **{notes[0]:full}**.",
            "The same note in different colours makes a **set**.",
        ]
    elif made.kind == "run":
        sizes = ["semitone" if b.midi - a.midi == 1 else "tone" for a, b in pairwise(notes)]
        texts = [
            f"{', '.join(named(notes))}: each note is one step up, so this is a **run**.",
            f"Its steps are {', '.join(sizes)}.",
        ]
    else:
        texts, sound = _chord_steps(_chord(made)), broken_then_struck(notes)
        shown.append(notes)
    roles: list[Role] = ["base" if card.is_joker else "" for card in made.cards]
    return Explanation(
        capital(phrase(made)),
        joker,
        steps(*texts),
        (row(shown, clef, named(notes), roles), keys(dict.fromkeys(notes))),
        (sound,),
        "right",
    )


def _gaps(notes: list[Note]) -> str:
    # Octave numbers, where a name alone could mean either of two notes.
    form = "full" if notes[-1].step - notes[0].step >= 7 else "name"
    said = (
        f"{low:{form}} to {high:{form}} is {an(f'**{number_name(high.step - low.step + 1)}**')}"
        for low, high in pairwise(notes[:LONGEST_SHOWN])
    )
    return f"{listing(said)}." if len(notes) > 1 else ""


def _chord_fault(chord: Chord, judge: Judge) -> tuple[str, str, str]:
    name = chord_name(chord)
    if _is_close_triad(chord):
        return (
            "inversion",
            f"That is {name} in {INVERSIONS[chord.inversion]}",
            f"It is a real chord, but this game needs the root, {chord.root:name}, at the bottom. "
            "Settings can allow inversions.",
        )
    also = ", or a triad inverted within one octave" if judge.inversions else ""
    return (
        "not-stacked",
        f"The notes of {name}, but not stacked in thirds",
        f"It is a real chord, but this game needs each note a third above the last{also}.",
    )


def _is_close_triad(chord: Chord) -> bool:
    return len(chord.notes) == 3 and chord.notes[-1].step - chord.bass.step < 7


def _diagnosis(cards: Cards, judge: Judge) -> tuple[str, str, str]:
    """The kind of mistake, a title, and the rule that it breaks."""
    notes = [card.note for card in cards if not card.is_joker]
    jokers = len(cards) - len(notes)
    gaps = {high.step - low.step for low, high in pairwise(notes)}
    span = notes[-1].step - notes[0].step if notes else 0
    if jokers > 1:
        return "two-jokers", "Too many jokers", "A combination may hold only one joker."
    if len(cards) < 3:
        return "too-short", "Too few cards", "A set, a run or a chord needs at least three cards."
    if gaps == {0}:
        if len(cards) > 4:
            return "too-long", "Too many cards for a set", "A set has three or four cards."
        return "same-colour", "A colour comes twice", "In a set, every card has its own colour."
    if made := replace(judge, any_colour=True).read(cards):
        rule = f"The notes make {phrase(made)}, but a {made.kind} must be all in **one colour**."
        return "mixed-colours", "Right notes, mixed colours", rule
    if len({note.letter for note in notes}) == 1:
        rule = "A set needs the very same note: every card on the same line or in the same space."
        return "octave", "The same letter, but not the same note", rule
    if len(cards) > 5 and 0 not in gaps and span < len(cards):
        rule = "A run has at most five cards. Six can be split into two runs of three."
        return "too-long", "Too many cards for one run", rule
    if len(cards) > 4 and gaps <= {2, 4} and span < 2 * len(cards):
        return "too-long", "Too many cards for a chord", "Here a chord has three or four cards."
    if 0 in gaps:
        rule = "Only a set repeats a note, and then every card is that note."
        return "repeated-note", "A note is repeated", rule
    if not jokers and (chord := find_chord(tuple(notes))):
        return _chord_fault(chord, judge)
    rule = "A run moves by **seconds** only, and a chord stacks **thirds** only."
    if judge.inversions:
        rule += " An inverted triad has one third and one fourth."
    return "no-pattern", "Not a set, a run or a chord", rule + " The joker cannot mend it." * jokers


def misread(kind: str) -> tuple[Decision, ...]:
    """The decision behind a kind of fault, if the notes were wrong and not a colour or a count."""
    if kind == "octave":
        return (Judged("note-patterns", "wrong-octave"),)
    wrong_notes = ("repeated-note", "inversion", "not-stacked", "no-pattern")
    return (Judged("note-patterns"),) if kind in wrong_notes else ()


def fault(cards: Cards, judge: Judge) -> tuple[str, Explanation]:
    """The kind of mistake in cards that are no combination, and its explanation."""
    ordered = tuple(sorted(cards))
    kind, title, rule = _diagnosis(ordered, judge)
    plain = [card for card in ordered if not card.is_joker][:LONGEST_SHOWN]
    if not plain:
        return kind, Explanation(title, rule, verdict="wrong")
    notes = [card.note for card in plain]
    if kind in ("same-colour", "mixed-colours"):
        found = f"The colours are {listing(card.suit for card in plain)}."
    else:
        found = _gaps(notes)
    is_chord = kind in ("inversion", "not-stacked")
    return kind, Explanation(
        title,
        steps=steps(found, rule),
        figures=(row(notes, CLEFS[cards[0].clef], named(notes)), keys(dict.fromkeys(notes))),
        sounds=((broken_then_struck if is_chord else melody)(notes, "Hear these cards"),),
        verdict="wrong",
    )
