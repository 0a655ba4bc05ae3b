"""Set an assignment: every change to the form gives its code at once."""

from collections.abc import Mapping
from functools import partial

from rumix_edu.base.place import link_to, on_site
from rumix_edu.classroom.assignment import COMPUTER, CONTEST, EXERCISES, Assignment
from rumix_edu.classroom.code import write_code
from rumix_edu.classroom.draft import Draft, lengths
from rumix_edu.classroom.hand_in import begin
from rumix_edu.classroom.report import CAUTION
from rumix_edu.curriculum.exam.syllabus import GRADES
from rumix_edu.engine.game import LEVELS
from rumix_edu.learner.skills import SKILLS
from rumix_edu.questions.exercises import FORMS
from rumix_edu.screens.forms import option_fields, rules_field, toggles
from rumix_edu.screens.hand_in.start_page import how_marked
from rumix_edu.screens.hand_in.work_page import WorkPage
from rumix_edu.screens.scope_fields import scope_fields
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.wording import verbatim
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import as_choices, box, button, line, scannable, select

_EXERCISE_FIELDS = {
    "clef": ("Clef", as_choices(CLEFS)),
    "range": ("Ledger lines", {"staff": "none", "ledger": "up to one", "wide": "up to two"}),
    "accidentals": ("Sharps and flats", {"none": "none", "some": "the common ones", "all": "all"}),
    "build_on": (
        "Build on",
        {"either": "staff or keyboard", "staff": "staff", "keyboard": "keyboard"},
    ),
}


class AssignmentForm(App):
    def __init__(self) -> None:
        super().__init__()
        self.draft = Draft()
        self.options_open = False

    def _choice(self, name: str, label: str, choices: Mapping[str, str]) -> Node:
        now = str(dict(self.draft.assignment.settings)[name])
        return select(
            f"set-{name}", label, choices, now, lambda new: self.draft.change({name: new})
        )

    def _toggles(
        self, name: str, label: str, choices: Mapping[str, str], now: tuple[str, ...]
    ) -> Node:
        return toggles(
            f"set-{name}", label, choices, now, lambda new: self.draft.change({name: new})
        )

    def _options(self, given: Assignment) -> Child:
        if given.is_game:
            computers = (
                self._choice(COMPUTER, "Computer", as_choices(LEVELS))
                if len(given.seats) > 1
                else None
            )
            rules = rules_field(given.game, lambda new: self.draft.change({CONTEST: new.contest}))
            return [rules, option_fields(given.game, self.draft.change), computers]
        skills = {skill: SKILLS[skill].label for skill in self.draft.skills}
        return [
            [self._choice(name, *field) for name, field in _EXERCISE_FIELDS.items()],
            scope_fields("set", given.recipe, self.draft.change),
            self._toggles("forms", "Kinds of question", FORMS, given.recipe.forms),
            self._toggles("skills", "Skills", skills, given.recipe.skills),
        ]

    def _grade(self, given: Assignment) -> Node:
        grades, now = as_choices(GRADES), str(given.grade)
        return select("set-exam-grade", "Grade", grades, now, lambda n: self.draft.examine(int(n)))

    def _form(self, given: Assignment) -> Child:
        draft, length, exam = self.draft, given.length, given.is_exam
        sources = {key: verbatim(label) for key, label in draft.sources().items()}
        marks = {str(n): f"{n} of {length} ({n / length:.0%})" for n in range(1, length + 1)}
        counted = "Answers" if given.is_game else "Questions"
        sizes = as_choices(lengths(given))
        return [
            line(
                button(
                    "set-exercises",
                    "Exercises",
                    partial(draft.switch, game=False),
                    pressed=given.subject == EXERCISES,
                ),
                button(
                    "set-game", "A game", partial(draft.switch, game=True), pressed=given.is_game
                ),
                button(
                    "set-exam",
                    "A practice paper",
                    partial(draft.examine, given.grade if exam else None),
                    pressed=exam,
                ),
                self._grade(given)
                if exam
                else select("set-source", "From", sources, draft.source, draft.choose),
            ),
            line(
                None
                if exam
                else select(
                    "set-length", counted, sizes, str(length), lambda n: draft.lengthen(int(n))
                ),
                select(
                    "set-pass",
                    "Pass mark",
                    marks,
                    str(given.pass_mark),
                    lambda n: draft.demand(int(n)),
                ),
                button(
                    "set-seed", "Another deal" if given.is_game else "Other questions", draft.reseed
                ),
                None
                if exam
                else button(
                    "set-options",
                    "Options",
                    partial(setattr, self, "options_open", not self.options_open),
                    aria_expanded=self.options_open,
                ),
            ),
            el(".rx-form", self._options(given)) if self.options_open and not exam else None,
            el("p.rx-problem", verbatim(draft.problem), role="alert"),
        ]

    def _try(self, given: Assignment) -> None:
        back = button("set-back", "Back to the code", partial(self.show, None))
        self.show(WorkPage(begin("Teacher", given), back))

    def _board(self, given: Assignment) -> Node:
        written = write_code(given)
        groups = written.split("-")
        code = [el("span", group + "-" * (n < len(groups))) for n, group in enumerate(groups, 1)]
        link = link_to("assignment.ipynb", code=written) if on_site() else ""
        return el(
            ".rx-board",
            scannable(link) if link else None,
            el(
                "p",
                "Or open" if link else "Open",
                " **Assignment** on the course’s home page, and type",
            ),
            el("p.rx-code", code, id="code", role="status"),
            el("p", f"**{verbatim(given.title)}.** {given.terms}"),
        )

    def draw(self) -> Node:
        given = self.draft.assignment
        return self.embed() or box(
            "setting",
            "Set an assignment",
            self._form(given),
            self._board(given),
            el(
                ".rx-line.rx-spread",
                el(
                    "p", "Note the code down: it holds the whole assignment, and nothing is stored."
                ),
                button("set-try", "Try it yourself", partial(self._try, given)),
            ),
            el("p.rx-heading", "What learners are told about marking"),
            how_marked(given),
            el("p.rx-soft", CAUTION),
        )
