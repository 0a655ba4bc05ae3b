"""Move a tune to another key, or write it for an instrument."""

from rumix_edu.questions.transposing import TRANSPOSITIONS, in_signature
from rumix_edu.screens.explorers._pitch import SoundingExplorer, low_on, spellings
from rumix_edu.theory.figure import Role, named, row, shifted
from rumix_edu.theory.key import Key
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.wording import capital
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line, pictures, select

TONICS = spellings("C D Eb F G A Bb")
_DEGREES = (1, 2, 3, 4, 5, 3, 1)


class Explorer(SoundingExplorer):
    tonic = TONICS[0]
    way = "up-M2"
    forgetting = False

    @property
    def key(self) -> Key:
        return Key(self.tonic, "major")

    @property
    def old(self) -> tuple[Note, ...]:
        low = low_on(self.clef, self.tonic).step
        low += 7 * (not TRANSPOSITIONS[self.way].up and low < self.clef.note(4).step)
        return tuple(in_signature(Note.at(low + n - 1), self.key.sharps) for n in _DEGREES)

    @property
    def new(self) -> tuple[Note, ...]:
        moved = TRANSPOSITIONS[self.way].of(self.old)
        return tuple(in_signature(n, self.key.sharps) if self.forgetting else n for n in moved)

    def sound(self) -> Sound:
        return melody(self.new, "Hear it transposed", 0.3)

    def draw(self) -> Node:
        how, old, new, sharps = TRANSPOSITIONS[self.way], self.old, self.new, self.key.sharps
        ways = {
            name: f"{name.split('-')[0]} {way.player(self.clef)}"
            if way.instrument
            else way.distance
            for name, way in TRANSPOSITIONS.items()
            if way.kind != "octave"
        }
        roles: list[Role] = ["" if note in how.of(old) else "wrong" for note in new]
        signed = sharps if self.forgetting else shifted(sharps, how.move)
        said = f"{self.tonic:name} major becomes {how.of((self.tonic,))[0]:name} major"
        remark = f"{how.rule(self.clef)} {how.new_signature(sharps)}".strip()
        if self.forgetting:
            remark = (
                "With the old signature, the marked notes are wrong."
                if any(roles)
                else "This tune is lucky: it uses no note that the new signature changes."
            )
        forget = self.to(forgetting=not self.forgetting)
        return self.frame(
            "Choose a key, and how to transpose",
            f"{said}. {remark}",
            line(
                self.note_select("tonic", "Major key", TONICS),
                select("way", "Transpose", ways, self.way, lambda way: self.change(way=way)),
                button("forget", "Keep the old signature", forget, pressed=self.forgetting),
            ),
            pictures(
                [
                    row(old, self.clef, named(old), sharps=sharps),
                    row(new, self.clef, named(new), roles, sharps=signed),
                ]
            ),
            el("p.rx-big", capital(said)),
            line(hear("old", melody(old, "Hear the tune", 0.3)), hear("new", self.sound())),
            el("p", remark),
            self.selects(),
        )
