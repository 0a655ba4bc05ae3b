"""The app that counts a rhythm and judges its taps. `static/tapping.js` times them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.learner.taps import Judgement, judge
from rumix_edu.screens.tapping.marks import marked, timeline, verdict
from rumix_edu.theory.counting import count_in, onsets, over_clicks, passages, with_counts
from rumix_edu.theory.figure import Figure, Score
from rumix_edu.theory.steps.meter import easy_tempo
from rumix_edu.ui import parts
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Input, Node, el
from rumix_edu.ui.parts import button, line, select

SPEEDS = {"slow": 0.75, "walking": 1, "quick": 1.4}
COUNTS = {"numbers": "1 & 2 &", "kodaly": "ta ti-ti (Kodály)"}
GRACE = 1.0
"""Seconds to wait after the music, for a late tap."""
MOST_TAPS = 400


def lamps(beats: int) -> Node:
    numbers = (el("span", str(n + 1), data_ref=f"beat-{n}") for n in range(beats))
    return el(".rx-beat-lamps", numbers, aria_hidden=True)


class Tapper(App):
    """A long score is taken a few measures at a time, and a voice at a time."""

    speed, at = "walking", 0
    found: Judgement | None = None

    def __init__(self, scores: Sequence[Score], close: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.close = close
        self.rhythms = [
            part for s in scores for n in range(len(s.staff_of)) for part in passages(s, n)
        ]
        if not self.rhythms:
            raise RumixError("There is nothing to tap: give some music that has notes.")

    @property
    def score(self) -> Score:
        return self.rhythms[self.at]

    @property
    def tempo(self) -> float:
        return easy_tempo(self.score.settings[0].meter) * SPEEDS[self.speed]

    @property
    def _beat(self) -> float:
        meter = self.score.settings[0].meter
        return float(meter.length / meter.beats)

    @property
    def wanted(self) -> list[float]:
        return [float(time) / self._beat for time in onsets(self.score).values()]

    def _take(self, text: str) -> None:
        """The browser gives each tap in seconds from the start of the count-in."""
        seconds = map(float, re.findall(r"-?[0-9]{1,4}(?:\.[0-9]+)?", text)[:MOST_TAPS])
        wait = float(count_in(self.score))
        self.tapped([(tap * self.tempo / 60 - wait) / self._beat for tap in seconds])

    def tapped(self, taps: list[float]) -> None:
        self.found = judge(self.wanted, taps)

    def _go(self, by: int) -> None:
        self.at, self.found = (self.at + by) % len(self.rhythms), None

    def draw(self) -> Node:
        words = self.preferences.get("counting") or "numbers"
        shown = with_counts(self.score, kodaly=words == "kodaly")
        speeds = parts.as_choices(SPEEDS)
        sound, found = over_clicks(self.score, self.tempo), self.found
        silent = tuple(replace(t, loudness=0) if t.note else t for t in sound.tones)
        tried = found if found and found.taps else None
        told = verdict(found) if found else None
        # One button both starts and taps, so the finger or the focus is already in place.
        pad = button(
            "tap",
            [el("span", "Start"), el("span", "Tap here")],
            Input(self._take),
            primary=True,
            sound=replace(sound, tones=silent),
            data_taps=round(sound.seconds + GRACE, 2),
        )
        several = len(self.rhythms) > 1
        return parts.box(
            "tapping",
            "Count and tap",
            el("p.rx-kicker", f"Rhythm {self.at + 1} of {len(self.rhythms)}") if several else None,
            el(
                "p",
                "Press **Start** and wait for the count. Tap the button or a key for each note.",
            ),
            parts.pictures([marked(shown, tried) if tried else shown]),
            timeline(self.wanted, tried) if tried else None,
            el(".rx-tap-pad", pad, lamps(max(s.meter.beats for s in shown.settings))),
            el(".rx-feedback", parts.explained(told)) if told else None,
            line(
                parts.hear("hear", sound),
                button("back", "Back", partial(self._go, -1)) if several else None,
                button("next", "Next rhythm", partial(self._go, 1)) if several else None,
                select("speed", "Speed", speeds, self.speed, partial(setattr, self, "speed")),
                select("words", "Count", COUNTS, words, lambda new: self.remember(counting=new)),
                parts.keyboard_button(),
                button("count", "Close", self.close) if self.close else None,
            ),
            parts.announce(parts.spoken(told)),
        )


def tap_button(app: App, music: Figure | None) -> Node | None:
    """Makes a Tapper the inner app, if there is a rhythm to tap."""
    if not (isinstance(music, Score) and music.meter and music.meter.symbol != "open"):
        return None
    if not any(item.notes for bar in music.bars for layer in bar.layers for item in layer):
        return None
    close = partial(app.show, None)
    return button("count", "Count and tap", lambda: app.show(Tapper([music], close)))
