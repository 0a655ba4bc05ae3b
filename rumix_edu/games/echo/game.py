"""Echo.

A rhythm or a tune is played. Players take turns to lay the card that matches its next beat or
note. Each round is a little longer, and the most points wins.

Moves: "lay 8,8" (lengths), "lay 6/8" (a time signature) and "lay 3" (a degree).
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle

from rumix_edu.base.chance import Chance
from rumix_edu.engine.card_game import toss
from rumix_edu.engine.cards import put
from rumix_edu.engine.game import Deal, Game, Level, Played
from rumix_edu.engine.moves import Event, Hint, IllegalMove, Move, Outcome, best_score, refuse
from rumix_edu.engine.options import option, subset
from rumix_edu.games.echo.cards import DECKS, TIMES, values
from rumix_edu.games.echo.phrases import KEYS, KINDS, Phrase, Rhythm, compose, read_phrase
from rumix_edu.games.words import not_now
from rumix_edu.questions.dictation import UNMARKED
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Role, Score
from rumix_edu.theory.meter import meter
from rumix_edu.theory.steps.meter import beats_of
from rumix_edu.theory.wording import count, who


@dataclass(frozen=True)
class EchoState:
    phrases: tuple[Phrase, ...]
    points: tuple[int, ...]
    turn: int
    at: int
    """How many cards of this round's phrase are laid."""
    round: int = 0

    @property
    def phrase(self) -> Phrase:
        return self.phrases[self.round]

    @property
    def over(self) -> bool:
        return self.at == len(self.phrase.cards)


Result = Played[EchoState]


@lru_cache(maxsize=256)
def so_far(phrase: Phrase, at: int, role: Role) -> Score:
    """The phrase up to a card, which is coloured."""
    return phrase.score((*UNMARKED * at, role))


def truth(view: EchoState) -> Explanation:
    phrase, at = view.phrase, view.at
    return Explanation(
        f"The card is “{phrase.name(phrase.cards[at])}”",
        phrase.why(at),
        figures=(so_far(phrase, at, "right"),),
        sounds=(phrase.cue(at, "Hear it"),),
    )


@lru_cache(maxsize=256)
def _wrong(phrase: Phrase, at: int, card: str) -> Explanation:
    original = phrase.cue(at, "Hear the original")
    if not at:
        summary = f"{beats_of(meter(card))} {phrase.tip(at)}"
        figure = so_far(phrase.with_card(0, card), 0, "")
        return Explanation(f"The time is not {card}", summary, (), (figure,), (original,))
    mine = phrase.with_card(at, card)
    return Explanation(
        "That card sounds different",
        f"{mine.instead(at)} {phrase.tip(at)}",
        figures=(so_far(mine, at, "wrong"),),
        sounds=(mine.cue(at, "Hear mine"), original),
    )


@dataclass(frozen=True, kw_only=True)
class Echo(Game[EchoState]):
    name = "echo"
    title = "Echo"
    rhythmic = True

    players: int = option(2, "Players", range(1, 5))
    phrases: tuple[str, ...] = subset(("simple", "major"), "What you hear", KINDS)
    rounds: int = option(5, "Rounds", range(3, 7))

    def _scoring(self) -> str:
        return (
            "A rhythm card scores a point for each note or rest on it, and a time signature scores "
            "one. A note of a tune scores one point, and one more for each step that it moves."
        )

    def rules(self) -> list[str]:
        tunes = any(kind in KEYS for kind in self.phrases)
        rhythms = any(kind not in KEYS for kind in self.phrases)
        part = " or ".join(["beat"] * rhythms + ["note"] * tunes)
        return [
            "Press **Listen**, as often as you like."
            + " A rhythm comes after a count-in." * rhythms
            + " A tune comes after its key’s chord and its first note." * tunes,
            f"Take turns to lay the card that matches the next {part}."
            + " If the time signature is missing, that comes first." * rhythms,
            self._scoring(),
            f"Each round is a little longer. After {self.rounds} rounds, the most points wins.",
        ]

    def deal(self, chance: Chance) -> Deal:
        kinds = zip(range(self.rounds), cycle(chance.shuffled(self.phrases)))
        phrases = (compose(kind, number, self.staff, chance) for number, kind in kinds)
        return {
            "phrases": " | ".join(map(str, phrases)),
            "starter": str(chance.below(self.players)),
        }

    def start(self, deal: Deal) -> Result:
        phrases = tuple(read_phrase(text, self.staff) for text in deal["phrases"].split("|"))
        state = EchoState(phrases, (0,) * self.players, int(deal["starter"]), phrases[0].given)
        return state, [toss(state.turn)]

    def view(self, state: EchoState, seat: int) -> EchoState:
        return replace(state, phrases=state.phrases[: state.round + 1])

    def moves(self, view: EchoState) -> list[Move]:
        return [Move.of("lay", view.phrase.cards[view.at])]

    def worth(self, phrase: Phrase, at: int) -> int:
        if isinstance(phrase, Rhythm):
            return len(values(phrase.cards[at])) if at else 1
        return 1 + abs(int(phrase.cards[at]) % 7 - int(phrase.cards[at - 1]) % 7)

    def play(self, state: EchoState, move: Move, chance: Chance) -> Result:
        phrase, at, seat = state.phrase, state.at, state.turn
        match move.words:
            # A saved game may hold any time signature as a mistake.
            case ["lay", card] if card in (phrase.offered(at) if at else TIMES):
                made = phrase.judged(at, card)
            case ["lay", _]:
                raise refuse(
                    "no-such-card", "That card is not on offer", "Choose one that you see."
                )
            case _:
                raise not_now("Lay the card that comes next.")
        if not made.right:
            raise IllegalMove("misheard", _wrong(phrase, at, card), made)
        won = self.worth(phrase, at)
        after, events = self.onward(
            replace(state, points=put(state.points, seat, state.points[seat] + won))
        )
        text = f"{who(seat)} laid “{phrase.name(card)}”, for {count(won, 'point')}."
        why = replace(truth(state), title="That matches", verdict="right")
        if events:  # The next round is heard at once.
            why = replace(why, sounds=())
        cue = after.phrase.cue(after.at) if not events else None
        laid = Event("lay", text, seat, explanation=why, sound=cue)
        return after, [replace(laid, decisions=(made,)), *events]

    def onward(self, state: EchoState) -> Result:
        """The right card is laid, and the turn passes. A finished phrase brings the next."""
        after = replace(state, at=state.at + 1, turn=self.after(state.turn))
        if not after.over:
            return after, []
        phrase = state.phrase
        whole = replace(phrase.sound, label="Hear it")
        done = Explanation(
            f"Round {state.round + 1} is written down",
            figures=(so_far(phrase, state.at, ""),),
            sounds=(whole.unlit,),
        )
        if state.phrases[state.round + 1 :]:
            after = replace(after, round=state.round + 1, at=state.phrases[state.round + 1].given)
        return after, [Event("round", f"{done.title}.", None, (), done, after.phrase.sound)]

    def outcome(self, state: EchoState) -> Outcome | None:
        return best_score(state.points, "points") if state.over else None

    def advise(self, view: EchoState, level: Level, chance: Chance) -> Hint:
        why = truth(view)
        return Hint(
            self.moves(view)[0], f"{why.title}. {why.summary}", view.phrase.tip(view.at), why
        )

    def box(self) -> tuple[str, ...]:
        rhythms = (card for deck in DECKS.values() for card in deck.cards)
        return tuple(dict.fromkeys((*rhythms, *TIMES, *"1234567")))

    def pieces(self, state: EchoState) -> tuple[str, ...]:
        """A card that is laid is copied, so every one stays on offer."""
        return self.box()

    def unseen(self, state: EchoState, seat: int) -> tuple[Phrase, ...]:
        return state.phrases[state.round + 1 :]
