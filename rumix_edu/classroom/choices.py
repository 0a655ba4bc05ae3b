"""What a teacher starts from: the whole of a kind of exercise, or a lesson's game."""

from typing import Any

from rumix_edu.classroom.assignment import COMPUTER, CONTEST
from rumix_edu.curriculum.graded import graded_options
from rumix_edu.curriculum.plan import Plan
from rumix_edu.engine.session import HUMAN, read_seats
from rumix_edu.games import game_named
from rumix_edu.questions.exercises import KINDS
from rumix_edu.questions.exercises.recipe import EDITION


def kind_exercises(kind: str, clef: str) -> dict[str, Any]:
    return {"skills": KINDS[kind].skills(clef), "clef": clef, "edition": EDITION}


def lesson_game(plan: Plan, grade: int = 0) -> tuple[str, dict[str, Any]]:
    game = game_named(plan.game)
    options = {name: value for name, value in plan.preset.items() if name in game.options()}
    seats = read_seats(plan.preset["seats"]) if plan.preset.get("seats") else ()
    game = game.configured(({"players": len(seats)} if seats else {}) | options)
    settings = game.configured(graded_options(game, grade)).settings()
    levels = [seat for seat in seats if seat != HUMAN]
    return game.name, settings | {CONTEST: True} | ({COMPUTER: levels[0]} if levels else {})
