"""Parrot as a contest. Each colour has its own scale, and every move sends a card up.

Moves: "move red-F4 red sharp".
"""

from dataclasses import replace
from itertools import chain

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.cards import SUITS, Card, Cards, deal_hands, read_cards, write_cards
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import Deal, Game, Level
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, refuse
from rumix_edu.games.lives import lose_one
from rumix_edu.games.parrot import advice, explain
from rumix_edu.games.parrot.game import TONICS, Parrot, Result
from rumix_edu.games.parrot.state import LENGTH, ParrotState
from rumix_edu.games.words import SIGNS, not_now, read_note
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import judging
from rumix_edu.questions.question import Question
from rumix_edu.theory.decisions import ScaleBuilt
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.key import Key
from rumix_edu.theory.note import write_name
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.degree import degrees_staff, explain_degree, scale_name
from rumix_edu.theory.wording import who

FEATHERS = 9
WHOLE = LENGTH * len(SUITS)


class ParrotContest(Contest[ParrotState], Parrot):
    ignores = ("cards", "cells", "accidentals", "automatic", "winnable")
    scored = "Right answers"
    hint = Game.hint

    def rules(self) -> list[str]:
        kind = "major" if self.mode == "major" else "natural minor"
        return [
            f"Each colour has its own {kind} scale. Build all four, from the tonic upward.",
            "Press the last card of a column, if it is the **next note** of its colour’s scale. "
            "Then give it its **sign**: ♭, ♮ or ♯.",
            "When no card can go up, the parrot asks you a question, and fetches a buried card.",
            f"You have {FEATHERS} feathers, and a mistake costs **one feather**. "
            "Finish the scales before they are gone.",
        ]

    def _scale_cards(self, tonics: Cards) -> Cards:
        return tuple(replace(t, position=t.position + n) for t in tonics for n in range(1, LENGTH))

    def deal(self, chance: Chance) -> Deal:
        """The scales have one, two, three and four sharps or flats, so each deal is as hard."""
        notes = [self.staff.note(p).altered(sign) for p in TONICS for sign in SIGNS.values()]
        tonics = [
            chance.pick([note for note in notes if abs(Key(note, self.mode).sharps) == signs])
            for signs in chance.shuffled(range(1, 5))
        ]
        firsts = zip(tonics, SUITS, strict=True)
        cards = tuple(Card(self.staff.position(note), suit, self.clef) for note, suit in firsts)
        columns, _ = deal_hands(chance.shuffled(self._scale_cards(cards)), LENGTH - 1, len(SUITS))
        return {
            "tonics": " ".join(f"{write_name(note)}{note.octave}" for note in tonics),
            "columns": " | ".join(map(write_cards, columns)),
        }

    def start(self, deal: Deal) -> Result:
        tonics = [read_note(word) for word in deal["tonics"].split()]
        firsts = zip(tonics, SUITS, strict=True)
        cards = tuple(Card(self.staff.position(note), suit, self.clef) for note, suit in firsts)
        columns = tuple(read_cards(text, self.clef) for text in deal["columns"].split("|"))
        if sorted(chain(*columns)) != sorted(self._scale_cards(cards)):
            raise RumixError("its cards are not those of its scales")
        scales = tuple(Scale(note, Key(note, self.mode).scale.kind) for note in tonics)
        if any(abs(note.alter) > 1 for scale in scales for note in scale.ascending):
            raise RumixError("a scale needs a double sharp or flat")
        piles = tuple((card,) for card in cards)
        state = ParrotState(scales[0], columns, (), piles, columns, scales=scales, lives=FEATHERS)
        names = ", ".join(f"{suit} {scale_name(state.colour(suit).scale)}" for suit in SUITS)
        return state, [Event("deal", f"The scales are {names}.")]

    def rising(self, view: ParrotState) -> Cards:
        """The cards that can go up now."""
        return tuple(card for card in view.free if view.colour(card.suit).goes_up(card))

    def moves(self, view: ParrotState) -> list[Move]:
        return [view.colour(card.suit).move_up(card) for card in self.rising(view)]

    def choices(self, view: ParrotState, chance: Chance) -> list[Move]:
        return [Move.of("move", card, card.suit, sign) for card in view.free for sign in SIGNS]

    def play(self, state: ParrotState, move: Move, chance: Chance) -> Result:
        match move.words:
            case ["move", word, suit, sign] if sign in SIGNS:
                card = self._free(state, word)
            case _:
                raise not_now("Choose a card that can go up, and give it its sign.")
        if suit != card.suit:
            raise refuse("wrong-colour", "That is another colour", f"The card is {card.suit}.")
        own = state.colour(suit)
        if not own.goes_up(card):
            raise explain.not_on_foundation(own, card, suit, self.staff)
        wanted, alter = own.in_scale(card), SIGNS[sign]
        built = ScaleBuilt(own.scale, wanted, wanted.altered(alter), right=alter == wanted.alter)
        if not built.right:
            why = explain_degree(own.scale, own.spelled + 1, alter, self.staff)
            # Its last step is advice for another try.
            raise IllegalMove("wrong-sign", replace(why, steps=why.steps[:-1]), built)
        told = explain.going_up(own, card, self.staff)
        return state.raised(card), [replace(told, decisions=(built,))]

    def _due(self, view: ParrotState, move: Move) -> Card:
        """The card that goes up after a wrong move: of the colour that was tried, if any can."""
        return max(self.rising(view), key=lambda card: card.suit == move.words[2])

    def solution(self, view: ParrotState, move: Move) -> Explanation | None:
        card = self._due(view, move)
        own = view.colour(card.suit)
        note, degree = own.in_scale(card), own.spelled + 1
        title = f"{card.suit} {note:name}, which is degree {degree} of {scale_name(own.scale)}"
        return replace(explain_degree(own.scale, degree, note.alter, self.staff), title=title)

    def _carry(self, state: ParrotState, card: Card, how: str) -> Result:
        """The parrot takes a card to its foundation, wherever it lies."""
        own = state.colour(card.suit)
        note, degree = own.in_scale(card), own.spelled + 1
        text = f"The parrot {how} {card.suit} {note:name}, degree {degree}."
        columns = tuple(tuple(c for c in column if c != card) for column in state.columns)
        return replace(state, columns=columns).raised(card), [Event("fetch", text, None, (note,))]

    def _buried(self, view: ParrotState) -> Card:
        """What the parrot fetches: the next card of the scale that is furthest behind."""
        top = min(view.foundations, key=len)[-1]
        return replace(top, position=top.position + 1)

    def asks(self, view: ParrotState, chance: Chance) -> Question | None:
        if self.rising(view):
            return None
        own = view.colour(self._buried(view).suit)
        # The foundation shows its own degree, and so all but says the next.
        degree = chance.pick([n for n in range(2, LENGTH) if n - own.spelled not in (0, 1)])
        name, notes = scale_name(own.scale), own.scale.ascending
        return choosing(
            f"Tell the parrot: which degree of **{name}** is **{notes[degree - 1]:name}**?",
            degree,
            range(1, LENGTH),
            decide=judging("scale-degrees", {degree - 1: "counted-from-zero"}),
            truth=lambda: Explanation(
                f"In {name}, {notes[degree - 1]:name} is degree {degree}",
                f"Count up the scale from the tonic, {notes[0]:name}, which is degree 1.",
                figures=(degrees_staff(notes[:degree], self.staff),),
                sounds=(melody(notes[:degree], pace=0.35),),
                covers=("counted-from-zero",),
            ),
            instead=lambda said: reply(f"That is {notes[said - 1]:name}."),
        )

    def earned(self, state: ParrotState, chance: Chance) -> Result:
        return self._carry(state, self._buried(state), "fetched")

    def forfeit(self, state: ParrotState, move: Move, chance: Chance) -> Result:
        if self.rising(state):
            return self._carry(state, self._due(state, move), "built")
        return self.earned(state, chance)

    def pay(self, state: ParrotState, seat: int, chance: Chance) -> Result:
        return lose_one(state, "feather")

    def outcome(self, state: ParrotState) -> Outcome | None:
        if state.built == WHOLE:
            return Outcome((0,), (WHOLE,), f"{who(0)} built all four scales.")
        if not state.lives:
            reason = f"The feathers ran out with {state.built} of {WHOLE} cards built."
            return Outcome((), (state.built,), reason)
        return None

    def advise(self, view: ParrotState, level: Level, chance: Chance) -> Hint:
        card = self.rising(view)[0]
        return advice.raising(view.colour(card.suit), card, self.staff)
