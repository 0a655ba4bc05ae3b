"""The circle of fifths, with major keys outside and their relative minors inside."""

import math

from rumix_edu.screens.explorers._pitch import SoundingExplorer, low_on
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.key import SIGNATURES, Key, key_name, key_with, signature
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.steps.scale import signature_words
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, picture

HOURS = 12
_RADII = {"major": 42, "minor": 26.5}
"""As a percentage of the circle's width."""


def _at_hour(hour: int) -> list[int]:
    """The signatures at one place on the circle, the simplest first."""
    return sorted((n for n in SIGNATURES if (n - hour) % HOURS == 0), key=lambda n: (abs(n), -n))


def _face(key: Key) -> list[Node]:
    signs = f"{abs(key.sharps)}{'♯' if key.sharps > 0 else '♭' if key.sharps else ''}"
    return [el("b", f"{key.tonic:name}"), el("small", signs if key.mode == "major" else "min")]


class Explorer(SoundingExplorer):
    sharps = 0
    mode = "major"

    @property
    def key(self) -> Key:
        return key_with(self.sharps, self.mode)

    @property
    def scale(self) -> Scale:
        return Scale(low_on(self.clef, self.key.tonic), self.key.scale.kind)

    def sound(self) -> Sound:
        return melody(self.scale.ascending, pace=0.25)

    def _seat(self, hour: int, mode: str) -> Node:
        here = self.sharps in _at_hour(hour)
        sharps = self.sharps if here else _at_hour(hour)[0]
        angle = math.tau * hour / HOURS
        left, top = 50 + _RADII[mode] * math.sin(angle), 50 - _RADII[mode] * math.cos(angle)
        # At the bottom neither spelling is the simpler, so both are shown.
        keys = [key_with(n, mode) for n in _at_hour(hour) if abs(n) == abs(sharps)]
        return button(
            f"{mode}-{hour}",
            [el("span", _face(key)) for key in keys] if keys[1:] else _face(keys[0]),
            self.to(sharps=sharps, mode=mode),
            pressed=here and mode == self.mode,
            aria_label=", or ".join(f"{key_name(k)}, {signature_words(k.sharps)}" for k in keys),
            data_mode=mode,
            style=f"left:{left:.1f}%;top:{top:.1f}%",
        )

    def draw(self) -> Node:
        key, up = self.key, self.scale.ascending
        signs = " ".join(named(signature(self.sharps)))
        said = f"It has **{signature_words(self.sharps)}**{': ' + signs if signs else ''}."
        twins = (
            button("twin", f"Spell it as {key_name(key_with(n, self.mode))}", self.to(sharps=n))
            for n in _at_hour(self.sharps)
            if n != self.sharps
        )
        circle = el(
            ".rx-circle",
            (self._seat(hour, mode) for mode in _RADII for hour in range(HOURS)),
            el("p.rx-soft", "↻ up a fifth"),
            role="group",
            aria_label="Circle of fifths",
        )
        return self.frame(
            "Press a key: major outside, minor inside",
            f"{key_name(key)}. {said}",
            el(
                ".rx-split",
                circle,
                el(
                    ".rx-stack",
                    el("p.rx-big", key_name(key)),
                    picture(row(up, self.clef, named(up), sharps=self.sharps)),
                    el("p", said),
                    el("p", f"Its relative is **{key_name(key.relative)}**."),
                    line(hear("hear", self.sound()), twins),
                ),
            ),
            self.selects(),
        )
