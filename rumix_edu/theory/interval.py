"""Intervals as codes, such as "M3". An `Interval` between two notes is in `note.py`."""

import re
from functools import cache

from rumix_edu.base.errors import RumixError, fold, quote
from rumix_edu.base.text import clean
from rumix_edu.theory.wording import ordinal

QUALITIES = {
    "P": "perfect",
    "M": "major",
    "m": "minor",
    "A": "augmented",
    "d": "diminished",
    "AA": "doubly augmented",
    "dd": "doubly diminished",
    "AAA": "triply augmented",
    "ddd": "triply diminished",
    "AAAA": "quadruply augmented",
    "dddd": "quadruply diminished",
}
WIDEST = 63
WHITE_KEYS = (0, 2, 4, 5, 7, 9, 11)
"""How many semitones each is above C."""


def number_name(number: int) -> str:
    """'unison', 'third', 'octave', 'tenth'."""
    return {1: "unison", 8: "octave", 15: "double octave"}.get(number) or ordinal(number)


def is_perfect(number: int) -> bool:
    """Unisons, fourths and fifths, in any octave, are perfect rather than major or minor."""
    return (number - 1) % 7 in (0, 3, 4)


def split_code(code: str) -> tuple[str, int]:
    """'M3' as ('M', 3)."""
    quality = code.rstrip("0123456789")
    return quality, int(code[len(quality) :])


def code_name(code: str) -> str:
    """'M3' as 'major third'."""
    quality, number = split_code(code)
    return f"{QUALITIES[quality]} {number_name(number)}"


@cache
def code_semitones(code: str) -> int:
    # Counted here, as a note's MIDI number is, so that no lesson has to wait for music21.
    quality, number = split_code(code)
    octaves, steps = divmod(number - 1, 7)
    major = WHITE_KEYS[steps] + 12 * octaves
    flattened = quality.count("d") + (quality[0] in "md" and not is_perfect(number))
    return major + quality.count("A") - flattened


def _exists(quality: str, number: int) -> bool:
    if number == 1 and quality.startswith("d"):
        return False
    return quality not in (("M", "m") if is_perfect(number) else ("P",))


@cache
def codes_by_size(number: int) -> dict[int, str]:
    """The intervals with this number, by their size in semitones."""
    codes = (f"{quality}{number}" for quality in QUALITIES if _exists(quality, number))
    return {code_semitones(code): code for code in codes}


def read_code(text: str) -> str:
    """The code of an interval typed as "m3", "p5", "minor third" or "major 3rd"."""
    return _read_code(clean(text, 'an interval such as "m3"'))


def read_move(text: str) -> tuple[str, bool]:
    """An interval's code, and whether it goes up: "M2", "-P5", "down a minor third"."""
    typed = clean(text, 'an interval such as "M2" or "-P5"')
    way = r"^(?:[-−–+]|(?:up|down)\s+(?:an?\s+(?=\D))?)|\s+(?:up|down)$"
    down = re.search(r"^[-−–]|\bdown\b", typed, flags=re.IGNORECASE)
    return read_code(re.sub(way, "", typed, flags=re.IGNORECASE)), not down


@cache
def _read_code(text: str) -> str:
    words = {"octave": "P8", "unison": "P1"}.get(fold(text), text)
    for number in range(15, 0, -1):
        words = re.sub(rf"\b{number_name(number)}$", str(number), words, flags=re.IGNORECASE)
    found = re.fullmatch(r"(\D+?)[\s-]*([0-9]{1,2})(?:st|nd|rd|th)?", words)
    if found:
        spelled = {name: code for code, name in QUALITIES.items()}
        spelled |= {name[:3]: code for code, name in QUALITIES.items() if len(code) == 1}
        spelled |= {code.lower(): code for code in QUALITIES}
        quality = found[1] if found[1] in QUALITIES else spelled.get(fold(found[1]))
        number = int(found[2])
        if quality and 1 <= number <= WIDEST:
            if _exists(quality, number):
                return f"{quality}{number}"
            fits = [f"{q}{number}" for q in "PMmAd" if _exists(q, number)]
            raise RumixError(
                f"There is no {QUALITIES[quality]} {number_name(number)}. "
                f"Choose one of {', '.join(fits)}."
            )
    raise RumixError(
        f'{quote(text)} is not an interval. Write a quality and a number: "m3", "M3", "P5", '
        '"A4", "d5", or in words, "minor third".'
    )
