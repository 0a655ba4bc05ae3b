"""Triads and seventh chords in root position."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, starmap

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.learner.skills import CHORD_KINDS, chord_noun, chord_skill
from rumix_edu.questions.exercises.built_answers import Notes, building, built_staff
from rumix_edu.questions.exercises.chosen_answers import MAJOR_OR_MINOR, choosing, reply
from rumix_edu.questions.exercises.exercise import BEYOND, Exercise, Facts, Limits, Way
from rumix_edu.questions.exercises.notes import around, neighbours
from rumix_edu.questions.facts import one_of, read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.chord import MEMBERS, Chord, find_chord, stack
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import ChordBuilt, ChordNamed
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, name_of, named, row
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.steps.chord import explain_chord, the_chord
from rumix_edu.theory.wording import an, count

_RARE = ("minor-major seventh", "augmented-major seventh")
"""The course does not teach these."""
_SIZES = (*MAJOR_OR_MINOR, "fifth-not-checked", "other-seventh")
_QUALITIES = {chord_skill(quality): quality for quality in CHORD_KINDS}


def _like(quality: str) -> list[str]:
    same = (other for other in CHORD_KINDS if chord_noun(other) == chord_noun(quality))
    return [other for other in same if quality in _RARE or other not in _RARE]


def first_fault(chord: Chord, wanted: Notes, notes: Notes) -> ChordBuilt:
    """The first wanted note that is missing, and what stands in for it."""
    missing = [note for note in wanted if all(n.spelling != note.spelling for n in notes)]
    if not missing:
        # The third tells one triad from another, and the seventh one seventh chord from another.
        note = wanted[0 if len(chord.notes) == 3 else -1]
        if notes[0] < chord.bass:
            note = next(n for n in wanted if n.spelling == notes[0].spelling)
        return ChordBuilt(chord, note, next(n for n in notes if n.spelling == note.spelling))
    spelled = {note.spelling for note in wanted}
    strays = [note for note in notes if note.spelling not in spelled] or notes
    note = missing[0]
    return ChordBuilt(chord, note, min(strays, key=lambda n: abs(n.step - note.step)))


def what_is_wrong(chord: Chord, notes: Notes, start: str = "That") -> str:
    """The notes that do not belong, those that are missing, and any other chord that was made."""
    wanted, given = ({note.spelling: note for note in some} for some in (chord.notes, notes))
    strays = named(note for spelling, note in given.items() if spelling not in wanted)
    missing = named(note for spelling, note in wanted.items() if spelling not in given)
    found, said = find_chord(notes), []
    if strays:
        said.append(f"{listing(strays)} {'are' if strays[1:] else 'is'} not in {the_chord(chord)}.")
    if missing:
        said.append(f"{listing(missing)} {'are' if missing[1:] else 'is'} missing.")
    if found and said:
        said.append(f"{start} makes {the_chord(found)}.")
    return " ".join(said)


def _truth(chord: Chord, clef: Clef, title: str) -> Explanation:
    """As the lessons build it: the letters, the two thirds, then the seventh from the octave."""
    root, tones = chord.root, chord.notes
    letters = ", ".join(named(note.natural for note in tones))
    texts = [f"The root is **{root:name}**. Take every other letter: {letters}."]
    for member, third in zip(MEMBERS[1:3], starmap(Interval, pairwise(tones)), strict=False):
        texts.append(
            f"The {member} is {an(third.name)} above {third.low:name}, "
            f"{third.semitones} semitones up: **{third.high:name}**."
        )
    for seventh in (Interval(root, note) for note in tones[3:]):
        texts.append(
            f"It has {an(seventh.name)}, which is {count(12 - seventh.semitones, 'semitone')} "
            f"short of the root’s octave: **{seventh.high:name}**."
        )
    title = f"{title} {' '.join(named(tones))}"
    return replace(explain_chord(chord, clef), title=title, steps=steps(*texts))


def _played(quality: str) -> PlayedAnswer:
    return PlayedAnswer.of("chord", stack(Note("C"), quality), any_key=True)


def _chord(way: Way, clef: Clef, root: Note, quality: str) -> Question:
    tones = stack(root, quality)
    chord, wanted = Chord(tones, root, quality), tones[1:]
    what = "triad" if len(tones) == 3 else "seventh chord"

    def instead(said: str) -> Explanation:
        other = stack(root, said)[1:]
        roles: list[Role] = ["" if note in tones else "wrong" for note in other]
        members = zip(MEMBERS[1:], other, strict=False)
        changes = listing(f"{note:name} as its {m}" for m, note in members if note not in tones)
        return Explanation(
            "",
            f"That would be {' '.join(named((root, *other)))}, with {changes}.",
            figures=(built_staff(clef, (root,), other, roles, stacked=True),),
            sounds=(broken_then_struck((root, *other), f"Hear {said}"),),
            covers=_SIZES,
        )

    def accept(notes: Notes) -> bool:
        spelled = {note.spelling for note in notes} == {note.spelling for note in wanted}
        return spelled and root < min(notes)

    def remark(notes: Notes) -> Explanation:
        low = f" The root, {root:name}, must stay the lowest note." * (min(notes) < root)
        found = what_is_wrong(chord, (root, *notes), f"With the {root:name}, that")
        return reply((found + low).strip())

    if way in ("name", "ear"):
        return choosing(
            f"Which kind of {what} {'do you hear' if way == 'ear' else 'is this'}?",
            quality,
            _like(quality),
            decide=lambda said: ChordNamed(chord, quality=said),
            truth=lambda: _truth(chord, clef, f"This is {the_chord(chord)}:"),
            instead=instead,
            figures=[] if way == "ear" else [row([tones], clef)],
            heard=broken_then_struck(tones) if way == "ear" else None,
            played=_played if way == "ear" else None,
        )
    return building(
        f"Add {len(wanted)} notes above this {root:name} to make "
        f"{an(f'**{quality} {chord_noun(quality)}**')}, with {root:name} as its root.",
        way,
        clef,
        wanted,
        decide=lambda notes: first_fault(chord, wanted, notes),
        truth=lambda: _truth(chord, clef, f"The notes of {the_chord(chord)} are"),
        remark=remark,
        accept=accept,
        likely=lambda: (stack(root, other)[1:] for other in _like(quality)),
        given=(root,),
        stacked=True,
        span=(root.midi, root.midi + 12),
    )


def _member(_way: Way, clef: Clef, root: Note, quality: str, member: str) -> Question:
    tones, at = stack(root, quality), MEMBERS.index(member)
    if at >= len(tones):
        raise RumixError("a triad has no seventh.")
    chord, wanted, needed = Chord(tones, root, quality), tones[at], Interval(root, tones[at])
    given = tuple(tone for tone in tones if tone != wanted)

    def instead(said: Note) -> Explanation:
        if said in tones:
            return reply(f"{said:name} is the {MEMBERS[tones.index(said)]}.")
        if said.letter != wanted.letter:
            sound = "That is the right piano key, but" if said.midi == wanted.midi else "That is"
            advice = f"Call the root 1, and count up to {needed.number}."
            return reply(f"{sound} the wrong letter. {advice}", "wrong-spelling")
        made = find_chord((*given, said))
        other = f"That would make {the_chord(made)}. " if made else ""
        return reply(f"{other}Count {needed.semitones} semitones up from the root.", *_SIZES)

    return choosing(
        f"Which note is the **{member}** of **{the_chord(chord)}**?",
        wanted,
        around(wanted),
        label=name_of,
        decide=lambda said: ChordBuilt(chord, wanted, said),
        truth=lambda: replace(
            _truth(chord, clef, ""), title=f"{wanted:name} is {an(needed.name)} above the root"
        ),
        instead=instead,
        figures=[row(given, clef, named(given))],
        others=[*tones, *neighbours(wanted)],
    )


def _pool(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    quality = _QUALITIES[skill]
    if quality not in _RARE or limits.lesson == BEYOND or limits.accidentals == "all":
        yield from ((root, quality) for root in limits.starts(stack, quality))


EXERCISES = (
    Exercise(
        "chord",
        ("name", "staff", "keyboard", "ear"),
        _chord,
        (read_note, one_of(CHORD_KINDS)),
        _QUALITIES,
        _pool,
    ),
    Exercise("member", ("name",), _member, (read_note, one_of(CHORD_KINDS), one_of(MEMBERS[1:]))),
)
