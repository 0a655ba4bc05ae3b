"""Hear each degree walk home to the tonic, and then find a hidden one."""

from dataclasses import replace
from functools import partial

from rumix_edu.base.chance import Chance
from rumix_edu.questions.dictation import DEGREES, Melody, number
from rumix_edu.screens.explorers._base import StaffExplorer
from rumix_edu.theory.figure import row
from rumix_edu.theory.key import key, key_name
from rumix_edu.theory.sound import Sound, melody, together
from rumix_edu.theory.wording import count
from rumix_edu.ui import parts
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, line

KEYS = {name: key(name) for name in ("C", "G", "F", "D", "Am", "Em", "Dm")}


def way_home(degree: int) -> tuple[int, ...]:
    return tuple(range(degree, 0, -1)) or (0, 1)


class Explorer(StaffExplorer):
    home, degree, hidden_so_far = "C", 3, 0
    hidden: int | None = None
    verdict = ""

    @property
    def _walk(self) -> Melody:
        return Melody(KEYS[self.home], way_home(self.degree), self.clef)

    def _in_key(self, *degrees: int) -> Sound:
        note = self._walk.note
        return together(map(note, (1, 3, 5))).then(melody(map(note, degrees), pace=0.6), gap=0.4)

    def _hide(self) -> None:
        lap, at = divmod(self.hidden_so_far, len(DEGREES))
        self.hidden, self.verdict = Chance("way home", lap).shuffled(DEGREES)[at], ""
        self.hidden_so_far += 1
        self.cue = self._in_key(self.hidden)

    def _choose(self, degree: int) -> None:
        self.degree, self.verdict = degree, ""
        if degree == self.hidden:
            self.hidden, self.verdict = None, "**You found it!** "
        elif self.hidden is not None:
            self.verdict = (
                f"The hidden note is **{'higher' if self.hidden > degree else 'lower'}**. "
            )
        self.cue = self._in_key(*way_home(degree))

    def draw(self) -> Node:
        walk, degree = self._walk, self.degree
        far = f"{count(abs(degree - 1), 'step')} {'above' if degree else 'below'} home"
        said = f"{self.verdict}Degree {number(degree)} is {'home' if degree == 1 else far}."
        if self.hidden is not None and not self.verdict:
            said = "Sing from the hidden note to home. Which degree was it?"
        staff = row(
            walk.notes, self.clef, [*map(number, walk.degrees)], ["base"], sharps=walk.key.sharps
        )
        again = (
            None
            if self.hidden is None
            else replace(self._in_key(self.hidden), label="Hear it again")
        )
        names = {name: key_name(home) for name, home in KEYS.items()}
        return self.frame(
            "Press a degree, and hear it walk home",
            said,
            line(button(f"degree-{d}", number(d), partial(self._choose, d)) for d in DEGREES),
            el(".rx-split", parts.pictures([staff]), el("p", said)),
            line(
                button("hide", "Hide a note", self._hide, primary=True),
                parts.hear("again", again) if again else None,
                parts.select("key", "Key", names, self.home, partial(setattr, self, "home")),
            ),
            self.selects(),
        )
