"""Reading the files that people give us. `what` is the kind of file, such as "saved game"."""

import json
from collections.abc import Mapping
from typing import Any

from rumix_edu.theory.errors import NotJson, RumixError, quote


def decode(data: bytes) -> str:
    """Text in any Unicode encoding, with or without a byte-order mark."""
    return data.decode(json.detect_encoding(data), "replace")


def read_json(text: object, what: str, largest: int) -> dict[str, Any]:
    """The JSON object in a file, whatever an editor did to its encoding."""
    if not isinstance(text, str | bytes):
        raise RumixError(f"{quote(text)} is not a {what}. Give the text of one.")
    if len(text) > largest:
        raise RumixError(f"This is too big for a {what}: the limit is {largest:,} characters.")
    try:
        data = json.loads(
            (text if isinstance(text, str) else decode(text)).strip().lstrip("\ufeff")
        )
    except RecursionError:
        raise RumixError(f"This is not a {what}: it is nested too deeply.") from None
    except ValueError as error:
        raise NotJson(f"This is not a {what}, or it was cut short ({error}).") from None
    if not isinstance(data, dict):
        raise RumixError(f"This is not a {what}: it should be one JSON object.")
    return data


_KINDS = {
    "rumix-match": "saved game",
    "rumix-table": "saved game",
    "rumix-progress": "progress file",
    "rumix-hand-in": "hand-in",
}


def check_format(
    data: Mapping[str, Any], name: str, newest: int, shape: Mapping[str, type]
) -> None:
    """Refuse data that is not this format, in a version we read, with fields of these types."""
    what, found = _KINDS[name], data.get("format")
    if found != name:
        other = _KINDS.get(found, what) if isinstance(found, str) else what
        cause = f"it is a {other}" if other != what else f'it should say "format": "{name}"'
        raise RumixError(f"This is not a {what}: {cause}.")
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
