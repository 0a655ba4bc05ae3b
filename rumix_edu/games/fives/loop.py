"""The turn that all Fives games share. What each of them asks for is its `Task`."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain
from typing import ClassVar

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, listing
from rumix_edu.engine.cards import (
    SUITS,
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
from rumix_edu.engine.game import Deal, Level
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, best_score, refuse
from rumix_edu.engine.options import option, switch
from rumix_edu.games.fives.mistakes import graded
from rumix_edu.games.fives.spelling import SIGN_NAMES
from rumix_edu.games.fives.state import FivesState, Need, Result
from rumix_edu.games.fives.task import Task
from rumix_edu.games.words import not_now, read_note
from rumix_edu.theory.decisions import Decision, Judged, NotePlaced, NoteRead
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.note import Note, write_name
from rumix_edu.theory.wording import who


@dataclass(frozen=True, kw_only=True)
class Fives(Task):
    scored = "Cards left"
    hand_size: ClassVar[int] = 5

    keep_going: bool = switch(False, "Keep going while your cards fit")
    stock: int = option(0, "Cards in the stock", {0: "all", 30: "30", 20: "20", 12: "12"})

    def turn_rules(self) -> list[str]:
        return [
            "If you do not have the note, draw one card. If that card fits, play it.",
            *(["After playing from your hand, keep going while you can."] * self.keep_going),
            "A joker can be any note: say which. At the start of your turn you may win a joker "
            "from the table by swapping in the note it stands for.",
            "The first player with no cards wins. If the stock runs out and nobody can play, "
            "the fewest cards wins.",
        ]

    def draw_opening(self, chance: Chance) -> Cards:
        opening: Cards = ()
        while not (opening and self.accepts(opening)):
            opening = chance.shuffled(pack(self.clef, jokers=False))[: self.turned_up]
        return opening

    def deal(self, chance: Chance) -> Deal:
        opening = self.draw_opening(chance)
        under = self.under_stock(opening)
        laid = (link.card for link in self.begin(opening).chain)
        rest = chance.shuffled(without(self.box(), *laid, *under))
        if self.stock:
            # Not the hands: with one of each letter, a player goes out in five turns.
            dealt = self.hand_size * self.players
            rest = rest[:dealt] + _evened(rest[dealt:])[: self.stock - len(under)]
        return self.write_deal(chance, opening=opening, cards=rest + under)

    def start(self, deal: Deal) -> Result:
        opening, cards = (self.pile(deal, part) for part in ("opening", "cards"))
        if len(opening) != self.turned_up or not self.accepts(opening):
            raise RumixError("its opening cards would have been redrawn")
        hands, stock = deal_hands(cards, self.players, self.hand_size)
        begun = self.begin(opening)
        state = FivesState(hands, stock, opening, begun.chain, begun.groups, int(deal["starter"]))
        notes = tuple(laid.note for laid in begun.chain)
        return state, [Event("deal", begun.text, None, notes, begun.explanation), *_news(state)]

    def view(self, state: FivesState, seat: int) -> FivesState:
        return replace(state, hands=hide_others(state.hands, seat), stock=hide(state.stock))

    def _plays(self, state: FivesState) -> list[tuple[Card, Need]]:
        """Each card that can be played with the note it would be, jokers last."""
        needs: dict[tuple[str, int], Need] = {}
        for need in self.needs(state):
            needs.setdefault(need.note.spelling, need)
        pairs = [(card, need) for card in state.playable for need in needs.values()]
        jokers = [(card, need) for card, need in pairs if card.is_joker]
        return [(card, need) for card, need in pairs if self.fits(card, need.note)] + jokers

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

    def _play_move(self, card: Card, need: Need) -> Move:
        named = card.is_joker or need.note.alter
        return Move.of("play", card, write_name(need.note) if named else "")

    def moves(self, view: FivesState) -> list[Move]:
        found = [self._play_move(*play) for play in self._plays(view)]
        found += [Move.of("swap", card) for card in self._swaps(view)]
        if not self._must_play(view):
            found.append(Move("draw" if self.can_draw(view) else "pass"))
        return found

    def play(self, state: FivesState, move: Move, chance: Chance) -> Result:
        match move.words:
            case ["play", card, *name] if len(name) <= 1:
                return self._play(state, find_card(card, state.hand), name, chance)
            case ["swap", card]:
                return self._swap(state, find_card(card, state.hand))
            case ["draw" | "pass" as verb] if (verb == "draw") == self.can_draw(state):
                self._check_stuck(state)
                return self._draw(state) if verb == "draw" else self._pass(state)
        other = "draw one" if self.can_draw(state) else "pass if none fits"
        raise not_now(f"Play a card, or {other}.")

    def _need_for(self, state: FivesState, card: Card, note: Note) -> Need:
        """Where a card goes that is played as a note, or the refusal."""
        if not card.is_joker and note.letter != card.note.letter:
            why = Explanation(f"That card is not {note:a}", "Only a joker can change.")
            raise IllegalMove("wrong-name", why, NoteRead(self.staff, card.note, note.natural))
        if note.alter and not self.signs:
            raise refuse("accidental", "No sharps or flats here", "This game uses plain letters.")
        if note.alter not in self.alters:
            raise refuse("accidental", "One sign is enough", "No note here needs a double one.")
        fitting = (
            need
            for need in self.needs(state)
            if need.note.spelling == note.spelling and (card.is_joker or self.fits(card, need.note))
        )
        need = next(fitting, None)
        if need is None:
            raise self.mistake(state, card, note)
        return need

    def _play(self, state: FivesState, card: Card, name: list[str], chance: Chance) -> Result:
        if card.is_joker and not name:
            raise refuse("no-name", "Which note is the joker?", "Choose the name it stands for.")
        need = self._need_for(state, card, read_note(name[0]) if name else card.note)
        if card not in state.playable:
            raise not_now("After drawing, you may play only the card that you drew.")
        after = replace(self._lay(state, card, need, chance), passes=0, phase="going")
        events = self._played(state, after, card, need)
        return after if self.keep_going and state.phase != "drawn" else self._next(after), events

    def _lay(self, state: FivesState, card: Card, need: Need, chance: Chance) -> FivesState:
        after = state.with_card(card, need)
        if after.hand and after.group.links[-1] is not None:
            group = self.follow(after, chance)
            return replace(after, groups=(*after.groups, group)) if group else after
        return after

    def _played(self, state: FivesState, after: FivesState, card: Card, need: Need) -> list[Event]:
        note = need.note
        news = _news(after) if len(after.groups) > len(state.groups) else []
        why = self.working(after, need)
        moved = card.suit in SUITS and card.note.octave != note.octave
        aside = f"The card is in another octave. Any {card.note:name} counts." if moved else ""
        why = replace(
            why,
            summary=" ".join(filter(None, [why.summary, *(event.text for event in news)])),
            steps=why.steps + steps(aside),
            verdict="right",
        )
        what = f"a joker as {note:name}" if card.is_joker else f"{note:name}"
        text = f"{who(state.turn)} played {what}, {self.role(state, need)}."
        notes, made = after.groups[need.group].present, self.decided(state, need, note, right=True)
        return [Event("play", text, state.turn, notes, why, decisions=made), *news]

    def _swap(self, state: FivesState, card: Card) -> Result:
        if state.phase != "start":
            raise not_now("You may win one joker, and only at the start of your turn.")
        if card not in self._swaps(state):
            what = "a joker" if card.is_joker else self.card_for(card.note)
            why = "To win a joker, give the card that it stands for."
            refusal = refuse("wrong-swap", f"No joker on the table stands for {what}", why)
            raise graded(refusal, self._misread(state, card))
        index = self._swaps(state)[card]
        laid = state.chain[index]
        state = state.with_hand((*without(state.hand, card), laid.card))
        state = replace(state, chain=put(state.chain, index, replace(laid, card=card)))
        text = f"{who(state.turn)} swapped {card.note:a} for the joker."
        made = (NoteRead(self.staff, card.note, card.note, right=True),)
        event = Event("swap", text, state.turn, (laid.note,), decisions=made)
        return replace(state, phase="swapped"), [event]

    def _misread(self, state: FivesState, card: Card) -> tuple[Decision, ...]:
        """A card was taken for the note that a joker stands for, if it is clear which joker."""
        meant = [laid.note.natural for laid in state.chain if laid.card.is_joker]
        if card.is_joker or len(meant) != 1:
            return ()
        if meant[0].letter == card.note.letter:
            return (Judged("octaves", "wrong-octave"),)
        return (NotePlaced(self.staff, meant[0], card.note),)

    def _check_stuck(self, state: FivesState) -> None:
        if not self._must_play(state):
            return
        card, need = self._plays(state)[0]
        if card.is_joker:
            raise refuse("must-play", "Use your joker", "The stock is empty, so you must play it.")
        which = "The card you drew" if state.phase == "drawn" else "One of your cards"
        refusal = refuse("must-play", "Look again", f"{which} fits. {self.nudge(state)}")
        raise graded(refusal, self.decided(state, need, need.note, right=False)[:1])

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
        return best_score(left, "cards", "Nobody could play.", fewest=True)

    def advise(self, view: FivesState, level: Level, chance: Chance) -> Hint:
        nudge, swaps, plays = self.nudge(view), self._swaps(view), self._plays(view)
        if swaps and level != "easy":
            card = next(iter(swaps))
            stands = view.chain[swaps[card]].note
            reason = f"A joker on the table stands for {stands:name}. "
            reason += f"Swap your {card.note:name} for it."
            return Hint(Move.of("swap", card), reason, "Can you win a joker from the table?")
        if not plays:
            needs = self.needs(view)
            wanted = listing(dict.fromkeys(self.card_for(need.note) for need in needs), "or")
            lack = "the card you drew is not one" if view.phase == "drawn" else "you have none"
            move = Move("draw" if self.can_draw(view) else "pass")
            return Hint(
                move, f"You need {wanted}, and {lack}.", nudge, self.working(view, needs[0])
            )
        card, need = plays[0]
        if level == "strong":
            card, need = max(plays, key=lambda play: self._promise(view, play[0], play[1], chance))
        how = "your joker as one" if card.is_joker else "yours"
        if need.note.alter and not card.is_joker:
            how = f"your {card.note:name} with a {SIGN_NAMES[need.note.alter]}"
        reason = f"You need {need.note:a}. Play {how}."
        return Hint(self._play_move(card, need), reason, nudge, self.working(view, need))

    def _promise(self, view: FivesState, card: Card, need: Need, chance: Chance) -> tuple[int, ...]:
        """Spare the jokers; then leave a card of ours that fits; then shed a letter held twice."""
        twins = sum(self.fits(held, need.note) for held in view.hand)
        after = replace(self._lay(view, card, need, chance), phase="going")
        return not card.is_joker, len(self._plays(after)), twins

    def pieces(self, state: FivesState) -> Cards:
        return (*chain(*state.hands), *state.stock, *(laid.card for laid in state.chain))

    def unseen(self, state: FivesState, seat: int) -> Cards:
        cards = held_by_others(state.hands, seat) + state.stock
        # Everyone saw the opening cards before they went back.
        return tuple(card for card in cards if card not in state.opening)


def _evened(cards: Cards) -> Cards:
    """Shuffled cards in rounds of one of each letter, so that a short stock lacks no letter."""
    seen: Counter[int] = Counter()
    rounds = {}
    for index, card in enumerate(cards):
        if card.is_joker:
            rounds[card] = index // 7
        else:
            rounds[card] = seen[card.position % 7]
            seen[card.position % 7] += 1
    return tuple(sorted(cards, key=rounds.__getitem__))


def _news(state: FivesState) -> list[Event]:
    """The announcement of a changed base."""
    remark = state.group.remark
    return [Event("base", remark, None, (state.base,))] if remark else []
