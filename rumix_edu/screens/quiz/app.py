"""Questions, one at a time. A wrong answer is explained, put right, and asked again later."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any
from zlib import crc32

from rumix_edu.learner.classify import addressed
from rumix_edu.learner.result import Result
from rumix_edu.questions.question import TIMEOUT, Answer, Question
from rumix_edu.questions.round import Adapt, Round
from rumix_edu.screens.quiz.countdown import Countdown
from rumix_edu.screens.quiz.turn import Turn
from rumix_edu.screens.tapping.app import tap_button
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.wording import Wording, count
from rumix_edu.ui import parts
from rumix_edu.ui.app import App, SavedWork
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import button, line


class Quiz(App):
    """A subclass may replace `ending`, `title` and `on_first_answer`."""

    kept_as = ""
    """If it has a name, the browser keeps the quiz as far as it has got."""

    def __init__(
        self,
        questions: Sequence[Question],
        wording: Wording,
        *,
        rhythmic: bool = False,
        again: bool = True,
        seconds: int = 0,
        adapt: Adapt | None = None,
    ) -> None:
        """With `again`, a missed question comes back. `seconds` is the time for each, if any."""
        super().__init__(wording)
        self._round = Round(questions, adapt, again=again)
        self.rhythmic, self.seconds = rhythmic, seconds
        self.restart()

    def restart(self) -> None:
        self._round.restart()
        self._take_up()

    def _take_up(self) -> None:
        self._turn: Turn | None = None
        self._countdown: Countdown | None = None
        if not self.seconds or self._round.turns[-1]:
            self._begin()

    def _begin(self) -> None:
        tries = self._round.turns[-1]
        self._turn = None if self.finished else Turn(self.questions[self.at], tries)
        if not self._turn or tries:
            return
        question = self._turn.question
        self.cue = question.sounds[0] if question.by_ear else None
        if self.seconds:
            # Listening takes nothing from the time for thinking.
            self._countdown = Countdown(self.seconds + (self.cue.seconds if self.cue else 0))

    def _next(self) -> None:
        self._round.advance()
        self._begin()

    def save(self) -> dict[str, Any] | None:
        return self._round.save()

    @cached_property
    def _key(self) -> str:
        """Other questions get another key, so that no answer is put to the wrong one."""
        asked = [(q.text, [answer.label for answer in q.answers]) for q in self.questions]
        return f"quiz:{self.kept_as}:{crc32(ascii(asked).encode()):08x}"

    def kept(self) -> SavedWork | None:
        return SavedWork(self._key, self.save()) if self.kept_as else None

    def offer(self, saved: str) -> None:
        self._round = self._round.resumed(saved)
        self._take_up()
        self.cue = None

    @property
    def questions(self) -> list[Question]:
        return self._round.questions

    @property
    def finished(self) -> bool:
        return self._round.finished

    @property
    def result(self) -> Result | None:
        asked = len(self.questions)
        return Result(asked, asked - len(self.missed)) if self.finished else None

    @property
    def at(self) -> int:
        return self._round.at

    @property
    def first(self) -> dict[int, Answer]:
        return self._round.first

    @property
    def given(self) -> Answer | None:
        """The answer that is being explained."""
        return self._turn.shown if self._turn else None

    @property
    def missed(self) -> set[int]:
        return {index for index, answer in self.first.items() if not answer.right}

    def moment(self) -> Hashable:
        return self._turn, len(self._round.turns[-1])

    def wait(self) -> float | None:
        return self._countdown.wait() if self._countdown else None

    def tick(self) -> None:
        if self._turn and self._countdown and not self._countdown.left:
            self.give(self._turn.question.answer(TIMEOUT))
            self._turn.revealed = True

    def give(self, answer: Answer) -> None:
        """Answer the present question."""
        turn, at = self._turn, self.at
        if turn is None or turn.over:
            return
        self._countdown = None
        self.cue = next(iter(answer.why.sounds), None)
        if not turn.take(answer):
            return
        first = at not in self.first
        self.attempts += self._round.take(answer)
        if first:
            self.on_first_answer(at, answer)

    def on_first_answer(self, index: int, answer: Answer) -> None:
        """Called once for each question, when it is first answered."""

    def title(self) -> str:
        """The small heading over a question."""
        if self.at in self._round.past:
            return f"Question {self.at + 1} again"
        return f"Question {self.at + 1} of {len(self.questions)}"

    def ending(self) -> Child:
        """The page that ends the round."""
        return self.score(), line(button("again", "Try them again", self.restart))

    def score(self) -> Child:
        total = len(self.questions)
        text = f"You got {total - len(self.missed)} of {total} at the first try."
        return [
            el("p.rx-big", "All done!" if self.missed else "★ All right at the first try!"),
            self._progress(),
            el("p", text),
            parts.announce(text),
        ]

    def _progress(self) -> Node:
        def dot(index: int) -> Node:
            answer = self.first.get(index)
            mark = ("right" if answer.right else "wrong") if answer else None
            return el("span", data_mark=mark, data_now="" if index == self.at else None)

        return el(".rx-dots", map(dot, range(len(self.questions))), aria_hidden=True)

    def _ready(self) -> Child:
        text = (
            f"There {'is' if len(self.questions) == 1 else 'are'} "
            f"{count(len(self.questions), 'question')}, with {count(self.seconds, 'second')} "
            "for each. The clock stops while you read an explanation."
        )
        start = button("begin", "Start the clock", self._begin, primary=True)
        return el("p.rx-big", "Ready?"), el("p", text), line(start), parts.announce(text)

    def _why(self, answer: Answer) -> Explanation:
        if answer.right:
            return replace(answer.why, verdict="right")
        return replace(addressed(answer.why, answer.decisions), verdict="wrong")

    def _onward(self, turn: Turn) -> Node:
        if not turn.over:
            reveal = partial(setattr, turn, "revealed", True)
            return line(el("p.rx-soft", "Have another try."), button("reveal", "Show me", reveal))
        last = not self._round.ahead
        back = self.at in self._round.ahead
        drawn = turn.shown.why.figures[-1:] if turn.shown and self.rhythmic else ()
        return line(
            button("next", "Finish" if last else "Next question", self._next, primary=True),
            [tap_button(self, figure) for figure in drawn],
            el("p.rx-soft", "This one will come back.") if back else None,
        )

    def _settings(self) -> Node:
        mute = partial(self.remember, muted=not self.muted)
        return line(
            parts.keyboard_button(),
            parts.lengths_select(self) if self.rhythmic else None,
            parts.names_select(self),
            button("mute", "Mute", mute, pressed=self.muted),
        )

    def _question(self, turn: Turn) -> Child:
        question = turn.question
        why = self._why(turn.shown) if turn.shown else None
        revealed = f"The answer is {question.solution.label}." if turn.revealed else ""
        return [
            el(".rx-line.rx-spread", el("p.rx-kicker", self.title()), self._settings()),
            self._progress(),
            el("p.rx-question", question.text),
            self._countdown.draw() if self._countdown else None,
            el(
                ".rx-pictures",
                parts.pictures(question.figures),
                parts.hear_all("ask", question.sounds),
            )
            if question.figures or question.sounds
            else None,
            turn.draw(self.give),
            el(".rx-feedback", parts.explained(why, self._onward(turn))) if why else None,
            parts.announce(revealed or parts.spoken(why) or question.text),
        ]

    def draw(self) -> Node:
        if tapping := self.embed():
            return tapping
        if self.finished:
            return parts.box("quiz", "Questions", self.ending()).with_attrs(data_over=True)
        page = self._question(self._turn) if self._turn else self._ready()
        return parts.box("quiz", "Questions", page)
