"""A decision, set beside what each misconception would have answered."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Suspect(NamedTuple):
    """A cause that would have led to a wrong answer to this question."""

    cause: str
    fits: bool
    """Whether it leads to the very answer that was given."""
    remark: str = ""
    """What to say, if there is more than the usual to say. It need be true only if it fits."""


@dataclass(frozen=True)
class Case:
    skill: str
    asked: str
    given: str
    suspects: Iterable[Suspect]
    """Likeliest first."""
    clef: str = ""
    position: int | None = None
    choices: int = 0
    """Set if the answers on offer come down to fewer, as one cause gives every wrong one."""
