"""Choosing the next question so that a misconception, if there is one, will show."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from rumix_edu.learner.attempt import Attempt
from rumix_edu.learner.classify import classify
from rumix_edu.learner.diagnosis import ODDS, evidence, odds_on
from rumix_edu.questions.exercises import Recipe, question_for
from rumix_edu.questions.exercises.rounds import items_of
from rumix_edu.questions.question import Question

CLEARED, SURE = 0.1, 10 * ODDS
"""A cause is in doubt between these odds. One that has only just been named may be a look-alike."""
BETTER = 1.5
"""How many times more telling than the planned question another must be, to take its place."""
LOOK, LOOKS, SPARES = 12, 4, 192
"""Spare questions are examined so many at a time, so many times a step, and so many in all."""


@lru_cache(maxsize=8192)
def shown_by(item: str) -> frozenset[str]:
    """The causes that a question tests, each with an answer that points to it before any other."""
    question = question_for(item)
    tested = (classify(made).tested for made in question.solution.decisions)
    fitting = (classify(made).causes for answer in question.answers for made in answer.decisions)
    return frozenset(" ".join(tested).split()) & {causes.partition(" ")[0] for causes in fitting}


class AdaptivePicker:
    """What makes a `Round` adapt."""

    def __init__(
        self, recipes: Sequence[Recipe], seed: int | str, record: Sequence[Attempt]
    ) -> None:
        """The round's questions come from the `recipes` in turn. `record` is from before it."""
        self._recipes = recipes
        self._before = evidence(record)[::-1]
        self._streams = {each: islice(items_of(each, f"{seed} spare"), SPARES) for each in recipes}
        self._spares: dict[Recipe, list[str]] = {each: [] for each in recipes}

    def _fresh(self, at: int, used: list[str], sought: set[str]) -> list[str]:
        """Some more spares, and then yet more while none would show a cause that is `sought`."""
        recipe = self._recipes[at % len(self._recipes)]
        spares = self._spares[recipe]
        for _ in range(LOOKS):
            spares += islice(self._streams[recipe], LOOK)
            fresh = [item for item in spares if item not in used]
            if not sought.difference(*map(shown_by, fresh)):
                break
        return fresh

    def __call__(self, questions: Sequence[Question], at: int, made: list[Attempt]) -> Question:
        used, record = [question.item for question in questions], self._before + made
        tried = {cause for item in used[:at] for cause in shown_by(item)}
        suspected = {cause for cause, odds in odds_on(tried, record).items() if 1 < odds < SURE}
        fresh = self._fresh(at, used, suspected)
        causes = {cause for item in (used[at], *fresh) for cause in shown_by(item)}
        # Even a cause that is settled deserves one question in each round.
        doubts = {
            cause: odds if CLEARED <= odds < SURE else CLEARED * (cause not in tried)
            for cause, odds in odds_on(sorted(causes), record).items()
        }

        def worth(item: str) -> float:
            return sum(doubt for cause, doubt in doubts.items() if cause in shown_by(item))

        best = max(fresh, key=worth, default=used[at])
        return question_for(best) if worth(best) > BETTER * worth(used[at]) else questions[at]
