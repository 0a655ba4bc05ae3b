"""Rumix.

Draw a card, lay sets, runs and chords if you can, and discard one. Once you have laid a
combination you may add to the whole table and rearrange it, as long as every card on it ends the
turn in a combination. The first player with no cards wins.

Moves: "draw", "take", "lay red-C4 red-E4 red-G4", "put red-B4 on 2" (combinations count from 1),
"put red-B4 on new", "back red-B4", "reset", "discard red-B4", "end".
"""

from rumix_edu.games.rumix.game import Rumix
from rumix_edu.games.rumix.state import RumixState

__all__ = ["Rumix", "RumixState"]
