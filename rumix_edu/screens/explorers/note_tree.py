"""The tree of note values: each row lasts four beats, and each note splits in two."""

from fractions import Fraction
from functools import partial

from rumix_edu.screens.explorers._base import StaffExplorer
from rumix_edu.screens.explorers._rhythm import one_measure, symbol
from rumix_edu.theory.beat_words import EIGHTH, VALUES, amount
from rumix_edu.theory.figure import WHOLE, Item
from rumix_edu.theory.playback import playback
from rumix_edu.theory.sound import item_ref
from rumix_edu.theory.wording import length_name
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, lengths_select, line


class Explorer(StaffExplorer):
    rests = False
    value = WHOLE

    def _play(self, value: Fraction) -> None:
        self.value = value
        item = Item(() if self.rests else (self.clef.note(6),), value)
        self.cue = playback(one_measure((item,) * (WHOLE // value), self.clef), 80, metronome=True)

    def _row(self, value: Fraction) -> Node:
        chosen, name = value == self.value, length_name(value, rest=self.rests)
        sign = symbol(value, rest=self.rests)
        cells = (
            el("span.rx-tree-cell", sign, data_ref=item_ref(0, 0, i) if chosen else None)
            for i in range(WHOLE // value)
        )
        return el(
            "button.rx-tree-row",
            el("span.rx-tree-name", el("span", f"**{name}**"), " ", el("span", amount(value))),
            el("span.rx-tree-cells", cells),
            id=f"row-{WHOLE // value}",
            action=partial(self._play, value),
            type="button",
            aria_pressed=chosen,
        )

    def draw(self) -> Node:
        name = partial(length_name, rest=self.rests)
        said = f"{name(self.value, article=True)} lasts {amount(self.value)}. " + (
            "Two of them share one beat."
            if self.value == EIGHTH
            else f"That is as long as two {name(self.value / 2)}s."
        )
        switch = partial(setattr, self, "rests", not self.rests)
        return self.frame(
            "Press a row to hear it against four beats",
            said,
            el(".rx-tree", map(self._row, VALUES)),
            el("p", said),
            line(button("rests", "Show rests", switch, pressed=self.rests), lengths_select(self)),
        )
