"""What explorers share."""

from functools import partial

from rumix_edu.theory.clef import CLEFS, POSITIONS, Clef
from rumix_edu.theory.note import Note
from rumix_edu.theory.wording import Wording
from rumix_edu.ui import parts
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Action, Child, Node, el

SIGNS = {-1: ("♭", "flat"), 0: ("♮", "natural"), 1: ("♯", "sharp")}


class StaffExplorer(App):
    """An explorer with a clef and one note that the learner moves.

    Class attributes say how it starts.
    """

    position = 5

    def __init__(self, clef: Clef, wording: Wording) -> None:
        super().__init__(wording)
        self.clef = clef

    @property
    def note(self) -> Note:
        return self.clef.note(self.position)

    @property
    def ladder(self) -> list[Note]:
        """The notes of the fifteen cards."""
        return [self.clef.note(position) for position in POSITIONS]

    def choose(self, note: Note) -> Action:
        return partial(setattr, self, "position", self.clef.position(note))

    def selects(self) -> Node:
        """The lists that choose the clef and the note names. The clef is this explorer's own."""

        def take(name: str) -> None:
            self.clef = CLEFS[name]

        clefs = parts.select("clef", "Clef", parts.as_choices(CLEFS), self.clef.name, take)
        return parts.line(clefs, parts.names_select(self), parts.keyboard_button())

    def frame(self, invitation: str, said: str, *children: Child) -> Node:
        """The explorer's box. `said` is what a screen reader says after each change."""
        return parts.box(
            "explorer", "Explorer", el("p.rx-kicker", invitation), children, parts.announce(said)
        )
