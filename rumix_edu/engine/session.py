"""A match with people and computers in its seats, and a journal of what they did."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Literal, NamedTuple

from rumix_edu.base.errors import DamagedGame, RumixError, choose, fold, quote
from rumix_edu.engine.game import LEVELS, AnyGame, Level
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.moves import Event, Hint, IllegalMove
from rumix_edu.engine.tally import Tally
from rumix_edu.theory.decisions import Decision
from rumix_edu.theory.wording import verbatim

HUMAN = "human"
SEATS = {HUMAN: "a person"} | {str(level): f"computer, {level}" for level in LEVELS}
Kind = Literal["move", "wrong", "hint", "undo"]
_MARKS: dict[Kind, str] = {"move": "", "wrong": "?", "hint": "!", "undo": "<"}
"""What goes before each kind of entry, in saves and in hand-ins."""
_KINDS = {mark: kind for kind, mark in _MARKS.items()}


def read_seats(seats: object) -> tuple[str, ...]:
    """Each seat as "human" or a computer's level. "computer" alone is the normal level."""
    if not isinstance(seats, list | tuple) or not seats:
        raise RumixError(f'{quote(seats)} is not a list of seats, such as ["human", "computer"].')

    def read(seat: object) -> str:
        if isinstance(seat, str):
            words = fold(seat.replace(":", " ").replace(",", " ")).split()
            seat = " ".join(word for word in words if word != "computer" or len(words) == 1)
        kind = choose(seat, [*SEATS, "computer"], "a kind of player")
        return "normal" if kind == "computer" else kind

    return tuple(map(read, seats))


def fit_seats(seats: Sequence[str], players: int) -> tuple[str, ...]:
    """The seats cut down, or filled up with computers."""
    return (*seats, *["normal"] * players)[:players]


def _extended(position: int, move: str) -> int:
    return hash((position, move))


class Entry(NamedTuple):
    """A line of the journal. "undo" takes back one move."""

    kind: Kind
    move: str = ""

    @property
    def written(self) -> str:
        return _MARKS[self.kind] + self.move

    @classmethod
    def read(cls, text: str) -> "Entry":
        kind = _KINDS.get(text[:1], "move")
        return cls(kind, text.removeprefix(_MARKS[kind]))


class Answered(NamedTuple):
    """A decision that a person made without a hint."""

    seat: int
    decision: Decision
    retry: bool
    """Whether they had already decided something in this position."""


class Session:
    def __init__(self, match: RawMatch, seats: Sequence[str], names: Sequence[str] = ()) -> None:
        """`names` replaces the usual name of each seat for which it is not empty."""
        self.match = match
        self.seats = tuple(seats)
        self.names = tuple(names)
        self.people = [seat for seat, kind in enumerate(seats) if kind == HUMAN]
        self.journal = [Entry("move", move) for move in match.history]
        """All that was done, in order. It only ever grows."""
        self.answered: list[Answered] = []
        self.wrong_tries: list[list[str]] = [[] for _ in match.records]
        """For each record of the match, the moves that were refused in its position."""
        self._positions = list(accumulate(match.history, _extended, initial=0))
        """For each record, a hash of the moves that led to it."""
        self._hinted: set[int] = set()
        self._decided: set[int] = set()
        self._helped: set[int] = set()
        """The people who have had a hint since their last answer."""

    @property
    def game(self) -> AnyGame:
        return self.match.game

    @property
    def players(self) -> tuple[str, ...]:
        """What each seat is called."""
        computers = [seat for seat in self.game.seats if seat not in self.people]

        def name(seat: int) -> str:
            if seat < len(self.names) and self.names[seat]:
                return verbatim(self.names[seat])
            if seat in self.people:
                return "you" if len(self.people) == 1 else f"Player {seat + 1}"
            return "Computer" if len(computers) == 1 else f"Computer {computers.index(seat) + 1}"

        return tuple(map(name, self.game.seats))

    def _by_person(self, seat: int | None) -> bool:
        return seat in self.people or (
            seat is not None and self.game.communal and bool(self.people)
        )

    @property
    def persons_turn(self) -> bool:
        return not self.match.outcome and self._by_person(self.match.turn)

    @property
    def computers_turn(self) -> bool:
        return not self.match.outcome and not self._by_person(self.match.turn)

    @property
    def viewer(self) -> int:
        """The person who is to move, or else the one who moved last."""
        movers = [record.seat for record in self.match.records]
        if not self.match.outcome:
            movers.append(self.match.turn)
        recent = (seat for seat in reversed(movers) if seat is not None and seat in self.people)
        return next(recent, self.people[0] if self.people else 0)

    @property
    def can_undo(self) -> bool:
        return any(self._by_person(record.seat) for record in self.match.records)

    def undo(self) -> None:
        """Go back to just before a person's last move."""
        while self.can_undo:
            seat = self.match.records[-1].seat
            self.take_back()
            if self._by_person(seat):
                return

    def take_back(self) -> None:
        self.match.undo()
        self.wrong_tries.pop()
        self._positions.pop()
        self.journal.append(Entry("undo"))

    def play(self, move: str) -> tuple[Event, ...]:
        """Try a move for the seat whose turn it is."""
        seat, position = self.match.turn, self._positions[-1]
        try:
            events = self.match.play(move, helped=self._person(seat) in self._helped)
        except IllegalMove as refusal:
            self.journal.append(Entry("wrong", move))
            self.wrong_tries[-1].append(move)
            self._credit(seat, position, refusal.decisions)
            raise
        self.journal.append(Entry("move", self.match.records[-1].move))
        self.wrong_tries.append([])
        self._positions.append(_extended(position, self.match.records[-1].move))
        self._credit(seat, position, self.match.records[-1].decisions)
        return events

    def answer(self, move: str) -> tuple[Event, ...]:
        """Play a person's move. If a computer is to check it, that takes no time."""
        events = self.play(move)
        return (
            self.computer_move() if self.match.records[-1].claim and self.computers_turn else events
        )

    def tally(self, seat: int) -> Tally:
        """As far as it may be shown. In a communal game, every answer is the person's."""
        seats = [other for other in self.game.seats if self._person(other) == seat]
        return self.match.tally(*seats, settled=True)

    def _person(self, seat: int) -> int:
        """Whoever makes a seat's moves."""
        return self.people[0] if self._by_person(seat) and seat not in self.people else seat

    def _credit(self, seat: int, position: int, decisions: Sequence[Decision]) -> None:
        person = self._person(seat)
        if decisions:
            self._helped.discard(person)
        if decisions and self._by_person(seat) and position not in self._hinted:
            self.answered += [
                Answered(person, made, position in self._decided) for made in decisions
            ]
            self._decided.add(position)

    def hint(self) -> Hint:
        hint = self.match.hint()
        self._note_hint()
        return hint

    def _note_hint(self) -> None:
        self._hinted.add(self._positions[-1])
        self._helped.add(self._person(self.match.turn))
        self.journal.append(Entry("hint"))

    def computer_move(self) -> tuple[Event, ...]:
        level: Level = next(level for level in LEVELS if level == self.seats[self.match.turn])
        return self.play(self.match.advise(level).move)

    def replay(self, journal: Iterable[Entry]) -> None:
        """Do again what a journal says, so that the rules judge all of it afresh."""
        for number, (kind, move) in enumerate(journal, 1):
            try:
                if kind == "move":
                    self.play(move)
                elif kind == "undo":
                    self.take_back()
                elif kind == "hint":
                    self._note_hint()
                else:
                    with suppress(IllegalMove):
                        self.play(move)
                        self.take_back()  # A corrected rule now allows it, but it was not played.
            except (RumixError, LookupError):
                raise DamagedGame(
                    f"step {number}, {quote(move or kind)}, cannot be played."
                ) from None
