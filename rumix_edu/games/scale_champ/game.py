"""The rules of Scale Champ."""

from dataclasses import dataclass, replace
from itertools import chain, combinations

from rumix_edu.engine.cards import (
    SUITS,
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
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome
from rumix_edu.engine.options import option, switch
from rumix_edu.games.scale_champ import explain, laying
from rumix_edu.games.scale_champ.laying import Result
from rumix_edu.games.scale_champ.state import (
    DANGER,
    LENGTH,
    ChampState,
    Phase,
    Target,
    glimpses,
    key_of,
)
from rumix_edu.games.words import not_now
from rumix_edu.theory.clef import place
from rumix_edu.theory.errors import RumixError, listing
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import count, who

HAND = 3
LOW_STOCK = 4
"""A stock this small could be all one note, so the discards are shuffled in."""
TASKS: dict[Phase, str] = {
    "opening": "Choose which of your new cards to keep.",
    "keep": "Choose which of your new cards to keep.",
    "draw": "Draw one card or two.",
    "restart": "Take three new cards.",
    "lay": "Lay the next note of your scale.",
    "signature": "Choose the key signature of your scale.",
    "won": "The game is over.",
}


def _safe_hand(stock: Cards, chance: Chance) -> tuple[Cards, Cards]:
    """Three cards and the stock that is left. Danger cards met on the way are shuffled back."""
    hand = tuple(card for card in stock if card.position != DANGER)[:HAND]
    rest = without(stock, *hand)
    return hand, rest if hand == stock[:HAND] else chance.shuffled(rest)


@dataclass(frozen=True, kw_only=True)
class ScaleChamp(Game[ChampState]):
    name = "scale-champ"
    title = "Scale Champ"

    match: str = option(
        "position", "Collect", {"position": "the exact notes", "letter": "the letters, high or low"}
    )
    colours: str = option("any", "Colours", {"any": "any colour", "own": "one colour each"})
    danger: str = option(
        "aside", "A danger card", {"aside": "leaves the game", "back": "goes back into the stock"}
    )
    accidentals: int = option(7, "Most sharps or flats in the key", range(8))
    signature: bool = switch(False, "Choose the key signature to win")

    def __post_init__(self) -> None:
        if self.colours == "own" and self.danger == "back":
            raise RumixError(
                "With one colour each, danger cards must leave the game. "
                "If they went back into the stock, a game could take thousands of turns."
            )

    def rules(self) -> list[str]:
        lowest = self.staff.note(DANGER)
        return [
            "Two cards choose the scale. The first is its tonic: natural if red or green, sharp "
            "if blue, flat if yellow. The second makes it major (red, green) or natural minor "
            "(blue, yellow).",
            (
                "Collect each letter once, high or low, and the tonic twice"
                if self.match == "letter"
                else "Collect its eight notes, from the tonic up to its octave"
            )
            + (", in your own colour" if self.colours == "own" else ", in any colours")
            + ". A joker stands for any card.",
            "On your turn, draw one card or two. Keep what you need, and discard the rest.",
            "If you draw the very same note twice, both go back and your turn is lost.",
            f"The lowest note, {lowest:full}, is a danger card. It sends your whole hand back, "
            "and you spend your next turn taking three new cards.",
            "To win, lay out all eight notes in order, with the right sharps or flats."
            + " Then choose the key signature." * self.signature,
        ]

    def deal(self, chance: Chance) -> Deal:
        while True:
            first, second, *_ = chance.shuffled(self.box())
            key = key_of(first, second)
            if key and abs(key.sharps) <= self.accidentals:
                break
        stock, hands = chance.shuffled(self.box()), []
        for _seat in self.seats:
            hand, stock = _safe_hand(stock, chance)
            hands.append(hand)
        return {
            "scale": write_cards([first, second]),
            "cards": write_cards(chain(*hands, stock)),
            "colours": " ".join(chance.shuffled(SUITS)),
            "starter": str(chance.below(self.players)),
        }

    def start(self, deal: Deal) -> Result:
        first, second = pair = read_cards(deal["scale"], self.clef)
        cards, suits = read_cards(deal["cards"], self.clef), deal["colours"].split()
        key, dealt = key_of(first, second), self.players * HAND
        if not key:
            raise RumixError("its first two cards choose no scale")
        if sorted(cards) != sorted(self.box()) or sorted(suits) != sorted(SUITS):
            raise RumixError("it is not the whole pack")
        if any(card.position == DANGER for card in cards[:dealt]):
            raise RumixError("a hand holds a danger card")
        target = Target(key, self.staff, self.match == "letter")
        state = ChampState(
            target,
            glimpses(pair),
            tuple(suits[seat] if self.colours == "own" else "" for seat in self.seats),
            ((),) * self.players,
            tuple(cards[seat * HAND :][:HAND] for seat in self.seats),
            cards[dealt:],
            int(deal["starter"]),
        )
        why = explain.choice(first, second, target)
        return state, [
            Event("deal", f"{who(state.turn)} won the toss to start."),
            Event("key", f"The cards chose {target.name}.", None, (target.notes[0],), why),
        ]

    def view(self, state: ChampState, seat: int) -> ChampState:
        hands, fresh = hide_others(state.hands, seat), hide_others(state.fresh, seat)
        return replace(state, hands=hands, fresh=fresh, stock=hide(state.stock))

    def _needed(self, state: ChampState, cards: Cards) -> Cards:
        return state.target.needed(cards, state.hands[state.turn], state.colours[state.turn])

    def moves(self, view: ChampState) -> list[Move]:
        match view.phase:
            case "opening" | "keep":
                fresh = view.fresh[view.turn]
                fullest = combinations(fresh, len(self._needed(view, fresh)))
                return [
                    Move.of("keep", *some) for some in fullest if self._needed(view, some) == some
                ]
            case "lay":
                return laying.lay_moves(view)
            case "signature":
                return [laying.signature_hint(view).move]
            case "restart":
                return [Move.of("draw", HAND)]
        return [Move("draw 1"), Move("draw 2")]

    def play(self, state: ChampState, move: Move, chance: Chance) -> Result:
        state = replace(state, mishap=())
        match state.phase, move.words:
            case "draw", ["draw", "1" | "2" as number]:
                return self._draw(state, int(number), chance)
            case "restart", ["draw", "3"]:
                return self._restart(state, chance)
            case "opening" | "keep", ["keep", *words]:
                return self._keep(state, words, chance)
            case "lay", ["lay", word, *words]:
                return laying.lay(state, word, words, signature=self.signature)
            case "signature", ["signature", word]:
                return laying.sign(state, word)
        raise not_now(TASKS[state.phase])

    def _end_turn(self, state: ChampState, events: list[Event], chance: Chance) -> Result:
        seat = self.after(state.turn)
        phase: Phase = (
            "opening" if state.fresh[seat] else "restart" if seat in state.wiped else "draw"
        )
        safe = sum(card.position != DANGER for card in state.stock)
        if len(state.stock) <= LOW_STOCK or (phase == "restart" and safe < HAND):
            state = replace(state, stock=chance.shuffled(state.stock + state.discards), discards=())
            events.append(Event("shuffle", "The discards were shuffled into the stock."))
        return replace(state, turn=seat, phase=phase), events

    def _take(self, state: ChampState, cards: Cards, stock: Cards, text: str) -> Result:
        seat, notes = state.turn, tuple(card.note for card in cards if not card.is_joker)
        events = [Event("draw", f"{who(seat)} {text}.", seat)]
        if notes:
            # By place and not by name: reading the cards is the player's task.
            places = listing(place(self.staff.position(note)) for note in notes)
            seen = f"You got {'a note' if len(notes) == 1 else 'notes'} {places}."
            events.append(Event("drawn", seen, seat, notes, sound=melody(notes), only=seat))
        return replace(
            state, stock=stock, fresh=put(state.fresh, seat, cards), phase="keep"
        ), events

    def _restart(self, state: ChampState, chance: Chance) -> Result:
        hand, stock = _safe_hand(state.stock, chance)
        state = replace(state, wiped=state.wiped - {state.turn})
        return self._take(state, hand, stock, "started again with three cards")

    def _draw(self, state: ChampState, number: int, chance: Chance) -> Result:
        seat, cards, stock = state.turn, state.stock[:number], state.stock[number:]
        dangers = tuple(card for card in cards if card.position == DANGER)
        if dangers:
            hand, aside = state.hands[seat], dangers if self.danger == "aside" else ()
            why = explain.danger(dangers[0], who(seat), len(hand), state.target, aside=bool(aside))
            text = f"{who(seat)} drew a danger card and lost {count(len(hand), 'card')}."
            event = Event("danger", text, seat, (dangers[0].note,), why)
            state = replace(
                state,
                hands=put(state.hands, seat, ()),
                stock=chance.shuffled(without(state.stock, *aside) + hand),
                aside=state.aside + aside,
                wiped=state.wiped | {seat},
                mishap=glimpses(dangers),
            )
        elif number == 2 and cards[0].position == cards[1].position and not cards[0].is_joker:
            text = f"{who(seat)} drew {cards[0].note:full} twice and lost the turn."
            why = explain.twins(cards[0], who(seat), state.target)
            event = Event("twins", text, seat, (cards[0].note,) * 2, why)
            state = replace(state, stock=chance.shuffled(state.stock), mishap=glimpses(cards))
        else:
            return self._take(state, cards, stock, f"drew {count(number, 'card')}")
        return self._end_turn(state, [event], chance)

    def _keep(self, state: ChampState, words: list[str], chance: Chance) -> Result:
        seat, target = state.turn, state.target
        fresh, hand, colour = state.fresh[seat], state.hands[seat], state.colours[seat]
        chosen = {find_card(word, fresh, "one of your new cards") for word in words}
        kept: Cards = ()
        for card in (card for card in fresh if card in chosen):
            if problem := target.problem(card, hand + kept, colour):
                raise IllegalMove(problem, explain.about_card(card, problem, target, colour))
            kept += (card,)
        rest = without(fresh, *kept)
        if missed := target.needed(rest, hand + kept, colour):
            raise IllegalMove("missed-card", explain.about_card(missed[0], "", target, colour))
        gone = f" and discarded {listing(map(explain.called, rest))}" if rest else ""
        text = f"{who(seat)} kept {count(len(kept), 'card') if kept else 'nothing'}{gone}."
        why = explain.sorting(fresh, kept, hand, target, colour)
        notes = tuple(card.note for card in kept if not card.is_joker)
        events = [Event("keep", text, seat)]
        if kept:
            text = f"Into your hand went {listing(map(explain.called, kept))}."
        else:
            text = "Your hand stayed as it was."
        events.insert(0, Event("sorted", text, seat, notes, why, only=seat))
        state = replace(
            state,
            hands=put(state.hands, seat, hand + kept),
            fresh=put(state.fresh, seat, ()),
            discards=state.discards + rest,
        )
        if len(hand + kept) == LENGTH:
            events.append(Event("complete", f"{who(seat)} collected all eight notes.", seat))
            return replace(state, phase="lay"), events
        if state.phase == "opening":
            return replace(state, phase="draw"), events
        return self._end_turn(state, events, chance)

    def outcome(self, state: ChampState) -> Outcome | None:
        if state.phase != "won":
            return None
        scores = put(tuple(map(len, state.hands)), state.turn, LENGTH)
        return Outcome((state.turn,), scores, f"{who(state.turn)} laid out {state.target.name}.")

    def dangers_left(self, view: ChampState) -> int:
        return len(SUITS) - len(view.aside)

    def _draw_hint(self, view: ChampState, level: Level, chance: Chance) -> Hint:
        dangers, size = self.dangers_left(view), len(view.stock)
        odds = f"Danger cards in the stock: {dangers} of {size}."
        nudge = f"Two cards fill your hand faster, but they risk more. {odds}"
        # A danger card spoils the good card drawn with it, which matters in a stock full of them.
        wary = len(view.hands[view.turn]) == LENGTH - 1 and dangers * 3 >= size
        if {"easy": chance.below(2) == 0, "normal": False, "strong": wary}[level]:
            return Hint(Move("draw 1"), f"One card is safer than two. {odds}", nudge)
        return Hint(
            Move("draw 2"), f"This is a race, and two cards are worth the risk. {odds}", nudge
        )

    def advise(self, view: ChampState, level: Level, chance: Chance) -> Hint:
        match view.phase:
            case "draw":
                return self._draw_hint(view, level, chance)
            case "restart":
                return Hint(self.moves(view)[0], "After a danger card, you take three new cards.")
            case "lay":
                return laying.lay_hint(view)
            case "signature":
                return laying.signature_hint(view)
        fresh, hand, colour = view.fresh[view.turn], view.hands[view.turn], view.colours[view.turn]
        kept = self._needed(view, fresh)
        return Hint(
            Move.of("keep", *kept),
            f"Keep {listing(map(explain.called, kept)) if kept else 'nothing'}.",
            f"You need {explain.span(view.target)}{f', in {colour}' if colour else ''}. "
            "Name each new card, then look for it in your hand.",
            explain.sorting(fresh, kept, hand, view.target, colour),
        )

    def box(self) -> Cards:
        return pack(self.clef)

    def pieces(self, state: ChampState) -> Cards:
        held = chain(*state.hands, *state.fresh)
        return (*state.stock, *held, *state.discards, *state.aside, *state.laid)

    def unseen(self, state: ChampState, seat: int) -> Cards:
        return (*state.stock, *chain(*put(state.hands, seat, ()), *put(state.fresh, seat, ())))
