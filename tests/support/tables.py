"""Pressing a table that has no browser."""

from rumix_edu.engine.moves import IllegalMove
from rumix_edu.widgets.nodes import Pick, Play
from rumix_edu.widgets.table.route import picked, route
from rumix_edu.widgets.wire import wire


def text_of(app):
    """Everything that an app shows, as one string."""

    def texts(node):
        return node if isinstance(node, str) else " ".join(map(texts, node["children"]))

    return " ".join(texts(wire(app.draw(), app.wording)["tree"]).split())


def presses_for(table, move):
    way = route(lambda picks: table.felt(picks).node, table.picks, move)
    assert way, f"no presses play {move!r}"
    return way[0]


def wrong_presses(table):
    """Presses that try a move which is refused with steps or a picture, if any do."""
    tries = [([], table.picks)]
    for path, picks in tries:
        for node in table.felt(picks).node.walk():
            if isinstance(node.action, Pick) and len(path) < 2 and len(tries) < 80:
                tries.append(([*path, node.id], picked(picks, node.action)))
            elif isinstance(node.action, Play):
                try:
                    table.match.play(node.action.move)
                    table.match.undo()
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
    assert "⟦" not in repr(sent)
    assert "**" not in repr(sent)
    return sent
