"""A deal as a link to the site's games room: the game, its seats, its options and its number."""

from collections.abc import Mapping

from rumix_edu.base.errors import RumixError
from rumix_edu.base.place import link_to
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import Session, read_seats
from rumix_edu.games import game_named
from rumix_edu.screens.forms import typed_seed

VERSION = "1"
_FIELDS = ("v", "deal", "game", "seats", "rules")
"""Any other name is an option of the game. Only those that differ from its default are written."""


def deal_link(session: Session) -> str:
    game = session.game
    usual = game_named(game.name, contest=game.contest).settings() | {"players": game.players}
    options = {
        name: ",".join(map(str, value)) if isinstance(value, tuple) else value
        for name, value in game.settings().items()
        if value != usual[name]
    }
    rules = "contest" if game.contest else "friendly"
    fields = VERSION, session.match.seed, game.name, ",".join(session.seats), rules
    # These come last, so that a link which has lost its end is not taken for another game's.
    return link_to("games_room.ipynb", **options | dict(zip(_FIELDS, fields, strict=True)))


def linked_deal(asked: Mapping[str, str]) -> Session:
    if asked.get("v", VERSION) != VERSION:
        raise RumixError("It was made by a newer Rumix Edu than this site has.")
    if not all(map(asked.get, _FIELDS)) or asked["rules"] not in ("contest", "friendly"):
        raise RumixError("Part of it is missing.")
    game = game_named(asked["game"], contest=asked["rules"] == "contest")
    seats = read_seats(asked["seats"].split(","))
    options = {name: value for name, value in asked.items() if name not in _FIELDS}
    game = game.configured(options | {"players": len(seats)})
    return Session(RawMatch(game, typed_seed(asked["deal"])), seats)
