"""Barlines.

Players take turns to add a rhythm card to one shared measure, and call what it does there.
Whoever fills the measure exactly wins a point for each card played since the last such win.

Moves: "play 4. left 1.5" and so on: a card's face, and a call from `counting` or `grouping`.
"""

from dataclasses import dataclass, replace
from itertools import chain

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.cards import deal_hands, put, without
from rumix_edu.engine.game import Deal, Game, Level, Played
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, best_score, refuse
from rumix_edu.engine.options import option, subset, switch
from rumix_edu.games.barlines.calls import Calls
from rumix_edu.games.barlines.cards import FACE_DOWN, KINDS, TIMES, Hand, RhythmCard, pack
from rumix_edu.games.barlines.counting import Counting
from rumix_edu.games.barlines.grouping import Grouping
from rumix_edu.games.barlines.state import PICKUP, BarlinesState, Piece
from rumix_edu.games.words import not_now
from rumix_edu.theory.meter import meter
from rumix_edu.theory.steps.measure import values
from rumix_edu.theory.steps.meter import MEASURE
from rumix_edu.theory.wording import count, term, who

HAND = 6
WAITS = {
    "beam": "Its notes share a beam, so they must stay inside one beat.",
    "rest": "A rest may not follow another rest in this game.",
    "pickup": f"The {PICKUP} begins with a note.",
    "whole": f"It would take a whole {MEASURE} by itself. In this game, every one is shared.",
}
Result = Played[BarlinesState]


@dataclass(frozen=True, kw_only=True)
class Barlines(Game[BarlinesState]):
    name = "barlines"
    title = "Barlines"
    rhythmic = True

    times: tuple[str, ...] = subset(("3/4", "4/4"), "Time signatures", TIMES)
    cards: tuple[str, ...] = subset(KINDS, "Cards", KINDS)
    asking: str = option(
        "counting", "Call", {"counting": "how much is left", "grouping": "where to split the card"}
    )
    measures: int = option(8, "Measures", (4, 8, 10, 12, 16))
    pickup: bool = switch(False, f"Start with {term('a pickup', 'an upbeat')}", later=True)

    def rules(self) -> list[str]:
        calls = [
            "**Call** how much of it is left after your card. Call **Barline!** if the card "
            "fills it exactly, or **Too long** if it runs over.",
            "A card that is too long goes on into the next "
            f"{MEASURE}, with a tie if it is a note. That scores 1 point.",
        ]
        if self.asking == "grouping":
            calls = [
                "**Call** how it must be written there. It can **stay** as it is, or it must be "
                "**split**: at a beat that it would hide, or at the barline.",
                "Each split scores 1 point.",
            ]
        change = f" The time signature changes every two {MEASURE}s." * (len(self.times) > 1)
        return [
            f"Take turns to add a card to the shared {MEASURE}. You always hold six.{change}",
            *calls,
            f"Fill the {MEASURE} exactly, and you win the **prize**: a point for every card "
            "played since it was last won.",
            *[f"The piece starts after beat 1, so first fill its **{PICKUP}**."] * self.pickup,
            "A pale card has to wait. A beam stays inside one beat, no rest follows a rest, and "
            f"no card takes a whole {MEASURE}.",
            f"After {self.measures} {MEASURE}s, most points wins.",
        ]

    def box(self) -> Hand:
        """Grouping is called for one sign at a time."""
        cards = pack(self.cards, packs=1 if self.players == 2 else 2)
        return tuple(card for card in cards if self.asking == "counting" or not card.layer[1:])

    def deal(self, chance: Chance) -> Deal:
        cards, times = chance.shuffled(self.box()), chance.shuffled(self.times)
        deal = {
            "cards": " ".join(card.name for card in cards),
            "times": " ".join(times),
            "starter": str(chance.below(self.players)),
        }
        if self.pickup:
            deal["pickup"] = str(chance.pick(range(2, meter(times[0]).beats + 1)))
        return deal

    def start(self, deal: Deal) -> Result:
        box, names = {card.name: card for card in self.box()}, deal["cards"].split()
        times = deal["times"].split()
        if sorted(names) != sorted(box) or sorted(times) != sorted(self.times):
            raise RumixError("it is not the whole pack")
        hands, stock = deal_hands(tuple(box[name] for name in names), self.players, HAND)
        piece = Piece(tuple(meter(times[n // 2 % len(times)]) for n in range(self.measures)))
        text = f"The time signature is {piece.meter}."
        if self.pickup:
            wait = dict(enumerate(piece.meter.beat_starts[1:], 2))[int(deal["pickup"])]
            piece = Piece((piece.meter, *piece.meters), wait=wait)
            text += f" The {PICKUP} starts on {piece.entry}."
        state = BarlinesState(piece, hands, stock, (0,) * self.players, int(deal["starter"]))
        return state, [Event("deal", f"{text} {who(state.turn)} won the toss to start.")]

    def view(self, state: BarlinesState, seat: int) -> BarlinesState:
        hands = put(((FACE_DOWN,) * HAND,) * self.players, seat, state.hands[seat])
        return replace(state, hands=hands, stock=(FACE_DOWN,) * len(state.stock))

    def calls(self, state: BarlinesState, card: RhythmCard) -> Calls:
        return (Counting if self.asking == "counting" else Grouping)(state.piece, card)

    def playable(self, view: BarlinesState) -> list[Calls]:
        """One for each face that the mover may play."""
        faces = {card.face: card for card in view.piece.playable(view.hands[view.turn])}
        return [self.calls(view, card) for card in faces.values()]

    def moves(self, view: BarlinesState) -> list[Move]:
        return [Move.of("play", calls.card, calls.right[0]) for calls in self.playable(view)]

    def read(self, state: BarlinesState, move: Move) -> tuple[Calls, str]:
        """The card and the call of a move that is in order, be it right or wrong."""
        if move.words[:1] != ["play"] or not move.words[2:]:
            raise not_now("Choose a card, and make your call.")
        _, face, *words = move.words
        hand, call = state.hands[state.turn], " ".join(words)
        card = next((card for card in hand if card.face == face), None)
        if card is None:
            raise refuse("no-such-card", "That card is not in your hand", "Choose one that is.")
        if card not in state.piece.playable(hand):
            raise refuse("must-wait", "That card has to wait", WAITS[state.piece.why_wait(card)])
        calls = self.calls(state, card)
        if call not in calls.labels:
            raise not_now("Choose one of the calls that are offered.")
        return calls, call

    def play(self, state: BarlinesState, move: Move, chance: Chance) -> Result:
        calls, call = self.read(state, move)
        why, made, seat = calls.explained(self.staff, call), calls.decided(call), state.turn
        if not made.right:
            raise IllegalMove("wrong-call", why, made)
        after, changes = self.laid(state, calls.card)
        text = f"{who(seat)} played {values(calls.card.layer)}."
        events = [Event("play", text, seat, (), why, decisions=(made,))]
        if calls.ties(call):
            after = scored(after, seat, 1)
            events.append(Event("score", f"{who(seat)} scored 1 point for splitting it.", seat))
        if not calls.left:
            text = f"Barline! {who(seat)} won {count(after.prize, 'point')}."
            after = replace(scored(after, seat, after.prize), prize=0)
            events.append(Event("score", text, seat))
        return after, events + changes

    def laid(self, state: BarlinesState, card: RhythmCard) -> Result:
        """The card is written down and goes under the stock, and its player draws."""
        hand = (*without(state.hands[state.turn], card), state.stock[0])
        after = replace(
            state,
            piece=state.piece.plus(card),
            hands=put(state.hands, state.turn, hand),
            stock=(*state.stock[1:], card),
            turn=self.after(state.turn),
            prize=state.prize + 1,
        )
        new = Event("time", f"The time signature changed to {after.piece.meter}.")
        return after, [new] * (after.piece.meter != state.piece.meter)

    def outcome(self, state: BarlinesState) -> Outcome | None:
        if state.piece.done < len(state.piece.meters):
            return None
        return best_score(state.scores, "points", "The piece is finished.")

    def _worth(self, view: BarlinesState, calls: Calls, level: Level) -> float:
        """Easy sees only a barline, normal a split too, and strong what the card leaves open."""
        worth = float(view.prize + 1) * (not calls.left)
        if level != "easy":
            worth += calls.ties(calls.right[0])
        if level == "strong":
            gap, box = calls.after.gap, self.box()
            fits = sum(card.length == gap for card in box)
            worth -= (view.prize * bool(calls.left) + 2) * (1 - (1 - fits / len(box)) ** HAND)
        return worth

    def advise(self, view: BarlinesState, level: Level, chance: Chance) -> Hint:
        tried = chance.shuffled(self.playable(view))
        calls = max(tried, key=lambda calls: self._worth(view, calls, level))
        call, why = calls.right[0], calls.explained(self.staff, calls.right[0])
        nudge = f"Count what is in the {MEASURE} already. " + (
            "Which of your cards fills it exactly?"
            if not calls.left
            else "Then choose a card, and count on to its end."
        )
        reason = f"Play {values(calls.card.layer)}, and call “{calls.labels[call]}”"
        reason += "" if reason.endswith("!”") else "."
        return Hint(Move.of("play", calls.card, call), reason, nudge, replace(why, verdict=""))

    def pieces(self, state: BarlinesState) -> Hand:
        return tuple(chain(*state.hands, state.stock))

    def unseen(self, state: BarlinesState, seat: int) -> Hand:
        return without(self.pieces(state), *state.hands[seat])


def scored(state: BarlinesState, seat: int, points: int) -> BarlinesState:
    return replace(state, scores=put(state.scores, seat, state.scores[seat] + points))
