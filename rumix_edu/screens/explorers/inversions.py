"""Lift a triad's bass by an octave, again and again."""

from rumix_edu.screens.explorers._pitch import SoundingExplorer, lifted, low_on, spellings
from rumix_edu.theory.chord import INVERSIONS, MEMBERS, Chord, stack
from rumix_edu.theory.figure import Role, keys, named, row
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Interval
from rumix_edu.theory.sound import Sound, broken_then_struck
from rumix_edu.theory.wording import an
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, pictures

ROOTS = spellings("C D Eb E F G A Bb")
_MOST_LIFTS = 3


class Explorer(SoundingExplorer):
    root = ROOTS[0]
    quality = "major"
    lifts = 0

    @property
    def chord(self) -> Chord:
        root = low_on(self.clef, self.root)
        return Chord(lifted(stack(root, self.quality), self.lifts), root, self.quality)

    def sound(self) -> Sound:
        return broken_then_struck(self.chord.notes)

    def draw(self) -> Node:
        chord, lifts = self.chord, self.lifts
        tones, root = chord.notes, chord.root
        roles: list[Role] = ["right" if tone.letter == root.letter else "" for tone in tones]
        lower, upper = (an(number_name(Interval(chord.bass, t).number)) for t in tones[1:])
        name = f"{root:name} {chord.quality}, {INVERSIONS[chord.inversion]}"
        figures = "6/3, or just **6**" if chord.inversion == 1 else f"**{chord.figures}**"
        said = (
            f"The bass is {chord.bass:name}, the **{MEMBERS[chord.inversion]}**. Above it are "
            f"{upper} and {lower}, so the figures are {figures}."
        )
        staff = row([*tones, tones], self.clef, [*named(tones), chord.figures], roles)
        lift = self.to(lifts=lifts + 1) if lifts < _MOST_LIFTS else None
        drop = self.to(lifts=lifts - 1) if lifts else None
        return self.frame(
            "Move one note by an octave. The root is green",
            f"{name}. {said}",
            line(
                button("lift", "▲ Lift the bass", lift, primary=True),
                button("drop", "▼ Drop the top note", drop),
                self.note_select("root", "Root", ROOTS),
                self.buttons("quality", "Kind", {kind: kind for kind in ("major", "minor")}),
            ),
            pictures([staff, keys(tones, roles)]),
            line(el("p.rx-big", name), hear("hear", self.sound())),
            el("p", said),
            self.selects(),
        )
