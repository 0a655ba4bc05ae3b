"""Eighth notes at one speed, in the twos of 3/4 or the threes of compound time."""

from rumix_edu.screens.explorers._beats import BeatExplorer
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.steps.meter import beats_of
from rumix_edu.ui.nodes import Node
from rumix_edu.ui.parts import as_choices

RHYTHMS = {"Even": ("8,8", "8,8,8"), "Long, short": ("8.,16", "4,8"), "Beats only": ("4", "4.")}
"""One beat of simple time, and one of compound time."""


class Explorer(BeatExplorer):
    time = "6/8"
    rhythm = "Even"

    @property
    def meter(self) -> Meter:
        return meter(self.time)

    @property
    def beats(self) -> list[str]:
        return [RHYTHMS[self.rhythm][self.meter.kind == "compound"]] * self.meter.beats

    def draw(self) -> Node:
        kind = self.meter.kind
        parts = "three" if kind == "compound" else "two"
        return self.shown(
            "Choose a time signature and a rhythm",
            f"{beats_of(self.meter)} Each splits into {parts}, so the time is **{kind}**.",
            self.score,
            self.buttons("time", "Time signature", as_choices(["3/4", "6/8", "9/8", "12/8"])),
            self.buttons("rhythm", "Rhythm", as_choices(RHYTHMS)),
        )
