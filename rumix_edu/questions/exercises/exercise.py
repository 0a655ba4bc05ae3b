"""A sort of question, and the limits within which its facts are chosen."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.grades import Grade
from rumix_edu.questions.exercises.scope import spellings_in
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.key import Key
from rumix_edu.theory.note import BLACK_KEYS, Note

Way = Literal["name", "staff", "keyboard", "ear"]
Facts = tuple[Any, ...]
BEYOND = 100
"""The lesson of whatever the course does not teach."""


def is_plain(note: Note) -> bool:
    """A natural, or a black key with one sign: not E♯, C♭ or a double."""
    return not note.alter or (abs(note.alter) == 1 and note.midi % 12 in BLACK_KEYS)


@dataclass(frozen=True)
class Limits:
    clef: Clef
    positions: range
    accidentals: str
    lesson: int
    """As its `rank`. Nothing from a later lesson may be needed."""
    edition: int
    """A pool grows only by asking this: see `recipe.EDITION`."""
    keys: tuple[Key, ...] = ()
    """If there are any, they take the place of `accidentals`."""
    pitches: range = range(128)
    """As MIDI numbers, since G♯4 is on the line of G4 but above it."""
    grade: Grade | None = None
    """A pool need not ask about its values and clefs, because `rounds.pool` does."""

    def allow_key(self, key: Key) -> bool:
        if self.grade and not self.grade.has_key(key):
            return False
        most = {"none": 0, "some": 7 if self.grade else 4, "all": 7}[self.accidentals]
        return key in self.keys if self.keys else abs(key.sharps) <= most

    def allow(self, notes: Iterable[Note]) -> bool:
        """With keys, all the notes must belong to one of them."""
        notes = list(notes)
        if self.keys:
            spelled = any({n.spelling for n in notes} <= spellings_in(key) for key in self.keys)
        elif self.accidentals == "none":
            spelled = not any(note.alter for note in notes)
        else:
            spelled = self.accidentals == "all" or all(map(is_plain, notes))
        return (
            spelled
            and (not self.grade or self.grade.has_notes(notes))
            and all(
                self.clef.position(note) in self.positions and note.midi in self.pitches
                for note in notes
            )
        )

    def naturals(self) -> list[Note]:
        return [note for note in self.notes() if not note.alter]

    def notes(self) -> list[Note]:
        every = (self.clef.note(at).altered(alter) for at in self.positions for alter in (0, 1, -1))
        return [note for note in every if self.allow([note])]

    def starts(self, grow: Callable[[Note, str], Note | Iterable[Note]], what: str) -> list[Note]:
        """The plain notes from which an interval, chord or scale stays within these limits."""
        found = []
        for note in self.notes() if self.keys else filter(is_plain, self.notes()):
            with suppress(RumixError):  # It would need a triple accidental.
                made = grow(note, what)
                found += [note] * self.allow([note, made] if isinstance(made, Note) else made)
        return found


def judging(skill: str, slips: Mapping[Any, str]) -> Callable[[object], Judged]:
    """Sorts the answers to a question. `slips` gives the cause of those that point to one."""
    return lambda said: Judged(skill, slips.get(said, ""), tuple(dict.fromkeys(slips.values())))


@dataclass(frozen=True)
class Exercise:
    name: str
    """With the way, the clef and the facts, it makes an item. It may never change."""
    ways: tuple[Way, ...]
    ask: Callable[..., Question]
    """Takes the way, the clef and the facts."""
    readers: tuple[Callable[[str], Any], ...]
    """One for each fact."""
    skills: Collection[str] = ()
    """Those that rounds draw it for. With none, it is asked only where a plan names it."""
    pool: Callable[[str, Way, Limits], Iterable[Facts]] = lambda *_: ()
    """All the facts that could be asked about, for one of its skills."""
