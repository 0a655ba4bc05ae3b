"""What a contest of Pairs asks about the two cards that are up.

In the decks of `two_ways` each card of a pair is the answer to the other, so a pair is earned by
a question on something like it.
"""

from collections.abc import Sequence
from functools import singledispatch
from typing import Any

from rumix_edu.base.chance import Chance
from rumix_edu.games.pairs.deck import Deck
from rumix_edu.games.pairs.two_ways import ClefDeck, Half, KeyDeck, TermDeck
from rumix_edu.learner.skills import staff_part
from rumix_edu.questions.exercises import question_for
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.piano import WHITE_KEYS
from rumix_edu.questions.exercises.recipe import RANGES
from rumix_edu.questions.exercises.terms import read_term, skill_of
from rumix_edu.questions.facts import read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import CLEFS, POSITIONS, Clef
from rumix_edu.theory.decisions import Judged, KeySigned
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Keyboard, PianoKey, keys
from rumix_edu.theory.glossary import glossary
from rumix_edu.theory.key import Key, key_name, key_with
from rumix_edu.theory.names import LETTERS
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.scale import explain_key, signature_words
from rumix_edu.theory.tonality import MODES


def _key_of(note: Note, chance: Chance) -> Question:
    others = chance.shuffled(letter for letter in LETTERS if letter != note.letter)[:3]
    offered = sorted([note, *(Note(letter, 0, note.octave) for letter in others)])
    numbers = {key: str(number) for number, key in enumerate(offered, 1)}
    span = Note("C", 0, note.octave).midi, Note("B", 0, note.octave).midi
    return choosing(
        f"The last card was **{note:name}**. Which piano key plays it?",
        note,
        offered,
        label=lambda key: f"key {numbers[key]}",
        decide=lambda key: Judged("keyboard", asked=note.letter, given=key.letter),
        truth=lambda: Explanation(
            f"{note:name} is key {numbers[note]}, {WHITE_KEYS[note.letter]}",
            figures=(Keyboard(keys([note], ["right"]).marked, span),),
            sounds=(melody([note]),),
        ),
        instead=lambda key: reply(f"That key is {key:name}."),
        figures=[Keyboard(tuple(PianoKey(key.midi, numbers[key]) for key in offered), span)],
        played=lambda key: PlayedAnswer.of("tune", [key]),
    )


@singledispatch
def about(deck: Deck[Any], cards: Sequence[Any], chance: Chance) -> Question:
    """A pair is always named. An odd card is sometimes found on the piano instead."""
    card = cards[1]
    if not deck.is_pair(cards) and chance.below(2):
        return _key_of(card.note, chance)
    return question_for(f"note:name:{card.clef}:{card.note}")


def _one_more(item: str) -> Question:
    question = question_for(item)
    return question.changed(text=f"Earn it with one more. {question.text}")


@about.register(ClefDeck)
def _clefs(deck: ClefDeck, cards: Sequence[Half], chance: Chance) -> Question:
    clefs = list(CLEFS)[: deck.clefs]
    if not deck.is_pair(cards):
        # The harder of the two is carried to another clef.
        card = max(reversed(cards), key=lambda card: clefs.index(card.side) > 1)
        note, known = read_note(card.subject), clefs[:2] if card.side in clefs[2:] else clefs
        fitting = [c for c in known if c != card.side and CLEFS[c].position(note) in RANGES["wide"]]
        return question_for(f"same:name:treble:{card.side}:{chance.pick(fitting)}:{note}")
    card = max(cards, key=lambda card: clefs.index(card.side))
    clef, note = CLEFS[card.side], read_note(card.subject)
    if card.side == "bass":
        shared = [a.subject for sort, a, _ in deck.listed() if sort == "grand"]
        other = chance.pick([each for each in shared if each != card.subject])
        return _one_more(f"same:name:treble:{':'.join(chance.shuffled(clefs[:2]))}:{other}")
    here = clef.position(note)
    alike = [p for p in POSITIONS if p != here and staff_part(p) == staff_part(here)]
    return _one_more(f"note:name:{clef.name}:{clef.note(chance.pick(alike))}")


@about.register(TermDeck)
def _terms(deck: TermDeck, cards: Sequence[Half], chance: Chance) -> Question:
    card, start = cards[1], f"term:name:{deck.clef.name}"
    term = read_term(card.subject)
    if not deck.is_pair(cards):
        return question_for(f"{start}:{term}:{'meaning' if card.side == 'term' else 'term'}")
    alike = [t for t in glossary() if skill_of(t) == skill_of(term) and not t.is_like(term)]
    return _one_more(f"{start}:{chance.pick(alike)}:meaning")


@about.register(KeyDeck)
def _keys(deck: KeyDeck, cards: Sequence[Half], chance: Chance) -> Question:
    sharps, clef = int(cards[1].subject), deck.clef.name
    mode = next((c.side for c in cards if c.side in MODES and int(c.subject) == sharps), None)
    if not deck.is_pair(cards):
        if mode is None:
            return question_for(f"signature:name:{clef}:{sharps}:{chance.pick(MODES)}")
        return _signature_of(key_with(sharps, mode), deck.clef)
    if chance.below(2):
        ways = [way for way, to in (("up", 1), ("down", -1)) if abs(sharps + to) <= deck.most]
        return question_for(f"fifth:name:{clef}:{sharps}:{mode}:{chance.pick(ways)}")
    # Degree 7 of the sharpest minor keys is a double sharp.
    degree = chance.pick(range(2, 7 if mode == "minor" and sharps > 4 else 8))
    return question_for(f"named-degree:name:{clef}:{sharps}:{mode}:{degree}")


def _signature_of(key: Key, clef: Clef) -> Question:
    """With a few signatures to choose from, since the felt has no staff to write on."""
    parallel = key.sharps + (3 if key.mode == "minor" else -3)
    near = {key.sharps, -key.sharps, key.sharps - 1, key.sharps + 1, parallel}
    return choosing(
        f"What is the key signature of **{key_name(key)}**?",
        key.sharps,
        sorted(sharps for sharps in near if abs(sharps) <= 7),
        label=signature_words,
        decide=lambda said: KeySigned(key, said),
        truth=lambda: explain_key(key, clef),
        instead=lambda said: reply(f"That belongs to {key_name(key_with(said, key.mode))}."),
    )
