"""The one exercise widget, for lessons, practice, review and assignments."""

from rumix_edu.screens.quiz.app import Quiz

__all__ = ["Quiz"]
