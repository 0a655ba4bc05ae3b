"""The keys, values and clefs of theory grades 1 to 5. Each grade includes those before it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rumix_edu.questions.exercises.scope import KEYS, read_keys, spellings_in
from rumix_edu.questions.question import Question
from rumix_edu.theory.figure import Bar, Item, Score
from rumix_edu.theory.key import Key
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.note import Note
from rumix_edu.theory.rhythm_figures import Untimed, Values
from rumix_edu.theory.snippet import Snippet

HIGHEST = 5
# Each of these tables gives the first grade that asks for a thing.
CLEF_GRADES = {"treble": 1, "bass": 1, "alto": 4, "tenor": 5}
_KEYS = dict.fromkeys(read_keys("C, G, D, F"), 1)
_KEYS |= dict.fromkeys(read_keys("A, Bb, Eb, Am, Em, Dm"), 2)
KEY_GRADES = {key: _KEYS.get(name, max(3, abs(key.sharps) - 1)) for name, key in KEYS.items()}
"""Grade 3 has up to four sharps or flats, and each later grade one more."""
TIME_GRADES = {
    **dict.fromkeys(("2/4", "3/4", "4/4"), 1),
    **dict.fromkeys(("2/2", "3/2", "4/2", "3/8"), 2),
    **dict.fromkeys(("6/8", "9/8", "12/8"), 3),
    **dict.fromkeys(("5/4", "7/4", "5/8", "7/8"), 5),
}
"""Any other simple or compound time is in grade 4."""
VALUE_GRADES = {Fraction(4, 2**n): 1 for n in range(5)} | {Fraction(1, 8): 3, Fraction(8): 4}
"""In quarter notes."""
TUPLET_GRADES = {3: 2, 2: 4}
PICKUPS, DOUBLE_DOTS, DOUBLE_SIGNS = 3, 4, 4
_NEVER = HIGHEST + 1
_TIME = re.compile(r"\b([2-9]|12)/(2|4|8|16)\b")


def meter_grade(meter: Meter) -> int:
    usual = _NEVER if meter.kind == "irregular" else 4
    return TIME_GRADES.get(f"{meter.count}/{meter.unit}", usual)


def _item_grades(item: Item) -> Iterator[int]:
    if item.rest != "blank":
        yield VALUE_GRADES.get(item.undotted, _NEVER)
        yield DOUBLE_DOTS * (item.dots > 1)
        yield TUPLET_GRADES.get(item.tuplet.count, HIGHEST) if item.tuplet else 0
        yield DOUBLE_SIGNS * any(abs(note.alter) > 1 for note in item.notes)


def scores_in(figures: Iterable[object]) -> Iterator[Score]:
    """The music among some figures."""
    for figure in figures:
        match figure:
            case Score():
                yield figure
            case Untimed(score) | Snippet(score):
                yield score
            case Values(layer):
                yield Score((Bar((layer,)),))


def score_grade(score: Score) -> int:
    """The first grade that has all its clefs, signatures and values."""
    found = [PICKUPS if score.meter and score.bars[1:] and score.settings[0].start else 1]
    for bar, setting in zip(score.bars, score.settings, strict=True):
        found += [meter_grade(setting.meter), *(CLEF_GRADES[clef.name] for clef in setting.clefs)]
        signed = (grade for key, grade in KEY_GRADES.items() if key.sharps == setting.sharps)
        found.append(min(signed, default=_NEVER))
        found += [grade for layer in bar.layers for item in layer for grade in _item_grades(item)]
    return max(found)


@dataclass(frozen=True)
class Grade:
    number: int

    def has_key(self, key: Key) -> bool:
        return KEY_GRADES.get(key, _NEVER) <= self.number

    @cached_property
    def keys(self) -> list[Key]:
        return [key for key in KEY_GRADES if self.has_key(key)]

    @property
    def most_signs(self) -> int:
        """It has every key with up to so many sharps or flats, in each mode that it has at all."""
        modes = {key.mode for key in self.keys}
        beyond = (key for key in KEY_GRADES if key.mode in modes and not self.has_key(key))
        return min(abs(key.sharps) for key in beyond) - 1

    def has_notes(self, notes: Iterable[Note]) -> bool:
        """Until double signs and the chromatic scale come, several notes lie in one key."""
        spellings = {note.spelling for note in notes}
        if self.number >= DOUBLE_SIGNS or len(spellings) < 2:
            return True
        return any(spellings <= spellings_in(key) for key in self.keys)

    def allows(self, question: Question) -> bool:
        """Whether all that it shows and offers to write with, and its answer, are of this grade."""
        shown = [*question.figures, question.blank, question.solution.figure]
        if question.pad:
            shown.append(Values(question.pad.pieces))
        else:
            shown += [answer.figure for answer in question.answers]
        told = [question.text, question.solution.label, *question.item.split(":")]
        times = {time for text in told for time in _TIME.findall(text)}
        return all(score_grade(score) <= self.number for score in scores_in(shown)) and all(
            meter_grade(Meter(int(count), int(unit))) <= self.number for count, unit in times
        )
