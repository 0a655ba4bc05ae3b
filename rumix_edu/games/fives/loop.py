"""The turn that all Fives games share.

Each player has five cards. On a turn, play the note that is needed or draw one card; a drawn card
that fits is played at once. A joker stands for any note, and can be won back from the table with
the card it stands for. The first player with no cards wins. When the stock is empty and everyone
passes, fewest cards wins.

Moves: "play red-F4", "play joker-1 F", "swap red-F4", "draw", "pass".
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from rumix_edu.engine.cards import (
    Card,
    Cards,
    find_card,
    hide,
    hide_others,
    pack,
    put,
    read_cards,
    without,
    write_cards,
)
from rumix_edu.engine.chance import Chance
from rumix_edu.engine.game import Deal, Game, Level
from rumix_edu.engine.moves import Event, Hint, Move, Outcome, best_score, refuse
from rumix_edu.engine.options import option, switch
from rumix_edu.games.words import not_now, read_note, write_name
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.note import Note
from rumix_edu.theory.wording import who

HAND = 5


@dataclass(frozen=True)
class Laid:
    card: Card
    note: Note
    """What the card stands for, in the octave in which it sounded."""


@dataclass(frozen=True)
class FivesState:
    hands: tuple[Cards, ...]
    stock: Cards
    opening: Cards
    """The cards that set the task, as they were turned up."""
    chain: tuple[Laid, ...]
    turn: int
    phase: Literal["start", "swapped", "drawn", "going"] = "start"
    passes: int = 0

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]

    @property
    def playable(self) -> Cards:
        """After a draw only the drawn card, the last of the hand, may be played."""
        return self.hand[-1:] if self.phase == "drawn" else self.hand

    def with_hand(self, hand: Cards) -> "FivesState":
        return replace(self, hands=put(self.hands, self.turn, hand))


Result = tuple[FivesState, list[Event]]


@dataclass(frozen=True, kw_only=True)
class Fives(Game[FivesState]):
    keep_going: bool = switch(False, "Keep going while your cards fit")
    stock: int = option(0, "Cards in the stock", {0: "all", 30: "30", 20: "20", 12: "12"})

    @abstractmethod
    def draw_opening(self, chance: Chance) -> Cards:
        """The cards that set the task."""

    @abstractmethod
    def begin(self, opening: Cards) -> tuple[tuple[Laid, ...], Event]:
        """The first links of the chain, and the event that explains the task."""

    @abstractmethod
    def needs(self, state: FivesState) -> tuple[Note, ...]:
        """The notes that may be played now."""

    @abstractmethod
    def task(self, state: FivesState) -> str:
        """What is needed, without giving it away: "a third above D"."""

    @abstractmethod
    def topic(self, state: FivesState) -> str:
        """What this deal is about: "Thirds"."""

    @abstractmethod
    def working(self, state: FivesState, need: Note) -> Explanation:
        """How to find a needed note."""

    @abstractmethod
    def nudge(self, state: FivesState) -> str: ...

    @abstractmethod
    def lay(self, state: FivesState, card: Card, note: Note) -> Result:
        """Add a card, played as a note, to the chain; or raise the refusal that answers it."""

    def fits(self, card: Card, note: Note) -> bool:
        return not card.is_joker and card.note.letter == note.letter

    def turn_rules(self) -> list[str]:
        return [
            "If you do not have the note, draw one card. If that card fits, play it.",
            *(["After playing from your hand, keep going while you can."] * self.keep_going),
            "A joker can be any note: say which. At the start of your turn you may win a joker "
            "from the table by swapping in the note it stands for.",
            "The first player with no cards wins. If the stock runs out and nobody can play, "
            "the fewest cards wins.",
        ]

    def deal(self, chance: Chance) -> Deal:
        opening = self.draw_opening(chance)
        rest = chance.shuffled(without(self.box(), *opening))
        return {
            "opening": write_cards(opening),
            "cards": write_cards(rest[: HAND * self.players + self.stock] if self.stock else rest),
            "starter": str(chance.below(self.players)),
        }

    def start(self, deal: Deal) -> Result:
        opening, cards = (read_cards(deal[part], self.clef) for part in ("opening", "cards"))
        hands = tuple(cards[seat * HAND :][:HAND] for seat in self.seats)
        links, event = self.begin(opening)
        stock = cards[HAND * self.players :]
        return FivesState(hands, stock, opening, links, int(deal["starter"])), [event]

    def view(self, state: FivesState, seat: int) -> FivesState:
        return replace(state, hands=hide_others(state.hands, seat), stock=hide(state.stock))

    def _plays(self, state: FivesState) -> list[tuple[Card, Note]]:
        """Each card that can be played with the note it would be, jokers last."""
        pairs = [(card, need) for card in state.playable for need in self.needs(state)]
        return [p for p in pairs if self.fits(*p)] + [p for p in pairs if p[0].is_joker]

    def _must_play(self, state: FivesState) -> bool:
        jokers_too = not state.stock and state.phase in ("start", "swapped")
        return any(jokers_too or not card.is_joker for card, _ in self._plays(state))

    def _swaps(self, state: FivesState) -> dict[Card, int]:
        """Each card that can win a joker, with that joker's place in the chain."""
        jokers = [(i, laid) for i, laid in enumerate(state.chain) if laid.card.is_joker]
        hand = state.hand if state.phase == "start" else ()
        return {card: i for card in hand for i, laid in jokers if self.fits(card, laid.note)}

    def can_draw(self, state: FivesState) -> bool:
        return bool(state.stock) and state.phase in ("start", "swapped")

    def _play_move(self, card: Card, note: Note) -> Move:
        return Move.of("play", card, write_name(note) if card.is_joker else "")

    def moves(self, view: FivesState) -> list[Move]:
        found = [self._play_move(*play) for play in self._plays(view)]
        found += [Move.of("swap", card) for card in self._swaps(view)]
        if not self._must_play(view):
            found.append(Move("draw" if self.can_draw(view) else "pass"))
        return found

    def play(self, state: FivesState, move: Move, chance: Chance) -> Result:
        match move.words:
            case ["play", card, *name] if len(name) <= 1:
                return self._play(state, find_card(card, state.hand), name)
            case ["swap", card]:
                return self._swap(state, find_card(card, state.hand))
            case ["draw" | "pass" as verb] if (verb == "draw") == self.can_draw(state):
                self._check_stuck(state)
                return self._draw(state) if verb == "draw" else self._pass(state)
        other = "draw one" if self.can_draw(state) else "pass if none fits"
        raise not_now(f"Play a card, or {other}.")

    def _play(self, state: FivesState, card: Card, name: list[str]) -> Result:
        if card.is_joker and not name:
            raise refuse("no-name", "Which note is the joker?", "Choose the name it stands for.")
        note = read_note(name[0]) if name else card.note
        if not card.is_joker and note.letter != card.note.letter:
            raise refuse("wrong-name", f"That card is not {note:a}", "Only a joker can change.")
        after, events = self.lay(state, card, note)
        if card not in state.playable:
            raise not_now("After drawing, you may play only the card that you drew.")
        after = replace(after.with_hand(without(state.hand, card)), passes=0, phase="going")
        return after if self.keep_going and state.phase != "drawn" else self._next(after), events

    def _swap(self, state: FivesState, card: Card) -> Result:
        if state.phase != "start":
            raise not_now("You may win one joker, and only at the start of your turn.")
        if card not in self._swaps(state):
            what = "a joker" if card.is_joker else f"{card.note:a}"
            why = "To win a joker, give the note that it stands for."
            raise refuse("wrong-swap", f"No joker on the table stands for {what}", why)
        index = self._swaps(state)[card]
        laid = state.chain[index]
        state = state.with_hand((*without(state.hand, card), laid.card))
        state = replace(state, chain=put(state.chain, index, Laid(card, laid.note)))
        text = f"{who(state.turn)} swapped {card.note:a} for the joker."
        return replace(state, phase="swapped"), [Event("swap", text, state.turn, (laid.note,))]

    def _check_stuck(self, state: FivesState) -> None:
        if not self._must_play(state):
            return
        if self._plays(state)[0][0].is_joker:
            raise refuse("must-play", "Use your joker", "The stock is empty, so you must play it.")
        which = "The card you drew" if state.phase == "drawn" else "One of your cards"
        raise refuse("must-play", "Look again", f"{which} fits. {self.nudge(state)}")

    def _draw(self, state: FivesState) -> Result:
        drawn = state.with_hand((*state.hand, state.stock[0]))
        event = Event("draw", f"{who(state.turn)} drew a card.", state.turn)
        return replace(drawn, stock=state.stock[1:], phase="drawn"), [event]

    def _pass(self, state: FivesState) -> Result:
        did = {"drawn": "kept the card", "going": "stopped there"}.get(state.phase, "had to pass")
        passes = state.passes + 1 if state.phase == "start" else 0
        event = Event("pass", f"{who(state.turn)} {did}.", state.turn)
        return self._next(replace(state, passes=passes)), [event]

    def _next(self, state: FivesState) -> FivesState:
        return replace(state, turn=self.after(state.turn), phase="start")

    def outcome(self, state: FivesState) -> Outcome | None:
        left = tuple(len(hand) for hand in state.hands)
        if 0 in left:
            return Outcome((left.index(0),), left, f"{who(left.index(0))} played every card.")
        if state.passes < self.players:
            return None
        result = best_score(left, "cards", fewest=True)
        return replace(result, reason=f"Nobody could play. {result.reason}")

    def advise(self, view: FivesState, level: Level, chance: Chance) -> Hint:
        nudge, swaps, plays = self.nudge(view), self._swaps(view), self._plays(view)
        if swaps and level != "easy":
            card = next(iter(swaps))
            reason = f"A joker on the table stands for {card.note:name}. Swap yours for it."
            return Hint(Move.of("swap", card), reason, "Can you win a joker from the table?")
        if not plays:
            need = self.needs(view)[0]
            wanted = " or ".join(f"{note:a}" for note in self.needs(view))
            lack = "the card you drew is not one" if view.phase == "drawn" else "you have none"
            move = Move("draw" if self.can_draw(view) else "pass")
            return Hint(move, f"You need {wanted}, and {lack}.", nudge, self.working(view, need))
        card, need = plays[0]
        if level == "strong":
            card, need = max(plays, key=lambda play: self._promise(view, *play))
        reason = f"You need {need:a}. Play {'your joker as one' if card.is_joker else 'yours'}."
        return Hint(self._play_move(card, need), reason, nudge, self.working(view, need))

    def _promise(self, view: FivesState, card: Card, need: Note) -> tuple[bool, int]:
        """Spare the jokers; then prefer a play that leaves a card of ours that fits."""
        after = self.lay(view, card, need)[0].with_hand(without(view.hand, card))
        return not card.is_joker, len(self._plays(after))

    def box(self) -> Cards:
        return pack(self.clef)

    def pieces(self, state: FivesState) -> Cards:
        return (*chain(*state.hands), *state.stock, *(laid.card for laid in state.chain))

    def unseen(self, state: FivesState, seat: int) -> Cards:
        others = (hand for owner, hand in enumerate(state.hands) if owner != seat)
        return (*chain(*others), *state.stock)
