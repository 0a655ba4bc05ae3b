"""Barlines: the measure being built, the calls, and a hand of rhythm cards."""

from rumix_edu.games.barlines import music
from rumix_edu.games.barlines.cards import FACE_DOWN, RhythmCard
from rumix_edu.games.barlines.game import WAITS, Barlines
from rumix_edu.games.barlines.state import PICKUP, BarlinesState
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.rhythm_figures import Values
from rumix_edu.theory.steps.meter import MEASURE
from rumix_edu.theory.wording import count, term, whose
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Action, Node, Play, Tell, el
from rumix_edu.ui.parts import button, picture


def _card(card: RhythmCard, action: Action | None = None, **attrs: object) -> Node:
    face = Values(card.layer)
    return el(
        "button.rx-card.rx-rhythm-card",
        el("span.rx-face", art=face),
        id=f"card-{card.name}",
        action=action,
        type="button",
        aria_label=face.describe(),
        data_card=card.name,
    ).with_attrs(**attrs)


def _player(view: BarlinesState, seat: int, viewer: Viewer) -> Node:
    hand, shown = view.hands[seat], None
    if seat != viewer.seat and FACE_DOWN not in hand:
        shown = felt.zone(
            f"hand-{seat}", map(_card, hand), "open-rhythms", label=f"{whose(seat)} hand"
        )
    return felt.player(seat, view.turn, count(view.scores[seat], "point"), shown)


def _hand(view: BarlinesState, viewer: Viewer) -> Node:
    hand = view.hands[viewer.seat]

    def held(card: RhythmCard) -> Node:
        if card not in view.piece.playable(hand):
            why = Explanation("That card has to wait", WAITS[view.piece.why_wait(card)])
            return _card(card, Tell(why), data_waits="")
        chosen = viewer.picked("card") == card.name
        return _card(card, viewer.toggle("card", card.name), aria_pressed=chosen)

    return felt.zone(f"hand-{viewer.seat}", map(held, hand), label="Your cards")


def layout(game: Barlines, view: BarlinesState, viewer: Viewer) -> Felt:
    piece, over = view.piece, game.outcome(view) is not None
    hand = piece.playable(view.hands[viewer.seat])
    card = next((card for card in hand if card.name == viewer.picked("card")), None)
    ask, buttons = f"**Choose a card** to add to the {MEASURE}.", []
    if piece.start:
        ask = f"The {PICKUP} starts on {piece.entry}. **Choose a card** to add to it."
    if card:
        calls = game.calls(view, card)
        ask = f"With that card in it, **how much of the {MEASURE} is left?**"
        if game.asking == "grouping":
            ask = "Can that card **stay as it is** there, or must it be **split**?"
        buttons = [
            button(f"call-{n}", calls.labels[call], Play(f"play {card} {call}"))
            for n, call in enumerate(calls.offered)
        ]
    if over:
        score = music.whole(piece, game.staff)
    else:
        # The measure before stays in sight while a tie comes from it.
        held = len(piece.bars) > 1 and piece.bars[-2][-1].tie
        score = music.staff(piece, game.staff, piece.done - held, room=True)
    prize = el("span.rx-tag.rx-prize", f"Prize · **{count(view.prize, 'point')}**")
    number = min(piece.done + (not game.pickup), game.measures)
    topic = f"{term('Measure', 'Bar')} {number} of {game.measures}"
    return Felt(
        [
            felt.band(
                (_player(view, seat, viewer) for seat in game.seats), None if over else prize
            ),
            el(".rx-barlines-staff", picture(score), data_whole=over),
            felt.prompt(ask),
            None
            if over
            else [el(".rx-barlines-calls", felt.controls(buttons)), _hand(view, viewer)],
        ],
        topic=topic if number else f"{term('Pickup', 'Upbeat')} on {piece.entry}",
        card=88,
        across=6.6,
        secret=True,
        music=music.performed(score) if over else None,
    )
