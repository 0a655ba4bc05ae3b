"""What the explorers of intervals, chords and scales share."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypeVar

from rumix_edu.screens.explorers._base import StaffExplorer
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.note import Note
from rumix_edu.theory.parse import note
from rumix_edu.theory.sound import Sound
from rumix_edu.ui.nodes import Action, Child, Node, el
from rumix_edu.ui.parts import button, select

T = TypeVar("T")


def spellings(text: str) -> tuple[Note, ...]:
    """Notes that stand for their names, whatever the octave."""
    return tuple(note(word) for word in text.split())


SPELLINGS = spellings("C C# Db D D# Eb E F F# Gb G G# Ab A A# Bb B")


def low_on(clef: Clef, spelling: Note) -> Note:
    """A spelling in the lowest octave that the cards reach, which leaves room above it."""
    return spelling.above(clef.note(-1))


def lifted(tones: tuple[Note, ...], times: int) -> tuple[Note, ...]:
    """A close chord after its bass has gone up an octave so many times."""
    for _ in range(times):
        tones = (*tones[1:], tones[0].up("P8"))
    return tones


def doubles(tones: Iterable[Note]) -> Node | None:
    """What a double sharp or flat means, when one is on show."""
    meanings = {
        -2: "A **double flat** (♭♭) lowers a note by two semitones.",
        2: "A **double sharp** (an x on the staff) raises a note by two semitones.",
    }
    alters = {tone.alter for tone in tones}
    said = " ".join(meaning for alter, meaning in meanings.items() if alter in alters)
    return el("p.rx-soft", said) if said else None


def table(label: str, heads: Iterable[str], rows: Iterable[tuple[bool, Iterable[Child]]]) -> Node:
    """A table to look things up in. A row is whether it is on show, and its cells."""
    body = (
        el("tr", (el("td", cell) for cell in cells), aria_current=True if shown else None)
        for shown, cells in rows
    )
    head = el("tr", (el("th", words, scope="col") for words in heads))
    return el(
        ".rx-lookup",
        el("table", el("thead", head), el("tbody", body)),
        role="group",
        aria_label=label,
        tabindex=0,
    )


class SoundingExplorer(StaffExplorer):
    """An explorer that plays what it shows after every change."""

    @abstractmethod
    def sound(self) -> Sound: ...

    def change(self, **state: object) -> None:
        vars(self).update(state)
        self.cue = self.sound()

    def to(self, **state: object) -> Action:
        return partial(self.change, **state)

    def buttons(self, field: str, label: str, choices: Mapping[T, str]) -> Node:
        """A button for each value of a field."""
        now = getattr(self, field)
        each = (
            button(f"{field}-{n}", words, self.to(**{field: value}), pressed=value == now)
            for n, (value, words) in enumerate(choices.items())
        )
        return el(".rx-line", each, role="group", aria_label=label)

    def note_select(self, field: str, label: str, offered: Iterable[Note]) -> Node:
        """A list of the notes that a field may hold."""
        known = {str(one): one for one in offered}
        return select(
            field,
            label,
            {text: f"{one:name}" for text, one in known.items()},
            str(getattr(self, field)),
            lambda text: self.change(**{field: known[text]}),
        )
