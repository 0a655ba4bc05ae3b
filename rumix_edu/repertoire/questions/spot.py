"""A place in a piece, and the short excerpt that shows it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from rumix_edu.base.chance import Chance
from rumix_edu.questions.question import Question
from rumix_edu.repertoire.excerpt import cut, parts_of
from rumix_edu.repertoire.piece import Piece
from rumix_edu.repertoire.reading.draft import UNSURE, literal
from rumix_edu.theory.figure import Bar, Item, Layer, Role, Score, Setting, duration
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import term

ARROW = "↑"
"""Under a marked note. Its colour alone would be lost on paper."""
MOST_STAVES = 6
_MOST_ITEMS = 12
"""A second measure is shown if the two together have no more in one voice."""


@dataclass(frozen=True)
class Spot:
    piece: Piece
    bar: int
    voice: int
    """Its layer."""
    index: int

    @property
    def layer(self) -> Layer:
        return self.piece.score.bars[self.bar].layers[self.voice]

    @property
    def item(self) -> Item:
        return self.layer[self.index]

    @property
    def staff(self) -> int:
        return self.piece.score.staff_of[self.voice]

    @property
    def setting(self) -> Setting:
        return self.piece.score.settings[self.bar]

    @property
    def time(self) -> Fraction:
        return duration(self.layer[: self.index])

    @property
    def held(self) -> bool:
        """Whether a tie leads into it."""
        earlier = self.piece.score.bars[self.bar - 1].layers[self.voice] if self.bar else ()
        return any(x.held_into(self.item) for x in (*earlier, *self.layer[: self.index])[-1:])

    @property
    def chance(self) -> Chance:
        return Chance(self.bar, self.voice, self.index)

    def where(self, *, part: bool = True) -> str:
        """'Measure 3, Alto', to open a question."""
        score, names = self.piece.score, self.piece.parts
        own = next(n for n, staves in enumerate(parts_of(score)) if self.staff in staves)
        number = score.numbers[self.bar]
        place = f"{term('Measure', 'Bar')} {number}" if number else term("Pickup", "Upbeat")
        return f"{place}, {literal(names[own])}" if part and names[1:] else place

    def alone(self, changed: Mapping[int, Item], *, context: bool = True) -> Score:
        """Its voice by itself as it is written, with some items changed in the last measure."""
        score, first = self.piece.score, self.bar
        before = score.bars[first - 1].layers[self.voice] if first and context else ()
        if before and len(before) + len(self.layer) <= _MOST_ITEMS:
            first -= score.settings[first - 1][:3] == self.setting[:3] and not self.setting.start
        layers = [bare(score.bars[b].layers[self.voice]) for b in range(first, self.bar + 1)]
        layers[-1] = tuple(changed.get(n, item) for n, item in enumerate(layers[-1]))
        clef, sharps = self.setting.clefs[self.staff], score.signature(self.bar, self.staff)
        bars = tuple(Bar((layer,)) for layer in layers)
        return Score(bars, clef, self.setting.meter, sharps if abs(sharps) < 8 else 0)


class Asked(NamedTuple):
    kind: str
    fact: object
    """The right answer, as a value."""
    spot: Spot
    question: Question


def spots_of(piece: Piece) -> Iterator[Spot]:
    """Every note and chord whose pitch is certain."""
    for voice in range(len(piece.score.staff_of)):
        for bar, index, item in piece.score.line(voice):
            if item.notes and UNSURE not in item.signs:
                yield Spot(piece, bar, voice, index)


def bare(layer: Iterable[Item]) -> Layer:
    """With no lyrics or chord symbols, which might give an answer away."""
    return tuple(replace(item, label="", above="") for item in layer)


def marked(item: Item, *, arrow: bool = True) -> Item:
    base: tuple[Role, ...] = ("base",)
    return replace(item, roles=base * len(item.notes), label=ARROW * arrow, above="")


def together(piece: Piece, bars: range) -> Score | None:
    """All the staves, if they are few and all sound as they are written."""
    score = piece.score
    if len(score.system) > MOST_STAVES or any(staff.sounds for staff in score.system):
        return None
    part = cut(score, bars, range(len(score.system)))
    plain = (
        Bar(tuple(map(bare, bar.layers)), meter=bar.meter, sharps=bar.sharps, clefs=bar.clefs)
        for bar in part.bars
    )
    return replace(part, bars=tuple(plain), staves=tuple(replace(s, name="") for s in part.staves))


def posed(question: Question, spot: Spot, shown: Score, heard: Score | None = None) -> Question:
    sound = perform(heard or shown, min(spot.piece.tempo, 120), "Listen")
    return question.changed(figures=(shown,), sounds=(sound,))
