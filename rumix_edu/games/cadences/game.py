"""The rules of Cadences.

Moves: "play 2 5b" plays the second card and names it (see `KeyChord`); "call plagal".
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, listing
from rumix_edu.engine.cards import put
from rumix_edu.engine.game import Deal, Game, Level, Played
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, best_score, refuse
from rumix_edu.engine.options import option, switch
from rumix_edu.games.cadences import music
from rumix_edu.games.cadences.phrases import KEYS, LENGTH, PHRASES, QUESTIONS, Phrase, pack, phrase
from rumix_edu.games.cadences.state import CadencesState, Hand
from rumix_edu.games.words import not_now, read_number
from rumix_edu.questions.exercises import cadences, numerals, symbols
from rumix_edu.questions.exercises.exercise import judging
from rumix_edu.questions.exercises.scope import KEYS as BY_NAME
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.key import Key, key_name
from rumix_edu.theory.key_chords import TRIADS, V7, KeyChord, read_key_chord
from rumix_edu.theory.progression import CADENCES
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import count, who

Result = Played[CadencesState]
HAND = 4
CADENCE_POINTS = 2
_MODES = {"both": ("major", "minor"), "major": ("major",) * 2, "minor": ("minor",) * 2}


def worth(card: KeyChord) -> int:
    return 2 if card.inversion or card.seventh else 1


@dataclass(frozen=True, kw_only=True)
class Cadences(Game[CadencesState]):
    name = "cadences"
    title = "Cadences"
    rhythmic = True  # The names of inversions and cadences follow those of the lengths.

    symbols: bool = option(False, "Name chords by", {False: "numerals", True: "symbols"})
    cadences: bool = switch(True, "Name the cadences")
    modes: str = option(
        "both", "Keys", {"both": "major and minor", "major": "major", "minor": "minor"}
    )
    accidentals: int = option(2, "Most sharps or flats", range(4))

    def rules(self) -> list[str]:
        rich = "an inversion or a seventh chord" if self.symbols else "an inversion"
        call = f"Whoever ends a phrase **names its cadence**, for {CADENCE_POINTS} more points."
        return [
            "There are two tunes, of two phrases each. Take turns to put a chord under each note.",
            f"You get {HAND} cards. Play one that **holds the tune’s note**, and give its "
            f"**{'symbol' if self.symbols else 'Roman numeral'}**.",
            f"A chord scores 1 point, but {rich} scores 2.",
            *[call] * self.cadences,
            "Each finished phrase is played in four parts. The most points wins.",
        ]

    def _phrase(self, key: str, number: int) -> Phrase:
        return phrase(BY_NAME[key], number, sevenths=self.symbols)

    def _misfits(self, one: Phrase, at: int) -> list[KeyChord]:
        cards = pack(one.key, sevenths=self.symbols)
        return [card for card in cards if one.degrees[at] not in card.degrees]

    def deal(self, chance: Chance) -> Deal:
        asking = chance.shuffled(range(len(QUESTIONS)))
        answering = chance.shuffled(range(len(QUESTIONS), len(PHRASES)))
        dealt, hands = [], []
        for n, mode in enumerate(_MODES[self.modes]):
            keys = [k for k in KEYS[mode] if abs(BY_NAME[k].sharps) <= self.accidentals]
            key = chance.pick(keys)
            for number in (asking[n], answering[n]):
                dealt.append(f"{key} {number}")
                one = self._phrase(key, number)
                for at, good in enumerate(one.chords):
                    cards = (*chance.shuffled(good)[:2], *chance.shuffled(self._misfits(one, at)))
                    hands.append(" ".join(map(str, chance.shuffled(cards[:HAND]))))
        starter = str(chance.below(self.players))
        return {"phrases": ", ".join(dealt), "hands": ", ".join(hands), "starter": starter}

    def start(self, deal: Deal) -> Result:
        known = {
            f"{k} {n}": (k, n) for ks in KEYS.values() for k in ks for n in range(len(PHRASES))
        }
        phrases = tuple(self._phrase(*known[text]) for text in deal["phrases"].split(", "))
        hands = tuple(tuple(map(read_key_chord, h.split())) for h in deal["hands"].split(", "))
        places = [(one, at) for one in phrases for at in range(LENGTH)]
        if len(hands) != len(places) or not all(map(self._suits, hands, places)):
            raise RumixError("its cards do not suit its tunes")
        starter = self.seats[int(deal["starter"])]
        state = CadencesState(phrases, hands, (0,) * self.players, starter)
        toss = Event("deal", f"{who(starter)} won the toss to start.")
        return state, [toss, Event("deal", f"The first tune is in {key_name(state.key)}.")]

    def _suits(self, hand: Hand, place: tuple[Phrase, int]) -> bool:
        fitting = set(hand) - set(self._misfits(*place))
        return len(set(hand)) == len(hand) == HAND and set() < fitting <= {
            *place[0].chords[place[1]]
        }

    def view(self, state: CadencesState, seat: int) -> CadencesState:
        return state

    def names(self) -> tuple[KeyChord, ...]:
        """What a card may be called, before its position is given."""
        return (*TRIADS[:5], *[V7] * self.symbols, *TRIADS[5:])

    def label(self, key: Key, card: KeyChord) -> str:
        return card.symbol(key) if self.symbols else card.numeral(key)

    def explain(self, key: Key, card: KeyChord) -> Explanation:
        if self.symbols:
            return symbols.explain_symbol(card.chord(key), self.staff, key.sharps)
        return numerals.explain_numeral(key, card, self.staff)

    def explain_ending(self, state: CadencesState) -> Explanation:
        score = music.choir(state.phrase, state.chords)
        return cadences.explain_cadence(state.key, state.chords, score)

    def moves(self, view: CadencesState) -> list[Move]:
        if view.calling:
            return [Move.of("call", cadences.kind_of(view.key, view.chords))]
        return [Move.of("play", view.hand.index(card) + 1, card) for card in view.fitting]

    def read(self, state: CadencesState, move: Move) -> tuple[KeyChord, KeyChord]:
        """The card that a move plays, and what it calls it."""
        card = state.hand[read_number(move.words[1], range(1, HAND + 1), "card") - 1]
        try:
            return card, read_key_chord(move.words[2])
        except RumixError as error:
            raise refuse("no-chord", "That is not a chord", str(error)) from None

    def play(self, state: CadencesState, move: Move, chance: Chance) -> Result:
        match move.words:
            case ["call", kind] if state.calling and kind in CADENCES:
                return self._call(state, kind)
            case ["play", _, _] if not state.calling:
                return self._play(state, *self.read(state, move))
        raise not_now("Name the cadence." if state.calling else "Play a card, and name it.")

    def _naming(self, key: Key, card: KeyChord, said: KeyChord) -> Judged:
        skill, cause = numerals.numeral_skill(key, card), "numeral-from-bass"
        if self.symbols:
            skill, cause = symbols.symbol_skill(card.chord(key)), "bass-for-root"
        fits, tested = cause * numerals.from_bass(card, said), (cause,) * bool(card.inversion)
        return Judged(skill, fits, tested, right=card == said)

    def _play(self, state: CadencesState, card: KeyChord, said: KeyChord) -> Result:
        key, note, seat, fits = state.key, state.note, state.turn, card in state.fitting
        truth, naming = self.explain(key, card), self._naming(key, card, said)
        heard = music.under(state.phrase, card, note)
        # Without the cadences, finding a chord for a note is part of knowing that chord.
        fit = Judged("chords-for-a-tune" if self.cadences else naming.skill, right=fits)
        if not fits:
            why = Explanation(
                f"That chord has no {note:name}",
                f"The tune’s note is **{note:name}**, and the card has "
                f"{numerals.spelled(card.chord(key))}. The note must be one of the chord’s own.",
                figures=truth.figures,
                sounds=(replace(heard, label="Hear them clash"),),
            )
            raise IllegalMove("no-fit", why, fit)
        decisions = (naming, *[fit] * self.cadences)
        if not naming.right:
            other = said.chord(key)
            lowest = f", with {card.chord(key).bass:name} in the bass" * (not card.inversion)
            summary = (
                f"That would be {numerals.spelled(other)}, with {other.bass:name} in the bass. "
                f"{truth.title}{lowest}."
            )
            title = f"That card is not chord {self.label(key, said)}"
            raise IllegalMove("misnamed", replace(truth, title=title, summary=summary), *decisions)
        text = f"{who(seat)} played {self.label(key, card)}, for {count(worth(card), 'point')}."
        why = replace(truth, summary=f"It holds the tune’s {note:name}.", steps=(), verdict="right")
        event = Event("play", text, seat, (), why, heard, decisions=decisions)
        after, events = self.lay(self.gain(state, seat, worth(card)), card)
        return after, [event, *events]

    def gain(self, state: CadencesState, seat: int, points: int) -> CadencesState:
        return replace(state, points=put(state.points, seat, state.points[seat] + points))

    def lay(self, state: CadencesState, card: KeyChord) -> Result:
        laid = (*state.laid, card)
        if len(laid) % LENGTH:
            return replace(state, laid=laid, turn=self.after(state.turn)), []
        ended = replace(state, laid=laid, calling=True)
        score = music.choir(ended.phrase, ended.chords, symbols=self.symbols)
        whole = Explanation(
            "The phrase is finished",
            "Here it is in four parts, with the tune on top.",
            figures=(score,),
            sounds=(perform(score, cadences.TEMPO),),
        )
        after, events = (ended, []) if self.cadences else self.go_on(ended)
        return after, [Event("phrase", "The phrase was finished.", explanation=whole), *events]

    def go_on(self, state: CadencesState) -> Result:
        after = replace(state, calling=False, turn=self.after(state.turn))
        news = Event("deal", f"The next tune is in {key_name(after.key)}.")
        return after, [news] * (after.key != state.key)

    def _call(self, state: CadencesState, said: str) -> Result:
        kind, truth = cadences.kind_of(state.key, state.chords), self.explain_ending(state)
        made = judging("cadences", cadences.mix_ups(kind))(said)
        made, seat = replace(made, right=said == kind, choices=len(CADENCES)), state.turn
        if not made.right:
            summary = f"{cadences.cadence_chords(state.key, said)} {truth.title}."
            why = replace(truth, title=f"That is not {cadences.a_cadence(said)}", summary=summary)
            raise IllegalMove("miscalled", why, made)
        text = f"{who(seat)} named {cadences.a_cadence(kind)}, for {CADENCE_POINTS} points."
        event = Event("call", text, seat, (), replace(truth, verdict="right"), decisions=(made,))
        after, events = self.go_on(self.gain(state, seat, CADENCE_POINTS))
        return after, [event, *events]

    def outcome(self, state: CadencesState) -> Outcome | None:
        return best_score(state.points, "points", "The tunes are done.") if state.over else None

    def advise(self, view: CadencesState, level: Level, chance: Chance) -> Hint:
        if view.calling:
            last = listing(f"**{card.numeral(view.key)}**" for card in view.chords[-2:])
            reason = f"That is {cadences.a_cadence(cadences.kind_of(view.key, view.chords))}."
            return Hint(self.moves(view)[0], reason, f"The last two chords are {last}.")
        card = max(chance.shuffled(view.fitting), key=worth)
        return Hint(
            Move.of("play", view.hand.index(card) + 1, card),
            f"Chord {self.label(view.key, card)} is {numerals.spelled(card.chord(view.key))}, so "
            f"it holds the tune’s {view.note:name}.",
            f"The tune’s note is **{view.note:name}**. Look for it on the cards, high or low.",
        )

    def box(self) -> Iterable[Hashable]:
        return ()

    def pieces(self, state: CadencesState) -> Iterable[Hashable]:
        return ()

    def unseen(self, state: CadencesState, seat: int) -> Iterable[Hashable]:
        return ()
