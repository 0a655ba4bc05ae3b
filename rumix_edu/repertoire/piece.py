"""`rx.piece`: a teacher's own music, from a file."""

import os
from dataclasses import dataclass, replace
from numbers import Integral
from typing import TYPE_CHECKING, Any, Self

from rumix_edu.base.errors import RumixError, choose, listing, quote
from rumix_edu.paper.tune import Tune
from rumix_edu.repertoire.excerpt import cut, parts_of
from rumix_edu.repertoire.reading.assembly import assemble
from rumix_edu.repertoire.reading.draft import CONTINUED, NO_METER, Draft, literal
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Score, moved, timed
from rumix_edu.theory.key import Key
from rumix_edu.theory.meter import Meter
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.steps.tune import explain_score
from rumix_edu.theory.transposing import transposed
from rumix_edu.theory.wording import JOINER, count

if TYPE_CHECKING:
    import music21

_WHOLE_PIECE = 8
"""Fewer bars may be a fragment, which can stop on any note."""


@dataclass(frozen=True, repr=False)
class Piece(Tune):
    """Its `key` is None unless the file gives the mode as well as the signature."""

    parts: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    """What is not shown as the file has it."""
    played: bool = False
    """It comes from a MIDI file, so its spelling and its note values are guesses."""

    @property
    def meter(self) -> Meter | None:  # type: ignore[override]
        """None if it has no time signature."""
        return None if self.score.meter == NO_METER else self.score.meter

    @property
    def measures(self) -> int:
        """How many it has. A pickup is not counted."""
        return self.score.numbers[-1] - self.score.first_number + 1

    @property
    def notes(self) -> tuple[Note, ...]:
        """One for each notehead of the file, a voice at a time."""
        lines = map(self.score.line, range(len(self.score.staff_of)))
        items = (item for line in lines for *_, item in line if CONTINUED not in item.signs)
        return tuple(note for item in items for note in (*item.grace, *item.notes))

    def excerpt(
        self, first: int | None = None, last: int | None = None, part: int | str | None = None
    ) -> Self:
        """Measures `first` to `last`; a pickup is measure 0. `part` is a name, or counts from 0."""
        numbers = self.score.numbers
        low, high = numbers[0] if first is None else first, numbers[-1] if last is None else last
        for number in (low, high):
            if not _whole(number) or not numbers[0] <= number <= numbers[-1]:
                raise RumixError(
                    f"There is no measure {quote(number)}. "
                    f"This piece runs from measure {numbers[0]} to {numbers[-1]}."
                )
        if low > high:
            raise RumixError(f"Measure {low} comes after {high}. Give the earlier one first.")
        bars = range(numbers.index(low), len(numbers) - numbers[::-1].index(high))
        chosen = range(len(self.parts)) if part is None else [self._part(part)]
        staves = [staff for n in chosen for staff in parts_of(self.score)[n]]
        score = cut(self.score, bars, staves)
        tempos = [bar.tempo for bar in self.score.bars[: bars.start] if bar.tempo]
        return replace(
            self,
            score=score,
            tempo=tempos[-1] if tempos else self.tempo,
            key=self.key if score.sharps == self.score.sharps else None,
            parts=tuple(self.parts[n] for n in chosen),
        )

    def _part(self, part: int | str) -> int:
        if isinstance(part, str):
            return self.parts.index(choose(part, self.parts, "a part of this piece"))
        if not _whole(part) or not 0 <= part < len(self.parts):
            known = listing((f"{n} ({name})" for n, name in enumerate(self.parts)), "or")
            raise RumixError(f"There is no part {quote(part)}. Choose {known}.")
        return part

    def transpose(self, interval: str | Interval) -> Self:
        """Up by "M2", or down by "-P5"."""
        score = transposed(self.score, interval)
        return replace(self, score=score, key=self.key and self.key.transpose(interval))

    def file(self, ending: str, paper: str = "a4") -> bytes:
        title = self.title.replace("<var>", f"<{JOINER}var>")
        return Tune(self.score, self.tempo, title, self.key).file(ending, paper)

    def __repr__(self) -> str:
        return (
            f"<piece {self.title!r}: {count(self.measures, 'measure')} for {listing(self.parts)}>"
        )


def _whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)


@explanation_of.register
def _piece(music: Piece, clef: str | None) -> Explanation:
    shown = explain_score(music.drawn(clef), music.key, music.tempo, literal(music.title))
    return replace(shown, summary=" ".join([shown.summary, *music.remarks]))


def last_bass(score: Score) -> Note | None:
    """The lowest note, as it is heard, of those that end the music."""
    for bar in reversed(score.bars):
        heard = [
            (time + item.beats, moved(note, way) if (way := score.system[staff].sounds) else note)
            for staff, layer in zip(score.staff_of, bar.layers, strict=True)
            for time, item in timed(layer)
            for note in item.notes
        ]
        if heard:
            return max(heard, key=lambda pair: (pair[0], -pair[1].midi))[1]
    return None


def _believed(key: Key | None, score: Score) -> Key | None:
    """Programs write "major" unless they are told otherwise, so the music may overrule it."""
    if not key or key.sharps != score.sharps:
        return None
    if not (bass := last_bass(score)):
        return key
    home = {key.degree(n).spelling for n in (1, 3, 5)}
    if len(score.bars) >= _WHOLE_PIECE and bass.spelling not in home:
        return None
    minor = key.relative
    if key.mode == "minor" or bass.spelling != minor.tonic.spelling:
        return key
    ending = (n for bar in score.bars[-8:] for x in bar.layers for i in x for n in i.notes)
    leading = minor.degree(7, raised=True).spelling
    return None if any(note.spelling == leading for note in ending) else key


def made_from(draft: Draft) -> Piece:
    score = assemble(draft)
    groups = parts_of(score)
    names = [score.system[group[0]].name.replace(JOINER, "") for group in groups]
    names = [
        f"{name or 'Part'} {n}" if not name or names.count(name) > 1 else name
        for n, name in enumerate(names, 1)
    ]
    if not groups[1:]:  # A lone player needs no name in the margin.
        score = replace(score, staves=tuple(replace(staff, name="") for staff in score.staves))
    return Piece(
        score,
        draft.tempo or 100,
        draft.title,
        _believed(draft.key, score),
        tuple(names),
        tuple(draft.remarks),
        draft.played,
    )


def piece(
    source: "str | os.PathLike[str] | music21.stream.Stream[Any]", number: int | None = None
) -> Piece:
    """A MusicXML, MIDI, ABC or kern file, a music21 stream, or a name in music21's corpus.

    `number` chooses a tune from an ABC file that has several.
    """
    from rumix_edu.repertoire.reading.source import read_source  # It loads music21.

    return made_from(read_source(source, number))


def uploaded(name: str, data: bytes, number: int | None = None) -> Piece:
    from rumix_edu.repertoire.reading.source import read_file

    return made_from(read_file(name, data, number))
