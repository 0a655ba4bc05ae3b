"""Double accidentals, enharmonics, the chromatic scale, and inverted and compound intervals."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rumix_edu.base.errors import RumixError
from rumix_edu.learner.skills import INTERVALS
from rumix_edu.questions.exercises.built_answers import Notes, building, spellings
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, is_plain, judging
from rumix_edu.questions.facts import one_of, read_note
from rumix_edu.questions.hard_spellings import (
    QUALITY_KEPT,
    SKILLS,
    HardSpelling,
    hard_spellings,
    inversion_of,
    inversion_text,
    widened,
)
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import keys, name_of, named, row
from rumix_edu.theory.interval import code_name, code_semitones, split_code
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.steps.scale import pattern
from rumix_edu.theory.wording import an, count

_SIMPLE = INTERVALS[:-1]
_RUNS = ("chromatic", "major", "natural minor")


def _in_range(limits: Limits, *notes: Note) -> bool:
    """The first note keeps to the limits. The others may leave the key: that is the subject."""
    anywhere = replace(limits, keys=(), accidentals="all")
    return anywhere.allow(notes) and (not limits.keys or limits.allow(notes[:1]))


def _offered(spelling: HardSpelling) -> list[Note]:
    """Three signs on each of two letters. An enharmonic's letter is given, so it has all five."""
    wanted = spelling.wanted
    if spelling.skill == "enharmonics":
        return [wanted.altered(alter) for alter in range(-2, 3)]
    twin = next(note for note in spellings(wanted.midi, 2) if note != wanted)
    middles = ((note, int(note.alter / 2)) for note in (wanted, twin))
    return sorted(note.altered(middle + by) for note, middle in middles for by in (-1, 0, 1))


def _hard_spelling(way: Way, clef: Clef, skill: str, base: Note, wanted: Note) -> Question:
    spelling = HardSpelling(skill, base, wanted)
    if spelling not in hard_spellings(skill, [base.natural], _SIMPLE):
        raise RumixError("its two notes do not make a question of that sort.")
    if way == "name":
        return choosing(
            f"What is {spelling.task}?",
            wanted,
            _offered(spelling),
            label=name_of,
            decide=spelling.judged,
            truth=lambda: spelling.explain(clef),
            figures=[row(spelling.given, clef)],
        )

    def remark(written: Notes) -> Explanation:
        if written[0].spelling != wanted.spelling:
            return reply("")
        return reply(
            f"That is the right name, but it is too {'high' if written[0] > wanted else 'low'}."
        )

    asked = building(
        f"Write {spelling.task}.",
        way,
        clef,
        (wanted,),
        decide=lambda notes: spelling.judged(notes[0]),
        truth=lambda: spelling.explain(clef),
        remark=remark,
        likely=lambda: zip(spelling.slips()),
        given=spelling.given,
    )
    # The double signs are always on offer, or they would give the answer away.
    return asked.changed(pad=asked.pad and replace(asked.pad, signs=2))


def _hard_spellings(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for spelling in hard_spellings(skill, map(limits.clef.note, limits.positions), _SIMPLE):
        usual = skill == "enharmonics" or all(map(is_plain, spelling.given))
        if usual and _in_range(limits, spelling.base, spelling.wanted):
            yield skill, spelling.base, spelling.wanted


def _double(way: Way, clef: Clef, note: Note) -> Question:
    if abs(note.alter) != 2:
        raise RumixError("its note has no double sharp or flat.")
    same = spellings(note.midi)[0]
    sign, side = ("sharp", "above") if note.alter > 0 else ("flat", "below")
    slips = {
        note.midi - note.alter // 2: "tone-for-semitone",
        note.midi - 2 * note.alter: "sharps-for-flats",
    }
    decide = judging("double-accidentals", slips)

    def truth() -> Explanation:
        return Explanation(
            f"{note:name} is on the same piano key as {same:name}",
            f"A double {sign} is two semitones {side} plain {note.natural:name}.",
            figures=(keys([note.natural, note], ["base", "right"]),),
            sounds=(melody([note.natural, note]),),
        )

    if way == "name":
        return choosing(
            "Which note sounds the same as this one?",
            same,
            (spellings(note.natural.midi + by)[0] for by in range(-2, 3)),
            label=name_of,
            decide=lambda said: decide(said.midi),
            truth=truth,
            figures=[row([note], clef)],
        )
    return building(
        "Find this note on the piano.",
        way,
        clef,
        (note,),
        decide=lambda notes: decide(notes[0].midi),
        truth=truth,
        accept=lambda notes: (notes[0].midi - note.midi) % 12 == 0,
        span=(note.natural.midi - 6, note.natural.midi + 6),
        figures=[row([note], clef)],
    )


def _doubles(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    pairs = ((note, note.altered(alter)) for note in limits.naturals() for alter in (2, -2))
    return ((double,) for note, double in pairs if _in_range(limits, note, double))


def _names_near(code: str) -> list[str]:
    """Both sizes of two numbers."""
    number = split_code(code)[1]
    wider = (*_SIMPLE, "d4", "A5")
    near = [other for other in wider if split_code(other)[1] in (number, 9 - number)]
    return sorted(near, key=lambda other: (split_code(other)[1], code_semitones(other)))


def _inverted(_way: Way, clef: Clef, low: Note, code: str) -> Question:
    high, top, wanted = low.up(code), low.up("P8"), inversion_of(code)
    kept = f"{split_code(code)[0]}{split_code(wanted)[1]}"
    return choosing(
        f"This is {an(f'**{code_name(code)}**')}. What is its **inversion**?",
        wanted,
        _names_near(code),
        label=code_name,
        decide=judging("inverted-intervals", {kept: QUALITY_KEPT} if kept != wanted else {}),
        truth=lambda: Explanation(
            f"{high:name} up to {top:name} is {an(code_name(wanted))}",
            inversion_text(code),
            figures=(row([low, high, top], clef, named([low, high, top]), ["", "base", "right"]),),
            sounds=(melody([low, high]).then(melody([high, top])),),
        ),
        figures=[row([low, high], clef)],
    )


def _compound(_way: Way, clef: Clef, low: Note, code: str) -> Question:
    wanted, number = widened(code), split_code(code)[1]
    high, inner = low.up(wanted), low.up(code)
    beside = number + (-1 if number == 7 or (number > 2 and low.step % 2) else 1)
    near = [widened(other) for other in _SIMPLE if split_code(other)[1] in (number, beside)]
    return choosing(
        "What is the full name of this compound interval?",
        wanted,
        near,
        label=code_name,
        decide=judging("compound-quality", {}),
        truth=lambda: Explanation(
            f"{low:name} up to this {high:name} is {an(code_name(wanted))}",
            f"Bring {high:name} down an octave, and it makes {an(f'**{code_name(code)}**')}, of "
            f"{count(code_semitones(code), 'semitone')}. Add 7, and keep the quality.",
            figures=(row([low, inner, high], clef, named([low, inner, high]), ["base", "step"]),),
            sounds=(broken_then_struck([low, high]),),
        ),
        figures=[row([low, high], clef)],
    )


def _intervals(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for code in _SIMPLE:
        span = widened(code) if skill == "compound-quality" else code
        yield from ((low, code) for low in limits.starts(Note.up, span))


def _well_spelled(notes: Notes) -> bool:
    """Semitones going up, with no letter left out, and none three times."""
    moves = [(b.midi - a.midi, b.step - a.step) for a, b in pairwise(notes)]
    thrice = any(first == second == (1, 0) for first, second in pairwise(moves))
    return all(move in ((1, 0), (1, 1)) for move in moves) and not thrice


def _run(way: Way, clef: Clef, tonic: Note, kind: str) -> Question:
    notes = Scale(tonic, kind).ascending[:5]
    decide = judging("chromatic-scale", {})

    def truth() -> Explanation:
        return Explanation(
            f"{' '.join(named(notes))} is the start of {an(kind)} scale",
            f"Its steps are: {', '.join(pattern(notes))}."
            + " Any spelling is right that has each letter once or twice." * (way == "staff"),
            figures=(row(notes, clef, named(notes), ["base"]), keys(notes, ["base"])),
            sounds=(melody(notes),),
        )

    def remark(written: Notes) -> Explanation:
        if [note.midi for note in written] == [note.midi for note in notes[1:]]:
            return reply("Those are the right sounds, but each letter must come once or twice.")
        return reply("Every step must go up by one piano key.")

    if way == "ear":
        text = "You hear the start of a scale. Which kind is it?"
        return choosing(text, kind, _RUNS, decide=decide, truth=truth, heard=melody(notes))
    if kind != "chromatic":
        raise RumixError("only a chromatic run is written.")
    return building(
        f"Write the next four notes of a **chromatic scale** going up from this {tonic:name}.",
        way,
        clef,
        notes[1:],
        decide=decide,
        truth=truth,
        remark=remark,
        accept=lambda written: _well_spelled((tonic, *written)),
        given=(tonic,),
    )


def _runs(_skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    for tonic in limits.naturals():
        if _in_range(limits, tonic, tonic.up("P5")):
            yield from ((tonic, kind) for kind in _RUNS[: 3 if way == "ear" else 1])


_INTERVAL = (read_note, one_of(_SIMPLE))
EXERCISES = (
    Exercise(
        "spell",
        ("name", "staff"),
        _hard_spelling,
        (one_of(SKILLS), read_note, read_note),
        SKILLS,
        _hard_spellings,
    ),
    Exercise(
        "double", ("name", "keyboard"), _double, (read_note,), ("double-accidentals",), _doubles
    ),
    Exercise("invert", ("name",), _inverted, _INTERVAL, ("inverted-intervals",), _intervals),
    Exercise("compound", ("name",), _compound, _INTERVAL, ("compound-quality",), _intervals),
    Exercise(
        "chromatic", ("staff", "ear"), _run, (read_note, one_of(_RUNS)), ("chromatic-scale",), _runs
    ),
)
