"""How soon a click is painted, and how soon a lesson is playable, in Chromium under Voilà.

Arguments: parts of the names of the games and lessons to measure.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from playwright.sync_api import sync_playwright

import rumix_edu as rx
from benchmarks import p95
from tests.support.chromium import find, launch
from tests.support.games import plans, preset
from tests.support.site import Site, serve

LOADS = 3
EMPTY = """import anywidget
class Empty(anywidget.AnyWidget):
    _esm = "export default {render({el}) { el.className = 'rumix'; el.append('ready') }}"
Empty()"""
# From the click to the end of the first frame that shows Python's answer.
STOPWATCH = """host => {
    window.paints = [];
    let clicked;
    host.addEventListener("click", (event) => { clicked = event.timeStamp; }, true);
    new MutationObserver(() => {
        const since = clicked;
        clicked = undefined;
        const stop = () => paints.push(performance.now() - since);
        if (since) requestAnimationFrame(() => setTimeout(stop));
    }).observe(host, { attributeFilter: ["data-version"] });
}"""


def seconds_to_open(browser: Any, server: Any, notebook: str, ready: str) -> float:
    site = Site(browser, server)
    began = perf_counter()
    site.page.goto(f"{server.origin}/voila/render/notebooks/{notebook}?token={server.token}")
    site.page.wait_for_function(f"document.querySelector('{ready}')?.offsetHeight", polling=20)
    took = perf_counter() - began
    site.close()
    return took


def paints(browser: Any, server: Any, game: str) -> list[float]:
    site = Site(browser, server)
    player = site.table(game, **preset(game))
    player.host.evaluate(STOPWATCH)
    player.finish()
    times: list[float] = site.page.evaluate("paints")
    site.close()
    return times


def main(wanted: list[str]) -> None:
    def chosen(name: str) -> bool:
        return not wanted or any(part in name for part in wanted)

    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        serve(Path(folder)) as server,
    ):
        browser = launch(playwright, find(playwright))
        # Round by round, so that a change in the machine's speed touches all pages alike.
        empty = server.write(EMPTY)
        pages = [plan.notebook for plan in plans() if chosen(plan.notebook)]
        loads: dict[str, list[float]] = {page: [] for page in [empty, *pages]}
        for _ in range(LOADS):
            for number, page in enumerate(pages):
                if number % 4 == 0:
                    loads[empty].append(seconds_to_open(browser, server, empty, ".rumix"))
                loads[page].append(seconds_to_open(browser, server, page, ".rumix-table"))
        for page in pages:
            took, bare = median(loads[page]), median(loads[empty])
            print(f"{page}: {took:.2f} s, {took / bare:.2f} times {bare:.2f} s", flush=True)
        every = []
        for game in filter(chosen, rx.GAMES):
            every += (times := paints(browser, server, game))
            print(f"{game}: {len(times)} clicks, p95 {p95(times):.0f} ms", flush=True)
        if every:
            print(f"All {len(every)} clicks: median {median(every):.0f}, p95 {p95(every):.0f} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
