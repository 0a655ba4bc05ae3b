"""One round between teams: a game or a quiz. Its points are worked out from how it stands."""

from collections.abc import Callable, Sequence
from itertools import combinations

from rumix_edu.base.errors import RumixError
from rumix_edu.engine.game import AnyGame
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import HUMAN, Session
from rumix_edu.questions.question import Question
from rumix_edu.screens.quiz import Quiz
from rumix_edu.screens.table.app import Table
from rumix_edu.screens.table.public_table import PublicTable
from rumix_edu.theory.wording import Wording, who, whose
from rumix_edu.ui.nodes import Node
from rumix_edu.ui.parts import button

WIN, SHARED_WIN = 3, 1
Seating = Sequence[int]
"""The teams that play a round, in the order of their turns."""


def seats_for(game: AnyGame, teams: int) -> int:
    """How many of the teams can sit at a game."""
    seats = max(int(n) for n in game.options()["players"].choices if int(n) <= teams)
    if seats < 2:
        raise RumixError(
            f"{game.title} is a solitaire, so it has no seat for a second team. "
            "Choose another game, or the quiz on this lesson."
        )
    return seats


def line_up(teams: int, seats: int, earlier: Sequence[Seating]) -> Seating:
    """Those who have played least; then those who have met least, led by who has begun least."""

    def had(seating: Seating) -> tuple[int, int, int]:
        return (
            sum(team in before for before in earlier for team in seating),
            sum(set(before) == set(seating) for before in earlier),
            sum(before[0] == seating[0] for before in earlier),
        )

    meetings = combinations(range(teams), seats)
    return min((met[n:] + met[:n] for met in meetings for n in range(seats)), key=had)


class TeamTable(PublicTable, Table):
    def __init__(
        self,
        game: AnyGame,
        seed: int | None,
        names: Sequence[str],
        earlier: Sequence[Seating],
        *,
        open_hands: bool,
        done: Callable[[], object],
    ) -> None:
        seats = seats_for(game, len(names))
        self.teams = line_up(len(names), seats, earlier)
        self.open_hands, self._done = open_hands, done
        match = RawMatch(game.configured({"players": seats}), seed)
        super().__init__(Session(match, [HUMAN] * seats, [names[team] for team in self.teams]))
        self.started = True  # The form's clef outranks a preferred one.

    @property
    def turn(self) -> int | None:
        """The team to move. Where all seats move together it is nobody's turn."""
        shared = self.match.outcome or self.match.game.communal
        return None if shared else self.teams[self.match.turn]

    def points(self, team: int) -> int:
        winners = self.match.outcome.winners if self.match.outcome else ()
        won = team in (self.teams[seat] for seat in winners)
        return won * (WIN if len(winners) == 1 else SHARED_WIN)

    def _tools(self, covered: bool) -> list[Node]:
        return [tool for tool in super()._tools(covered) if tool.id != "new"]

    def _afterwards(self) -> list[Node]:
        scores = button("next", "See the scores", self._done, primary=True)
        return [scores, *(other for other in super()._afterwards() if other.id == "watch")]

    def _handing_over(self, seat: int) -> tuple[str, str, str]:
        return f"{whose(seat)} turn", "The other teams look away.", f"Show the cards of {who(seat)}"


class TeamQuiz(Quiz):
    """The teams take the questions in turn. A right answer at the first try is a point."""

    counts = False

    def __init__(self, questions: Sequence[Question], teams: Seating, *, rhythmic: bool) -> None:
        super().__init__(questions, Wording(), rhythmic=rhythmic, again=False)
        self.teams = teams

    def _team_of(self, question: int) -> int:
        return self.teams[question % len(self.teams)]

    @property
    def turn(self) -> int | None:
        return None if self.finished else self._team_of(self.at)

    def points(self, team: int) -> int:
        return sum(self._team_of(n) == team and first.right for n, first in self.first.items())
