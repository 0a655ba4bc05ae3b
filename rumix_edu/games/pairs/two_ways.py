"""The decks in which a pair shows one thing in two ways: clefs, terms and keys."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, quote
from rumix_edu.games.pairs.deck import Deck
from rumix_edu.learner.skills import staff_part
from rumix_edu.questions.exercises.clefs import skill_between
from rumix_edu.questions.exercises.recipe import RANGES
from rumix_edu.questions.exercises.terms import read_term, skill_of, truth_of
from rumix_edu.questions.facts import read_note, write
from rumix_edu.theory.clef import CLEFS, POSITIONS, Clef, place
from rumix_edu.theory.decisions import Decision, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import row
from rumix_edu.theory.glossary import glossary
from rumix_edu.theory.key import key_name, key_with
from rumix_edu.theory.snippet import Snippet
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.steps.clefs import MIDDLE, from_middle_c
from rumix_edu.theory.steps.scale import signature_words
from rumix_edu.theory.tonality import MODES


@dataclass(frozen=True, order=True)
class Half:
    """One card: "alto:C4", "meaning:adagio", "signature:-3"."""

    side: str
    subject: str

    def __str__(self) -> str:
        return f"{self.side}:{self.subject}"


Listed = tuple[str, Half, Half]
"""A pair that could be dealt, after the sort of pair that it is."""


class TwoWays(Deck[Half]):
    @abstractmethod
    def listed(self) -> Iterator[Listed]: ...

    @abstractmethod
    def face(self, card: Half) -> Snippet | str:
        """A picture, or words."""

    @abstractmethod
    def fact(self, card: Half) -> str:
        """The sentence from which its partner follows."""

    @abstractmethod
    def skill(self, cards: Sequence[Half]) -> str: ...

    @abstractmethod
    def heard(self, card: Half) -> Sound | None:
        """What an explanation plays for it."""

    def box(self) -> Sequence[Half]:
        return list(_box(self).values())

    def pairs(self, chance: Chance) -> list[list[Half]]:
        sorts: dict[str, list[list[Half]]] = {}
        for sort, first, second in chance.shuffled(self.listed()):
            sorts.setdefault(sort, []).append([first, second])
        dealt: dict[Hashable, list[Half]] = {}
        turns = [iter(some) for some in sorts.values()]
        while turns:
            now = turns.pop(0)
            if pair := next((p for p in now if self.kind(p[0]) not in dealt), None):
                dealt[self.kind(pair[0])] = pair
                turns.append(now)
        return list(dealt.values())

    def read(self, text: str) -> tuple[Half, ...]:
        try:
            return tuple(_box(self)[word] for word in text.lower().split())
        except KeyError as error:
            raise RumixError(f"{quote(error.args[0])} is not a card of this deck.") from None

    def kind(self, card: Half) -> Hashable:
        return card.subject

    def seen(self, card: Half) -> str:
        face = self.face(card)
        return f"“{face}”" if isinstance(face, str) else face.looks

    def name(self, card: Half) -> str:
        return self.seen(card)

    def sound(self, card: Half) -> Sound | None:
        return None

    def compare(self, cards: Sequence[Half], title: str, *, names: bool = True) -> Explanation:
        result = f"So they are **{'a' if self.is_pair(cards) else 'not a'} pair**."
        facts = dict.fromkeys(map(self.fact, cards))
        sounds = dict.fromkeys(filter(None, map(self.heard, cards)))
        return Explanation(
            title,
            steps=steps(*facts, result),
            figures=tuple(face for face in map(self.face, cards) if isinstance(face, Snippet)),
            sounds=tuple(sounds),
        )

    def explain(self, cards: Sequence[Half]) -> Explanation:
        return self.compare(cards, "A pair")

    def judged(self, cards: Sequence[Half], *, right: bool) -> Decision:
        return Judged(self.skill(cards), right=right, choices=2)


@cache
def _box(deck: TwoWays) -> dict[str, Half]:
    return {str(card).lower(): card for _, *pair in deck.listed() for card in pair}


@dataclass(frozen=True)
class ClefDeck(TwoWays):
    clefs: int
    """How many, from the treble and the bass on."""
    same = "the very same note, each in its own clef"
    nudge = f"Find {MIDDLE} in each clef, and count from there."

    def listed(self) -> Iterator[Listed]:
        treble, bass, *others = list(CLEFS.values())[: self.clefs]
        for note in map(treble.note, RANGES["wide"]):
            if bass.position(note) in RANGES["wide"]:
                yield "grand", Half("treble", write(note)), Half("bass", write(note))
        for clef in others:
            for position in POSITIONS:
                note = clef.note(position)
                known = treble if note.octave > 3 else bass
                sort = f"{clef.name}-{staff_part(position)}"
                yield sort, Half(clef.name, write(note)), Half(known.name, write(note))

    def face(self, card: Half) -> Snippet:
        note, clef = read_note(card.subject), CLEFS[card.side]
        return Snippet(
            row([note], clef), f"a note {place(clef.position(note))} in the {clef.name} clef"
        )

    def fact(self, card: Half) -> str:
        note = read_note(card.subject)
        return f"The {card.side}-clef note is **{note:full}**, {from_middle_c(note)}."

    def name(self, card: Half) -> str:
        return f"{read_note(card.subject):full}"

    def heard(self, card: Half) -> Sound:
        return melody([read_note(card.subject)], f"Hear {self.name(card)}")

    def skill(self, cards: Sequence[Half]) -> str:
        return skill_between(*(card.side for card in cards))


@dataclass(frozen=True)
class TermDeck(TwoWays):
    skills: tuple[str, ...]
    clef: Clef
    same = "a term or sign, and its meaning"
    nudge = "Put each term or sign into your own words. Do the cards agree?"

    def listed(self) -> Iterator[Listed]:
        # A term with two senses could pass for the partner of two cards.
        for term in glossary():
            if skill_of(term) in self.skills and len(term.senses) == 1:
                sort = f"{skill_of(term)} {term.family}"
                yield sort, Half("term", str(term)), Half("meaning", str(term))

    def kind(self, card: Half) -> Hashable:
        return read_term(card.subject).senses

    def face(self, card: Half) -> Snippet | str:
        term = read_term(card.subject)
        return term.meaning if card.side == "meaning" else term.sign(self.clef) or term.name

    def fact(self, card: Half) -> str:
        term = read_term(card.subject)
        return f"**{term.title}**: {term.meaning}."

    def heard(self, card: Half) -> Sound | None:
        term = read_term(card.subject)
        sounds = truth_of(term, self.clef).sounds
        return next((Sound(sound.tones, f"Hear {term.name}") for sound in sounds), None)

    def skill(self, cards: Sequence[Half]) -> str:
        return skill_of(read_term(cards[0].subject))


@dataclass(frozen=True)
class KeyDeck(TwoWays):
    most: int
    """Sharps or flats."""
    clef: Clef
    same = "a key and its signature"
    nudge = "Count the sharps or flats, and go that many fifths round the circle."

    def listed(self) -> Iterator[Listed]:
        for sharps in range(-self.most, self.most + 1):
            for mode in MODES:
                sort = f"{mode} {sharps < 0}"
                yield sort, Half(mode, str(sharps)), Half("signature", str(sharps))

    def face(self, card: Half) -> Snippet | str:
        sharps = int(card.subject)
        if card.side in MODES:
            return key_name(key_with(sharps, card.side))
        looks = f"a signature of {signature_words(sharps)}"
        return Snippet(row([], self.clef, sharps=sharps), looks)

    def fact(self, card: Half) -> str:
        sharps = int(card.subject)
        major, minor = (key_name(key_with(sharps, mode)) for mode in MODES)
        return f"{major} and {minor} have **{signature_words(sharps)}**."

    def heard(self, card: Half) -> Sound | None:
        if card.side not in MODES:
            return None
        key = key_with(int(card.subject), card.side)
        return melody(key.scale.ascending, f"Hear {key_name(key)}", 0.2)

    def skill(self, cards: Sequence[Half]) -> str:
        return "flat-keys" if int(cards[0].subject) < 0 else "sharp-keys"
