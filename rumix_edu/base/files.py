"""Reading the files that people give us. `what` is the kind of file, such as "saved game"."""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

from rumix_edu.base.errors import NotJson, RumixError, quote

UNICODE = ("utf_8", "utf_16")
ENCODINGS = (*UNICODE, "cp1252")
"""The likeliest first. The last is what older Windows editors call ANSI."""


def decode(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str:
    """A file's text. If it fits none of the encodings, U+FFFD stands for each bad byte."""
    from charset_normalizer import from_bytes

    # The library's own ranking would take a name such as ÉLÉA in UTF-8 for cp1252.
    fitting = from_bytes(data, cp_isolation=[*encodings], threshold=math.inf)
    best = min(fitting, key=lambda match: match.encoding not in UNICODE, default=None)
    return data.decode(errors="replace") if best is None else str(best)


def _foreign(what: str) -> str:
    return f"This is not a {what}. Choose a file that Rumix Edu saved: its name ends in .json."


def read_json(text: object, what: str, largest: int) -> dict[str, Any]:
    """The JSON object in a file, whatever an editor did to its encoding."""
    if not isinstance(text, str | bytes):
        raise RumixError(f"{quote(text)} is not a {what}. Give the text of one.")
    if len(text) > largest:
        unit = "characters" if isinstance(text, str) else "bytes"
        raise RumixError(f"This is too big for a {what}: the limit is {largest:,} {unit}.")
    whole = (text if isinstance(text, str) else decode(text)).strip().lstrip("\ufeff")
    if not whole:
        raise NotJson(f"This is not a {what}: it is empty.")
    try:
        data = json.loads(whole)
    except RecursionError:
        raise RumixError(f"This is not a {what}: it is nested too deeply.") from None
    except ValueError:
        damaged = f"This file was cut short or changed, and cannot be read as a {what}."
        ours = '"rumix-' in whole
        raise NotJson(f"{damaged} Try another copy." if ours else _foreign(what)) from None
    if not isinstance(data, dict):
        raise RumixError(_foreign(what))
    return data


_KINDS = {
    "rumix-match": "saved game",
    "rumix-table": "saved game",
    "rumix-progress": "progress file",
    "rumix-hand-in": "hand-in",
    "rumix-assignments": "list of assignments",
    "rumix-round": "round of questions",
    "rumix-exam": "practice paper",
    "rumix-teams": "scoreboard",
    "rumix-site": "record of a site",
}


def check_format(
    data: Mapping[str, Any], name: str, newest: int, shape: Mapping[str, type]
) -> None:
    """Refuse data that is not this format, in a version we read, with fields of these types."""
    what, found = _KINDS[name], data.get("format")
    if found != name:
        other = _KINDS.get(found, what) if isinstance(found, str) else what
        raise RumixError(
            _foreign(what) if other == what else f"This is not a {what}: it is a {other}."
        )
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise RumixError(f'This {what} is damaged: "version" should be a whole number.')
    if version > newest:
        raise RumixError(
            f"This {what} is in format version {quote(version)}, and this Rumix Edu reads "
            f"up to version {newest}. Update Rumix Edu to open it."
        )
    for field, kind in shape.items():
        if type(data.get(field)) is not kind:
            raise RumixError(f'This {what} is damaged: "{field}" is missing or wrong.')
