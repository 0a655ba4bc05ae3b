"""Working on the table: laying cards, moving them about and taking them back."""

from dataclasses import dataclass, replace
from itertools import chain

from rumix_edu.engine.cards import Cards, notes_of, put, without
from rumix_edu.engine.credit import once
from rumix_edu.engine.game import Played
from rumix_edu.engine.moves import Event, refuse
from rumix_edu.games.rumix.combinations import Judge
from rumix_edu.games.rumix.explain import card_words, explain, fault, phrase
from rumix_edu.games.rumix.state import Groups, RumixState
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import count, who

Result = Played[RumixState]


def _lifted(table: Groups, cards: Cards) -> Groups:
    return tuple(tuple(card for card in group if card not in cards) for group in table)


def moved(kind: str, text: str, seat: int, cards: Cards) -> Event:
    notes = notes_of(cards)
    return Event(kind, text, seat, notes, sound=melody(notes) if notes else None)


@dataclass(frozen=True)
class CardsShown(Event):
    """An event that names cards on the table, which may yet go back to a hand."""

    cards: Cards = ()


@dataclass(frozen=True)
class TableEdits:
    judge: Judge
    same_turn: bool
    """Whether a first combination gives the use of the table at once."""

    def _check_opened(self, state: RumixState, touched: Cards) -> None:
        if not state.free and set(touched).intersection(chain(*state.before)):
            when = "Then" if self.same_turn else "From the turn after that,"
            why = f"First lay a combination from your own hand. {when} you may use the whole table."
            raise refuse("not-opened", "You cannot use those cards yet", why)

    def put(self, state: RumixState, cards: Cards, index: int) -> Result:
        seat, table = state.turn, (*state.table, ())
        self._check_opened(state, cards + table[index])
        if set(cards) & set(table[index]):
            raise refuse("already-there", "That card is already there", "Choose another place.")
        group = tuple(sorted(table[index] + cards))
        held = [card for card in cards if card in state.hand]
        after = replace(
            state,
            hands=put(state.hands, seat, without(state.hand, *held)),
            table=tuple(filter(None, put(_lifted(table, cards), index, group))),
        )
        verb = "laid" if len(held) == len(cards) else "moved"
        text = f"{who(seat)} {verb} {card_words(cards)}"
        if made := self.judge.read(group):
            whole = f"{who(seat)} {verb} {phrase(made)}."
            text = f"{text}, and made {phrase(made)}." if table[index] else whole
            event = Event(made.kind, text, seat, made.notes, explain(made))
            after, event = once(after, event, Judged("note-patterns", right=True), group)
        else:
            why = fault(group, self.judge)[1]
            summary = "That is not a combination yet. Mend it before you discard."
            why = replace(why, summary=summary, verdict="")
            event = moved("put", f"{text}.", seat, cards)
            # One or two cards are plainly unfinished, and need no lecture.
            event = replace(event, explanation=why if len(group) > 2 else None)
        return self._settle(after, CardsShown(**vars(event), cards=group))

    def _settle(self, state: RumixState, event: Event) -> Result:
        """What follows from a change to the table: the use of it, or the end of the game."""
        if self.same_turn and not state.free:
            own = (g for g in state.table if g not in state.before and self.judge.allows(g))
            state = replace(state, opening=next(own, ()))
        if not state.hand and all(map(self.judge.allows, state.table)):
            state = replace(state, winner=state.turn)
        return state, [event]

    def back(self, state: RumixState, cards: Cards) -> Result:
        if not set(cards) <= set(state.added_to(state.settled)):
            why = "Only cards that you laid on this turn can go back to your hand."
            if set(cards) & set(state.opening):
                why = "Your first combination lets you use the table. Reset to take it back."
            raise refuse("stays-on-table", "That card must stay on the table", why)
        seat, table = state.turn, tuple(filter(None, _lifted(state.table, cards)))
        after = replace(state, hands=put(state.hands, seat, state.hand + cards), table=table)
        text = f"{who(seat)} took back {count(len(cards), 'card')}."
        return self._settle(after, Event("back", text, seat))

    def reset(self, state: RumixState) -> Result:
        if state.table == state.before:
            raise refuse("no-change", "There is nothing to reset", "The table is as you found it.")
        hands = put(state.hands, state.turn, state.hand + state.added_to(state.before))
        event = Event("reset", f"{who(state.turn)} put the table back as it was.", state.turn)
        return replace(state, hands=hands, table=state.before, opening=()), [event]
