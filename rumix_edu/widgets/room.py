"""The games room: choose any game and its options, without code."""

from functools import partial

from rumix_edu.games import GAMES
from rumix_edu.theory.wording import Wording
from rumix_edu.tutor.course import plan_files, read_plan
from rumix_edu.widgets.app import App
from rumix_edu.widgets.nodes import Node, el
from rumix_edu.widgets.parts import button, line
from rumix_edu.widgets.playing import new_table
from rumix_edu.widgets.table.frame import Table
from rumix_edu.widgets.widget import Widget


class Room(App):
    """A list of the games. Each keeps its table, so that leaving one loses nothing."""

    def __init__(self, wording: Wording) -> None:
        super().__init__(wording)
        self.tables: dict[str, Table] = {}
        self.table: Table | None = None
        self.lessons = {name: list[str]() for name in GAMES}
        for plan in map(read_plan, plan_files().values()):
            self.lessons.get(plan.game, []).append(f"{plan.number}. {plan.title}")

    def _enter(self, name: str) -> None:
        if name not in self.tables:
            words = self.wording
            self.tables[name] = new_table(name, names=words.names, lengths=words.lengths)
        self.table = self.tables[name]

    def _tile(self, name: str) -> Node:
        seats = list(GAMES[name].options()["players"].choices)
        who = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        return el(
            "button.rx-button.rx-tile",
            el("span.rx-kicker", "Solitaire" if seats == [1] else f"{who} players"),
            el("b", GAMES[name].title),
            (el("span.rx-soft", f"Lesson {lesson}") for lesson in self.lessons[name]),
            id=f"game-{name}",
            action=partial(self._enter, name),
            type="button",
        )

    def draw(self) -> Node:
        if not self.table:
            tiles = map(self._tile, GAMES)
            return el(".rumix.rumix-room.rx-tiles", tiles, role="group", aria_label="Games")
        back = button("all-games", "← All games", partial(setattr, self, "table", None))
        return el(".rumix.rumix-room.rx-open", line(back), self.table.draw())

    def _follow(self) -> None:
        """Take on what the table has just asked for."""
        if table := self.table:
            self.wording, self.cue, self.download = table.wording, table.cue, table.download
            table.cue = table.download = None

    def press(self, node_id: str, value: str = "") -> None:
        if self.table and node_id != "all-games":
            self.table.press(node_id, value)
        else:
            super().press(node_id, value)
        self._follow()

    def wait(self) -> float | None:
        return self.table.wait() if self.table else None

    def tick(self) -> None:
        if self.table:
            self.table.tick()
            self._follow()

    def kept(self) -> tuple[str, str, str]:
        return self.table.kept() if self.table else super().kept()

    def offer(self, saved: str) -> None:
        if self.table:
            self.table.offer(saved)


def games_room(*, names: str = "english", lengths: str = "american") -> Widget:
    """Every game, to start with one press. Its options are in the table's Settings."""
    return Widget(Room(Wording(names, lengths)))
