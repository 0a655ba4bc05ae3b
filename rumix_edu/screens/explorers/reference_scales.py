"""The major and minor scales of every key signature."""

from rumix_edu.learner.skills import SCALE_KINDS
from rumix_edu.screens.explorers._pitch import SoundingExplorer, doubles, low_on, table
from rumix_edu.theory.figure import keys, named, row
from rumix_edu.theory.key import SIGNATURES, Key, key_name, key_with, signature
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.steps.scale import pattern, signature_words
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import hear, line, pictures


def _mode(kind: str) -> str:
    return "major" if kind == "major" else "minor"


class Explorer(SoundingExplorer):
    kind = "major"
    sharps = 0
    respelled = ""

    def change(self, **state: object) -> None:
        """A new kind keeps the tonic, under its other name if the key has no signature."""
        self.respelled = ""
        if "kind" in state:
            key = Key(self.scale.tonic, _mode(str(state["kind"])))
            sharps = key.sharps
            if sharps not in SIGNATURES:
                self.respelled = (
                    f"{key_name(key)} would need {signature_words(sharps)}, "
                    "so its tonic takes the other name of the same piano key."
                )
                sharps += -12 if sharps > 0 else 12
            state["sharps"] = sharps
        super().change(**state)

    def _scale(self, sharps: int) -> Scale:
        return Scale(low_on(self.clef, key_with(sharps, _mode(self.kind)).tonic), self.kind)

    @property
    def scale(self) -> Scale:
        return self._scale(self.sharps)

    def sound(self) -> Sound:
        return melody(self.scale.ascending, "Hear it go up", 0.3)

    def draw(self) -> Node:
        scales = {sharps: self._scale(sharps) for sharps in SIGNATURES}
        up, down = self.scale.ascending, self.scale.descending
        name = f"{self.scale.tonic:name} {self.kind}"
        lines = [up] if down == up[::-1] else [up, down]
        staves = [row(notes, self.clef, named(notes), sharps=self.sharps) for notes in lines]
        signs = " ".join(named(signature(self.sharps)))
        rows = (
            (
                sharps == self.sharps,
                [f"{s.tonic:name}", signature_words(sharps), " ".join(named(s.ascending))],
            )
            for sharps, s in scales.items()
        )
        return self.frame(
            "Choose a kind of scale and a tonic",
            f"{name}. {self.respelled}".strip(),
            self.buttons("kind", "Kind", {kind: kind for kind in SCALE_KINDS}),
            self.buttons("sharps", "Tonic", {n: f"{s.tonic:name}" for n, s in scales.items()}),
            line(
                el("p.rx-big", name),
                hear("up", self.sound()),
                hear("down", melody(down, "Hear it come down", 0.3)),
            ),
            el("p.rx-soft", self.respelled) if self.respelled else None,
            pictures([*staves, keys(up, ["base"])]),
            el("p", f"**Key signature:** {signs or signature_words(0)}."),
            (
                el("p", f"**Steps {way}:** {', '.join(pattern(notes))}.")
                for way, notes in zip(("going up", "coming down"), lines, strict=False)
            ),
            self.selects(),
            table("Scales", ("Tonic", "Key signature", "Going up"), rows),
            doubles(note for scale in scales.values() for note in scale.ascending),
        )
