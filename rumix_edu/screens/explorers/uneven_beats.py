"""Five or seven eighth notes, in each order of twos and threes."""

from rumix_edu.base.errors import listing
from rumix_edu.screens.explorers._beats import BeatExplorer
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.steps.meter import units
from rumix_edu.ui.nodes import Node
from rumix_edu.ui.parts import as_choices

ORDERS = ("3+2", "2+3", "2+2+3", "2+3+2", "3+2+2")
WORDS = {2: "**ap**-ple", 3: "**pine**-ap-ple"}


class Explorer(BeatExplorer):
    order = "3+2"

    @property
    def meter(self) -> Meter:
        return meter(f"{self.order}/8")

    @property
    def beats(self) -> list[str]:
        return [",".join("8" * group) for group in self.meter.groups]

    def draw(self) -> Node:
        time = self.meter
        return self.shown(
            "Choose the groups",
            f"This is {time.count}/8: {units(time.count, time)}, in groups of "
            f"{listing(time.groups)}. Say “{', '.join(WORDS[group] for group in time.groups)}”.",
            self.score,
            self.buttons("order", "Groups", as_choices(ORDERS)),
        )
