"""The names of the degrees, and the circle of fifths."""

from collections.abc import Iterator

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.built_answers import building
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.exercises.signatures import played_key
from rumix_edu.questions.facts import one_of
from rumix_edu.questions.question import Pad, Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import row
from rumix_edu.theory.key import SIGNATURES, key_name, key_with
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.steps.circle import (
    DEGREE_NAMES,
    TURNS,
    degrees_of,
    explain_degree_name,
    explain_fifth,
)
from rumix_edu.theory.steps.scale import signature_words
from rumix_edu.theory.tonality import MODES
from rumix_edu.theory.wording import capital

_WAYS = {"up": 1, "down": -1}
_HEARD = (1, 3, 5, 7)
"""The degrees that are told apart by ear."""


def _named(way: Way, clef: Clef, sharps: int, mode: str, degree: int) -> Question:
    key = key_with(sharps, mode)
    notes, title = degrees_of(key, clef), key_name(key)
    note = notes[degree - 1]

    def truth() -> Explanation:
        return explain_degree_name(key, degree, clef)

    def instead(said: int) -> Explanation:
        return reply(f"That is degree {said}, which is {notes[said - 1]:name} here.")

    def written(said: Note) -> Judged:
        slip = "counted-from-zero" * ((said.step - note.step) % 7 == 1)
        if note.alter and said.spelling == note.natural.spelling:
            slip = "accidental-forgotten"
        tested = ("counted-from-zero", *["accidental-forgotten"] * bool(note.alter))
        return Judged("named-degrees", slip, tested)

    if way == "staff":
        return building(
            f"Write the **{DEGREE_NAMES[degree]}** of **{title}**, with any sharp or flat that it "
            "needs. Any octave will do.",
            way,
            clef,
            (note,),
            decide=lambda said: written(said[0]),
            truth=truth,
            accept=lambda said: said[0].spelling == note.spelling,
        )
    if way == "ear":

        def played(said: int, label: str = "Listen") -> Sound:
            return melody(notes, label, 0.25).then(melody([notes[said - 1]]), 0.4)

        return choosing(
            f"You hear the scale of {title}, and then one of its notes. Which is it?",
            degree,
            _HEARD,
            label=lambda said: capital(DEGREE_NAMES[said]),
            decide=judging("named-degrees", {}),
            truth=truth,
            instead=lambda said: Explanation("", sounds=(played(said, "Hear mine"),)),
            heard=played(degree),
            played=lambda said: PlayedAnswer.of("tune", [notes[said - 1]]),
        )
    return choosing(
        f"The key is **{title}**. Which **degree** is this note?",
        degree,
        DEGREE_NAMES,
        label=lambda said: capital(DEGREE_NAMES[said]),
        decide=judging("named-degrees", {degree - 1: "counted-from-zero"} if degree > 1 else {}),
        truth=truth,
        instead=instead,
        figures=[row([note], clef, sharps=sharps)],
    )


def _keys(limits: Limits) -> Iterator[tuple[int, str]]:
    return ((n, mode) for n in SIGNATURES for mode in MODES if limits.allow_key(key_with(n, mode)))


def _degrees(_skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    for sharps, mode in _keys(limits):
        notes = degrees_of(key_with(sharps, mode), limits.clef)
        if any(abs(note.alter) > 1 for note in notes):  # Double sharps have their own lesson.
            continue
        for degree in _HEARD if way == "ear" else DEGREE_NAMES:
            note = notes[degree - 1]
            inside = limits.clef.position(note) in limits.positions and note.midi in limits.pitches
            if inside and (way != "staff" or degree > 1):
                yield sharps, mode, degree


def _fifth(way: Way, clef: Clef, sharps: int, mode: str, going: str) -> Question:
    wanted, start = sharps + _WAYS[going], key_name(key_with(sharps, mode))
    if wanted not in SIGNATURES:
        raise RumixError("it would need more than seven sharps or flats.")
    decide = judging("circle-of-fifths", {sharps - _WAYS[going]: "wrong-direction"})
    where = f"one place **{TURNS[_WAYS[going]]}** from **{start}**"

    def truth() -> Explanation:
        return explain_fifth(key_with(sharps, mode), _WAYS[going], clef)

    def title(said: int) -> str:
        return key_name(key_with(said, mode))

    if way == "staff":
        return choosing(
            f"Write the key signature of the key that is a **fifth {going}** from **{start}**.",
            wanted,
            SIGNATURES,
            label=signature_words,
            drawn=lambda said: row([], clef, sharps=said),
            decide=decide,
            truth=truth,
            instead=lambda said: reply(f"That belongs to {title(said)}."),
        ).changed(staff=clef, pad=Pad("signature"))
    near = {sharps + shift for shift in (-2, -1, 1, 2)} & set(SIGNATURES)
    return choosing(
        f"On the circle of fifths, which key is {where}?",
        wanted,
        sorted(near, key=lambda said: key_with(said, mode).tonic),
        label=title,
        played=lambda said: played_key(key_with(said, mode)),
        decide=decide,
        truth=truth,
        instead=lambda said: reply(f"That key has {signature_words(said)}."),
    )


def _fifths(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    allowed = list(_keys(limits))
    for sharps, mode in allowed:
        yield from ((sharps, mode, way) for way in _WAYS if (sharps + _WAYS[way], mode) in allowed)


_KEY = one_of(SIGNATURES), one_of(MODES)
EXERCISES = (
    Exercise(
        "named-degree",
        ("name", "staff", "ear"),
        _named,
        (*_KEY, one_of(DEGREE_NAMES)),
        ("named-degrees",),
        _degrees,
    ),
    Exercise(
        "fifth", ("name", "staff"), _fifth, (*_KEY, one_of(_WAYS)), ("circle-of-fifths",), _fifths
    ),
)
