"""Inversions, and finding the root."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.learner.skills import SKILLS, chord_noun, slug
from rumix_edu.questions.exercises.built_answers import Notes, building
from rumix_edu.questions.exercises.chords import first_fault, what_is_wrong
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.facts import one_of, read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.chord import INVERSIONS, MEMBERS, Chord, stack
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import ChordNamed, Decision
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import name_of, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.qualities import CHORDS
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.steps.chord import explain_chord, the_chord

# Turned over, an augmented triad or a diminished seventh sounds like another in root position.
_QUALITIES = ("major", "minor", "dominant seventh")
_POSITIONS = {slug(name): number for number, name in enumerate(INVERSIONS)}


def inverted(root: Note, quality: str, inversion: int) -> Chord:
    """In close position. The root given is the one that is written."""
    tones = stack(root, quality)
    if inversion >= len(tones):
        raise RumixError("a triad has no third inversion.")
    dropped = (note.in_octave(note.octave - 1) for note in tones[inversion:])
    return Chord((*dropped, *tones[:inversion]) if inversion else tones, root, quality)


def _truth(chord: Chord, clef: Clef, title: str) -> Explanation:
    lowest = chord.root.in_octave(chord.root.octave - (clef.position(chord.root) > 7))
    found = explain_chord(replace(chord, root=lowest), clef)
    first, _, last = found.steps
    if chord.inversion and len(chord.notes) == 3:
        gap = "A short cut: the root is the note just above the wider gap, the fourth."
        first = replace(first, text=f"{first.text} {gap}")
    return replace(found, title=title, steps=(first, last))


def _position(way: Way, clef: Clef, root: Note, quality: str, inversion: int) -> Question:
    chord = inverted(root, quality, inversion)
    tones, position = chord.notes, INVERSIONS[inversion]
    spelled = [note.spelling for note in stack(root, quality)]

    def truth() -> Explanation:
        title = f"With {chord.bass:name} in the bass, {the_chord(chord)} is in {position}"
        return _truth(chord, clef, title)

    def instead(said: int) -> Explanation:
        other = inverted(root, quality, said)
        return Explanation(
            "",
            f"That would have the {MEMBERS[said]}, {other.bass:name}, in the bass.",
            figures=(row([other.notes], clef, ["yours"], ["wrong"]),),
            sounds=(broken_then_struck(other.notes, f"Hear {INVERSIONS[said]}"),),
        )

    def played(said: int) -> PlayedAnswer:
        return PlayedAnswer.of("position", inverted(root, quality, said).notes, any_key=True)

    def made(notes: Notes) -> int | None:
        """The inversion that these notes are in, if they spell the chord."""
        whole = {note.spelling for note in notes} == set(spelled)
        return spelled.index(notes[0].spelling) if whole else None

    def decide(notes: Notes) -> Decision:
        if (found := made(notes)) is None:
            return first_fault(chord, tones, notes)
        return ChordNamed(chord, inversion=found)

    def remark(notes: Notes) -> Explanation:
        found = made(notes)
        if found is None:
            return reply(what_is_wrong(chord, notes))
        return reply(
            f"Those are the right notes, but {notes[0]:name} in the bass makes {INVERSIONS[found]}."
        )

    def likely() -> Iterator[Notes]:
        for other in range(len(tones)):
            for shift in (0, -1, 1):
                yield inverted(root.in_octave(root.octave + shift), quality, other).notes
        yield stack(chord.bass, quality)

    if way in ("name", "ear"):
        return choosing(
            f"You hear a {quality} {chord_noun(quality)}, from the bass up. "
            "Which position is it in?"
            if way == "ear"
            else "Which position is this chord in?",
            inversion,
            range(len(tones)),
            label=INVERSIONS.__getitem__,
            decide=lambda said: ChordNamed(chord, inversion=said),
            truth=truth,
            instead=instead,
            figures=[] if way == "ear" else [row([tones], clef)],
            heard=broken_then_struck(tones) if way == "ear" else None,
            played=played if way == "ear" else None,
        )
    # The same keyboard for every chord, so that its ends give nothing away.
    start = tones[0].midi // 12 * 12
    return building(
        f"{'Write' if way == 'staff' else 'Play'} the {len(tones)} notes of "
        f"**{the_chord(chord)}** in **{position}**.",
        way,
        clef,
        tones,
        decide=decide,
        truth=truth,
        remark=remark,
        accept=lambda notes: made(notes) == inversion,
        likely=likely,
        stacked=True,
        span=(start, start + 23),
    )


def _root(_way: Way, clef: Clef, root: Note, quality: str, inversion: int) -> Question:
    chord = inverted(root, quality, inversion)

    def instead(said: Note) -> Explanation:
        but = "the bass, but it is " * (said == chord.bass)
        member = MEMBERS[(said.step - root.step) % 7 // 2]
        return reply(f"{said:name} is {but}the chord’s {member}.", "bass-for-root")

    return choosing(
        "Which note is the **root** of this chord?",
        root,
        sorted(chord.notes, key=lambda note: note.step % 7),
        label=name_of,
        decide=lambda said: ChordNamed(chord, root=said),
        truth=lambda: _truth(
            chord, clef, f"This is {the_chord(chord)}, so its root is {root:name}"
        ),
        instead=instead,
        figures=[row([chord.notes], clef)],
    )


def _notes(root: Note, quality: str, inversion: int) -> Notes:
    return inverted(root, quality, inversion).notes


def _pool(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    sevenths = limits.lesson >= SKILLS["dominant-seventh-chord"].rank
    for quality in _QUALITIES if sevenths else _QUALITIES[:2]:
        for inversion in range(len(CHORDS[quality]) + 1):
            if _POSITIONS.get(skill) == inversion or (skill == "chord-roots" and inversion):
                grow = partial(_notes, inversion=inversion)
                yield from ((root, quality, inversion) for root in limits.starts(grow, quality))


_FACTS = (read_note, one_of(_QUALITIES), one_of(range(4)))
EXERCISES = (
    Exercise(
        "position", ("name", "staff", "keyboard", "ear"), _position, _FACTS, _POSITIONS, _pool
    ),
    Exercise("root", ("name",), _root, _FACTS, ("chord-roots",), _pool),
)
