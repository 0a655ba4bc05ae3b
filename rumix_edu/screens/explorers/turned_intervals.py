"""Invert an interval, or widen it by an octave."""

from rumix_edu.learner.skills import INTERVALS
from rumix_edu.questions.hard_spellings import inversion_text, widened
from rumix_edu.screens.explorers._pitch import SPELLINGS, SoundingExplorer, doubles, low_on
from rumix_edu.theory.figure import keys, named, row
from rumix_edu.theory.interval import code_name
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import Sound, broken_then_struck
from rumix_edu.theory.wording import an, capital, count
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, line, pictures, select

_FORMS = {
    "simple": "As it is",
    "inverted": "Lift the lower note",
    "compound": "Lift the upper note",
}


class Explorer(SoundingExplorer):
    low = SPELLINGS[0]
    code = "M3"
    form = "simple"

    @property
    def pair(self) -> tuple[Note, Note]:
        low = low_on(self.clef, self.low)
        if self.form == "inverted":
            return low.up(self.code), low.up("P8")
        return low, low.up(widened(self.code) if self.form == "compound" else self.code)

    def sound(self) -> Sound:
        return broken_then_struck(self.pair)

    def draw(self) -> Node:
        pair, made = self.pair, Interval(*self.pair)
        name = f"{pair[0]:name} up to {pair[1]:name} is {an(made.name)}"
        remark = {
            "simple": f"It has {made.number} letters and {count(made.semitones, 'semitone')}.",
            "inverted": inversion_text(self.code),
            "compound": f"That is an octave and {an(code_name(self.code))}. The quality stays.",
        }[self.form]
        codes = {code: code_name(code) for code in INTERVALS[:-1]}
        return self.frame(
            "Choose an interval. Then lift one of its notes by an octave",
            f"{name}. {remark}",
            line(
                self.note_select("low", "From", SPELLINGS),
                select("code", "Interval", codes, self.code, lambda code: self.change(code=code)),
            ),
            self.buttons("form", "What to do", _FORMS),
            pictures([row(pair, self.clef, named(pair), ["base"]), keys(pair, ["base"])]),
            line(el("p.rx-big", capital(name)), hear("hear", self.sound())),
            el("p", remark),
            doubles(pair),
            self.selects(),
        )
