"""The saved-game format."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from rumix_edu.engine.game import Deal
from rumix_edu.theory.errors import RumixError, quote

FORMAT = "rumix-match"
VERSION = 1
LARGEST = 2_000_000
"""Characters."""
MOST_MOVES = 50_000


@dataclass(frozen=True)
class Save:
    game: str
    options: dict[str, Any]
    seed: int
    deal: Deal
    moves: list[str]

    def write(self) -> str:
        return json.dumps({"format": FORMAT, "version": VERSION, **asdict(self)}, indent=1)


def read_json(text: object) -> dict[str, Any]:
    """The JSON object in a saved file, whatever an editor did to its encoding."""
    if not isinstance(text, str | bytes):
        raise RumixError(f"{quote(text)} is not a saved game. Give the text that save() returned.")
    if len(text) > LARGEST:
        raise RumixError(f"This is too big for a saved game: the limit is {LARGEST:,} characters.")
    try:
        data = json.loads(text.strip().lstrip("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise RumixError(f"This is not a saved game, or it was cut short ({error}).") from None
    if not isinstance(data, dict):
        raise RumixError("This is not a saved game: it should be one JSON object.")
    return data


def check_format(data: dict[str, Any], name: str, newest: int, shape: dict[str, type]) -> None:
    """Refuse data that is not this format, in a version we read, with fields of these types."""
    if data.get("format") != name:
        raise RumixError(f'This is not a saved game: it should say "format": "{name}".')
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise RumixError('This saved game is damaged: "version" should be a whole number.')
    if version > newest:
        raise RumixError(
            f"This game was saved in format version {quote(version)}, and this Rumix Edu reads "
            f"up to version {newest}. Update Rumix Edu to open it."
        )
    for field, kind in shape.items():
        if type(data.get(field)) is not kind:
            raise RumixError(f'This saved game is damaged: "{field}" is missing or wrong.')


def read_save(text: object) -> Save:
    data = read_json(text)
    shape: dict[str, type] = {"game": str, "options": dict, "seed": int, "deal": dict}
    check_format(data, FORMAT, VERSION, shape | {"moves": list})
    save = Save(**{field: data[field] for field in (*shape, "moves")})
    if not all(isinstance(word, str) for word in [*save.deal.values(), *save.moves]):
        raise RumixError("This saved game is damaged: its deal and its moves should be text.")
    if len(save.moves) > MOST_MOVES:
        raise RumixError(f"This saved game is too long: the limit is {MOST_MOVES:,} moves.")
    return save
