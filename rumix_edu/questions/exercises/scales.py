"""Scales and their degrees."""

from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.learner.skills import SCALE_KINDS, SKILLS, scale_skill
from rumix_edu.questions.exercises.built_answers import Notes, building, built_staff, spellings
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.exercises.notes import around, neighbours
from rumix_edu.questions.facts import one_of, read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import ScaleBuilt, ScaleNamed
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Role, name_of, named, numbered, row
from rumix_edu.theory.key import Key
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.degree import explain_degree, scale_name
from rumix_edu.theory.steps.scale import explain_scale

_KINDS = {scale_skill(kind): kind for kind in SCALE_KINDS}
_TELLING = {"major": 7, "natural minor": 3, "harmonic minor": 7, "melodic minor": 6}
"""The degree that a right scale is credited for: the one that is most often wrong."""


def _truth(scale: Scale, clef: Clef, title: str) -> Explanation:
    return replace(explain_scale(scale, clef), title=title)


def played_scale(kind: str) -> PlayedAnswer:
    return PlayedAnswer.of("tune", Scale(Note("C"), kind).ascending, any_key=True)


def _kind(way: Way, clef: Clef, tonic: Note, kind: str, offered: int) -> Question:
    scale = Scale(tonic, kind)
    notes = scale.ascending

    def instead(said: str) -> Explanation:
        other = Scale(tonic, said).ascending
        roles: list[Role] = ["" if note in notes else "wrong" for note in other]
        pairs = enumerate(zip(other, notes, strict=True), 1)
        differing = (f"degree {n} would be {a:name}, not {b:name}" for n, (a, b) in pairs if a != b)
        return Explanation(
            "",
            f"In that scale, {'; '.join(differing)}.",
            figures=(row(other, clef, named(other), roles),),
            sounds=(melody(other, f"Hear {said}", 0.35),),
            covers=("other-minor",),
        )

    return choosing(
        "You hear a scale go up. Which kind is it?"
        if way == "ear"
        else "This scale is going up. Which kind is it?",
        kind,
        list(SCALE_KINDS)[:offered],
        decide=lambda said: ScaleNamed(scale, said),
        truth=lambda: _truth(scale, clef, f"This is {scale_name(scale)}"),
        instead=instead,
        figures=[] if way == "ear" else [row(notes, clef)],
        heard=melody(notes) if way == "ear" else None,
        played=played_scale if way == "ear" else None,
    )


def _whole(way: Way, clef: Clef, tonic: Note, kind: str) -> Question:
    scale = Scale(tonic, kind)
    wanted = scale.ascending[1:]

    def decide(notes: Notes) -> ScaleBuilt:
        pairs = list(zip(wanted, notes, strict=True))
        wrong = (pair for pair in pairs if pair[0] != pair[1])
        return ScaleBuilt(scale, *next(wrong, pairs[_TELLING[kind] - 2]))

    def remark(notes: Notes) -> Explanation:
        found = decide(notes)
        degree = found.wanted.step - tonic.step + 1
        if found.given.spelling == found.wanted.spelling:
            return reply(f"Degree {degree} is in the wrong octave.", "wrong-octave")
        return reply(f"Degree {degree} should be {found.wanted:name}, not {found.given:name}.")

    def likely() -> Iterator[Notes]:
        yield tuple(note.natural for note in wanted)
        yield from (Scale(tonic, other).ascending[1:] for other in SCALE_KINDS)

    return building(
        f"{'Write' if way == 'staff' else 'Play'} the scale of **{scale_name(scale)}**, "
        "going up one octave. The first note is given.",
        way,
        clef,
        wanted,
        decide=decide,
        truth=lambda: _truth(
            scale, clef, f"Going up, {scale_name(scale)} is {' '.join(named(scale.ascending))}"
        ),
        remark=remark,
        likely=likely,
        given=(tonic,),
        span=(tonic.midi, tonic.midi + 12),
    )


def _gap(_way: Way, clef: Clef, tonic: Note, kind: str, degree: int, going: str) -> Question:
    scale, down = Scale(tonic, kind), going == "down"
    notes = scale.descending if down else scale.ascending
    at = 8 - degree if down else degree - 1
    wanted, before = notes[at], notes[at - 1]

    def instead(said: Note) -> Explanation:
        if said.letter != wanted.letter:
            found = reply(
                "That is the right piano key, but the wrong letter. "
                * (said.midi == wanted.midi)
                + f"A scale takes the letters in order: after {before.natural:name} comes "
                f"{wanted.natural:name}.",
                "wrong-spelling",
            )
        elif kind in ("major", "natural minor") and not down:
            working = explain_degree(scale, degree, said.alter, clef)
            found = reply(" ".join(step.text for step in working))
        else:
            found = reply(f"That is too {'high' if said.midi > wanted.midi else 'low'}.")
        mine = built_staff(clef, notes[:at], (said,), ["wrong"], stacked=False)
        return replace(
            found, figures=(mine,), sounds=(melody([*notes[:at], said], "Hear mine", 0.35),)
        )

    return choosing(
        f"Here is the start of **{scale_name(scale)}**, going {going}. Which note comes next?",
        wanted,
        around(wanted),
        label=name_of,
        decide=lambda said: ScaleBuilt(scale, wanted, said, down),
        truth=lambda: _truth(scale, clef, f"Going {going}, degree {degree} is {wanted:name}"),
        instead=instead,
        figures=[row(notes[:at], clef)],
    )


def _degree(way: Way, clef: Clef, tonic: Note, kind: str, degree: int) -> Question:
    scale = Scale(tonic, kind)
    notes, leading = scale.ascending, kind != "major"
    wanted, after = notes[degree - 1], notes[degree]
    what = "the **leading note**" if leading else f"**degree {degree}**"
    slips = {wanted.natural: "accidental-forgotten"} if wanted.alter else {}
    slips |= {twin: "wrong-spelling" for twin in spellings(wanted.midi) if twin != wanted}
    if leading:
        slips[wanted.altered(wanted.alter - 1)] = "other-minor"
    else:
        slips[after] = "counted-from-zero"
    decide = judging("leading-note" if leading else "scale-degrees", slips)

    def truth() -> Explanation:
        roles: list[Role] = ["right" if note == wanted else "" for note in notes]
        return Explanation(
            f"In {scale_name(scale)}, {what.replace('**', '')} is {wanted:name}",
            f"Raise degree 7 of natural minor, {wanted.altered(wanted.alter - 1):name}. That puts "
            f"it one letter and one semitone below the tonic, {tonic:name}."
            if leading
            else f"Count up the scale from the tonic, {tonic:name}, which is degree 1.",
            figures=(row(notes, clef, numbered(notes), roles),),
            sounds=(melody(notes if leading else notes[:degree], pace=0.35),),
            covers=("other-minor", "counted-from-zero"),
        )

    def instead(said: Note) -> Explanation:
        if said in notes:
            return reply(f"{said:name} is degree {notes.index(said) + 1}.")
        if not leading:
            return reply("")
        if slips.get(said) == "other-minor":
            return reply("That is degree 7 before it is raised, a tone below the tonic.")
        if said.midi == wanted.midi:
            return reply(
                "That is the right piano key, but a raised note keeps its letter.", "wrong-spelling"
            )
        return reply(f"That is not a semitone below {tonic:name}.")

    if way == "name":
        return choosing(
            f"Which note is {what} of **{scale_name(scale)}**?",
            wanted,
            sorted({*around(wanted), *slips, notes[degree - 2]}),
            label=name_of,
            decide=decide,
            truth=truth,
            instead=instead,
            others=[*notes[:-1], *neighbours(wanted)],
        )
    return building(
        f"Here is the tonic of {scale_name(scale)}. Write {what}. Any octave will do.",
        way,
        clef,
        (wanted,),
        decide=lambda said: decide(
            next((n for n in slips if n.spelling == said[0].spelling), None)
        ),
        truth=truth,
        accept=lambda said: said[0].spelling == wanted.spelling,
        likely=lambda: [(slip,) for slip in slips],
        given=(tonic,),
    )


def _tonics(kind: str, limits: Limits) -> list[Note]:
    mode = "major" if kind == "major" else "minor"
    tonics = limits.starts(lambda tonic, name: Scale(tonic, name).ascending, kind)
    return [tonic for tonic in tonics if limits.allow_key(Key(tonic, mode))]


def _kinds(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    taught = sum(SKILLS[name].rank <= limits.lesson for name in _KINDS)
    # Until all the minor scales are taught, a lesson has one kind, and so one answer.
    if taught == len(_KINDS):
        yield from ((tonic, _KINDS[skill], taught) for tonic in _tonics(_KINDS[skill], limits))


def _wholes(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    return ((tonic, _KINDS[skill]) for tonic in _tonics(_KINDS[skill], limits))


def _gaps(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    kind = _KINDS[skill]
    for tonic in _tonics(kind, limits):
        degrees = (3, 4, 7) if kind == "major" else (3, 6, 7)
        yield from ((tonic, kind, degree, "up") for degree in degrees)
        if kind == "melodic minor":
            yield from ((tonic, kind, degree, "down") for degree in (6, 7))


def _degrees(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    kind, degrees = (
        ("harmonic minor", [7]) if skill == "leading-note" else ("major", [*range(2, 8)])
    )
    return ((tonic, kind, degree) for tonic in _tonics(kind, limits) for degree in degrees)


_SCALE, _DEGREE = (read_note, one_of(SCALE_KINDS)), one_of(range(2, 8))
EXERCISES = (
    Exercise("kind", ("name", "ear"), _kind, (*_SCALE, one_of((2, 4))), _KINDS, _kinds),
    Exercise("scale", ("staff", "keyboard"), _whole, _SCALE, _KINDS, _wholes),
    Exercise("next", ("name",), _gap, (*_SCALE, _DEGREE, one_of(("up", "down"))), _KINDS, _gaps),
    Exercise(
        "degree",
        ("name", "staff"),
        _degree,
        (read_note, one_of(("major",)), _DEGREE),
        ("scale-degrees",),
        _degrees,
    ),
    Exercise(
        "leading",
        ("name", "staff"),
        _degree,
        (read_note, one_of(("harmonic minor",)), one_of((7,))),
        ("leading-note",),
        _degrees,
    ),
)
