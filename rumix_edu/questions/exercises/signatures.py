"""Key signatures."""

from collections.abc import Iterator
from functools import cache, partial

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way
from rumix_edu.questions.facts import one_of
from rumix_edu.questions.question import Pad, Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import KeySigned
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Role, Score, named, numbered, row
from rumix_edu.theory.key import SIGNATURES, Key, key_name, key_with, signature
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.scale import explain_key, signature_words
from rumix_edu.theory.tonality import MODES


@cache
def played_key(key: Key) -> PlayedAnswer:
    """A key is played as its tonic chord."""
    return PlayedAnswer.of("chord", map(key.degree, (1, 3, 5)))


def _on_staff(key: Key, clef: Clef) -> Note:
    octaves = (key.tonic.in_octave(octave) for octave in range(1, 7))
    return next(note for note in octaves if clef.position(note) >= 1)


def _signature(way: Way, clef: Clef, sharps: int, mode: str) -> Question:
    key = key_with(sharps, mode)
    other_mode, shift = ("minor", -3) if mode == "major" else ("major", 3)

    def drawn(signs: int) -> Score:
        return row([], clef, sharps=signs)

    def instead(said: int) -> Explanation:
        if way == "ear":
            scale = Scale(tonic, Key(tonic, other_mode).scale.kind)
            name = key_name(Key(tonic, other_mode))
            sound = melody(scale.ascending, f"Hear {name}", 0.35)
            return Explanation("", f"That belongs to {name}.", sounds=(sound,))
        if way == "name":
            signs = f": {listing(named(signature(said)))}" * bool(said)
            return Explanation("", f"That key has {signature_words(said)}{signs}.")
        return Explanation("", f"That belongs to {key_name(key_with(said, mode))}.")

    tonic = _on_staff(key, clef)
    ask = partial(
        choosing,
        decide=lambda said: KeySigned(key, said),
        truth=lambda: explain_key(key, clef),
        instead=instead,
    )
    if way == "name":
        near = {sharps, -sharps, sharps - shift, sharps + 1, sharps - 1}
        return ask(
            f"Which **{mode}** key has this signature?",
            sharps,
            sorted(near & set(SIGNATURES), key=lambda said: key_with(said, mode).tonic),
            label=lambda said: key_name(key_with(said, mode)),
            figures=[drawn(sharps)],
        )
    if way == "staff":
        text = f"Write the key signature of **{key_name(key)}**."
        asked = ask(text, sharps, SIGNATURES, label=signature_words, drawn=drawn)
        return asked.changed(staff=clef, pad=Pad("signature"))
    if sharps + shift not in SIGNATURES:
        raise RumixError("its tonic has only one key, so there is nothing to listen for.")
    return ask(
        f"You hear a major or a natural minor scale go up from {tonic:name}. "
        "Which is its **key signature**?",
        sharps,
        sorted((sharps, sharps + shift)),
        label=signature_words,
        drawn=drawn,
        figures=[row([tonic], clef, named([tonic]), ["base"])],
        heard=melody(Scale(tonic, key.scale.kind).ascending),
    )


def _pool(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    # With no signs allowed there would be only one signature to ask about.
    if limits.keys or limits.accidentals != "none":
        for sharps in range(-7, 0) if skill == "flat-keys" else range(8):
            for mode, other in (MODES, MODES[::-1]):
                key = key_with(sharps, mode)
                if limits.allow_key(key) and (
                    way != "ear" or limits.allow_key(Key(key.tonic, other))
                ):
                    yield sharps, mode


def _relative(_way: Way, clef: Clef, sharps: int, mode: str) -> Question:
    key = key_with(sharps, mode)
    wanted, degree = key.relative, 6 if mode == "major" else 3
    notes = Scale(_on_staff(key, clef), key.scale.kind).ascending

    def truth() -> Explanation:
        roles: list[Role] = ["right" if n == degree else "" for n in range(1, 9)]
        return Explanation(
            f"The relative {wanted.mode} of {key_name(key)} is {key_name(wanted)}",
            f"It starts on degree {degree}. Both keys have {signature_words(sharps)}.",
            figures=(row(notes, clef, numbered(notes), roles, sharps=sharps),),
            sounds=(melody(notes[:degree], pace=0.35),),
        )

    def instead(said: int) -> Explanation:
        same = "That key has the same tonic, but not the same signature. "
        other = key_with(said, wanted.mode)
        return reply(same * (other.tonic == key.tonic) + f"It has {signature_words(said)}.")

    near = {sharps + shift for shift in (-1, 0, 1, -3 if mode == "major" else 3)}
    return choosing(
        f"What is the **relative {wanted.mode}** of {key_name(key)}?",
        sharps,
        sorted(near & set(SIGNATURES), key=lambda said: key_with(said, wanted.mode).tonic),
        label=lambda said: key_name(key_with(said, wanted.mode)),
        played=lambda said: played_key(key_with(said, wanted.mode)),
        decide=lambda said: KeySigned(wanted, said),
        truth=truth,
        instead=instead,
    )


def _relatives(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    for facts in _pool(skill, way, limits) if limits.edition >= 2 else ():
        if limits.allow_key(key_with(*facts).relative):
            yield facts


_KEY, _SKILLS = (one_of(SIGNATURES), one_of(MODES)), ("sharp-keys", "flat-keys")
EXERCISES = (
    Exercise("signature", ("name", "staff", "ear"), _signature, _KEY, _SKILLS, _pool),
    Exercise("relative", ("name",), _relative, _KEY, _SKILLS, _relatives),
)
