"""Thirty learners, each with a page and a kernel, each pressing every 3 seconds."""

from itertools import cycle, islice
from statistics import median

import rumix_edu as rx
from benchmarks import p95
from benchmarks.browser.bench import Bench, Script, echoes, result, script_of, start

LEARNERS = 30
PRESSES = 20
EVERY = 3000
# Learners' own computers would do the drawing and the sound. Here they would take the two cores
# from the server, so the pages only read and apply each scene.
AWAY = """() => {
    document.documentElement.style.display = "none";
    window.AudioContext = function () { return new OfflineAudioContext(1, 1, 44100); };
}"""


def _lesson(bench: Bench, label: str, learners: list[tuple[str, Script]]) -> None:
    sites = [bench.site() for _ in learners]
    pages = []
    for site, (notebook, _) in zip(sites, learners, strict=True):
        pages.append(page := site.open(notebook))
        page.emulate_media(reduced_motion="reduce")
        page.evaluate(AWAY)
    for number, (page, (_, script)) in enumerate(zip(pages, learners, strict=True)):
        start(page, script, every=EVERY, delay=2000 + number * 1237 % EVERY)
    # The driver fails unless each press is answered and leads to the expected count of moves.
    replies = [reply for page in pages for reply in result(page)]
    asked = sum(len(script) for _, script in learners)
    print(
        f"{label}: {len(replies)} of {asked} presses answered, "
        f"median {median(replies):.0f} ms, p95 {p95(replies):.0f} ms",
        flush=True,
    )
    for site in sites:
        site.close()


def measure(bench: Bench) -> None:
    _lesson(bench, "The floor", [(bench.floor, echoes(PRESSES))] * LEARNERS)
    games = enumerate(islice(cycle(bench.chosen(rx.GAMES)), LEARNERS), 1)
    tables = [(bench.table(name, seed), script_of(name, seed)[:PRESSES]) for seed, name in games]
    _lesson(bench, "Rumix Edu", tables)
