"""Fours.

Ask another player for one card, by its colour and name. If they hold it they must find it and
hand it over, and you ask again; if not, you draw. One note in all four colours is a Four, and is
laid down at once. In the sequence variant a Four is four neighbouring notes in one colour. The
player with most Fours wins.

Moves: "ask 2 red G4" (players count from 1), "give red-G4", "none", "draw", "pass".
"""

from rumix_edu.games.fours.game import Fours
from rumix_edu.games.fours.state import FoursState

__all__ = ["Fours", "FoursState"]
