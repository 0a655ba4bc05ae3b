"""Fives: triads, and Fives: inversions.

The first card, spelled by its colour, is a root, and the second card's colour gives the triad. Play
its third and its fifth, in any octave. The fifth is the next root. With inversions, a third card
says which note is the bass. Build upward from that, and the top note is the next bass.
"""

from dataclasses import dataclass

from rumix_edu.engine.cards import Card, Cards
from rumix_edu.engine.moves import IllegalMove
from rumix_edu.engine.options import option, subset
from rumix_edu.games.fives.chords import (
    TRIADS,
    FivesChords,
    Reading,
    inversion_meaning,
    triad_meaning,
)
from rumix_edu.games.fives.mistakes import graded
from rumix_edu.games.fives.state import FivesState, Need
from rumix_edu.theory.chord import INVERSIONS
from rumix_edu.theory.note import Note


@dataclass(frozen=True, kw_only=True)
class FivesTriads(FivesChords):
    name = "fives-triads"
    title = "Fives: triads"

    order: str = option(
        "third-first", "Order", {"third-first": "third, then fifth", "any": "third or fifth first"}
    )

    def rules(self) -> list[str]:
        if self.order == "any":
            order = (
                "play the chord’s third or its fifth. A missing third can be filled in later, "
                "but no fifth may be played while two thirds are missing."
            )
        else:
            order = "play the chord’s next note: first its third, then its fifth."
        return self._rules("", order)

    def _read(self, opening: Cards) -> Reading:
        return Reading(TRIADS[opening[1].suit], 0, (triad_meaning(opening[1]),))

    def needs(self, state: FivesState) -> tuple[Need, ...]:
        if self.order != "any":
            return super().needs(state)
        thirds = [state.need(1, i) for i, group in enumerate(state.groups) if 1 in group.missing]
        fifth = [state.need(2)] if len(thirds) < 2 and 2 in state.group.missing else []
        return (*thirds, *fifth)

    def mistake(self, state: FivesState, card: Card, note: Note) -> IllegalMove:
        refusal = super().mistake(state, card, note)
        # Where either note may come first, a true fifth that has to wait breaks only a rule.
        early = self.order == "any" and note.spelling == state.group.notes[2].spelling
        return graded(refusal, ()) if early else refusal

    def _waiting(self) -> str:
        if self.order == "any":
            return "No fifth may be played while two thirds are missing."
        return super()._waiting()


@dataclass(frozen=True, kw_only=True)
class FivesInversions(FivesChords):
    name = "fives-inversions"
    title = "Fives: inversions"

    inversions: tuple[int, ...] = subset((1, 2), "Inversions", {n: INVERSIONS[n] for n in (1, 2)})

    @property
    def turned_up(self) -> int:
        return 3

    def rules(self) -> list[str]:
        return self._rules(
            "The third card gives the inversion: red or green first, blue or yellow second.",
            "play the chord’s next note, from the **bass** upward.",
        )

    def _read(self, opening: Cards) -> Reading:
        inversion = 1 if opening[2].suit in ("red", "green") else 2
        meanings = triad_meaning(opening[1]), inversion_meaning(opening[2], inversion)
        return Reading(TRIADS[opening[1].suit], inversion, meanings)

    def accepts(self, opening: Cards) -> bool:
        return self._read(opening).inversion in self.inversions and super().accepts(opening)
