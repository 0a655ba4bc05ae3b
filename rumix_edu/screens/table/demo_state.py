"""What a demo does when it is pressed."""

from collections.abc import Hashable, Sequence
from typing import Self

from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.session import HUMAN, Session
from rumix_edu.screens.table import feedback
from rumix_edu.screens.table.public_table import PublicTable
from rumix_edu.screens.table.script import Script, Turn, refusal_of, turns_of
from rumix_edu.screens.table.state import PACES
from rumix_edu.theory.explanation import Explanation
from rumix_edu.ui.route import lasting, route

ASK = ""
"""The pause in which the class is asked. Any other pause is a wrong try."""
WORDS_A_SECOND = 4


class DemoState(PublicTable):
    """Between two moves come some pauses: one for each wrong try, and perhaps a question."""

    def __init__(
        self,
        match: RawMatch,
        names: Sequence[str] = (),
        recorded: Sequence[Turn] = (),
        *,
        ask: bool = False,
        card_names: bool = False,
    ) -> None:
        self.asks, self.running = ask, False
        self._recorded = recorded
        session = Session(match, ["strong"] * match.game.players, names)
        super().__init__(session, card_names=card_names)

    @classmethod
    def replaying(cls, played: Session, *, card_names: bool = False) -> Self:
        """A demo of a game that was played. That game is left as it is."""
        match = RawMatch(played.game, played.match.seed, played.match.deal)
        # The advice says "you" to whoever is to move, so no seat can go by that name.
        names = ["" if name == "you" else name for name in played.players]
        demo = cls(match, names, turns_of(played), card_names=card_names)
        demo.started = True  # Or a preferred clef would deal it again.
        return demo

    def sit(self, session: Session) -> None:
        given = session.names or [""] * session.game.players
        session.names = tuple(name or f"Player {seat + 1}" for seat, name in enumerate(given))
        self.script = Script(session, self._recorded)
        self.paused = 0
        """How many of the pauses before the coming move have been reached."""
        super().sit(session)

    def _settle(self) -> None:
        """Here a check is a step like any other."""

    @property
    def pauses(self) -> list[str]:
        if self.match.outcome:
            return []
        return [ASK] * (self.asks and not self.session.persons_turn) + [*self.script.coming.wrong]

    @property
    def pause(self) -> str | None:
        return self.pauses[self.paused - 1] if self.paused else None

    @property
    def viewer(self) -> int:
        """Whoever is about to move, or else whoever has just moved."""
        mover = self.match.records[-1].seat
        looking_ahead = self.paused or self.session.persons_turn
        return self.match.turn if mover is None or looking_ahead else mover

    def _arrive(self, paused: int) -> None:
        self.paused, self.sheet = paused, ""
        self._changed(() if paused else feedback.events_at(self.session, self.script.at))
        if wrong := self.pause:
            self.tell(refusal_of(self.match, wrong))
            way = route(lambda picks: self.felt(picks).node, lasting(self.picks), wrong)
            self.glow, self.picks = way or ([], self.picks)

    def forward(self) -> None:
        if self.paused < len(self.pauses):
            self._arrive(self.paused + 1)
        else:
            self.play(self.script.move)

    def backward(self) -> None:
        self.running = False
        if self.paused:
            self._arrive(self.paused - 1)
        else:
            self.script.back()
            self._arrive(len(self.pauses))

    def undo(self, moves: int = 1) -> None:
        self.running = False
        for _ in range(moves):
            self.script.back()
        self._arrive(0)

    def play(self, move: str) -> None:
        before = self.script.at
        self.script.advice()
        super().play(move)
        if self.script.at > before:
            self.script.follow()
            self.paused, self.sheet = 0, ""
            self.running &= not self.match.outcome

    def set_asking(self, asks: bool) -> None:
        self.asks = asks
        self._arrive(0)

    def take_over(self, seats: Sequence[int]) -> None:
        """People play these seats from now on, and the demo plays the rest."""
        session = self.session
        session.people = list(seats)
        session.seats = tuple(HUMAN if s in seats else "strong" for s in session.game.seats)
        self._arrive(0)
        self.cue = None

    @property
    def made(self) -> Explanation:
        """What the last move did. Before the first, it is the opening or the rules."""
        events = feedback.events_at(self.session, self.script.at)
        if not self.script.at:
            return self.explanation
        if put_right := feedback.correction(self.session, self.script.at):
            return put_right.why
        why = next((e.explanation for e in reversed(events) if e.explanation), None)
        return why or Explanation("")

    def wait(self) -> float | None:
        if not self.running or self.sheet or not self.session.computers_turn:
            return None
        if self.pause == ASK:  # The class takes as long as it takes.
            return None
        words = len(str(self.told or self.made).split())
        if self.script.at and not self.told:
            words += len(self.script.last_advice.reason.split())
        heard = self.last_sound.seconds if self.last_sound else 0
        return (PACES[self.pace] or 0) * min(max(2 + words / WORDS_A_SECOND, heard + 0.5), 15)

    def tick(self) -> None:
        if self.wait() is not None:
            self.forward()

    def moment(self) -> Hashable:
        # Quick presses of Next must all count. A move made by hand belongs to its position.
        return super().moment() if self.session.persons_turn else id(self.session)
