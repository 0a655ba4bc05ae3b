"""The waves of a perfect fifth beside those of another interval."""

from rumix_edu.render.waves import Waves
from rumix_edu.screens.explorers._pitch import SoundingExplorer
from rumix_edu.theory.clef import MIDDLE_C
from rumix_edu.theory.interval import code_name
from rumix_edu.theory.sound import Sound, together
from rumix_edu.theory.wording import capital
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, line, picture

RATIOS = {"m2": (16, 15), "M2": (9, 8), "M3": (5, 4), "P4": (4, 3), "P5": (3, 2), "P8": (2, 1)}
"""Waves of the higher note, and of the lower, in the same time. A piano is tuned close to these."""


def _sound(code: str) -> Sound:
    return together([MIDDLE_C, MIDDLE_C.up(code)])


def _text(code: str) -> str:
    high, low = RATIOS[code]
    about = "exactly" if code == "P8" else "about"
    return f"The higher note makes {about} **{high}** waves while the lower makes **{low}**."


def _panel(side: str, code: str, *, drawn: bool) -> Node:
    return el(
        ".rx-stack",
        line(el("p.rx-big", capital(code_name(code))), hear(side, _sound(code))),
        picture(Waves(MIDDLE_C, MIDDLE_C.up(code))) if drawn else None,
        el("p", _text(code)),
    )


class Explorer(SoundingExplorer):
    code = "m2"
    drawn = False

    def wait(self) -> float | None:
        # matplotlib takes half a second to load, so the waves come once the lesson is on screen.
        return None if self.drawn else 0.2

    def tick(self) -> None:
        self.drawn = True

    def sound(self) -> Sound:
        return _sound(self.code)

    def draw(self) -> Node:
        return self.frame(
            "Choose an interval to compare with the fifth",
            f"{capital(code_name(self.code))}. {_text(self.code)}",
            self.buttons("code", "Interval", {c: code_name(c) for c in RATIOS if c != "P5"}),
            el(
                ".rx-split",
                _panel("fifth", "P5", drawn=self.drawn),
                _panel("other", self.code, drawn=self.drawn),
            ),
        )
