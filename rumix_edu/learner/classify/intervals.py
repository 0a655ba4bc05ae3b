"""Mistakes in naming and building an interval."""

from collections.abc import Iterator

from rumix_edu.base.errors import RumixError
from rumix_edu.learner.classify.case import Case, Suspect
from rumix_edu.learner.classify.notes import misspellings, other_octave
from rumix_edu.learner.skills import INTERVALS, slug
from rumix_edu.theory.decisions import IntervalBuilt, IntervalNamed
from rumix_edu.theory.interval import code_name, code_semitones, is_perfect, number_name, split_code
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.wording import an, capital

_SWAPS = {"m": ("M", "major-for-minor", "narrower"), "M": ("m", "minor-for-major", "wider")}


def _code(first: Note, second: Note, *, quality: bool) -> str:
    """'m3'; or '3', if the number alone is wanted or the interval is too odd to have a name."""
    interval = Interval.between(first, second)
    try:
        return interval.code if quality else str(interval.number)
    except RumixError:
        return str(interval.number)


def _skill(code: str) -> str:
    quality, number = split_code(code)
    if number > 8:
        return "compound-intervals"
    if not quality:
        return f"number-{number}"
    return slug(code_name(code)) if code in INTERVALS else "interval-spelling"


def _size(code: str) -> int | None:
    """The semitones in an interval, unless the code names none, as "m5" does not."""
    quality, number = split_code(code)
    unreal = ("", "M", "m") if is_perfect(number) else ("", "P")
    return None if quality in unreal or number < 1 else code_semitones(code)


def _swapped(asked: str, given: str) -> Iterator[Suspect]:
    quality, number = split_code(asked)
    if quality in _SWAPS:
        other, cause, gap = _SWAPS[quality]
        twin = f"{other}{number}"
        remark = f"{capital(an(code_name(asked)))} is one semitone {gap} than {an(code_name(twin))}"
        yield Suspect(cause, given == twin, f"The number is right. {remark}.")


def _from_zero(start: Note, *, fits: bool) -> Suspect:
    # Semitones are counted from zero, so this must say that it is about letters.
    letter = f"{start.natural:name}"
    remark = f"Did you skip {letter} when you counted the letters? {letter} itself is number 1."
    return Suspect("counted-from-zero", fits, remark)


def _octave_slips(number: int, said: int, *, built: bool) -> Iterator[Suspect]:
    if number > 8:
        yield Suspect(
            "octave-left-out",
            said < number and (number - said) % 7 == 0,
            f"Did you leave out an octave? {capital(an(number_name(number)))} goes on past 8.",
        )
        # Taking away 8 builds too narrow an interval, and adding 8 names too wide a one.
        yield Suspect(
            "octave-as-eight",
            said == number + (-1 if built else 1),
            "Did you count 8 for the octave? It adds only 7 to the number.",
        )


def _misnamings(decision: IntervalNamed, asked: str, given: str) -> Iterator[Suspect]:
    low, high = sorted((decision.low, decision.high))
    number, said = split_code(asked)[1], decision.number
    yield from _swapped(asked, given)
    if decision.by_ear:
        return
    if decision.quality:
        twin = said != number and _size(given) == high.midi - low.midi
        # Only an augmented or diminished interval has a better-known twin.
        if twin or asked[0] in "Ad":
            remark = "That has the same sound, but the letters decide an interval’s number."
            yield Suspect("wrong-spelling", twin, remark)
    if number > 1:
        yield _from_zero(low, fits=said == number - 1)
    yield from _octave_slips(number, said, built=False)
    if decision.quality and (plain := _code(low.natural, high.natural, quality=True)) != asked:
        remark = "That would be right with no sharps or flats. Did you count them in?"
        yield Suspect("accidental-forgotten", given == plain, remark)


def interval_named(decision: IntervalNamed) -> Case:
    asked = _code(decision.low, decision.high, quality=bool(decision.quality))
    given = f"{decision.quality}{decision.number}"
    return Case(_skill(asked), asked, given, _misnamings(decision, asked, given))


def _misbuildings(decision: IntervalBuilt, asked: str, made: str) -> Iterator[Suspect]:
    base, wanted, given = decision.base, decision.wanted, decision.given
    way = -1 if wanted.step < base.step else 1
    steps, went = (way * (note.step - base.step) for note in (wanted, given))
    yield from _swapped(asked, made if went > 0 else "")
    if decision.quality:
        yield from misspellings(wanted, given)
    yield _from_zero(base, fits=went == steps + 1)
    if steps:
        here, there = ("up", "down")[::way]
        remark = f"Did you count {there} from {base:name}? This one goes {here}."
        yield Suspect("wrong-direction", went == -steps, remark)
    if went >= 0:
        yield from _octave_slips(steps + 1, went + 1, built=True)
    yield other_octave(wanted, given)


def interval_built(decision: IntervalBuilt) -> Case:
    asked, made = (
        _code(decision.base, note, quality=decision.quality)
        for note in (decision.wanted, decision.given)
    )
    return Case(_skill(asked), asked, made, _misbuildings(decision, asked, made))
