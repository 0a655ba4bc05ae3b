"""A beat split in two or in three, whichever way its time signature splits it."""

from rumix_edu.screens.explorers._beats import BeatExplorer
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.ui.nodes import Node
from rumix_edu.ui.parts import as_choices

BEATS_A_MINUTE = 66
SPLITS = {"2/4": {2: "8,8", 3: "3(8,8,8)"}, "6/8": {2: "2(8,8)", 3: "8,8,8"}}
SAID = {
    "2/4": "A beat of 2/4 splits into two by itself. Three need a **triplet**, marked 3.",
    "6/8": "A beat of 6/8 splits into three by itself. Two need a **duplet**, marked 2.",
}


class Explorer(BeatExplorer):
    time = "2/4"
    first = 2
    second = 3

    @property
    def meter(self) -> Meter:
        return meter(self.time)

    @property
    def beats(self) -> list[str]:
        return [SPLITS[self.time][parts] for parts in (self.first, self.second)]

    @property
    def tempo(self) -> float:
        return BEATS_A_MINUTE * float(self.meter.length / 2)

    def draw(self) -> Node:
        return self.shown(
            "Split each beat",
            SAID[self.time],
            self.score,
            self.buttons("time", "Time signature", as_choices(SPLITS)),
            self.buttons("first", "Beat 1", {2: "Beat 1 in two", 3: "Beat 1 in three"}),
            self.buttons("second", "Beat 2", {2: "Beat 2 in two", 3: "Beat 2 in three"}),
        )
