"""Fives: the stock, the end of the chain, and a hand to choose from."""

from rumix_edu.engine.cards import Card
from rumix_edu.games.fives.loop import Fives, FivesState, Laid
from rumix_edu.theory.note import Note
from rumix_edu.widgets import felt
from rumix_edu.widgets.felt import Felt, Viewer
from rumix_edu.widgets.nodes import Node, Play, el
from rumix_edu.widgets.parts import button

SHOWN = 3
"""How many of the last cards of the chain lie open."""


def _link(laid: Laid, viewer: Viewer, chosen: Card | None, caption: str) -> Node:
    joker = laid.card.is_joker
    swap = Play(f"swap {chosen}") if joker and chosen else None
    card = felt.card(laid.card, viewer, swap, note=laid.note if joker else None)
    return felt.captioned(card, f"{laid.note:name}{caption or ' · joker' * joker}")


def layout(game: Fives, view: FivesState, viewer: Viewer) -> Felt:
    hand = view.hands[viewer.seat]
    chosen = next((card for card in hand if str(card) == viewer.picked("card")), None)
    letter = viewer.picked("letter")
    naming = chosen is not None and chosen.is_joker
    play = Play(f"play {chosen} {letter}") if chosen else None
    draw = Play("draw") if game.can_draw(view) else None

    last = len(view.chain) - 1
    chain = [
        _link(laid, viewer, chosen, " · base" * (index == last))
        for index, laid in enumerate(view.chain)
        if index > last - SHOWN or laid.card.is_joker
    ]
    target = felt.slot("?", play, node_id="target", label="Play the chosen card here")
    cards = [
        felt.card(
            card,
            viewer,
            viewer.toggle("card", str(card), "letter"),
            note=Note(letter).above(game.staff.note(3)) if card == chosen and letter else None,
            selected=card == chosen,
            drag=True,
        ).with_attrs(data_new="" if view.phase == "drawn" and card in view.playable else None)
        for card in hand
    ]
    task = game.task(view)
    if naming and not letter:
        ask = f"Which note is your joker? You need {task}."
    elif view.phase == "drawn":
        ask = f"Is your new card {task}?"
    else:
        ask = f"{'Keep going' if view.phase == 'going' else 'Your turn'}: play {task}"
    stop = {"drawn": "No, keep it", "going": "End my turn"}.get(view.phase, "Pass")
    jokers = any(laid.card.is_joker for laid in view.chain) and view.phase == "start"
    return Felt(
        [
            felt.opponents(map(len, view.hands), view.turn, viewer),
            felt.band(
                felt.pile("stock", len(view.stock), "Stock", draw),
                el(".rx-gap"),
                felt.zone("chain", [chain, target], size=len(view.chain)),
            ),
            felt.prompt(ask),
            felt.zone(f"hand-{viewer.seat}", cards, "fan", label="Your hand"),
            felt.controls(
                felt.letter_buttons(lambda x: viewer.toggle("letter", x), letter)
                if naming
                else None,
                button("play", "Play card", play, primary=True),
                button("swap", "Swap for the joker", Play(f"swap {chosen}") if chosen else None)
                if jokers and not naming
                else None,
                button("stop", "Draw" if draw else stop, draw or Play("pass")),
            ),
        ],
        topic=game.topic(view),
        across=max(5.5, len(chain) + 2.6),
        secret=True,
    )
