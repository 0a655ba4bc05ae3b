"""What keeps a measure from scoring. The words are made only when they are asked for."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.games.four_measures.chords import Mend, major_chord, mends
from rumix_edu.theory.beat_words import amount, filling, moment_name
from rumix_edu.theory.chord import find_chord, sounds_like
from rumix_edu.theory.figure import WHOLE
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.steps.chord import the_chord
from rumix_edu.theory.wording import an, count, length_name

Kind = Literal["empty", "short", "over", "layers", "length", "same-pitch", "dissonant", "chord"]


class Fault:
    kind: Kind

    @property
    def text(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Empty(Fault):
    kind: Kind = "empty"

    @property
    def text(self) -> str:
        return "The measure is empty. It needs 4 beats of notes or rests."


@dataclass(frozen=True)
class Miscounted(Fault):
    kind: Kind
    layer: int | None
    """Counted from 0. None if the measure has no other layer."""
    beats: Fraction

    @property
    def text(self) -> str:
        name = "The measure" if self.layer is None else f"Layer {self.layer + 1}"
        gap = abs(WHOLE - self.beats)
        found = f"{name} has {amount(self.beats)}, so it is **{self.kind} by {amount(gap)}**."
        if self.kind == "over":
            return f"{found} Take something out, or use a shorter note or rest."
        if notes := filling(gap):
            return f"{found} Add {notes}, or other notes or rests that last as long."
        return found


@dataclass(frozen=True)
class TooManyLayers(Fault):
    used: int
    most: int
    kind: Kind = "layers"

    @property
    def text(self) -> str:
        return f"There are {self.used} layers, and this game allows {count(self.most, 'layer')}."


@dataclass(frozen=True)
class NoSuchLength(Fault):
    kind: Kind = "length"

    @property
    def text(self) -> str:
        shortest = length_name(Fraction(1, 2), article=True)
        return f"Music may have dots, and lengths shorter than {shortest}, but this game has none."


@dataclass(frozen=True)
class Clash(Fault):
    """Notes that may not sound together."""

    kind: Kind
    start: Fraction
    notes: tuple[Note, ...]
    """From the lowest up."""
    roots: tuple[str, ...] = ()
    held: bool = False
    """Whether one of the notes began earlier."""

    @property
    def text(self) -> str:
        say = {"same-pitch": self._same, "dissonant": self._dissonant}.get(self.kind, self._chord)
        held = " A note that is still being held counts too." if self.held else ""
        found, advice = say()
        return f"On {moment_name(self.start)}, {found}{held} {advice}"

    def _same(self) -> tuple[str, str]:
        low, high = self.notes
        found = f"two layers have the very same {low:name}."
        if low != high:
            found = f"{low:name} and {high:name} are the same piano key."
        return found, "In this game, notes that sound together must differ. Move one of them."

    def _dissonant(self) -> tuple[str, str]:
        low, high = self.notes
        try:
            name = an(Interval(low, high).name)
        except RumixError:  # Wildly altered notes make an interval with no name.
            name = "an interval that is not consonant"
        return f"{low:name} and {high:name} start together and make **{name}**.", (
            "This game asks for a consonant pair: a major or minor third or sixth, "
            "or a perfect fourth, fifth or octave."
        )

    def _chord(self) -> tuple[str, str]:
        given = listing(map(self._name, self.notes))
        if chord := find_chord(self.notes):
            name = the_chord(chord)
            why = "it is not on this game’s list of chords"
            if chord.quality != "major":
                why = "this game does not accept it: three notes must make a major chord"
            found = f"{given} make **{name}**. That is good music, but {why}."
        elif (twin := sounds_like(self.notes)) and twin.quality == "major":
            found = f"{given} sound like {the_chord(twin)}, but are **not spelled so**."
        else:
            found = f"{given} sound together and are **not a major chord**."
        ways = ", or ".join(map(self._change, mends(self.notes, self.roots)))
        return found, f"Change {ways}." if ways else "Leave one of them out."

    def _name(self, note: Note) -> str:
        """With its octave if two of the notes share a name."""
        shared = len({n.spelling for n in self.notes}) < len(self.notes)
        return format(note, "full" if shared else "name")

    def _change(self, mend: Mend) -> str:
        root, mended = mend
        pairs = zip(self.notes, mended, strict=True)
        changes = [f"{self._name(old)} to {self._name(new)}" for old, new in pairs if old != new]
        return f"{listing(changes)} to make the {major_chord(root)[0]:name} major triad"
