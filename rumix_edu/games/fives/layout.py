"""Fives: the chain on a staff, the stock and the newest cards, and a hand to choose from."""

from dataclasses import replace

from rumix_edu.engine.cards import Card
from rumix_edu.games.card_parts import picked_card, reminder
from rumix_edu.games.fives.loop import Fives
from rumix_edu.games.fives.spelling import SIGN_NAMES
from rumix_edu.games.fives.state import GIVEN, TABLE, FivesState
from rumix_edu.render.draw import CardFace
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.figure import Score
from rumix_edu.theory.names import sign
from rumix_edu.theory.note import Note, write_name
from rumix_edu.theory.sound import melody, perform
from rumix_edu.ui import felt
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Node, Pick, Play, Tell, el
from rumix_edu.ui.parts import button

PICKED_SIGNS = {"double-flat": -2, "flat": -1, "": 0, "sharp": 1, "double-sharp": 2}


def _filmed(card: Node, alter: int) -> Node:
    """A card with an accidental laid over it, on a clear sheet."""
    film = el("span.rx-fives-film", el("span", sign(alter) or "♮"), aria_hidden=True)
    return replace(card, children=(*card.children, film))


def _opening(game: Fives, view: FivesState, viewer: Viewer) -> Node | None:
    """Small copies of the opening cards, which explain themselves when pressed."""
    begun = game.begin(view.opening)
    if not begun.captions:
        return None
    why, plain = Tell(begun.explanation), replace(viewer, names=False)
    cards = []
    for number, (card, caption) in enumerate(zip(view.opening, begun.captions, strict=True)):
        copy = felt.card(card, plain, why, node_id=f"opening-{number}", label="Opening", quiet=True)
        cards.append(felt.captioned(reminder(copy), caption))
    return el(".rx-fives-opening", cards, role="group", aria_label="Opening cards")


def _paper(score: Score, caption: str, *, last: bool) -> Node:
    staff = el(
        "button.rx-fives-staff",
        el("span", art=score),
        id="chain-staff" if last else "tune-staff",
        sound=perform(score),
        type="button",
        aria_label=f"Hear {'the notes so far' if last else 'the tune'}. {score.describe()}",
    )
    return el(".rx-fives-paper", staff, el("p", caption) if caption else None)


def _laid(view: FivesState, link: int, note: Note, viewer: Viewer, chosen: Card | None) -> Node:
    """A card of the chain as it now stands for a note."""
    laid = view.chain[link]
    if laid.card.suit == TABLE:
        return _given(laid.card.clef, note, f"laid-{link}")
    if laid.card.is_joker:
        swap = Play(f"swap {chosen}") if chosen else None
        card = felt.card(laid.card, viewer, swap, note=note)
    else:
        card = felt.card(laid.card, viewer, note=laid.card.note.altered(note.alter))
    return _filmed(card, note.alter) if note.alter or laid.note.alter else card


def _given(clef: str, note: Note, node_id: str) -> Node:
    """A note that the table gave, drawn as a card of no suit."""
    return el(
        "button.rx-card.rx-fives-given",
        el("span.rx-face", art=CardFace(note, CLEFS[clef])),
        id=node_id,
        sound=melody([note]),
        type="button",
        aria_label=f"The table’s card, {note:name}",
    )


def _chain(
    game: Fives, view: FivesState, viewer: Viewer, chosen: Card | None, play: Play | None
) -> list[Node]:
    """Older jokers that can still be won, then the newest cards and the empty places."""
    due = [(need.group, need.place) for need in game.needs(view)]
    shown, links = [], set()
    for need, caption in game.shown(view):
        link, name = view.groups[need.group].links[need.place], f"{need.note:name}"
        links.add(link)
        if link is None and (need.group, need.place) in due:
            number = due.index((need.group, need.place))
            node_id = f"target-{number}" if number else "target"
            card = felt.slot("?", play, node_id=node_id, label="Play the chosen card here")
        elif link is None:
            card = felt.slot()
        elif link == GIVEN:
            card = _given(game.clef, need.note, f"given-{need.group}")
        else:
            card = _laid(view, link, need.note, viewer, chosen)
            if view.chain[link].note.alter != need.note.alter:
                name = f"{view.chain[link].note:name} → {name}"
            if view.chain[link].card.is_joker:
                caption = caption or "joker"
        words = " · ".join(filter(None, [name if link is not None else "", caption]))
        shown.append(felt.captioned(card, words))
    jokers = [
        felt.captioned(_laid(view, link, laid.note, viewer, chosen), f"{laid.note:name} · joker")
        for link, laid in enumerate(view.chain)
        if laid.card.is_joker and link not in links and not game.contest
    ]
    return [*(el(".rx-fives-joker", joker) for joker in jokers), *shown]


def _sign_buttons(game: Fives, viewer: Viewer) -> list[Node]:
    return [
        button(
            f"sign-{word or 'natural'}",
            el("span.rx-fives-sign", sign(alter) or "♮"),
            Pick({"sign": word}),
            pressed=viewer.picked("sign") == word,
            aria_label=SIGN_NAMES[alter],
        )
        for word, alter in PICKED_SIGNS.items()
        if alter in game.alters
    ]


def _contest_controls(game: Fives, viewer: Viewer, chosen: Card | None, play: Play | None) -> Node:
    """Choosing a letter puts any card but a joker back, because the note is then named."""
    letter, alter = viewer.picked("letter"), PICKED_SIGNS[viewer.picked("sign")]
    clear = () if chosen and chosen.is_joker else ("card",)
    label = "Play card"
    if letter and not chosen:
        note = Note(letter, alter)
        label, play = f"Name {note:name}", Play(f"name {write_name(note)}")
    return felt.controls(
        felt.letter_buttons(lambda x: viewer.toggle("letter", x, *clear), letter),
        _sign_buttons(game, viewer) if game.signs else None,
        button("play", label, play, primary=True),
    )


def _prompt(game: Fives, view: FivesState, naming: bool) -> str:
    task = game.task(view)
    if naming:
        return f"Which note is your joker? You need {task}."
    if view.phase == "drawn":
        return f"Can your new card be {task}?" if game.signs else f"Is your new card {task}?"
    if game.contest:
        return f"Play {task}. No card for it? Name it."
    return f"{'Keep going' if view.phase == 'going' else 'Your turn'}: play {task}"


def layout(game: Fives, view: FivesState, viewer: Viewer) -> Felt:
    hand = view.hands[viewer.seat]
    chosen = picked_card(viewer, "card", hand)
    letter, alter = viewer.picked("letter"), PICKED_SIGNS[viewer.picked("sign")]
    joker = chosen is not None and chosen.is_joker
    note = play = None
    if chosen:
        if not joker:
            note = chosen.note.altered(alter)
        elif letter:
            note = Note(letter, alter).above(game.staff.note(3))
        play = Play(f"play {chosen} {write_name(note) if note and (joker or alter) else ''}")
    draw = Play("draw") if game.can_draw(view) and not game.contest else None

    cards = []
    for card in hand:
        pick = viewer.toggle("card", str(card), "letter")
        mine = card == chosen
        node = felt.card(card, viewer, pick, note=note if mine else None, selected=mine, drag=True)
        new = view.phase == "drawn" and card in view.playable
        node = node.with_attrs(data_new="" if new else None)
        cards.append(_filmed(node, alter) if mine and alter else node)
    chain = _chain(game, view, viewer, None if game.contest else chosen, play)
    stop = {"drawn": "No, keep it", "going": "End my turn"}.get(view.phase, "Pass")
    jokers = any(laid.card.is_joker for laid in view.chain) and view.phase == "start"
    # A remark is about the base, so it goes once the next note lies on it.
    over = game.contest and game.outcome(view)
    remark = view.group.remark if len(view.group.present) == 1 and not over else ""
    *others, (caption, score) = game.strips(view)
    return Felt(
        [
            felt.opponents(view.hands, view.turn, viewer),
            el(
                ".rx-fives-top",
                None if game.contest else _opening(game, view, viewer),
                (_paper(other, words, last=False) for words, other in others),
                _paper(score, remark or caption, last=True),
            ),
            None
            if over
            else felt.band(
                felt.pile("stock", len(view.stock), "Stock", draw),
                el(".rx-gap"),
                felt.zone("chain", chain, size=len(view.chain)),
            ),
            felt.prompt(_prompt(game, view, joker and not letter)),
            felt.zone(f"hand-{viewer.seat}", cards, "fan", label="Your hand"),
            _contest_controls(game, viewer, chosen, play)
            if game.contest
            else felt.controls(
                felt.letter_buttons(lambda x: viewer.toggle("letter", x), letter)
                if joker
                else None,
                _sign_buttons(game, viewer) if game.signs else None,
                button("play", "Play card", play, primary=True),
                button("swap", "Swap for the joker", Play(f"swap {chosen}") if chosen else None)
                if jokers and not joker
                else None,
                None if joker else button("stop", "Draw" if draw else stop, draw or Play("pass")),
            ),
        ],
        topic=game.topic(view),
        card=90,
        across=max(5.5, len(chain) + 1.9),
        secret=True,
        music=perform(game.chain_staff(view)) if game.outcome(view) else None,
    )
