"""Every triad and seventh chord, in each of its positions."""

from itertools import pairwise

from rumix_edu.learner.skills import CHORD_KINDS
from rumix_edu.screens.explorers._pitch import (
    SPELLINGS,
    SoundingExplorer,
    doubles,
    lifted,
    low_on,
    table,
)
from rumix_edu.theory.chord import INVERSIONS, Chord, stack
from rumix_edu.theory.figure import Role, keys, named, row
from rumix_edu.theory.note import Interval
from rumix_edu.theory.qualities import CHORDS
from rumix_edu.theory.sound import Sound, broken_then_struck
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, line, pictures


class Explorer(SoundingExplorer):
    root = SPELLINGS[0]
    quality = "major"
    inversion = 0

    @property
    def positions(self) -> list[Chord]:
        """The chord in root position and in each inversion, each kept low on the staff."""
        tones = stack(self.root, self.quality)
        found = []
        for lifts in range(len(tones)):
            turned = lifted(tones, lifts)
            shift = low_on(self.clef, turned[0]).octave - turned[0].octave
            moved = tuple(tone.in_octave(tone.octave + shift) for tone in turned)
            found.append(Chord(moved, moved[-lifts], self.quality))
        return found

    def change(self, **state: object) -> None:
        # A triad has no third inversion.
        if self.inversion > len(CHORDS[str(state.get("quality", self.quality))]):
            self.inversion = 0
        super().change(**state)

    def sound(self) -> Sound:
        return broken_then_struck(self.positions[self.inversion].notes)

    def draw(self) -> Node:
        every = self.positions
        chord = every[self.inversion]
        name = f"{self.root:name} {self.quality}, {INVERSIONS[self.inversion]}"
        roles: list[Role] = ["base" if other == chord else "" for other in every]
        staff = row([c.notes for c in every], self.clef, [c.figures for c in every], roles)
        stacks = {quality: stack(self.root, quality) for quality in CHORD_KINDS}
        rows = (
            (
                quality == self.quality,
                [
                    quality,
                    " ".join(named(tones)),
                    " + ".join(Interval(*pair).code for pair in pairwise(tones)),
                    ", ".join(CHORDS[quality]),
                ],
            )
            for quality, tones in stacks.items()
        )
        return self.frame(
            "Choose a chord and a position",
            name,
            line(self.note_select("root", "Root", SPELLINGS), self.selects()),
            self.buttons("quality", "Kind", {q: q.replace("seventh", "7") for q in CHORD_KINDS}),
            el("p.rx-big", name),
            pictures([staff, keys(chord.notes)]),
            self.buttons("inversion", "Position", dict(enumerate(INVERSIONS[: len(every)]))),
            line(
                hear("hear", self.sound()),
                el("p", f"From the bass up: **{' '.join(named(chord.notes))}**."),
            ),
            table("Chords", ("Kind", "Notes", "Thirds", "Above the root"), rows),
            doubles(tone for tones in stacks.values() for tone in tones),
        )
