"""Echo as a contest: each card gets one try, and the next player checks it by ear."""

from dataclasses import replace

from rumix_edu.base.chance import Chance
from rumix_edu.engine.cards import put
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.moves import Event, Move
from rumix_edu.games.echo.game import Echo, EchoState, Result, truth
from rumix_edu.games.echo.phrases import Phrase, Tune
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.wording import who

WORTH = 2


class EchoContest(Contest[EchoState], Echo):
    def _scoring(self) -> str:
        return (
            f"A right card scores **{WORTH} points**. A wrong one is put right, and costs "
            "**a point**, if you have one. So does saying “Wrong” to a right card."
        )

    def worth(self, phrase: Phrase, at: int) -> int:
        return WORTH

    def choices(self, view: EchoState, chance: Chance) -> list[Move]:
        return [Move.of("lay", card) for card in view.phrase.offered(view.at)]

    def claim(self, view: EchoState, move: Move) -> Explanation:
        phrase, card = view.phrase, move.words[1]
        face = phrase.face(card)
        named = f"degree {card}" if isinstance(phrase, Tune) else "" if face else card
        return Explanation(
            f"{who(view.turn)} laid {f'**{named}**' if named else 'this card'}.",
            figures=(face,) if face else (),
            sounds=(phrase.cue(view.at, "Hear the original"),),
        )

    def solution(self, view: EchoState, move: Move) -> Explanation:
        return truth(view)

    def forfeit(self, state: EchoState, move: Move, chance: Chance) -> Result:
        return self.onward(state)

    def pay(self, state: EchoState, seat: int, chance: Chance) -> Result:
        had = state.points[seat]
        text = f"{who(seat)} {'lost a point' if had else 'had no point to lose'}."
        points = put(state.points, seat, max(0, had - 1))
        return replace(state, points=points), [Event("price", text, seat)]
