"""Raise the sixth and seventh degrees of a minor scale."""

from rumix_edu.screens.explorers._pitch import SoundingExplorer, low_on, spellings
from rumix_edu.theory.figure import Role, keys, numbered, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.steps.scale import pattern
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, pictures

TONICS = spellings("A B C C# D E F F# G")
_KINDS = {
    frozenset[int](): ("natural minor", "Degree 7 is a tone below the tonic."),
    frozenset({7}): ("harmonic minor", "It has a leading note, with a wide gap just before it."),
    frozenset({6, 7}): ("melodic minor", "The wide gap is gone. It comes down as natural minor."),
    frozenset({6}): (
        "Dorian",
        "This folk-song scale raises only degree 6. None of our three does.",
    ),
}


class Explorer(SoundingExplorer):
    tonic = TONICS[0]
    raised = frozenset[int]()

    @property
    def natural(self) -> tuple[Note, ...]:
        return Scale(low_on(self.clef, self.tonic), "natural minor").ascending

    @property
    def rising(self) -> tuple[Note, ...]:
        degrees = enumerate(self.natural, 1)
        return tuple(note.altered(note.alter + (n in self.raised)) for n, note in degrees)

    def sound(self) -> Sound:
        return melody(self.rising, "Hear it go up", 0.3)

    def draw(self) -> Node:
        up, (kind, remark) = self.rising, _KINDS[self.raised]
        down = (self.natural if kind == "melodic minor" else up)[::-1]
        roles: list[Role] = ["right" if n in self.raised else "" for n in range(1, 9)]
        name = f"{self.tonic:name} {kind}"
        switches = (
            button(
                f"raise-{n}",
                f"▲ Raise degree {n}",
                self.to(raised=self.raised ^ {n}),
                pressed=n in self.raised,
            )
            for n in (6, 7)
        )
        return self.frame(
            "Raise a degree. Press again to put it back",
            f"{name}. {remark}",
            line(switches, self.note_select("tonic", "Tonic", TONICS)),
            pictures([row(up, self.clef, numbered(up), roles), keys(up, roles)]),
            line(
                el("p.rx-big", name),
                hear("up", self.sound()),
                hear("down", melody(down, "Hear it come down", 0.3)),
            ),
            el("p", remark),
            el("p.rx-soft", f"Steps going up: {', '.join(pattern(up))}."),
            self.selects(),
        )
