"""Modes and pentatonic scales: naming, hearing and writing them."""

from collections.abc import Iterator
from dataclasses import replace

from rumix_edu.questions.exercises.built_answers import building
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.exercises.scales import played_scale
from rumix_edu.questions.facts import one_of, read_note
from rumix_edu.questions.modes import LIKE, UNCHANGED, plain_of, recipe, sharps_of, skill_of
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import row
from rumix_edu.theory.key import key_with
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.degree import scale_name
from rumix_edu.theory.steps.scale import explain_scale
from rumix_edu.theory.wording import capital

_PLAIN = ("major", "natural minor")


def _mode(way: Way, clef: Clef, tonic: Note, kind: str) -> Question:
    scale, skill = Scale(tonic, kind), skill_of(kind)
    notes = scale.ascending

    def truth() -> Explanation:
        title, summary = f"This is {scale_name(scale)}", f"It is {recipe(kind)}."
        return replace(explain_scale(scale, clef), title=title, summary=summary)

    def instead(said: str) -> Explanation:
        other = Scale(tonic, said).ascending
        what = f"{capital(said)} is {recipe(said)}." if said in LIKE else ""
        return replace(reply(what), sounds=(melody(other, f"Hear {said}", 0.35),))

    if way in ("name", "ear"):
        family = [other for other in LIKE if skill_of(other) == skill]
        if way == "ear" and skill == "modes":  # The ear chooses among those with its own third.
            family = [other for other in family if LIKE[other] == LIKE[kind]]
        return choosing(
            f"Which scale {'do you hear' if way == 'ear' else 'is this'}?",
            kind,
            (*_PLAIN, *family),
            decide=judging(skill, {LIKE[kind]: UNCHANGED}),
            truth=truth,
            instead=instead,
            figures=[row(notes, clef)] if way == "name" else [],
            heard=melody(notes, pace=0.45) if way == "ear" else None,
            played=played_scale if way == "ear" else None,
        )
    plain = plain_of(scale).ascending[1 : len(notes)]
    return building(
        f"{'Write' if way == 'staff' else 'Play'} **{scale_name(scale)}**, going up one octave.",
        way,
        clef,
        notes[1:],
        decide=judging(skill, {plain: UNCHANGED}),
        truth=truth,
        likely=lambda: [plain],
        given=(tonic,),
        span=(tonic.midi, tonic.midi + 12),
    )


def _modes(skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for kind in (kind for kind in LIKE if skill_of(kind) == skill):
        for tonic in limits.starts(lambda note, of: Scale(note, of).ascending, kind):
            scale = Scale(tonic, kind)
            sharps = sharps_of(scale)
            # It is explained from its major or minor scale, which must be a real key.
            if abs(sharps_of(plain_of(scale))) <= 7 and any(
                limits.allow_key(key_with(sharps, mode)) for mode in ("major", "minor")
            ):
                yield tonic, kind


EXERCISES = (
    Exercise(
        "mode",
        ("name", "staff", "keyboard", "ear"),
        _mode,
        (read_note, one_of(LIKE)),
        ("modes", "pentatonic-scales"),
        _modes,
    ),
)
