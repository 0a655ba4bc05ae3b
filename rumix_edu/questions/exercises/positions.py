"""Places on the staff, higher and lower, and octaves."""

from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.built_answers import building
from rumix_edu.questions.exercises.chosen_answers import choosing, reply, second_note
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.facts import one_of, read_natural
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import LINES, SPACES, Clef, place
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.steps.interval import counting_staff
from rumix_edu.theory.steps.note import explain_place, walk

_PLACES = range(-2, 17)


def _skill(position: int) -> str:
    return "staff-positions" if 2 <= position <= 12 else "ledger-lines"


def _place(way: Way, clef: Clef, position: int) -> Question:
    note = clef.note(position)
    slips = {}
    if position in LINES + SPACES:
        # Line 2 and space 2 are a step apart.
        slips = {position + (1 if position in LINES else -1): "line-for-space"}
        slips |= {14 - position: "counted-from-top"}
    slips = {p: cause for p, cause in slips.items() if p != position and p in LINES + SPACES}
    causes = {position + off: "off-by-one-line" for off in (-2, 2)} | slips
    causes |= {14 - position: "counted-from-top"} if position != 7 else {}
    decide = judging(_skill(position), causes)

    def instead(said: int) -> Explanation:
        side = "higher" if said > position else "lower"
        mine = row([clef.note(said)], clef, ["yours"], ["wrong"])
        return Explanation("", f"A note there would be {side} than this.", figures=(mine,))

    if way == "staff":
        return building(
            f"Put a note **{place(position)}**.",
            way,
            clef,
            (note,),
            decide=lambda notes: decide(clef.position(notes[0])),
            truth=lambda: replace(
                explain_place(note, clef), title=f"The right note is {place(position)}"
            ),
            remark=lambda notes: reply(f"Move it {'up' if notes[0] < note else 'down'}."),
            likely=lambda: [(clef.note(slip),) for slip in slips],
            signs=False,
            nameless=True,
        )
    near = [position, *slips, 14 - position, position - 1, position + 2, position + 1, position - 2]
    return choosing(
        "Where is this note?",
        position,
        sorted(list(dict.fromkeys(p for p in near if p in _PLACES))[:4]),
        label=place,
        decide=decide,
        truth=lambda: explain_place(note, clef),
        instead=instead,
        figures=[row([note], clef)],
        others=_PLACES,
    )


def _order(way: Way, clef: Clef, first: Note, second: Note) -> Question:
    pair = (first, second)
    wanted = "the same" if first == second else "higher" if first < second else "lower"
    opposite = {"higher": "lower", "lower": "higher"}.get(wanted)
    places = [place(clef.position(note)) for note in pair]
    return choosing(
        "Is the **second** note higher than the first, lower, or the same?",
        wanted,
        ("higher", "lower", "the same"),
        decide=judging("pitch-order", {opposite: "wrong-direction"} if opposite else {}),
        truth=lambda: second_note(
            pair, clef, wanted, f"The first is {places[0]}, and the second is {places[1]}."
        ),
        instead=lambda _: reply("", "wrong-direction"),
        figures=[] if way == "ear" else [row(pair, clef)],
        heard=melody(pair, pace=0.8) if way == "ear" else None,
    )


def _octave(way: Way, clef: Clef, first: Note, second: Note) -> Question:
    pair, gap = (first, second), abs(second.step - first.step)
    if gap not in ((6, 7, 8) if way == "name" else (7,)):
        raise RumixError("its notes are not about an octave apart.")
    side, going = ("above", "up") if first < second else ("below", "down")
    octave = first.in_octave(first.octave + (1 if first < second else -1))

    def truth() -> Explanation:
        path = walk(first, octave)
        return Explanation(
            f"These two notes are {'' if gap == 7 else 'not '}an octave apart"
            if way == "name"
            else f"An octave {side} {first:name} is the next {first:name} {going}",
            steps=steps(
                f"Go {going} from {first:name} until its name comes back: "
                f"{', '.join(named(path))}. That is 8 notes.",
                f"The octave is {place(clef.position(octave))}."
                + f" The second note here is {second:name}." * (gap != 7),
            ),
            figures=(counting_staff(first, second, clef, "right" if gap == 7 else ""),),
            sounds=(broken_then_struck(pair),),
        )

    if way == "name":
        return choosing(
            "Are these two notes an **octave** apart?",
            "yes" if gap == 7 else "no",
            ("yes", "no"),
            decide=judging("octaves", {}),
            truth=truth,
            figures=[row(pair, clef)],
        )
    onward = 1 if first < second else -1
    slips = {second.step + onward: "counted-from-zero", second.step - onward: "off-by-one-step"}
    return building(
        f"Put a note an **octave {side}** this one.",
        way,
        clef,
        (second,),
        decide=lambda notes: judging("octaves", slips)(notes[0].step),
        truth=truth,
        given=(first,),
        signs=False,
    )


def _pairs(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    gaps = (0, 1, 2, 4) if skill == "pitch-order" else (6, 7, 8) if way == "name" else (7,)
    for first in limits.naturals():
        for second in limits.naturals():
            gap = abs(second.step - first.step)
            # As many near misses as octaves, so that neither "yes" nor "no" is a good guess.
            if gap in gaps and gap != (6, 8)[first.step % 2]:
                yield first, second


_PAIR = (read_natural, read_natural)
EXERCISES = (
    Exercise(
        "place",
        ("name", "staff"),
        _place,
        (one_of(_PLACES),),
        ("staff-positions", "ledger-lines"),
        lambda skill, _way, limits: [(p,) for p in limits.positions if _skill(p) == skill],
    ),
    Exercise("order", ("name", "ear"), _order, _PAIR, ("pitch-order",), _pairs),
    Exercise("octave", ("name", "staff"), _octave, _PAIR, ("octaves",), _pairs),
)
