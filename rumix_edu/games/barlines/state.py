"""The piece so far, and how a card is written into it. All times are in quarter notes."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import pairwise

from rumix_edu.games.barlines.cards import Hand, RhythmCard
from rumix_edu.theory.beat_words import moment_name
from rumix_edu.theory.figure import Item, Layer, duration
from rumix_edu.theory.grouping import regrouped, write
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.wording import term

PICKUP = term("pickup", "upbeat")
_write = cache(write)
"""Every card is tried at every turn, and there are few places for it."""


@dataclass(frozen=True)
class Piece:
    meters: tuple[Meter, ...]
    """One for each bar of the game."""
    bars: tuple[Layer, ...] = ((),)
    """The last is never full: it is the one that the next card goes into."""
    wait: Fraction = Fraction(0)
    """If the first bar is a pickup, how much of a measure passes before it."""

    def meter_of(self, bar: int) -> Meter:
        return self.meters[min(bar, len(self.meters) - 1)]

    @property
    def done(self) -> int:
        """How many measures have their barline."""
        return len(self.bars) - 1

    @property
    def meter(self) -> Meter:
        return self.meter_of(self.done)

    @property
    def start(self) -> Fraction:
        """Where in a full measure the open bar begins."""
        return Fraction(0) if self.done else self.wait

    @property
    def entry(self) -> str:
        """The beat that a pickup starts on, in words."""
        return moment_name(self.wait, self.meters[0])

    @cached_property
    def used(self) -> Fraction:
        return self.start + duration(self.bars[-1])

    @property
    def gap(self) -> Fraction:
        return self.meter.length - self.used

    @property
    def ends_in_rest(self) -> bool:
        return any(not item.notes for item in self.bars[-1][-1:])

    def why_wait(self, card: RhythmCard) -> str:
        """Why a card has to wait, if it does. Being too long for the gap is no reason."""
        length, beam = card.length, Fraction(3 if self.meter.unit == 8 else 2, 2)
        if card.is_beamed and self.used % beam + length > beam:
            return "beam"
        if card.is_rest and self.ends_in_rest:
            return "rest"
        if card.is_rest and self.start and not self.bars[-1]:
            return "pickup"
        if self.used:
            return "whole" if length - self.gap >= self.meter_of(self.done + 1).length else ""
        return "whole" if length >= self.gap else ""

    def playable(self, hand: Hand) -> Hand:
        """With nothing else, any card may be played."""
        return tuple(card for card in hand if not self.why_wait(card)) or hand

    def _with(self, item: Item) -> "Piece":
        """One sound or silence, split wherever a beat or a barline needs it."""
        piece, length = self, item.beats
        while length:
            here = min(length, piece.gap)
            length -= here
            *items, last = _write(item.notes, here, piece.meter, piece.used)
            tie = item.tie or bool(length and item.notes)
            bar = (*piece.bars[-1], *items, replace(last, tie=tie))
            if not item.notes and piece.ends_in_rest:
                bar = regrouped(bar, piece.meter, piece.start)
            bars = (*piece.bars[:-1], bar)
            piece = replace(piece, bars=(*bars, ()) if here == piece.gap else bars)
        return piece

    def plus(self, card: RhythmCard) -> "Piece":
        """A tied card keeps its own two notes only where the second begins a beat."""
        first, layer = card.layer[0], card.layer
        if first.tie:
            lines = (*self.meter.beat_starts, self.meter.length)
            one = self.used + first.beats in lines and (
                len(_write(first.notes, first.beats, self.meter, self.used)) == 1
            )
            layer = layer if one else (Item(first.notes, duration(layer)),)
        piece = self
        for item in layer:
            piece = piece._with(item)
        return piece

    def changes(self) -> list[Meter | None]:
        """For each bar, its time signature if that is new."""
        meters = (None, *map(self.meter_of, range(len(self.bars))))
        return [new if new != old else None for old, new in pairwise(meters)]


@dataclass(frozen=True)
class BarlinesState:
    piece: Piece
    hands: tuple[Hand, ...]
    stock: Hand
    scores: tuple[int, ...]
    turn: int
    prize: int = 0
    """How many cards have been played since a barline was last won."""
