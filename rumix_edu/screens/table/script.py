"""The moves that a demo steps through, and what is said for each."""

from collections.abc import Sequence
from dataclasses import dataclass

from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.moves import Hint, IllegalMove
from rumix_edu.engine.session import Session
from rumix_edu.games.solitaire import RESIGN
from rumix_edu.learner.classify import addressed
from rumix_edu.theory.explanation import Explanation


@dataclass(frozen=True)
class Turn:
    move: str
    wrong: tuple[str, ...] = ()
    """The different moves that were refused first."""


def turns_of(session: Session) -> list[Turn]:
    """The moves that stood. Wrong tries after the last of them get a turn with no move."""
    tries = [tuple(dict.fromkeys(tried)) for tried in session.wrong_tries]
    turns = map(Turn, [*session.match.history, ""], tries)
    return [turn for turn in turns if turn.move or turn.wrong]


def refusal_of(match: RawMatch, move: str) -> Explanation:
    """Why a wrong try was refused."""
    try:
        match.play(move)
    except IllegalMove as refusal:
        return addressed(refusal.explanation, refusal.decisions)
    raise AssertionError(f"{move!r} is no wrong try")


class Script:
    """A match with a way forward as well as back. Past the known turns it follows the hints."""

    def __init__(self, session: Session, recorded: Sequence[Turn] = ()) -> None:
        self.session, self.match = session, session.match
        self.recorded = list(recorded)
        self._turns = list(recorded)
        self._advice: dict[int, Hint] = {}
        """For positions up to the present one."""

    @property
    def at(self) -> int:
        return len(self.match.records) - 1

    @property
    def length(self) -> int:
        """The number of recorded moves."""
        return sum(bool(turn.move) for turn in self.recorded)

    @property
    def as_recorded(self) -> bool:
        """Whether every move so far is one of the recorded game."""
        moves = [turn.move for turn in self.recorded[: self.at]]
        return bool(self.recorded) and moves == self.match.history

    @property
    def coming(self) -> Turn:
        return self._turns[self.at] if self.at < len(self._turns) else Turn("")

    def advice(self) -> Hint:
        if self.at not in self._advice:
            hint = self.match.hint()
            # A class learns more from a lost solitaire played out than from giving up.
            self._advice[self.at] = self.match.advise("strong") if hint.move == RESIGN else hint
        return self._advice[self.at]

    @property
    def move(self) -> str:
        """What is played next. In a contest some answers are wrong, for a class to catch."""
        slips = self.match.game.contest and self.session.computers_turn
        usual = self.match.advise("normal").move if slips else ""
        wrong = usual if usual and not self.match.judge(usual).right else ""
        return self.coming.move or wrong or self.advice().move

    @property
    def last_advice(self) -> Hint:
        """What was advised before the last move."""
        return self._advice[self.at - 1]

    def follow(self) -> None:
        """Call after a move. If it is not the one that was coming, the old future is dropped."""
        move, before = self.match.records[-1].move, self.at - 1
        known = self._turns[before] if before < len(self._turns) else Turn("")
        if known.move != move:
            self._turns[before:] = [Turn(move, known.wrong)]

    def back(self) -> None:
        self._advice.pop(self.at, None)
        self.session.take_back()
        if self.as_recorded:
            self._turns = list(self.recorded)
