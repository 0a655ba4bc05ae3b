"""What each Fives game must supply to the turn loop: its opening, its needs and its words."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from rumix_edu.base.chance import Chance
from rumix_edu.engine.card_game import CardGame
from rumix_edu.engine.cards import Card, Cards
from rumix_edu.engine.moves import IllegalMove
from rumix_edu.games.fives.spelling import ALTERS
from rumix_edu.games.fives.state import FivesState, Group, Need, Opening
from rumix_edu.theory.decisions import Decision
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Role, Score, named, row
from rumix_edu.theory.note import Note

ON_STAFF = 8
"""How many of the latest notes or chords the staff shows. More cannot be read on a phone."""


@dataclass(frozen=True, kw_only=True)
class Task(CardGame[FivesState]):
    signs: ClassVar[bool] = True
    """Whether a card is played with an accidental."""

    @property
    def alters(self) -> tuple[int, ...]:
        """The accidentals on offer."""
        return ALTERS if self.signs else (0,)

    @property
    def turned_up(self) -> int:
        """How many opening cards there are."""
        return 2

    @abstractmethod
    def accepts(self, opening: Cards) -> bool:
        """Whether these opening cards can be played under the options, or must be redrawn."""

    @abstractmethod
    def begin(self, opening: Cards) -> Opening: ...

    def under_stock(self, opening: Cards) -> Cards:
        """The opening cards that go under the stock."""
        return ()

    def needs(self, state: FivesState) -> tuple[Need, ...]:
        """The notes that may be played now, the oldest first."""
        return tuple(state.need(place) for place in state.group.missing[:1])

    def fits(self, card: Card, note: Note) -> bool:
        return not card.is_joker and card.note.letter == note.letter

    def card_for(self, note: Note) -> str:
        """The card that fits a note, in words."""
        return f"{note.natural:a}"

    @abstractmethod
    def follow(self, state: FivesState, chance: Chance) -> Group | None:
        """The next group, now that the newest has its last note."""

    @abstractmethod
    def task(self, state: FivesState) -> str:
        """What is needed, without giving it away: "a third above D"."""

    @abstractmethod
    def topic(self, state: FivesState) -> str:
        """What this deal is about: "Thirds"."""

    @abstractmethod
    def nudge(self, state: FivesState) -> str: ...

    @abstractmethod
    def role(self, state: FivesState, need: Need) -> str:
        """What a needed note is: "the third of C major"."""

    @abstractmethod
    def working(self, state: FivesState, need: Need) -> Explanation:
        """How to find a needed note, or one that has just been played."""

    @abstractmethod
    def decided(
        self, state: FivesState, need: Need, note: Note, *, right: bool
    ) -> tuple[Decision, ...]:
        """What it shows that a note, in any octave, was given for a need. The main skill is first.

        A player who overlooks the card that fits is wrong, with the needed note itself.
        """

    @abstractmethod
    def mistake(self, state: FivesState, card: Card, note: Note) -> IllegalMove:
        """The answer to a card that was played as a note and does not fit."""

    def shown(self, state: FivesState) -> list[tuple[Need, str]]:
        """The places that lie open on the table, filled or not, each with a caption."""
        before = [(state.need(0, -2), "")] if len(state.groups) > 1 else []
        return [*before, (state.need(0), "start"), (state.need(1), "")]

    def strips(self, state: FivesState) -> list[tuple[str, Score]]:
        """The staves on the table, each with any caption. The last is the chain's."""
        return [("", self.chain_staff(state))]

    def chain_staff(self, state: FivesState) -> Score:
        """The latest notes. A base that is not the note before it is written again."""
        notes: list[Note] = []
        for group in state.groups:
            notes += group.present[notes[-1:] == [group.notes[0]] :]
        notes = notes[-ON_STAFF:]
        roles: list[Role] = ["" for _ in notes[1:]]
        return row(notes, self.staff, named(notes), [*roles, "base"])
