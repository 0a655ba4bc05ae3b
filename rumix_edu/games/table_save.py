"""The table's save, which the browser keeps and the learner can download.

It is a match's save and the seats, in Base64 so that the page shows no hidden card. The head is
sent once a game, and each line of the journal is appended to `moves`.
"""

import base64
import json
from functools import lru_cache
from typing import Any

from rumix_edu.base.errors import RumixError
from rumix_edu.base.files import check_format, read_json
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.save import LARGEST, MOST_MOVES, read_save
from rumix_edu.engine.session import HUMAN, Entry, Session, fit_seats, read_seats
from rumix_edu.games import game_named

FORMAT = "rumix-table"
VERSION = 3
"""Version 1 had no marks, and so held only the moves that stood. Version 2 had no settings."""
LONGEST_NAME = 40


@lru_cache(maxsize=1024)
def _to_base64(text: str) -> str:
    return base64.b64encode(text.encode(errors="replace")).decode()


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text, validate=True).decode()
    except ValueError:
        raise RumixError("This saved game is damaged: part of it cannot be read.") from None


def keep(session: Session, **settings: object) -> dict[str, Any]:
    """The save, ready to be written as JSON. `settings` are the table's own."""
    head = session.match.save().data() | {
        "moves": [],
        "seats": session.seats,
        "names": session.names,
    }
    if session.game.contest:
        head["missed"] = []  # The journal holds them.
    moves = " ".join(Entry(kind, _to_base64(move)).written for kind, move in session.journal)
    return {
        "format": FORMAT,
        "version": VERSION,
        "head": _to_base64(json.dumps(head)),
        **settings,
        "moves": moves,
    }


def _entry(word: str) -> Entry:
    kind, move = Entry.read(word)
    return Entry(kind, _from_base64(move))


def _names(names: object) -> list[str]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise RumixError('This saved game is damaged: "names" should be a list of text.')
    return [name[:LONGEST_NAME] for name in names]


def load_match(text: str | bytes) -> RawMatch:
    save = read_save(text)
    return RawMatch.restore(game_named(save.game, contest=save.contest), save)


def reopen(text: str | bytes) -> Session:
    """The session in a table's save, or in a match's."""
    data, words = read_json(text, "saved game", LARGEST), []
    if data.get("format") == FORMAT:
        check_format(data, FORMAT, VERSION, {"head": str, "moves": str})
        words = data["moves"].split()
        if len(words) > MOST_MOVES:
            raise RumixError(f"This saved game is too long: the limit is {MOST_MOVES:,} moves.")
        text = _from_base64(data["head"])
        data = read_json(text, "saved game", LARGEST)
    match = load_match(text)
    seats = fit_seats(read_seats(data.get("seats", [HUMAN])), match.game.players)
    session = Session(match, seats, _names(data.get("names", [])))
    session.replay(map(_entry, words))
    return session
