"""The rules of Parrot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.card_game import CardGame
from rumix_edu.engine.cards import SUITS, Card, Cards, find_card, pack, put, read_cards, write_cards
from rumix_edu.engine.credit import once
from rumix_edu.engine.game import Deal, Level, Played
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, refuse
from rumix_edu.engine.options import option, switch
from rumix_edu.games.parrot import advice, explain
from rumix_edu.games.parrot.solver import puzzle_of
from rumix_edu.games.parrot.state import LENGTH, ParrotState, fits_on
from rumix_edu.games.solitaire import DEALS, GAVE_UP, RESIGN, solve
from rumix_edu.games.words import SIGNS, not_now, read_number
from rumix_edu.theory.decisions import Judged, ScaleBuilt
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.key import Key
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.degree import explain_degree, scale_name
from rumix_edu.theory.wording import who

DEAL_SEARCH = 900
"""The most positions searched to prove a deal."""
FEWEST_CELLS = 7
"""With all the cards and fewer cells than this, a deal that can be won is too slow to find."""
TONICS = range(8)
"""The staff positions that have a whole octave of cards above them."""

Result = Played[ParrotState]


@dataclass(frozen=True, kw_only=True)
class Parrot(CardGame[ParrotState]):
    name = "parrot"
    title = "Parrot"

    players: int = option(1, "Players", [1])
    cards: str = option("all", "Cards", {"all": "all 60", "scale": "only the 32 of the scale"})
    cells: int = option(8, "Cells", range(2, 9))
    mode: str = option("major", "Scale", {"major": "major", "minor": "natural minor"})
    accidentals: int = option(5, "Most sharps or flats in the scale", range(6))
    automatic: bool = switch(False, "Notes already spelled go up by themselves")
    winnable: bool = option(True, "Deals", DEALS)

    def __post_init__(self) -> None:
        if self.cards == "all" and self.cells < FEWEST_CELLS:
            raise RumixError(
                f"With all 60 cards, {self.cells} cells are too few. "
                f"Choose at least {FEWEST_CELLS} cells, or only the cards of the scale."
            )

    def rules(self) -> list[str]:
        kind = "major" if self.mode == "major" else "natural minor"
        rules = [
            f"Build a {kind} scale on each of the four foundations, one for each colour: eight "
            "cards, from the tonic upward. The fourth tonic is buried at the top of column 1.",
            "Move one card at a time, from the end of a column or from a cell. Press it and "
            "then press where it goes, or drag it there.",
            "In a column, a card goes on the next higher note of its colour. Any card can go "
            "in an empty cell or an empty column.",
            "The first time that a degree goes to a foundation, choose its sign: ♭, ♮ or ♯."
            + " After that, its other cards go up by themselves." * self.automatic,
        ]
        if self.cards == "all":
            rules.append("Cards below or above the eight notes never go up. They get in the way.")
        return rules

    def _key(self, position: int) -> Key:
        return Key(self.staff.note(position), self.mode)

    def _shuffle(self, tonic: int, chance: Chance) -> Deal:
        parrot = Card(tonic, chance.pick(SUITS), self.clef)
        used = range(15) if self.cards == "all" else range(tonic, tonic + LENGTH)
        rest = chance.shuffled(c for c in self.box() if c.position in used and c.position != tonic)
        width = 8 if self.cards == "all" else 7
        columns = [(parrot, *rest[::width]), *(rest[i::width] for i in range(1, width))]
        return {"columns": " | ".join(map(write_cards, columns))}

    def deal(self, chance: Chance) -> Deal:
        # The tonic is drawn once, so that the solver's luck favours no scale.
        tonic = chance.pick([p for p in TONICS if abs(self._key(p).sharps) <= self.accidentals])
        while True:
            deal = self._shuffle(tonic, chance)
            state = self._opening(deal)
            puzzle = puzzle_of(state)
            if not self.winnable or solve(puzzle, puzzle.position(state), DEAL_SEARCH) is not None:
                return deal

    def _opening(self, deal: Deal) -> ParrotState:
        columns = tuple(read_cards(text, self.clef) for text in deal["columns"].split("|"))
        if not columns[0] or columns[0][0].position not in TONICS:
            raise RumixError("the first card cannot start a scale")
        if any(card.is_joker for card in chain(*columns)):
            raise RumixError("Parrot has no jokers")
        first = columns[0][0]
        scale = Scale(first.note, self._key(first.position).scale.kind)
        return ParrotState(scale, columns, (None,) * self.cells, (), columns).restarted()

    def start(self, deal: Deal) -> Result:
        state = self._opening(deal)
        return state, [explain.opening(state, self.staff)]

    def view(self, state: ParrotState, seat: int) -> ParrotState:
        return state

    def shifts(self, view: ParrotState) -> list[Move]:
        """The legal moves that move a card."""
        found = []
        for card in view.free:
            if view.goes_up(card):
                found.append(view.move_up(card))
            for number, column in enumerate(view.columns, 1):
                if fits_on(card, column):
                    found.append(Move.of("move", card, number))
            if None in view.cells and card not in view.cells:
                found.append(Move.of("move", card, "cell"))
        return found

    def moves(self, view: ParrotState) -> list[Move]:
        return [*self.shifts(view), *[Move("restart")] * (view != view.restarted()), RESIGN]

    def play(self, state: ParrotState, move: Move, chance: Chance) -> Result:
        match move.words:
            case ["move", word, "cell"]:
                return self._follow(*self._park(state, self._free(state, word)))
            case ["move", word, suit, *sign] if suit in SUITS and len(sign) < 2:
                return self._follow(*self._build(state, self._free(state, word), suit, *sign))
            case ["move", word, column]:
                number = read_number(column, range(1, len(state.columns) + 1), "column")
                return self._follow(*self._stack(state, self._free(state, word), number))
            case ["restart"]:
                again = replace(explain.opening(state, self.staff), kind="restart", seat=0)
                return state.restarted(), [replace(again, text=f"{who(0)} started again.")]
            case ["resign"]:
                return replace(state, resigned=True), [GAVE_UP]
        raise not_now("Move a card to a column, a cell or its foundation.")

    def _free(self, state: ParrotState, word: str) -> Card:
        card = find_card(word, self.pieces(state), "on the table")
        if card in state.foundation(card.suit):
            raise refuse("built", "That card is on its foundation", "It stays there.")
        if card not in state.free:
            raise refuse("buried", "That card is buried", "Only the last card of a column moves.")
        return card

    def _park(self, state: ParrotState, card: Card) -> tuple[ParrotState, Event]:
        if card in state.cells:
            raise refuse("same-place", "That card is in a cell already", "Choose another place.")
        if None not in state.cells:
            raise refuse("cells-full", "Every cell is full", "A cell holds just one card.")
        cells = put(state.cells, state.cells.index(None), card)
        text = f"{who(0)} put {card.suit} {card.note:full} in a cell."
        event = Event("cell", text, 0, (card.note,), sound=melody([card.note]))
        return replace(state.lifted(card), cells=cells), event

    def _stack(self, state: ParrotState, card: Card, number: int) -> tuple[ParrotState, Event]:
        column = state.columns[number - 1]
        if card in column:
            raise refuse("same-place", "That card is there already", "Choose another place.")
        if not fits_on(card, column):
            raise explain.not_on_column(card, column[-1], self.staff)
        lifted = state.lifted(card)
        notes = tuple(each.note for each in (*column[-1:], card))
        onto = f"on {notes[0]:full}" if column else f"in empty column {number}"
        text = f"{who(0)} put {card.suit} {card.note:full} {onto}."
        columns = put(lifted.columns, number - 1, (*column, card))
        after = replace(lifted, columns=columns)
        event = Event("stack", text, 0, notes, sound=melody(notes))
        if not column:
            return after, event
        return once(after, event, explain.stacked(card, column[-1]), [("stack", card)])

    def _build(
        self, state: ParrotState, card: Card, suit: str, sign: str = ""
    ) -> tuple[ParrotState, Event]:
        if card.suit != suit or not state.goes_up(card):
            raise explain.not_on_foundation(state, card, suit, self.staff)
        if sign not in SIGNS and (sign or state.needs_sign(card)):
            raise refuse("no-sign", "This note needs a sign", "Choose flat, natural or sharp.")
        wanted = state.in_scale(card)
        given = wanted.altered(SIGNS[sign]) if sign else wanted
        built = ScaleBuilt(state.scale, wanted, given, right=given == wanted)
        if not built.right:
            degree = card.position - state.tonic + 1
            if degree == 1:
                summary = f"The tonic is {card.note:name}, with no sharp or flat."
                why = Explanation("That sign would change the tonic", summary)
            else:
                why = explain_degree(state.scale, degree, given.alter, self.staff)
            raise IllegalMove("wrong-sign", why, built)
        made = built if state.needs_sign(card) else Judged("scale-degrees", right=True)
        return once(state.raised(card), explain.going_up(state, card, self.staff), made, [card])

    def _follow(self, state: ParrotState, event: Event) -> Result:
        """A move, with the cards that then go up by themselves."""
        risen: list[Card] = []
        # The buried tonic stays, since a lower card may need to lie on it.
        while self.automatic and (
            ready := [
                card
                for card in state.free
                if state.goes_up(card) and 0 < card.position - state.tonic < state.spelled
            ]
        ):
            risen.append(min(ready))
            state = state.raised(risen[-1])
        if not risen:
            return state, [event]
        notes = tuple(map(state.in_scale, risen))
        names = ", ".join(f"{card.suit} {state.in_scale(card):name}" for card in risen)
        text = f"Up by {'themselves' if risen[1:] else 'itself'}: {names}."
        return state, [event, Event("follow", text, 0, notes, sound=melody(notes, pace=0.2))]

    def outcome(self, state: ParrotState) -> Outcome | None:
        whole = LENGTH * len(SUITS)
        if state.built == whole:
            reason = f"{scale_name(state.scale)} is complete in all four colours."
            return Outcome((0,), (whole,), reason)
        if state.resigned:
            reason = f"{who(0)} gave up with {state.built} of {whole} cards built."
            return Outcome((), (state.built,), reason)
        return None

    def advise(self, view: ParrotState, level: Level, chance: Chance) -> Hint:
        return advice.advise(view, level, self.staff)

    def hint(self, past: Sequence[ParrotState], chance: Chance) -> Hint:
        return advice.hint(past, self.staff)

    def box(self) -> Cards:
        return pack(self.clef, jokers=False)

    def pieces(self, state: ParrotState) -> Cards:
        return (*chain(*state.columns, *state.foundations), *filter(None, state.cells))

    def unseen(self, state: ParrotState, seat: int) -> Cards:
        return ()
