"""Cadences, and the chord that fits some notes of a tune."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.exercises.numerals import (
    explain_numeral,
    keys_within,
    miswritings,
    read_key,
    spelled,
    writing,
)
from rumix_edu.questions.facts import one_of
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Bar, Item, Score, named
from rumix_edu.theory.key import Key, key_name
from rumix_edu.theory.key_chords import KeyChord, close, read_key_chord, tune_note
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.progression import CADENCES, Progression, cadence_kind, cadence_term
from rumix_edu.theory.sound import Sound, perform, together
from rumix_edu.theory.voicing import four_parts
from rumix_edu.theory.wording import an, term

TEMPO = 120
ENDINGS = {
    "1,4,5,1": "3421",
    "1,2b,5,1": "3201",
    "1,6,4,1": "3343",
    "1,1b,4,1": "3111",
    "1,4,1,5": "3432",
    "1,6,4,5": "3110",
    "1,1b,2b,5": "3120",
    "1,4,5,6": "3421",
    "1,2b,5,6": "3221",
}
"""Chords, and the degrees of a tune over them. The tonic chord comes first, to set the key."""
_USUAL = {"authentic": (5, 1), "plagal": (4, 1), "half": (1, 5), "deceptive": (5, 6)}
_SOUNDS = {
    "authentic": "It comes home firmly, like the end of a sentence.",
    "plagal": "It comes home gently, like a sung “Amen”.",
    "half": "It stops on chord V, so it sounds unfinished, like a question.",
    "deceptive": "Chord V promises home, but another chord comes as a surprise.",
}
_MIX_UPS = {
    "authentic": {"half": "cadence-backwards", "plagal": "cadence-first-chord"},
    "plagal": {"authentic": "cadence-first-chord"},
    "half": {"authentic": "cadence-backwards"},
}
_FOR_TUNES = {"major": (1, 2, 4, 5), "minor": (1, 4, 5)}
_TUNES = (
    *("123", "321", "345", "543", "567", "432", "234", "456", "654"),
    *("".join(order) for notes in ("135", "246", "468", "257") for order in permutations(notes)),
)
"""As degrees. In those that move by step, the middle note only passes."""


def a_cadence(kind: str) -> str:
    return f"{term(an(kind), an(CADENCES[kind]))} cadence"


def in_four_parts(
    key: Key, chords: Sequence[KeyChord], tune: tuple[Note, ...] | None = None
) -> Progression:
    real = tuple(which.chord(key) for which in chords)
    numerals = tuple(which.numeral(key) for which in chords)
    return Progression(key, numerals, real, four_parts(real, key.scale, tune))


def kind_of(key: Key, chords: Sequence[KeyChord]) -> str:
    return cadence_kind(key.tonic, chords[-2].chord(key), chords[-1].chord(key)) or ""


def mix_ups(kind: str) -> dict[str, str]:
    return _MIX_UPS.get(kind, {})


def cadence_chords(key: Key, kind: str) -> str:
    """What a cadence is, for one who named it in place of another."""
    first, last = (KeyChord(degree).numeral(key) for degree in _USUAL[kind])
    way = "ends on chord V" if kind == "half" else f"goes from {first} to {last}"
    return f"{a_cadence(kind)} {way}."


def explain_cadence(key: Key, chords: Sequence[KeyChord], score: Score) -> Explanation:
    kind, (first, last) = kind_of(key, chords), chords[-2:]
    return Explanation(
        f"Chord {first.numeral(key)} to chord {last.numeral(key)} is {a_cadence(kind)}",
        _SOUNDS[kind],
        steps(
            f"The last chord is {spelled(last.chord(key))}. In {key_name(key)}, that is chord "
            f"**{last.numeral(key)}**.",
            f"The one before it is {spelled(first.chord(key))}: chord **{first.numeral(key)}**.",
        ),
        (score,),
        (perform(score, TEMPO),),
    )


def _to_write(clef: Clef, key: Key, kind: str) -> Question:
    # Several chords can lead to V or to the tonic, but only IV makes a plagal cadence.
    place = "first" if kind == "plagal" else "last"
    which = KeyChord(_USUAL[kind][place == "last"])
    text = (
        f"The key is **{key_name(key)}**. Write the usual **{place}** chord of "
        f"**{a_cadence(kind)}**, in root position."
    )
    truth = replace(explain_numeral(key, which, clef), summary=cadence_chords(key, kind))
    return writing(text, clef, which.chord(key), "cadences", truth, miswritings(key, which))


def _cadence(way: Way, clef: Clef, key: Key, ending: str) -> Question:
    chords = [read_key_chord(code) for code in ending.split(",")]
    kind = kind_of(key, chords)
    if way == "staff":
        return _to_write(clef, key, kind)
    tonic = key.tonic.above(Note("D"))
    tune = tuple(tune_note(key, int(degree), tonic) for degree in ENDINGS[ending])
    score = in_four_parts(key, chords, tune).score()
    bare = score.with_items(lambda item: replace(item, label=""))
    unlit = perform(score, TEMPO).unlit
    given = "You hear four chords." if way == "ear" else f"The key is **{key_name(key)}**."
    return choosing(
        f"{given} Which **cadence** do the last two chords make?",
        kind,
        CADENCES,
        label=cadence_term,
        decide=judging("cadences", mix_ups(kind)),
        truth=lambda: explain_cadence(key, chords, score),
        instead=lambda said: reply(cadence_chords(key, said)),
        figures=[] if way == "ear" else [bare],
        heard=unlit if way == "ear" else None,
    )


def _cadences(_skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    if way == "name" and limits.pitches != range(128):
        return  # Four voices keep to their own ranges.
    for name, key in keys_within(limits):
        if way != "staff":
            yield from ((name, ending) for ending in ENDINGS)
            continue
        for ending, degree in (("1,4,5,1", 1), ("1,6,4,1", 4), ("1,4,1,5", 5), ("1,4,5,6", 6)):
            if limits.allow(close(KeyChord(degree).chord(key), limits.clef)):
                yield name, ending


def _notes(key: Key, tune: str, clef: Clef) -> list[Note]:
    degrees = [int(digit) for digit in tune]
    tonic = key.tonic.above(clef.note(1 - min(degrees)))
    return [tune_note(key, degree, tonic) for degree in degrees]


def _passes(tune: str) -> bool:
    return abs(int(tune[0]) - int(tune[1])) == 1


def _fitting(key: Key, tune: str) -> list[KeyChord]:
    if key.mode == "minor" and {"6", "7"} <= set(tune):
        return []  # It would need the melodic minor scale.
    held = {(int(digit) - 1) % 7 + 1 for digit in tune[:: 1 + _passes(tune)]}
    chords = map(KeyChord, _FOR_TUNES[key.mode])
    return [which for which in chords if held <= set(which.degrees)]


def _fit(_way: Way, clef: Clef, key: Key, tune: str) -> Question:
    if len(fitting := _fitting(key, tune)) != 1:
        raise RumixError("it needs notes that just one of its chords holds.")
    which, notes = fitting[0], _notes(key, tune, clef)
    held = notes[:: 1 + _passes(tune)]
    offered = [KeyChord(degree) for degree in _FOR_TUNES[key.mode]]
    on_first = KeyChord((int(tune[0]) - 1) % 7 + 1)

    def measure(labels: Sequence[str]) -> Score:
        items = map(Item, ((note,) for note in notes), map(Fraction, (1, 1, 2)), labels)
        return Score((Bar((tuple(items),)),), clef, FOUR_FOUR, key.sharps)

    def over(said: KeyChord, label: str) -> Sound:
        below = [note.above(Note.at(min(notes).step - 8)) for note in said.chord(key).members]
        low = [said.chord(key).root.above(Note.at(min(below).step - 8)), *below]
        chord = (replace(tone, seconds=2.4, loudness=0.5) for tone in together(low).tones)
        return Sound((*perform(measure([""] * 3)).tones, *chord), label)

    def instead(said: KeyChord) -> Explanation:
        own = {note.spelling for note in said.chord(key).members}
        lacks = " or ".join(named(note for note in held if note.spelling not in own))
        text = f"That chord is {spelled(said.chord(key))}, which has no {lacks}."
        return Explanation("", text, sounds=(over(said, "Hear mine"),))

    return choosing(
        f"The key is **{key_name(key)}**. Which chord **fits** these notes of a tune?"
        + " The middle one is only a passing note." * _passes(tune),
        which,
        offered,
        label=lambda said: said.numeral(key),
        played=lambda said: PlayedAnswer.of("chord", said.chord(key).members),
        decide=judging(
            "chords-for-a-tune",
            {on_first: "tune-note-as-root"} if on_first in offered and on_first != which else {},
        ),
        truth=lambda: Explanation(
            f"Chord {which.numeral(key)} is {spelled(which.chord(key))}",
            f"It holds {'the first note and the last' if _passes(tune) else 'all three notes'}.",
            figures=(measure(named(notes)),),
            sounds=(over(which, "Hear it"),),
        ),
        instead=instead,
        figures=[measure([""] * 3)],
    )


def _fits(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for name, key in keys_within(limits):
        for tune in _TUNES:
            if len(_fitting(key, tune)) == 1 and limits.allow(_notes(key, tune, limits.clef)):
                yield name, tune


_WAYS: tuple[Way, ...] = ("name", "staff", "ear")
EXERCISES = (
    Exercise("cadence", _WAYS, _cadence, (read_key, one_of(ENDINGS)), ("cadences",), _cadences),
    Exercise(
        "harmonize", ("name",), _fit, (read_key, one_of(_TUNES)), ("chords-for-a-tune",), _fits
    ),
)
