"""A few questions, one at a time. A wrong answer is explained and can be tried again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import Role, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.wording import Wording
from rumix_edu.tutor.questions import Answer, Question
from rumix_edu.widgets import parts
from rumix_edu.widgets.app import App
from rumix_edu.widgets.nodes import Action, Child, Node, el
from rumix_edu.widgets.pads import nudges, staff_pad
from rumix_edu.widgets.parts import button, line


class Quiz(App):
    def __init__(
        self, questions: Sequence[Question], wording: Wording, *, rhythmic: bool = False
    ) -> None:
        super().__init__(wording)
        self.rhythmic = rhythmic
        self.questions = questions
        self._restart()

    def _restart(self) -> None:
        self.missed: set[int] = set()
        self._go(0)

    def _go(self, at: int) -> None:
        self.at = at
        self.given: Answer | None = None
        self.placed: Note | None = None

    def _answer(self, answer: Answer) -> None:
        self.given = answer
        self.cue = next(iter(answer.why.sounds), None)
        if not answer.right:
            self.missed.add(self.at)

    def _place(self, note: Note) -> None:
        self.placed, self.given = note, None

    @property
    def _solved(self) -> bool:
        return self.given is not None and self.given.right

    def _buttons(self, question: Question) -> Node:
        def one(number: int, answer: Answer) -> Node:
            chosen = answer is self.given
            return el(
                "button.rx-button.rx-answer",
                parts.picture(answer.figure) if answer.figure else None,
                el("span", ("✓ " if answer.right else "✗ ") * chosen, answer.label),
                id=f"answer-{number}",
                action=None if self._solved else partial(self._answer, answer),
                type="button",
                aria_disabled=True if self._solved and not chosen else None,
                data_verdict=("right" if answer.right else "wrong") if chosen else None,
            )

        return line(one(*numbered) for numbered in enumerate(question.answers))

    def _staff(self, question: Question, clef: Clef) -> Node:
        by_note = {answer.note: answer for answer in question.answers if answer.note}
        mine: Role = "" if not self.given else "right" if self._solved else "wrong"
        roles: list[Role] = ["base" for _ in question.given]
        placed = [self.placed] if self.placed else []
        score = row([*question.given, *placed], clef, roles=roles + [mine] * len(placed))

        def choose(note: Note) -> Action | None:
            return None if self._solved else partial(self._place, note)

        ready = self.placed and not self.given
        check = partial(self._answer, by_note[self.placed]) if self.placed and ready else None
        return el(
            ".rx-split",
            staff_pad(score, choose),
            el(
                ".rx-stack",
                el("p.rx-soft", "Press the staff, move your note if you need to, then check it."),
                line(
                    nudges(self.placed or clef.note(7), by_note, choose),
                    button("check", "Check", check, primary=True),
                ),
            ),
        )

    def _question(self) -> Child:
        question, given = self.questions[self.at], self.given
        why = replace(given.why, verdict="right" if given.right else "wrong") if given else None
        last = self.at == len(self.questions) - 1
        onward = partial(self._go, self.at + 1)
        after = (
            button("next", "Finish" if last else "Next question", onward, primary=True)
            if self._solved
            else el("p.rx-soft", "Have another try.")
        )
        return [
            el(
                ".rx-line.rx-spread",
                el("p.rx-kicker", f"Question {self.at + 1} of {len(self.questions)}"),
                line(
                    parts.lengths_select(self) if self.rhythmic else None, parts.names_select(self)
                ),
            ),
            el("p.rx-question", question.text),
            el(
                ".rx-pictures",
                parts.pictures(question.figures),
                parts.hear_all("ask", question.sounds),
            )
            if question.figures or question.sounds
            else None,
            self._staff(question, question.staff) if question.staff else self._buttons(question),
            el(".rx-feedback", parts.explained(why, line(after))) if why else None,
            parts.announce(parts.spoken(why) or question.text),
        ]

    def _result(self) -> Child:
        total = len(self.questions)
        text = f"You got {total - len(self.missed)} of {total} at the first try."
        return [
            el("p.rx-big", "All done!" if self.missed else "★ All right at the first try!"),
            el("p", text),
            line(button("again", "Try them again", self._restart)),
            parts.announce(text),
        ]

    def draw(self) -> Node:
        done = self.at == len(self.questions)
        root = parts.box("quiz", "Questions", self._result() if done else self._question())
        return root.with_attrs(data_over=True if done else None)
