"""What Scale Champ says about its scale, its mishaps and each wrong try."""

from rumix_edu.base.errors import listing
from rumix_edu.engine.cards import Card, Cards
from rumix_edu.games.scale_champ.state import Target
from rumix_edu.games.words import SIGN_WORDS
from rumix_edu.theory.clef import place
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, Score, keys, named, row
from rumix_edu.theory.key import key_name, key_with, signature
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.scale import pattern, signature_short_cut, signature_words
from rumix_edu.theory.wording import count, ordinal


def called(card: Card) -> str:
    return "a joker" if card.is_joker else f"the {card.suit} {card.note:full}"


def span(target: Target) -> str:
    """Which cards to collect."""
    low, high = target.notes[0].natural, target.notes[-1].natural
    if target.by_letter:
        return f"every letter once, and {low:name} twice"
    return f"every note from {low:full} up to {high:full}"


def _pattern(target: Target) -> str:
    return f"A {target.key.scale.kind} scale steps by: {', '.join(pattern(target.notes))}."


def choice(first: Card, second: Card, target: Target) -> Explanation:
    """How two cards chose the scale. Its accidentals are left for the players to work out."""
    tonic, ends = target.key.tonic, [target.notes[0], target.notes[-1]]
    sign = f"makes it {SIGN_WORDS[tonic.alter]}" if tonic.alter else "leaves it natural"
    return Explanation(
        f"The scale is {target.name}",
        steps=steps(
            f"The first card turned up is {first.note:a}, and {first.suit} {sign}. "
            f"So the tonic is **{tonic:name}**.",
            f"The second card is {second.suit}, which means **{target.key.mode}**.",
            f"Collect **{span(target)}**. You add the sharps or flats at the end.",
            _pattern(target),
        ),
        figures=(row(ends, target.clef, [f"{note:full}" for note in ends], ["base", "base"]),),
        sounds=(melody(target.notes, "Hear the scale", 0.3),),
    )


def _among(card: Card, target: Target, role: Role) -> Score:
    """A card's note beside the lowest and highest cards of the scale."""
    low, high = target.notes[0].natural, target.notes[-1].natural
    shown = sorted({card.note} if target.by_letter else {low, high, card.note})
    roles: list[Role] = [role if note == card.note else "base" for note in shown]
    return row(shown, target.clef, [f"{note:full}" for note in shown], roles)


def verdict(card: Card, problem: str, target: Target, colour: str) -> str:
    """Why a card is kept or discarded, in one sentence."""
    if problem == "hand-full":
        return f"Eight cards make the scale, so there is no room for {called(card)}."
    if card.is_joker:
        return "A joker can stand for any note."
    name = f"{card.note:name}" if target.by_letter else f"{card.note:full}"
    if problem == "wrong-colour":
        return f"This {name} is {card.suit}, and only {colour} cards count for you."
    if problem == "outside-scale":
        low = card.note.step < target.notes[0].step
        end = target.notes[0 if low else -1].natural
        side = "below the lowest" if low else "above the highest"
        return f"{name} is {side} card of the scale, {end:full}."
    if problem == "already-held":
        twice = target.by_letter and target.fits(card, target.notes[0])
        return f"You need only {'two cards' if twice else 'one card'} with {name}."
    return f"The scale needs {name}, and you were missing it."


def about_card(card: Card, problem: str, target: Target, colour: str) -> Explanation:
    """The answer to keeping a card that has a problem, or to discarding one that has none."""
    title = f"{'You cannot keep' if problem else 'Wait: you need'} {called(card)}"
    why = verdict(card, problem, target, colour)
    if card.is_joker:
        return Explanation(title if problem else "Wait: keep the joker", steps=steps(why))
    return Explanation(
        title,
        steps=steps(
            f"The card’s note is {place(card.position)}: **{card.note:full}**.",
            f"You are collecting {span(target)}.",
            why,
        ),
        figures=(_among(card, target, "wrong" if problem else "right"),),
        sounds=(melody([card.note]), melody(target.notes, "Hear the scale", 0.3)),
    )


def sorting(cards: Cards, kept: Cards, hand: Cards, target: Target, colour: str) -> Explanation:
    """What became of each new card, for its owner."""
    problems = ["" if c in kept else target.problem(c, hand + kept, colour) for c in cards]
    plain = [card for card in cards if not card.is_joker]
    notes = [card.note for card in plain]
    roles: list[Role] = ["right" if card in kept else "step" for card in plain]
    figure = row(notes, target.clef, [f"{note:full}" for note in notes], roles)
    return Explanation(
        f"You have {len(hand + kept)} of the 8 notes",
        steps=steps(
            *(
                f"**{'Discard' if problem else 'Keep'}.** {verdict(card, problem, target, colour)}"
                for card, problem in zip(cards, problems, strict=True)
            )
        ),
        figures=(figure,) if notes else (),
        sounds=(melody(notes),) if notes else (),
        verdict="right",
    )


def danger(card: Card, player: str, lost: int, target: Target, *, aside: bool) -> Explanation:
    fall = [target.clef.note(position) for position in (7, 5, 3, 2, 1, 0)]
    return Explanation(
        f"Danger! {player} drew the lowest note",
        steps=steps(
            f"It is {card.note:full}, {place(card.position)}.",
            f"The whole hand went back into the stock: {count(lost, 'card')}." if lost else "",
            "The next turn is spent taking three new cards.",
            "This danger card is now out of the game."
            if aside
            else "The danger card went back too, so it can strike again.",
        ),
        figures=(row([card.note], target.clef, [f"{card.note:full}"], ["wrong"]),),
        sounds=(melody(fall, pace=0.13),),
    )


def twins(card: Card, player: str, target: Target) -> Explanation:
    pair = [card.note] * 2
    return Explanation(
        f"{player} drew the same note twice",
        f"Both cards are {card.note:full}. They went back into the stock, and the turn was lost.",
        figures=(row(pair, target.clef, [f"{card.note:full}"] * 2),),
        sounds=(melody(pair),),
    )


def out_of_order(tried: Note, done: int, target: Target) -> Explanation:
    """A card, or a joker's name, that is not the next letter of the scale."""
    before, wanted = target.notes[:done], target.notes[done]
    form = "full" if tried.letter == wanted.letter else "name"
    rule = (
        f"The last note laid is {before[-1]:name}. The next is one step higher, on the next letter."
        if before
        else f"A scale starts on its tonic, {wanted:name}, and goes up."
    )
    shown = [*before[-3:], tried]
    roles: list[Role] = ["base" for _ in before[-3:]]
    return Explanation(
        f"{tried:{form}} does not come {'next' if before else 'first'}",
        steps=steps(rule, f"So you need the card with **{wanted.natural:{form}}**."),
        figures=(row(shown, target.clef, named(shown), [*roles, "wrong"]),),
        sounds=(
            melody([*before, tried], "Hear mine", 0.3),
            melody([*before, wanted], "Hear the scale", 0.3),
        ),
    )


def step_rule(done: int, target: Target) -> str:
    """What decides the accidental of the next note."""
    if not done:
        return f"The first note is the tonic, {target.key.tonic:name}."
    return (
        f"In a {target.key.scale.kind} scale, the {ordinal(done + 1)} note is "
        f"a **{pattern(target.notes)[done - 1]}** above the {ordinal(done)} note."
    )


def _distance(low: Note, high: Note) -> str:
    gap = high.midi - low.midi
    if gap <= 0:
        return f"{high:name} sounds {'lower than' if gap else 'the same as'} {low:name}."
    size = "a tone (2 semitones)" if gap == 2 else count(gap, "semitone")
    return f"From {low:name} to {high:name} is {size}."


def step(tried: Note, done: int, target: Target) -> Explanation:
    """The next letter with some accidental, measured from the note before it."""
    before, wanted = target.notes[:done], target.notes[done]
    right = tried == wanted
    shown = [*before[-1:], tried]
    roles: list[Role] = ["base" for _ in before[-1:]]
    roles.append("right" if right else "wrong")
    way = "lowers" if wanted.alter < tried.alter else "raises"
    hear = melody([*before[-3:], wanted], "Hear the scale", 0.35)
    return Explanation(
        f"The {ordinal(done + 1)} note is {wanted:name}"
        if right
        else f"The letter is right, but {tried:name} is too {'high' if way == 'lowers' else 'low'}",
        steps=steps(
            step_rule(done, target),
            _distance(before[-1], tried) if before else "",
            "" if right else f"Choose a sign that {way} your note.",
        ),
        figures=(row(shown, target.clef, named(shown), roles), keys(shown, roles)),
        sounds=(hear,) if right else (melody([*before[-3:], tried], "Hear mine", 0.35), hear),
        verdict="right",
    )


def under_signature(sharps: int, target: Target) -> tuple[Note, ...]:
    """The scale's letters as a key signature would have them played."""
    alters = dict(note.spelling for note in signature(sharps))
    return tuple(note.altered(alters.get(note.letter, 0)) for note in target.notes)


def _signs(sharps: int) -> str:
    return signature_words(sharps) + (f": {listing(named(signature(sharps)))}" if sharps else "")


def wrong_signature(sharps: int, target: Target) -> Explanation:
    heard = under_signature(sharps, target)
    roles: list[Role] = [
        "" if a == b else "wrong" for a, b in zip(heard, target.notes, strict=True)
    ]
    first, major = roles.index("wrong"), key_with(sharps, "major")
    owner = signature_short_cut(major) or f"It is the signature of **{major.tonic:name} major**."
    if target.key.mode == "minor":
        owner += f" Its relative minor is {major.relative.tonic:name} minor."
    return Explanation(
        f"That is not the signature of {key_name(target.key)}",
        steps=steps(
            f"The one that you chose has {_signs(sharps)}.",
            owner,
            f"This signature would give {heard[first]:name} where your scale has "
            f"**{target.notes[first]:name}**.",
            "Count the sharps or flats in your scale. Count each letter only once.",
        ),
        figures=(row(heard, target.clef, named(heard), roles, sharps=sharps),),
        sounds=(melody(heard, "Hear mine", 0.3), melody(target.notes, "Hear the scale", 0.3)),
    )


def whole(target: Target, *, signed: bool) -> Explanation:
    """The finished scale, written with its key signature if that was asked for."""
    notes, sharps = target.notes, target.key.sharps
    return Explanation(
        f"The scale of {target.name}",
        steps=steps(
            _pattern(target),
            f"{'Its key signature has' if signed else 'This one has'} {_signs(sharps)}.",
        ),
        figures=(
            row(notes, target.clef, named(notes), ["base"], sharps=sharps if signed else 0),
            keys(notes, ["base"]),
        ),
        sounds=(melody(notes, pace=0.3),),
        verdict="right",
    )
