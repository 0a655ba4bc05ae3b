"""The names that a combination is given in a contest, and what is said of a wrong one."""

from dataclasses import replace
from functools import cache

from rumix_edu.engine.cards import Cards
from rumix_edu.engine.moves import IllegalMove
from rumix_edu.games.rumix.combinations import Combination, Judge
from rumix_edu.games.rumix.explain import explain, fault, misread, phrase
from rumix_edu.theory.chord import find_chord
from rumix_edu.theory.clef import POSITIONS, Clef
from rumix_edu.theory.decisions import ChordNamed, Decision, Judged
from rumix_edu.theory.wording import an

TRIADS = ("major", "minor", "diminished")
SEVENTHS = ("dominant seventh", "major seventh", "minor seventh", "half-diminished seventh")
NAMES = ("set", "run", *TRIADS, *SEVENTHS)
"""All that the pack can make, since it has no sharps or flats."""


def name_of(made: Combination) -> str:
    chord = find_chord(made.notes) if made.kind == "chord" else None
    return chord.quality if chord else made.kind


@cache
def places_of(name: str, clef: Clef) -> list[range]:
    """The positions of the cards, for each chord of a kind that the pack can stack."""
    stacks = (POSITIONS[low::2][:size] for size in (3, 4) for low in POSITIONS[: 2 - 2 * size])
    chords = ((places, find_chord(tuple(map(clef.note, places)))) for places in stacks)
    return [places for places, chord in chords if chord and chord.quality == name]


def called(name: str) -> str:
    """'a run', 'a minor triad'."""
    return an(f"**{name}{' triad' * (name in TRIADS)}**")


def judged(cards: Cards, name: str, judge: Judge) -> tuple[Combination, tuple[Decision, ...]]:
    """The combination that some cards make, and the decisions in naming it; or a refusal."""
    made = judge.read(cards)
    if not made:
        kind, why = fault(cards, judge)
        raise IllegalMove(kind, why, *misread(kind) or [Judged("note-patterns")])
    right, chord = name == name_of(made), find_chord(made.notes)
    decisions: list[Decision] = [Judged("note-patterns", right=right)]
    if chord and name in TRIADS + SEVENTHS:
        named = ChordNamed(chord, quality=name, right=right, choices=len(SEVENTHS))
        decisions = [named, Judged("note-patterns", right=True)]
    if not right:
        title = f"That is {phrase(made)}, not {called(name).replace('**', '')}"
        raise IllegalMove("misnamed", replace(explain(made), title=title), *decisions)
    return made, tuple(decisions)
