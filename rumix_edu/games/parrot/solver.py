"""Parrot as a puzzle. A card is a byte, so that the next higher card of a suit is one more."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rumix_edu.engine.cards import SUITS, Card
from rumix_edu.games.parrot.state import LENGTH, ParrotState

Position = tuple[tuple[bytes, ...], bytes, bytes]
"""The columns and the cells, both sorted, and the card that each foundation needs next."""
Place = Literal["card", "cell", "gap"]
"""Onto the next higher card, into a cell, or into an empty column."""
Shift = tuple[int, Place]
_FULL = 255
_END = b"\xfe"


def code(card: Card) -> int:
    return SUITS.index(card.suit) * 16 + card.position


@lru_cache(maxsize=20_000)
def _tangle(column: bytes, tonic: int) -> int:
    """The work of clearing a column: most for a card that lies on one needed before it."""
    work = 7 if column else 0
    wanted: list[int] = []
    for index, card in enumerate(column):
        degree = card % 16 - tonic
        in_scale = 0 <= degree < LENGTH
        if wanted:
            if index and column[index - 1] == card + 1:
                work += 0 if in_scale else 7
            elif not in_scale or min(wanted) < degree:
                work += 16
            else:
                work += 11
        if in_scale:
            wanted.append(degree)
    return work


@dataclass(frozen=True)
class ParrotPuzzle:
    """Cards go to the foundations as soon as they can, so only the other moves are searched."""

    tonic: int
    cells: int

    def position(self, state: ParrotState) -> Position:
        needs = bytes(
            suit * 16 + self.tonic + len(pile) if len(pile) < LENGTH else _FULL
            for suit, pile in enumerate(state.foundations)
        )
        columns = [bytes(map(code, column)) for column in state.columns]
        return self._settled(columns, bytes(map(code, filter(None, state.cells))), needs)

    def _settled(self, columns: list[bytes], cells: bytes, needs: bytes) -> Position:
        rising = True
        while rising:
            rising = False
            for index, column in enumerate(columns):
                if column and column[-1] in needs:
                    columns[index], needs, rising = column[:-1], self._took(needs, column), True
            for card in cells:
                if card in needs:
                    one = bytes([card])
                    cells, needs, rising = cells.replace(one, b""), self._took(needs, one), True
        return tuple(sorted(columns)), bytes(sorted(cells)), needs

    def _took(self, needs: bytes, pile: bytes) -> bytes:
        last = pile[-1] % 16 - self.tonic == LENGTH - 1
        return needs.replace(pile[-1:], bytes([_FULL if last else pile[-1] + 1]))

    def steps(self, position: Position) -> Iterator[tuple[Shift, Position]]:
        columns, cells, needs = position
        ends = {column[-1]: index for index, column in enumerate(columns) if column}
        gap = not columns[0]
        for card in (*ends, *cells):
            one, rest, held = bytes([card]), list(columns), cells
            source = ends.get(card)
            if source is None:
                held = cells.replace(one, b"")
            else:
                rest[source] = columns[source][:-1]
            targets: list[tuple[Place, int]] = []
            if card + 1 in ends:
                targets.append(("card", ends[card + 1]))
            if gap and (source is None or rest[source]):
                targets.append(("gap", 0))
            for place, target in targets:
                moved = rest.copy()
                moved[target] += one
                yield (card, place), self._settled(moved, held, needs)
            if source is not None and len(cells) < self.cells:
                yield (card, "cell"), self._settled(rest, cells + one, needs)

    def distance(self, position: Position) -> int:
        columns, cells, needs = position
        left = sum(self.tonic + LENGTH - card % 16 for card in needs if card != _FULL)
        if not left:
            return 0
        # The weights here and in _tangle were chosen by trial, to win in few positions.
        table = _END.join(columns) + _END
        buried = sum(table.find(_END, at) - at for card in needs if (at := table.find(card)) >= 0)
        tangle = sum(_tangle(column, self.tonic) for column in columns)
        return 11 * left + 8 * len(cells) + 4 * buried + tangle


def puzzle_of(state: ParrotState) -> ParrotPuzzle:
    return ParrotPuzzle(state.tonic, len(state.cells))
