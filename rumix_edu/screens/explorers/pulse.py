"""Hear a steady beat, by itself or under a tune."""

from dataclasses import replace
from functools import partial

from rumix_edu.screens.explorers._base import StaffExplorer
from rumix_edu.screens.tapping.app import lamps
from rumix_edu.theory.playback import clicks
from rumix_edu.theory.sound import Sound, perform
from rumix_edu.theory.tune import read_score
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, select

SPEEDS = {"60": "slow: 60", "80": "walking: 80", "120": "quick: 120"}
HOP = "C4 E4 G4 r | G4/8 F4/8 E4/8 D4/8 C4 r | C4/8 D4/8 E4/8 F4/8 G4 r | G4/8 F4/8 E4/8 D4/8 C4 r"


class Explorer(StaffExplorer):
    tempo = 80
    with_tune = False

    def _sound(self) -> Sound:
        beat = 60 / self.tempo
        melody = perform(read_score([HOP]), self.tempo).tones if self.with_tune else ()
        lit = (
            replace(tone, seconds=beat, ref=f"beat-{n}")
            for first in range(0, 16, 4)
            for n, tone in enumerate(clicks((first + count) * beat for count in range(4)))
        )
        return Sound((*lit, *melody), "Play the beat")

    def _switch(self, with_tune: bool) -> None:
        self.with_tune = with_tune
        self.cue = self._sound()

    def _set_tempo(self, chosen: str) -> None:
        self.tempo = int(chosen)
        self.cue = self._sound()

    def draw(self) -> Node:
        said = f"{self.tempo} beats a minute. Beat 1 is the strongest."
        switch = partial(self._switch, not self.with_tune)
        return self.frame(
            "Clap with the beat, and count aloud",
            said,
            line(lamps(4), el("p", said)),
            line(
                hear("play", self._sound()),
                button("tune", "With the tune", switch, pressed=self.with_tune),
                select("tempo", "Tempo", SPEEDS, str(self.tempo), self._set_tempo),
            ),
        )
