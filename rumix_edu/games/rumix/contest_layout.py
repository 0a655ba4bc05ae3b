"""The contest of Rumix: the latest combinations, a hand, and the names that can be given."""

from itertools import chain

from rumix_edu.engine.cards import Cards, notes_of
from rumix_edu.games.rumix.combination_names import NAMES
from rumix_edu.games.rumix.contest import BONUS, Round, RumixContest, naming_move
from rumix_edu.games.rumix.explain import caption
from rumix_edu.learner.skills import slug
from rumix_edu.theory.sound import melody
from rumix_edu.theory.wording import capital, count
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Node, Play, el
from rumix_edu.ui.parts import button


def _group(game: RumixContest, cards: Cards, number: int, viewer: Viewer) -> Node:
    made, pick = game.judge.read(cards), viewer.toggle("onto", str(number))
    assert made, "only combinations stay on the table"
    nodes = (
        felt.card(card, viewer, pick, label=f"add to {number}").with_attrs(style=f"--rx-place:{i}")
        for i, card in enumerate(cards)
    )
    tag = el(
        "button.rx-rumix-name",
        el("span", str(number)),
        caption(made),
        id=f"group-{number}",
        action=pick,
        type="button",
        aria_label=f"Add to {number} {caption(made)}",
        aria_pressed=viewer.picked("onto") == str(number),
    )
    zone = felt.zone(f"group-{number}", nodes, "rumix-cards", label=f"Combination {number}")
    return el(".rx-rumix-group", tag, zone)


def _player(game: RumixContest, view: Round, seat: int, viewer: Viewer) -> Node:
    hand, crowded = view.hands[seat], game.players > 2
    held = felt.other_hand(seat, hand, viewer, crowded=crowded) if seat != viewer.seat else None
    return felt.player(seat, view.turn, count(view.scores[seat], "point"), held)


def round_layout(game: RumixContest, view: Round, viewer: Viewer) -> Felt:
    hand = sorted(view.hands[viewer.seat])
    chosen = tuple(card for card in hand if viewer.picked(f"card-{card}"))
    number = int(viewer.picked("onto") or 0)
    size = len(view.group(number) + chosen)
    ready = bool(chosen) and 3 <= size <= 5
    cards = (
        felt.card(card, viewer, viewer.toggle(f"card-{card}", str(card)), selected=card in chosen)
        for card in hand
    )
    names = (
        button(
            f"name-{slug(name)}",
            [
                capital(name.replace("seventh", "7th")),
                None if name in view.met else el("span.rx-rumix-bonus", f" +{BONUS}"),
            ],
            Play(naming_move(chosen, number, name)) if ready else None,
        )
        for name in NAMES
    )
    if ready:
        text = f"What do these {size} cards make? Press its **name**."
    elif size > 5:
        text = "A combination has **five cards** at most."
    elif number:
        text = f"Press the card that you will **add** to number {number}."
    else:
        add = ", or one on the table to add to" * bool(view.table)
        text = f"Press the cards of a **set**, **run** or **chord**{add}."
    groups = [_group(game, cards, n, viewer) for n, cards in enumerate(view.table, 1)]
    groups = groups or [el("span.rx-caption", "Combinations are laid here.")]
    turn = game.rounds - max(view.left - 1, 0) // game.players
    return Felt(
        [
            el(".rx-band.rx-rumix-crowd", (_player(game, view, s, viewer) for s in game.seats)),
            el(".rx-rumix-table.rx-rumix-latest", groups, role="group", aria_label="The table"),
            felt.prompt(text),
            felt.zone(f"hand-{viewer.seat}", cards, "fan", label="Your hand"),
            felt.controls(el(".rx-rumix-names", names)),
        ],
        topic=f"Turn {turn} of {game.rounds}",
        card=84,
        across=5,
        secret=True,
        music=melody(notes_of(chain(*view.table)), pace=0.3) if view.table else None,
    )
