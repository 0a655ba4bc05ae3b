"""Stack up to three layers, and see the measure judged and scored."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rumix_edu.games.four_measures.explain import explain_measure
from rumix_edu.games.four_measures.measure import Measure
from rumix_edu.games.four_measures.scoring import Rules
from rumix_edu.screens.explorers._base import SIGNS, StaffExplorer
from rumix_edu.theory.beat_words import HALF, QUARTER
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import WHOLE, Item, Layer
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import together
from rumix_edu.theory.wording import Wording, length_name
from rumix_edu.ui import parts
from rumix_edu.ui.nodes import Action, Node, el
from rumix_edu.ui.pads import nudges
from rumix_edu.ui.parts import button, line

RHYTHMS = {
    "off": ("not used", ()),
    "whole": (f"1 {length_name(WHOLE)}", (Item((Note("C"),), WHOLE),)),
    "halves": (f"2 {length_name(HALF)}s", (Item((Note("C"),), HALF),) * 2),
    "quarters": (f"4 {length_name(QUARTER)}s", (Item((Note("C"),), QUARTER),) * 4),
    "late": (
        f"{length_name(HALF, rest=True)}, {length_name(HALF)}",
        (Item((), HALF), Item((Note("C"),), HALF)),
    ),
}


@dataclass(frozen=True)
class Voice:
    """A layer that stays on one note."""

    note: Note
    rhythm: str

    @property
    def layer(self) -> Layer:
        items = RHYTHMS[self.rhythm][1]
        return tuple(replace(item, notes=(self.note,) * len(item.notes)) for item in items)


class Explorer(StaffExplorer):
    def __init__(self, clef: Clef, wording: Wording) -> None:
        super().__init__(clef, wording)
        root = next(note for note in self.ladder if note.letter == "C")
        self.voices = [
            Voice(root.up("P5"), "halves"),
            Voice(root.up("M3"), "whole"),
            Voice(root, "off"),
        ]
        self.accent = self.repeat = self.consonant = False

    @property
    def measure(self) -> Measure:
        layers = [voice.layer for voice in self.voices]
        places = [(n, i) for n, x in enumerate(layers) for i, item in enumerate(x) if item.notes]
        if self.accent and places:
            n, i = places[0]
            layers[n] = tuple(replace(item, accent=j == i) for j, item in enumerate(layers[n]))
        return Measure(tuple(layers), self.repeat, Rules(consonant=self.consonant))

    def _change(self, n: int, **changes: Any) -> None:
        self.voices[n] = replace(self.voices[n], **changes)
        self.cue = together(voice.note for voice in self.voices if voice.layer)

    def _controls(self, n: int, voice: Voice) -> Node:
        def move(note: Note) -> Action:
            return partial(self._change, n, note=note)

        def sign(alter: int) -> Node:
            on, (symbol, word) = voice.note.alter == alter, SIGNS[alter]
            action = move(voice.note.altered(0 if on else alter))
            return button(f"{word}-{n}", symbol, action, pressed=on, aria_label=word)

        choices = {key: words for key, (words, _) in RHYTHMS.items()}
        name = f"Layer {n + 1}"
        pitch = line(
            nudges(voice.note.natural, self.ladder, move, prefix=f"layer-{n}-", sounding=False),
            map(sign, (-1, 1)),
            el("span.rx-layer-note", f"{voice.note:full}"),
        )
        return el(
            ".rx-line",
            parts.select(
                f"rhythm-{n}", name, choices, voice.rhythm, lambda r: self._change(n, rhythm=r)
            ),
            pitch if voice.layer else None,
            role="group",
            aria_label=name,
        )

    def _switch(self, name: str, label: str) -> Node:
        on = getattr(self, name)
        return button(name, label, partial(setattr, self, name, not on), pressed=on)

    def draw(self) -> Node:
        told = explain_measure(self.measure, self.clef)
        return self.frame(
            "Choose a rhythm and a note for each layer",
            parts.spoken(told),
            (self._controls(n, voice) for n, voice in enumerate(self.voices)),
            line(
                self._switch("accent", "Accent"),
                self._switch("repeat", "Repeat"),
                self._switch("consonant", "Consonant pairs only"),
            ),
            el(
                ".rx-split.rx-feedback",
                parts.pictures(told.figures),
                parts.explained(replace(told, figures=())),
            ),
            line(parts.lengths_select(self), parts.names_select(self)),
        )
