"""What lies in front of each player: a hand, finished measures and the one being built."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Literal

from rumix_edu.engine.credit import Credited
from rumix_edu.games.four_measures.measure import Measure
from rumix_edu.games.four_measures.pieces import FULL, LENGTHS, Piece, Pieces, beats, number_of
from rumix_edu.games.four_measures.scoring import Rules
from rumix_edu.theory.figure import Bar, Item
from rumix_edu.theory.note import Note

HAND = 8
Place = tuple[int, int]
"""A layer and an index in it, both counted from 0."""


@dataclass(frozen=True)
class Laid:
    piece: Piece
    note: Note | None = None
    """As it sounds. None for a rest."""
    accent: bool = False

    @property
    def length(self) -> int:
        return LENGTHS[self.piece.kind]

    @property
    def item(self) -> Item:
        return Item((self.note,) if self.note else (), beats(self.length), accent=self.accent)


Row = tuple[Laid, ...]
"""One layer of one measure."""


def filled(row: Row) -> int:
    return sum(laid.length for laid in row)


def timed(row: Row) -> Iterator[tuple[int, Laid]]:
    start = 0
    for laid in row:
        yield start, laid
        start += laid.length


def in_force(before: Row, note: Note) -> Note:
    """A note with the sharp or flat that earlier notes have left on its line or space."""
    for laid in reversed(before):
        if laid.note and laid.note.step == note.step:
            return laid.note
    return note.natural if note.alter else note


def written(row: Row) -> list[int | None]:
    """The sign, if any, that stands before each note."""
    return [
        laid.note.alter if laid.note and laid.note != in_force(row[:i], laid.note) else None
        for i, laid in enumerate(row)
    ]


def respelled(entries: Iterable[tuple[Laid, bool]]) -> Row:
    """A row in which each note that is not marked as having its own sign obeys earlier signs."""
    row: Row = ()
    for laid, signed in entries:
        row += (laid if signed or not laid.note else replace(laid, note=in_force(row, laid.note)),)
    return row


@dataclass(frozen=True)
class Sheet:
    """One measure of a board."""

    rows: tuple[Row, ...]
    extras: Pieces = ()
    """The sharps, flats, accents and brackets that lie on it."""

    @property
    def brackets(self) -> int:
        return number_of("bracket", self.extras)

    @property
    def bar(self) -> Bar:
        return Bar(tuple(tuple(laid.item for laid in row) for row in self.rows), self.brackets == 2)

    @property
    def pieces(self) -> Pieces:
        return (*(laid.piece for laid in chain(*self.rows)), *self.extras)

    @property
    def only_full(self) -> "Sheet":
        """As it would be judged with its unfinished layers taken off."""
        return replace(self, rows=tuple(row if filled(row) == FULL else () for row in self.rows))


@lru_cache(maxsize=512)
def judged(sheet: Sheet, rules: Rules, struck: frozenset[str]) -> Measure:
    bar = sheet.bar
    return Measure(bar.layers, bar.repeat, rules, struck)


@dataclass(frozen=True)
class Board:
    hand: Pieces
    sheet: Sheet
    done: tuple[Sheet, ...] = ()
    spent: int = 0
    """How many turns have begun on the present measure."""

    def measures(self, rules: Rules) -> list[Measure]:
        """The finished measures, and then the one being built."""
        found: list[Measure] = []
        struck: frozenset[str] = frozenset()
        for sheet in (*self.done, self.sheet):
            found.append(judged(sheet, rules, struck))
            struck = found[-1].struck_after if found[-1].valid else struck
        return found

    def total(self, rules: Rules) -> int:
        """The score if the game ended now."""
        return sum(measure.score for measure in self.measures(rules))


@dataclass(frozen=True)
class FourMeasuresState(Credited):
    bag: Pieces
    boards: tuple[Board, ...]
    turn: int
    phase: Literal["build", "judge"] = "build"
    """In "judge", the player to move may challenge the other's measure."""
    played: int = 0
    """How many turns have ended, counting both players."""
    limit: int = HAND
    """How many pieces the builder may keep: more than eight only after a tie at the start."""
    touched: Place | None = None
    """The note or rest that was last laid or changed in this turn."""
    edited: bool = False
    owed: int = 0
    """How many turns must end before a finished board ends the game."""
    points: tuple[int, ...] = ()
    """In a contest, what each player's answers have scored."""
    roots: tuple[str, ...] = ()
    """In a contest, the root of the chord on which each player's music in layers ends."""
    coming: Sheet | None = None
    """In a contest, the measure as it will be once the question on the chosen piece is settled."""
