"""Where Parrot's cards lie, and the moves that shift them."""

from dataclasses import dataclass, replace

from rumix_edu.engine.cards import SUITS, Card, Cards, put
from rumix_edu.engine.credit import Credited
from rumix_edu.engine.moves import Move
from rumix_edu.games.lives import HasLives
from rumix_edu.games.words import SIGN_WORDS
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale

LENGTH = 8
"""The cards of a finished foundation."""


@dataclass(frozen=True)
class ParrotState(Credited, HasLives):
    scale: Scale
    columns: tuple[Cards, ...]
    """In each, the most buried card comes first."""
    cells: tuple[Card | None, ...]
    foundations: tuple[Cards, ...]
    """In the order of SUITS."""
    dealt: tuple[Cards, ...]
    """The columns as they were dealt."""
    resigned: bool = False
    turn: int = 0
    scales: tuple[Scale, ...] = ()
    """In a contest each colour has a scale of its own, in the order of SUITS."""

    def colour(self, suit: str) -> "ParrotState":
        """One colour of a contest, as if its scale were the only one."""
        pile = self.foundation(suit)
        alone = tuple(pile if other == suit else () for other in SUITS)
        return replace(self, scale=self.scales[SUITS.index(suit)], foundations=alone, dealt=(pile,))

    @property
    def tonic(self) -> int:
        """The staff position on which the foundations start."""
        return self.dealt[0][0].position

    @property
    def spelled(self) -> int:
        """How many notes of the scale have had their accidental chosen."""
        return max(map(len, self.foundations))

    @property
    def built(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def free(self) -> Cards:
        """The cards that can be picked up."""
        return (*(column[-1] for column in self.columns if column), *filter(None, self.cells))

    def foundation(self, suit: str) -> Cards:
        return self.foundations[SUITS.index(suit)]

    def goes_up(self, card: Card) -> bool:
        """Whether a card is the next that its foundation needs."""
        return card.position - self.tonic == len(self.foundation(card.suit)) < LENGTH

    def needs_sign(self, card: Card) -> bool:
        """Whether a card would be the first of its degree on any foundation."""
        return self.goes_up(card) and card.position - self.tonic == self.spelled

    def in_scale(self, card: Card) -> Note:
        return self.scale.ascending[card.position - self.tonic]

    def lifted(self, card: Card) -> "ParrotState":
        """The table with a free card picked up."""
        return replace(
            self,
            columns=tuple(c[:-1] if c and c[-1] == card else c for c in self.columns),
            cells=tuple(None if held == card else held for held in self.cells),
        )

    def raised(self, card: Card) -> "ParrotState":
        """The table with a free card moved to its foundation."""
        piles = put(self.foundations, SUITS.index(card.suit), (*self.foundation(card.suit), card))
        return replace(self.lifted(card), foundations=piles)

    def restarted(self) -> "ParrotState":
        parrot = self.dealt[0][0]
        piles = tuple(() if s == parrot.suit else (replace(parrot, suit=s),) for s in SUITS)
        cells = (None,) * len(self.cells)
        return replace(self, columns=self.dealt, cells=cells, foundations=piles, resigned=False)

    def move_up(self, card: Card) -> Move:
        """The move that sends a card to its foundation, correctly spelled."""
        sign = SIGN_WORDS[self.in_scale(card).alter] if self.needs_sign(card) else ""
        return Move.of("move", card, card.suit, sign)


def fits_on(card: Card, column: Cards) -> bool:
    return not column or (column[-1].suit, column[-1].position) == (card.suit, card.position + 1)
