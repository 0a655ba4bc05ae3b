"""Finding an arrangement of the table that takes many cards from a hand.

Cards are bits here, and a group of cards is their sum. Every search stops after a fixed number
of positions, so its answer is the same on every machine.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain, product
from typing import Literal

from rumix_edu.engine.cards import JOKER_POSITION, Cards
from rumix_edu.games.rumix.combinations import Judge
from rumix_edu.games.rumix.state import Groups

Reach = Literal["hand", "add", "rearrange"]
"""What a plan may do: lay new combinations, also add to the table, or also take it apart."""
MOST_PACKINGS = 1500
MOST_POSITIONS = 3000

Position = tuple[frozenset[int], int, int]
"""The combinations, the loose cards that still need one, and the hand."""


def _bits(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


class Search:
    def __init__(self, judge: Judge, table: Groups, hand: Cards) -> None:
        self.judge = judge
        # Sorted, so that jokers are the highest bits and the order of a hand changes nothing.
        self.card = {1 << i: card for i, card in enumerate(sorted(chain(hand, *table)))}
        bit_of = {card: bit for bit, card in self.card.items()}
        self.groups = frozenset(sum(bit_of[card] for card in group) for group in table)
        self.hand = sum(bit_of[card] for card in hand)
        self.at = [0] * (JOKER_POSITION + 1)
        for bit, card in self.card.items():
            self.at[card.position] |= bit
        self.jokers = self.at[JOKER_POSITION]
        self.positions = 0
        self._legal: dict[int, bool] = {}
        self._triples: dict[int, list[int]] = {}

    def cards(self, mask: int) -> Cards:
        return tuple(self.card[bit] for bit in _bits(mask))

    def legal(self, mask: int) -> bool:
        if mask not in self._legal:
            self._legal[mask] = 3 <= mask.bit_count() <= 5 and self.judge.allows(self.cards(mask))
        return self._legal[mask]

    def triples(self, bit: int) -> list[int]:
        """Every combination of three that holds this card, which is no joker."""
        if bit not in self._triples:
            found = (
                bit | one | two
                for pair in self.judge.partners(self.card[bit].position)
                for one, two in product(*(_bits(self.at[p] | self.jokers) for p in pair))
            )
            self._triples[bit] = [mask for mask in dict.fromkeys(found) if self.legal(mask)]
        return self._triples[bit]

    def lay_from_hand(self) -> None:
        """Lay the new combinations that use most cards, saving a joker where that costs none."""
        layer = {t for bit in _bits(self.hand & ~self.jokers) for t in self._held(bit)}
        every = set(layer)
        for _ in range(2):
            longer = {mask | bit for mask in layer for bit in _bits(self.hand & ~mask)}
            layer = set(filter(self.legal, longer))
            every |= layer
        by_lowest: dict[int, list[int]] = {}
        for mask in sorted(every, key=lambda mask: (-mask.bit_count(), mask)):
            by_lowest.setdefault(mask & -mask, []).append(mask)
        known: dict[int, tuple[int, ...]] = {0: ()}

        def worth(groups: tuple[int, ...]) -> tuple[int, int]:
            return sum(groups).bit_count(), -(sum(groups) & self.jokers).bit_count()

        def best(left: int) -> tuple[int, ...]:
            if left not in known and len(known) < MOST_PACKINGS:
                low = left & -left
                ways = [(m, *best(left ^ m)) for m in by_lowest.get(low, ()) if m & left == m]
                known[left] = max([*ways, best(left ^ low)], key=worth)
            return known.get(left, ())

        laid = best(self.hand)
        self.groups |= set(laid)
        self.hand ^= sum(laid)

    def _held(self, bit: int) -> Iterator[int]:
        return (mask for mask in self.triples(bit) if mask & self.hand == mask)

    def _spare(self) -> int:
        """The cards worth shedding. A joker is kept for a new combination until the very end."""
        plain = self.hand & ~self.jokers
        return plain if plain.bit_count() > 1 else self.hand

    def add_one(self) -> bool:
        for bit, group in product(_bits(self._spare()), sorted(self.groups)):
            if self.legal(group | bit):
                self.groups = self.groups - {group} | {group | bit}
                self.hand ^= bit
                return True
        return False

    def _onward(self, groups: frozenset[int], loose: int, hand: int) -> Iterator[Position]:
        """Add a loose card to a combination, or build a new one round the lowest of them."""
        ordered = sorted(groups)
        for bit, group in product(_bits(loose), ordered):
            if self.legal(group | bit):
                yield groups - {group} | {group | bit}, loose ^ bit, hand
        if loose & ~self.jokers:
            for triple in self.triples(loose & -loose):
                robbed = [group for group in ordered if group & triple]
                rests = [group & ~triple for group in robbed]
                whole = [rest for rest in rests if self.legal(rest)]
                freed = loose & ~triple | sum(rests) - sum(whole)
                yield groups.difference(robbed).union(whole, [triple]), freed, hand & ~triple

    def rearrange_for_one(self) -> bool:
        """Find room for one more card, trying the smallest upheavals first."""
        queue: list[tuple[int, int, int, Position]] = [
            (0, -bit, 0, (self.groups, bit, self.hand ^ bit)) for bit in _bits(self._spare())
        ][::-1]
        seen: set[Position] = set()
        while queue and self.positions < MOST_POSITIONS:
            *_, depth, position = heappop(queue)
            for after in self._onward(*position):
                self.positions += 1
                groups, loose, hand = after
                if not loose:
                    self.groups, self.hand = groups, hand
                    return True
                if after not in seen:
                    seen.add(after)
                    cost = depth + 2 * loose.bit_count()
                    heappush(queue, (cost, self.positions, depth + 1, after))
        return False


@lru_cache(maxsize=64)
def plan(judge: Judge, table: Groups, hand: Cards, reach: Reach) -> Groups:
    """A legal table that holds all of `table` and as much of `hand` as was found possible."""
    search = Search(judge, table, hand)
    search.lay_from_hand()
    while reach != "hand" and (
        search.add_one() or (reach == "rearrange" and search.rearrange_for_one())
    ):
        pass
    return tuple(search.cards(group) for group in sorted(search.groups))
