"""Every usual time signature, and what each note and rest is worth in it."""

from dataclasses import replace
from fractions import Fraction

from rumix_edu.screens.explorers._pitch import SoundingExplorer, table
from rumix_edu.theory.beat_words import numeral
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Item
from rumix_edu.theory.meter import meter
from rumix_edu.theory.rhythm_figures import Values
from rumix_edu.theory.sound import Sound
from rumix_edu.theory.steps.meter import explain_meter
from rumix_edu.theory.wording import length_name
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import as_choices, explained, lengths_select, line, picture

TIMES = "2/4 3/4 4/4 C 2/2 cut 3/2 4/2 3/8 4/8 6/8 9/8 12/8 6/4 9/4 6/16 5/4 7/4 5/8 7/8"
LENGTHS = tuple(Fraction(8, 2**n) for n in range(7))


class Explorer(SoundingExplorer):
    time = "4/4"

    @property
    def _explanation(self) -> Explanation:
        return explain_meter(meter(self.time), self.clef.name)

    def sound(self) -> Sound:
        return self._explanation.sounds[0]

    def _cells(self, length: Fraction, unit: Fraction) -> list[Child]:
        note = Item((self.note,), length)
        signs = (picture(Values((item,))) for item in (note, replace(note, notes=())))
        worth = (numeral(length * dots / 4 / unit) for dots in (4, 6, 7))
        return [length_name(length), el(".rx-signs", signs), *worth]

    def draw(self) -> Node:
        time = meter(self.time)
        unit = time.unit_length
        counted = "beats" if time.kind == "simple" else f"{length_name(unit)}s"
        times = as_choices(TIMES.split()) | {"C": "common time", "cut": "cut time"}
        rows = ((length == unit, self._cells(length, unit)) for length in LENGTHS)
        return self.frame(
            "Choose a time signature",
            self._explanation.title,
            self.buttons("time", "Time signature", times),
            explained(self._explanation),
            line(el("p", f"The table counts in **{counted}**."), lengths_select(self)),
            table("Values", ("Name", "Note and rest", "Plain", "Dotted", "Two dots"), rows),
        )
