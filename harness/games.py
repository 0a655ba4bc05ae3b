"""Ways to set up and play games, shared by tests and benchmarks."""

import os
from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import combinations, product

import pytest

import rumix_edu as rx
from rumix_edu.curriculum.course import plan_files
from rumix_edu.curriculum.plan import read_plan
from rumix_edu.engine.match import RawMatch

UPDATE = os.environ.get("RUMIX_UPDATE") == "1"
"""Rewrite the transcripts, and write the sample save of a game that has none."""


@cache
def plans():
    return [read_plan(path) for path in plan_files().values()]


def preset(name):
    """The options of the first lesson that plays a game."""
    found = next((plan.preset for plan in plans() if plan.game == name), {})
    return {key: value for key, value in found.items() if key in rx.GAMES[name].options()}


def rigged(name, deal, **options):
    """A match with a deal written by hand."""
    return RawMatch(rx.GAMES[name].configured(options), 1, deal)


def refusal(match, move):
    """The IllegalMove that a move raises, having checked that it changed nothing."""
    before = match.save()
    with pytest.raises(rx.IllegalMove) as caught:
        match.play(move)
    assert match.save() == before
    return caught.value


def finish(match, levels, most=20_000):
    """Let computer players of these levels, one a seat, play a raw match to its end."""
    while not match.outcome:
        assert len(match.records) < most, "the game does not end"
        match.play(match.advise(levels[match.turn]).move)
    return match.outcome


def strong_wins(name, games, **options):
    """The share of two-player games that strong wins outright against easy, seats alternating."""
    game, won = rx.GAMES[name].configured(options), 0
    for seed in range(games):
        levels = ["strong", "easy"] if seed % 2 == 0 else ["easy", "strong"]
        won += finish(RawMatch(game, seed), levels).winners == (seed % 2,)
    return won / games


def pairwise(game):
    """Settings in which every two values of every two options meet at least once.

    An option with more than four values is tried at its ends and its default.
    """
    values = {}
    for name, option in game.options().items():
        choices, default = list(option.choices), game.settings()[name]
        if option.many:
            values[name] = list(dict.fromkeys([default, (choices[0],), (choices[-1],)]))
        else:
            ends = choices if len(choices) <= 4 else [choices[0], choices[-1]]
            values[name] = list(dict.fromkeys([default, *ends]))

    def allowed(settings):
        try:
            return bool(game.configured(settings))
        except rx.RumixError:
            return False

    missing = [
        {a: x, b: y} for a, b in combinations(values, 2) for x, y in product(values[a], values[b])
    ]
    rows = []
    while missing:
        row = {}
        for pair in missing:
            if all(row.get(key, v) == v for key, v in pair.items()) and allowed(row | pair):
                row |= pair
        if not row:
            break
        row = game.settings() | row
        rows.append(row)
        missing = [pair for pair in missing if not pair.items() <= row.items()]
    return rows


def swapped(value, mapping):
    """A state with some pieces put in each other's places."""
    if type(value) in (tuple, frozenset):
        return type(value)(swapped(item, mapping) for item in value)
    if value in mapping:
        return mapping[value]
    if is_dataclass(value):
        parts = {f.name: getattr(value, f.name) for f in fields(value)}
        new = {name: swapped(part, mapping) for name, part in parts.items()}
        return value if new == parts else replace(value, **new)
    return value
