"""Move two notes, and see the interval between them counted."""

from functools import partial

from rumix_edu.screens.explorers._base import StaffExplorer
from rumix_edu.theory.figure import Role, row
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.steps.interval import counting_keys, counting_text
from rumix_edu.theory.wording import an, capital
from rumix_edu.ui.nodes import Action, Node, el
from rumix_edu.ui.pads import key_pad, nudges, staff_pad
from rumix_edu.ui.parts import hear, line


class Explorer(StaffExplorer):
    start = 1

    def _move(self, start: int, position: int) -> None:
        self.start, self.position = start, position
        self.cue = broken_then_struck([self.clef.note(start), self.note])

    def choose(self, note: Note) -> Action:
        return partial(self._move, self.start, self.clef.position(note))

    def draw(self) -> Node:
        start, end = self.clef.note(self.start), self.note
        name = capital(an(number_name(abs(self.position - self.start) + 1)))
        roles: list[Role] = ["base", "right"]

        def move_start(note: Note) -> Action:
            return partial(self._move, self.clef.position(note), self.position)

        first = nudges(start, self.ladder, move_start, prefix="first-", sounding=False)
        second = nudges(end, self.ladder, self.choose, sounding=False)
        return self.frame(
            "Press the staff or a white key to move the second note",
            counting_text(start, end),
            el(
                ".rx-split",
                staff_pad(row([start, end], self.clef, roles=roles), self.choose, sounding=False),
                el(
                    ".rx-stack",
                    line(first, el("span.rx-base", "**first note**")),
                    line(second, el("span.rx-right", "**second note**")),
                    line(el("p.rx-big", name), hear("both", broken_then_struck([start, end]))),
                    el("p", counting_text(start, end)),
                ),
            ),
            key_pad(counting_keys(start, end), self.ladder, self.choose, sounding=False),
            self.selects(),
        )
