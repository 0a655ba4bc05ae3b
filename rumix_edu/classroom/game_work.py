"""A game as an assignment: it lasts for a number of answers, over as many deals as that takes."""

from collections.abc import Sequence
from typing import Any

from rumix_edu.base.errors import DamagedGame, RumixError, quote
from rumix_edu.classroom.assignment import Assignment
from rumix_edu.classroom.marks import Point, Work
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.moves import Event, IllegalMove
from rumix_edu.engine.save import Save
from rumix_edu.engine.session import Entry, Session
from rumix_edu.theory.decisions import Decision

MOST_DEALS = 100
MOST_STEPS = 5_000
_TRIAL_DEALS, _TRIAL_MOVES = 4, 150


class MarkedSession(Session):
    """One deal. An answer is a move, made or refused, in which the learner decided something."""

    def __init__(self, match: RawMatch, seats: Sequence[str], wanted: int) -> None:
        super().__init__(match, seats)
        self.wanted = wanted
        self.points: list[Point] = []
        self._marked_to = 0
        """The journal's length at the last marked answer."""
        self._reached = 0
        """How far into the game that was. Second tries, and moves after Undo, are no further."""

    @property
    def helped(self) -> bool:
        """A hint spends the next answer, even if other moves come between them."""
        return any(entry.kind == "hint" for entry in self.journal[self._marked_to :])

    @property
    def retracing(self) -> bool:
        return len(self.match.records) <= self._reached

    @property
    def handed_in(self) -> list[Entry]:
        """The journal, without what was played for fun after the last answer."""
        return self.journal[: self._marked_to if len(self.points) == self.wanted else None]

    def play(self, move: str) -> tuple[Event, ...]:
        depth = len(self.match.records)
        counts = self.persons_turn and not self.retracing and len(self.points) < self.wanted
        try:
            events = super().play(move)
        except IllegalMove as refusal:
            if counts:
                self._mark(depth, refusal.decisions, allowed=False)
            raise
        if counts:
            self._mark(depth, self.match.records[-1].decisions, allowed=True)
        return events

    def _mark(self, depth: int, decisions: Sequence[Decision], *, allowed: bool) -> None:
        if decisions:
            right = allowed and all(decision.right for decision in decisions)
            self.points.append(Point(right, tuple(decisions), self.helped))
            self._marked_to, self._reached = len(self.journal), depth


def _deal_and_steps(data: object) -> tuple[dict[str, str], list[str]]:
    match data:
        case {"deal": dict(deal), "steps": list(steps)} if all(
            isinstance(text, str) for text in [*deal.values(), *steps]
        ):
            return deal, steps
    raise RumixError(f"{quote(data)} should be a deal and its steps, as text.")


class GameWork(Work):
    def __init__(self, assignment: Assignment) -> None:
        super().__init__(assignment)
        self.sessions: list[MarkedSession] = []

    @property
    def points(self) -> list[Point]:
        return [point for session in self.sessions for point in session.points]

    @property
    def _next_seed(self) -> int:
        # Far apart, so that the second deal of one assignment is not the first of another.
        return self.assignment.seed + 1_000_000 * len(self.sessions)

    def _seat(self, match: RawMatch) -> MarkedSession:
        wanted = self.assignment.length - len(self.points)
        self.sessions.append(MarkedSession(match, self.assignment.seats, wanted))
        return self.sessions[-1]

    def deal(self) -> MarkedSession:
        """The next deal, which is the same for everyone."""
        return self._seat(RawMatch(self.assignment.game, self._next_seed))

    def recorded(self) -> dict[str, Any]:
        deals = [
            {"deal": session.match.deal, "steps": [entry.written for entry in session.handed_in]}
            for session in self.sessions
            if session.wanted
        ]
        return {"deals": deals}

    @classmethod
    def begin(cls, assignment: Assignment) -> "GameWork":
        work = cls(assignment)
        work.deal()
        return work

    @classmethod
    def restore(cls, assignment: Assignment, data: dict[str, Any]) -> "GameWork":
        """Play it all again, so that the rules judge every move afresh."""
        listed = data.get("deals")
        if not isinstance(listed, list) or not 0 < len(listed) <= MOST_DEALS:
            raise RumixError(f'"deals" should be a list of 1 to {MOST_DEALS} deals.')
        deals = [_deal_and_steps(one) for one in listed]
        if sum(len(steps) for _, steps in deals) > MOST_STEPS:
            raise RumixError(f"it has more than {MOST_STEPS:,} steps, which is the limit.")
        work, game = cls(assignment), assignment.game
        for number, (deal, steps) in enumerate(deals, 1):
            try:
                match = RawMatch.restore(game, Save(game.name, {}, work._next_seed, deal, []))
                work._seat(match).replay(map(Entry.read, steps))
            except DamagedGame as error:
                raise RumixError(f"in deal {number}, {error.cause}") from None
        return work


def check_markable(assignment: Assignment) -> None:
    """Refuse options under which a learner would play for ever and never be asked anything."""
    work = GameWork(assignment)
    for _ in range(_TRIAL_DEALS):
        session = work.deal()
        for _ in range(_TRIAL_MOVES):
            if session.points:
                return
            if not session.match.outcome:
                session.play(session.match.advise("normal").move)
    raise RumixError(
        f"With those options, {assignment.title} asks nothing that can be marked. Choose others."
    )
