"""Scale Champ.

Two cards choose a major or natural minor scale. On your turn draw one card or two, keep the
notes of the scale that you still need, and discard the rest. Two of the same note lose the turn,
and a danger card loses your whole hand. The first to hold all eight notes, and to lay them out
in order with the right accidentals, wins.

Moves: "draw 1", "draw 2", "draw 3" (a new hand), "keep red-D4 joker-1", "keep" (nothing),
"lay red-B4 flat", "lay joker-1 F sharp", "signature 2#", "signature 1b", "signature 0".
"""

from rumix_edu.games.scale_champ.game import ScaleChamp
from rumix_edu.games.scale_champ.state import ChampState

__all__ = ["ChampState", "ScaleChamp"]
