"""A chord whose notes can each be moved by a semitone."""

from itertools import pairwise
from typing import ClassVar

from rumix_edu.learner.skills import CHORD_KINDS
from rumix_edu.screens.explorers._pitch import SoundingExplorer, doubles, low_on, spellings
from rumix_edu.theory.chord import MEMBERS
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import keys, named, row
from rumix_edu.theory.interval import code_name
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.qualities import CHORDS
from rumix_edu.theory.sound import Sound, broken_then_struck, together
from rumix_edu.theory.wording import Wording, an
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, pictures

ROOTS = spellings("C D Eb E F F# G A Bb B")
_SIZES = (("m3", "M3"), ("d5", "P5", "A5"), ("d7", "m7", "M7"))
_NAMES = {CHORDS[quality]: quality for quality in CHORD_KINDS}


class ChordExplorer(SoundingExplorer):
    offered: ClassVar[tuple[str, ...]]
    """The qualities that have a button. The first is shown at the start."""
    first_root: ClassVar[Note]

    def __init__(self, clef: Clef, wording: Wording) -> None:
        super().__init__(clef, wording)
        self.root = self.first_root
        self.codes: tuple[str, ...] = CHORDS[self.offered[0]]

    @property
    def tones(self) -> tuple[Note, ...]:
        root = low_on(self.clef, self.root)
        return (root, *(root.up(code) for code in self.codes))

    def sound(self) -> Sound:
        return together(self.tones)

    def _member(self, at: int) -> Node:
        member, sizes = MEMBERS[at + 1], _SIZES[at]

        def bend(word: str, arrow: str, way: int) -> Node:
            code = dict(enumerate(sizes)).get(sizes.index(self.codes[at]) + way)
            action = code and self.to(codes=(*self.codes[:at], code, *self.codes[at + 1 :]))
            label = f"{word} the {member}"
            return button(f"{word.lower()}-{member}", arrow, action or None, aria_label=label)

        size = an(code_name(self.codes[at]))
        return line(
            bend("Lower", "▼", -1),
            bend("Raise", "▲", 1),
            el("span", f"The **{member}**, {self.tones[at + 1]:name}, is {size} above the root."),
        )

    def draw(self) -> Node:
        tones, quality = self.tones, _NAMES.get(self.codes)
        name = f"{self.root:name} {quality}" if quality else "Not one of our chords"
        thirds = ", ".join(Interval(*pair).quality for pair in pairwise(tones))
        said = f"Its thirds, from the bottom: **{thirds}**."
        if not quality:
            said += " Our chords use only major and minor thirds."
        staff = row([*tones, tones], self.clef, named(tones), ["base"])
        kinds = {CHORDS[kind]: kind.removesuffix(" seventh") for kind in self.offered}
        return self.frame(
            "Move one note by a semitone, and hear the chord change",
            f"{name}. {said}",
            (self._member(at) for at in reversed(range(len(self.codes)))),
            line(self.buttons("codes", "Kind", kinds), self.note_select("root", "Root", ROOTS)),
            pictures([staff, keys(tones, ["base"])]),
            line(el("p.rx-big", name), hear("hear", broken_then_struck(tones))),
            el("p", said),
            doubles(tones),
            self.selects(),
        )
