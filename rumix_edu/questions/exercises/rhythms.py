"""Note values, rests and measures of 4/4."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.questions.exercises.chosen_answers import choosing, corrected, praised, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.meters.common import placed
from rumix_edu.questions.facts import read_rhythm, write
from rumix_edu.questions.question import Answer, Pad, Question
from rumix_edu.theory.beat_words import EIGHTH, QUARTER, VALUES, amount, numeral
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import BeatsCounted, Decision, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import WHOLE, Bar, Item, Layer, Role, Score, duration, timed
from rumix_edu.theory.grouping import Slip, regrouped, slips
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.playback import in_reply, playback
from rumix_edu.theory.sound import Sound
from rumix_edu.theory.steps.measure import beat_sum, coloured, counted, slip_text, values
from rumix_edu.theory.wording import length_name

# Rhythms are made of whole beats and half measures, so that each is written as it should be.
BEATS = ("4", "8,8", "r4", "r8,8")
HALVES = ("2", "r2", *(f"{a},{b}" for a, b in product(BEATS, BEATS) if (a, b) != ("r4", "r4")))
_HEARD = ("2", "4,4", "4,8,8", "8,8,4", "8,8,8,8", "r4,4", "r4,8,8", "r2")
"""No two of these start their notes at the same times."""
_LOOKS = {
    "1": "has a hollow head and no stem",
    "2": "has a hollow head and a stem",
    "4": "has a filled head and a stem",
    "8": "has a filled head, a stem and a flag",
    "r1": "hangs under a line",
    "r2": "sits on a line",
    "r4": "is a zigzag",
    "r8": "looks like a 7",
}


def staff(clef: Clef, *layers: Layer, repeat: bool = False) -> Score:
    """A measure whose notes are all on the middle line."""
    return Score((Bar(tuple(placed(layer, clef) for layer in layers), repeat),), clef, FOUR_FOUR)


def worth(layer: Layer, role: Role = "") -> Layer:
    """With its beats written under each note and rest."""
    return tuple(replace(item, label=numeral(item.beats), roles=(role,)) for item in layer)


def _sound(layer: Layer, clef: Clef, label: str = "Hear it", *, count_in: bool = False) -> Sound:
    sound = playback(staff(clef, layer), 80, count_in=count_in, metronome=True, label=label)
    return in_reply(sound)


def _value(item: Item) -> str:
    return length_name(item.beats, rest=not item.notes, article=True)


def _lengths(layer: Layer, clef: Clef, title: str) -> Explanation:
    values = dict.fromkeys(f"{_value(item)} lasts {amount(item.beats)}" for item in layer)
    return Explanation(
        title,
        steps=steps(f"{listing(values)}.", f"Add them: {beat_sum(layer)}.") if layer[1:] else (),
        figures=(staff(clef, worth(layer)),),
        sounds=(_sound(layer, clef),),
    )


def _count(_way: Way, clef: Clef, layer: Layer) -> Question:
    beats, (first, *others) = duration(layer), layer
    if beats > WHOLE:
        raise RumixError("it is longer than a measure.")
    sounding = duration(tuple(item for item in layer if item.notes))
    slowed = sum((max(item.beats, QUARTER) for item in layer), Fraction(0))
    near = {beats, sounding, slowed, Fraction(len(layer)), beats + 1, abs(beats - 1) or beats}
    what = listing(sorted({"notes" if item.notes else "rests" for item in layer}))
    title = f"This is {_value(first)}, which lasts" if not others else "Together they last"

    def instead(said: Fraction) -> Explanation:
        if others or said not in VALUES:
            return reply("")
        other = _value(replace(first, beats=said))
        return reply(f"That would be {other}. This one {_LOOKS[write(first)]}.")

    return choosing(
        f"How many beats do these {what} last altogether?"
        if others
        else f"How long does this {what[:-1]} last?",
        beats,
        sorted(near if others else {*VALUES, sounding}),
        label=amount,
        decide=lambda said: BeatsCounted(layer, said),
        truth=lambda: _lengths(layer, clef, f"{title} {amount(beats)}"),
        instead=instead,
        figures=[staff(clef, layer)],
    )


def _filling(start: Layer) -> Layer:
    """The fewest notes that fill a measure, each starting on a multiple of its own length."""
    added: Layer = ()
    while (time := duration(start + added)) < WHOLE:
        added += read_rhythm(str(4 / next(value for value in VALUES if time % value == 0)))
    return added


def _regrouping(layer: Layer, found: list[Slip], clef: Clef) -> Explanation:
    better = regrouped(layer, FOUR_FOUR)
    wrong = {n for slip in found for n in slip.items}
    marked = coloured(layer, "wrong", wrong)
    return Explanation(
        "Not quite",
        f"The beats add up, but a reader must see where each begins. Write {values(better)}.",
        steps(*(slip_text(slip, layer, FOUR_FOUR) for slip in found)),
        (staff(clef, counted(marked)), staff(clef, counted(better))),
        (_sound(better, clef),),
    )


def _fill(_way: Way, clef: Clef, start: Layer) -> Question:
    gap = WHOLE - duration(start)
    if gap <= 0:
        raise RumixError("its measure is full already.")

    def misgrouped(added: Layer) -> list[Slip]:
        return [slip for slip in slips(start + added, FOUR_FOUR) if slip.items.stop > len(start)]

    def why(added: Layer) -> Explanation:
        over = duration(added) - gap
        if not over and (found := misgrouped(added)):
            return _regrouping(start + added, found, clef)
        shown = start + (_filling(start) if over else added)
        title = f"The start lasts {amount(duration(start))}, which leaves {amount(gap)} to fill"
        truth = _lengths(shown, clef, title)
        if not over:
            return praised(truth)
        mine = Explanation(
            "",
            f"So the measure is {'over' if over > 0 else 'short'} by {amount(abs(over))}.",
            figures=(staff(clef, worth(start) + worth(added, "wrong")),),
        )
        truth = replace(truth, summary=f"One way is {listing(map(_value, _filling(start)))}.")
        return corrected(truth, f"You added **{amount(duration(added))}**.", mine)

    def answer(added: Layer) -> Answer:
        full = duration(added) == gap
        right = full and not misgrouped(added)
        decision: Decision = BeatsCounted(start + added, WHOLE, right=right)
        if full and not right:
            decision = Judged("measures" if all(i.notes for i in added) else "rests", right=False)
        label, figure = listing(map(_value, added)), staff(clef, start + added)
        return Answer(label, right, lambda: why(added), figure, None, (decision,), write(added))

    def answers() -> tuple[Answer, ...]:
        halves = (read_rhythm(",".join("4" * (n // 2) + "8" * (n % 2))) for n in range(1, 9))
        return tuple(map(answer, [_filling(start), *(h for h in halves if duration(h) != gap)]))

    return Question(
        "Add notes or rests to **fill this measure**.",
        answers,
        staff=clef,
        pad=Pad("rhythm", int(WHOLE / EIGHTH), start=staff(clef, start).bars[0].layers[0]),
        judge=lambda key: answer(read_rhythm(key)),
    )


def starts(layer: Layer) -> tuple[Fraction, ...]:
    return tuple(time for time, item in timed(layer) if item.notes)


def _skill(layer: Layer) -> str:
    return "note-values" if all(item.notes for item in layer) else "rests"


def _heard(_way: Way, clef: Clef, *halves: Layer) -> Question:
    """The first two halves are heard. Either may be swapped for one of the other two."""
    layer = halves[0] + halves[1]
    options = sorted((a + b for a in halves[::2] for b in halves[1::2]), key=write)
    if any(duration(half) != 2 for half in halves) or len(set(map(starts, options))) < 4:
        raise RumixError("its measures are not four that sound different.")
    return choosing(
        "Four clicks count you in, and then a rhythm plays. Which one is it?",
        layer,
        options,
        label=lambda said: f"Measure {options.index(said) + 1}",
        drawn=lambda said: staff(clef, said),
        decide=lambda _: Judged(_skill(layer)),
        truth=lambda: Explanation(
            f"You heard measure {options.index(layer) + 1}",
            "Count aloud with the clicks, and listen for where each note starts.",
            figures=(staff(clef, counted(layer)),),
            sounds=(_sound(layer, clef, count_in=True),),
        ),
        instead=lambda said: Explanation(
            "", sounds=(_sound(said, clef, "Hear mine", count_in=True).unlit,)
        ),
        heard=_sound(layer, clef, count_in=True),
    )


def _counts(skill: str, _way: Way, _limits: Limits) -> Iterator[Facts]:
    singles = ("1", "2", "4", "8", "r1", "r2", "r4", "r8")
    longer = (f"{half},{end}" for half in HALVES for end in ("4", "8,8", "r4", "8", "2", "r2"))
    for layer in map(read_rhythm, dict.fromkeys((*singles, *HALVES, *longer))):
        full = len(layer) > 1 and duration(layer) == WHOLE and _skill(layer) != "rests"
        if (
            skill == ("measures" if full else _skill(layer))
            and len(layer) <= 5
            and write(layer) != "r2,r2"
        ):
            yield (layer,)


def _fills(skill: str, _way: Way, _limits: Limits) -> Iterator[Facts]:
    longer = (f"{half},{end}" for half in HALVES for end in ("4", "8", "r4", "4,8", "8,8"))
    for layer in map(read_rhythm, (*BEATS, *HALVES, *longer)):
        if (skill == "rests") == (_skill(layer) == "rests") and len(layer) <= 5:
            yield (layer,)


def _hearings(skill: str, _way: Way, _limits: Limits) -> Iterator[Facts]:
    cells = _HEARD if skill == "rests" else _HEARD[:5]
    for first, second in permutations(range(len(cells)), 2):
        halves = [cells[n % len(cells)] for n in (first, second, first + 1, second + 2)]
        silent = "r2" in halves[::2] and "r2" in halves[1::2]
        if ("r" in halves[0] + halves[1]) == (skill == "rests") and not silent:
            yield tuple(halves)


_VALUES = ("note-values", "rests")
EXERCISES = (
    Exercise("count", ("name",), _count, (read_rhythm,), (*_VALUES, "measures"), _counts),
    Exercise("fill", ("staff",), _fill, (read_rhythm,), ("rests", "measures"), _fills),
    Exercise("rhythm", ("ear",), _heard, (read_rhythm,) * 4, _VALUES, _hearings),
)
