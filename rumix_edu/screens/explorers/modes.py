"""Hear the modes and the pentatonic scales on one tonic."""

from rumix_edu.questions.modes import LIKE, plain_of, recipe
from rumix_edu.screens.explorers._pitch import SoundingExplorer, low_on, spellings
from rumix_edu.theory.figure import Role, keys, row
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.steps.degree import scale_name
from rumix_edu.theory.steps.scale import pattern
from rumix_edu.theory.wording import capital
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, line, pictures

TONICS = spellings("C D Eb E F F# G A Bb B")


class Explorer(SoundingExplorer):
    tonic = TONICS[0]
    kind = "dorian"

    @property
    def scale(self) -> Scale:
        return Scale(low_on(self.clef, self.tonic), self.kind)

    def sound(self) -> Sound:
        return melody(self.scale.ascending, "Hear it", 0.3)

    def draw(self) -> Node:
        up, plain = self.scale.ascending, plain_of(self.scale)
        roles: list[Role] = ["" if note in plain.ascending else "right" for note in up]
        labels = [f"{note:name}\n{note.step - up[0].step + 1}" for note in up]
        name, remark = scale_name(self.scale), f"It is {recipe(self.kind)}."
        return self.frame(
            "Choose a scale, and a tonic",
            f"{name}. {remark}",
            self.buttons("kind", "Scale", {kind: capital(kind) for kind in LIKE}),
            line(self.note_select("tonic", "Tonic", TONICS)),
            pictures([row(up, self.clef, labels, roles), keys(up, roles)]),
            line(
                el("p.rx-big", name),
                hear("own", self.sound()),
                hear("plain", melody(plain.ascending, f"Hear {plain.kind}", 0.3)),
            ),
            el("p", remark),
            el("p.rx-soft", f"Steps going up: {', '.join(pattern(up))}."),
            self.selects(),
        )
