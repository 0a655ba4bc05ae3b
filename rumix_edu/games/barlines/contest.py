"""Barlines as a contest: a wrong call wins nothing, and gives points away."""

from rumix_edu.base.chance import Chance
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import Level
from rumix_edu.engine.moves import Event, Hint, Move
from rumix_edu.games.barlines.game import Barlines, Result, scored
from rumix_edu.games.barlines.state import BarlinesState
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.wording import count, who

PRICE = 3
FALSE_ALARM = 2


class BarlinesContest(Contest[BarlinesState], Barlines):
    def rules(self) -> list[str]:
        *rules, end = super().rules()
        price = (
            f"A wrong call wins nothing, and its price is **{PRICE} points to the next player**. "
            f"Say “Wrong” to a right call, and the caller gets {FALSE_ALARM}."
        )
        return [*rules, price, end]

    def advise(self, view: BarlinesState, level: Level, chance: Chance) -> Hint:
        """Its mistakes are handicap enough for the easy computer."""
        return super().advise(view, "normal" if level == "easy" else level, chance)

    def choices(self, view: BarlinesState, chance: Chance) -> list[Move]:
        return [Move.of("play", c.card, call) for c in self.playable(view) for call in c.offered]

    def slips(self, view: BarlinesState, right: Move, chance: Chance) -> list[Move]:
        calls, _ = self.read(view, right)
        return [Move.of("play", calls.card, call) for call in chance.shuffled(calls.offered)]

    def claim(self, view: BarlinesState, move: Move) -> Explanation:
        calls, call = self.read(view, move)
        return calls.shown(
            f"{who(view.turn)} played this card, and called **“{calls.labels[call]}”**."
        )

    def forfeit(self, state: BarlinesState, move: Move, chance: Chance) -> Result:
        after, changes = self.laid(state, self.read(state, move)[0].card)
        return after, [Event("play", "The card was written down, and won nothing."), *changes]

    def _give(self, state: BarlinesState, seat: int, to: int, points: int) -> Result:
        text = f"{who(to)} got {count(points, 'point')}."
        return scored(state, to, points), [Event("price", text, seat)]

    def pay(self, state: BarlinesState, seat: int, chance: Chance) -> Result:
        return self._give(state, seat, self.after(seat), PRICE)

    def false_alarm(self, state: BarlinesState, seat: int, chance: Chance) -> Result:
        return self._give(state, seat, (seat - 1) % self.players, FALSE_ALARM)
