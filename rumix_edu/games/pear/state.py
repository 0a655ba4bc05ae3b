"""Where Pear's cards lie, and which of them make pairs."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from math import isqrt

from rumix_edu.engine.cards import Card, Cards
from rumix_edu.games.lives import HasLives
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
class PearState(HasLives):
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
    called: tuple[int, ...] = ()
    """In a contest, the interval of each round so far, from 2 to 15. Its waste is all face up."""
    lit: Card | None = None
    """In a contest, the open card that needs a partner."""
    named: bool = False
    """Whether the interval of this round has been named."""

    def is_open(self, place: int) -> bool:
        return not any(self.pyramid[other] for other in covering(place, len(self.pyramid)))

    @property
    def opened(self) -> Cards:
        return tuple(card for i, card in enumerate(self.pyramid) if card and self.is_open(i))

    @property
    def free(self) -> Cards:
        """The open cards of the pyramid, then the top of the waste."""
        return (*self.opened, *self.waste[-1:])

    def without(self, first: Card, second: Card) -> "PearState":
        """The table with a pair taken away."""
        return replace(
            self,
            pyramid=tuple(None if card in (first, second) else card for card in self.pyramid),
            waste=tuple(card for card in self.waste if card not in (first, second)),
            taken=(*self.taken, first, second),
        )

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
