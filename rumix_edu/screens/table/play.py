"""`rx.play` and `rx.explore`."""

from collections.abc import Mapping, Sequence
from typing import Any

from rumix_edu.base.errors import RumixError
from rumix_edu.base.lessons import Number
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import HUMAN, Session, fit_seats, read_seats
from rumix_edu.games import game_named, with_rules
from rumix_edu.screens.explorers import explorer
from rumix_edu.screens.table.app import Table
from rumix_edu.screens.table.state import key_of
from rumix_edu.theory.clef import clef_named
from rumix_edu.theory.wording import Wording, count
from rumix_edu.ui.record_link import preferences
from rumix_edu.ui.widget import Widget

FORMER_KEYS = {"df64d5ce67cd8654": "49dcc102f076bc89"}
"""For each lesson whose preset has changed, the key under which browsers already keep its game."""


def new_table(
    game: str,
    seats: Sequence[str] | None = None,
    seed: int | None = None,
    *,
    names: str | None = None,
    lengths: str | None = None,
    card_names: bool = False,
    pace: str = "normal",
    contest: bool = False,
    **options: object,
) -> Table:
    taken = None if seats is None else read_seats(seats)
    chosen = game_named(game, contest=contest)
    chosen = chosen.configured(({"players": len(taken)} if taken else {}) | options)
    if taken and len(taken) != chosen.players:
        raise RumixError(f"You gave {count(len(taken), 'seat')} for {chosen.players} players.")
    taken = taken or fit_seats([HUMAN], chosen.players)
    session = Session(RawMatch(chosen, seed), taken)
    wording = Wording(names or "english", lengths or "american")
    return Table(session, wording, card_names=bool(card_names), pace=pace, key=seed)


def course_table(game: str, **keywords: Any) -> Table:
    """A table of the course, which starts as a contest unless its cards are to show names.

    The browser keeps its game in one place under either rules, so a friendly one still resumes.
    """
    keywords.setdefault("contest", not keywords.get("card_names"))
    table = new_table(game, **keywords)
    friendly = with_rules(table.match.game, contest=False)
    key = key_of(friendly, table.session.seats, keywords.get("seed"))
    table.key = FORMER_KEYS.get(key, key)
    return table


def seated(
    table: Table, given: Mapping[str, object], milestone: tuple[Number, str] | None = None
) -> Widget:
    """A table's widget. The learner's preferences decide whatever the keywords `given` do not."""
    fixed = {name: given.get(name) for name in ("names", "lengths", "clef")}
    if fixed["clef"] is not None:
        fixed["clef"] = table.match.game.clef
    return Widget(table, milestone, **fixed)


def play(
    game: str,
    seats: Sequence[str] | None = None,
    seed: int | None = None,
    *,
    names: str | None = None,
    lengths: str | None = None,
    card_names: bool = False,
    pace: str = "normal",
    contest: bool = False,
    **options: Any,
) -> Widget:
    """A table with a game on it. Other keywords are the game's options.

    Each seat is "human", "computer", or a computer's level: "easy", "normal" or "strong".
    `pace` is "manual", "slow", "normal", "fast" or "instant".
    In a `contest` every turn asks, a mistake has a price, and the players check each other.
    Note names, lengths and clef are the learner's own choice unless they are given here.
    """
    options |= {"names": names, "lengths": lengths}
    table = new_table(
        game, seats, seed, card_names=card_names, pace=pace, contest=contest, **options
    )
    return seated(table, options)


def explore(
    what: str = "notes",
    *,
    clef: str | None = None,
    names: str | None = None,
    lengths: str | None = None,
) -> Widget:
    """An explorer to play with, such as "positions", "notes", "octaves" or "intervals"."""
    staff = clef_named(preferences().get("clef") or "treble" if clef is None else clef)
    app = explorer(what, staff, Wording())
    return Widget(app, names=names, lengths=lengths, clef=None if clef is None else staff.name)
