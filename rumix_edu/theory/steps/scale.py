"""How to build a scale, and how it gives a key its signature."""

from itertools import pairwise

from rumix_edu.base.errors import listing
from rumix_edu.theory.clef import Clef, clef_for
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import Figure, keys, named, row
from rumix_edu.theory.key import Key, key_name, signature
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import CHURCH_MODES, Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.note import walk
from rumix_edu.theory.wording import capital, count

STEP_SIZES = {1: "semitone", 2: "tone", 3: "tone and a half"}


def pattern(notes: tuple[Note, ...]) -> list[str]:
    """The size of each step of a scale, in words."""
    return [STEP_SIZES[abs(high.midi - low.midi)] for low, high in pairwise(notes)]


def _drawn(notes: tuple[Note, ...], clef: Clef) -> tuple[Figure, ...]:
    return row(notes, clef, named(notes), ["base"]), keys(notes, ["base"])


def _by_pattern(scale: Scale, clef: Clef) -> list[Step]:
    up = scale.ascending
    letters, figures = walk(up[0], up[-1]), _drawn(up, clef)
    altered = [note for note in up[:-1] if note.alter]
    fit = (
        f"To fit that pattern it needs {listing(named(altered))}."
        if altered
        else "The plain letters already fit that pattern."
    )
    return [
        Step(
            f"The first note, the tonic, is **{scale.tonic:name}**. Write every letter in order, "
            f"up to the same letter again: {', '.join(named(letters))}.",
            (row(letters, clef, named(letters), ["base"]),),
        ),
        Step(
            "A semitone goes to the very next piano key, and a tone is two semitones. "
            f"Going up, a {scale.kind} scale steps by: {', '.join(pattern(up))}.",
            figures,
        ),
        Step(f"{fit} The scale is **{' '.join(named(up))}**.", figures, melody(up, pace=0.35)),
    ]


def _start_with(scale: Scale, clef: Clef) -> Step:
    up = scale.ascending
    text = f"Start with {scale.tonic:name} {scale.kind}: {' '.join(named(up))}."
    return Step(text, _drawn(up, clef), melody(up, pace=0.35))


def _by_raising(scale: Scale, clef: Clef) -> list[Step]:
    up, plain = scale.ascending, Scale(scale.tonic, "natural minor").ascending
    pairs = enumerate(zip(plain, up, strict=True), 1)
    raised = (
        f"degree {n} from {old:name} to **{new:name}**" for n, (old, new) in pairs if old != new
    )
    return [
        _start_with(Scale(scale.tonic, "natural minor"), clef),
        Step(f"Raise {listing(raised)}. A raised note keeps its letter.", _drawn(up, clef)),
        Step(
            f"Going up, the scale is **{' '.join(named(up))}**.",
            _drawn(up, clef),
            melody(up, pace=0.35),
        ),
    ]


def _as_mode(scale: Scale, clef: Clef) -> list[Step]:
    up = scale.ascending
    like = Scale(scale.tonic, "major" if up[2] == scale.tonic.up("M3") else "natural minor")
    plain, start = like.ascending, CHURCH_MODES.index(scale.kind)
    changed = listing(
        f"{'raise' if old < new else 'lower'} degree {n} from {old:name} to **{new:name}**"
        for n, (old, new) in enumerate(zip(plain, up, strict=True), 1)
        if old != new
    )
    how = capital(changed) or f"Change nothing: {scale.kind} is another name for {like.kind}"
    figures = _drawn(up, clef)
    found = [
        _start_with(like, clef),
        Step(f"{how}. The scale is **{' '.join(named(up))}**.", figures, melody(up, pace=0.35)),
        Step(f"Going up, it steps by: {', '.join(pattern(up))}.", figures),
    ]
    if start:
        same = f"These are the notes of {up[7 - start]:name} major, starting on its degree"
        found.append(Step(f"{same} {start + 1}. But here {scale.tonic:name} is home.", figures))
    return found


def _as_pentatonic(scale: Scale, clef: Clef) -> list[Step]:
    up, whole = scale.ascending, Scale(scale.tonic, scale.kind.removesuffix(" pentatonic"))
    gone = (f"degree {n} ({x:name})" for n, x in enumerate(whole.ascending, 1) if x not in up)
    return [
        _start_with(whole, clef),
        Step(f"Leave out {listing(gone)}. Now no step is a semitone.", _drawn(up, clef)),
        Step(
            "Five different notes remain, which is what pentatonic means. "
            f"The scale is **{' '.join(named(up))}**.",
            _drawn(up, clef),
            melody(up, pace=0.35),
        ),
    ]


def _as_chromatic(scale: Scale, clef: Clef) -> list[Step]:
    up, major = scale.ascending, Scale(scale.tonic, "major")
    added = listing(named(note for note in up if note not in major.ascending))
    return [
        _start_with(major, clef),
        Step(f"Split each tone into two semitones, by adding {added}.", _drawn(up, clef)),
        Step(
            f"The scale is **{' '.join(named(up))}**: every piano key in turn. There are other "
            "right spellings, but none has the same letter three times in a row.",
            _drawn(up, clef),
            melody(up, pace=0.35),
        ),
    ]


_WAYS = {
    **dict.fromkeys(("harmonic minor", "melodic minor"), _by_raising),
    **dict.fromkeys(CHURCH_MODES, _as_mode),
    **dict.fromkeys(("major pentatonic", "minor pentatonic"), _as_pentatonic),
    "chromatic": _as_chromatic,
}


def explain_scale(scale: Scale, clef: Clef) -> Explanation:
    """Each kind is built as its lesson builds it."""
    up, down = scale.ascending, scale.descending
    found, figures = _WAYS.get(scale.kind, _by_pattern)(scale, clef), _drawn(up, clef)
    sounds = [melody(up, "Hear it go up", 0.35), melody(down, "Hear it come down", 0.35)]
    if down != up[::-1]:
        how = "by the same piano keys, spelled" if scale.kind == "chromatic" else "as natural minor"
        text = f"It comes down {how}: **{' '.join(named(down))}**."
        found.append(Step(text, (row(down, clef, named(down)), keys(down)), sounds[1]))
        figures = (figures[0], row(down, clef, named(down)))
    return Explanation(f"{scale.tonic:name} {scale.kind}", "", tuple(found), figures, tuple(sounds))


def signature_words(sharps: int) -> str:
    """'2 sharps', '1 flat', 'no sharps or flats'."""
    return count(abs(sharps), "sharp" if sharps > 0 else "flat") if sharps else "no sharps or flats"


def signature_short_cut(key: Key) -> str:
    """From a signature to its major key."""
    signs, major = signature(key.sharps), key if key.mode == "major" else key.relative
    name = f"**{major.tonic:name} major**"
    if key.sharps > 0:
        return f"A short cut: one semitone up from the last sharp, {signs[-1]:name}, gives {name}."
    return f"A short cut: the last flat but one names the major key, {name}." if signs[1:] else ""


def explain_key(key: Key, clef: Clef) -> Explanation:
    octaves = (key.tonic.in_octave(octave) for octave in range(1, 7))
    tonic = next(note for note in octaves if clef.position(note) >= 1)
    up = Scale(tonic, key.scale.kind).ascending
    written = abs(key.sharps) <= 7
    signed = row(up, clef, named(up), ["base"], sharps=key.sharps if written else 0)
    if not key.sharps:
        text = "It has no sharps or flats, so its key signature is empty."
    elif written:
        text = (
            f"The key signature, just after the clef, holds **{signature_words(key.sharps)}**: "
            f"{listing(named(signature(key.sharps)))}. A sign there counts in every octave."
        )
    else:
        text = (
            f"That is {signature_words(key.sharps)}, counting each double one twice. A key "
            "signature holds at most seven, so musicians use a simpler key with the same sound."
        )
    found = [
        Step(
            f"Build the {key.scale.kind} scale on {key.tonic:name}: {' '.join(named(up))}.",
            (row(up, clef, named(up), ["base"]),),
            melody(up, pace=0.35),
        ),
        Step(text, (signed,)),
    ]
    if written:
        other = key.relative
        twin = (
            f"{key_name(key)} has the same key signature as its relative "
            f"{other.mode}, **{key_name(other)}**. "
            "The minor key starts on degree 6 of the major scale."
        )
        found += [Step(said, (signed,)) for said in (signature_short_cut(key), twin) if said]
    return Explanation(
        f"{key_name(key)} has {signature_words(key.sharps)}",
        steps=tuple(found),
        figures=(signed,),
        sounds=(melody(up, pace=0.35),),
    )


@explanation_of.register
def _scale(scale: Scale, clef: str | None) -> Explanation:
    return explain_scale(scale, clef_for(scale.ascending, clef))


@explanation_of.register
def _key(key: Key, clef: str | None) -> Explanation:
    return explain_key(key, clef_for([key.tonic], clef))
