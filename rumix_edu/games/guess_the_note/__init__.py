"""Guess the Note.

Each player has fifteen cards face up and one secret card. On a turn, ask one yes-or-no question
about the other player's secret and turn down the cards that the answer rules out, or guess it.
The first right guess wins, but if the starter makes it, the other player has one last guess.

Moves: "ask line", "ask line-2", "yes", "no", "down G4 A4", "done", "guess G4 G".
"""

from rumix_edu.games.guess_the_note.game import GuessTheNote

__all__ = ["GuessTheNote"]
