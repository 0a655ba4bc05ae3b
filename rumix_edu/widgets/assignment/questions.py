"""The questions of an assignment, from the first that has no answer yet."""

from rumix_edu.theory.wording import Wording
from rumix_edu.tutor.classroom.answering import QuizWork
from rumix_edu.tutor.questions import Answer
from rumix_edu.tutor.skills import has_rhythm
from rumix_edu.widgets.quiz import Quiz


class AssignedQuiz(Quiz):
    def __init__(self, work: QuizWork) -> None:
        self.work, self.before = work, len(work.keys)
        rhythmic = has_rhythm(work.assignment.recipe.skills)
        super().__init__(work.questions[self.before :], Wording(), rhythmic=rhythmic, again=False)

    def on_first_answer(self, index: int, answer: Answer) -> None:
        self.work.give(answer.key)

    def title(self) -> str:
        return f"Question {self.before + self.at + 1} of {len(self.work.questions)}"
