"""A position in Scale Champ, and the scale that its players are collecting."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rumix_edu.engine.cards import Card, Cards, Face
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.key import Key
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale

DANGER = 0
"""The position of a danger card: the lowest note, which no scale needs."""
LENGTH = 8
MODES = {"red": "major", "green": "major", "blue": "minor", "yellow": "minor"}


def key_of(first: Card, second: Card) -> Key | None:
    """The key that two cards choose; None for a joker, or if it needs a double accidental."""
    if first.is_joker or second.is_joker:
        return None
    key = Key(first.coloured, MODES[second.suit])
    return key if abs(key.sharps) <= 7 else None


@dataclass(frozen=True)
class Target:
    """The scale to collect, and which cards count towards it."""

    key: Key
    clef: Clef
    by_letter: bool

    @cached_property
    def scale(self) -> Scale:
        return Scale(self.key.tonic.above(self.clef.note(DANGER)), self.key.scale.kind)

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return self.scale.ascending

    @property
    def name(self) -> str:
        return f"{self.key.tonic:name} {self.key.scale.kind}"

    def fits(self, card: Card, note: Note) -> bool:
        """Whether a card shows a note of the scale, apart from its accidental."""
        if card.is_joker:
            return False
        return card.note.letter == note.letter if self.by_letter else card.note.step == note.step

    def problem(self, card: Card, hand: Cards, colour: str) -> str:
        """Why a card cannot join a hand; empty if it can."""
        if not card.is_joker:
            places = [note for note in self.notes if self.fits(card, note)]
            if colour and card.suit != colour:
                return "wrong-colour"
            if not places:
                return "outside-scale"
            if sum(self.fits(held, places[0]) for held in hand) >= len(places):
                return "already-held"
        return "hand-full" if len(hand) >= LENGTH else ""

    def needed(self, cards: Cards, hand: Cards, colour: str) -> Cards:
        """As many of some cards as can join a hand, in their own order."""
        kept: Cards = ()
        for card in cards:
            if not self.problem(card, hand + kept, colour):
                kept += (card,)
        return kept

    def gap(self, hand: Cards, done: int) -> bool:
        """Whether a hand can spare a joker for the note after the `done` already laid."""
        note = self.notes[done]
        cards = [card for card in hand if self.fits(card, note)]
        return not cards or len(cards) < sum(self.fits(cards[0], n) for n in self.notes[done:])


Phase = Literal["opening", "draw", "restart", "keep", "lay", "signature", "won"]


@dataclass(frozen=True)
class ChampState:
    target: Target
    chosen_by: tuple[Face, ...]
    """The two cards that chose the scale, which were then shuffled back."""
    colours: tuple[str, ...]
    """The colour that each player collects; empty if any will do."""
    hands: tuple[Cards, ...]
    fresh: tuple[Cards, ...]
    """Each player's cards that are yet to be kept or discarded."""
    stock: Cards
    turn: int
    phase: Phase = "opening"
    discards: Cards = ()
    aside: Cards = ()
    """Danger cards that are out of the game."""
    wiped: frozenset[int] = frozenset()
    """The players whose next turn is to take a new hand."""
    mishap: tuple[Face, ...] = ()
    """The draw that has just gone wrong."""
    laid: Cards = ()
