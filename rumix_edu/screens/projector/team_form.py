"""The form that names the teams and chooses what they play."""

from collections.abc import Callable, Sequence
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.engine.match import read_seed
from rumix_edu.games import GAMES
from rumix_edu.learner.skills import has_rhythm
from rumix_edu.screens.forms import typed_seed
from rumix_edu.screens.projector.game_form import GameForm
from rumix_edu.screens.projector.rounds import (
    SHARED_WIN,
    WIN,
    Seating,
    TeamQuiz,
    TeamTable,
    line_up,
    seats_for,
)
from rumix_edu.screens.projector.scoreboard import LONGEST_NAME, SIZES
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.wording import verbatim
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import as_choices, button, line, select, text_box

EACH = (1, 2, 3, 5, 8, 10)
HANDS = {"secret": "secret: others look away", "open": "open to the whole class"}


class TeamForm(GameForm):
    def __init__(self) -> None:
        super().__init__()
        self.typed = [""] * max(SIZES)
        self.chosen = {
            "teams": "2",
            "round": "quiz",
            "hands": "secret",
            "quiz": next(iter(self.lessons)),
            "quiz-clef": "treble",
            "each": "3",
        }

    @property
    def teams(self) -> int:
        return int(self.chosen["teams"])

    def round(
        self, names: list[str], earlier: Sequence[Seating], done: Callable[[], object]
    ) -> TeamTable | TeamQuiz:
        """The round as chosen. A deal number serves once, so that the next round differs."""
        seed, chosen = read_seed(typed_seed(self.seed)), self.chosen
        if chosen["round"] == "game":
            is_open = chosen["hands"] == "open"
            made: TeamTable | TeamQuiz = TeamTable(
                self.game, seed, names, earlier, open_hands=is_open, done=done
            )
        else:
            made = self._quiz(seed, line_up(self.teams, self.teams, earlier))
        self.seed = ""
        return made

    def _quiz(self, seed: int, teams: Seating) -> TeamQuiz:
        # Loaded late, because a replay at a lesson's table loads this package too.
        from rumix_edu.curriculum.drills import for_lesson
        from rumix_edu.questions.exercises import KINDS, Recipe, generate

        topic, clef = self.chosen["quiz"], self.chosen["quiz-clef"]
        length = self.teams * int(self.chosen["each"])
        if plan := self.lessons.get(topic):
            questions = for_lesson(plan, seed, length, clef=clef)
            rhythmic = plan.game in GAMES and GAMES[plan.game].rhythmic
        else:
            skills = KINDS[topic].skills(clef)
            questions = generate(Recipe(skills, clef=clef, length=length), seed)
            rhythmic = has_rhythm(skills)
        return TeamQuiz(questions, teams, rhythmic=rhythmic)

    def _select(self, name: str, label: str, choices: dict[str, str]) -> Node:
        return select(name, label, choices, self.chosen[name], partial(self._take, name))

    def _take(self, name: str, value: str) -> None:
        self.chosen[name], self.problem = value, ""

    def _name(self, team: int) -> Node:
        take = partial(self.typed.__setitem__, team)
        label, shown = f"Name of team {team + 1}", self.typed[team]
        usual = f"Team {team + 1}"
        return text_box(
            f"team-{team}", label, shown, take, placeholder=usual, maxlength=LONGEST_NAME
        )

    def _quiz_fields(self) -> Child:
        from rumix_edu.questions.exercises import KINDS

        topics = self.lesson_choices()
        topics |= {name: f"Mixed: {kind.label.lower()}" for name, kind in KINDS.items()}
        fields = [
            self._select("quiz", "Lesson or topic", topics).with_attrs(data_wide=""),
            self._select("quiz-clef", "Clef", as_choices(CLEFS)),
            self._select("each", "Questions for each team", as_choices(EACH)),
            self.deal_field(),
        ]
        rule = "The teams take turns. A right answer at the first try wins a point."
        return [el(".rx-form", fields), el("p.rx-soft", rule)]

    def _game_fields(self) -> Child:
        fields = [field for field in self.fields() if not field.find("option-players")]
        title = self.game.title
        try:
            rule = f"A win at {title} is worth {WIN} points, and a shared win {SHARED_WIN}."
            if (seats := seats_for(self.game, self.teams)) < self.teams:
                rule += f" It seats {seats}, so the teams that have played least go next."
        except RumixError as error:
            rule = str(error)
        hands = self._select("hands", "Hands, if the game has any", HANDS)
        return [el(".rx-form", fields, hands), el("p.rx-soft", rule)]

    def draw(self) -> Child:
        now = self.chosen["round"]
        kinds = (
            button(f"round-{kind}", words, partial(self._take, "round", kind), pressed=kind == now)
            for kind, words in (("quiz", "A quiz"), ("game", "A game"))
        )
        return [
            el(
                ".rx-form",
                self._select("teams", "Teams", as_choices(SIZES)),
                map(self._name, range(self.teams)),
            ),
            line(el("p.rx-heading", "This round is"), kinds),
            self._quiz_fields() if now == "quiz" else self._game_fields(),
            el("p.rx-problem", verbatim(self.problem), role="alert"),
        ]
