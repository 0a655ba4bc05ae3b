"""How well the tutor names a misconception that is planted in a simulated learner.

Argument: the number of runs for each planted cause. Slips alone get half as many for each kind.
"""

import sys
from dataclasses import replace
from statistics import mean, median, quantiles
from time import process_time

from harness.diagnosis import ANSWERS, PLANTED, false_alarm, found_after, usual, work_page
from harness.learners import Learner
from rumix_edu.learner.causes import CAUSES
from rumix_edu.learner.diagnosis import diagnose
from rumix_edu.questions.adaptive import AdaptivePicker, shown_by
from rumix_edu.questions.exercises import KINDS, generate
from rumix_edu.questions.round import Round

FIRST_SEED = 200_000
"""The thresholds were chosen on seeds below 1000."""
SLIP_RATES = (0.1, 0.2, 0.35, 0.5)


def _table(*heads: str) -> None:
    print(f"\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|")


def _planted(seeds: range) -> None:
    heads = ("Named", "Median", "Repeats counted", "Another first", "Not adapting", "Weaker")
    _table("Planted", "Kind", *heads)
    for planted in PLANTED:
        learner, weaker = Learner(0.1, planted.habit), Learner(0.2, planted.habit, 0.6)
        runs = [found_after(planted, learner, seed) for seed in seeds]
        counts = (
            sum(run.found for run in runs),
            sum(run.found and run.asked <= ANSWERS for run in runs),
            sum(run.misnamed for run in runs),
            sum(found_after(planted, learner, seed, adapt=False).found for seed in seeds),
            sum(found_after(planted, weaker, seed).found for seed in seeds),
        )
        named, *rest = (f"{n / len(seeds):.1%}" for n in counts)
        kind = KINDS[planted.kind].label + f", {planted.clef} clef" * (planted.clef != "treble")
        middle = f"{median(run.answers for run in runs):g}"
        print(f"| {' | '.join((CAUSES[planted.cause].label, kind, named, middle, *rest))} |")


def _slipping(seeds: range) -> None:
    _table("Slips", *(f"{rate:.0%}" for rate in SLIP_RATES))
    for name, tempted in (("At random", False), ("Tempted", True)):
        cells = []
        for rate in SLIP_RATES:
            learner = Learner(rate, tempted=tempted)
            alarms = [mean(false_alarm(learner, usual(k), seed) for seed in seeds) for k in KINDS]
            cells.append(f"{mean(alarms):.1%} ({max(alarms):.1%})")
        print(f"| {name} | {' | '.join(cells)} |")


def _speed() -> None:
    """A long record with every habit in it, which is the most work."""
    record = [
        attempt
        for seed in range(5)
        for planted in PLANTED
        for attempt in [*work_page(Learner(0.2, planted.habit), planted.recipe, seed)][-1].record
    ]
    record = (record * 100)[-100_000:]
    began = process_time()
    found = diagnose(record)
    spent = (process_time() - began) * 1000
    print(f"\n{len(record):,} answers, {len(found)} findings: {spent:.0f} ms")
    times = []
    for seed, kind in enumerate([*KINDS] * 5):
        shown_by.cache_clear()
        # An earlier round must not have worked out these questions' answers already.
        recipe = replace(usual(kind, ("alto", "tenor")[seed % 2]), accidentals="all")
        round_ = Round(generate(recipe, seed), AdaptivePicker([recipe], seed, record))
        while not round_.finished:
            round_.take(round_.questions[round_.at].solution)
            began = process_time()
            round_.advance()
            times.append((process_time() - began) * 1000)
    slow = quantiles(times, n=20)[-1]
    print(f"Choosing a question: median {median(times):.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    seeds = range(FIRST_SEED, FIRST_SEED + (int(sys.argv[1]) if sys.argv[1:] else 400))
    _speed()
    _planted(seeds)
    _slipping(seeds[: (len(seeds) + 1) // 2])
