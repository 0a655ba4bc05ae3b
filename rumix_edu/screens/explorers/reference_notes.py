"""Every note of the cards, with its place and its name in each system."""

from rumix_edu.screens.explorers._pitch import SoundingExplorer, table
from rumix_edu.theory.clef import place
from rumix_edu.theory.figure import Role, keys, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import Sound, melody, perform
from rumix_edu.ui.nodes import Action, Node, el
from rumix_edu.ui.pads import key_pad, nudges
from rumix_edu.ui.parts import hear, line, picture

_SYSTEMS = {"english": "English", "solfege": "Solfège", "german": "German"}


class Explorer(SoundingExplorer):
    alter = 0

    @property
    def note(self) -> Note:
        return self.clef.note(self.position).altered(self.alter)

    def choose(self, note: Note) -> Action:
        return self.to(position=self.clef.position(note))

    def sound(self) -> Sound:
        return melody([self.note])

    def draw(self) -> Node:
        note, every = self.note, [plain.altered(self.alter) for plain in self.ladder]
        roles: list[Role] = ["base" if other == note else "" for other in every]
        staff = row(every, self.clef, [f"{other:full}" for other in every], roles)
        said = f"**{note:full}** is {place(self.position)}."
        rows = (
            (
                letter == note.letter,
                [
                    " · ".join(Note(letter, alter).name(system) for alter in (-1, 0, 1))
                    for system in _SYSTEMS
                ],
            )
            for letter in "CDEFGAB"
        )
        return self.frame(
            "Choose a sign, then press a piano key",
            said,
            line(
                self.buttons("alter", "Sign", {-1: "♭ flats", 0: "♮ naturals", 1: "♯ sharps"}),
                self.selects(),
            ),
            picture(staff),
            key_pad(keys([note], ["base"]), every, self.choose, sounding=False),
            line(
                nudges(note, every, self.choose, sounding=False),
                hear("hear", self.sound()),
                hear("all", perform(staff, 110, "Hear them all")),
                el("p", said),
            ),
            table("Note names", (f"{system}: ♭ · ♮ · ♯" for system in _SYSTEMS.values()), rows),
        )
