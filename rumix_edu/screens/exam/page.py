"""`rx.exam`: choose a grade, sit its paper in any order, and have it marked at the end."""

from collections.abc import Hashable
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.base.files import check_format, read_json
from rumix_edu.curriculum.exam.paper import (
    MARKS,
    PASS_MARK,
    UNOFFICIAL,
    Paper,
    new_paper,
    paper_of,
    read_grade,
)
from rumix_edu.curriculum.exam.syllabus import GRADES, PASSAGE
from rumix_edu.curriculum.paths import path_of
from rumix_edu.engine.match import read_seed
from rumix_edu.learner.classify import classify
from rumix_edu.questions.question import Answer
from rumix_edu.screens.exam.marks import by_section, shown_answer
from rumix_edu.screens.quiz.turn import Turn
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import count, verbatim
from rumix_edu.ui import parts
from rumix_edu.ui.app import App, SavedWork
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import button, line, select
from rumix_edu.ui.widget import Widget

FORMAT, VERSION, LARGEST = "rumix-exam", 1, 50_000
_FIELDS = {"grade": int, "seed": int, "at": int, "marked": bool, "items": list, "answers": dict}


class PaperPage(App):
    def __init__(self, paper: Paper) -> None:
        super().__init__()
        self.paper, self.marked = paper, False
        self.answers: dict[int, Answer] = {}
        self.go(0)

    def go(self, at: int) -> None:
        """Past the last question is the page that hands the paper in."""
        self.at = at
        self._turn = Turn(self.paper.questions[at], submit="Answer") if at < MARKS else None

    def give(self, answer: Answer) -> None:
        self.answers[self.at] = answer
        self.go(self.at + 1)

    def mark(self) -> None:
        self.marked = True
        self.attempts += [classify(d) for answer in self.answers.values() for d in answer.decisions]

    def moment(self) -> Hashable:
        return self._turn, self.marked

    def kept(self) -> SavedWork:
        paper = self.paper
        save = {
            "format": FORMAT,
            "version": VERSION,
            "grade": paper.grade,
            "seed": paper.seed,
            "items": [question.item for question in paper.questions],
            "at": self.at,
            "marked": self.marked,
            "answers": {str(at): answer.key for at, answer in self.answers.items()},
        }
        return SavedWork("exam", save)

    @classmethod
    def reopen(cls, saved: str) -> "PaperPage":
        data = read_json(saved, "practice paper", LARGEST)
        check_format(data, FORMAT, VERSION, _FIELDS)
        try:
            page = cls(paper_of(data["grade"], data["seed"], [*map(str, data["items"])]))
            for place, key in data["answers"].items():
                at = range(MARKS).index(int(place))
                page.answers[at] = page.paper.questions[at].answer(key)
            page.go(range(MARKS + 1).index(data["at"]))
        except (RumixError, ValueError) as error:
            raise RumixError(f"This practice paper is damaged: {error}") from None
        page.marked = data["marked"]
        return page

    def _passage(self) -> Child:
        piece = self.paper.passage
        return el(
            "details",
            el("summary", f"{verbatim(piece.title)}: the whole passage"),
            parts.pictures([piece.score]),
            line(parts.hear("passage", perform(piece.score, piece.tempo, "Hear it all"))),
            open="" if self.at == self.paper.parts[-1].places.start else None,
        )

    def _question(self, turn: Turn) -> Child:
        question, given, part = (
            turn.question,
            self.answers.get(self.at),
            self.paper.part_at(self.at),
        )
        return [
            el("p.rx-kicker", f"{part.heading} · Question {self.at + 1} of {MARKS}"),
            self._passage() if part.section == PASSAGE else None,
            el("p.rx-question", question.text),
            parts.pictures(question.figures),
            turn.draw(self.give),
            shown_answer("Answer again to change it. You gave:", given) if given else None,
            line(
                button("back", "← Back", partial(self.go, self.at - 1) if self.at else None),
                button("next", "Next →" if given else "Skip →", partial(self.go, self.at + 1)),
                button("end", "Go to the end", partial(self.go, MARKS)),
            ),
            parts.announce(question.text),
        ]

    def _handing_in(self) -> Child:
        left = MARKS - len(self.answers)
        said = f"You have left out {count(left, 'question')}." if left else "All are answered."
        numbers = (
            button(f"go-{at}", f"{at + 1}" + " ?" * (at not in self.answers), partial(self.go, at))
            for at in range(MARKS)
        )
        return [
            el("p.rx-big", "Ready to be marked?"),
            el("p", f"{said} Press a number to look at that question again."),
            line(numbers),
            line(button("mark", "Mark my paper", self.mark, primary=True)),
            parts.announce(said),
        ]

    def _marks(self) -> Child:
        mark = sum(answer.right for answer in self.answers.values())
        said = f"Your mark is **{mark} of {MARKS}**. The pass mark is {PASS_MARK}."
        return [
            el("p.rx-big", "★ You passed!" if mark >= PASS_MARK else "Not yet a pass."),
            el("p", said + " Open a question to see its answer." * (mark < MARKS)),
            by_section(self.paper, self.answers),
            parts.announce(said),
        ]

    def draw(self) -> Node:
        if self.marked:
            return el(".rx-stack", self._marks())
        return el(".rx-stack", self._question(self._turn) if self._turn else self._handing_in())


class Exam(App):
    def __init__(self, grade: int | None = None, seed: int | None = None) -> None:
        """With no `grade`, that of the learner's path is offered."""
        super().__init__()
        self._grade = None if grade is None else read_grade(grade)
        self._seed = None if seed is None else read_seed(seed)
        self.page: PaperPage | None = None
        """It is kept while another grade is being chosen."""

    @property
    def grade(self) -> int:
        return self._grade or path_of(self.preferences).grade or GRADES[0]

    def _open(self, page: PaperPage) -> None:
        self.page, self._grade = page, page.paper.grade
        self.show(page)

    def start(self) -> None:
        seed, self._seed = read_seed(self._seed), None
        self._open(PaperPage(new_paper(self.grade, seed)))

    def kept(self) -> SavedWork:
        return self.page.kept() if self.page else SavedWork("exam", None)

    def offer(self, saved: str) -> None:
        self._open(PaperPage.reopen(saved))

    def _form(self) -> Child:
        def choose(grade: str) -> None:
            self._grade = int(grade)

        held = self.page
        return [
            el(
                "p",
                f"A paper has {MARKS} questions, and no time limit. You can skip a question, or go "
                "back and change an answer. It is marked at the end.",
            ),
            line(
                select("grade", "Grade", parts.as_choices(GRADES), str(self.grade), choose),
                button("start", "Start a new paper", self.start, primary=True),
                button("resume", "Back to my paper", partial(self._open, held)) if held else None,
            ),
            el("p", "A new paper takes the place of the one that you have.") if held else None,
        ]

    def draw(self) -> Node:
        page = self.page if self.inner else None
        heading = el("h2.rx-heading", page.paper.title if page else "Choose a paper")
        words = line(parts.lengths_select(self), parts.names_select(self))
        another = button("another", "Another paper", partial(self.show, None)) if page else None
        return parts.box(
            "quiz",
            "Practice paper",
            el(".rx-line.rx-spread", heading, words),
            self.embed() or self._form(),
            el(".rx-line.rx-spread", el("p.rx-soft", UNOFFICIAL), another),
        )


def exam(grade: int | None = None, *, seed: int | None = None) -> Widget:
    """A practice paper for grade 1 to 5. The same `seed` gives the same paper as in print."""
    return Widget(Exam(grade, seed))
