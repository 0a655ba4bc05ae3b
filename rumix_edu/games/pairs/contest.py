"""Pairs as a contest: two cards are turned up, and then there is a question about them.

Moves: "flip 3", and the answers to the questions.
"""

from dataclasses import replace
from itertools import chain

from rumix_edu.base.chance import Chance
from rumix_edu.engine.cards import put, write_cards
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import Deal, Played
from rumix_edu.engine.moves import Event, Move
from rumix_edu.games.pairs.contest_questions import about
from rumix_edu.games.pairs.game import Pairs, PairsState
from rumix_edu.questions.exercises.chosen_answers import choosing
from rumix_edu.questions.question import Question
from rumix_edu.theory.figure import row
from rumix_edu.theory.wording import who

Result = Played[PairsState]
FEWEST = 10
"""A small table is dealt again until this many pairs have been played for."""
SMALLEST = 3


class PairsContest(Contest[PairsState], Pairs):
    @property
    def rounds(self) -> int:
        """A small deck may leave the last table short."""
        return min(-(-FEWEST // self.size), 1 + (self.supply - SMALLEST) // self.size)

    def rules(self) -> list[str]:
        end = f"After {self.rounds} tables" if self.rounds > 1 else "When the table is empty"
        asked = "answer a question about them" if self.naming else "say whether they are a pair"
        if self.naming and self.deck != "notes":
            asked = "answer a question"
        return [
            f"On your turn, turn up two cards, and **{asked}**.",
            super().rules()[1],
            "If you are right, you keep a pair and go again. If not, the next player gets it.",
            "The price of a mistake, or of a false alarm, is to **give away a card** that you won.",
            f"{end}, the player with the most cards wins.",
        ]

    def deal(self, chance: Chance) -> Deal:
        pairs = self.cards.pairs(chance)
        table, *later = (
            chance.shuffled(chain(*pairs[number * self.size :][: self.size]))
            for number in range(self.rounds)
        )
        return self.write_deal(chance, table=table, waiting=chain(*later))

    def start(self, deal: Deal) -> Result:
        state, events = super().start(deal)
        waiting, size = self.pile(deal, "waiting"), len(state.table)
        for first in range(0, len(waiting), size):  # Each must be a table that can be cleared.
            super().start(deal | {"table": write_cards(waiting[first:][:size])})
        return replace(state, waiting=waiting), events

    def asks(self, view: PairsState, chance: Chance) -> Question | None:
        if len(view.up) < 2:
            return None
        cards, paired = self.turned_up(view), self._is_pair(view)
        if self.naming:
            question = about(self.cards, cards, chance)
            found = "A pair!" if paired else "No pair."
            return question.changed(text=f"{found} {question.text}")
        return choosing(
            "Are these two cards a **pair**?",
            "yes" if paired else "no",
            ("yes", "no"),
            decide=lambda _: self._compared(view, right=False),
            truth=lambda: self._compare(view, f"They are {'a' if paired else 'no'} pair"),
            figures=[row(notes, self.staff)] if (notes := self.cards.notes(cards)) else [],
        )

    def earned(self, state: PairsState, chance: Chance) -> Result:
        return self._settled(state, state.turn)

    def forfeit(self, state: PairsState, move: Move, chance: Chance) -> Result:
        return self._settled(state, self.after(state.turn))

    def _settled(self, state: PairsState, seat: int) -> Result:
        """If the cards are a pair, this seat takes them and goes next."""
        if not self._is_pair(state):
            event = Event("miss", f"{who(state.turn)} turned the cards back.", state.turn)
            return replace(state, up=(), turn=self.after(state.turn)), [event]
        won = put(state.won, seat, (*state.won[seat], *self.turned_up(state)))
        state = replace(self._cleared(state), won=won, turn=seat)
        events = [Event("pair", f"{who(seat)} took the pair.", seat)]
        if state.waiting and not any(state.table):
            size = len(state.table)
            state = replace(state, table=state.waiting[:size], waiting=state.waiting[size:])
            events.append(Event("deal", "The table was empty, so new cards were dealt."))
        return state, events

    def _give(self, state: PairsState, seat: int, to: int) -> Result:
        if not state.won[seat]:
            return state, [Event("price", f"{who(seat)} had no card to give away.", seat)]
        *kept, card = state.won[seat]
        won = put(put(state.won, seat, tuple(kept)), to, (*state.won[to], card))
        event = Event("price", f"{who(seat)} gave a card to {who(to)}.", seat)
        return replace(state, won=won), [event]

    def pay(self, state: PairsState, seat: int, chance: Chance) -> Result:
        return self._give(state, seat, self.after(seat))

    def false_alarm(self, state: PairsState, seat: int, chance: Chance) -> Result:
        return self._give(state, seat, (seat - 1) % self.players)
