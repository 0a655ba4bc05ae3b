"""Reading the words of a move, and refusals that many games share."""

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.engine.moves import IllegalMove, refuse
from rumix_edu.theory.note import Note
from rumix_edu.theory.parse import note

SIGNS = {"flat": -1, "natural": 0, "sharp": 1}
"""The accidentals, as a move spells them."""
SIGN_WORDS = {alter: word for word, alter in SIGNS.items()}


def read_note(word: str) -> Note:
    """A note in a move. Moves use English or solfege names, whatever the reader's setting."""
    try:
        return note(word)
    except RumixError as error:
        raise refuse("no-note", "That is not a note", str(error)) from None


def read_number(word: str, allowed: range, what: str) -> int:
    if word not in map(str, allowed):
        span = f"Choose {allowed[0]} to {allowed[-1]}." if allowed else "There is none to choose."
        raise refuse("no-number", f"There is no {what} {quote(word)}", span)
    return int(word)


def read_seat(word: str, players: int) -> int:
    """In a move, players count from 1."""
    return read_number(word, range(1, players + 1), "player") - 1


def not_now(what_to_do: str) -> IllegalMove:
    return refuse("not-now", "You cannot do that now", what_to_do)
