"""Pressing a table that has no browser."""

import json
from dataclasses import replace

from rumix_edu.engine.moves import IllegalMove
from rumix_edu.ui.nodes import Pick, Play
from rumix_edu.ui.route import picked, route
from rumix_edu.ui.wire import wire


def text_of(app):
    """Everything that an app shows, as one string."""

    def texts(node):
        return node if isinstance(node, str) else " ".join(map(texts, node["children"]))

    return " ".join(texts(wire(app.draw(), app.wording)["tree"]).split())


def way_on(table):
    """The button that lifts a cover or starts the computer, if the table shows one."""
    scene = table.draw()
    return next((node_id for node_id in ("uncover", "next") if scene.find(node_id)), None)


def presses_for(table, move):
    way = route(lambda picks: table.felt(picks).node, table.picks, move)
    assert way, f"no presses play {move!r}"
    return way[0]


def _tabbed(node):
    return node.attrs.get("tabindex") != "-1"


def buttons_for(table, move):
    """As `presses_for`, with only what is in the Tab order. Make each press as it comes.

    A spot on Four Measures' staff becomes the buttons that do the same.
    """

    def kept(node):
        spot = "rx-spot" in node.attrs.get("class", "")
        return node if spot or _tabbed(node) else replace(node, action=None)

    way = route(lambda picks: table.felt(picks).node.rewritten(kept), table.picks, move)
    assert way, f"no buttons play {move!r}"
    for node_id in way[0]:
        kind, *place = node_id.split("-")
        if kind == "edge":
            yield "lay"
        elif kind == "spot":
            layer, index, *height = map(int, place)
            yield f"layer-{layer}"
            while table.match.state.touched[1] >= index:
                yield "earlier"
            laid = table.match.state.boards[table.match.turn].sheet.rows[layer - 1][index - 1]
            steps = height[0] - table.match.game.staff.position(laid.note) if height else 0
            yield from ["higher" if steps > 0 else "lower"] * abs(steps)
        else:
            yield node_id


def wrong_presses(table, tabbed=False):
    """Presses that try a move which is refused with steps or a picture, if any do.

    With `tabbed`, only of what is in the Tab order.
    """
    tries = [([], table.picks)]
    for path, picks in tries:
        for node in table.felt(picks).node.walk():
            if tabbed and not _tabbed(node):
                continue
            if isinstance(node.action, Pick) and len(path) < 2 and len(tries) < 80:
                tries.append(([*path, node.id], picked(picks, node.action)))
            elif isinstance(node.action, Play):
                try:
                    table.match.judge(node.action.move)
                except IllegalMove as refusal:
                    if refusal.explanation.steps or refusal.explanation.figures:
                        return [*path, node.id]
    return None


def check_scene(app):
    """What must hold of any scene. Returns it as the browser gets it."""
    scene = app.draw()
    ids = [node.id for node in scene.walk() if node.id]
    assert len(ids) == len(set(ids)), sorted(i for i in set(ids) if ids.count(i) > 1)
    assert all(node.id for node in scene.walk() if node.action)
    sent = wire(scene, app.wording)
    text = "".join([json.dumps(sent | {"art": []}, ensure_ascii=False), *sent["art"]])
    assert "⟦" not in text
    assert "**" not in text
    return sent
