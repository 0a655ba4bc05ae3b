"""The keys and the range of notes that a teacher chooses, read as people write them."""

import re
from functools import cache

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.questions.facts import write
from rumix_edu.theory.key import SIGNATURES, Key, key, key_with
from rumix_edu.theory.note import Note
from rumix_edu.theory.parse import note
from rumix_edu.theory.tonality import MODES

_BY_SIGNS = sorted(SIGNATURES, key=lambda sharps: (abs(sharps), -sharps))
_ALL = [key_with(sharps, mode) for mode in MODES for sharps in _BY_SIGNS]
KEYS = {f"{write(each.tonic)[:-1]} {each.mode}": each for each in _ALL}
"""The keys that have a signature, as plans and codes name them: "Bb major"."""
_SPAN = re.compile(r"\s*(\S+?\d)\s*(?:to\b|[-–—,]|\s)\s*(\S+\d)\s*", re.IGNORECASE)


def read_keys(given: object) -> tuple[str, ...]:
    """A list of keys, or text with commas between them, as names in `KEYS`."""
    if isinstance(given, str):
        given = [name for name in given.split(",") if name.strip()]
    if not isinstance(given, list | tuple | set):
        raise RumixError(f'{quote(given)} is not a list of keys, such as ["G major", "E minor"].')
    chosen = [each if isinstance(each, Key) else key(each) for each in given]
    if beyond := next((each for each in chosen if each not in _ALL), None):
        raise RumixError(f"{beyond} would need more than seven sharps or flats. Choose another.")
    return tuple(name for name, each in KEYS.items() if each in chosen)


def read_span(given: object) -> dict[str, str]:
    """A recipe's `lowest` and `highest`, from text such as "C4 to G4"."""
    found = _SPAN.fullmatch(given) if isinstance(given, str) and len(given) < 50 else None
    if not found:
        raise RumixError(
            f'{quote(given)} is not a range. Give two notes with their octaves, as "C4 to G4".'
        )
    low, high = sorted(map(note, found.groups()))
    return {"lowest": write(low), "highest": write(high)}


@cache
def spellings_in(home: Key) -> frozenset[object]:
    """A key's own notes. A minor key also has its raised sixth and seventh."""
    notes: tuple[Note, ...] = home.scale.ascending
    raised = (home.tonic.up("M6"), home.tonic.up("M7"))
    return frozenset(each.spelling for each in (*notes, *raised))
