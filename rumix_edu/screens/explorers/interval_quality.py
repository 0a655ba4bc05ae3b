"""Stretch and shrink an interval by a semitone, keeping its letters."""

from rumix_edu.screens.explorers._pitch import SoundingExplorer, doubles, low_on, spellings
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.interval import QUALITIES, is_perfect, number_name
from rumix_edu.theory.note import Interval
from rumix_edu.theory.sound import Sound, broken_then_struck
from rumix_edu.theory.steps.interval import semitone_keys
from rumix_edu.theory.wording import capital, count
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, pictures

LOWS = spellings("C D E F G A B")


def _sizes(number: int) -> str:
    """The qualities that a number can have, from narrow to wide."""
    return "dPA" if is_perfect(number) else "dmMA"


class Explorer(SoundingExplorer):
    low = LOWS[0]
    number = 3
    quality = "M"

    @property
    def interval(self) -> Interval:
        low = low_on(self.clef, self.low)
        return Interval(low, low.up(f"{self.quality}{self.number}"))

    def change(self, **state: object) -> None:
        number = state.get("number")
        if isinstance(number, int) and self.quality not in _sizes(number):
            state["quality"] = "P" if is_perfect(number) else "M"
        super().change(**state)

    def sound(self) -> Sound:
        return broken_then_struck([self.interval.low, self.interval.high])

    def _bend(self, node_id: str, label: str, way: int) -> Node:
        sizes = dict(enumerate(_sizes(self.number)))
        quality = sizes.get(_sizes(self.number).index(self.quality) + way)
        return button(node_id, label, self.to(quality=quality) if quality else None)

    def draw(self) -> Node:
        shown = self.interval
        pair = [shown.low, shown.high]
        said = (
            f"{shown.low:name} to {shown.high:name} spans **{shown.number} letters** and "
            f"**{count(shown.semitones, 'semitone')}**."
        )
        staff = row(pair, self.clef, named(pair), ["base", "right"])
        return self.frame(
            "Choose a number, then bend the upper note",
            f"{capital(shown.name)}. {said}",
            self.buttons("number", "Number", {n: number_name(n) for n in range(2, 9)}),
            line(
                self._bend("shrink", "▼ Shrink", -1),
                self.buttons("quality", "Quality", {q: QUALITIES[q] for q in _sizes(self.number)}),
                self._bend("stretch", "▲ Stretch", 1),
            ),
            pictures([staff, semitone_keys(shown.low, shown.high)]),
            line(el("p.rx-big", capital(shown.name)), hear("hear", self.sound())),
            el("p", said),
            doubles(pair),
            line(self.note_select("low", "Lower note", LOWS), self.selects()),
        )
