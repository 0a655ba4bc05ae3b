"""The end of Scale Champ: laying the scale out, and choosing its key signature."""

from dataclasses import replace

from rumix_edu.base.errors import quote
from rumix_edu.engine.cards import Card, find_card, put, without
from rumix_edu.engine.game import Played
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, refuse
from rumix_edu.games.scale_champ import explain
from rumix_edu.games.scale_champ.state import LENGTH, ChampState
from rumix_edu.games.words import SIGN_WORDS, SIGNS, read_note
from rumix_edu.theory.decisions import KeySigned, ScaleBuilt
from rumix_edu.theory.key import write_signature
from rumix_edu.theory.note import Note, nearest
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.scale import signature_words
from rumix_edu.theory.wording import who

Result = Played[ChampState]
SIGNATURES = {write_signature(sharps): sharps for sharps in range(-7, 8)}


def lay_moves(view: ChampState) -> list[Move]:
    target, hand, done = view.target, view.hands[view.turn], len(view.laid)
    note = target.notes[done]
    sign = SIGN_WORDS[note.alter]
    moves = [Move.of("lay", card, sign) for card in sorted(hand) if target.fits(card, note)]
    if target.gap(hand, done):
        moves += [Move.of("lay", card, note.letter, sign) for card in hand if card.is_joker]
    return moves


def _read_try(card: Card, words: list[str], wanted: Note) -> Note:
    """The note that a card is laid as. A joker takes the octave nearest to the one wanted."""
    if len(words) != 1 + card.is_joker or words[-1] not in SIGNS:
        ask = "Give the joker a letter, then say" if card.is_joker else "Say"
        raise refuse("no-sign", "Which note is it?", f"{ask} flat, natural or sharp.")
    if not card.is_joker:
        return card.note.altered(SIGNS[words[-1]])
    named = read_note(words[0])
    if named.alter:
        raise refuse("no-sign", "Which note is it?", "Give a plain letter, and then its sign.")
    return nearest(named, wanted).altered(SIGNS[words[-1]])


def lay(state: ChampState, word: str, words: list[str], *, signature: bool) -> Result:
    target, seat, done = state.target, state.turn, len(state.laid)
    hand, wanted = state.hands[seat], target.notes[done]
    card = find_card(word, hand)
    tried = _read_try(card, words, wanted)
    if not (tried.letter == wanted.letter if card.is_joker else target.fits(card, wanted)):
        why = explain.out_of_order(tried, done, target)
        raise IllegalMove("out-of-order", why, ScaleBuilt(target.scale, wanted, tried))
    if card.is_joker and not target.gap(hand, done):
        tip = f"You hold a card with {wanted.natural:name}. Save the joker for a missing note."
        raise refuse("joker-not-needed", "You do not need the joker here", tip)
    tried = wanted.altered(tried.alter)
    why = explain.step(tried, done, target)
    built = ScaleBuilt(target.scale, wanted, tried, right=tried == wanted)
    if not built.right:
        raise IllegalMove("wrong-accidental", why, built)
    hands = put(state.hands, seat, without(hand, card))
    state = replace(state, hands=hands, laid=(*state.laid, card))
    text = f"{who(seat)} laid {'a joker as ' * card.is_joker}{wanted:name}."
    sound = melody(target.notes[: done + 1][-2:])
    events = [Event("lay", text, seat, (wanted,), why, sound, decisions=(built,))]
    if len(state.laid) < LENGTH:
        return state, events
    if signature:
        return replace(state, phase="signature"), events
    text = f"{who(seat)} completed {target.name}."
    events.append(Event("scale", text, seat, target.notes, explain.whole(target, signed=False)))
    return replace(state, phase="won"), events


def sign(state: ChampState, word: str) -> Result:
    target = state.target
    if word not in SIGNATURES:
        tip = "Write 0, or up to seven sharps or flats, as in 2# or 1b."
        raise refuse("no-signature", f"{quote(word)} is not a key signature", tip)
    sharps = SIGNATURES[word]
    signed = KeySigned(target.key, sharps, right=sharps == target.key.sharps)
    if not signed.right:
        raise IllegalMove("wrong-signature", explain.wrong_signature(sharps, target), signed)
    text = f"{who(state.turn)} chose the key signature: {signature_words(sharps)}."
    why = explain.whole(target, signed=True)
    event = Event("signature", text, state.turn, target.notes, why, decisions=(signed,))
    return replace(state, phase="won"), [event]


def lay_hint(view: ChampState) -> Hint:
    target, done = view.target, len(view.laid)
    note = target.notes[done]
    reason = f"Lay {note:name} {'next' if done else 'first'}."
    why = explain.step(note, done, target)
    return Hint(lay_moves(view)[0], reason, explain.step_rule(done, target), why)


def signature_hint(view: ChampState) -> Hint:
    sharps = view.target.key.sharps
    return Hint(
        Move.of("signature", write_signature(sharps)),
        f"Your scale has {signature_words(sharps)}, and so has its key signature.",
        "Count the letters of your scale that have a sharp or a flat.",
        explain.whole(view.target, signed=True),
    )
