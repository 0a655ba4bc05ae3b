"""Misconceptions planted in simulated learners, and the practice rounds that look for them."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import count, islice
from random import Random
from typing import NamedTuple

from harness import ear_learners, learners, rhythm_learners, transposing_learners
from harness.learners import Habit, Learner, Seen
from rumix_edu.base.errors import RumixError
from rumix_edu.learner.attempt import Attempt
from rumix_edu.learner.diagnosis import diagnose
from rumix_edu.questions.adaptive import AdaptivePicker
from rumix_edu.questions.exercises import KINDS, Recipe, generate, question_for
from rumix_edu.questions.facts import write
from rumix_edu.questions.round import Round
from rumix_edu.theory.figure import Score

ANSWERS = 20


def usual(kind: str, clef: str = "treble") -> Recipe:
    """The practice page's round for a kind, with no setting changed."""
    return Recipe(KINDS[kind].skills(clef), clef=clef)


class Planted(NamedTuple):
    cause: str
    habit: Habit
    kind: str
    clef: str = "treble"

    @property
    def recipe(self) -> Recipe:
        return usual(self.kind, self.clef)


PLANTED = (
    Planted("other-clef", learners.other_clef, "notes", "bass"),
    Planted("other-clef", learners.other_clef, "notes"),
    Planted("c-clef-as-treble", learners.other_clef, "notes", "alto"),
    Planted("c-clef-as-treble", learners.other_clef, "notes", "tenor"),
    Planted("off-by-one-line", learners.off_by_one_line, "notes"),
    Planted("counted-from-zero", learners.counted_from_zero, "intervals"),
    Planted("wrong-spelling", learners.wrong_spelling, "scales"),
    Planted("wrong-spelling", learners.wrong_spelling, "triads"),
    Planted("major-for-minor", learners.major_for_minor, "intervals"),
    Planted("major-for-minor", learners.major_for_minor, "triads"),
    Planted("bass-for-root", learners.bass_for_root, "inversions"),
    Planted("rest-not-counted", learners.rest_not_counted, "rhythms"),
    Planted("sharps-for-flats", learners.sharps_for_flats, "key-signatures"),
    Planted("dot-as-beat", rhythm_learners.dot_as_beat, "dots"),
    Planted("tie-as-slur", rhythm_learners.tie_as_slur, "dots"),
    Planted("lower-number-ignored", rhythm_learners.lower_number_ignored, "simple-time"),
    Planted("rest-hides-beat", rhythm_learners.rest_hides_beat, "simple-time"),
    Planted("compound-as-simple", rhythm_learners.compound_as_simple, "compound-time"),
    Planted("leap-as-step", ear_learners.leap_as_step, "dictation"),
    Planted("step-as-leap", ear_learners.step_as_leap, "dictation"),
    Planted("leap-misjudged", ear_learners.leap_misjudged, "dictation"),
    Planted("up-for-down", ear_learners.up_for_down, "dictation"),
    Planted("numeral-from-bass", learners.numeral_from_bass, "numerals"),
    Planted("dominant-not-raised", learners.dominant_not_raised, "numerals"),
    Planted("cadence-backwards", learners.cadence_backwards, "cadences"),
    Planted("cadence-first-chord", learners.cadence_first_chord, "cadences"),
    Planted("tune-note-as-root", learners.tune_note_as_root, "cadences"),
    Planted("slash-backwards", learners.slash_backwards, "chord-symbols"),
    Planted("transposed-wrong-way", transposing_learners.wrong_way, "transposing"),
    Planted("signature-left-behind", transposing_learners.signature_kept, "transposing"),
    Planted("inversion-keeps-quality", transposing_learners.quality_kept, "spellings"),
    Planted("mode-left-unchanged", transposing_learners.plain_scale, "modes"),
)


@cache
def _seen(item: str, clef: str) -> Seen:
    question = question_for(item)
    scores = [found for found in (*question.figures, question.blank) if isinstance(found, Score)]
    drawn = [item for score in scores for item in score.bars[0].layers[0]]
    notes = [note for item in drawn for note in item.notes] or question.given
    exercise, _way, _clef, *facts = item.split(":")
    return Seen(
        exercise,
        facts,
        question.solution.key,
        [answer.key for answer in question.answers],
        question.pad.kind if question.pad else "",
        clef,
        learners.pitches(write(tuple(notes))),
        [(item.beats, bool(item.notes)) for item in drawn],
        question.by_ear,
        next((str(score.meter) for score in scores if score.meter), ""),
        next((score.sharps for score in scores), 0),
    )


@cache
def _is_wrong(item: str, key: str) -> bool:
    """False also if the question takes no such answer."""
    try:
        return not question_for(item).answer(key).right
    except RumixError:
        return False


class Step(NamedTuple):
    """Where things stand after the first try at a new question."""

    asked: int
    """How many questions have been put, counting those that came back."""
    record: list[Attempt]

    @property
    def named(self) -> list[str]:
        return [finding.cause.name for finding in diagnose(self.record)]


def _steps(learner: Learner, recipe: Recipe, seed: int, *, adapt: bool) -> Iterator[Step]:
    random = Random(f"{seed} {learner.slips} {recipe.skills}")
    record: list[Attempt] = []
    asked = 0
    for number in count():
        drawn = f"{seed} {number}"
        round_ = Round(
            generate(recipe, drawn), AdaptivePicker([recipe], drawn, record) if adapt else None
        )
        while not round_.finished:
            question, new = round_.questions[round_.at], round_.at not in round_.first
            seen = _seen(question.item, recipe.clef)
            key = learner.answer(seen, random, partial(_is_wrong, question.item))
            record = record + round_.take(question.answer(key))
            asked += 1
            if new:
                yield Step(asked, record)
            round_.advance()


def work_page(learner: Learner, recipe: Recipe, seed: int, *, adapt: bool = True) -> Iterator[Step]:
    """A learner with an empty record plays round after round, and presses Show me after a miss."""
    return islice(_steps(learner, recipe, seed, adapt=adapt), ANSWERS)


class Run(NamedTuple):
    found: bool
    answers: int
    asked: int
    misnamed: bool
    """Whether another cause headed the findings on the way."""


def found_after(planted: Planted, learner: Learner, seed: int, *, adapt: bool = True) -> Run:
    """A sitting that stops when the planted cause heads the findings."""
    misnamed = False
    for answers, step in enumerate(work_page(learner, planted.recipe, seed, adapt=adapt), 1):
        first = step.named[:1]
        if first == [planted.cause]:
            return Run(True, answers, step.asked, misnamed)
        misnamed |= bool(first)
    return Run(False, ANSWERS, step.asked, misnamed)


def false_alarm(learner: Learner, recipe: Recipe, seed: int) -> bool:
    return any(step.named for step in work_page(learner, recipe, seed))
