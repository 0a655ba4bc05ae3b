"""Scales: major and minor, the modes, the pentatonic scales and the chromatic scale."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from rumix_edu.base.errors import check_fields, choose, fold
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.note import Interval, Note, built_on, pitch_of
from rumix_edu.theory.parse import NoteLike, note

if TYPE_CHECKING:
    import music21


# Each degree as an interval above the tonic, which fixes its letter. Any scale may be added:
# nothing that is taught or offered is made from this table.
SCALES = {
    "major": ("P1", "M2", "M3", "P4", "P5", "M6", "M7", "P8"),
    "natural minor": ("P1", "M2", "m3", "P4", "P5", "m6", "m7", "P8"),
    "harmonic minor": ("P1", "M2", "m3", "P4", "P5", "m6", "M7", "P8"),
    "melodic minor": ("P1", "M2", "m3", "P4", "P5", "M6", "M7", "P8"),
    "ionian": ("P1", "M2", "M3", "P4", "P5", "M6", "M7", "P8"),
    "dorian": ("P1", "M2", "m3", "P4", "P5", "M6", "m7", "P8"),
    "phrygian": ("P1", "m2", "m3", "P4", "P5", "m6", "m7", "P8"),
    "lydian": ("P1", "M2", "M3", "A4", "P5", "M6", "M7", "P8"),
    "mixolydian": ("P1", "M2", "M3", "P4", "P5", "M6", "m7", "P8"),
    "aeolian": ("P1", "M2", "m3", "P4", "P5", "m6", "m7", "P8"),
    "locrian": ("P1", "m2", "m3", "P4", "d5", "m6", "m7", "P8"),
    "major pentatonic": ("P1", "M2", "M3", "P5", "M6", "P8"),
    "minor pentatonic": ("P1", "m3", "P4", "P5", "m7", "P8"),
}
CHURCH_MODES = ("ionian", "dorian", "phrygian", "lydian", "mixolydian", "aeolian", "locrian")
"""In the order of the degrees of the major scale that they start on."""
_SHORT = {"minor": "natural minor", "pentatonic": "major pentatonic"}


def _filled(line: tuple[Note, ...]) -> tuple[Note, ...]:
    """A major scale with a note in each tone: the one before, bent towards the next."""
    filled = [line[0]]
    for start, end in pairwise(line):
        if abs(end.midi - start.midi) == 2:
            way = (end.midi - start.midi) // 2
            simple = abs(start.alter + way) < 2  # Otherwise the next is bent back.
            filled.append(
                start.altered(start.alter + way) if simple else end.altered(end.alter - way)
            )
        filled.append(end)
    return tuple(filled)


@dataclass(frozen=True)
class Scale(Explained):
    tonic: Note
    kind: str

    def __post_init__(self) -> None:
        check_fields(self, 'Write rx.scale("A4", "natural minor").', tonic=Note)
        if not isinstance(self.kind, str) or self.kind not in SCALES:
            typed = fold(str(self.kind)).removesuffix(" mode").removesuffix(" scale")
            kind = _SHORT.get(typed, typed)
            object.__setattr__(
                self, "kind", choose(kind, [*SCALES, "chromatic"], "a kind of scale")
            )

    @property
    def ascending(self) -> tuple[Note, ...]:
        if self.kind == "chromatic":
            return _filled(Scale(self.tonic, "major").ascending)
        return built_on(self.tonic, *SCALES[self.kind])

    @property
    def descending(self) -> tuple[Note, ...]:
        if self.kind == "chromatic":
            return _filled(Scale(self.tonic, "major").descending)
        kind = "natural minor" if self.kind == "melodic minor" else self.kind
        return Scale(self.tonic, kind).ascending[::-1]

    @property
    def name(self) -> str:
        return f"{self.tonic.name()} {self.kind}"

    def transpose(self, interval: str | Interval) -> "Scale":
        return scale(self.tonic.transpose(interval), self.kind)

    def to_music21(self) -> "music21.scale.ConcreteScale":
        import music21

        kinds: dict[str, type[music21.scale.ConcreteScale]] = {
            "major": music21.scale.MajorScale,
            "natural minor": music21.scale.MinorScale,
            "harmonic minor": music21.scale.HarmonicMinorScale,
            "melodic minor": music21.scale.MelodicMinorScale,
            "ionian": music21.scale.MajorScale,
            "dorian": music21.scale.DorianScale,
            "phrygian": music21.scale.PhrygianScale,
            "lydian": music21.scale.LydianScale,
            "mixolydian": music21.scale.MixolydianScale,
            "aeolian": music21.scale.MinorScale,
            "locrian": music21.scale.LocrianScale,
        }
        if self.kind in kinds:
            return kinds[self.kind](pitch_of(self.tonic))
        return music21.scale.ConcreteScale(pitches=[pitch_of(note) for note in self.ascending])

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"scale('{self.tonic}', '{self.kind}')"


def scale(tonic: NoteLike, kind: str = "major", names: str = "english") -> Scale:
    """The scale on a tonic. "minor" alone means natural minor."""
    made = Scale(note(tonic, names), kind)
    _ = made.ascending  # Refuse now a scale that cannot be spelled.
    return made
