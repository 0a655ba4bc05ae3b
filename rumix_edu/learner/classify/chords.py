"""Mistakes in naming and building a chord."""

from collections.abc import Iterator

from rumix_edu.learner.classify.case import Case, Suspect
from rumix_edu.learner.classify.notes import misspellings, other_octave
from rumix_edu.learner.skills import CHORD_KINDS, chord_skill, slug
from rumix_edu.theory.chord import INVERSIONS, Chord
from rumix_edu.theory.decisions import ChordBuilt, ChordNamed
from rumix_edu.theory.interval import code_name, code_semitones, number_name, split_code
from rumix_edu.theory.note import Note, write_name
from rumix_edu.theory.qualities import CHORDS
from rumix_edu.theory.wording import an

# An interval above the root: what may be taken for it, and the cause of that.
_SHAPES = {quality: CHORDS[quality] for quality in CHORD_KINDS}
_MIX_UPS = {
    "m3": ("M3", "major-for-minor"),
    "M3": ("m3", "minor-for-major"),
    "d5": ("P5", "fifth-not-checked"),
    "A5": ("P5", "fifth-not-checked"),
    "M7": ("m7", "other-seventh"),
    "m7": ("M7", "other-seventh"),
    "d7": ("m7", "other-seventh"),
}


def _twins(chord: Chord) -> dict[str, tuple[str, ...]]:
    """For each interval whose mix-up makes another chord, the intervals of that chord."""
    shape = CHORDS[chord.quality]
    changed = {
        real: tuple(_MIX_UPS[real][0] if part == real else part for part in shape)
        for real in shape
        if real in _MIX_UPS
    }
    return {real: twin for real, twin in changed.items() if twin in _SHAPES.values()}


def _other_qualities(chord: Chord, said: str) -> Iterator[Suspect]:
    for real, twin in _twins(chord).items():
        taken, cause = _MIX_UPS[real]
        remark = (
            f"Check the {number_name(split_code(real)[1])}: "
            f"it is {an(code_name(real))} above the root, not {an(code_name(taken))}."
        )
        yield Suspect(cause, _SHAPES.get(said) == twin, remark)


def _misnamings(said: ChordNamed) -> Iterator[Suspect]:
    chord = said.chord
    if chord.inversion and (said.root is not None or said.inversion is not None):
        on_bass = said.root is None or said.root.spelling == chord.bass.spelling
        yield Suspect(
            "bass-for-root",
            on_bass and not said.inversion,
            f"Did you mix up the bass and the root? In {INVERSIONS[chord.inversion]} the bass is "
            f"{chord.bass:name}, which is not the root.",
        )
    if said.inversion is not None and chord.inversion in (1, 2):
        yield Suspect(
            "inversions-swapped",
            said.inversion == 3 - chord.inversion,
            "Did you swap the inversions? "
            "First inversion has the third in the bass, and second has the fifth.",
        )
    if said.quality is not None:
        rooted = said.root is None or said.root.spelling == chord.root.spelling
        yield from _other_qualities(chord, said.quality if rooted else "")


def chord_named(said: ChordNamed) -> Case:
    chord = said.chord
    parts = []
    if said.inversion is not None:
        real = INVERSIONS[chord.inversion]
        parts.append((slug(real), real, INVERSIONS[said.inversion]))
    if said.root is not None:
        parts.append(("chord-roots", write_name(chord.root), write_name(said.root)))
    if said.quality is not None:
        parts.append((chord_skill(chord.quality), chord.quality, said.quality))
    # In root position, naming "D minor" is a matter of quality; otherwise, of finding the root.
    if not chord.inversion:
        parts.reverse()
    parts = parts or [(chord_skill(chord.quality), chord.quality, "")]
    skill, asked, given = next((part for part in parts if part[1] != part[2]), parts[0])
    return Case(skill, asked, given, _misnamings(said))


def _misbuildings(chord: Chord, wanted: Note, given: Note) -> Iterator[Suspect]:
    member = (wanted.step - chord.root.step) % 7 // 2
    real = ("P1", *CHORDS[chord.quality])[member]
    if real in _twins(chord):
        taken, cause = _MIX_UPS[real]
        alter = wanted.alter + code_semitones(taken) - code_semitones(real)
        yield Suspect(
            cause,
            given.spelling == (wanted.letter, alter),
            f"{given:name} is {an(code_name(taken))} above the root, "
            f"but this chord has {an(code_name(real))}.",
        )
    yield from misspellings(wanted, given)
    if chord.inversion:
        # Thirds stacked on the bass part from the chord where it has a gap that is not a third.
        rank = (member - chord.inversion) % (len(CHORDS[chord.quality]) + 1)
        if (stacked := (chord.bass.step + 2 * rank) % 7) != wanted.step % 7:
            yield Suspect(
                "bass-for-root",
                given.step % 7 == stacked,
                f"Did you count from {chord.bass:name} as the root? It is only the bass.",
            )
    yield other_octave(wanted, given)


def chord_built(decision: ChordBuilt) -> Case:
    chord, wanted, given = decision.chord, decision.wanted, decision.given
    skill = slug(INVERSIONS[chord.inversion]) if chord.inversion else chord_skill(chord.quality)
    return Case(skill, write_name(wanted), write_name(given), _misbuildings(chord, wanted, given))
