"""How the computer plays Parrot, and the words of a hint."""

from collections import deque
from collections.abc import Sequence

from rumix_edu.engine.cards import Card
from rumix_edu.engine.game import Level
from rumix_edu.engine.moves import Hint, Move
from rumix_edu.games.parrot.solver import Position, Shift, code, puzzle_of
from rumix_edu.games.parrot.state import ParrotState, fits_on
from rumix_edu.games.solitaire import Guide, guide_for, no_win
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.steps.degree import explain_degree, scale_name, step_to

HINT_SEARCH = 15_000
"""The most positions searched for a win."""
LOOK_AHEAD: dict[Level, int] = {"easy": 150, "normal": 900}
"""The most positions searched for the next card that can go up."""


def _where(state: ParrotState, card: Card) -> str:
    ends = (n for n, column in enumerate(state.columns, 1) if card in column)
    return next((f"column {number}" for number in ends), "the cells")


def raising(state: ParrotState, card: Card, clef: Clef) -> Hint:
    degree, note = card.position - state.tonic + 1, state.in_scale(card)
    nudge = f"A card can go to its foundation. Look at {_where(state, card)}."
    if state.needs_sign(card):
        before = state.scale.ascending[degree - 2]
        nudge += f" It must be a {step_to(state.scale, degree)} above {before:name}."
    return Hint(
        state.move_up(card),
        f"The {card.suit} foundation needs degree {degree} of {scale_name(state.scale)}: "
        f"{note:name}.",
        nudge,
        explain_degree(state.scale, degree, note.alter, clef) if degree > 1 else None,
    )


def _purpose(state: ParrotState, card: Card) -> str:
    """What is gained by moving a card away."""
    column = next((column for column in state.columns if card in column), None)
    if column is None:
        return "That frees a cell."
    for under in reversed(column[:-1]):
        if state.goes_up(under):
            verb = "frees" if under == column[-2] else "digs towards"
            return f"That {verb} {under.suit} {under.note:full}, which can go to its foundation."
    if len(column) == 1:
        return "That empties a column."
    return f"That frees {column[-2].suit} {column[-2].note:full} for a later move."


def _shifting(state: ParrotState, shift: Shift) -> Hint:
    card = next(card for card in state.free if code(card) == shift[0])
    name, source = f"{card.suit} {card.note:full}", _where(state, card)
    if shift[1] == "cell":
        move, do = Move.of("move", card, "cell"), f"Put {name} in a cell."
        nudge = f"The last card of {source} is in the way. Where can any card wait?"
    else:
        number, column = next(
            (number, column)
            for number, column in enumerate(state.columns, 1)
            if fits_on(card, column) and bool(column) == (shift[1] == "card")
        )
        move = Move.of("move", card, number)
        if column:
            do = f"Put {name} on {column[-1].note:full}, the next higher note of its colour."
            nudge = f"Look at {source}. Which card fits on the next higher note of its colour?"
        else:
            do = f"Put {name} in empty column {number}."
            nudge = f"Any card can fill an empty column. Look at {source}."
    return Hint(move, f"{do} {_purpose(state, card)}", nudge)


def _guide(state: ParrotState) -> Guide[Position, Shift]:
    puzzle = puzzle_of(state)
    return guide_for(puzzle, puzzle.position(state.restarted()), HINT_SEARCH)


def _rising(state: ParrotState) -> Card | None:
    return min(filter(state.goes_up, state.free), default=None)


def hint(past: Sequence[ParrotState], clef: Clef) -> Hint:
    state = past[-1]
    puzzle, guide = puzzle_of(state), _guide(state)
    now = puzzle.position(state)
    if not guide.wins(now):
        return no_win(guide.back(list(map(puzzle.position, past))) if past[1:] else 0)
    card = _rising(state)
    return raising(state, card, clef) if card else _shifting(state, guide.move(now))


def _nearest(state: ParrotState, limit: int) -> Shift | None:
    """The start of a shortest way to send a card up. Being shortest, it cannot go in circles."""
    puzzle = puzzle_of(state)
    start = puzzle.position(state)
    seen = {start}
    queue: deque[tuple[Position, Shift | None]] = deque([(start, None)])
    while queue and len(seen) < limit:
        position, first = queue.popleft()
        for shift, after in puzzle.steps(position):
            if after[2] != start[2]:
                return first or shift
            if after not in seen:
                seen.add(after)
                queue.append((after, first or shift))
    return None


def advise(view: ParrotState, level: Level, clef: Clef) -> Hint:
    if card := _rising(view):
        return raising(view, card, clef)
    if level == "strong":
        return hint([view], clef)
    shift = _nearest(view, LOOK_AHEAD[level])
    return _shifting(view, shift) if shift else no_win(0)
