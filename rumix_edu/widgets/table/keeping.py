"""The table's save, which the browser keeps and the learner can download.

It is a match's save and the seats, in Base64 so that the page shows no hidden card. The head is
sent once a game, and each move is appended to `moves`.
"""

import base64
import json
from dataclasses import replace

from rumix_edu.engine.save import check_format, read_json
from rumix_edu.games.match import load_match
from rumix_edu.theory.errors import RumixError
from rumix_edu.widgets.table.session import HUMAN, Session, fit_seats, read_seats

FORMAT = "rumix-table"
VERSION = 1


def _veil(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def _unveil(text: str) -> str:
    return base64.b64decode(text, validate=True).decode()


def keep(session: Session) -> tuple[str, str]:
    """The head and the moves."""
    save = session.match.save()
    head = json.loads(replace(save, moves=[]).write()) | {"seats": session.seats}
    return _veil(json.dumps(head)), " ".join(map(_veil, save.moves))


def reopen(text: str) -> Session:
    """The session in a table's save, or in a match's."""
    data = read_json(text)
    if data.get("format") == FORMAT:
        check_format(data, FORMAT, VERSION, {"head": str, "moves": str})
        try:
            head, moves = _unveil(data["head"]), [_unveil(move) for move in data["moves"].split()]
        except ValueError:
            raise RumixError("This saved game is damaged: part of it cannot be read.") from None
        data = read_json(head) | {"moves": moves}
    match = load_match(json.dumps(data))
    return Session(match, fit_seats(read_seats(data.get("seats", [HUMAN])), match.game.players))
