"""Stretch an interval beyond the octave, and bring it back within one."""

from functools import partial

from rumix_edu.screens.explorers._base import StaffExplorer
from rumix_edu.theory.figure import Role, row
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.steps.compound import lowered, simple_number
from rumix_edu.theory.steps.interval import counting_keys
from rumix_edu.theory.wording import an, capital
from rumix_edu.ui.nodes import Action, Node, el
from rumix_edu.ui.pads import key_pad, nudges, staff_pad
from rumix_edu.ui.parts import button, hear, line


class Explorer(StaffExplorer):
    low = 1
    position = 10

    def _move(self, low: int, position: int) -> None:
        self.low, self.position = sorted((low, position))
        self.cue = broken_then_struck([self.clef.note(self.low), self.note])

    def choose(self, note: Note) -> Action:
        return partial(self._move, self.low, self.clef.position(note))

    def _choose_low(self, note: Note) -> Action:
        return partial(self._move, self.clef.position(note), self.position)

    def _octave(self, node_id: str, label: str, steps: int) -> Node:
        to = self.position + steps
        fits = self.low <= to < len(self.ladder)
        return button(node_id, label, partial(self._move, self.low, to) if fits else None)

    def draw(self) -> Node:
        low, high = self.clef.note(self.low), self.note
        number = self.position - self.low + 1
        name, simple = capital(an(number_name(number))), simple_number(number)
        shown: list[Note] = [low, high]
        roles: list[Role] = ["base", "right"]
        if number > 8:
            shown.insert(1, lowered(low, high))
            roles.insert(1, "step")
            said = (
                f"It is **compound**: {an(number_name(simple))} and an octave. {simple} + 7 = "
                f"{number}. The middle note is the higher one, moved down an octave."
            )
        else:
            said = "It is **simple**: it is no wider than an octave."
        above, below = self.ladder[self.low :], self.ladder[: self.position + 1]
        return self.frame(
            "Press the staff or a white key to move the higher note",
            f"{low:full} to {high:full}. {name}. {said}",
            el(
                ".rx-split",
                staff_pad(row(shown, self.clef, roles=roles), self.choose, sounding=False),
                el(
                    ".rx-stack",
                    line(
                        nudges(high, above, self.choose, sounding=False),
                        el("span.rx-right", f"**higher note, {high:full}**"),
                    ),
                    line(
                        self._octave("octave-down", "Down an octave", -7),
                        self._octave("octave-up", "Up an octave", 7),
                    ),
                    line(
                        nudges(low, below, self._choose_low, prefix="low-", sounding=False),
                        el("span.rx-base", f"**lower note, {low:full}**"),
                    ),
                    line(el("p.rx-big", name), hear("both", broken_then_struck([low, high]))),
                    el("p", said),
                ),
            ),
            key_pad(counting_keys(low, high), self.ladder, self.choose, sounding=False),
            self.selects(),
        )
