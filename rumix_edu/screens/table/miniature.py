"""A small picture of a game's table, drawn by the game's own layout."""

from dataclasses import replace
from functools import cache

from rumix_edu.engine.match import RawMatch
from rumix_edu.games import game_named
from rumix_edu.games.layouts import layout_of
from rumix_edu.ui.felt import Viewer
from rumix_edu.ui.nodes import Node, el

MOVES = 8
_LEFT_OUT = {"rx-prompt", "rx-controls"}
_UNWANTED = ("aria-", "role", "type", "tabindex", "data-zone", "data-card", "data-drag")


def _still(node: Node) -> Node:
    """With nothing to press, hear or read out, and no card that could travel."""
    children = tuple(
        child
        for child in node.children
        if isinstance(child, str) or not _LEFT_OUT & {*child.attrs.get("class", "").split()}
    )
    attrs = {name: value for name, value in node.attrs.items() if not name.startswith(_UNWANTED)}
    tag = "div" if node.tag == "button" else node.tag
    return replace(node, tag=tag, attrs=attrs, children=children, id="", action=None, sound=None)


@cache
def miniature(name: str) -> Node:
    """Of the first moves of one deal, the one that leaves the most music in sight."""
    game = game_named(name, contest=True)
    match = RawMatch(game, len(name))
    felts: list[Node] = []
    while len(felts) < MOVES and not match.outcome:
        match.play(match.advise("easy").move)
        felts.append(layout_of(game)(game, match.view(0), Viewer(0)).node)
    felt = max(reversed(felts), key=lambda felt: sum(bool(node.art) for node in felt.walk()))
    return el(".rx-miniature", el(".rx-felt", felt.rewritten(_still)), aria_hidden=True)
