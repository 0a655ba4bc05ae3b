"""The same clicks with the button let go at once, so that none of Python's work is hidden."""

from benchmarks.browser import clicks
from benchmarks.browser.bench import Bench


def measure(bench: Bench) -> None:
    clicks.measure(bench, held=0)
