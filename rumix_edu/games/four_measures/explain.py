"""Adding up the score of a measure."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from rumix_edu.games.four_measures.chords import major_chord
from rumix_edu.games.four_measures.scoring import ACCENT_POINTS, Moment, Scored
from rumix_edu.theory.beat_words import moment_name
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import Bar, Role, Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.sound import perform, together
from rumix_edu.theory.steps.measure import beat_sum
from rumix_edu.theory.wording import capital, count

MOST_FAULTS = 3
"""More than these would not fit beside the table, and mending one often mends the next."""


def _staff(measure: Scored, clef: Clef, lit: Collection[tuple[int, int]] = ()) -> Score:
    """The measure with each moment's points under it, and notes that clash in red."""
    labels = {m.places[-1]: str(m.points) for m in measure.moments if m.points and not m.fault}
    roles: dict[tuple[int, int], Role] = dict.fromkeys(lit, "step")
    for moment in measure.moments:
        for n, layer in enumerate(measure.layers if moment.fault else ()):
            start = Fraction(0)
            for i, item in enumerate(layer):
                clashes = moment.fault and set(item.notes) & set(moment.fault.notes)
                if clashes and start <= moment.start < start + item.beats:
                    roles[n, i] = "wrong"
                start += item.beats
    layers = tuple(
        tuple(
            replace(item, label=labels.get((n, i), ""), roles=(roles.get((n, i), ""),))
            for i, item in enumerate(layer)
        )
        for n, layer in enumerate(measure.layers)
        if layer
    )
    return Score((Bar(layers or ((),), measure.repeat),), clef, FOUR_FOUR)


def _sum(moment: Moment) -> str:
    terms = " + ".join(map(str, moment.values))
    if moment.times > 1:
        terms = f"({terms}) × {moment.times}"
    terms += f" + {ACCENT_POINTS}" * moment.accents
    return f"{terms} = **{moment.points}**"


def _line(run: list[Moment]) -> str:
    first = run[0]
    where = capital(moment_name(first.start))
    if len(run) > 1:
        terms = " + ".join(str(moment.points) for moment in run)
        total = sum(moment.points for moment in run)
        return f"From {moment_name(first.start)}, single notes: {terms} = **{total}**."
    what = {1: "one note", 2: "two notes together"}.get(len(first.values), "")
    if first.root:
        what = f"{major_chord(first.root)[0]:name} major"
        what += " again, so not tripled" if first.times == 1 else ""
    if first.accents:
        what += f", with {'an accent' if first.accents == 1 else count(first.accents, 'accent')}"
    plain = len(first.values) == 1 and not first.accents
    return f"{where}, {what}: {f'**{first.points}**' if plain else _sum(first)}."


def _scoring(measure: Scored, clef: Clef) -> list[Step]:
    # Plain notes in a row share a step, which keeps eight short notes to one line.
    runs = [
        list(run)
        for _, run in groupby(
            measure.moments, lambda m: -1 if len(m.values) == 1 and not m.accents else m.tick
        )
    ]
    found = [
        Step(
            _line(run),
            (_staff(measure, clef, [place for moment in run for place in moment.places]),),
            together(run[0].sounding) if len(run) == 1 else None,
        )
        for run in runs
    ]
    parts = [sum(moment.points for moment in run) for run in runs]
    if len(parts) > 1:
        found.append(Step(f"In all: {' + '.join(map(str, parts))} = **{sum(parts)}**."))
    if measure.repeat and parts:
        found.append(Step(f"The repeat signs double it: {sum(parts)} × 2 = **{measure.points}**."))
    return found


def explain_measure(measure: Scored, clef: Clef) -> Explanation:
    """The score beat by beat, or what stands in its way."""
    staff = _staff(measure, clef)
    used = [layer for layer in measure.layers if layer]
    sounds = (perform(staff, 90),) if measure.moments else ()
    if measure.valid:
        summary = "Every layer has 4 beats." if len(used) > 1 else f"Beats: {beat_sum(used[0])}."
        found = _scoring(measure, clef) or [Step("Rests fill time, but they score nothing.")]
        title = f"This measure scores {measure.score}"
        return Explanation(title, summary, tuple(found), (staff,), sounds, "right")
    # Unfinished layers come last: they are the least surprising faults.
    faults = sorted(measure.faults, key=lambda fault: fault.kind == "short")
    texts = [fault.text for fault in faults[:MOST_FAULTS]]
    if not used:
        return Explanation("An empty measure", texts[0], figures=(staff,))
    if faults[0].kind == "short":
        title = f"Not finished: {measure.points} points so far"
        summary = " ".join(texts)
        return Explanation(title, summary, tuple(_scoring(measure, clef)), (staff,), sounds)
    title = "Complete, but not for this game" if measure.complete else "This measure needs mending"
    summary = "It scores nothing until it is mended."
    if more := len(faults) - len(texts):
        summary += f" Start with these; there {'is' if more == 1 else 'are'} {more} more."
    return Explanation(title, summary, tuple(map(Step, texts)), (staff,), sounds, "wrong")
