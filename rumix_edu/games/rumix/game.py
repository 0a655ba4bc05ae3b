"""The turn of Rumix: draw, work on the table, discard."""

from dataclasses import dataclass, replace
from itertools import chain, combinations

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.card_game import CardGame
from rumix_edu.engine.cards import (
    Card,
    Cards,
    deal_hands,
    find_card,
    held_by_others,
    hide,
    hide_others,
    pack,
    put,
    without,
)
from rumix_edu.engine.game import Deal, Level, S
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, best_score, refuse
from rumix_edu.engine.options import option, switch
from rumix_edu.games.rumix import advice
from rumix_edu.games.rumix.combinations import Judge
from rumix_edu.games.rumix.edits import CardsShown, Result, TableEdits, moved
from rumix_edu.games.rumix.explain import fault, misread
from rumix_edu.games.rumix.state import RumixState
from rumix_edu.games.words import not_now, read_number
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.wording import who

IDLE_ROUNDS = 10
TURN = steps(
    "**Draw**: press the stock, or the top card of the waste.",
    "**Lay** combinations, if you can and wish to.",
    "**Discard** one card.",
)


def find_cards(words: list[str], cards: Cards, where: str) -> Cards:
    if len(set(words)) < len(words):
        raise refuse("no-such-card", "A card is named twice", "Name each card once.")
    return tuple(sorted(find_card(word, cards, where) for word in words))


@dataclass(frozen=True, kw_only=True)
class RumixOptions(CardGame[S]):
    """What the friendly game and its contest share."""

    name = "rumix"
    title = "Rumix"
    scored = "Cards left"

    players: int = option(2, "Players", range(2, 9))
    hand: int = option(11, "Cards dealt to each player", [7, 9, 11])
    any_colour: bool = switch(False, "Runs and chords may mix colours")
    inversions: bool = switch(False, "Triads may be inverted")
    same_turn: bool = switch(False, "Use the table on the turn you first lay")


@dataclass(frozen=True, kw_only=True)
class Rumix(RumixOptions[RumixState]):
    @property
    def judge(self) -> Judge:
        return Judge(self.any_colour, self.inversions)

    def rules(self) -> list[str]:
        colour = "in any colours" if self.any_colour else "in one colour"
        inverted = " A triad may also be inverted, within one octave." if self.inversions else ""
        when = "As soon as you have laid" if self.same_turn else "From the turn after you lay"
        return [
            "Draw from the stock or the waste, lay combinations if you wish, then discard one "
            "card. You may not discard a card that you have just taken from the waste.",
            "A **set** is 3 or 4 cards of the very same note, in different colours.",
            f"A **run** is 3 to 5 notes going up by step, {colour}.",
            f"A **chord** is 3 or 4 notes stacked in thirds, {colour}.{inverted}",
            "A combination may hold one joker. A joker stays on the table once it is there.",
            f"{when} your first combination, you may add to the whole table and rearrange it. "
            "Every card on it must end your turn in a combination.",
            f"The first player with no cards wins. After {IDLE_ROUNDS} rounds with nothing laid, "
            "the fewest cards win.",
        ]

    def start(self, deal: Deal) -> Result:
        hands, stock = deal_hands(self.pile(deal, "cards"), self.players, self.hand)
        if len(hands[-1]) < self.hand:
            raise RumixError("there are too few cards")
        state = RumixState(hands, stock, int(deal["starter"]), (False,) * self.players)
        text = f"Everyone got {self.hand} cards. {who(state.turn)} won the toss to start."
        return state, [Event("deal", text)]

    def view(self, state: RumixState, seat: int) -> RumixState:
        new = state.new if seat == state.turn else None
        hands = hide_others(state.hands, seat)
        return replace(state, hands=hands, stock=hide(state.stock), new=new, credited=frozenset())

    def knower(self, state: RumixState, event: Event) -> int | None:
        """Cards that were taken back are secret again, and so is all that was said of them."""
        shown = set(event.cards if isinstance(event, CardsShown) else ())
        return event.only if shown.issubset(chain(*state.table)) else event.seat

    def moves(self, view: RumixState) -> list[Move]:
        """Three cards laid, one card added and the ends of a turn, but no rearrangements."""
        if not view.drawn:
            return [Move("draw"), *[Move("take")] * bool(view.waste)]
        allows, hand = self.judge.allows, sorted(view.hand)
        found = [Move.of("lay", *cards) for cards in combinations(hand, 3) if allows(cards)]
        found += [
            Move.of("put", card, "on", number)
            for number, group in enumerate(view.table, 1)
            if view.free or group not in view.before
            for card in hand
            if allows((*group, card))
        ]
        if all(map(allows, view.table)):
            found += [Move.of("discard", c) for c in hand if c != view.taken] or [Move("end")]
        return found + [Move("reset")] * (view.table != view.before)

    def play(self, state: RumixState, move: Move, chance: Chance) -> Result:
        if not state.drawn:
            if move.words == ["draw"]:
                return self._draw(state, chance)
            if move.words == ["take"]:
                return self._take(state)
            raise IllegalMove("not-now", Explanation("Draw a card first", steps=TURN))
        edits = TableEdits(self.judge, self.same_turn)
        match move.words:
            case ["lay", *words] if words:
                cards = find_cards(words, state.hand, "in your hand")
                if not self.judge.allows(cards):
                    kind, why = fault(cards, self.judge)
                    raise IllegalMove(kind, why, *misread(kind))
                return edits.put(state, cards, len(state.table))
            case ["put", *words, "on", where] if words:
                cards = find_cards(words, (*state.hand, *chain(*state.table)), "yours to move")
                numbers = range(1, len(state.table) + 1)
                number = (
                    numbers.stop if where == "new" else read_number(where, numbers, "combination")
                )
                return edits.put(state, cards, number - 1)
            case ["back", *words] if words:
                return edits.back(
                    state, find_cards(words, tuple(chain(*state.table)), "on the table")
                )
            case ["reset"]:
                return edits.reset(state)
            case ["discard", word]:
                return self._end(state, find_card(word, state.hand))
            case ["discard", _, *_]:
                raise refuse(
                    "one-discard", "Discard just one card", "Choose one card, and then discard it."
                )
            case ["end"] if state.hand == (state.taken,):
                return self._end(state, None)
        raise not_now("You have drawn. Now lay cards if you wish, then discard one.")

    def _draw(self, state: RumixState, chance: Chance) -> Result:
        seat, events = state.turn, []
        if not state.stock and len(state.waste) > 1:
            state = replace(state, stock=chance.shuffled(state.waste[:-1]), waste=state.waste[-1:])
            events.append(Event("shuffle", "The waste was shuffled to make a new stock."))
        if not state.stock:
            text = f"The stock was empty, so {who(seat)} skipped the draw."
            return replace(state, drawn=True), [Event("skip", text, seat)]
        card = state.stock[0]
        hands = put(state.hands, seat, (*state.hand, card))
        after = replace(state, hands=hands, stock=state.stock[1:], drawn=True, new=card)
        return after, [*events, Event("draw", f"{who(seat)} drew from the stock.", seat)]

    def _take(self, state: RumixState) -> Result:
        if not state.waste:
            raise refuse("empty-waste", "The waste is empty", "Draw from the stock.")
        seat, card = state.turn, state.waste[-1]
        hands = put(state.hands, seat, (*state.hand, card))
        after = replace(
            state, hands=hands, waste=state.waste[:-1], drawn=True, new=card, taken=card
        )
        return after, [moved("take", f"{who(seat)} took the top card of the waste.", seat, (card,))]

    def _end(self, state: RumixState, card: Card | None) -> Result:
        for number, group in enumerate(state.table, 1):
            if not self.judge.allows(group):
                kind, why = fault(group, self.judge)
                summary = f"Number {number} on the table is not a combination. Mend it, or reset."
                raise IllegalMove(kind, replace(why, summary=summary), *misread(kind))
        if card and card == state.taken:
            why_not = "You may not discard it on the same turn."
            raise refuse("just-taken", "You have just taken that card from the waste", why_not)
        seat, laid = state.turn, bool(state.added_to(state.before))
        thrown = (card,) if card else ()
        hand = without(state.hand, *thrown)
        after = RumixState(
            put(state.hands, seat, hand),
            state.stock,
            self.after(seat) if hand else seat,
            put(state.opened, seat, state.opened[seat] or laid),
            state.waste + thrown,
            state.table,
            state.table,
            idle=0 if laid else state.idle + 1,
            winner=None if hand else seat,
            credited=state.credited,
        )
        if not card:
            return after, [Event("end", f"{who(seat)} kept the card from the waste.", seat)]
        # The next player is to read this card, so the log does not name it.
        what = "a joker" if card.is_joker else f"a {card.suit} card"
        return after, [moved("discard", f"{who(seat)} discarded {what}.", seat, thrown)]

    def outcome(self, state: RumixState) -> Outcome | None:
        if state.winner is not None:
            scores = tuple(int(seat == state.winner) for seat in self.seats)
            return Outcome((state.winner,), scores, f"{who(state.winner)} had no cards left.")
        if state.idle < IDLE_ROUNDS * self.players:
            return None
        why = f"Nothing was laid for {IDLE_ROUNDS} rounds."
        return best_score([len(hand) for hand in state.hands], "cards", why, fewest=True)

    def advise(self, view: RumixState, level: Level, chance: Chance) -> Hint:
        return advice.advise(self.judge, view, level, self.box(), chance)

    def box(self) -> Cards:
        return pack(self.clef, packs=2 if self.players > 4 else 1)

    def pieces(self, state: RumixState) -> Cards:
        return (*chain(*state.hands, *state.table), *state.stock, *state.waste)

    def unseen(self, state: RumixState, seat: int) -> Cards:
        cards = state.stock + held_by_others(state.hands, seat)
        return tuple(card for card in cards if card != state.taken)
