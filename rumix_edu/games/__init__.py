"""The games. Each is loaded when it is first asked for, to keep a lesson's start quick."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from types import ModuleType

from rumix_edu.base.errors import RumixError, choose, quote
from rumix_edu.engine.game import AnyGame

TABLE = {
    "pairs": "pairs.game.Pairs",
    "guess-the-note": "guess_the_note.GuessTheNote",
    "squirrel": "squirrel.game.Squirrel",
    "fours": "fours.Fours",
    "scale-champ": "scale_champ.ScaleChamp",
    "rumix": "rumix.Rumix",
    "parrot": "parrot.Parrot",
    "pear": "pear.Pear",
    "fives-intervals": "fives.intervals.FivesIntervals",
    "fives-chromatic": "fives.chromatic.FivesChromatic",
    "fives-triads": "fives.triads.FivesTriads",
    "fives-inversions": "fives.triads.FivesInversions",
    "fives-sevenths": "fives.sevenths.FivesSevenths",
    "fives-scales": "fives.scales.FivesScales",
    "fives-tune": "fives.tune.FivesTune",
    "four-measures": "four_measures.game.FourMeasures",
    "barlines": "barlines.game.Barlines",
    "echo": "echo.game.Echo",
    "cadences": "cadences.game.Cadences",
}
"""Each game's class. Its folder also has `contest`, `layout` and `printed`."""


def part_of(name: str, part: str) -> ModuleType:
    """A module in a game's folder."""
    return import_module(f"{__name__}.{TABLE[name].partition('.')[0]}.{part}")


class _Games(Mapping[str, AnyGame]):
    def __getitem__(self, name: str) -> AnyGame:
        module, kind = TABLE[name].rsplit(".", 1)
        game: AnyGame = getattr(import_module(f"{__name__}.{module}"), kind)()
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(TABLE)

    def __len__(self) -> int:
        return len(TABLE)

    def __repr__(self) -> str:
        return f"<games: {', '.join(self)}>"


GAMES: Mapping[str, AnyGame] = _Games()
"""Each game by name, with its default options."""


def game_named(name: object, *, contest: object = False) -> AnyGame:
    """A game with its default options: the friendly one, or its contest."""
    if not isinstance(contest, bool):
        raise RumixError(f"contest cannot be {quote(contest)}. Choose True or False.")
    game = GAMES[choose(name, GAMES, "a game")]
    if contest:
        game = getattr(part_of(game.name, "contest"), f"{type(game).__name__}Contest")()
    return game


def with_rules(game: AnyGame, *, contest: bool) -> AnyGame:
    """The same game and options, as a contest or by the booklet's rules."""
    return game_named(game.name, contest=contest).configured(game.settings())
