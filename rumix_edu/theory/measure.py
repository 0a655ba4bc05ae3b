"""One measure in layers."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from rumix_edu.base.errors import ROW, RumixError, check_fields, misfit
from rumix_edu.theory.beams import beams
from rumix_edu.theory.clef import Clef, clef_for
from rumix_edu.theory.explained import Explained
from rumix_edu.theory.figure import Bar, Item, Layer, Score, duration
from rumix_edu.theory.grouping import slips
from rumix_edu.theory.meter import FOUR_FOUR, Meter
from rumix_edu.theory.notation import MOST_LAYERS, read_layer, typed
from rumix_edu.theory.to_music21 import to_music21
from rumix_edu.theory.tune import check_tie

if TYPE_CHECKING:
    import music21

MOST_ITEMS = 64
ADVICE = 'Write rx.measure("C4/1", "E4/2 G4/2").'


@dataclass(frozen=True)
class WrittenMeasure(Explained):
    """Notes carry the accidental that they sound with. Empty layers are ignored."""

    layers: tuple[Layer, ...]
    repeat: bool = False
    meter: Meter = field(default=FOUR_FOUR, kw_only=True)

    def __post_init__(self) -> None:
        check_fields(self, ADVICE, layers=ROW, repeat=int, meter=Meter)
        for layer in self.layers:
            if not isinstance(layer, ROW) or (layer and not isinstance(layer[0], Item)):
                raise misfit(self, "layers", ADVICE)

    @property
    def complete(self) -> bool:
        """Every layer in use fills the measure."""
        return {duration(layer) for layer in self.layers if layer} == {self.meter.length}

    @property
    def grouped(self) -> bool:
        """No layer, so far as it goes, breaks a firm rule of grouping."""
        return not any(slips(layer, self.meter) for layer in self.layers)

    @property
    def beams(self) -> tuple[int, ...]:
        """The number of notes under each beam of the first layer."""
        return tuple(map(len, beams(self.bar.layers[0], self.meter)))

    @property
    def bar(self) -> Bar:
        """The layers in use, ready to draw or play."""
        return Bar(tuple(filter(None, self.layers)) or ((),), self.repeat)

    def staff(self, clef: str | None = None) -> Clef:
        """The named clef, or the one that suits the notes."""
        return clef_for((n for layer in self.layers for item in layer for n in item.notes), clef)

    def to_music21(self) -> "music21.stream.Score":
        return to_music21(Score((self.bar,), self.staff(), self.meter), padded=True)

    def __repr__(self) -> str:
        parts = [repr(typed(layer)) for layer in self.layers]
        parts += [f"time='{self.meter}'"] * (str(self.meter) != "4/4") + [
            "repeat=True"
        ] * self.repeat
        return f"measure({', '.join(parts)})"


def read_layers(layers: tuple[str, ...], names: str, meter: Meter) -> tuple[Layer, ...]:
    if not 1 <= len(layers) <= MOST_LAYERS:
        raise RumixError(
            f"A measure needs 1 to {MOST_LAYERS} layers, not {len(layers)}. "
            'Give one text for each, such as measure("C4/1", "E4/2 G4/2").'
        )
    if any(isinstance(text, str) and "|" in text for text in layers):
        raise RumixError("One measure has no barline inside it. For several, use rx.tune.")
    read = tuple(read_layer(text, names, meter) for text in layers)
    if (longest := max(map(len, read))) > MOST_ITEMS:
        raise RumixError(f"That is {longest} notes and rests. A layer holds at most {MOST_ITEMS}.")
    if any(len(item.notes) > 1 for layer in read for item in layer):
        raise RumixError(
            "A layer has one note at a time. Give each note of a chord its own layer, "
            'as in measure("C4/1", "E4/1", "G4/1").'
        )
    for layer in read:
        for item, after in pairwise(layer):
            check_tie(item, after)
    return read
