"""What the explorers of a key's chords share."""

from collections.abc import Callable, Iterable

from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.theory.key import Key, key_name
from rumix_edu.ui.nodes import Node
from rumix_edu.ui.parts import select

USUAL = [name for name, key in KEYS.items() if abs(key.sharps) <= 4]


def key_select(now: Key, take: Callable[[Key], object], names: Iterable[str] = USUAL) -> Node:
    choices = {name: key_name(KEYS[name]) for name in names}
    chosen = next(name for name in choices if KEYS[name] == now)
    return select("key", "Key", choices, chosen, lambda name: take(KEYS[name]))
