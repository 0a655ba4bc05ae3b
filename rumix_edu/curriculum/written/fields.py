"""The lines of a block in a plan, each of which is "field: text"."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from rumix_edu.base.errors import RumixError, fold, listing, quote
from rumix_edu.theory.beat_words import EIGHTH, VALUES
from rumix_edu.theory.wording import Wording, length_name, marked

T = TypeVar("T")
_LENGTHS = {
    f"<var>{Wording().plain(name).lower()}{plural}</var>": name + plural
    for beats in (*VALUES, EIGHTH / 2)
    for rest in (False, True)
    for article, plural in ((False, ""), (False, "s"), (True, ""))
    for name in [length_name(beats, rest=rest, article=article)]
}


def worded(text: str) -> str:
    """Text in which the marked note names and note lengths follow the learner's settings."""
    return marked(re.sub("<var>.*?</var>", lambda m: _LENGTHS.get(m[0].lower(), m[0]), text))


@dataclass(frozen=True)
class Field:
    name: str
    text: str
    where: str
    """The plan, and the question or example that it is in."""
    under: list["Field"] = field(default_factory=list)
    """The lines that belong to it, such as a step's pictures."""

    def fault(self, what: object) -> RumixError:
        return RumixError(f'In {self.where}, "{self.name}" has a mistake: {what}')

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except RumixError as error:
            raise self.fault(error) from None

    def read(self, reader: Callable[[str], T]) -> T:
        with self.blamed():
            return reader(self.text)

    def every(self, *names: str) -> list["Field"]:
        return [line for line in self.under if line.name in names]

    def one(self, name: str) -> "Field | None":
        found = self.every(name)
        if found[1:]:
            raise found[1].fault(
                "it is there twice. Is a blank line missing between two questions?"
            )
        return found[0] if found else None

    def needed(self, name: str) -> "Field":
        line = self.one(name)
        if not line or not line.text:
            raise Field(name, "", self.where).fault("it is missing.")
        return line


def read_fields(text: str, where: str, own: Collection[str], heads: dict[str, list[str]]) -> Field:
    """A question or example. Its `own` fields come first, then `heads`, each with its fields."""
    whole = head = Field("", "", where)
    for written in filter(str.strip, text.splitlines()):
        name, colon, rest = written.partition(":")
        if not colon:
            raise RumixError(
                f"In {where}, {quote(written.strip())} has no field. Start each line with one, as "
                'in "show: C4 E4", and do not break a long line.'
            )
        line, allowed = Field(fold(name), rest.strip(), where), heads.get(head.name, own)
        if line.name in heads:
            whole.under.append(head := line)
        elif line.name in allowed:
            head.under.append(line)
        else:
            raise line.fault(f"it does not fit here. Use {listing([*allowed, *heads], 'or')}.")
    return whole
