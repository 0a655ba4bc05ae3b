"""The price of a mistake in a solitaire's contest: one of a few tokens, such as pears."""

from dataclasses import dataclass, field, replace
from typing import TypeVar

from rumix_edu.engine.moves import Event
from rumix_edu.theory.wording import who


@dataclass(frozen=True)
class HasLives:
    lives: int = field(default=0, kw_only=True)
    """A contest is lost when none is left. A friendly game does not use them."""


M = TypeVar("M", bound=HasLives)


def lose_one(state: M, token: str) -> tuple[M, list[Event]]:
    left = state.lives - 1
    text = f"{who(0)} lost a {token}. That leaves {left or 'none'}."
    return replace(state, lives=left), [Event("price", text, 0)]
