"""The distance between two notes."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rumix_edu.base.errors import RumixError, check_fields, fold, quote
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.note import Note, pitch_of
from rumix_edu.theory.parse import NoteLike, clean, notes
from rumix_edu.theory.wording import ordinal

if TYPE_CHECKING:
    import music21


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
    major = Note.at(steps).midi - Note.at(0).midi + 12 * octaves
    flattened = quality.count("d") + (quality[0] in "md" and not is_perfect(number))
    return major + quality.count("A") - flattened


@dataclass(frozen=True)
class Interval(Explained):
    """Measured up from the lower staff position."""

    low: Note
    high: Note

    def __post_init__(self) -> None:
        if not (type(self.low) is type(self.high) is Note):  # A short cut: intervals are many.
            check_fields(self, 'Write rx.interval("D4", "F#4").', low=Note, high=Note)

    @classmethod
    def between(cls, first: Note, second: Note) -> "Interval":
        return cls(*sorted((first, second)))

    @property
    def number(self) -> int:
        """The letters spanned, counting both ends."""
        return self.high.step - self.low.step + 1

    @property
    def semitones(self) -> int:
        return self.high.midi - self.low.midi

    @property
    def code(self) -> str:
        if self.number < 1:
            raise RumixError(f"{self.low} is above {self.high}. Give the lower note first.")
        if code := _codes(self.number).get(self.semitones):
            return code
        raise RumixError(f"{self.low} to {self.high} has no name. Respell one of the notes.")

    @property
    def quality(self) -> str:
        return QUALITIES[split_code(self.code)[0]]

    @property
    def name(self) -> str:
        return code_name(self.code)

    @property
    def inverted(self) -> "Interval":
        """The lower note moved up by octaves until it is the higher."""
        octaves = max(1, -(-(self.number - 1) // 7))
        if self.high.letter == self.low.letter and self.number > 1:
            octaves += self.high.alter > self.low.alter  # An augmented octave is compound.
        drop = max(0, self.low.octave + octaves - 8)
        low = self.high.in_octave(self.high.octave - drop)
        return Interval(low, self.low.in_octave(self.low.octave + octaves - drop))

    def transpose(self, interval: "str | Interval") -> "Interval":
        return Interval(self.low.transpose(interval), self.high.transpose(interval))

    def to_music21(self) -> "music21.interval.Interval":
        import music21

        return music21.interval.Interval(pitch_of(self.low), pitch_of(self.high))

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"interval('{self.low}', '{self.high}')"


def interval(first: NoteLike, second: NoteLike | None = None, names: str = "english") -> Interval:
    """The interval between two notes, given apart or as one text: "D4 F#4"."""
    pair = notes(first if second is None else [first, second], names)
    if len(pair) != 2:
        raise RumixError(f'An interval needs two notes, not {len(pair)}: interval("D4", "F#4").')
    return Interval.between(*pair)


def _exists(quality: str, number: int) -> bool:
    if number == 1 and quality.startswith("d"):
        return False
    return quality not in (("M", "m") if is_perfect(number) else ("P",))


@cache
def _codes(number: int) -> dict[int, str]:
    """The intervals with this number, by their size in semitones."""
    codes = (f"{quality}{number}" for quality in QUALITIES if _exists(quality, number))
    return {code_semitones(code): code for code in codes}


def read_code(text: str | Interval) -> str:
    """The code of an interval typed as "m3", "p5", "minor third" or "major 3rd"."""
    if isinstance(text, Interval):
        return text.code
    return _read_code(clean(text, 'an interval such as "m3"'))


def read_move(text: str | Interval) -> tuple[str, bool]:
    """An interval's code, and whether it goes up: "M2", "-P5", "down a minor third"."""
    if isinstance(text, Interval):
        return text.code, True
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


@cache
def transpose(note: Note, code: str, *, up: bool) -> Note:
    """The number fixes the letter, and the size in semitones then fixes the accidental."""
    way = 1 if up else -1
    letter = Note.at(note.step + way * (split_code(code)[1] - 1))
    return letter.altered(note.midi + way * code_semitones(code) - letter.midi)


@lru_cache(4096)
def built_on(root: Note, *codes: str) -> tuple[Note, ...]:
    """The notes at these intervals above one note."""
    return tuple(root.up(code) for code in codes)
