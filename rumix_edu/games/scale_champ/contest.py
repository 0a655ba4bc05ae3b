"""Scale Champ as a contest: a race to build a major scale and then a natural minor one.

Moves: "lay red-F4 3 sharp" (a drawn card, its degree and its sign).
"""

from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.engine.card_game import toss
from rumix_edu.engine.cards import JOKER_POSITION, Card, Cards, find_card, hide, pack, put, without
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import Deal, Level, Played
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, refuse
from rumix_edu.games.scale_champ import contest_questions, explain
from rumix_edu.games.scale_champ.game import ChampOptions
from rumix_edu.games.scale_champ.race import DEGREES, Race, Runner
from rumix_edu.games.scale_champ.state import LENGTH, Target
from rumix_edu.games.words import SIGN_WORDS, SIGNS, not_now, read_number
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import place
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.key import key_with
from rumix_edu.theory.note import Note, nearest
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import who, whose

DRAW = 3
Result = Played[Race]


def lay_move(card: Card, degree: int, alter: int) -> Move:
    return Move.of("lay", card, degree, SIGN_WORDS[alter])


def _dealt(state: Race) -> Race:
    """The player to move has a gap and a card for it, or else a full scale and no cards."""
    while not state.lays and (state.drawn or state.runner.gaps):
        stock, size = state.stock + state.drawn, DRAW * bool(state.runner.gaps)
        state = replace(state, drawn=stock[:size], stock=stock[size:])
    return state


def _won(state: Race, seat: int) -> Result:
    """A full scale is cleared away for the next, unless it was the last."""
    target = state.runners[seat].target
    why = explain.whole(target, signed=True)
    events = [Event("scale", f"{who(seat)} won {target.name}.", seat, target.notes, why)]
    runner = replace(state.runners[seat], won=state.runners[seat].won + 1)
    if not runner.finished:
        events.append(Event("key", f"{whose(seat)} next scale is {runner.target.name}.", seat))
        cards = tuple(card for _, card in runner.laid if not card.is_joker)
        state, runner = replace(state, stock=state.stock + cards), replace(runner, laid=())
    return replace(state, runners=put(state.runners, seat, runner)), events


class ScaleChampContest(Contest[Race], ChampOptions[Race]):
    ignores = ("match", "colours", "danger", "signature")

    def rules(self) -> list[str]:
        return [
            "Be the first to win two scales of your own: a major one, which comes with its key "
            "signature, and then a natural minor one, which does not.",
            f"On your turn, {DRAW} cards are drawn for you. At least one has a letter that you "
            "need, high or low. Give it its **sign**, and lay it on its **degree**. If another "
            "fits, you go again.",
            "To win a full major scale, name its **relative minor**. To win a minor one, choose "
            "its **key signature**.",
            "A mistake ends your turn. Its price is **a joker** for the next player, which fills "
            "a gap in their scale, or wins it if it is full.",
        ]

    def box(self) -> Cards:
        return pack(self.clef, jokers=False)

    def deal(self, chance: Chance) -> Deal:
        """A key with sharps and a key with flats. Neighbours have them the other way round."""
        sizes = range(bool(self.accidentals), self.accidentals + 1)
        keys = " ".join(str(side * chance.pick(sizes)) for side in chance.shuffled([1, -1]))
        return self.write_deal(chance, cards=chance.shuffled(self.box())) | {"keys": keys}

    def start(self, deal: Deal) -> Result:
        keys = list(zip(map(int, deal["keys"].split()), ("major", "minor"), strict=True))
        if any(abs(sharps) > self.accidentals for sharps, _ in keys):
            raise RumixError("a key has too many sharps or flats")
        runners = tuple(
            Runner(tuple(Target(key_with(side * n, mode), self.staff, True) for n, mode in keys))
            for side in (1, -1, 1, -1)[: self.players]
        )
        state = Race(runners, self.whole_pack(deal), int(deal["starter"]))
        return _dealt(state), [toss(state.turn)]

    def view(self, state: Race, seat: int) -> Race:
        return replace(state, stock=hide(state.stock))

    def moves(self, view: Race) -> list[Move]:
        notes = view.runner.target.notes
        return [lay_move(card, degree, notes[degree - 1].alter) for card, degree in view.lays]

    def choices(self, view: Race, chance: Chance) -> list[Move]:
        gaps, alters = view.runner.gaps, SIGNS.values()
        return [lay_move(card, gap, sign) for card in view.drawn for gap in gaps for sign in alters]

    def slips(self, view: Race, right: Move, chance: Chance) -> Iterator[Move]:
        """A card with the wrong sign, or miscounted by one degree."""
        (card, degree), notes = view.lays[0], view.runner.target.notes
        near = (gap for gap in view.runner.gaps if abs(gap - degree) == 1)
        miscounted = [lay_move(card, gap, notes[degree - 1].alter) for gap in near]
        yield from chance.shuffled([*miscounted, *(lay_move(card, degree, a) for a in SIGN_WORDS)])

    def _read(self, view: Race, move: Move) -> tuple[Card, int, Note]:
        """The card, the degree, and the note in the octave nearest to that degree."""
        match move.words:
            case ["lay", word, number, sign] if sign in SIGNS:
                card = find_card(word, view.drawn, "one of your new cards")
                degree = read_number(number, DEGREES, "degree")
                if degree not in view.runner.gaps:
                    raise refuse("filled", "That degree has its card", "Choose an empty place.")
                wanted = view.runner.target.notes[degree - 1]
                return card, degree, nearest(card.note.altered(SIGNS[sign]), wanted)
        raise not_now("Choose a card, give it its sign, and lay it on its degree.")

    def play(self, state: Race, move: Move, chance: Chance) -> Result:
        card, degree, tried = self._read(state, move)
        seat, target = state.turn, state.runner.target
        made = contest_questions.decided(target, degree, tried)
        if not made[0].right:
            raise IllegalMove("wrong-note", contest_questions.mislaid(target, degree, tried), *made)
        why = replace(contest_questions.working(target, degree), verdict="right")
        text = f"{who(seat)} laid {tried:name} as degree {degree}."
        event = Event("lay", text, seat, (tried,), why, decisions=made)
        state = replace(state.with_card(seat, degree, card), drawn=without(state.drawn, card))
        goes_on = state.lays or not state.runner.gaps
        return _dealt(state) if goes_on else self._next(state), [event]

    def _next(self, state: Race) -> Race:
        stock = state.stock + state.drawn
        return _dealt(replace(state, turn=self.after(state.turn), stock=stock, drawn=()))

    def asks(self, view: Race, chance: Chance) -> Question | None:
        runner = view.runner
        return (
            None
            if runner.gaps
            else contest_questions.last_question(runner.target, self.accidentals)
        )

    def earned(self, state: Race, chance: Chance) -> Result:
        state, events = _won(state, state.turn)
        return state if state.runner.finished else self._next(state), events

    def forfeit(self, state: Race, move: Move, chance: Chance) -> Result:
        return self._next(state), []

    def pay(self, state: Race, seat: int, chance: Chance) -> Result:
        taker = self.after(seat)
        runner = state.runners[taker]
        if not runner.gaps:
            state, events = _won(state, taker)
            text = f"{who(seat)} had to give {who(taker)} a joker, which won the scale."
            return _dealt(state), [Event("price", text, seat), *events]
        # A gap that the drawn cards cannot fill, if there is one.
        degree = min(runner.gaps, key=[runner.place_of(card) for card in state.drawn].count)
        state = state.with_card(taker, degree, Card(JOKER_POSITION, "joker", self.clef))
        text = f"{who(seat)} had to give {who(taker)} a joker, for degree {degree}."
        return _dealt(state), [Event("price", text, seat)]

    def claim(self, view: Race, move: Move) -> Explanation:
        (_, degree, tried), target = self._read(view, move), view.runner.target
        notes = [target.notes[0], tried]
        return Explanation(
            f"{who(view.turn)} laid **{tried:name}** as degree **{degree}** of {target.name}.",
            figures=(row(notes, self.staff, named(notes), ["base", "step"]),),
            sounds=(melody(notes),),
        )

    def solution(self, view: Race, move: Move) -> Explanation:
        return contest_questions.working(view.runner.target, self._read(view, move)[1])

    def outcome(self, state: Race) -> Outcome | None:
        seat = next((seat for seat in self.seats if state.runners[seat].finished), None)
        if seat is None:
            return None
        scores = tuple(LENGTH * (r.won - r.finished + 1) - len(r.gaps) for r in state.runners)
        first, second = (target.name for target in state.runners[seat].targets)
        return Outcome((seat,), scores, f"{who(seat)} won {first} and {second} first.")

    def advise(self, view: Race, level: Level, chance: Chance) -> Hint:
        (card, degree), target = view.lays[0], view.runner.target
        note, why = target.notes[degree - 1], contest_questions.working(target, degree)
        reason = f"Lay the card {place(card.position)} as {note:name}, on degree {degree}."
        return Hint(
            lay_move(card, degree, note.alter), reason, contest_questions.nudge(target), why
        )

    def pieces(self, state: Race) -> Cards:
        laid = (card for runner in state.runners for _, card in runner.laid if not card.is_joker)
        return (*state.stock, *state.drawn, *laid)

    def unseen(self, state: Race, seat: int) -> Cards:
        return state.stock
