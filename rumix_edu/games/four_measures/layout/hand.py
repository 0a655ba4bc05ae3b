"""The hand, the prompt, and the buttons for whatever is chosen."""

from rumix_edu.games.four_measures.board import FourMeasuresState, Place, in_force
from rumix_edu.games.four_measures.edits import write_note
from rumix_edu.games.four_measures.game import FourMeasures
from rumix_edu.games.four_measures.layout.selection import NOTHING, Selection, where
from rumix_edu.games.four_measures.pieces import (
    LENGTHS,
    NOTES,
    RESTS,
    SIGNS,
    VALUES,
    Piece,
    beats,
    kind_name,
    number_of,
)
from rumix_edu.render.manuscript import Symbol
from rumix_edu.theory.beat_words import numeral
from rumix_edu.theory.clef import POSITIONS
from rumix_edu.theory.note import Note
from rumix_edu.theory.wording import capital, count, whose
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Viewer
from rumix_edu.ui.nodes import Node, Pick, Play, el
from rumix_edu.ui.parts import button

MOST_SPREAD = 9
"""A larger hand is shown in stacks, one for each kind."""


def _piece(piece: Piece, copies: int, viewer: Viewer, chosen: Selection) -> Node:
    kind = piece.kind
    key = "sign" if kind in SIGNS else "piece"
    selected = (viewer.picked(key), viewer.picked(f"{key}-copy")) == (kind, str(piece))
    changes = {key: "" if selected else kind, f"{key}-copy": "" if selected else str(piece)}
    # A note and a sign can be held together. Any other choice replaces the last.
    pairs = chosen.piece in NOTES if kind in SIGNS else kind in NOTES and chosen.sign
    length = numeral(beats(LENGTHS[kind])) if kind in LENGTHS and viewer.names else ""
    family = "blue" if kind in NOTES else "green" if kind in RESTS else "red"
    words = [kind_name(kind), f"{VALUES[kind]} points", f"{copies} of them" * (copies > 1)]
    return el(
        f"button.rx-card.rx-fm-piece.rx-{family}",
        el("span.rx-face", art=Symbol(kind)),
        el("span.rx-fm-value", f"{VALUES[kind]} pts") if VALUES[kind] else None,
        el("span.rx-fm-length", length) if length else None,
        el("span.rx-fm-copies", f"×{copies}") if copies > 1 else None,
        id=f"piece-{piece}",
        action=Pick(changes if pairs else NOTHING | changes) if chosen.building else None,
        type="button",
        title=kind_name(kind),
        aria_label=", ".join(filter(None, words)),
        aria_pressed=selected,
        aria_disabled=None if chosen.building else True,
        data_card=piece,
        data_drag="",
    )


def hand(game: FourMeasures, view: FourMeasuresState, viewer: Viewer, chosen: Selection) -> Node:
    held = view.boards[viewer.seat].hand
    shown = [(piece, 1) for piece in held]
    if len(held) > MOST_SPREAD:
        shown = [(p, number_of(p.kind, held)) for p in {p.kind: p for p in held}.values()]
    toss = chosen.piece or chosen.sign
    bag = el(
        "button.rx-fm-bag",
        el("span", "Bag"),
        el("b", str(len(view.bag))),
        id="bag",
        action=Play(f"toss {toss}") if toss else None,
        type="button",
        aria_label=f"Bag {len(view.bag)}. Toss the chosen piece back",
        aria_disabled=None if toss else True,
        data_zone="bag",
        data_size=len(view.bag),
    )
    ends = [("complete", "Measure complete"), ("end", "End turn")]
    pieces = [_piece(piece, copies, viewer, chosen) for piece, copies in shown]
    return el(
        ".rx-fm-hand",
        bag,
        felt.zone(f"hand-{viewer.seat}", pieces, "fm-pieces", label="Your hand", size=len(held)),
        el(
            ".rx-fm-ends",
            (
                button(move, text, Play(move) if chosen.building else None, primary=move != "end")
                for move, text in ends
            ),
        )
        if not game.outcome(view)
        else None,
    )


def ask(game: FourMeasures, view: FourMeasuresState, chosen: Selection) -> str:
    if view.phase == "judge":
        return f"Count the beats. Is {whose(game.builder(view))} measure right?"
    if chosen.piece in NOTES:
        sign = f" with a {chosen.sign}" * bool(chosen.sign)
        return f"**{kind_name(chosen.piece)}{sign}**: press the staff, then ▲ or ▼ if you wish"
    if chosen.piece in RESTS or chosen.piece == "bracket":
        return f"**{capital(kind_name(chosen.piece))}**: press the staff to lay it"
    if kind := chosen.piece or chosen.sign:
        return f"Press the note that gets the **{kind}**"
    if chosen.lifted:
        return "Press the staff to move it, or use the buttons"
    over = len(view.boards[view.turn].hand) - view.limit
    if over > 0:
        return f"Lay or toss {count(over, 'more piece')} before you end your turn"
    if not game.challenges and game.present(view).valid:
        return "That makes 4 beats. Keep building, or press **Measure complete**"
    if view.edited:
        return "Choose another piece, or finish your turn"
    turn = "**Your only turn**" if game.finished(view) else "Your turn"
    return f"{turn}: choose a piece, then press the staff"


def _tool(name: str, text: str, move: str | None, label: str = "", keys: str = "") -> Node:
    return button(
        name,
        text,
        Play(move) if move else None,
        aria_label=label or None,
        title=label or None,
        aria_keyshortcuts=keys or None,
    )


def _pitch_tools(chosen: Selection, at: Place, note: Note) -> list[Node]:
    before = chosen.rows[at[0]][: at[1]]

    def change(new: Note) -> str | None:
        fits = chosen.clef.position(new) in POSITIONS
        return f"pitch {where(at)} {write_note(new)}" if fits else None

    lower, higher = (in_force(before, Note.at(note.step + way)) for way in (-1, 1))
    found = [
        _tool("lower", "▼", change(lower), "Lower", "ArrowDown"),
        _tool("higher", "▲", change(higher), "Higher", "ArrowUp"),
    ]
    if note.alter:
        found.append(_tool("natural", "♮ Natural", change(note.natural)))
    if (plain := in_force(before, note)) not in (note, note.natural):
        found.append(_tool("unsign", "No sign", change(plain)))
    if chosen.at(at).accent:
        found.append(_tool("unaccent", "No accent", f"take accent {where(at)}"))
    return found


def _item_tools(chosen: Selection, at: Place) -> list[Node]:
    note, (layer, index) = chosen.at(at).note, at

    def shift(to: int) -> str | None:
        fits = 0 <= to < len(chosen.rows[layer])
        return f"move {where(at)} {where((layer, to))} {write_note(note)}" if fits else None

    return [
        *(_pitch_tools(chosen, at, note) if note else []),
        _tool("earlier", "◀", shift(index - 1), "Earlier"),
        _tool("later", "▶", shift(index + 1), "Later"),
        _tool("take", "Take back", f"take {where(at)}", keys="Delete Backspace"),
        _tool("clear", "Clear layer", f"clear {layer + 1}"),
    ]


def _layer_tools(chosen: Selection) -> list[Node]:
    """The way to lay a piece without pointing: at the end, at the height of the note before."""
    found = []
    for n, row in enumerate(chosen.rows):
        text = f"Add to layer {n + 1}" if len(chosen.rows) > 1 else "Add to the measure"
        put = chosen.put((n, len(row)), chosen.height(n))
        found.append(button(f"layer-{n + 1}", text, put, aria_keyshortcuts=n + 1))
    return found


def tools(view: FourMeasuresState, chosen: Selection) -> list[Node]:
    """Empty when there is nothing to act on."""
    if view.phase == "judge":
        return [
            button("challenge", "Challenge it", Play("challenge"), primary=True),
            button("accept", "Accept it", Play("accept"), primary=True),
        ]
    found: list[Node] = []
    if chosen.piece in LENGTHS:
        found = _layer_tools(chosen)
    elif chosen.piece == "bracket":
        found = [_tool("lay", "Lay it", "lay bracket")]
    if kind := chosen.piece or chosen.sign:
        return [*found, _tool("toss", "Toss it", f"toss {kind}"), _toss_all(view)]
    if chosen.focus:
        return [*_item_tools(chosen, chosen.focus), _toss_all(view)]
    return []


def _toss_all(view: FourMeasuresState) -> Node:
    return _tool("toss-all", "Toss all", "toss all" if view.boards[view.turn].hand else None)
