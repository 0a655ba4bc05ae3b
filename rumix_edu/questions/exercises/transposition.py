"""Transposing by an octave, to another key and for an instrument; and the voices."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.questions.exercises.built_answers import Notes, building, other_clef
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.facts import one_of, read_natural, read_notes
from rumix_edu.questions.question import Question
from rumix_edu.questions.transposing import (
    LEFT_BEHIND,
    TRANSPOSITIONS,
    WRONG_WAY,
    Transposition,
    in_signature,
)
from rumix_edu.theory.clef import CLEFS, TREBLE, Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Score, name_of, row, shifted
from rumix_edu.theory.key import SIGNATURES, key_name, key_with
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.scale import signature_words
from rumix_edu.theory.wording import capital

_BY_KEY = {name: how for name, how in TRANSPOSITIONS.items() if how.kind != "octave"}
_MOTIFS = ((0, 1, 2), (0, 2, 4), (2, 1, 0), (4, 3, 2), (0, -1, 0))
"""In steps above the tonic."""
_OCTAVES = {
    -2: "two octaves lower",
    -1: "an octave lower",
    0: "the same pitch",
    1: "an octave higher",
    2: "two octaves higher",
}
VOICES = ("soprano", "mezzo-soprano", "alto", "tenor", "baritone", "bass")
RANGES = {"soprano": "C4,A5", "alto": "F3,D5", "tenor": "C3,A4", "bass": "E2,C4"}
"""Roughly, in a choir."""


def _clef_change(way: Way, clef: Clef, note: Note, octaves: int) -> Question:
    target, wanted = other_clef(clef), note.in_octave(note.octave + octaves)
    skill = "octave-transposition"

    def truth() -> Explanation:
        return Explanation(
            f"From {note:full} to {wanted:full}, the note goes {_OCTAVES[octaves]}"
            if octaves
            else f"The same pitch is {note:full} in both clefs",
            f"Compare each with {Note('C'):full}, which is middle {Note('C'):name} in every clef.",
            figures=(
                row([note], clef, [f"{note:full}"], ["base"]),
                row([wanted], target, [f"{wanted:full}"], ["right"]),
            ),
            sounds=(melody([note, wanted], pace=0.8),),
        )

    def decide(said: int | None) -> Judged:
        slips = {n: "wrong-octave" for n in _OCTAVES if n != octaves}
        return judging(skill, slips | ({-octaves: WRONG_WAY} if octaves else {}))(said)

    if way == "name":
        first, second = (row([each], clef).bars[0] for each in (note, wanted))
        return choosing(
            "Compared with the first note, what is the second?",
            octaves,
            _OCTAVES,
            label=_OCTAVES.__getitem__,
            decide=decide,
            truth=truth,
            figures=[Score((first, replace(second, clefs=(target,))), clef)],
        )
    how = _OCTAVES[octaves] if octaves else "at the same pitch"
    return building(
        f"Write this note **{how}**, in the {target.name} clef.",
        way,
        target,
        (wanted,),
        decide=lambda n: decide(n[0].octave - note.octave if n[0].letter == note.letter else None),
        truth=truth,
        remark=lambda notes: reply(f"That is {notes[0]:full}."),
        likely=lambda: [(wanted.in_octave(wanted.octave + by),) for by in (-1, 1)],
        signs=False,
        figures=[row([note], clef)],
    )


def _clef_changes(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for note in limits.naturals():
        for octaves in (-1, 0, 1):
            there = note.in_octave(note.octave + octaves)
            fits = other_clef(limits.clef).position(there) in limits.positions
            if fits and there.midi in limits.pitches:
                yield note, octaves


def _checked(sharps: int, name: str) -> Transposition:
    if shifted(sharps, _BY_KEY[name].move) not in SIGNATURES:
        raise RumixError("its new key has no signature.")
    return _BY_KEY[name]


def _asking(how: Transposition, clef: Clef, thing: str) -> str:
    """Says whether what is shown is the sound or the player's part."""
    if not how.instrument:
        return f"Transpose this {thing} **{how.distance}**."
    player = f"**{how.player(clef)}**"
    if how.up:
        return f"This {thing} is at concert pitch. Transpose it for {player}."
    return f"This {thing} is written for {player}. Transpose it to concert pitch."


def _first_slip(notes: Notes, wanted: Notes, given: Notes) -> Explanation:
    for number, (old, new, mine) in enumerate(zip(notes, wanted, given, strict=False), 1):
        if mine != new:
            if mine.spelling == new.spelling:
                return reply(f"Note {number} is in the wrong octave.")
            return reply(f"Look at note {number}: {old:name} must become **{new:name}**.")
    return reply("")


def _by_ear(clef: Clef, sharps: int, how: Transposition, notes: Notes) -> Question:
    if how.instrument:
        raise RumixError("only a move to another key can be heard.")
    codes = dict.fromkeys(["M2", how.code, "P5"])
    return choosing(
        "You hear some notes, and then the same notes transposed. How far did they move?",
        how.move,
        [sign + code for sign in ("", "-") for code in codes],
        label=lambda move: Transposition(move).distance,
        decide=judging(how.skill, {"-" * how.up + how.code: WRONG_WAY}),
        truth=lambda: how.explain(notes, sharps, clef, clef),
        heard=melody(notes).then(melody(how.of(notes)), gap=0.3),
    )


def _transpose(way: Way, clef: Clef, sharps: int, name: str, notes: Notes) -> Question:
    how = _checked(sharps, name)
    wanted, slips = how.of(notes), how.slips(notes, sharps)
    shown = [row(notes, clef, sharps=sharps)]
    if way == "ear":
        return _by_ear(clef, sharps, how, notes)
    if way == "staff":
        return building(
            f"{_asking(how, clef, 'tune')} Your staff has no key signature, "
            "so write every sharp or flat.",
            way,
            clef,
            wanted,
            decide=lambda given: how.judged(notes, sharps, given),
            truth=lambda: how.explain(notes, sharps, clef, clef),
            remark=lambda given: _first_slip(notes, wanted, given),
            likely=lambda: slips,
            figures=shown,
        )
    if len(notes) > 1:
        raise RumixError("only one note can be named.")
    near = {wanted[0], notes[0], *(slip[0] for slip in slips)}
    # Each letter comes with two signs, so that the pair does not point to the answer.
    near |= {n.altered(0 if n.alter else 1 if n.letter in "FCG" else -1) for n in near}
    return choosing(
        f"{_asking(how, clef, 'note')} What does it become?",
        wanted[0],
        sorted(near),
        label=name_of,
        decide=lambda said: how.judged(notes, sharps, (said,)),
        truth=lambda: how.explain(notes, sharps, clef, clef),
        figures=shown,
    )


def _keys(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for name, how in _BY_KEY.items():
        for sharps in SIGNATURES if how.skill == skill else ():
            both = sharps, shifted(sharps, how.move)
            if all(s in SIGNATURES and limits.allow_key(key_with(s, "major")) for s in both):
                yield sharps, name


def _passages(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    motifs = [(step,) for step in range(7)] if way == "name" else _MOTIFS
    for sharps, name in _keys(skill, way, limits):
        how = _BY_KEY[name]
        tonic = key_with(sharps, "major").tonic.above(limits.clef.note(0))
        for motif in () if way == "ear" and how.instrument else motifs:
            notes = tuple(in_signature(Note.at(tonic.step + step), sharps) for step in motif)
            if limits.allow(notes) and limits.allow(how.of(notes)):
                yield sharps, name, notes


def _new_key(_way: Way, clef: Clef, sharps: int, name: str) -> Question:
    how = _checked(sharps, name)
    new, back = shifted(sharps, how.move), shifted(sharps, how.move, back=True)
    old_key, new_key = key_with(sharps, "major"), key_with(new, "major")

    def drawn(signs: int) -> Score:
        return row([], clef, sharps=signs)

    def truth() -> Explanation:
        tonic = old_key.tonic.above(clef.note(2))
        found = how.explain((tonic,), sharps, clef, clef)
        return Explanation(
            f"{key_name(old_key)} becomes {key_name(new_key)}, with {signature_words(new)}",
            steps=steps(
                how.rule(clef),
                f"Move the tonic {how.distance}: {tonic:name} becomes **{new_key.tonic:name}**.",
            ),
            figures=found.figures,
            sounds=found.sounds,
        )

    return choosing(
        f"{_asking(how, clef, f'signature of {key_name(old_key)}')} What does it become?",
        new,
        sorted({new, sharps, back, new + 1, new - 1} & {*SIGNATURES}),
        label=signature_words,
        decide=judging(how.skill, {sharps: LEFT_BEHIND, back: WRONG_WAY}),
        truth=truth,
        figures=[drawn(sharps)],
    )


def _range_of(voice: str) -> Score:
    ends = read_notes(RANGES[voice])
    clef = TREBLE if voice in VOICES[:3] else CLEFS["bass"]
    return row(ends, clef, [f"{end:full}" for end in ends])


def _voice(_way: Way, _clef: Clef, voice: str) -> Question:
    def span(of: str) -> str:
        low, high = read_notes(RANGES[of])
        return f"sings from about {low:full} up to {high:full}"

    return choosing(
        f"In a choir, which voice {span(voice)}?",
        voice,
        RANGES,
        decide=judging("voices", {}),
        truth=lambda: Explanation(
            f"It is the {voice} that {span(voice)}",
            f"From high to low, a choir has {listing(RANGES)}.",
            sounds=(melody(read_notes(RANGES[voice]), pace=0.8),),
        ),
        instead=lambda said: reply(f"The {said} {span(said)}."),
        figures=[_range_of(voice)],
    )


def _voices(_way: Way, _clef: Clef, end: str, *voices: str) -> Question:
    wanted = (min if end == "highest" else max)(voices, key=VOICES.index)
    return choosing(
        f"Which is the **{end}** of these voices?",
        wanted,
        sorted(voices),
        decide=judging("voices", {}),
        truth=lambda: Explanation(
            f"{capital(wanted)} is the {end} of these", f"From high to low: {listing(VOICES)}."
        ),
    )


def _trios(_skill: str, _way: Way, _limits: Limits) -> Iterator[Facts]:
    return ((end, *trio) for end in ("highest", "lowest") for trio in combinations(VOICES, 3))


_SKILLS = ("key-transposition", "instrument-transposition")
_MOVE = (one_of(SIGNATURES), one_of(_BY_KEY))
EXERCISES = (
    Exercise(
        "other-clef",
        ("name", "staff"),
        _clef_change,
        (read_natural, one_of((-1, 0, 1))),
        ("octave-transposition",),
        _clef_changes,
    ),
    Exercise(
        "transpose", ("name", "staff", "ear"), _transpose, (*_MOVE, read_notes), _SKILLS, _passages
    ),
    Exercise("new-key", ("name",), _new_key, _MOVE, _SKILLS, _keys),
    Exercise("voice", ("name",), _voice, (one_of(RANGES),), ("voices",), lambda *_: zip(RANGES)),
    Exercise(
        "voices",
        ("name",),
        _voices,
        (one_of(("highest", "lowest")), *[one_of(VOICES)] * 3),
        ("voices",),
        _trios,
    ),
)
