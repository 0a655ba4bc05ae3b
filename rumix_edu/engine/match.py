"""One game being played: the only mutable object, and the owner of history, undo and saves."""

import secrets
from collections import Counter
from dataclasses import replace
from typing import Any

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import DamagedGame, RumixError, quote
from rumix_edu.engine import referee
from rumix_edu.engine.computer_mistakes import slipped
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import LEVELS, AnyGame, Deal, Level
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, decisions_of, refuse
from rumix_edu.engine.record import Record
from rumix_edu.engine.save import Save
from rumix_edu.engine.tally import Tally
from rumix_edu.theory.explanation import Explanation

LONGEST_MOVE = 1000


def read_seed(seed: object) -> int:
    if seed is None:
        return secrets.randbelow(99_999) + 1
    if type(seed) is not int or not 0 <= seed < 2**64:
        raise RumixError(f"{quote(seed)} is not a seed. Give a whole number, 0 or more, such as 7.")
    return seed


class RawMatch:
    """A match whose text still holds its placeholders. `rx.Match` words it."""

    def __init__(self, game: AnyGame, seed: int | None = None, deal: Deal | None = None) -> None:
        self.game = game
        self.seed = read_seed(seed)
        self.deal = game.deal(Chance(self.seed, "deal")) if deal is None else deal
        state, events = game.start(self.deal)
        first = Record(None, Move(), state, tuple(events))
        if isinstance(game, Contest):
            first = referee.with_question(game, first, Chance(self.seed, "start"))
        self.records = [first]
        self._missed: dict[tuple[int, int | None], Explanation | None] = {}
        """The depth and seat of each answer that was wrong or hinted. Undo leaves them here."""

    @classmethod
    def restore(cls, game: AnyGame, save: Save) -> "RawMatch":
        game = game.configured(save.options)
        try:
            match = cls(game, save.seed, save.deal)
            if Counter(game.pieces(match.state)) - Counter(game.box()):
                raise RumixError("it holds a card twice")
            if match.turn not in game.seats or not match.moves():
                raise RumixError("nobody can start")
        except (ValueError, LookupError, StopIteration) as error:
            raise DamagedGame(str(error), "The deal in this saved game") from None
        for number, move in enumerate(save.moves, 1):
            try:
                match.play(move)
            except (IllegalMove, LookupError):
                raise DamagedGame(f"move {number}, {quote(move)}, cannot be played.") from None
        match._missed = dict.fromkeys(save.missed) | match._missed
        return match

    @property
    def state(self) -> Any:
        return self.records[-1].state

    @property
    def turn(self) -> int:
        seat: int = self.state.turn
        return self.game.after(seat) if self.records[-1].claim else seat

    @property
    def outcome(self) -> Outcome | None:
        outcome = self.game.outcome(self.state)
        if outcome and self.game.contest and self.game.players == 1:
            return replace(outcome, scores=(self.tally(0).right,))
        return outcome

    @property
    def history(self) -> list[Move]:
        return [record.move for record in self.records[1:]]

    def view(self, seat: int) -> Any:
        return self.game.view(self.state, seat)

    def moves(self) -> list[Move]:
        if due := self._due():
            return [due.move]
        return [] if self.outcome else self.game.moves(self.view(self.turn))

    def choices(self) -> list[Move]:
        """In a contest, all that may be tried now, right or wrong."""
        last = self.records[-1]
        if last.claim:
            return [*referee.VERDICTS]
        if last.question:
            return [referee.say(answer) for answer in last.question.answers]
        if self.outcome or not isinstance(self.game, Contest):
            return self.moves()
        return self.game.choices(self.view(self.turn), self._chance("choices"))

    def judge(self, move: object) -> Record:
        """What would come of a move. It changes nothing."""
        if not isinstance(move, str) or not move.strip() or len(move) > LONGEST_MOVE:
            raise refuse("no-move", f"{quote(move)} is not a move", "moves() lists some that are.")
        self._check_running()
        tidy, chance = Move.of(move), self._chance("play")
        if isinstance(self.game, Contest):
            return referee.step(self.game, self.records[-1], tidy, chance)
        state, events = self.game.play(self.state, tidy, chance)
        return Record(self.turn, tidy, state, tuple(events), decisions_of(events))

    def play(self, move: object, *, helped: bool = False) -> tuple[Event, ...]:
        """An answer that was `helped` by a hint is not counted as right."""
        place = len(self.records), self.turn
        try:
            record = self.judge(move)
        except IllegalMove as refusal:
            if refusal.decisions:
                self._missed.setdefault(place, refusal.explanation)
            raise
        if record.decisions and (helped or not record.right):
            self._missed.setdefault(place, record.mistake)
        self.records.append(record)
        return record.events

    def tally(self, *seats: int, settled: bool = False) -> Tally:
        """With `settled`, without an answer that has yet to be checked."""
        end = len(self.records) - 1 if settled and self.records[-1].claim else None
        places = {(n, r.seat) for n, r in enumerate(self.records) if r.decisions}
        asked = sorted(p for p in {*places, *self._missed} if p[1] in seats and p[0] != end)
        mistakes = (self._missed.get(place) for place in asked)
        return Tally(tuple(p not in self._missed for p in asked), tuple(filter(None, mistakes)))

    def _due(self) -> Hint | None:
        """The right reply, if a contest waits for a check or for the answer to a question."""
        last = self.records[-1]
        if claim := last.claim:
            verdict = referee.VERDICTS[not claim.played]
            nudge = "Work out your own answer first. Is it the same?"
            return Hint(verdict, f"That answer is {verdict}.", nudge, claim.solution)
        if last.question:
            truth = last.question.solution
            return Hint(referee.say(truth), f"The answer is **{truth.label}**.", "", truth.why)
        return None

    def hint(self) -> Hint:
        self._check_running()
        past = [record.state for record in self.records]
        return self._due() or self.game.hint(past, self._chance("hint"))

    def advise(self, level: Level) -> Hint:
        if level not in LEVELS:
            raise RumixError(f"{quote(level)} is not a level. Choose easy, normal or strong.")
        self._check_running()
        last = self.records[-1]
        best = self._due() or self.game.advise(self.view(self.turn), level, self._chance("advise"))
        if last.claim or not isinstance(self.game, Contest):
            return best
        return slipped(self.game, last, best, level, self._chance("slip"))

    def undo(self) -> None:
        if len(self.records) == 1:
            raise RumixError("There is no move to undo yet.")
        self.records.pop()

    def save(self) -> Save:
        save = Save(self.game.name, self.game.settings(), self.seed, self.deal, [*self.history])
        return replace(save, contest=True, missed=[*self._missed]) if self.game.contest else save

    def _chance(self, purpose: str) -> Chance:
        # A stream of its own for each move and purpose, so that hints and undo change no card.
        return Chance(self.seed, purpose, len(self.records))

    def _check_running(self) -> None:
        if self.outcome:
            raise refuse("over", "The game is over", "Undo a move, or start a new game.")
