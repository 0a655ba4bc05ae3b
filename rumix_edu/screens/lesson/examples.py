"""Widgets to read: a figure with its sound, and a worked example to step through."""

from functools import partial

from rumix_edu.screens.tapping.app import tap_button
from rumix_edu.theory.explanation import Explanation
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import announce, box, button, hear_all, lengths_select, line, pictures


class Exhibit(App):
    """Pictures and sounds. Any steps wait behind a button, and so does counting and tapping."""

    def __init__(self, shown: Explanation) -> None:
        super().__init__()
        self.shown = shown
        self.open = False

    def draw(self) -> Node:
        if tapping := self.embed():
            return tapping
        shown, count = self.shown, tap_button(self, next(iter(self.shown.figures), None))
        toggle = partial(setattr, self, "open", not self.open)
        why = button("why", "Why?", toggle, aria_expanded=self.open) if shown.steps else None
        return box(
            "figure",
            shown.title or "Music",
            el("p.rx-heading", shown.title) if shown.title else None,
            el("p", shown.summary) if shown.summary else None,
            el(
                ".rx-pictures",
                pictures(shown.figures),
                line(hear_all("hear", shown.sounds), why, count),
            ),
            el("ol", (el("li", step.text) for step in shown)) if self.open else None,
        )


class Stepper(App):
    """An explanation, one step at a time."""

    def __init__(self, shown: Explanation, *, rhythmic: bool = False) -> None:
        super().__init__()
        self.shown = shown
        self.rhythmic = rhythmic
        self.at = 0

    def _go(self, at: int) -> None:
        self.at = at
        self.cue = self.shown[at].sound

    def draw(self) -> Node:
        if tapping := self.embed():
            return tapping
        shown, at = self.shown, self.at
        step, last = shown[at], at == len(shown) - 1
        figures = step.figures or shown.figures
        listed = (
            el("li", earlier.text, aria_current="step" if i == at else None)
            for i, earlier in enumerate(shown.steps[: at + 1])
        )
        back = button("back", "Back", partial(self._go, at - 1) if at else None)
        onward = partial(self._go, 0 if last else at + 1)
        return box(
            "example",
            shown.title,
            el(
                ".rx-line.rx-spread",
                el("p.rx-kicker", f"Step {at + 1} of {len(shown)}"),
                lengths_select(self) if self.rhythmic else None,
            ),
            el("p.rx-heading", shown.title),
            el("p", shown.summary) if shown.summary else None,
            line(
                back,
                button("next", "Start again" if last else "Next step", onward, primary=not last),
                hear_all("hear", [step.sound] if step.sound else shown.sounds),
                [tap_button(self, figure) for figure in figures[-1:]],
            ),
            el(".rx-split", pictures(figures), el("ol.rx-steps", listed)),
            announce(step.text),
        )
