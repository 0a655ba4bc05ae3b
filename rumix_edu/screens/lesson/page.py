"""The parts of a lesson's notebook that come from its plan."""

import re
from html import escape
from typing import Any

from rumix_edu.base.errors import RumixError
from rumix_edu.base.lessons import Number
from rumix_edu.base.place import href
from rumix_edu.curriculum.course import HOME, neighbours, plan_of
from rumix_edu.curriculum.graded import graded_options
from rumix_edu.curriculum.paths import path_of
from rumix_edu.curriculum.plan import Plan
from rumix_edu.curriculum.written.lesson import example_of, questions_of, teachers_text
from rumix_edu.engine.game import AnyGame
from rumix_edu.games import game_named
from rumix_edu.screens.lesson.examples import Stepper
from rumix_edu.screens.quiz import Quiz
from rumix_edu.screens.table.app import Table
from rumix_edu.screens.table.play import course_table, seated
from rumix_edu.theory.wording import Wording
from rumix_edu.ui.record_link import preferences
from rumix_edu.ui.widget import HTML, Widget


def html_link(notebook: str, body: str, style: str = "") -> str:
    return f'<a class="rx-button {style}" href="{href(notebook)}" target="_self">{body}</a>'


def _game_of(plan: Plan) -> AnyGame:
    try:
        return game_named(plan.game)
    except RumixError as error:
        raise RumixError(plan.fault("game", error)) from None


def _html_of(plan: Plan) -> str:
    """A plan's text. The only tag that it may use is the one that marks note names."""
    import mistune

    html = str(mistune.create_markdown(escape=True, plugins=["table"])(teachers_text(plan)))
    return re.sub(r"&lt;var&gt;([^<]*?)&lt;/var&gt;", r"<var>\1</var>", html)


def table_of(plan: Plan, **changes: Any) -> Table:
    """A lesson's game. A mistake in its plan is reported with the file and the field."""
    game = _game_of(plan)
    try:
        return course_table(game.name, **(plan.preset | changes))
    except RumixError as error:
        raise (error if changes else RumixError(plan.fault("preset", error))) from None


class Lesson:
    """One lesson of the course. Each method gives something for a cell to show."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.number, self.title = plan.number, plan.title

    @property
    def _rhythmic(self) -> bool:
        return _game_of(self._plan).rhythmic

    def example(self, *, names: str | None = None, lengths: str | None = None) -> Widget:
        """The worked example, to step through."""
        stepper = Stepper(example_of(self._plan), rhythmic=self._rhythmic)
        return Widget(stepper, names=names, lengths=lengths)

    def quiz(self, *, names: str | None = None, lengths: str | None = None) -> Widget:
        """The questions that check themselves."""
        quiz = Quiz(questions_of(self._plan), Wording(), rhythmic=self._rhythmic)
        quiz.kept_as = f"lesson-{self.number}"
        return Widget(quiz, (self.number, "quiz"), names=names, lengths=lengths)

    def play(self, **changes: Any) -> Widget:
        """The lesson's game with its preset, in the learner's grade. Keywords are `rx.play`'s."""
        if grade := path_of(preferences()).grade:
            changes = graded_options(table_of(self._plan).match.game, grade) | changes
        # The lesson on the treble clef is played in it, whichever clef the learner prefers.
        given = {"clef": "treble"} if "treble-names" in self._plan.skills else {}
        given |= self._plan.preset | changes
        return seated(table_of(self._plan, **changes), given, (self.number, "game"))

    def links(self) -> HTML:
        """Links to the lessons before and after on the learner's path, and the teacher's plan."""
        before, after = neighbours(self.number, path_of(preferences()))
        links = [html_link(HOME, "All lessons")]
        if before:
            back = f"← {before.number}. {escape(before.title)}"
            links.insert(0, html_link(before.notebook, back))
        if after:
            onward = f"{after.number}. {escape(after.title)} →"
            links.append(html_link(after.notebook, onward, "rx-primary"))
        return HTML(
            '<div class="rumix rx-stack">'
            f'<nav class="rx-line" aria-label="Lessons">{"".join(links)}</nav>'
            '<details class="rx-plan"><summary>For teachers: the plan and the answers'
            f"</summary>{_html_of(self._plan)}</details></div>"
        )

    def __repr__(self) -> str:
        return f"<Lesson {self.number}: {self.title}>"


def lesson(number: Number) -> Lesson:
    """A lesson of the course, by its number: 5, or "R1"."""
    return Lesson(plan_of(number))
