"""The games room: choose any game and its options, without code."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import partial

from rumix_edu.base import place
from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError
from rumix_edu.curriculum.course import plans
from rumix_edu.engine.session import HUMAN, fit_seats
from rumix_edu.games import GAMES
from rumix_edu.learner.record import roster
from rumix_edu.screens.table.app import Table
from rumix_edu.screens.table.deal_link import linked_deal
from rumix_edu.screens.table.miniature import miniature
from rumix_edu.screens.table.play import course_table
from rumix_edu.screens.table.score import stars
from rumix_edu.screens.table.state import key_of
from rumix_edu.theory.wording import count, verbatim
from rumix_edu.ui.app import App, SavedWork
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, line
from rumix_edu.ui.widget import Widget

DAILY, LINKED = "daily", "linked"
SPECIAL = {DAILY: "Deal of the day", LINKED: "From your link"}
USUAL_MINUTES = 5
MINUTES = {"guess-the-note": 8, "pairs": 6, "pear": 6, "scale-champ": 4, "rumix": 4}
"""About how long a contest lasts with its default options, by the benchmark's reckoning."""


def deal_of(day: date) -> tuple[str, int]:
    """The game and the deal number that everyone gets on a day."""
    return Chance("day", day.isoformat()).pick([*GAMES]), int(f"{day:%Y%m%d}")


class Tile(App):
    """One game of the room. Its table is dealt when it is first needed."""

    def __init__(
        self, name: str, enter: Callable[[str], Table], seed: int | None = None, special: str = ""
    ) -> None:
        """`special` is one of `SPECIAL`, for a tile with a deal of its own."""
        super().__init__()
        self.special = special
        self.game, self.enter, self.seed = GAMES[name], enter, seed
        self.table: Table | None = None
        self._key = key_of(self.game, fit_seats([HUMAN], self.game.players), seed)

    def dealt(self) -> Table:
        if not self.table:
            seats = [HUMAN, *["easy"] * (self.game.players - 1)]
            self.table = course_table(self.game.name, seats=seats, seed=self.seed)
            self.table.key, self.table.table_for = self._key, self.enter
        return self.table

    def kept(self) -> SavedWork | None:
        return self.table.kept() if self.table else SavedWork(self._key, None)

    def offer(self, saved: str) -> None:
        self.dealt().offer(saved)

    def _standing(self) -> Node | None:
        if self.table and self.table.held.under_way:
            moves = count(len(self.table.held.session.match.history), "move")
            return el("b.rx-waiting", f"Waiting for you, after {moves}")
        if results := roster().learner.results(self.game.name):
            best = max(results, key=lambda result: result.merit)
            return el(
                "span.rx-best", stars(best.stars), f" Your best: {best.right} of {best.asked}"
            )
        return None

    def draw(self, about: Iterable[str] = ()) -> Node:
        seats = list(self.game.options()["players"].choices)
        who = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        kind = "Solitaire" if seats == [1] else f"{who} players"
        minutes = MINUTES.get(self.game.name, USUAL_MINUTES)
        name = self.special or self.game.name
        return el(
            "button.rx-button.rx-tile",
            miniature(self.game.name),
            el("span.rx-kicker", SPECIAL.get(self.special, kind), f" · {minutes} min"),
            el("b", self.game.title),
            (el("span.rx-soft", words) for words in about),
            self._standing(),
            id=f"game-{name}",
            action=partial(self.enter, name),
            type="button",
        )


class Room(App):
    """A list of the games. Each keeps its table, so that leaving one loses nothing."""

    def __init__(self, today: date | None = None) -> None:
        super().__init__()
        self.problem = ""
        game, seed = deal_of(today or date.today())
        self.tiles = {DAILY: Tile(game, self._enter, seed, DAILY)}
        self.tiles |= {name: Tile(name, self._enter) for name in GAMES}
        self._about = {DAILY: ["Everyone gets the same cards today."]}
        for plan in plans():
            taught = f"Lesson {plan.number}: {verbatim(plan.title)}"
            self._about.setdefault(plan.game, []).append(taught)

    def follow(self, link: Mapping[str, str]) -> None:
        """Go straight to the deal that a link asks for."""
        try:
            session = linked_deal(link)
        except RumixError as error:
            self.problem = verbatim(f"The link to a deal cannot be opened. {error}")
            return
        tile = Tile(session.game.name, self._enter, session.match.seed, LINKED)
        tile.table = Table(session, key=session.match.seed)
        tile.table.table_for = self._enter
        self.tiles = {LINKED: tile} | self.tiles
        self._enter(LINKED)

    def _enter(self, name: str) -> Table:
        self.show(table := self.tiles[name].dealt())
        return table

    def keepers(self) -> Iterable[App]:
        return self.tiles.values()

    def draw(self) -> Node:
        if not self.inner:
            tiles = (tile.draw(self._about.get(name, ())) for name, tile in self.tiles.items())
            problem = el("p.rx-notice", self.problem, role="alert") if self.problem else None
            return el(
                ".rumix.rumix-room.rx-tiles", problem, tiles, role="group", aria_label="Games"
            )
        back = button("all-games", "← All games", partial(self.show, None))
        return el(".rumix.rumix-room.rx-open", line(back), self.embed())


def games_room(*, names: str | None = None, lengths: str | None = None) -> Widget:
    """Every game, to start with one press. Its options are in the table's Settings."""
    room = Room()
    if link := place.asked():
        room.follow(link)
    return Widget(room, names=names, lengths=lengths)
