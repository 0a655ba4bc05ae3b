"""The fields that forms share: sets of toggles, a game's options and its deal number."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TypeVar

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import AnyGame
from rumix_edu.engine.options import Option, Setting
from rumix_edu.games import with_rules
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, line, select, text_box

T = TypeVar("T")
Change = Callable[[Mapping[str, object]], object]
RULES = {"contest": "contest rules", "booklet": "the booklet’s rules"}
MOST_DIGITS = 19
"""Any number of this many digits can be a seed."""


def toggles(
    node_id: str,
    label: str,
    choices: Mapping[T, str],
    now: Collection[T],
    take: Callable[[set[T]], object],
    fewest: int = 1,
) -> Node:
    """Some of the choices. With only the `fewest` left on, none can be switched off."""

    def toggle(value: T, words: str) -> Node:
        chosen = set(now) ^ {value}
        action = partial(take, chosen) if len(chosen) >= fewest else None
        return button(f"{node_id}-{value}", words, action, pressed=value in now)

    return el("fieldset.rx-wide", el("legend", label), line(toggle(*c) for c in choices.items()))


def _field(name: str, option: Option, now: Setting, change: Change) -> Node:
    def take(new: object) -> None:
        change({name: new})

    if isinstance(now, tuple):
        return toggles(f"option-{name}", option.label, option.choices, now, take)
    choices = {str(value): words for value, words in option.choices.items()}
    return select(f"option-{name}", option.label, choices, str(now), take)


def option_fields(game: AnyGame, change: Change) -> list[Node]:
    """A field for each option that offers a choice, to go in an `.rx-form`.

    `change` is given what to pass to `game.configured`.
    """
    settings, ignored = game.settings(), game.ignores if isinstance(game, Contest) else ()
    return [
        _field(name, option, settings[name], change)
        for name, option in game.options().items()
        if len(option.choices) > 1 and name not in (*ignored, *game.unused())
    ]


def rules_field(game: AnyGame, take: Callable[[AnyGame], object]) -> Node:
    """The switch between a contest and the booklet's rules."""

    def switch(chosen: str) -> None:
        take(with_rules(game, contest=chosen == "contest"))

    now = "contest" if game.contest else "booklet"
    return select("rules-of", "Play by", RULES, now, switch)


def number_box(
    node_id: str, label: str, typed: str, take: Callable[[str], object], **attrs: object
) -> Node:
    return text_box(
        node_id, label, typed, take, inputmode="numeric", maxlength=MOST_DIGITS, **attrs
    )


def typed_number(typed: str, what: str) -> int:
    """The number in a `number_box`."""
    typed = typed.strip()
    if not typed.isdecimal() or len(typed) > MOST_DIGITS:
        raise RumixError(
            f"{quote(typed)} is not a {what}. Give a whole number, 0 or more, such as 7."
        )
    return int(typed)


def seed_field(typed: str, take: Callable[[str], object]) -> Node:
    return number_box("seed", "Deal number", typed, take, placeholder="any")


def typed_seed(typed: str) -> int | None:
    """The number in a `seed_field`, or None if it was left empty."""
    return typed_number(typed, "deal number") if typed.strip() else None
