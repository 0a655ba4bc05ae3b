"""Build a chord symbol from its root, its kind and its bass."""

from rumix_edu.questions.exercises.symbols import QUALITIES, chord_on, explain_symbol
from rumix_edu.screens.explorers._pitch import SoundingExplorer, doubles, spellings
from rumix_edu.theory.chord import Chord
from rumix_edu.theory.figure import keys, named
from rumix_edu.theory.key_chords import close, symbol_of
from rumix_edu.theory.sound import Sound, broken_then_struck
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, line, pictures

ROOTS = spellings("C C# Db D Eb E F F# G Ab A Bb B")


class Explorer(SoundingExplorer):
    root = ROOTS[0]
    quality = "major"
    inversion = 0

    @property
    def chord(self) -> Chord:
        return chord_on(self.root, self.quality, self.inversion)

    def sound(self) -> Sound:
        return broken_then_struck(close(self.chord, self.clef))

    def draw(self) -> Node:
        chord, why = self.chord, explain_symbol(self.chord, self.clef)
        kinds = {quality: symbol_of(chord_on(self.root, quality)) for quality in QUALITIES}
        basses = dict(enumerate(named(chord.members[:3])))
        return self.frame(
            "Choose a root, a kind of chord and a bass",
            why.title,
            line(self.note_select("root", "Root", ROOTS), self.selects()),
            self.buttons("quality", "Kind", kinds),
            line(el("span", "Bass"), self.buttons("inversion", "Bass", basses)),
            pictures([*why.figures, keys(close(chord, self.clef))]),
            line(el("p.rx-big", why.title), hear("hear", self.sound())),
            el("p", " ".join(step.text for step in why)),
            doubles(chord.notes),
        )
