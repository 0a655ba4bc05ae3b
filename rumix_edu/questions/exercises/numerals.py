"""The chords of a key, by their Roman numerals."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from rumix_edu.questions.exercises.built_answers import Notes, building
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.questions.facts import one_of
from rumix_edu.questions.question import Question
from rumix_edu.theory.chord import INVERSIONS, MEMBERS, Chord
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Score, named, row
from rumix_edu.theory.key import Key, key_name
from rumix_edu.theory.key_chords import TRIADS, KeyChord, close, read_key_chord
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import broken_then_struck, together
from rumix_edu.theory.voicing import four_parts

NO_SIGNATURE = "Write every sharp or flat that it needs."
_BY_EAR = (KeyChord(4), KeyChord(5), KeyChord(6))


def read_key(text: str) -> Key:
    return KEYS[one_of(KEYS)(text)]


def keys_within(limits: Limits) -> list[tuple[str, Key]]:
    return [(name, key) for name, key in KEYS.items() if limits.allow_key(key)]


@lru_cache(maxsize=1024)
def spelled(chord: Chord) -> str:
    return " ".join(named(chord.members))


def on_staff(key: Key, which: KeyChord, clef: Clef, label: str = "") -> Score:
    return row([close(which.chord(key), clef)], clef, [label], sharps=key.sharps)


def numeral_skill(key: Key, which: KeyChord) -> str:
    if which.inversion:
        return "numeral-inversions"
    return "chord-numerals" if key.mode == "major" else "minor-key-chords"


def from_bass(which: KeyChord, said: KeyChord) -> bool:
    """Whether the degree of an inversion's bass was taken for that of its root."""
    return bool(which.inversion) and said.degree == which.degrees[which.inversion]


@lru_cache(maxsize=1024)
def explain_numeral(key: Key, which: KeyChord, clef: Clef) -> Explanation:
    chord, numeral = which.chord(key), which.numeral(key)
    raised = key.mode == "minor" and which.degree in (5, 7)
    size = {"major": "capitals", "diminished": "small letters and °"}
    return Explanation(
        f"In {key_name(key)}, chord {numeral} is {spelled(chord)}"
        + f", with {chord.bass:name} in the bass" * bool(which.inversion),
        "",
        steps(
            f"Stack the notes in thirds: {spelled(chord)}. The root is **{chord.root:name}**.",
            f"Count up the scale from the tonic, {key.tonic:name}. The root is on degree "
            f"**{which.degree}**.",
            f"Degree 7 is raised to {key.degree(7, raised=True):name}." * raised,
            f"The triad is {chord.quality}, so its numeral has "
            f"{size.get(chord.quality, 'small letters')}." * (not which.seventh),
            f"Its {MEMBERS[which.inversion]}, {chord.bass:name}, is in the bass. That is "
            f"{INVERSIONS[which.inversion]}: **{numeral}**." * bool(which.inversion),
        ),
        (on_staff(key, which, clef, numeral),),
        (broken_then_struck(close(chord, clef)),),
    )


def spells(chord: Chord, notes: Notes) -> bool:
    """Whether these are the chord's notes, with the right one lowest."""
    same = {note.spelling for note in notes} == {note.spelling for note in chord.members}
    return same and min(notes).spelling == chord.bass.spelling


def writing(
    text: str, clef: Clef, chord: Chord, skill: str, truth: Explanation, slips: Mapping[str, Chord]
) -> Question:
    """A chord to write in any octave. `slips` gives the chord that each cause would lead to."""

    def cause(notes: Notes) -> str:
        return next((name for name, slip in slips.items() if spells(slip, notes)), "")

    def remark(notes: Notes) -> Explanation:
        given = {note.spelling for note in notes}
        missing = [note for note in chord.members if note.spelling not in given]
        if missing:
            return reply(f"The chord needs {' and '.join(named(missing))}.")
        return reply(f"Those are its notes, but {chord.bass:name} must be the lowest.")

    decide = judging(skill, {name: name for name in slips})
    return building(
        f"{text} {NO_SIGNATURE}",
        "staff",
        clef,
        close(chord, clef),
        decide=lambda notes: decide(cause(notes)),
        truth=lambda: truth,
        remark=remark,
        accept=lambda notes: spells(chord, notes),
        likely=lambda: (close(slip, clef) for slip in slips.values()),
        stacked=True,
    )


def miswritings(key: Key, which: KeyChord) -> dict[str, Chord]:
    slips = {}
    if which.inversion:
        # The inversion that has the numeral’s own degree in its bass.
        root = (which.degree - 1 - 2 * which.inversion) % 7 + 1
        slips["numeral-from-bass"] = KeyChord(root, inversion=which.inversion).chord(key)
    if key.mode == "minor" and which.degree == 5 and not which.seventh:
        slips["dominant-not-raised"] = key.chord(("v", "v6", "v64")[which.inversion])
    return slips


def _offered(which: KeyChord) -> list[KeyChord]:
    """For an inversion, every position of the three chords that hold its bass."""
    if not which.inversion:
        return list(TRIADS)
    bass = which.degrees[which.inversion]
    roots = sorted((bass - 1 - 2 * n) % 7 + 1 for n in range(3))
    return [KeyChord(root, inversion=n) for root in roots for n in range(3)]


def _numeral(way: Way, clef: Clef, key: Key, which: KeyChord) -> Question:
    skill, truth = numeral_skill(key, which), explain_numeral(key, which, clef)
    chord, text = which.chord(key), f"The key is **{key_name(key)}**."
    if way == "staff":
        position = "" if which.inversion else " in root position"
        text += f" Write chord **{which.numeral(key)}**{position}."
        return writing(text, clef, chord, skill, truth, miswritings(key, which))

    def instead(said: KeyChord) -> Explanation:
        other = said.chord(key)
        lowest = f", with {other.bass:name} in the bass" * bool(said.inversion or which.inversion)
        sound = broken_then_struck(close(other, clef), "Hear mine")
        return Explanation("", f"That would be {spelled(other)}{lowest}.", sounds=(sound,))

    offered, heard = _offered(which), None
    if way == "ear":
        home, then = four_parts((TRIADS[0].chord(key), chord), key.scale)
        offered, heard = list(_BY_EAR), together(home).then(together(then))
        text += f" You hear chord {TRIADS[0].numeral(key)}, and then another. Which is it?"
        truth = replace(truth, sounds=(heard,))
    slips = {said: "numeral-from-bass" for said in offered if from_bass(which, said)}
    return choosing(
        text if heard else f"{text} Which chord is this?",
        which,
        offered,
        label=lambda said: said.numeral(key),
        decide=judging(skill, slips),
        truth=lambda: truth,
        instead=instead,
        figures=[] if heard else [on_staff(key, which, clef)],
        heard=heard,
        played=(lambda said: PlayedAnswer.of("chord", said.chord(key).members)) if heard else None,
    )


def _numerals(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    """Only the chords that exams ask for are inverted. A minor key's III has two forms."""
    inverted = [KeyChord(degree, inversion=n) for degree in (1, 2, 4, 5) for n in (1, 2)]
    asked = _BY_EAR if way == "ear" else (*TRIADS, *inverted)
    if (skill, way) == ("minor-key-chords", "staff"):
        asked = tuple(map(KeyChord, (1, 4, 5)))  # So that the raised note comes up often.
    for name, key in keys_within(limits):
        for which in asked:
            if numeral_skill(key, which) != skill or (key.mode, which.degree) == ("minor", 3):
                continue
            if way == "ear" or limits.allow(close(which.chord(key), limits.clef)):
                yield name, which


_SKILLS = ("chord-numerals", "minor-key-chords", "numeral-inversions")
EXERCISES = (
    Exercise(
        "numeral",
        ("name", "staff", "ear"),
        _numeral,
        (read_key, read_key_chord),
        _SKILLS,
        _numerals,
    ),
)
