"""Fives as a contest: every turn asks for the next note, and the chain moves on after each.

Moves: "play red-F4 F#" with a card that fits, and "name F#" with none.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import listing
from rumix_edu.engine.card_game import toss
from rumix_edu.engine.cards import JOKER_POSITION, Card, Cards, put, without
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import Deal, Level
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, best_score
from rumix_edu.games.fives.loop import Fives
from rumix_edu.games.fives.state import TABLE, FivesState, Need, Result
from rumix_edu.games.words import not_now, read_note
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Role, named, row
from rumix_edu.theory.names import LETTERS, sign
from rumix_edu.theory.note import Note, write_name
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import who

T = TypeVar("T")
TURNS = 15
ANY_NOTE = Card(JOKER_POSITION, "joker", copy=0)
"""A note that is named is judged as a joker's would be."""


class FivesContest(Contest[FivesState], Fives):
    ignores = ("keep_going", "stock")
    hand_size = 7

    @abstractmethod
    def task_rule(self) -> str: ...

    def least_met(self, kinds: Sequence[T], met: Sequence[T], chance: Chance) -> T:
        """So that a game goes through all the kinds."""
        return min(chance.shuffled(kinds), key=met.count)

    def moved_on(self, state: FivesState, chance: Chance) -> Result:
        """What the table does between two turns."""
        return state, []

    def deal(self, chance: Chance) -> Deal:
        return Fives.deal(replace(self, stock=0), chance)

    def start(self, deal: Deal) -> Result:
        state, (_, *news) = super().start(deal)
        return state, [toss(state.turn), *news]

    def rules(self) -> list[str]:
        offered = listing((sign(alter) or "♮" for alter in sorted(self.alters)), "or")
        signed = f" Give it the right sign: {offered}." * self.signs
        return [
            self.task_rule(),
            f"If you hold that note, **play** its card, in any colour.{signed} "
            "A joker can be any note: say which.",
            "If you do not hold it, **name** it. Then one of your cards is changed for a new one, "
            "which is played if it fits.",
            "The price of a mistake is to **draw a card**, and of a false alarm to miss a turn.",
            f"The first player with no cards wins. After {TURNS} turns each, fewest cards wins.",
        ]

    def _names(self) -> list[Note]:
        return [Note(letter, alter) for letter in LETTERS for alter in sorted(self.alters)]

    def moves(self, view: FivesState) -> list[Move]:
        found = [self._play_move(*play) for play in self._plays(view)]
        if not self._holds(view):
            found += dict.fromkeys(Move.of("name", write_name(n.note)) for n in self.needs(view))
        return found

    def choices(self, view: FivesState, chance: Chance) -> list[Move]:
        plays = (
            self._play_move(card, Need(0, 0, note))
            for card in view.hand
            for note in self._names()
            if card.is_joker or card.note.letter == note.letter
        )
        return [*plays, *(Move.of("name", write_name(note)) for note in self._names())]

    def slips(self, view: FivesState, right: Move, chance: Chance) -> Iterator[Move]:
        """A wrong note, played if the hand has it and named if not."""
        for note in chance.shuffled(self._names()):
            card = next((card for card in view.hand if self.fits(card, note)), None)
            if all(need.note.spelling != note.spelling for need in self.needs(view)):
                name = Move.of("name", write_name(note))
                yield self._play_move(card, Need(0, 0, note)) if card else name

    def _holds(self, state: FivesState) -> bool:
        return any(not card.is_joker for card, _ in self._plays(state))

    def _said(self, view: FivesState, move: Move) -> tuple[Card, Note]:
        match move.words:
            case ["play", word, *name]:
                card = next(card for card in view.hand if str(card).lower() == word)
                return card, read_note(name[0]) if name else card.note
        return ANY_NOTE, read_note(move.words[1])

    def play(self, state: FivesState, move: Move, chance: Chance) -> Result:
        match move.words:
            case ["play", *_]:
                return self._ended(state, super().play(state, move, chance), chance)
            case ["name", word]:
                return self._name_note(state, read_note(word), chance)
        raise not_now("Play the note that is needed. If you do not hold it, name it.")

    def _ended(self, before: FivesState, played: Result, chance: Chance) -> Result:
        state = replace(played[0], turn=self.after(before.turn), phase="start")
        state, events = self.moved_on(replace(state, turns=before.turns + 1), chance)
        return state, [*played[1], *events]

    def _name_note(self, state: FivesState, note: Note, chance: Chance) -> Result:
        need, seat = self._need_for(state, ANY_NOTE, note), state.turn
        if self._holds(state):
            why = Explanation(
                "The right note, but you hold its card",
                f"One of your cards fits {need.note:name}. Read your hand before you name a note.",
            )
            raise IllegalMove("must-play", why, *self.decided(state, need, note, right=False)[:1])
        changed, events = self._change(state)
        new = changed.hand[-1]
        card = new if self.fits(new, need.note) else self.table_card(state, need.note)
        after = self._lay(changed, card, need, chance)
        told, *news = self._played(state, after, card, need)
        text = f"{who(seat)} named {need.note:name}, {self.role(state, need)}."
        if card == new:
            events.append(Event("luck", f"The new card fitted, so {who(seat)} played it.", seat))
        named = replace(told, kind="name", text=text)
        return self._ended(state, (after, [named, *events, *news]), chance)

    def _change(self, state: FivesState) -> Result:
        """The oldest card of the letter that is held most goes under the stock."""
        cards = [card for card in state.hand if not card.is_joker]
        if not (cards and state.stock):
            return state, []
        letters = Counter(card.note.letter for card in cards)
        spare = max(cards, key=lambda card: letters[card.note.letter])
        state = state.with_hand((*without(state.hand, spare), state.stock[0]))
        event = Event("change", f"{who(state.turn)} changed a card.", state.turn)
        return replace(state, stock=(*state.stock[1:], spare)), [event]

    def table_card(self, state: FivesState, note: Note) -> Card:
        """What the table lays where no player has laid a card."""
        return Card(self.staff.position(note) % 7, TABLE, self.clef, len(state.chain) + 1)

    def forfeit(self, state: FivesState, move: Move, chance: Chance) -> Result:
        need = self.needs(state)[0]
        card = self.table_card(state, need.note)
        after = self._lay(state, card, need, chance)
        news = self._played(state, after, card, need)[1:]
        text = f"The table laid {need.note:name}, {self.role(state, need)}."
        return self._ended(state, (after, [Event("laid", text, None, (need.note,)), *news]), chance)

    def pay(self, state: FivesState, seat: int, chance: Chance) -> Result:
        if not state.stock:
            return state, [
                Event("price", f"The stock was empty, so {who(seat)} drew nothing.", seat)
            ]
        hands = put(state.hands, seat, (*state.hands[seat], state.stock[0]))
        event = Event("price", f"{who(seat)} had to draw a card.", seat)
        return replace(state, hands=hands, stock=state.stock[1:]), [event]

    def false_alarm(self, state: FivesState, seat: int, chance: Chance) -> Result:
        event = Event("price", f"{who(seat)} had to miss a turn.", seat)
        return self._ended(state, (state, [event]), chance)

    def claim(self, view: FivesState, move: Move) -> Explanation | None:
        card, note = self._said(view, move)
        if card == ANY_NOTE and self._holds(view) and self._is_needed(view, note):
            return None
        before = view.group.present[-3:]
        exact = not card.is_joker and not self.fits(card, card.note.in_octave(card.note.octave + 1))
        notes = [*before, card.note.altered(note.alter) if exact else self.placed(view, note)]
        roles: list[Role] = ["base" for _ in before]
        verb = "named" if card == ANY_NOTE else "played"
        return Explanation(
            f"{who(view.turn)} {verb} **{note:name}** as {self.task(view).replace('**', '')}.",
            figures=(row(notes, self.staff, named(notes), [*roles, "step"]),),
            sounds=(melody(notes),),
        )

    def _is_needed(self, view: FivesState, note: Note) -> bool:
        return any(need.note.spelling == note.spelling for need in self.needs(view))

    def placed(self, view: FivesState, note: Note) -> Note:
        """A name in the octave in which it would join the chain."""
        present = view.group.present
        return note.above(present[0] if present else self.staff.note(0))

    def solution(self, view: FivesState, move: Move) -> Explanation:
        return self.working(view, self.needs(view)[0])

    def outcome(self, state: FivesState) -> Outcome | None:
        left = tuple(map(len, state.hands))
        if 0 in left:
            return Fives.outcome(self, state)
        if state.turns < TURNS * self.players:
            return None
        return best_score(left, "cards", f"Everyone has had {TURNS} turns.", fewest=True)

    def advise(self, view: FivesState, level: Level, chance: Chance) -> Hint:
        if self._plays(view):
            return super().advise(view, "easy", chance)
        need = self.needs(view)[0]
        reason = f"You need {need.note:a}, and hold none. Name it."
        return Hint(self.moves(view)[0], reason, self.nudge(view), self.working(view, need))

    def pieces(self, state: FivesState) -> Cards:
        return tuple(card for card in super().pieces(state) + state.spent if card.suit != TABLE)
