"""What the table does when it is pressed."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from rumix_edu.base.errors import RumixError, choose
from rumix_edu.base.files import read_json
from rumix_edu.engine import referee
from rumix_edu.engine.game import AnyGame
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.moves import Event, Hint, IllegalMove
from rumix_edu.engine.save import LARGEST
from rumix_edu.engine.session import Session
from rumix_edu.games.layouts import layout_of
from rumix_edu.games.table_save import keep, reopen
from rumix_edu.learner.classify import addressed, classify
from rumix_edu.learner.result import Result
from rumix_edu.screens.table import feedback
from rumix_edu.screens.table.question_tray import with_question_tray
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.sound import Sound
from rumix_edu.theory.wording import Wording
from rumix_edu.ui.app import App, SavedWork
from rumix_edu.ui.felt import Felt, Viewer
from rumix_edu.ui.nodes import Action, Pick, Play, Tell
from rumix_edu.ui.route import Picks, lasting, picked, route

PACES = {"manual": None, "slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
"""What the pause before a computer's move is multiplied by. "manual" waits to be told."""


def key_of(game: AnyGame, seats: tuple[str, ...], key: object = None) -> str:
    return sha256(f"{game!r}{seats}{key}".encode()).hexdigest()[:16]


class Game(NamedTuple):
    """A session, and the settings of the table that it is played at."""

    session: Session
    pace: str
    card_names: bool

    @property
    def under_way(self) -> bool:
        return self.session.can_undo and not self.session.match.outcome

    @property
    def filename(self) -> str:
        match = self.session.match
        return f"{match.game.name}-deal-{match.seed}-move-{len(match.history)}.rumix.json"

    def save(self) -> dict[str, Any]:
        return keep(self.session, pace=self.pace, card_names=self.card_names)


class TableState(App):
    def __init__(
        self,
        session: Session,
        wording: Wording | None = None,
        *,
        card_names: bool = False,
        pace: str = "normal",
        key: object = None,
    ) -> None:
        """The browser keeps one game for each first session's game, seats and `key`."""
        super().__init__(wording)
        self.card_names = card_names
        self.pace = choose(pace, PACES, "a pace")
        self.started = False
        """The computer waits for a first press: the table may be far down the page."""
        self.table_for: Callable[[str], TableState] = lambda _: self
        """The table at which a file of the named game opens."""
        self._own = session.game
        self.key = key_of(session.game, session.seats, key)
        self.coming: Game | None = None
        """The game that takes the table if the "new" sheet is agreed to."""
        self.sit(session)

    def sit(self, session: Session) -> None:
        self.session = session
        self.wording = replace(self.wording, players=session.players)
        self.sheet = ""
        """What lies over the table: "rules", "settings", "new", or nothing."""
        self.found: Game | None = None
        """What the browser offered, until the learner takes it or turns it down."""
        self.holder: int | None = None
        """The person who last said that they have the screen."""
        self.picks: Picks = {}
        self._moved()

    def deal(self, game: AnyGame, seats: Sequence[str], seed: int | None = None) -> None:
        self.sit(Session(RawMatch(game, seed), seats, self.session.names))

    @property
    def held(self) -> Game:
        """The game that there is to save, or to lose."""
        return self.found or Game(self.session, self.pace, self.card_names)

    def take_up(self, game: Game) -> None:
        self.pace, self.card_names = game.pace, game.card_names
        self.sit(game.session)

    def propose(self, game: Game) -> None:
        """Put a game on the table, but ask first if that would end one."""
        if self.held.under_way:
            self.sheet, self.coming = "new", game
        else:
            self.take_up(game)

    def propose_deal(self, game: AnyGame, seats: Sequence[str], seed: int | None = None) -> None:
        session = Session(RawMatch(game, seed), seats, self.session.names)
        self.propose(Game(session, self.pace, self.card_names))

    @property
    def match(self) -> RawMatch:
        return self.session.match

    def felt(self, picks: Picks | None = None) -> Felt:
        laid = self._laid(self.picks if picks is None else picks)
        return laid if self.reading else with_question_tray(laid, self.match.records[-1])

    def _laid(self, picks: Picks) -> Felt:
        seat, game = self.session.viewer, self.match.game
        viewer = Viewer(seat, picks, self.names_shown, len(self.session.people) > 1)
        return layout_of(game)(game, self.match.view(seat), viewer)

    @property
    def names_shown(self) -> bool:
        """In a contest, names on the cards would give answers away."""
        return self.card_names and not self.match.game.contest

    @property
    def has_screen(self) -> bool:
        """Whether it is safe to show the viewer's secrets."""
        alone = len(self.session.people) < 2 or self.match.outcome is not None
        return alone or self.holder == self.session.viewer

    def knows(self, event: Event) -> bool:
        only = self.match.game.knower(self.match.state, event)
        return only is None or (only == self.session.viewer and self.has_screen)

    def take_screen(self) -> None:
        self.holder = self.session.viewer

    def _settle(self) -> None:
        """A computer's check takes no time."""
        if self.match.records[-1].claim and self.session.computers_turn:
            self.session.computer_move()

    def _moved(self) -> None:
        self._settle()
        self._changed(feedback.events_at(self.session, len(self.match.records) - 1))

    def _changed(self, events: Sequence[Event]) -> None:
        """Start afresh on a new position, with the events that led to it."""
        if self.holder != self.session.viewer:
            self.holder = None
        self.picks = lasting(self.picks)
        self.hint: Hint | None = None
        self.hint_shown = False
        self.glow: list[str] = []
        self.told: Explanation | None = None
        """An answer to a try, which takes the panel until the next move."""
        self.news = [event for event in events if self.knows(event)]
        self.last_sound: Sound | None = feedback.heard(self.session, self.news)
        self.cue = self.last_sound

    @property
    def rules(self) -> list[str]:
        game = self.match.game
        return [*game.rules(), *referee.RULES[: game.players if game.contest else 0]]

    @property
    def explanation(self) -> Explanation:
        """What the panel shows, apart from a hint or a correction."""
        latest = feedback.latest(self.session, self.knows)
        return latest or Explanation("How to play", steps=steps(*self.rules))

    def act(self, action: Action, value: str = "") -> None:
        self.started = True
        match action:
            case Play(move):
                self.play(move)
            case Pick():
                self.picks = picked(self.picks, action)
            case Tell(explanation):
                self.tell(explanation)
            case _:
                super().act(action, value)

    def tell(self, explanation: Explanation) -> None:
        self.told, self.hint, self.hint_shown, self.glow = explanation, None, False, []
        if explanation.sounds:
            self.cue = self.last_sound = explanation.sounds[0]

    def play(self, move: str) -> None:
        session, before = self.session, len(self.session.answered)
        try:
            session.play(move)
            self._moved()
            self._note_ending()
        except IllegalMove as refusal:
            self.picks = {k: v for k, v in self.picks.items() if not k.startswith("try-")}
            self.tell(addressed(refusal.explanation, refusal.decisions))
        # Of several people at one screen, the record is the first one's.
        self.attempts += [
            classify(made.decision)._replace(retry=made.retry)
            for made in session.answered[before:]
            if made.seat == session.people[0]
        ]

    def ask_hint(self) -> None:
        """The first time a nudge, and the second time the move."""
        self.told = None
        if self.hint is None:
            self.hint = self.session.hint()
            if self.hint.nudge:
                return
        self.hint_shown = True
        way = route(lambda picks: self.felt(picks).node, lasting(self.picks), self.hint.move)
        if way and not self.hint.back:
            self.glow, self.picks = way

    def undo(self, moves: int = 1) -> None:
        for _ in range(moves):
            self.session.undo()
        self._changed([Event("undo", "The table went back.")])

    @property
    def reading(self) -> bool:
        """Whether the computer waits while a person reads about their mistake in a contest."""
        erred = any(e.kind == "mistake" and e.seat in self.session.people for e in self.news)
        return erred and self.match.game.contest and self.session.computers_turn

    def wait(self) -> float | None:
        pace = PACES[self.pace]
        if pace is None or not (self.started and self.session.computers_turn):
            return None
        if self.sheet or self.found or (self.reading and pace):
            return None
        explained = self.told or any(event.explanation for event in self.news)
        heard = self.last_sound.seconds if self.last_sound else 0
        return pace * max(3.2 if explained else 1.0, min(heard, 12) + 0.5)

    def tick(self) -> None:
        if self.session.computers_turn:
            self.session.computer_move()
            self._moved()
            self._note_ending()

    def _note_ending(self) -> None:
        game = self.match.game
        if game.contest and self.session.people and (result := self.result):
            self.contests.append((game.name, result))

    @property
    def result(self) -> Result | None:
        """Of several people at one screen, the answers are the first one's."""
        if not (outcome := self.match.outcome):
            return None
        tally = self.session.tally(next(iter(self.session.people), 0))
        return Result(tally.asked, tally.right, outcome.winners, outcome.scores)

    @property
    def finished(self) -> bool:
        # Another game, opened from a file, does not complete a lesson.
        return self.match.outcome is not None and self.match.game.name == self._own.name

    def moment(self) -> Hashable:
        return id(self.match.records[-1])

    def prefer(self, **preferences: Any) -> None:
        super().prefer(**preferences)
        game = self.match.game
        clef = preferences.get("clef", game.clef) or self._own.clef
        untouched = not (self.started or self.session.journal or self.found)
        if untouched and clef != game.clef and clef in game.options()["clef"].choices:
            self.deal(game.configured({"clef": clef}), self.session.seats, self.match.seed)

    def kept(self) -> SavedWork | None:
        return SavedWork(self.key, self.held.save() if self.held.session.journal else None)

    def _read(self, text: str | bytes) -> Game:
        session, data = reopen(text), read_json(text, "saved game", LARGEST)
        pace = choose(data.get("pace", self.pace), PACES, "a pace")
        return Game(session, pace, bool(data.get("card_names", self.card_names)))

    def offer(self, saved: str) -> None:
        self.found = self._read(saved)
        if self.found.session.match.outcome and not self.session.journal:
            self.take_up(self.found)
            self.cue = None
        self.sheet = ""
        self.show(None)

    def open_file(self, text: str | bytes) -> None:
        try:
            game = self._read(text)
            self.sheet = ""
            self.table_for(game.session.game.name).propose(game)
        except RumixError as error:
            self.sheet = ""
            summary = f"{error} Your game is as you left it."
            self.tell(Explanation("That file did not open", summary, verdict="wrong"))
