"""Modes and pentatonic scales, each as a changed major or minor scale."""

from rumix_edu.base.errors import listing
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.note import Note, same_sound
from rumix_edu.theory.scale import Scale

LIKE = {
    "dorian": "natural minor",
    "phrygian": "natural minor",
    "lydian": "major",
    "mixolydian": "major",
    "locrian": "natural minor",
    "major pentatonic": "major",
    "minor pentatonic": "natural minor",
}
"""Each with the scale that it is made from."""
UNCHANGED = "mode-left-unchanged"


def skill_of(kind: str) -> str:
    return "pentatonic-scales" if "pentatonic" in kind else "modes"


def plain_of(scale: Scale) -> Scale:
    return Scale(scale.tonic, LIKE[scale.kind])


def sharps_of(scale: Scale) -> int:
    """The signature that holds its notes."""
    whole = plain_of(scale) if "pentatonic" in scale.kind else scale
    return sum(note.alter for note in whole.ascending[:-1])


def recipe(kind: str) -> str:
    """'natural minor with degree 6 raised'."""
    own, plain = (Scale(Note("C"), each).ascending for each in (kind, LIKE[kind]))
    odd = [number for number, note in enumerate(plain, 1) if note not in own]
    degrees = f"degree{'s' * (len(odd) > 1)} {listing(map(str, odd))}"
    if "pentatonic" in kind:
        return f"{LIKE[kind]} without {degrees}"
    return f"{LIKE[kind]} with {degrees} {'raised' if plain < own else 'lowered'}"


def unchanged(scale: Scale, before: Note, wanted: Note) -> Note:
    """The note after `before`, for someone who builds the plain major or minor scale."""
    step = before.step + (1 if before < wanted else -1)
    return plain_of(scale).ascending[step - scale.tonic.step]


def judged(scale: Scale, before: Note, wanted: Note, given: Note) -> Judged:
    plain = unchanged(scale, before, wanted)
    fits = {UNCHANGED: given.spelling == plain.spelling} if plain != wanted else {}
    fits["wrong-spelling"] = same_sound(given, wanted) and given.letter != wanted.letter
    if wanted.alter and plain == wanted:
        fits["accidental-forgotten"] = given.spelling == wanted.natural.spelling
    cause = next((cause for cause in fits if fits[cause]), "")
    return Judged(skill_of(scale.kind), cause, tuple(fits))
