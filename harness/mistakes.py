"""Moves that are probably wrong, in any game: a legal one with a word changed, or a hasty one."""

from rumix_edu.base.chance import Chance
from rumix_edu.engine.cards import HIDDEN, SUITS
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.moves import IllegalMove, Move
from rumix_edu.games.four_measures.pieces import COUNTS
from rumix_edu.games.solitaire import RESIGN
from rumix_edu.games.words import SIGNS

_NAMES = [letter + sign for letter in "ABCDEFG" for sign in ("", "#", "b")]
_FAMILIES = [
    _NAMES,
    [f"{name}{octave}" for name in [*_NAMES, *"ABCDEFG" * 4] for octave in range(2, 6)],
    [*SIGNS],
    [*SUITS, "cell"],
    [*COUNTS],
    ["yes", "no"],
    [*"0123456789", "new"],
    [f"{number}{sign}" for number in range(1, 8) for sign in "#b"],
]
"""Words that can stand in each other's place."""
_HASTY = (
    *("draw", "pass", "none", "done", "back", "keep", "tie", "point 1", "turn", "take", "reset"),
    *("complete", "challenge", "accept", "end", "swap {}", "lay {} {} {}", "put {} on new"),
    *("back {}", "pair {} {}", "give {}", "keep {}", "move {} 1", "name C", "lay half 1 1 C4"),
)


def _near_miss(moves: list[Move], cards: list[str], chance: Chance) -> str:
    if chance.below(2):
        return chance.pick(_HASTY).format(*(chance.pick(cards) for _ in range(3)))
    words = chance.pick(moves).split()
    index = chance.below(len(words) - 1) + 1 if words[1:] else 0
    family = next((family for family in (cards, *_FAMILIES) if words[index] in family), _NAMES)
    words[index] = chance.pick(family)
    return " ".join(words)


def mistaken(match: RawMatch, chance: Chance) -> str:
    """Most tries are turned away before any music is judged, so a few are made to get further."""
    if match.game.contest and chance.below(4):
        return chance.pick([move for move in match.choices() if move != RESIGN] or match.moves())
    seen = match.game.pieces(match.view(match.turn))
    cards = [str(piece) for piece in seen if piece != HIDDEN] or [str(HIDDEN)]
    moves = match.moves()
    for _ in range(chance.pick([1, 10, 10, 10])):
        move = _near_miss(moves, cards, chance)
        try:
            match.judge(move)
            break
        except IllegalMove as refusal:
            if refusal.kind not in ("not-now", "no-such-card"):
                break
    return move
