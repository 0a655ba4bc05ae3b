"""Mistakes with scales and key signatures."""

from collections.abc import Iterator

from rumix_edu.learner.classify.case import Case, Suspect
from rumix_edu.learner.classify.notes import misspellings, other_octave
from rumix_edu.learner.skills import SCALE_KINDS, scale_skill
from rumix_edu.theory.decisions import KeySigned, ScaleBuilt, ScaleNamed
from rumix_edu.theory.interval import code_semitones
from rumix_edu.theory.key import Key, write_signature
from rumix_edu.theory.note import write_name
from rumix_edu.theory.scale import SCALES
from rumix_edu.theory.steps.scale import signature_words

_MINORS = [kind for kind in SCALE_KINDS if kind != "major"]


def _height(kind: str, degree: int, *, descending: bool = False) -> int:
    """The semitones from the tonic up to a degree, which is counted from 0."""
    if descending and kind == "melodic minor":
        kind = "natural minor"
    return code_semitones(SCALES[kind][degree])


def _misbuildings(decision: ScaleBuilt) -> Iterator[Suspect]:
    scale, wanted, given = decision.scale, decision.wanted, decision.given
    degree = (wanted.step - scale.tonic.step) % 7
    real = _height(scale.kind, degree, descending=decision.descending)

    def borrowed(cause: str, kind: str) -> Iterator[Suspect]:
        if shift := _height(kind, degree) - real:
            on = " on the way up" if kind == "melodic minor" else ""
            yield Suspect(
                cause,
                given.spelling == (wanted.letter, wanted.alter + shift),
                f"{given:name} belongs to {scale.tonic:name} {kind}{on}. "
                f"Here degree {degree + 1} is a semitone {'lower' if shift > 0 else 'higher'}.",
            )

    if scale.kind == "major":
        yield from misspellings(wanted, given)
        yield from borrowed("minor-for-major", "natural minor")
    else:
        if scale.kind != "natural minor":
            # Coming down a melodic minor, the likeliest source is its own way up.
            for kind in sorted(_MINORS, key=lambda kind: kind != scale.kind):
                yield from borrowed("other-minor", kind)
        yield from borrowed("major-for-minor", "major")
        yield from misspellings(wanted, given)
    yield other_octave(wanted, given)


def scale_built(decision: ScaleBuilt) -> Case:
    skill = scale_skill(decision.scale.kind)
    return Case(
        skill, write_name(decision.wanted), write_name(decision.given), _misbuildings(decision)
    )


def _misnamings(kind: str, said: str) -> Iterator[Suspect]:
    third = "Check degree 3: it is {} semitones above the tonic, so the scale is {}."
    if kind == "major":
        yield Suspect("minor-for-major", said in _MINORS, third.format(4, "major"))
    else:
        yield Suspect("major-for-minor", said == "major", third.format(3, "minor"))
        remark = "Minor is right. Degrees 6 and 7 tell you which kind."
        yield Suspect("other-minor", said in _MINORS and said != kind, remark)


def scale_named(decision: ScaleNamed) -> Case:
    kind = decision.scale.kind
    suspects = _misnamings(kind, decision.kind)
    # Any slip on a major scale lands on a minor one, so it says no more than one of two answers.
    return Case(scale_skill(kind), kind, decision.kind, suspects, choices=2 * (kind == "major"))


def _missignings(key: Key, sharps: int) -> Iterator[Suspect]:
    real = key.sharps
    other, shift = ("minor", -3) if key.mode == "major" else ("major", 3)
    # The decision does not say whether the key or the signature was the question, so each remark
    # has to be true of both.
    yield Suspect(
        f"{other}-for-{key.mode}",
        sharps == real + shift,
        f"Did you mix up major and minor? It is {key.tonic:name} {other} that has "
        f"{signature_words(real + shift)}.",
    )
    yield Suspect(
        "relative-key",
        sharps == real - shift,
        "Did you think of the relative key? A signature belongs to one major and one minor key.",
    )
    if real:
        remark = "The number is right. Did you swap sharps (♯) and flats (♭)?"
        yield Suspect("sharps-for-flats", sharps == -real, remark)
    if abs(real) >= 5:
        remark = "Those two keys sound the same, but one is spelled with sharps and one with flats."
        yield Suspect("wrong-spelling", abs(sharps - real) == 12, remark)
    sign = "sharp" if sharps + real > 0 else "flat"
    remark = f"Close: that is only one {sign} out."
    yield Suspect("signature-miscounted", abs(sharps - real) == 1, remark)


def key_signed(decision: KeySigned) -> Case:
    key, sharps = decision.key, decision.sharps
    skill = "flat-keys" if key.sharps < 0 else "sharp-keys"
    return Case(
        skill, write_signature(key.sharps), write_signature(sharps), _missignings(key, sharps)
    )
