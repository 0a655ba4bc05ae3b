"""Layers, consonance, accents and repeats."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.built_answers import placing
from rumix_edu.questions.exercises.chosen_answers import choosing
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.exercises.rhythms import staff, starts, worth
from rumix_edu.questions.facts import one_of, read_natural, read_note, read_rhythm
from rumix_edu.questions.question import Question
from rumix_edu.theory.beat_words import amount
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.consonance import is_consonant
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import WHOLE, Layer, duration, named, row, timed
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import perform, together
from rumix_edu.theory.steps.measure import beat_sum, counted
from rumix_edu.theory.wording import an, count

_PAIRS = ("m2", "M2", "m3", "M3", "P4", "A4", "P5", "m6", "M6", "m7", "M7")
_FULL = ("2,2", "4,4,2", "2,r4,4", "4,8,8,4,4", "r2,4,4", "4,r4,8,8,4")
_SHORT = ("2,4", "4,r4,4", "4,4,8,8", "2,4,8")


def _pair(_way: Way, clef: Clef, low: Note, code: str) -> Question:
    pair = (low, low.up(code))
    wanted = "consonant" if is_consonant(*pair) else "dissonant"
    return choosing(
        "In Four Measures, is this pair of notes **consonant** or **dissonant**?",
        wanted,
        ("consonant", "dissonant"),
        decide=judging("consonance", {}),
        truth=lambda: Explanation(
            f"{low:name} up to {pair[1]:name} is {an(Interval(*pair).name)}, which is {wanted}",
            "Major and minor thirds and sixths are consonant, and so are perfect fourths, fifths "
            "and octaves. Seconds, sevenths and tritones are dissonant.",
            figures=(row([*pair, pair], clef, named(pair)),),
            sounds=(together(pair),),
        ),
        figures=[row([pair], clef)],
    )


def _consonant(_way: Way, clef: Clef, low: Note) -> Question:
    def right(placed: Note) -> bool:
        return low < placed and is_consonant(low, placed)

    def why(placed: Note) -> Explanation:
        said, pair = f"That note is not above the {low:name}. Move it up.", (low, placed)
        if low < placed:
            said = f"{low:name} up to {placed:name} is {an(Interval(*pair).name)}, which is "
            said += "consonant." if right(placed) else "dissonant. Try a third, a fifth or a sixth."
        shown = (row(pair, clef, named(pair)),), (together(sorted({*pair})),)
        return Explanation("Yes!" if right(placed) else "Not quite", said, (), *shown)

    text = f"Put a note above this {low:name} to make a **consonant** pair. There are several."
    return placing(text, clef, (low,), lambda note: Judged("consonance", right=right(note)), why)


def _pairs(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    return ((low, code) for code in _PAIRS for low in limits.starts(Note.up, code))


def _layers(_way: Way, clef: Clef, *layers: Layer) -> Question:
    short = [n for n, layer in enumerate(layers, 1) if duration(layer) != WHOLE]
    if len(short) != 1 or max(map(duration, layers)) > WHOLE:
        raise RumixError("it needs just one layer that is short.")
    sums = (f"Layer {n}: {beat_sum(layer)}." for n, layer in enumerate(layers, 1))
    return choosing(
        "Layer 1 is at the top. Which layer is **not full**?",
        short[0],
        (1, 2, 3),
        label="Layer {}".format,
        decide=judging("layers", {}),
        truth=lambda: Explanation(
            f"Layer {short[0]} has only {amount(duration(layers[short[0] - 1]))}",
            "Every layer needs its own four beats.",
            steps(*sums),
            (staff(clef, *map(worth, layers)),),
        ),
        figures=[staff(clef, *layers)],
    )


def _short_layers(_skill: str, _way: Way, _limits: Limits) -> Iterator[Facts]:
    for number, full in enumerate(permutations(_FULL, 2)):
        at = number % 3
        yield *full[:at], _SHORT[number % len(_SHORT)], *full[at:]


def _marks(_way: Way, clef: Clef, layer: Layer, asked: str) -> Question:
    """`asked` is "repeat", or the beat that is accented."""
    marked = tuple(
        replace(item, accent=bool(item.notes) and str(time + 1) == asked)
        for time, item in timed(layer)
    )
    repeat, notes = asked == "repeat", sum(bool(item.notes) for item in layer)
    if duration(layer) != WHOLE or notes < 2 or not (repeat or any(i.accent for i in marked)):
        raise RumixError("it needs a full measure, with a note to mark.")
    score = staff(clef, marked, repeat=repeat)
    return choosing(
        "How many notes will you hear when this is played?"
        if repeat
        else "One note is marked to be played **louder**. On which beat does it start?",
        2 * notes if repeat else int(asked),
        (notes, notes + 1, 2 * notes, 3 * notes) if repeat else range(1, 5),
        label=str if repeat else "Beat {}".format,
        decide=judging("accents-and-repeats", {}),
        truth=lambda: Explanation(
            f"You hear {count(2 * notes, 'note')}" if repeat else f"The accent is on beat {asked}",
            f"The repeat signs ask for the whole measure twice: {notes} × 2 = {2 * notes}."
            if repeat
            else "An accent (>) asks for its note to be played louder.",
            figures=(staff(clef, counted(marked), repeat=repeat),),
            sounds=(perform(score, 90),),
        ),
        figures=[score],
    )


def _marked(_skill: str, _way: Way, _limits: Limits) -> Iterator[Facts]:
    for layer in map(read_rhythm, _FULL):
        beats = (str(time + 1) for time in starts(layer) if time.denominator == 1)
        yield from ((layer, asked) for asked in ("repeat", *beats))


_MARK = (read_rhythm, one_of(("repeat", *"1234")))
EXERCISES = (
    Exercise("pair", ("name",), _pair, (read_note, one_of(_PAIRS)), ("consonance",), _pairs),
    Exercise("consonant", ("staff",), _consonant, (read_natural,)),
    Exercise("layers", ("name",), _layers, (read_rhythm,) * 3, ("layers",), _short_layers),
    Exercise("marks", ("name",), _marks, _MARK, ("accents-and-repeats",), _marked),
)
