"""Add sharps or flats to a key signature, and see and hear the two keys that share it."""

from functools import partial

from rumix_edu.base.errors import listing
from rumix_edu.screens.explorers._base import StaffExplorer
from rumix_edu.theory.figure import Role, keys, named, row
from rumix_edu.theory.key import SIGNATURES, key_name, key_with, signature
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import Sound, melody, perform
from rumix_edu.theory.steps.scale import signature_words
from rumix_edu.theory.wording import capital
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, picture


class Explorer(StaffExplorer):
    sharps = 0
    mode = "major"
    signed = True
    """Whether the signs are in a signature, or beside their notes."""

    @property
    def scale(self) -> tuple[Note, ...]:
        key = key_with(self.sharps, self.mode)
        return Scale(key.tonic.above(self.clef.note(0)), key.scale.kind).ascending

    def _sound(self) -> Sound:
        return melody(self.scale, "Hear the scale", 0.28)

    def _set(self, sharps: int, mode: str) -> None:
        self.sharps, self.mode = sharps, mode
        self.cue = self._sound()

    def _change(self, way: int) -> Node:
        sign, other = ("sharp", "flat") if way > 0 else ("flat", "sharp")
        label = f"Take a {other} away" if self.sharps * way < 0 else f"Add a {sign}"
        to = self.sharps + way
        return button(sign, label, partial(self._set, to, self.mode) if to in SIGNATURES else None)

    def draw(self) -> Node:
        notes, sharps = self.scale, self.sharps
        roles: list[Role] = ["right" if note.alter else "" for note in notes]
        score = row(notes, self.clef, named(notes), roles, sharps=sharps if self.signed else 0)
        signs = f": {listing(named(signature(sharps)))}" if sharps else ""
        said = f"{capital(signature_words(sharps))}{signs}"
        modes = [
            button(
                mode,
                key_name(key_with(sharps, mode)),
                partial(self._set, sharps, mode),
                pressed=mode == self.mode,
            )
            for mode in ("major", "minor")
        ]
        flip = partial(setattr, self, "signed", not self.signed)
        return self.frame(
            "Change the key signature",
            f"{notes[0]:name} {self.mode}. {said}.",
            line(self._change(-1), self._change(1)),
            el("p.rx-big", said),
            line(el("span", "Two keys have this signature:"), modes),
            el(".rx-pictures", picture(score), picture(keys(notes, roles))),
            line(
                hear("scale", perform(score, 110, "Hear the scale")),
                button("beside", "Write each sign by its note", flip, pressed=not self.signed),
            ),
            self.selects(),
        )
