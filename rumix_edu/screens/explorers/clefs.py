"""One note, written in all four clefs."""

from rumix_edu.screens.explorers._pitch import SoundingExplorer
from rumix_edu.theory.clef import CLEFS, MIDDLE_C, Clef, place
from rumix_edu.theory.figure import keys, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.snippet import Snippet
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.steps.clefs import from_middle_c
from rumix_edu.theory.wording import Wording, capital
from rumix_edu.ui.nodes import Action, Node, el
from rumix_edu.ui.pads import key_pad, nudges
from rumix_edu.ui.parts import hear, line, names_select, picture


class Explorer(SoundingExplorer):
    def __init__(self, _clef: Clef, wording: Wording) -> None:
        super().__init__(CLEFS["alto"], wording)
        self.position = self.clef.position(MIDDLE_C)

    def sound(self) -> Sound:
        return melody([self.note])

    def choose(self, note: Note) -> Action:
        return self.to(position=self.clef.position(note))

    def _written(self, clef: Clef) -> Node:
        where = place(clef.position(self.note))
        middle = [(clef.position(MIDDLE_C), "")]
        staff = row([self.note], clef, roles=["base"], guides=middle)
        return el(
            "div",
            el("p", f"**{capital(clef.name)}**: {where}"),
            picture(Snippet(staff, f"{clef.name} clef, {where}")),
        )

    def draw(self) -> Node:
        note = self.note
        said = f"**{note:full}** is {from_middle_c(note)}."
        return self.frame(
            f"Press a white key. The shading shows middle {MIDDLE_C:name}",
            said,
            key_pad(keys([note], ["base"]), self.ladder, self.choose, sounding=False),
            line(
                nudges(note, self.ladder, self.choose, sounding=False),
                hear("hear", self.sound()),
                el("p", said),
            ),
            el(".rx-four-clefs", (self._written(clef) for clef in CLEFS.values())),
            line(names_select(self)),
        )
