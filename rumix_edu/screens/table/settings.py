"""The Settings sheet: every option of a game, without code."""

import json
from collections.abc import Iterable, Mapping
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.base.place import on_site
from rumix_edu.engine.save import LARGEST
from rumix_edu.engine.session import SEATS, fit_seats
from rumix_edu.screens.forms import option_fields, rules_field, seed_field, typed_seed
from rumix_edu.screens.table.deal_link import deal_link
from rumix_edu.screens.table.state import PACES, TableState
from rumix_edu.ui.nodes import Download, Node, Upload, el
from rumix_edu.ui.parts import (
    button,
    file_button,
    keyboard_button,
    lengths_select,
    line,
    names_select,
    scannable,
    select,
)

PACE_WORDS = {
    "manual": "wait for me",
    "slow": "slow",
    "normal": "normal",
    "fast": "fast",
    "instant": "no pauses",
}


def reading_fields(table: TableState) -> list[Node]:
    """How notes and lengths are named, and whether the cards show their names."""
    card_names = select(
        "card-names",
        "Names on the cards",
        {"no": "hidden", "yes": "shown"},
        "yes" if table.card_names else "no",
        lambda new: setattr(table, "card_names", new == "yes"),
    )
    lengths = [lengths_select(table)] if table.match.game.rhythmic else []
    return [names_select(table), *lengths, *[card_names] * (not table.match.game.contest)]


def pace_field(table: TableState, label: str, paces: Iterable[str]) -> Node:
    choices = {pace: PACE_WORDS[pace] for pace in paces}
    return select("pace", label, choices, table.pace, partial(setattr, table, "pace"))


class Settings:
    """A draft of the next game. The game on the table is untouched until the draft is dealt."""

    def __init__(self, table: TableState) -> None:
        self.table = table
        self.game = table.match.game
        self.seats = table.session.seats
        self.seed = ""
        self.sharing = False
        self.problem = ""

    def _set(self, settings: Mapping[str, object]) -> None:
        try:
            self.game, self.problem = self.game.configured(settings), ""
        except RumixError as error:
            self.problem = str(error)
        self.seats = fit_seats(self.seats, self.game.players)

    def _seat(self, index: int, kind: str) -> None:
        self.seats = tuple(kind if i == index else seat for i, seat in enumerate(self.seats))

    def _full_game(self) -> None:
        self._set(
            type(self.game)().settings() | {"clef": self.game.clef, "players": len(self.seats)}
        )
        self._deal()

    def _deal(self) -> None:
        try:
            self.table.propose_deal(self.game, self.seats, typed_seed(self.seed))
        except RumixError as error:
            self.problem = str(error)

    def draw(self) -> list[Node]:
        table = self.table
        if self.sharing:
            about = "Everyone who opens this link gets the same game and the same cards."
            return [el("p", about), scannable(deal_link(table.session))]
        share = partial(setattr, self, "sharing", True)
        seats = [
            select(f"seat-{i}", f"Seat {i + 1}", SEATS, kind, partial(self._seat, i))
            for i, kind in enumerate(self.seats)
        ]
        seed = seed_field(self.seed, partial(setattr, self, "seed"))
        seed = seed.rewritten(lambda n: n.with_attrs(data_submit="deal") if n.id else n)
        held = table.held
        file = Download(held.filename, lambda: json.dumps(held.save()).encode())
        opener = Upload(lambda files: table.open_file(files[0].data), LARGEST)
        return [
            *[line(button("share", "Share this deal", share))] * on_site(),
            el("p.rx-heading", "For the next game"),
            el(
                ".rx-form",
                rules_field(self.game, partial(setattr, self, "game")),
                option_fields(self.game, self._set),
                seats,
                seed,
            ),
            el("p.rx-problem", self.problem, role="alert"),
            line(
                button("deal", "Start a new game with these", self._deal, primary=True),
                button("full", "Choose the full game", self._full_game),
            ),
            el("p.rx-heading", "Right now"),
            el(".rx-form", reading_fields(table), pace_field(table, "Computer’s pace", PACES)),
            line(
                button("save", "Save this game", file),
                file_button("open", "Open a saved game", opener),
                keyboard_button(),
            ),
        ]
