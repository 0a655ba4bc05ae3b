"""What a layout is given, what it returns, and the cards and piles that it is made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rumix_edu.engine.cards import HIDDEN, Card, Cards
from rumix_edu.render.draw import CardFace
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.names import LETTERS
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.wording import count, who, whose
from rumix_edu.ui.nodes import Action, Child, Node, Pick, Play, el
from rumix_edu.ui.parts import button
from rumix_edu.ui.route import lasting


@dataclass(frozen=True)
class Viewer:
    """Who is looking at the table, and what they have selected."""

    seat: int
    picks: Mapping[str, str] = field(default_factory=dict)
    names: bool = False
    """Whether card names are switched on."""
    shared: bool = False
    """Whether several people share the screen."""

    def picked(self, key: str) -> str:
        return self.picks.get(key, "")

    def toggle(self, key: str, value: str, *clear: str) -> Pick:
        """Select a value, or unselect it if it is selected; and clear some other keys."""
        return Pick({key: "" if self.picked(key) == value else value} | dict.fromkeys(clear, ""))


@dataclass(frozen=True)
class Felt:
    """A game on the table.

    Draw it as if it were the viewer's turn. When it is not, the table replaces the prompt and
    switches the moves off.
    """

    rows: Child
    topic: str = ""
    card: int = 96
    """The width of a card in pixels, where there is room."""
    across: float = 6
    """How many cards must fit side by side on a narrow screen."""
    secret: bool = False
    """Whether it shows something that the other people at the screen must not see."""
    aside: Explanation | None = None
    """Shown in the panel in place of the last event, whose verdict may not fit the new cards."""
    music: Sound | None = None
    """What the game has built, to hear at its end."""

    @property
    def node(self) -> Node:
        return el(".rx-rows", self.rows, style=f"--most:{self.card}px;--across:{self.across}")


Layout = Callable[[Any, Any, Viewer], Felt]
"""A function of the game, the viewer's view and the viewer.

For open hands, a layout whose felt is `secret` is given the whole state as its view.
"""


def card(
    shown: Card,
    viewer: Viewer,
    action: Action | None = None,
    *,
    node_id: str = "",
    note: Note | None = None,
    selected: bool | None = None,
    label: str = "",
    drag: bool = False,
    quiet: bool = False,
) -> Node:
    """A card, face down if it is HIDDEN. A face-up card sounds when pressed, unless `quiet`.

    `note` is drawn in place of the card's own: that note with an accidental laid over it, or
    the note that a joker stands for. A card that can be dragged is pressed when the drag
    starts, and whatever it is dropped on is pressed at the end.
    """
    if shown == HIDDEN:
        return el(
            f"{'button' if action else ''}.rx-card.rx-back",
            id=node_id,
            action=action,
            type="button" if action else None,
            role=None if action else "img",
            aria_label=label or shown.label,
        )
    note = note or (None if shown.is_joker else shown.note)
    sign = {1: ", sharp", -1: ", flat"}.get(note.alter if note else 0, "")
    name = f"{note:name}" if note and viewer.names else ""
    stands = f" standing for {note:name}" if note and shown.is_joker else sign
    return el(
        f"button.rx-card.rx-{shown.suit}",
        el("span.rx-face", art=CardFace(note, CLEFS[shown.clef]))
        if note
        else el("span.rx-jester", el("span", "★"), "Joker"),
        el("span.rx-name", name) if name else None,
        id=node_id or f"card-{shown}",
        action=action,
        sound=melody([note]) if note and not quiet else None,
        type="button",
        aria_label=", ".join(filter(None, [label, shown.label + stands, name])),
        aria_pressed=selected,
        data_card=shown,
        data_drag="" if drag else None,
    )


def switched_off(node: Node) -> Node:
    """A node as it is when the viewer cannot move. Cards still sound."""
    action = node.action
    if isinstance(action, Play) or (isinstance(action, Pick) and not lasting(action.changes)):
        return replace(node, action=None).with_attrs(aria_disabled=None if node.sound else True)
    return node


def slot(
    text: str = "", action: Action | None = None, *, node_id: str = "", label: str = ""
) -> Node:
    """An empty place for a card."""
    if not action:
        return el(".rx-slot", text, id=node_id, aria_hidden=True)
    return el("button.rx-slot", text, id=node_id, action=action, type="button", aria_label=label)


def zone(
    name: str,
    cards: Iterable[Child],
    kind: str = "row",
    *,
    label: str = "",
    size: int | None = None,
) -> Node:
    """A place that holds cards: a "row", a "fan", a "grid", or a game's own kind.

    Cards travel between zones by themselves. `size` is how many the zone holds, when that is
    more than it shows.
    """
    children = el("", cards).children
    if kind == "fan":
        nodes = (child for child in children if isinstance(child, Node))
        middle, spread = (len(children) - 1) / 2, max(5, len(children))
        children = tuple(
            node.with_attrs(style=f"--rx-place:{i};--rx-lean:{(i - middle) / spread:.2f}")
            for i, node in enumerate(nodes)
        )
    return el(
        f".rx-zone.rx-{kind}",
        children,
        id=f"zone-{name}",
        role="group",
        aria_label=label or name,
        data_zone=name,
        data_size=size,
        style=f"--rx-count:{len(children)}",
    )


def captioned(thing: Child, caption: str) -> Node:
    # With an id, the page keeps the thing's element when its neighbours come and go.
    node_id = f"with-{thing.id}" if isinstance(thing, Node) and thing.id else ""
    return el(".rx-captioned", thing, el("span.rx-caption", caption), id=node_id)


def pile(name: str, size: int, caption: str, action: Action | None = None) -> Node:
    """A face-down pile with its size written under it."""
    label = f"{caption}, {count(size, 'card')}"
    top = (
        card(HIDDEN, Viewer(0), action, node_id=name, label=label)
        if size
        else slot("", action, node_id=name, label=label)
    )
    return captioned(zone(name, [top], "pile", label=caption, size=size), f"{caption} · {size}")


def player(seat: int, turn: int, detail: str, *things: Child) -> Node:
    """A player's name tag, lit on their turn, with anything that lies beside it."""
    tag = el("span.rx-tag", f"**{who(seat)}**" + (f" · {detail}" if detail else ""))
    return el(".rx-player", tag, things, data_turn=seat == turn)


def backs(name: str, size: int) -> Node:
    """A small fan of face-down cards."""
    cards = [card(HIDDEN, Viewer(0))] * min(size, 8)
    return zone(name, cards, "backs", label=count(size, "card"), size=size)


def is_open(hand: Cards) -> bool:
    return bool(hand) and HIDDEN not in hand


def other_hand(seat: int, hand: Cards, viewer: Viewer, *, crowded: bool = False) -> Node | None:
    """Another player's hand: face up if it is open, or else its backs if there is room."""
    if is_open(hand):
        cards = (card(c, viewer).with_attrs(style=f"--rx-place:{i}") for i, c in enumerate(hand))
        return zone(f"hand-{seat}", cards, "open-hand", label=f"{whose(seat)} hand")
    return None if crowded else backs(f"hand-{seat}", len(hand))


def opponents(hands: Sequence[Cards], turn: int, viewer: Viewer) -> Node:
    """Everyone else's hand."""
    crowded = len(hands) > 3
    return band(
        player(
            seat, turn, count(len(hand), "card"), other_hand(seat, hand, viewer, crowded=crowded)
        )
        for seat, hand in enumerate(hands)
        if seat != viewer.seat
    )


def band(*things: Child) -> Node:
    """One row of the felt."""
    return el(".rx-band", things)


def prompt(text: str) -> Node:
    """What to do now. Every layout has one."""
    return el(".rx-prompt", el("span", text), id="prompt")


def controls(*buttons: Child) -> Node:
    return el(".rx-controls", buttons)


def letter_buttons(choose: Callable[[str], Action | None], chosen: str | None = None) -> list[Node]:
    """A button for each of the seven note names."""
    return [
        button(
            f"letter-{letter}",
            f"{Note(letter):name}",
            choose(letter),
            pressed=None if chosen is None else chosen == letter,
        )
        for letter in LETTERS
    ]
