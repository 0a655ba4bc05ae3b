"""What a player says of a card while playing it. There is one kind of call for each `asking`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from rumix_edu.base.chance import Chance
from rumix_edu.games.barlines import music
from rumix_edu.games.barlines.cards import RhythmCard
from rumix_edu.games.barlines.state import Piece
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Layer
from rumix_edu.theory.rhythm_figures import Values

MOST_OFFERED = 5


@dataclass(frozen=True)
class Calls(ABC):
    """The calls for one card at one place. A call is the last words of a move."""

    piece: Piece
    card: RhythmCard

    @property
    def left(self) -> Fraction:
        """What remains of the measure after the card: less than nothing, if it is too long."""
        return self.piece.gap - self.card.length

    @cached_property
    def after(self) -> Piece:
        return self.piece.plus(self.card)

    @property
    def written(self) -> Layer:
        """The card as it is written here."""
        return sum(self.after.bars[self.piece.done :], ())[len(self.piece.bars[-1]) :]

    @property
    @abstractmethod
    def labels(self) -> dict[str, str]:
        """Every call that can be made, in the order of its button."""

    @property
    @abstractmethod
    def right(self) -> list[str]:
        """The best comes first."""

    @property
    @abstractmethod
    def always(self) -> list[str]:
        """The calls that are on offer whatever the card."""

    @property
    @abstractmethod
    def slips(self) -> dict[str, str]:
        """The wrong call that each misconception leads to."""

    @property
    @abstractmethod
    def skill(self) -> str: ...

    @abstractmethod
    def ties(self, call: str) -> bool:
        """Whether a right call earns the point for a tie or a split."""

    @abstractmethod
    def truth(self) -> tuple[str, ...]:
        """What the card does, and then the steps that show it."""

    @cached_property
    def offered(self) -> list[str]:
        others = Chance(self.card, self.piece.used, self.piece.done).shuffled(self.labels)
        wanted = dict.fromkeys([*self.always, self.right[0], *self.slips.values(), *others])
        return [call for call in self.labels if call in list(wanted)[:MOST_OFFERED]]

    def decided(self, call: str) -> Judged:
        slips = {cause: slip for cause, slip in self.slips.items() if slip in self.offered}
        causes = " ".join(cause for cause, slip in slips.items() if slip == call)
        right, choices = call in self.right, len(self.offered)
        return Judged(self.skill, causes, tuple(slips), right=right, choices=choices)

    def explained(self, clef: Clef, call: str) -> Explanation:
        title, *texts = self.truth()
        score = music.staff(self.after, clef, self.piece.done, len(self.written))
        why = Explanation(title, "", steps(*texts), (score,), (music.sound(score),), "right")
        if call in self.right:
            return why
        return replace(why, summary=f"The call “{self.labels[call]}” was wrong.", verdict="wrong")

    def shown(self, title: str) -> Explanation:
        """For the player who checks it. The measure is on the table already."""
        return Explanation(title, figures=(Values(self.card.layer),))
