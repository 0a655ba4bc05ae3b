"""Pairs: a grid of cards, and the buttons to claim a pair with."""

from rumix_edu.engine.cards import HIDDEN
from rumix_edu.games.pairs.game import Pairs, PairsState
from rumix_edu.games.pairs.two_ways import Half, TwoWays
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.wording import count
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Node, Play, el
from rumix_edu.ui.parts import button


def _grid(cards: int) -> tuple[int, int]:
    """The number of columns, and the card width at which the rows fit the felt."""
    rows = 2 if cards <= 14 else 3 if cards <= 30 else 4 if cards <= 46 else 5
    return -(-cards // rows), {2: 96, 3: 76, 4: 58, 5: 45}[rows]


def _half(deck: TwoWays, card: Half, node_id: str, where: str) -> Node:
    face = deck.face(card)
    return el(
        ".rx-card.rx-half",
        el("span", face) if isinstance(face, str) else el("span.rx-face", art=face),
        id=node_id,
        role="img",
        aria_label=f"{where}, {deck.seen(card)}",
        data_card=card,
        data_side=card.side,
    )


def layout(game: Pairs, view: PairsState, viewer: Viewer) -> Felt:
    deck, (columns, width) = game.cards, _grid(len(view.table))
    across = columns
    if isinstance(deck, TwoWays):  # Its cards are read closely, so a phone gets more rows.
        across, width = min(columns, 4), 112 if len(view.table) <= 10 else 96
    deciding = len(view.up) == 2

    def place(index: int) -> Node:
        card, node_id = view.table[index], f"place-{index + 1}"
        where = f"row {index // columns + 1}, column {index % columns + 1}"
        if card is None:
            return felt.slot(node_id=node_id)
        if index in view.up and isinstance(deck, TwoWays):
            return _half(deck, card, node_id, where).with_attrs(data_shown="")
        if index in view.up:
            return felt.card(card, viewer, node_id=node_id, label=where).with_attrs(data_shown="")
        flip = Play(f"flip {index + 1}")
        back = felt.card(HIDDEN, viewer, flip, node_id=node_id, label=f"face-down card, {where}")
        return felt.switched_off(back) if deciding else back

    if deciding and game.contest:
        ask = ""
    elif deciding:
        ask = "Are they a pair? If so, **name the note**." if game.names else "Are they a pair?"
    else:
        ask = "Now turn up a **second card**." if view.up else "Your turn: **turn up a card**."
    keep = (
        felt.letter_buttons(lambda letter: Play(f"name {letter}") if deciding else None)
        if game.names
        else [button("keep", "A pair!", Play("keep") if deciding else None, primary=True)]
    )
    no_pair = button("no-pair", "Not a pair", Play("back") if deciding else None)
    grid = felt.zone("table", map(place, range(len(view.table))), "grid", label="The cards")
    players = (
        felt.player(
            seat,
            view.turn,
            count(won, "card") if game.contest else count(won // 2, "pair"),
            felt.backs(f"won-{seat}", won),
        )
        for seat, won in enumerate(map(len, view.won))
    )
    same = "have the same name, high or low" if game.match == "letter" else "are the very same note"
    colours = " Colours do not matter."
    if isinstance(deck, TwoWays):
        same, colours = f"show {deck.same}", ""
    look = Explanation("Are they a pair?", f"They are if they {same}.{colours}")
    by_letter = game.deck == "notes" and game.match == "letter"
    if game.contest and game.naming:
        look = Explanation("Look at the two cards", f"Cards are a pair if they {same}.")
    more = f" · {len(view.waiting) // 2} more to come" if view.waiting else ""
    return Felt(
        [
            felt.band(players),
            grid.with_attrs(style=f"--columns:{columns}", data_deck=game.deck),
            felt.prompt(ask),
            None if game.contest else felt.controls(keep, no_pair),
        ],
        topic=f"{game.size} pairs" + ", by letter" * by_letter + more,
        card=width,
        across=across,
        aside=look if deciding else None,
    )
