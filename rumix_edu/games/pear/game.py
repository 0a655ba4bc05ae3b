"""The rules of Pear."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.card_game import CardGame
from rumix_edu.engine.cards import Card, Cards, find_card, hide, pack, without, write_cards
from rumix_edu.engine.game import Deal, Level, Played
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, refuse
from rumix_edu.engine.options import option, subset, switch
from rumix_edu.games.pear import advice
from rumix_edu.games.pear.solver import position_of, puzzle_of
from rumix_edu.games.pear.state import PearState, number_between
from rumix_edu.games.solitaire import DEALS, GAVE_UP, RESIGN, guide_for, no_win, solve
from rumix_edu.games.words import not_now
from rumix_edu.theory.clef import place
from rumix_edu.theory.decisions import Decision, IntervalNamed
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.steps.compound import explain_width
from rumix_edu.theory.wording import an, count, who

DEAL_SEARCH = 180
HINT_SEARCH = 9000
"""The most positions searched for each pass to prove a deal, and to find a hint."""
NUMBERS = range(2, 9)

Result = Played[PearState]


def _taken_for(state: PearState, low: Note, high: Note) -> Decision:
    """Two notes were taken to make the game's interval, with or without an octave added."""
    real = high.step - low.step + 1
    said = min(state.number, state.number + 7, key=lambda number: abs(number - real))
    return IntervalNamed(low, high, said, right=said == real)


@dataclass(frozen=True, kw_only=True)
class Pear(CardGame[PearState]):
    name = "pear"
    title = "Pear"

    players: int = option(1, "Players", [1])
    rows: int = option(7, "Rows in the pyramid", range(4, 8))
    passes: int = option(3, "Times through the stock", range(1, 4))
    winnable: bool = option(True, "Deals", DEALS)
    wide: bool = switch(False, "Open with a pair wider than an octave")
    intervals: tuple[int, ...] = subset(
        NUMBERS, "Intervals that may be dealt", {n: number_name(n) for n in NUMBERS}
    )

    def rules(self) -> list[str]:
        times = {1: "once", 2: "twice", 3: "three times"}[self.passes]
        return [
            "The two cards at the bottom left set the interval. If they are more than an "
            "octave apart, move the higher note down an octave.",
            "Take away pairs that make this interval, or this interval with an octave added. "
            "Count up from the lower note. Colours do not matter.",
            "Press one card and then the other, or drag one onto the other. Use open cards, "
            "which have no card lying on them, or the top card of the waste.",
            f"Press the stock to turn a card onto the waste. You may go through it {times}.",
            "Clear the pyramid to win. The stock need not be used up.",
        ]

    @property
    def _size(self) -> int:
        return self.rows * (self.rows + 1) // 2

    def _shuffle(self, chance: Chance) -> Deal:
        # Drawing the opening pair first is the same as reshuffling until it suits, but quicker.
        while True:
            first, second = chance.pick(self.box()), chance.pick(self.box())
            wide = abs(first.position - second.position) > 7
            number = number_between(first.position, second.position)
            if number in self.intervals and (wide or not self.wide):
                break
        rest = chance.shuffled(without(self.box(), first, second))
        corner = self._size - self.rows
        cards = (*rest[:corner], first, second, *rest[corner:])
        pyramid, stock = cards[: self._size], cards[self._size :]
        return {"pyramid": write_cards(pyramid), "stock": write_cards(stock)}

    def deal(self, chance: Chance) -> Deal:
        while True:
            deal = self._shuffle(chance)
            state = self._opening(deal)
            limit = DEAL_SEARCH * self.passes
            if not self.winnable or solve(puzzle_of(state), position_of(state), limit):
                return deal

    def _opening(self, deal: Deal) -> PearState:
        pyramid = self.pile(deal, "pyramid")
        if len(pyramid) != self._size:
            raise RumixError(f"a pyramid of {self.rows} rows needs {self._size} cards")
        first, second = pyramid[-self.rows :][:2]
        number = number_between(first.position, second.position)
        if number == 1:
            raise RumixError("the opening pair is a unison")
        return PearState(number, pyramid, self.pile(deal, "stock"), self.passes - 1)

    def start(self, deal: Deal) -> Result:
        state = self._opening(deal)
        first, second = notes = tuple(card.note for card in state.free[:2])
        why = explain_width(first, second, self.staff)
        why = replace(
            why,
            title=f"This game’s interval is {an(number_name(state.number))}",
            summary=f"The two cards at the bottom left set it. A pair is {advice.goal(state)}.",
            figures=why.figures[:1],
        )
        text = f"The opening pair set the interval: {an(number_name(state.number))}."
        return state, [Event("deal", text, None, notes, why)]

    def view(self, state: PearState, seat: int) -> PearState:
        return replace(state, stock=hide(state.stock))

    def moves(self, view: PearState) -> list[Move]:
        pairs = [Move.of("pair", *pair) for pair in view.pairs]
        return [*pairs, *[Move("turn")] * view.can_turn, RESIGN]

    def play(self, state: PearState, move: Move, chance: Chance) -> Result:
        match move.words:
            case ["pair", first, second]:
                return self._pair(state, self._free(state, first), self._free(state, second))
            case ["turn"]:
                return self._turn(state)
            case ["resign"]:
                return replace(state, resigned=True), [GAVE_UP]
        raise not_now("Choose two cards that make a pair, or turn the stock.")

    def _free(self, state: PearState, word: str) -> Card:
        face_up = (*filter(None, state.pyramid), *state.waste)
        card = find_card(word, face_up, "in the pyramid or the waste")
        if card not in state.free:
            raise refuse("covered", "That card is covered", "First take away what lies on it.")
        return card

    def _pair(self, state: PearState, first: Card, second: Card) -> Result:
        if first == second:
            raise refuse("same-card", "A pair needs two cards", "Choose a second card.")
        number = number_between(first.position, second.position)
        if number != state.number:
            raise self._mismatch(state, first, second)
        low, high = notes = tuple(sorted((first.note, second.note)))
        name = an(number_name(high.step - low.step + 1))
        text = f"{who(0)} paired {low:full} and {high:full}, {name}."
        why = replace(explain_width(low, high, self.staff), verdict="right")
        return state.without(first, second), [
            Event("pair", text, 0, notes, why, decisions=(_taken_for(state, low, high),))
        ]

    def _mismatch(self, state: PearState, first: Card, second: Card) -> IllegalMove:
        low, high = sorted((first.note, second.note))
        number = number_between(first.position, second.position)
        if number == 1:
            kind, tip = "unison", "The very same note twice is never a pair."
        elif number + state.number == 9:
            kind, tip = "upside-down", f"Count up from the lower note, which is {low:name}."
        elif abs(number - state.number) == 1:
            kind, tip = "one-out", "You are one step out. Count the lower note as 1."
        else:
            kind, tip = "wrong-interval", ""
        wanted = self.staff.note(self.staff.position(low) + state.number - 1)
        why = replace(
            explain_width(low, high, self.staff, "wrong"),
            summary=f"A pair is {advice.goal(state)}. {tip}".strip(),
            sounds=(
                broken_then_struck([low, high], "Hear mine"),
                broken_then_struck([low, wanted], f"Hear {an(number_name(state.number))}"),
            ),
        )
        return IllegalMove(kind, why, _taken_for(state, low, high))

    def _turn(self, state: PearState) -> Result:
        if not state.can_turn:
            raise refuse("no-stock", "The stock is used up", "There is still a pair. Look again.")
        if not state.stock:
            after = replace(state, stock=state.waste, waste=(), redeals=state.redeals - 1)
            now = f"pass {self.passes - after.redeals} of {self.passes}"
            return after, [Event("redeal", f"{who(0)} turned the waste over for {now}.", 0)]
        card = state.stock[0]
        text = f"{who(0)} turned up a note {place(card.position)}."
        event = Event("turn", text, 0, (card.note,), sound=melody([card.note]))
        return replace(state, stock=state.stock[1:], waste=(*state.waste, card)), [event]

    def outcome(self, state: PearState) -> Outcome | None:
        score = (self._size - state.left,)
        if not state.left:
            pairs = count(len(state.taken) // 2, "pair")
            return Outcome((0,), score, f"The pyramid was cleared with {pairs}.")
        left = f"{count(state.left, 'card')} left in the pyramid."
        if state.resigned:
            return Outcome((), score, f"{who(0)} gave up with {left}")
        if state.can_turn or state.pairs:
            return None
        return Outcome((), score, f"The pairs and the stock ran out with {left}")

    def advise(self, view: PearState, level: Level, chance: Chance) -> Hint:
        return advice.advise(view, level, chance, self.staff)

    def hint(self, past: Sequence[PearState], chance: Chance) -> Hint:
        guide = guide_for(puzzle_of(past[0]), position_of(past[0]), HINT_SEARCH)
        state, now = past[-1], position_of(past[-1])
        if not guide.wins(now):
            return no_win(guide.back([position_of(earlier) for earlier in past]))
        cards = [card for index in guide.move(now) if (card := state.pyramid[index])]
        if not cards:
            return advice.turning(state)
        first, second = [*cards, *state.waste[-1:]][:2]
        return advice.pairing(state, first, second, self.staff)

    def box(self) -> Cards:
        return pack(self.clef, jokers=False)

    def pieces(self, state: PearState) -> Cards:
        return (*filter(None, state.pyramid), *state.stock, *state.waste, *state.taken)

    def unseen(self, state: PearState, seat: int) -> Cards:
        return state.stock
