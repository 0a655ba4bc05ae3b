"""What the solitaires share: a bounded solver, and a guide that remembers the wins it found."""

from collections.abc import Container, Hashable, Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import Any, Generic, Protocol, TypeVar

from rumix_edu.engine.moves import Event, Hint, Move
from rumix_edu.theory.wording import count, who

P = TypeVar("P", bound=Hashable)
M = TypeVar("M")
M_co = TypeVar("M_co", covariant=True)

RESIGN = Move("resign")
GAVE_UP = Event("resign", f"{who(0)} gave up.", 0)
DEALS = {True: "only ones that can be won", False: "a plain shuffle"}


class Puzzle(Protocol[P, M_co]):
    """A solitaire cut down to what a search needs. It must be hashable."""

    def steps(self, position: P) -> Iterable[tuple[M_co, P]]:
        """The moves worth trying, each with the position that it leads to."""

    def distance(self, position: P) -> int:
        """A guess at the work left. It is 0 only for a win."""


def solve(puzzle: Puzzle[P, M], start: P, limit: int, won: Container[P] = ()) -> dict[P, M] | None:
    """The move to make in each position on a way to a win, or to a position in `won`.

    The search is best first, and gives up after meeting `limit` positions.
    """
    came: dict[P, tuple[P, M] | None] = {start: None}
    queue = [(0, 0, 0, puzzle.distance(start), start)]
    while queue and len(came) <= limit:
        _, _, depth, left, position = heappop(queue)
        if not left or position in won:
            way = {}
            while link := came[position]:
                position, move = link
                way[position] = move
            return way
        for move, after in puzzle.steps(position):
            if after not in came:
                came[after] = position, move
                left = puzzle.distance(after)
                heappush(queue, (left + depth, -len(came), depth + 1, left, after))
    return None


class Guide(Generic[P, M]):
    """The winning moves found so far in one deal.

    Two searches from neighbouring positions can each point at the other. So a position keeps
    the first move found for it, and a new search stops where an old one passed. Following the
    moves then always ends in the win.
    """

    def __init__(self, puzzle: Puzzle[P, M], opening: P, limit: int) -> None:
        self._puzzle = puzzle
        self._limit = limit
        self._moves: dict[P, M] = {}
        self._wins(opening, limit)

    def _wins(self, position: P, limit: int) -> bool:
        way = solve(self._puzzle, position, limit, self._moves)
        self._moves.update(way or {})
        return way is not None

    def wins(self, position: P) -> bool:
        """Whether a win can be found from a position."""
        return self._wins(position, self._limit)

    def move(self, position: P) -> M:
        """The next move from a position that `wins` and is not yet won."""
        return self._moves[position]

    def back(self, past: Sequence[P]) -> int:
        """How many moves before a lost position a win can be found, or 0 if nowhere."""
        good = max((i for i, position in enumerate(past) if position in self._moves), default=-1)
        bad = len(past) - 1
        # Every move from a lost position loses too, so halving finds the boundary.
        while bad - good > 1:
            middle = (good + bad) // 2
            if self._wins(past[middle], self._limit // 6):
                good = middle
            else:
                bad = middle
        return len(past) - 1 - good if good >= 0 else 0


@lru_cache(maxsize=64)
def guide_for(puzzle: Puzzle[Any, Any], opening: Hashable, limit: int) -> Guide[Any, Any]:
    return Guide(puzzle, opening, limit)


def no_win(back: int) -> Hint:
    """The hint when the search finds no win. It is bounded, so it does not say there is none."""
    if back:
        advice = f"There was one {count(back, 'move')} ago. Go back, or play on and see."
    else:
        advice = "Play on and see, or give up and deal again."
    return Hint(RESIGN, f"No way to win was found from here. {advice}", back=back)
