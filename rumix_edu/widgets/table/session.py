"""A match with people and computers in its seats."""

from collections.abc import Sequence

from rumix_edu.engine.game import LEVELS, AnyGame, Level
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.moves import Event
from rumix_edu.theory.errors import RumixError, choose, fold, quote

HUMAN = "human"
SEATS = {HUMAN: "a person"} | {str(level): f"computer, {level}" for level in LEVELS}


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


class Session:
    def __init__(self, match: RawMatch, seats: Sequence[str]) -> None:
        self.match = match
        self.seats = tuple(seats)
        self.people = [seat for seat, kind in enumerate(seats) if kind == HUMAN]

    @property
    def game(self) -> AnyGame:
        return self.match.game

    @property
    def players(self) -> tuple[str, ...]:
        """What each seat is called."""
        computers = [seat for seat in self.game.seats if seat not in self.people]

        def name(seat: int) -> str:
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
            self.match.undo()
            if self._by_person(seat):
                return

    def computer_move(self) -> tuple[Event, ...]:
        level: Level = next(level for level in LEVELS if level == self.seats[self.match.turn])
        return self.match.play(self.match.advise(level).move)
