"""The error that bad input raises, and the kinds of it that a caller tells apart."""

from collections.abc import Iterable

ROW = (tuple, list)


class RumixError(ValueError):
    """Bad input. The message says what was wrong and what would fit."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows these lines in place of a traceback.
        return [str(self)]


class DamagedGame(RumixError):
    """A saved game that cannot be played again. A hand-in words `cause` in its own way."""

    def __init__(self, cause: str, what: str = "This saved game") -> None:
        super().__init__(f"{what} is damaged: {cause}")
        self.cause = cause


class NotDownloaded(RumixError):
    """On the site, a package that is fetched when it is first needed did not come."""


class NotJson(RumixError):
    """A file that does not parse. Some of its lines may still be of use."""


def quote(value: object) -> str:
    """A value as an error message repeats it: quoted, and cut if it is long."""
    text = repr(value)
    return text if len(text) <= 50 else text[:47] + "..."


def misfit(made: object, field: str, advice: str) -> RumixError:
    """The error for a field that one of the public classes cannot be made with."""
    given = quote(getattr(made, field))
    return RumixError(f"{given} does not fit the {field} of rx.{type(made).__name__}. {advice}")


def check_fields(made: object, advice: str, **kinds: type | tuple[type, ...]) -> None:
    for field, kind in kinds.items():
        if not isinstance(getattr(made, field), kind):
            raise misfit(made, field, advice)


def listing(items: Iterable[object], last: str = "and") -> str:
    """'A, B and C'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def fold(text: str) -> str:
    """Text with its letter case, hyphens, underscores and stray spaces levelled."""
    return " ".join(text.lower().replace("-", " ").replace("_", " ").replace("è", "e").split())


def choose(value: object, choices: Iterable[str], what: str) -> str:
    """The one of `choices` that `value` names, however it was typed."""
    choices = list(choices)
    if isinstance(value, str) and value in choices:
        return choices[choices.index(value)]
    known = {fold(choice): choice for choice in choices}
    if isinstance(value, str) and fold(value) in known:
        return known[fold(value)]
    raise RumixError(f"{quote(value)} is not {what}. Choose {listing(known.values(), 'or')}.")
