"""The seven triads of any key, with their numerals and inversions."""

from rumix_edu.questions.exercises.numerals import explain_numeral
from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.screens.explorers._keys import key_select
from rumix_edu.screens.explorers._pitch import SoundingExplorer, doubles
from rumix_edu.theory.chord import INVERSIONS
from rumix_edu.theory.figure import Role, row
from rumix_edu.theory.key_chords import TRIADS, KeyChord, close
from rumix_edu.theory.sound import Sound, broken_then_struck
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, lengths_select, line, pictures


class Explorer(SoundingExplorer):
    key = KEYS["C major"]
    degree = 1
    inversion = 0

    @property
    def which(self) -> KeyChord:
        return KeyChord(self.degree, inversion=self.inversion)

    def sound(self) -> Sound:
        return broken_then_struck(close(self.which.chord(self.key), self.clef))

    def draw(self) -> Node:
        key, which = self.key, self.which
        chord, every = which.chord(key), [one.inverted(self.inversion) for one in TRIADS]
        stacks = [close(one.chord(key), self.clef) for one in every]
        roles: list[Role] = ["base" if one == which else "" for one in every]
        labels = [one.numeral(key) for one in every]
        said = explain_numeral(key, which, self.clef).title + "."
        name = f"It is the {chord.root:name} {chord.quality} triad."
        raised = f" Degree 7 is raised to {key.degree(7, raised=True):name}."
        return self.frame(
            "Choose a key, and press each of its chords",
            said,
            line(key_select(key, lambda new: self.change(key=new), KEYS), lengths_select(self)),
            pictures([row(stacks, self.clef, labels, roles, sharps=key.sharps)]),
            self.buttons("degree", "Chord", {one.degree: one.numeral(key) for one in TRIADS}),
            self.buttons("inversion", "Position", dict(enumerate(INVERSIONS[:3]))),
            line(el("p.rx-big", said), hear("hear", self.sound())),
            el("p", name, raised * (key.mode == "minor" and self.degree in (5, 7))),
            doubles(note for notes in stacks for note in notes),
            self.selects(),
        )
