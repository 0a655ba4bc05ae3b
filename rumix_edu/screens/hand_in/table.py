"""The table of an assignment. Its game, options and deals are the teacher's, and stay so."""

from typing import Any

from rumix_edu.classroom.game_work import MOST_DEALS, GameWork
from rumix_edu.screens.table.app import Table
from rumix_edu.screens.table.settings import PACE_WORDS, pace_field
from rumix_edu.ui.app import SavedWork
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, lengths_select, names_select


class AssignedTable(Table):
    def __init__(self, work: GameWork) -> None:
        self.work = work
        super().__init__(work.sessions[-1])

    def _settings(self) -> list[Node]:
        """Only those that change neither the game nor how hard it is."""
        lengths = lengths_select(self) if self.match.game.rhythmic else None
        pace = pace_field(self, "Computer’s pace", PACE_WORDS)
        return [
            el("p", "Your teacher chose the game and its options."),
            el(".rx-form", names_select(self), lengths, pace),
        ]

    def _next_deal(self) -> None:
        self.sit(self.work.deal())

    def prefer(self, **preferences: Any) -> None:
        super().prefer(**{name: value for name, value in preferences.items() if name != "clef"})

    def kept(self) -> SavedWork | None:
        return None

    def _tools(self, covered: bool) -> list[Node]:
        return [tool for tool in super()._tools(covered) if tool.id != "new"]

    def _afterwards(self) -> list[Node]:
        others = [other for other in super()._afterwards() if other.id == "watch"]
        if self.work.complete or len(self.work.sessions) >= MOST_DEALS:
            return others
        return [button("next-deal", "Next deal", self._next_deal, primary=True), *others]
