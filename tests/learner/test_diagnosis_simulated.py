"""A slice of benchmarks/diagnosis.py."""

import ast
from pathlib import Path

import pytest

from harness import learners
from harness.diagnosis import PLANTED, false_alarm, found_after, usual
from harness.learners import Learner
from rumix_edu.questions.exercises import KINDS, generate
from rumix_edu.screens.review.practice import Practice


@pytest.mark.parametrize("planted", PLANTED, ids=lambda planted: f"{planted.cause}-{planted.kind}")
def test_a_planted_cause_is_named_within_twenty_answers(planted):
    learner = Learner(0.1, planted.habit)
    assert sum(found_after(planted, learner, seed).found for seed in range(5)) >= 4


def test_slips_alone_are_seldom_given_a_name():
    alarms = [
        false_alarm(Learner(rate), usual(kind), seed)
        for kind in KINDS
        for rate in (0.1, 0.35)
        for seed in range(2)
    ]
    assert sum(alarms) <= 0.05 * len(alarms)


def test_the_simulated_round_is_the_one_that_the_practice_page_starts():
    app = Practice(["triads"], seed=1)
    app.start()
    assert [q.item for q in app.inner.questions] == [q.item for q in generate(usual("triads"), 1)]


def test_the_learners_import_nothing_from_the_product():
    nodes = list(ast.walk(ast.parse(Path(learners.__file__).read_text(encoding="utf-8"))))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    assert not [name for name in modules if name.startswith(("rumix_edu", "harness"))]
