"""The contest of Scale Champ: everyone's scale with its gaps, and the cards that were drawn."""

from collections.abc import Callable

from rumix_edu.engine.cards import Card
from rumix_edu.games.card_parts import SYMBOLS, picked_card, reminder
from rumix_edu.games.scale_champ.contest import lay_move
from rumix_edu.games.scale_champ.contest_questions import is_signed
from rumix_edu.games.scale_champ.race import DEGREES, Race, Runner
from rumix_edu.games.words import SIGNS
from rumix_edu.theory.figure import row
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import whose
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Node, Play, el
from rumix_edu.ui.parts import button, picture


def sign_buttons(viewer: Viewer, chosen: Card | None) -> list[Node]:
    return [
        button(
            f"sign-{word}",
            el("span.champ-sign", symbol),
            viewer.toggle("sign", word) if chosen else None,
            pressed=bool(chosen) and word == (viewer.picked("sign") or "natural"),
            aria_label=word,
        )
        for word, symbol in SYMBOLS.items()
    ]


def _scale(runner: Runner, seat: int, viewer: Viewer, lay: Callable[[int], Play | None]) -> Node:
    places, laid = [], dict(runner.laid)
    for degree, note in enumerate(runner.target.notes, 1):
        node_id, caption = f"degree-{seat}-{degree}", str(degree)
        if card := laid.get(degree):
            shown = felt.card(card, viewer, note=note, node_id=node_id)
            shown, caption = reminder(shown) if card.is_joker else shown, f"{note:name}"
        elif degree in DEGREES:
            label = f"Lay it on degree {degree}"
            shown = felt.slot("?", lay(degree), node_id=node_id, label=label)
        else:
            shown = el(".rx-slot.champ-tonic", f"{note:name}")
        places.append(felt.captioned(shown, caption))
    label = f"{whose(seat)} scale"
    return felt.zone(f"scale-{seat}", places, "champ-race", label=label, size=len(laid))


def _lane(view: Race, seat: int, viewer: Viewer, lay: Callable[[int], Play | None]) -> Node:
    runner = view.runners[seat]
    target, size = runner.target, len(runner.targets)
    detail = f"{target.name} · scale {min(runner.won + 1, size)} of {size}"
    signature = picture(row([], target.clef, sharps=target.key.sharps))
    return el(
        ".champ-lane",
        felt.player(
            seat, view.turn, detail, el(".champ-paper", signature) if is_signed(target) else None
        ),
        _scale(runner, seat, viewer, lay),
        data_own=seat == viewer.seat,
    )


def race_layout(view: Race, viewer: Viewer) -> Felt:
    chosen = picked_card(viewer, "card", view.drawn)
    alter = SIGNS[viewer.picked("sign") or "natural"]
    cards = [
        felt.card(
            card,
            viewer,
            viewer.toggle("card", str(card), "sign"),
            note=card.note.altered(alter) if card == chosen else None,
            selected=card == chosen,
            drag=True,
        )
        for card in view.drawn
    ]

    def lay(degree: int) -> Play | None:
        return Play(lay_move(chosen, degree, alter)) if chosen else None

    text = "Your turn: press **a card** that your scale needs."
    if chosen:
        text = "Give it its **sign**. Then press its **place** in your scale."
    rivals = (seat for seat in range(len(view.runners)) if seat != viewer.seat)
    won = next((runner.targets for runner in view.runners if runner.finished), ())
    drawn = felt.zone("new", cards, label="New cards")
    return Felt(
        [
            felt.band(_lane(view, seat, viewer, lambda _: None) for seat in rivals),
            _lane(view, viewer.seat, viewer, lay),
            felt.prompt(text),
            el(".rx-band.champ-middle", drawn, felt.controls(sign_buttons(viewer, chosen))),
        ],
        topic=view.runners[viewer.seat].target.name,
        card=80,
        across=5.2,
        music=melody([note for target in won for note in target.notes], pace=0.3) if won else None,
    )
