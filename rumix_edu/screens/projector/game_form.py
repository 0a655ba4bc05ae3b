"""The form that both desks share: a game or a lesson, its options and a deal number."""

from collections.abc import Mapping
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.curriculum.course import plans
from rumix_edu.curriculum.plan import Plan
from rumix_edu.engine.game import AnyGame
from rumix_edu.games import GAMES, game_named, with_rules
from rumix_edu.screens.forms import option_fields, rules_field, seed_field
from rumix_edu.theory.wording import verbatim
from rumix_edu.ui.nodes import Node
from rumix_edu.ui.parts import select


def _game_of(plan: Plan) -> AnyGame:
    game = game_named(plan.game)
    # A preset may also say who sits where, and how the table looks.
    return game.configured({k: v for k, v in plan.preset.items() if k in game.options()})


class GameForm:
    def __init__(self) -> None:
        self.lessons: dict[str, Plan] = {}
        self.choice, self.seed, self.problem = "pairs", "", ""
        self.game = GAMES[self.choice]
        self._contests = True
        """The choice of rules, which holds from one game to the next."""
        self.choose(next(iter(self.lesson_choices()), self.choice))

    def lesson_choices(self) -> dict[str, str]:
        """Read afresh, because another tool on the desk adds lessons."""
        self.lessons |= {f"lesson-{plan.number}": plan for plan in plans()}
        return {key: f"Lesson {p.number}: {verbatim(p.title)}" for key, p in self.lessons.items()}

    def choose(self, choice: str) -> None:
        plan = self.lessons.get(choice)
        try:
            game = _game_of(plan) if plan else GAMES[choice]
            self.game = with_rules(game, contest=self._contests)
            self.choice, self.problem = choice, ""
        except RumixError as error:
            self.problem = plan.fault("preset", error) if plan else str(error)

    def _set(self, settings: Mapping[str, object]) -> None:
        try:
            self.game, self.problem = self.game.configured(settings), ""
        except RumixError as error:
            self.problem = str(error)

    def _switch(self, game: AnyGame) -> None:
        self.game, self._contests = game, game.contest

    def fields(self) -> list[Node]:
        choices = self.lesson_choices()
        choices |= {name: f"Full game: {game.title}" for name, game in GAMES.items()}
        return [
            select("game", "Lesson or game", choices, self.choice, self.choose).with_attrs(
                data_wide=""
            ),
            rules_field(self.game, self._switch),
            *option_fields(self.game, self._set),
            self.deal_field(),
        ]

    def deal_field(self) -> Node:
        return seed_field(self.seed, partial(setattr, self, "seed"))
