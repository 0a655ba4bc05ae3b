"""Choose the last two chords of a phrase, and hear how it ends."""

from rumix_edu.questions.exercises.cadences import TEMPO, explain_cadence, in_four_parts, kind_of
from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.screens.explorers._keys import key_select
from rumix_edu.screens.explorers._pitch import SoundingExplorer
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Score
from rumix_edu.theory.key_chords import KeyChord, read_key_chord
from rumix_edu.theory.sound import Sound, perform
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, lengths_select, line, names_select, pictures


class Explorer(SoundingExplorer):
    key = KEYS["C major"]
    first = KeyChord(5)
    last = KeyChord(1)

    @property
    def score(self) -> Score:
        return in_four_parts(self.key, (KeyChord(1), self.first, self.last)).score()

    def sound(self) -> Sound:
        return perform(self.score, TEMPO)

    def _chords(self, field: str, label: str, codes: str) -> Node:
        choices = {one: one.numeral(self.key) for one in map(read_key_chord, codes.split())}
        return line(el("span", label), self.buttons(field, label, choices))

    def draw(self) -> Node:
        key, chords = self.key, (self.first, self.last)
        why = Explanation("These two chords make none of the four cadences", "Change one of them.")
        if kind_of(key, chords):
            why = explain_cadence(key, chords, self.score)
        return self.frame(
            "The tonic chord comes first. Choose the two that follow it",
            why.title,
            line(key_select(key, lambda new: self.change(key=new)), hear("hear", self.sound())),
            self._chords("first", "Next chord", "1b 2b 4 5"),
            self._chords("last", "Last chord", "1 4 5 6"),
            pictures([self.score]),
            el("p.rx-big", why.title),
            el("p", why.summary),
            line(names_select(self), lengths_select(self)),
        )
