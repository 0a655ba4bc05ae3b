"""The intervals within an octave, with their sizes in semitones and tones."""

from fractions import Fraction

from rumix_edu.screens.explorers._pitch import SPELLINGS, SoundingExplorer, doubles, low_on, table
from rumix_edu.theory.beat_words import numeral
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.interval import code_name, code_semitones
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import Sound, broken_then_struck
from rumix_edu.theory.steps.interval import semitone_keys
from rumix_edu.theory.wording import capital
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, line, pictures

CODES = ("P1", "m2", "M2", "m3", "M3", "P4", "A4", "d5", "P5", "m6", "M6", "m7", "M7", "P8")


def _cells(low: Note, code: str) -> list[str]:
    size = code_semitones(code)
    return [code, code_name(code), numeral(Fraction(size, 2)), str(size), f"{low.up(code):name}"]


class Explorer(SoundingExplorer):
    low = SPELLINGS[0]
    code = "M3"

    @property
    def interval(self) -> Interval:
        low = low_on(self.clef, self.low)
        return Interval(low, low.up(self.code))

    def sound(self) -> Sound:
        return broken_then_struck([self.interval.low, self.interval.high])

    def draw(self) -> Node:
        low, high = pair = self.interval.low, self.interval.high
        name = f"{capital(code_name(self.code))}: {low:name} to {high:name}"
        rows = ((code == self.code, _cells(low, code)) for code in CODES)
        staff = row(pair, self.clef, named(pair), ["base", "right"])
        return self.frame(
            "Choose an interval",
            name,
            line(self.note_select("low", "Lower note", SPELLINGS), self.selects()),
            self.buttons("code", "Interval", {code: code for code in CODES}),
            pictures([staff, semitone_keys(low, high)]),
            line(el("p.rx-big", name), hear("hear", self.sound())),
            table("Intervals", ("Short", "Name", "Tones", "Semitones", f"Above {low:name}"), rows),
            doubles(low.up(code) for code in CODES),
        )
