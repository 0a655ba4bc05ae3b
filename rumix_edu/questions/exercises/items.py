"""Every exercise, and the text that holds one whole question: "interval:name:bass:D3:m6"."""

from functools import lru_cache

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.questions.exercises import (
    cadences,
    chords,
    circle,
    clefs,
    dictation,
    harmony,
    intervals,
    inversions,
    meters,
    modes,
    notes,
    numerals,
    patterns,
    piano,
    positions,
    rhythms,
    scales,
    signatures,
    spellings,
    symbols,
    terms,
    transposition,
)
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Way
from rumix_edu.questions.facts import one_of, write
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import CLEFS, Clef

LONGEST = 120
# Pools list their items in this order, so a change to it would change every assignment.
_EARLY = (positions, notes, piano, intervals, signatures, scales)
_LATE = (chords, inversions, rhythms, patterns, harmony, meters, dictation, clefs, terms, circle)
_MOVED = (transposition, spellings, modes)
_IN_KEYS = (numerals, cadences, symbols)
EXERCISES: dict[str, Exercise] = {
    e.name: e for m in (*_EARLY, *_LATE, *_MOVED, *_IN_KEYS) for e in m.EXERCISES
}


def item_of(exercise: Exercise, way: Way, clef: Clef, facts: Facts) -> str:
    return ":".join([exercise.name, way, clef.name, *map(write, facts)])


def question_for(item: str) -> Question:
    """The question that an item holds. No chance is used."""
    if not isinstance(item, str) or len(item) > LONGEST or item.count(":") < 3:
        raise RumixError(f'{quote(item)} is not a question. One looks like "note:name:bass:F3".')
    try:
        return _question(item)
    except RumixError as error:
        raise RumixError(f"The question {quote(item)} cannot be asked: {error}") from None


@lru_cache(maxsize=4096)
def _question(item: str) -> Question:
    name, way, clef, *texts = item.split(":")
    if name not in EXERCISES:
        raise RumixError("it is of an unknown sort. It may need a newer Rumix Edu.")
    exercise = EXERCISES[name]
    if len(texts) != len(exercise.readers):
        raise RumixError(f"it has {len(texts) + 3} parts, and needs {len(exercise.readers) + 3}.")
    facts = (read(text) for read, text in zip(exercise.readers, texts, strict=True))
    asked = exercise.ask(one_of(exercise.ways)(way), CLEFS[one_of(CLEFS)(clef)], *facts)
    return asked.changed(item=item)
