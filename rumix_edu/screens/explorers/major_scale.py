"""Choose a tonic, then add sharps or flats until the eight letters make a major scale."""

from functools import partial

from rumix_edu.screens.explorers._base import SIGNS, StaffExplorer
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import Role, keys, numbered, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.parse import note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.degree import explain_degree, scale_name, short_pattern, step_to
from rumix_edu.theory.wording import Wording
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, pictures, select

TONICS = ("C", "G", "D", "A", "E", "B", "F", "Bb", "Eb", "Ab")


class Explorer(StaffExplorer):
    def __init__(self, clef: Clef, wording: Wording) -> None:
        super().__init__(clef, wording)
        self.tonic = "G"
        self.alters: dict[int, int] = {}
        """The sign chosen for each degree from 2 to 7."""

    @property
    def scale(self) -> Scale:
        return Scale(note(self.tonic).above(self.clef.note(0)), "major")

    @property
    def notes(self) -> list[Note]:
        first, *middle, last = self.scale.ascending
        return [first, *(n.altered(self.alters.get(d, 0)) for d, n in enumerate(middle, 2)), last]

    def _start_on(self, tonic: str) -> None:
        self.tonic, self.alters = tonic, {}
        self.cue = melody(self.notes, pace=0.3)

    def _sign(self, degree: int, alter: int) -> None:
        self.alters[degree] = alter
        solved = tuple(self.notes) == self.scale.ascending
        self.cue = melody(self.notes if solved else self.notes[:degree], pace=0.3)

    def _degree(self, degree: int) -> Node:
        """A degree's name, the step that leads to it, and its three signs."""
        now = self.notes[degree - 1]
        step = None
        if degree > 1:
            need = step_to(self.scale, degree)
            fits = now.midi - self.notes[degree - 2].midi == (2 if need == "tone" else 1)
            step = el(
                "span.rx-right" if fits else "span.rx-wrong",
                f"**{need[0].upper()}** {'✓' if fits else '✗'}",
            )
        signs = (
            button(
                f"{word}-{degree}",
                sign,
                partial(self._sign, degree, alter),
                pressed=now.alter == alter,
                aria_label=f"degree {degree} {word}",
            )
            for alter, (sign, word) in reversed(SIGNS.items())
        )
        return el(
            ".rx-degree",
            el("span.rx-degree-step", step),
            el("span", f"**{now:name}**"),
            signs if 1 < degree < 8 else el("small", "tonic"),
        )

    def draw(self) -> Node:
        scale, notes = self.scale, self.notes
        pairs = enumerate(zip(notes, scale.ascending, strict=True), 1)
        wrong = next((degree for degree, (mine, right) in pairs if mine != right), None)
        rest: Role = "" if wrong else "right"
        roles: list[Role] = ["base", *[rest] * 7]
        if wrong:
            roles[wrong - 1] = "wrong"
            why = explain_degree(scale, wrong, notes[wrong - 1].alter, self.clef)
            title, said = "Not major yet.", " ".join(step.text for step in why)
        else:
            title = f"That is {scale_name(scale)}!"
            said = f"Every step fits {short_pattern(scale)}. Now try another tonic."
        tonics = {tonic: f"{note(tonic):name}" for tonic in TONICS}
        return self.frame(
            "Press the signs until every step fits the pattern",
            f"{title} {said}",
            pictures([row(notes, self.clef, numbered(notes), roles), keys(notes, roles)]),
            el(
                ".rx-split",
                el(".rx-degrees", map(self._degree, range(1, 9))),
                el(
                    ".rx-stack",
                    el("p.rx-big", title),
                    el("p", said),
                    line(
                        hear("mine", melody(notes, "Hear mine", 0.35)),
                        hear("major", melody(scale.ascending, "Hear it major", 0.35)),
                    ),
                ),
            ),
            line(select("tonic", "Tonic", tonics, self.tonic, self._start_on), self.selects()),
        )
