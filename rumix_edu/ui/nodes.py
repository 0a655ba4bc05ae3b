"""The scene format: a tree of nodes, each of which may be pressed, heard or drawn."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from operator import is_

from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Figure
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import Sound


@dataclass(frozen=True)
class Play:
    """At a table: try this move."""

    move: str


@dataclass(frozen=True)
class Pick:
    """At a table: change what is selected. An empty value clears its key.

    Picks are cleared by the next move, except those whose key starts with "keep-". A refused
    move leaves them in sight, except those whose key starts with "try-".
    """

    changes: Mapping[str, str]


@dataclass(frozen=True)
class Tell:
    """At a table: show this in the panel."""

    explanation: Explanation


@dataclass(frozen=True)
class Download:
    """Give the user a file."""

    filename: str
    make: Callable[[], bytes]


@dataclass(frozen=True)
class Input:
    """Receives the value of a list or a text box."""

    take: Callable[[str], object]


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True)
class Upload:
    """Receives chosen files. Past a limit it gets one byte or one file too many, to refuse."""

    take: Callable[[Sequence[File]], object]
    largest: int
    most: int = 1


@dataclass(frozen=True)
class Inner:
    """An action of the embedded app."""

    action: "Action"


Action = Inner | Play | Pick | Tell | Download | Input | Upload | Callable[[], object]


@dataclass(slots=True)
class Node:
    """Never changed once made. It is not frozen, which would treble the cost of making one."""

    tag: str
    attrs: Mapping[str, str] = field(default_factory=dict)
    children: "tuple[Node | str, ...]" = ()
    """Text children may hold placeholders and bold marks, and never become markup."""
    id: str = ""
    """Unique in a scene, and the same from one scene to the next. It reaches the page."""
    action: Action | None = None
    sound: Sound | None = None
    """Played by the browser as soon as the node is pressed."""
    art: Figure | None = None
    note: Note | None = None
    """What a spot on a staff or a keyboard stands for, so that a MIDI key can press it."""
    playing: PlayedAnswer | None = None
    """Likewise the notes that an answer in words stands for."""

    def walk(self) -> "Iterator[Node]":
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += [child for child in reversed(node.children) if not isinstance(child, str)]

    def find(self, node_id: str) -> "Node | None":
        return next((node for node in self.walk() if node.id == node_id), None)

    def rewritten(self, change: "Callable[[Node], Node]") -> "Node":
        """This tree with every node passed through `change`."""
        children = [c if isinstance(c, str) else c.rewritten(change) for c in self.children]
        same = all(map(is_, children, self.children))
        return change(self if same else replace(self, children=tuple(children)))

    def with_attrs(self, **attrs: object) -> "Node":
        return replace(self, attrs={**self.attrs, **_attributes(attrs)})


Child = Node | str | None | Iterable["Child"]


def _flat(children: Iterable[Child], into: list[Node | str]) -> list[Node | str]:
    for child in children:
        if not child:
            continue
        if isinstance(child, (Node, str)):
            into.append(child)
        else:
            _flat(child, into)
    return into


@cache
def _attribute(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


@lru_cache(1024)
def _selected(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag or "div", " ".join(filter(None, classes))


def _attributes(attrs: Mapping[str, object]) -> dict[str, str]:
    return {
        _attribute(keyword): str(value).lower() if type(value) is bool else str(value)
        for keyword, value in attrs.items()
        if value is not None
    }


def el(
    selector: str,
    *children: Child,
    id: str = "",
    action: Action | None = None,
    sound: Sound | None = None,
    art: Figure | None = None,
    **attrs: object,
) -> Node:
    """A node, as in el("p.rx-note", "text", aria_label="..."). None is left out anywhere."""
    tag, classes = _selected(selector)
    named = _attributes(attrs) if attrs else {}
    if classes:
        named["class"] = classes
    return Node(tag, named, tuple(_flat(children, [])), id, action, sound, art)
