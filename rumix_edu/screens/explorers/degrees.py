"""The named degrees of any key."""

from rumix_edu.screens.explorers._pitch import SoundingExplorer
from rumix_edu.theory.key import Key, key_name, key_with
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.steps.circle import DEGREE_NAMES, REASONS, degrees_of, degrees_row
from rumix_edu.theory.tonality import MODES
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, line, picture, select

# The minor keys with five and six sharps have a double sharp, which has its own lesson.
_KEYS = {
    f"{sharps} {mode}": key_with(sharps, mode)
    for mode in MODES
    for sharps in range(-6, 7 if mode == "major" else 5)
}


class Explorer(SoundingExplorer):
    chosen = "0 major"
    degree = 5

    @property
    def key(self) -> Key:
        return _KEYS[self.chosen]

    def sound(self) -> Sound:
        """The degree, between the tonic and the nearer way home."""
        notes = degrees_of(self.key, self.clef)
        home = notes[-1] if self.degree > 5 else notes[0]
        return melody([home, notes[self.degree - 1], home], pace=0.6)

    def draw(self) -> Node:
        key, degree = self.key, self.degree
        note = degrees_of(key, self.clef)[degree - 1]
        said = f"The {DEGREE_NAMES[degree]} of {key_name(key)} is **{note:name}**."
        titles = {name: key_name(each) for name, each in _KEYS.items()}
        return self.frame(
            "Choose a key, then press a degree",
            said,
            line(
                select("key", "Key", titles, self.chosen, lambda new: self.change(chosen=new)),
                self.selects(),
            ),
            self.buttons("degree", "Degree", {n: f"{n} {x}" for n, x in DEGREE_NAMES.items()}),
            picture(degrees_row(key, degree, self.clef)),
            el("p.rx-two-lines", f"{said} {REASONS[degree]}"),
            line(hear("hear", self.sound())),
        )
