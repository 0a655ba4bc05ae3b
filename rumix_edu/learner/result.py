"""How a finished game or quiz went."""

from dataclasses import dataclass

STAR_PERCENTS = (0, 70, 90)
"""The share right at the first try that earns each star."""
STAR_QUESTIONS = (0, 3, 6)
"""How many must have been asked for each star. No lesson's contest asks fewer."""


@dataclass(frozen=True)
class Result:
    asked: int
    right: int
    """At the first try, and with no hint."""
    winners: tuple[int, ...] = ()
    """The seats that won a game."""
    scores: tuple[int, ...] = ()

    @property
    def percent(self) -> int:
        return 100 * self.right // max(self.asked, 1)

    @property
    def stars(self) -> int:
        needs = zip(STAR_PERCENTS, STAR_QUESTIONS, strict=True)
        return sum(self.percent >= share and self.asked >= fewest for share, fewest in needs)

    @property
    def merit(self) -> tuple[float, int]:
        """Of two results, the better has the higher share right, or else more right."""
        return self.right / max(self.asked, 1), self.right
