"""Cadences as a contest: a wrong chord scores nothing, and the table lays a right one."""

from rumix_edu.base.chance import Chance
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.moves import Event, Move
from rumix_edu.games.cadences import music
from rumix_edu.games.cadences.game import HAND, Cadences, Result
from rumix_edu.games.cadences.state import CadencesState
from rumix_edu.questions.exercises.cadences import TEMPO, a_cadence
from rumix_edu.questions.exercises.numerals import on_staff
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.key_chords import KeyChord
from rumix_edu.theory.progression import CADENCES
from rumix_edu.theory.sound import perform
from rumix_edu.theory.wording import who


class CadencesContest(Contest[CadencesState], Cadences):
    def rules(self) -> list[str]:
        *rules, end = super().rules()
        return [
            *rules,
            "A wrong answer scores nothing, and a chord that fits is laid for you.",
            "The price of a mistake, or of a false alarm, is **1 point**, if you have one.",
            end,
        ]

    def choices(self, view: CadencesState, chance: Chance) -> list[Move]:
        if view.calling:
            return [Move.of("call", kind) for kind in CADENCES]
        names = [name.inverted(n) for name in self.names() for n in range(3)]
        return [Move.of("play", n + 1, name) for n in range(HAND) for name in names]

    def slips(self, view: CadencesState, right: Move, chance: Chance) -> list[Move]:
        """Another card under its own name, or the right card under a name that is near."""
        if view.calling:
            return list(chance.shuffled(self.choices(view, chance)))
        card, _ = self.read(view, right)
        near = [KeyChord(degree) for degree in card.degrees] + [card.inverted(n) for n in range(3)]
        moves = [Move.of("play", right.words[1], name) for name in near]
        moves += [Move.of("play", n, other) for n, other in enumerate(view.hand, 1)]
        return list(chance.shuffled(moves))

    def claim(self, view: CadencesState, move: Move) -> Explanation:
        if view.calling:
            heard = perform(music.choir(view.phrase, view.chords), TEMPO)
            said = f"{who(view.turn)} called it **{a_cadence(move.words[1])}**."
            return Explanation(said, sounds=(heard,))
        card, name = self.read(view, move)
        return Explanation(
            f"{who(view.turn)} said that this is **chord {self.label(view.key, name)}**, and that "
            "it holds the tune’s note.",
            figures=(on_staff(view.key, card, self.staff),),
            sounds=(music.under(view.phrase, card, view.note),),
        )

    def _put_right(self, state: CadencesState, move: Move) -> KeyChord:
        card, _ = self.read(state, move)
        return card if card in state.fitting else state.fitting[0]

    def solution(self, view: CadencesState, move: Move) -> Explanation:
        if view.calling:
            return self.explain_ending(view)
        return self.explain(view.key, self._put_right(view, move))

    def forfeit(self, state: CadencesState, move: Move, chance: Chance) -> Result:
        if state.calling:
            return self.go_on(state)
        card = self._put_right(state, move)
        after, events = self.lay(state, card)
        laid = Event("laid", f"Chord {self.label(state.key, card)} was laid, for no points.")
        return after, [laid, *events]

    def pay(self, state: CadencesState, seat: int, chance: Chance) -> Result:
        if not state.points[seat]:
            return state, [Event("price", f"{who(seat)} had no point to lose.", seat)]
        return self.gain(state, seat, -1), [Event("price", f"{who(seat)} lost a point.", seat)]
