"""Rumix as a contest: every turn makes a combination and names it, for points.

Moves: "lay red-C4 blue-E4 red-G4 as major", "put red-B4 on 2 as major-seventh".
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, combinations

from rumix_edu.base.chance import Chance
from rumix_edu.engine.card_game import toss
from rumix_edu.engine.cards import (
    Cards,
    deal_hands,
    held_by_others,
    hide,
    hide_others,
    pack,
    put,
    without,
)
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import Deal, Level, Played
from rumix_edu.engine.moves import Event, Hint, Move, Outcome, best_score, refuse
from rumix_edu.games.rumix.advice import LOOK_FOR
from rumix_edu.games.rumix.combination_names import (
    NAMES,
    SEVENTHS,
    TRIADS,
    called,
    judged,
    name_of,
    places_of,
)
from rumix_edu.games.rumix.combinations import Combination, Judge
from rumix_edu.games.rumix.explain import card_words, explain, phrase
from rumix_edu.games.rumix.game import RumixOptions, find_cards
from rumix_edu.games.rumix.state import Groups
from rumix_edu.games.words import not_now, read_number
from rumix_edu.learner.skills import slug
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import row
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import count, who

TURNS = 24
"""They are shared among the players."""
ON_TABLE = 3
BONUS = 2
PRICE = 2
SAMPLE = 80
_NAMED = {slug(name): name for name in NAMES}


@dataclass(frozen=True)
class Round:
    hands: tuple[Cards, ...]
    stock: Cards
    turn: int
    scores: tuple[int, ...]
    left: int
    """How many turns are left in the game."""
    table: Groups = ()
    met: frozenset[str] = frozenset()
    """The names whose bonus is gone. When all are, they all come back."""

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]

    def group(self, number: int) -> Cards:
        """Combinations count from 1, and 0 is a new one."""
        return self.table[number - 1] if number else ()


Result = Played[Round]


def naming_move(cards: Cards, number: int, name: str) -> Move:
    words = ("put", *sorted(cards), "on", number) if number else ("lay", *sorted(cards))
    return Move.of(*words, "as", slug(name))


def _points(state: Round, made: Combination) -> int:
    return len(made.cards) + BONUS * (name_of(made) not in state.met)


class RumixContest(Contest[Round], RumixOptions[Round]):
    scored = "Points"
    ignores = ("any_colour", "same_turn")

    @property
    def judge(self) -> Judge:
        return Judge(True, self.inversions)

    @property
    def rounds(self) -> int:
        return max(4, TURNS // self.players)

    def rules(self) -> list[str]:
        inverted = " A triad may also be inverted, within one octave." * self.inversions
        return [
            "On your turn, lay a combination, or add to one on the table. Then **name** it.",
            "A **set** is 3 or 4 of the very same note, in different colours. A **run** is 3 to 5 "
            "notes going up by step. A **chord** is 3 or 4 notes stacked in thirds: say which "
            f"kind it is.{inverted} Runs and chords may mix colours.",
            f"Score a point for each card in it, and {BONUS} more for a new name. Once every name "
            "has been scored, all are new again.",
            "Your hand is then filled up. It always holds a combination, and often a new chord.",
            f"A mistake scores nothing. Its price is **{PRICE} points** for the next player.",
            f"After {self.rounds} turns each, the most points wins.",
        ]

    def box(self) -> Cards:
        return pack(self.clef, jokers=False, packs=1 if self.players * self.hand <= 22 else 2)

    def start(self, deal: Deal) -> Result:
        hands, stock = deal_hands(self.whole_pack(deal), self.players, self.hand)
        turns = self.rounds * self.players
        state = Round(hands, stock, int(deal["starter"]), (0,) * self.players, turns)
        for seat in self.seats:
            state = self._filled(state, seat)[0]
        return state, [toss(state.turn)]

    def _filled(self, state: Round, seat: int) -> Result:
        """A full hand with a combination in it. If the stock has none to give, the game ends."""
        queue = state.hands[seat] + state.stock
        for changed in range(len(queue)):
            hand, stock = queue[: self.hand], queue[self.hand :]
            if any(map(self.judge.allows, combinations(hand, 3))):
                text = f"Your hand had no combination, so it changed {count(changed, 'card')}."
                events = [Event("change", text, seat, only=seat)] * bool(changed)
                return replace(state, hands=put(state.hands, seat, hand), stock=stock), events
            queue = queue[1:] + queue[:1]
        return replace(state, left=0), []

    def view(self, state: Round, seat: int) -> Round:
        return replace(state, hands=hide_others(state.hands, seat), stock=hide(state.stock))

    def _tries(self, view: Round) -> Iterator[tuple[Cards, int]]:
        """Cards of the hand, with the number of the combination that they might join."""
        for number in range(len(view.table) + 1):
            there = len(view.group(number))
            for size in range(max(1, 3 - there), 6 - there):
                yield from ((cards, number) for cards in combinations(sorted(view.hand), size))

    def _ways(self, view: Round) -> list[tuple[Cards, int, Combination]]:
        read = self.judge.read
        tries = ((cards, n, read(view.group(n) + cards)) for cards, n in self._tries(view))
        return [(cards, number, made) for cards, number, made in tries if made]

    def moves(self, view: Round) -> list[Move]:
        return [naming_move(cards, n, name_of(made)) for cards, n, made in self._ways(view)]

    def choices(self, view: Round, chance: Chance) -> list[Move]:
        tries = [*self._tries(view)]
        sample = (naming_move(*chance.pick(tries), chance.pick(NAMES)) for _ in range(SAMPLE))
        return [*dict.fromkeys(sample)]

    def slips(self, view: Round, right: Move, chance: Chance) -> Iterator[Move]:
        """A chord is taken for another kind. In a set or a run, a card is misread."""
        cards, number, name = self._read(view, right)
        spare = chance.shuffled(without(view.hand, *cards))
        for family in (TRIADS, SEVENTHS):
            if name in family:
                yield from (naming_move(cards, number, other) for other in chance.shuffled(family))
        swaps = sorted(
            ((old, new) for new in spare for old in cards if old.position != new.position),
            key=lambda swap: abs(swap[0].position - swap[1].position),
        )
        for old, new in swaps:
            yield naming_move((*without(cards, old), new), number, name)

    def _read(self, view: Round, move: Move) -> tuple[Cards, int, str]:
        match move.words:
            case ["lay", *words, "as", name] if name in _NAMED:
                number = 0
            case ["put", *words, "on", where, "as", name] if words and name in _NAMED:
                number = read_number(where, range(1, len(view.table) + 1), "combination")
            case _:
                raise not_now("Choose the cards of a combination, and then its name.")
        cards = find_cards(words, view.hand, "in your hand")
        if not 3 <= len(view.group(number) + cards) <= 5:
            raise refuse("wrong-size", "A combination has three to five cards", "Choose again.")
        return cards, number, _NAMED[name]

    def play(self, state: Round, move: Move, chance: Chance) -> Result:
        (cards, number, name), seat = self._read(state, move), state.turn
        made, decisions = judged(state.group(number) + cards, name, self.judge)
        points = _points(state, made)
        first = f", with {BONUS} for a new name" * (name not in state.met)
        text = f"{who(seat)} made {phrase(made)}: {points} points{first}."
        event = Event(made.kind, text, seat, made.notes, explain(made), decisions=decisions)
        table = put(state.table, number - 1, made.cards) if number else (*state.table, made.cards)
        state = replace(
            state,
            hands=put(state.hands, seat, without(state.hand, *cards)),
            stock=(*state.stock, *chain(*table[:-ON_TABLE])),
            table=table[-ON_TABLE:],
            scores=put(state.scores, seat, state.scores[seat] + points),
            met=frozenset() if state.met | {name} == {*NAMES} else state.met | {name},
        )
        state, events = self._ended(state, chance)
        return state, [event, *events]

    def _ended(self, state: Round, chance: Chance) -> Result:
        seat, stock = state.turn, self._stacked(state, chance)
        state = replace(state, stock=stock, turn=self.after(seat), left=state.left - 1)
        return self._filled(state, seat) if state.left >= self.players else (state, [])

    def _stacked(self, state: Round, chance: Chance) -> Cards:
        """The stock, shuffled. So that every name comes up, the cards for a new one go on top."""
        stock, room = chance.shuffled(state.stock), self.hand - len(state.hand)
        held, found = {card.position for card in state.hand}, {c.position: c for c in stock}
        for name in chance.shuffled(name for name in TRIADS + SEVENTHS if name not in state.met):
            for places in chance.shuffled(places_of(name, self.staff)):
                missing = [place for place in places if place not in held]
                if len(missing) <= room and all(place in found for place in missing):
                    top = tuple(found[place] for place in missing)
                    return top + without(stock, *top)
        return stock

    def forfeit(self, state: Round, move: Move, chance: Chance) -> Result:
        """The cards that were shown go back into the stock."""
        cards = self._read(state, move)[0]
        hands = put(state.hands, state.turn, without(state.hand, *cards))
        return self._ended(replace(state, hands=hands, stock=state.stock + cards), chance)

    def pay(self, state: Round, seat: int, chance: Chance) -> Result:
        taker = self.after(seat)
        event = Event("price", f"{who(seat)} gave away {PRICE} points to {who(taker)}.", seat)
        return replace(state, scores=put(state.scores, taker, state.scores[taker] + PRICE)), [event]

    def claim(self, view: Round, move: Move) -> Explanation | None:
        cards, number, name = self._read(view, move)
        whole = view.group(number) + cards
        if len({card.face for card in whole}) < len(whole):  # A staff cannot show a colour twice.
            return None
        notes = sorted(card.note for card in whole)
        return Explanation(
            f"{who(view.turn)} called this {called(name)}.",
            figures=(row(notes, self.staff),),
            sounds=(melody(notes),),
        )

    def outcome(self, state: Round) -> Outcome | None:
        return None if state.left else best_score(state.scores, "points")

    def advise(self, view: Round, level: Level, chance: Chance) -> Hint:
        ways = chance.shuffled(self._ways(view))
        cards, number, made = max(ways, key=lambda way: _points(view, way[2]))
        words, look = card_words(cards), LOOK_FOR[made.kind]
        do = f"Add {words} to combination {number}" if number else f"Lay {words}"
        where = f"at combination {number} and your hand" if number else "in your hand"
        move = naming_move(cards, number, name_of(made))
        return Hint(
            move, f"{do}, to make {phrase(made)}.", f"Look {where} for {look}.", explain(made)
        )

    def pieces(self, state: Round) -> Cards:
        return (*chain(*state.hands, *state.table), *state.stock)

    def unseen(self, state: Round, seat: int) -> Cards:
        return state.stock + held_by_others(state.hands, seat)
