"""A round of generated exercises that adapts to the learner, for practice and review."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, Self

from rumix_edu.base.errors import RumixError
from rumix_edu.curriculum.drills import keys_taught
from rumix_edu.learner.attempt import Attempt
from rumix_edu.learner.skills import SKILLS, has_rhythm
from rumix_edu.questions.adaptive import AdaptivePicker
from rumix_edu.questions.exercises import Recipe, generate, question_for
from rumix_edu.questions.exercises.rounds import can_ask
from rumix_edu.questions.question import Question
from rumix_edu.questions.round import DAMAGED, read_round
from rumix_edu.screens.quiz.app import Quiz
from rumix_edu.theory.wording import Wording

FEWEST_QUESTIONS, FEWEST_EACH = 6, 2


class Drill(Quiz):
    def __init__(
        self,
        questions: Sequence[Question],
        recipes: Sequence[Recipe],
        seed: int | str,
        record: Sequence[Attempt],
    ) -> None:
        """The questions come from the `recipes` in turn. `record` is from before the round."""
        self.recipes, self._seed = recipes, seed
        super().__init__(
            questions,
            Wording(),
            rhythmic=any(has_rhythm(recipe.skills) for recipe in recipes),
            seconds=recipes[0].seconds,
            adapt=AdaptivePicker(recipes, seed, record),
        )

    def save(self) -> dict[str, Any] | None:
        """Nothing once it is over, because the next round is a new one."""
        if self.finished or not (course := super().save()):
            return None
        items = [question.item for question in self.questions]
        return {
            "recipes": [*map(asdict, self.recipes)],
            "seed": str(self._seed),
            "items": items,
        } | course

    @classmethod
    def reopen(cls, saved: str, record: Sequence[Attempt]) -> Self:
        data = read_round(saved, recipes=list, seed=str, items=list)
        try:
            recipes = [Recipe(**fields) for fields in data["recipes"]]
            drill = cls([*map(question_for, data["items"])], recipes, data["seed"], record)
        except (TypeError, IndexError):
            raise RumixError(DAMAGED) from None
        drill.offer(saved)
        return drill


def round_of(
    skills: Sequence[str], clef: str, seed: str, record: Sequence[Attempt] = (), grade: int = 0
) -> Drill:
    """Each skill gets the same number of questions, and they take turns, however it adapts.

    A skill that lies beyond the `grade` is asked all the same, or it would stay due for ever.
    """

    def recipe(skill: str) -> Recipe:
        taught = SKILLS[skill].rank >= SKILLS["accidentals"].rank
        free = Recipe(
            (skill,),
            forms=("name", "build"),
            clef=clef,
            keys=keys_taught(skill),
            accidentals="some" if taught else "none",
            length=max(FEWEST_EACH, FEWEST_QUESTIONS // len(skills)),
        )
        return graded if can_ask(graded := replace(free, grade=grade)) else free

    turns = zip(*(generate(recipe(skill), f"{seed} {skill}") for skill in skills), strict=True)
    questions = [question for turn in turns for question in turn]
    return Drill(questions, list(map(recipe, skills)), seed, record)
