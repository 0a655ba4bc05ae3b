"""One go at one question: what has been tried, and where the answer is given."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rumix_edu.questions.question import TIMEOUT, Answer, Question
from rumix_edu.screens.quiz.drafts import Draft, draft_for
from rumix_edu.theory.figure import Role
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import button, line, picture

Give = Callable[[Answer], None]


def _verdict(answer: Answer) -> Role:
    return "right" if answer.right else "wrong"


def _face(answer: Answer, *, marked: bool) -> Child:
    mark = ("✓ " if answer.right else "✗ ") * marked
    return picture(answer.figure) if answer.figure else None, el("span", mark, answer.label)


class Turn:
    def __init__(
        self, question: Question, earlier: Sequence[Answer] = (), submit: str = "Check"
    ) -> None:
        """`earlier` are the tries from before a reload. `submit` labels the button of a pad."""
        self._submit = submit
        self.question, self.draft = question, draft_for(question)
        self.tries = {answer.key: answer for answer in earlier}
        self.shown = earlier[-1] if earlier else None
        self.revealed = any(answer.right or answer.key == TIMEOUT for answer in earlier)
        self._checked: str | None = None
        """The draft's key when it was last checked. Once the draft changes, it is not marked."""

    @property
    def over(self) -> bool:
        return self.revealed or bool(self.shown and self.shown.right)

    def take(self, answer: Answer) -> bool:
        """Returns whether the answer is a new one."""
        new = answer.key not in self.tries
        self.tries[answer.key] = self.shown = answer
        self._checked = self.draft.key if self.draft and answer.key != TIMEOUT else None
        return new

    def _buttons(self, give: Give) -> Node:
        def one(number: int, answer: Answer) -> Node:
            marked = answer.key in self.tries or (self.revealed and answer.right)
            node = el(
                "button.rx-button.rx-answer",
                _face(answer, marked=marked),
                id=f"answer-{number}",
                action=None if self.over else partial(give, answer),
                type="button",
                aria_disabled=True if self.over and not marked else None,
                data_verdict=_verdict(answer) if marked else None,
            )
            return replace(node, playing=answer.playing())

        return line(one(*numbered) for numbered in enumerate(self.question.answers))

    def _compared(self) -> Node | None:
        """The last wrong answer that was built, beside the right one."""
        wrong = [a for a in self.tries.values() if not a.right and a.key != TIMEOUT][-1:]
        if not wrong and not self.revealed:
            return None
        right = self.shown if self.shown and self.shown.right else self.question.solution
        cards = (
            el(".rx-answer.rx-tried", _face(answer, marked=True), data_verdict=_verdict(answer))
            for answer in [*wrong, right]
        )
        return line(cards)

    def _pad(self, draft: Draft, give: Give) -> Node:
        key, shown = draft.key, self.shown
        checked = key is not None and key == self._checked
        role = _verdict(shown) if shown and checked else ""
        if role == "wrong" and draft.pad.slots > 1:
            role = ""  # Some of it may be right. The explanation shows which part is not.
        hand_in = (lambda: give(self.question.answer(key))) if key and not checked else None
        check = button("check", self._submit, hand_in, primary=True)
        side = self._compared() if self.over else draft.controls(check)
        wide = draft.pad.kind == "keyboard" or draft.pad.slots > 4
        layout = ".rx-stack.rx-long" if wide else ".rx-split"
        return el(layout, draft.picture(role, live=not self.over), el(".rx-stack", side))

    def draw(self, give: Give) -> Node:
        return self._pad(self.draft, give) if self.draft else self._buttons(give)
