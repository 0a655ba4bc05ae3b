"""What is heard in a round of Echo: a rhythm or a tune, as a row of cards."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, listing
from rumix_edu.games.echo.cards import DECKS, TIMES, skill_of, values
from rumix_edu.questions import dictation
from rumix_edu.questions.dictation import Melody
from rumix_edu.theory.beat_words import count_at
from rumix_edu.theory.clef import LINES, Clef
from rumix_edu.theory.counting import count_in, over_clicks, with_counts
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.figure import Bar, Figure, Role, Score, duration, row, timed
from rumix_edu.theory.key import key
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.rhythm_figures import Values
from rumix_edu.theory.sound import Sound, Tone
from rumix_edu.theory.steps.meter import MEASURE, beats_of, easy_tempo
from rumix_edu.theory.wording import count

KEYS = {"major": ("C", "G", "F", "D"), "minor": ("A", "E", "D")}
KINDS = {name: deck.label for name, deck in DECKS.items()} | {m: f"{m} tunes" for m in KEYS}
BEATS, NOTES = (2, 3, 4, 6, 8, 9), (4, 5, 6, 7, 9, 9)
"""How long each round's rhythm or tune is."""


@dataclass(frozen=True)
class Phrase(ABC):
    """Its first card is the time signature, or the first note. Some phrases give that away."""

    kind: str
    cards: tuple[str, ...]
    clef: Clef
    tonic: str = ""

    @property
    def given(self) -> int:
        return 1

    @abstractmethod
    def offered(self, at: int) -> tuple[str, ...]:
        """The cards to choose from. No two sound the same."""

    @property
    @abstractmethod
    def sound(self) -> Sound:
        """A tone with the `ref` "slot-N" lasts as long as card N."""

    @abstractmethod
    def score(self, roles: tuple[Role, ...]) -> Score:
        """As many cards as there are roles, on the staff."""

    @abstractmethod
    def face(self, card: str) -> Figure | None: ...

    @abstractmethod
    def name(self, card: str) -> str: ...

    @abstractmethod
    def why(self, at: int) -> str:
        """What there is to hear in a card."""

    def instead(self, at: int) -> str:
        """What a card that was laid by mistake would sound like."""
        why = self.why(at)
        return f"With your card, {why[0].lower()}{why[1:]}"

    @abstractmethod
    def tip(self, at: int) -> str: ...

    @abstractmethod
    def judged(self, at: int, card: str) -> Judged: ...

    def with_card(self, at: int, card: str) -> "Phrase":
        return replace(self, cards=(*self.cards[:at], card, *self.cards[at + 1 :]))

    def cue(self, at: int, label: str = "Just this part") -> Sound:
        """One card, after the two beats that lead up to it."""
        tones = self.sound.tones
        if not at:
            return Sound(tones, label)
        own = next(tone for tone in tones if tone.ref == f"slot-{at}")
        leading = {t.start for t in tones if t.ref and t.start < own.start - 0.01}
        start, end = sorted(leading)[-2:][0], own.start + own.seconds - 0.01
        kept = (t for t in tones if start - 0.01 <= t.start < end)
        moved = (Tone(t.note, max(0, t.start - start), t.seconds, t.loudness, t.ref) for t in kept)
        return Sound(tuple(moved), label)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.kind, self.tonic, *self.cards)))


class Rhythm(Phrase):
    @cached_property
    def meter(self) -> Meter:
        return meter(self.cards[0])

    @property
    def given(self) -> int:
        return 0 if DECKS[self.kind].time_skill else 1

    def length(self, at: int) -> Fraction:
        beat = self.meter.beat((at - 1) % self.meter.beats)
        return beat.end - beat.start

    def offered(self, at: int) -> tuple[str, ...]:
        if at:
            cards = DECKS[self.kind].cards
            return tuple(c for c in cards if duration(values(c)) == self.length(at))
        # Five and seven are taught after compound time.
        kinds = ("simple", "compound", self.meter.kind)
        return tuple(time for time in TIMES if meter(time).kind in kinds)

    def score(self, roles: tuple[Role, ...]) -> Score:
        pitch, each = (self.clef.note(LINES[1] + 1),), self.meter.beats
        beats = [
            [replace(item, notes=item.notes and pitch, roles=(role,)) for item in values(card)]
            for card, role in zip(self.cards[1:], roles[1:], strict=False)
        ]
        layers = (
            tuple(item for beat in beats[n : n + each] for item in beat)
            for n in range(0, len(beats) or 1, each)
        )
        return with_counts(Score(tuple(Bar((x,)) for x in layers), self.clef, self.meter))

    @cached_property
    def sound(self) -> Sound:
        score = self.score(dictation.UNMARKED * len(self.cards))
        tempo = easy_tempo(self.meter) * 0.9
        tones, time = list(over_clicks(score, tempo, lit=False).tones), count_in(score)
        for at in range(1, len(self.cards)):
            start, lasts = (float(beats) * 60 / tempo for beats in (time, self.length(at)))
            tones.append(Tone(None, start, lasts, 0, f"slot-{at}"))
            time += self.length(at)
        return Sound(tuple(tones), "Listen")

    def face(self, card: str) -> Figure | None:
        return None if "/" in card else Values(values(card))

    def name(self, card: str) -> str:
        return card if "/" in card else Values(values(card)).describe()

    def why(self, at: int) -> str:
        if not at:
            return beats_of(self.meter)
        own = timed(values(self.cards[at]), self.meter.beat((at - 1) % self.meter.beats).start)
        if not (said := [f"“{count_at(time, self.meter)}”" for time, item in own if item.notes]):
            return "This beat is silent: there is only the click."
        return f"This beat has {count(len(said), 'sound')}, on {listing(said)}."

    def tip(self, at: int) -> str:
        if at:
            return "Count the sounds in that beat. Are they even? If not, which is the long one?"
        return f"Look at the beats of one {MEASURE}. Add up their {values('8')[0].value()}s."

    def judged(self, at: int, card: str) -> Judged:
        deck, offered, wanted = DECKS[self.kind], self.offered(at), self.cards[at]
        skill = deck.skill or skill_of(values(wanted)) if at else deck.time_skill
        slips = {other: _CAUSES[wanted, other] for other in offered if (wanted, other) in _CAUSES}
        made = Judged(skill, slips.get(card, ""), tuple(dict.fromkeys(slips.values())))
        return replace(made, right=card == wanted, choices=len(offered), by_ear=bool(at))


_CAUSES = {("6/8", "3/4"): "compound-as-simple", ("8.,16,8", "8,8,8"): "dot-forgotten"}
_CAUSES |= {("8.,16", "8,8"): "dot-forgotten", ("r8,8", "4"): "rest-not-counted"}
"""By the card that was wanted, and the one that was laid."""


class Tune(Phrase):
    @cached_property
    def melody(self) -> Melody:
        return Melody(key(self.tonic, self.kind), tuple(int(c) % 7 for c in self.cards), self.clef)

    def offered(self, at: int) -> tuple[str, ...]:
        return tuple(map(dictation.number, dictation.DEGREES))

    def score(self, roles: tuple[Role, ...]) -> Score:
        return self.melody.score(roles)

    @cached_property
    def sound(self) -> Sound:
        return self.melody.sound()

    def face(self, card: str) -> Figure:
        return row([self.melody.note(int(card) % 7)], self.clef)

    def name(self, card: str) -> str:
        return f"{self.melody.note(int(card) % 7):name}"

    def why(self, at: int) -> str:
        return self.melody.move(at)

    def instead(self, at: int) -> str:
        last, way = self.melody.notes[at - 1], dictation.motion(*self.melody.degrees[at - 1 :][:2])
        return f"After {last:name}, your card **{way}**. The tune does not."

    def tip(self, at: int) -> str:
        return "Hum the last note and this one. Up, down or the same? A step or a leap?"

    def judged(self, at: int, card: str) -> Judged:
        before, wanted = self.melody.degrees[at - 1 : at + 1]
        return dictation.judged(before, wanted, int(card) % 7)


def _rhythm(kind: str, beats: int, clef: Clef, chance: Chance) -> Rhythm:
    deck = DECKS[kind]
    time = chance.pick([time for time in deck.times if beats % meter(time).beats == 0])
    blank = Rhythm(kind, (time,), clef)
    while True:
        cards = [chance.pick(blank.offered(at)) for at in range(1, beats + 1)]
        if beats > 4:  # A long rhythm comes to rest.
            cards[-1] = blank.offered(beats)[0]
        silent = [not values(card)[0].notes for card in cards]
        flows = not silent[0] and not any(a and b for a, b in pairwise(silent))
        if flows and set(cards) & set(deck.wanted) and len(set(cards)) >= min(beats, 3):
            return replace(blank, cards=(time, *cards))


def compose(kind: str, number: int, clef: Clef, chance: Chance) -> Phrase:
    """The phrase of a round, counted from 0. After the first, every tune has a leap."""
    if kind in DECKS:
        return _rhythm(kind, BEATS[number], clef, chance)
    allowed, tunes = range(1, 4) if number else range(1), dictation.tunes(NOTES[number])
    while dictation.leaps(tune := chance.pick(tunes)) not in allowed:
        continue
    return Tune(kind, tuple(map(dictation.number, tune)), clef, chance.pick(KEYS[kind]))


def read_phrase(text: str, clef: Clef) -> Phrase:
    kind, first, *cards = text.split()
    phrase: Phrase = Rhythm(kind, (first, *cards), clef)
    if kind in KEYS:
        phrase = Tune(kind, tuple(cards), clef, first)
    known = first in (KEYS[kind] if kind in KEYS else DECKS[kind].times)
    laid = range(kind in DECKS, len(phrase.cards))
    whole = known and (kind in KEYS or not len(cards) % meter(first).beats)
    if not (
        whole and 2 <= len(cards) <= 9 and all(phrase.cards[n] in phrase.offered(n) for n in laid)
    ):
        raise RumixError("it has a phrase that the cards cannot make")
    return phrase
