"""A game's options: declared once, then checked, saved and offered in Settings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rumix_edu.base.errors import RumixError, fold, listing, quote

Value = bool | int | str
Setting = Value | tuple[Value, ...]
T = TypeVar("T", bound=Value)


@dataclass(frozen=True)
class Option:
    label: str
    choices: dict[Value, str]
    """Each allowed value, with the words that Settings shows for it."""
    many: bool = False
    """Whether the setting is a non-empty set of the choices rather than one of them."""

    def read(self, name: str, value: object) -> Setting:
        if not self.many:
            return self._one(name, value)
        given = value.split(",") if isinstance(value, str) else value
        items = list(given) if isinstance(given, Iterable) else [given]
        chosen = {self._one(name, item) for item in items}
        if not chosen:
            raise RumixError(f"{name} needs at least one of {self._listing()}.")
        return tuple(choice for choice in self.choices if choice in chosen)

    def _one(self, name: str, value: object) -> Value:
        if isinstance(value, Value):
            typed = str(value).strip()
            # Exact text first, because case alone tells M3 from m3.
            for level in (str, fold):
                for choice in self.choices:
                    if level(str(choice)) == level(typed):
                        return choice
        raise RumixError(f"{name} cannot be {quote(value)}. Choose {self._listing()}.")

    def _listing(self) -> str:
        return listing(map(repr, self.choices), "or")


def _labels(choices: Iterable[T] | Mapping[T, str]) -> dict[Value, str]:
    if isinstance(choices, Mapping):
        return dict(choices.items())
    return {choice: str(choice) for choice in choices}


def option(
    default: T, label: str, choices: Iterable[T] | Mapping[T, str], *, later: bool = False
) -> T:
    """A field of a game that takes one of some values.

    Browsers keep a game under its `repr`, so an option that was added `later` stays out of that.
    """
    metadata = {"option": Option(label, _labels(choices))}
    return field(default=default, repr=not later, metadata=metadata)


def switch(default: bool, label: str, *, later: bool = False) -> bool:
    """A field of a game that is on or off."""
    return option(default, label, {True: "yes", False: "no"}, later=later)


def subset(
    default: Iterable[T], label: str, choices: Iterable[T] | Mapping[T, str]
) -> tuple[T, ...]:
    """A field of a game that takes one or more of some values."""
    metadata: dict[str, Any] = {"option": Option(label, _labels(choices), many=True)}
    return field(default=tuple(default), metadata=metadata)
