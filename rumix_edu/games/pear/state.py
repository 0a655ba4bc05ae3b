"""Where Pear's cards lie, and which of them make pairs."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import isqrt

from rumix_edu.engine.cards import Card, Cards
from rumix_edu.theory.steps.compound import simple_number


def row_of(place: int) -> int:
    """Places count from 0 at the tip, row by row. So do rows."""
    return (isqrt(8 * place + 1) - 1) // 2


@cache
def covering(place: int, size: int) -> tuple[int, ...]:
    """The places that overlap a place, in a pyramid of `size` cards."""
    left = place + row_of(place) + 1
    return (left, left + 1) if left < size else ()


def number_between(first: int, second: int) -> int:
    """The interval between two staff positions, brought within the octave."""
    return simple_number(abs(first - second) + 1)


@dataclass(frozen=True)
class PearState:
    number: int
    """The interval that a pair makes, from 2 to 8."""
    pyramid: tuple[Card | None, ...]
    stock: Cards
    """The next card to be turned comes first."""
    redeals: int
    """How many more times the waste can be turned over."""
    waste: Cards = ()
    taken: Cards = ()
    resigned: bool = False
    turn: int = 0

    def is_open(self, place: int) -> bool:
        return not any(self.pyramid[other] for other in covering(place, len(self.pyramid)))

    @property
    def free(self) -> Cards:
        """The open cards of the pyramid, then the top of the waste."""
        cards = (card for i, card in enumerate(self.pyramid) if card and self.is_open(i))
        return (*cards, *self.waste[-1:])

    @property
    def pairs(self) -> list[tuple[Card, Card]]:
        couples = combinations(self.free, 2)
        return [(a, b) for a, b in couples if number_between(a.position, b.position) == self.number]

    @property
    def can_turn(self) -> bool:
        return bool(self.stock or (self.waste and self.redeals))

    @property
    def left(self) -> int:
        return sum(card is not None for card in self.pyramid)
