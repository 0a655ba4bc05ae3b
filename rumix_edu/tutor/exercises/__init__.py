"""Generated exercises: name it, build it, or know it by ear."""

from rumix_edu.tutor.exercises.items import question_for
from rumix_edu.tutor.exercises.recipe import FORMS, KINDS, Recipe
from rumix_edu.tutor.exercises.rounds import for_lesson, generate

__all__ = ["FORMS", "KINDS", "Recipe", "for_lesson", "generate", "question_for"]
