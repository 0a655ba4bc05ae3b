"""A short contest, dealt so that it exercises one skill."""

from typing import Any

from rumix_edu.base.errors import choose
from rumix_edu.curriculum.course import plan_of
from rumix_edu.curriculum.graded import graded_options
from rumix_edu.engine.match import RawMatch, read_seed
from rumix_edu.games import game_named
from rumix_edu.learner.classify import classify
from rumix_edu.learner.skills import (
    CHORD_KINDS,
    INTERVALS,
    SKILLS,
    TERMS,
    TRIADS,
    chord_skill,
    slug,
)
from rumix_edu.theory.chord import INVERSIONS
from rumix_edu.theory.clef import CLEFS, clef_named
from rumix_edu.theory.interval import code_name

Preset = tuple[str, dict[str, object]]
MOST_DEALS = 60
"""How many deals are tried before the best of them has to do."""
MOST_MOVES = 40
"""The learner's moves in a short game, as in the lessons."""

NEAREST = {
    "keyboard": "treble-lines",
    "number-1": "number-2",
    "perfect-octave": "perfect-fifth",
    "root-position": "first-inversion",
    "voices": "instrument-transposition",
}
"""The skills that no game asks for, each with the closest that one does."""


def _fives(name: str, **options: object) -> Preset:
    return f"fives-{name}", {"stock": 20, "plain_spellings": True} | options


def _scales(*kinds: str) -> Preset:
    return "fives-scales", {"scales": kinds, "accidentals": 3, "match": "letter"}


def _measures(**options: object) -> Preset:
    return "four-measures", {"measures": 2} | options


_PRESETS: dict[str, Preset] = {
    **dict.fromkeys(["staff-positions", "ledger-lines"], ("guess-the-note", {"naming": False})),
    **{
        f"{clef}-{part}": ("pairs", {"pairs": 5, "clef": clef})
        for clef in CLEFS
        for part in ("lines", "spaces", "ledger")
    },
    "pitch-order": ("squirrel", {"tricks": 10}),
    "octaves": ("pairs", {"pairs": 5, "match": "letter", "naming": False}),
    **{
        f"number-{number}": ("fives-intervals", {"intervals": [number], "stock": 20})
        for number in range(2, 8)
    },
    "number-8": ("pear", {"rows": 4, "intervals": [8]}),
    "compound-intervals": ("pear", {"rows": 5, "wide": True, "intervals": [2, 3]}),
    **dict.fromkeys(
        ["accidentals", "tones-and-semitones"], _fives("chromatic", asking="tones", bases="fresh")
    ),
    **{
        slug(code_name(code)): _fives("chromatic", intervals=[code], bases="fresh")
        for code in INTERVALS
        if code != "P8"
    },
    "interval-spelling": _fives("chromatic", intervals=["m3", "M3", "P4", "P5"], bases="fresh"),
    "major-scale": _scales("major"),
    "scale-degrees": ("parrot", {"cards": "scale", "cells": 4, "accidentals": 2}),
    **dict.fromkeys(
        ["sharp-keys", "flat-keys"],
        ("scale-champ", {"accidentals": 3, "signature": True, "match": "letter"}),
    ),
    **{
        slug(f"{kind} minor"): _scales(f"{kind} minor")
        for kind in ("natural", "harmonic", "melodic")
    },
    "leading-note": _scales("harmonic minor"),
    **{
        chord_skill(quality): _fives(
            "triads" if quality in TRIADS else "sevenths", chords=[quality]
        )
        for quality in CHORD_KINDS
    },
    **{
        slug(INVERSIONS[number]): _fives(
            "inversions", chords=["major", "minor"], inversions=[number]
        )
        for number in (1, 2)
    },
    "third-inversion": _fives("sevenths", chords=["dominant seventh"], inversions=[3]),
    "chord-roots": _fives("inversions", chords=["major", "minor"]),
    "note-patterns": ("rumix", {"hand": 7}),
    **dict.fromkeys(["note-values", "rests", "measures"], _measures(layers=1)),
    **dict.fromkeys(
        ["layers", "consonance", "accents-and-repeats"], _measures(layers=2, consonant=True)
    ),
    **{skill: ("pairs", {"deck": "terms", "terms": [skill], "pairs": 5}) for skill in TERMS},
    "alto-rewriting": ("pairs", {"deck": "clefs", "clefs": 3, "pairs": 5}),
    "tenor-rewriting": ("pairs", {"deck": "clefs", "pairs": 5}),
    **dict.fromkeys(["named-degrees", "circle-of-fifths"], ("pairs", {"deck": "keys", "pairs": 5})),
    "grand-staff": ("pairs", {"deck": "clefs", "clefs": 2, "pairs": 7}),
}
"""A skill that is not here is met in its own lesson's game."""
_ENOUGH = {
    **dict.fromkeys(["sharp-keys", "flat-keys", "leading-note", "accents-and-repeats"], 1),
    **dict.fromkeys(["measures", "layers", "consonance"], 2),
}
"""How often a skill should come up, if a short game cannot give the usual 3."""


def _rehearse(match: RawMatch, skill: str) -> int:
    """How often the first seat meets a skill by following the hints; 0 if the game is too long."""
    met, moves = 0, 0
    while not match.outcome and moves < MOST_MOVES:
        if match.turn and not match.game.communal:
            match.play(match.advise("easy").move)
            continue
        match.play(match.hint().move)
        moves += 1
        met += sum(classify(made).skill == skill for made in match.records[-1].decisions)
    return met if match.outcome else 0


def game_for(
    skill: str, seed: int, clef: str = "treble", grade: int = 0
) -> tuple[str, dict[str, Any], int]:
    """A game's name, keywords for its table, and the seed of its deal.

    `clef` is the learner's own, and gives way to the one that a skill is about.
    """
    skill = choose(skill, SKILLS, "a skill")
    skill = NEAREST.get(skill, skill)
    plan = plan_of(SKILLS[skill].lesson)
    name, preset = _PRESETS.get(skill, (plan.game, plan.preset))
    preset = {key: value for key, value in preset.items() if key != "seats"}
    options = {"clef": clef_named(clef).name} | preset
    game = game_named(name, contest=True).configured(options)
    options |= graded_options(game, grade)
    game = game.configured(options)
    first = read_seed(seed)
    met = {}
    for step in range(MOST_DEALS):
        # A long stride, so that today's and tomorrow's seeds do not settle on the same deal.
        seed = (first + step * 1009) % 2**64
        met[seed] = _rehearse(RawMatch(game, seed), skill)
        if met[seed] >= _ENOUGH.get(skill, 3):
            break
    return (
        name,
        options | {"seats": ["human", "easy"][: game.players]},
        max(met, key=met.__getitem__),
    )
