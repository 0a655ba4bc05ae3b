"""The mistakes of a computer player in a contest. They are a learner's mistakes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from rumix_edu.base.chance import Chance
from rumix_edu.engine.game import Level
from rumix_edu.engine.moves import Hint, IllegalMove, Move, decisions_of
from rumix_edu.engine.record import Record
from rumix_edu.engine.referee import AnyContest, say
from rumix_edu.learner.classify import classify
from rumix_edu.theory.decisions import Decision

RATES: dict[Level, int] = {"easy": 40, "normal": 20, "strong": 3}
"""How many of a hundred answers are wrong."""
MOST_TRIES = 30
Try = tuple[Move, tuple[Decision, ...]]


def _tried(game: AnyContest, last: Record, moves: Iterable[Move], chance: Chance) -> Iterator[Try]:
    for move in moves:
        try:
            yield move, decisions_of(game.play(last.state, move, chance)[1])
        except IllegalMove as refusal:
            yield move, refusal.decisions


def _tries(game: AnyContest, last: Record, right: Move, chance: Chance) -> Iterable[Try]:
    if last.question:
        return ((say(a), a.decisions) for a in chance.shuffled(last.question.answers))
    if not next(_tried(game, last, [right], chance))[1]:  # It is no answer, so it has no slip.
        return ()
    moves = game.slips(game.view(last.state, last.state.turn), right, chance)
    return _tried(game, last, islice(moves, MOST_TRIES), chance)


def slipped(game: AnyContest, last: Record, best: Hint, level: Level, chance: Chance) -> Hint:
    """Now and then a wrong answer in place of the best: one with a known cause, if there is one."""
    if chance.below(100) >= RATES[level]:
        return best
    found = None
    for move, decisions in _tries(game, last, best.move, chance):
        wrong = [decision for decision in decisions if not decision.right]
        known = any(classify(decision).causes for decision in wrong)
        if known or (wrong and not found):
            found = move
        if known:
            break
    slip = "This is a mistake that a learner might make."
    return replace(best, move=found, reason=slip, explanation=None) if found else best
