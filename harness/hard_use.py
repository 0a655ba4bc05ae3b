"""One game played roughly, by players who try everything, and checked after every step."""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

import rumix_edu as rx
from harness.mistakes import mistaken
from rumix_edu.base.chance import Chance
from rumix_edu.engine.game import LEVELS, AnyGame
from rumix_edu.engine.match import RawMatch
from rumix_edu.engine.save import MOST_MOVES
from rumix_edu.engine.session import HUMAN, Session
from rumix_edu.games.solitaire import RESIGN
from rumix_edu.games.table_save import keep, load_match, reopen

ROUGH = 40
"""For this many steps, half are rough. After that they thin out, so that the game can end."""
LONG = 1000
"""After this many, the computer plays the game out. Squirrel can take many thousands."""


class BrokenError(Exception):
    """A game did what none may."""


def require(fact: object, otherwise: str) -> None:
    if not fact:
        raise BrokenError(otherwise)


def options_for(game: AnyGame, seed: int) -> AnyGame:
    """Each number of players in each clef by turns, and the other options at random."""
    chance, options = Chance(game.name, seed, "options"), game.options()
    players, clefs = (list(options.pop(name).choices) for name in ("players", "clef"))
    lap, size = divmod(seed, len(players))
    settings: dict[str, object] = {"players": players[size], "clef": clefs[lap % len(clefs)]}
    while True:
        for name, option in options.items():
            choices = chance.shuffled(option.choices)
            settings[name] = (
                choices[: 1 + chance.below(len(choices))] if option.many else choices[0]
            )
        with suppress(rx.RumixError):  # Some options rule each other out.
            return game.configured(settings)


class HardUse:
    """One game, checked after every step."""

    def __init__(self, game: AnyGame, seed: int) -> None:
        self.game, self.chance = game, Chance(game.name, seed, "use")
        self.levels = [self.chance.pick(LEVELS) for _ in game.seats]
        person = self.chance.pick(game.seats)
        seats = [self.chance.pick([HUMAN, level]) for level in self.levels]
        seats[person] = HUMAN
        self.session = Session(RawMatch(game, seed), seats)
        self.pieces = Counter(game.pieces(self.match.state))
        require(not self.pieces - Counter(game.box()), "a card was dealt twice")
        self.done: Counter[str] = Counter()

    @property
    def match(self) -> RawMatch:
        return self.session.match

    def advised(self) -> None:
        advice = self.match.advise(self.levels[self.match.turn])
        require(advice.reason, "advice came with no reason")
        self.session.play(advice.move)

    def hinted(self) -> None:
        before = self.match.records[-1]
        hint = self.session.hint()
        require(hint.reason and self.match.records[-1] is before, "a hint was mute, or moved")
        for _ in range(hint.back):
            self.session.take_back()
        if hint.move != RESIGN:
            self.session.play(hint.move)
        self.done["hints"] += 1

    def random(self) -> None:
        moves = self.match.moves()
        require(moves, "nobody can move")
        self.session.play(self.chance.pick([move for move in moves if move != RESIGN] or moves))
        self.done["random"] += 1

    def wrong(self) -> None:
        """A near miss. One that turns out to be allowed is played."""
        before = self.match.records[-1]
        try:
            self.session.play(mistaken(self.match, self.chance))
        except rx.IllegalMove as refusal:
            require(refusal.kind and str(refusal), "a refusal came with no reason")
            require(self.match.records[-1] is before, "a refused move changed the game")
            self.done["refused"] += 1

    def undo(self) -> None:
        if self.session.can_undo:
            before = list(self.match.records)
            self.session.undo()
            now = self.match.records
            require(len(now) < len(before) and now == before[: len(now)], "undo went astray")
            self.done["undone"] += 1

    def load(self) -> None:
        """What `rx.Match.save` and `rx.Match.load` do."""
        loaded = load_match(self.match.save().write())
        require(loaded.records == self.match.records, "a saved match opened differently")
        self.done["reloads"] += 1

    def resume(self) -> None:
        """What the browser keeps. Play goes on from the copy."""
        old, self.session = self.session, reopen(json.dumps(keep(self.session)))
        same = old.match.records == self.match.records and old.answered == self.session.answered
        require(same and old.seats == self.session.seats, "a kept game resumed differently")
        self.done["reloads"] += 1

    def _check_pieces(self) -> None:
        now = Counter(self.game.pieces(self.match.state))
        # Comparing the items is several times quicker than comparing two Counters.
        require(now.items() == self.pieces.items(), "a card was lost or doubled")

    def run(self, watch: Callable[[RawMatch, int], None] | None = None) -> Counter[str]:
        """Play to the end, and count what was done. `watch` is called before each early step."""
        rough = [self.hinted, self.undo, *[self.random] * 2, *[self.wrong] * 4]
        # A reload replays the game, so there is one of each kind: on the way, and at the end.
        reloads = list(self.chance.shuffled([self.load, self.resume]))
        midway = self.chance.below(ROUGH)
        for step in range(LONG):
            if self.match.outcome:
                break
            if step == midway:
                reloads.pop()()
            if watch:
                watch(self.match, step)
            is_rough = self.chance.below(2 * max(step, ROUGH)) < ROUGH
            (self.chance.pick(rough) if is_rough else self.advised)()
            self._check_pieces()
        for reload in reloads:
            reload()
        while not self.match.outcome:
            require(len(self.match.records) < MOST_MOVES, "play does not end")
            self.match.play(self.match.advise(self.levels[self.match.turn]).move)
            self._check_pieces()
        return self.done + Counter(moves=len(self.match.history))
