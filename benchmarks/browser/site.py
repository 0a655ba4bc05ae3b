"""The static site beside Voilà: its size, loads, taps and memory."""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import psutil

from benchmarks.browser import taps
from benchmarks.browser.bench import Bench
from harness.web_space import Visit, WebSpace, publish
from rumix_edu.base.place import page_name
from rumix_edu.cli.course_copy import copy_course
from rumix_edu.curriculum.course import plans, shipped_course
from rumix_edu.curriculum.plan import Plan

ROUNDS, LESSONS, MEGABITS = 3, 20, 20
SAMPLE = ("05_", "12_", "R4_")
TEXT = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"


def _playable(page: Any, address: str) -> float:
    page.goto("about:blank")
    began = perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("document.querySelector('.rumix-table')?.offsetHeight", polling=20)
    return perf_counter() - began


def _loads(bench: Bench, folder: Path, lessons: list[Plan]) -> None:
    """A cold browser has never seen the course, and a warm one has just left this lesson."""
    found, server = defaultdict[str, list[float]](list), bench.server
    for plan in lessons * ROUNDS:
        site = bench.site()
        address = f"{server.origin}/voila/render/notebooks/{plan.notebook}?token={server.token}"
        for kind in ("cold", "warm"):
            found[f"Voilà, {kind}, s"].append(_playable(site.page, address))
            site.page.wait_for_timeout(1500)
        site.close()
        for megabits in (None, MEGABITS):
            with WebSpace(folder, megabits) as host:
                visit, address = Visit(bench.browser, host), host.url + page_name(plan.notebook)
                cold = _playable(visit.page, address)
                visit.kept_offline()
                if megabits:
                    found[f"Site, cold at {megabits} Mbit/s, s"].append(cold)
                    found[f"Its text at {megabits} Mbit/s, s"].append(visit.page.evaluate(TEXT))
                else:
                    found["Site, cold, s"].append(cold)
                    found["Site, warm, s"].append(_playable(visit.page, address))
                    found["Site, all that a first visit sends, MB"].append(
                        sum(size for _, size in host.sent) / 1e6
                    )
                visit.close()
    for name, figures in found.items():
        print(f"{name}: median {median(figures):.2f}, most {max(figures):.2f}", flush=True)


def _megabytes() -> float:
    """Resident, in the largest of the browser's page processes. The worker lives in it too."""
    running = (p for p in psutil.Process().children(recursive=True) if p.status() != "zombie")
    pages = (p for p in running if "--type=renderer" in " ".join(p.cmdline()))
    return max(page.memory_info().rss for page in pages) / 1e6


def _lessons_in_a_row(bench: Bench, host: Any) -> None:
    visit, times = Visit(bench.browser, host), []
    visit.open("")
    visit.kept_offline()
    for number, plan in enumerate(plans()[:LESSONS], 1):
        began = perf_counter()
        visit.go(page_name(plan.notebook))
        times.append(perf_counter() - began)
        visit.page.wait_for_timeout(3000)
        if number == 1 or number % 5 == 0:
            print(f"The tab after lesson {number}: {_megabytes():.0f} MB", flush=True)
    print(f"One lesson to the next: median {median(times):.2f} s, most {max(times):.2f} s")
    visit.close()


def _taps(bench: Bench, host: Any, lessons: list[Plan]) -> None:
    voila, site = taps.Tapper(bench.site()), taps.Tapper(Visit(bench.browser, host))
    site.site.open("")
    site.site.kept_offline()
    times = defaultdict[str, list[float]](list)
    for plan in lessons:
        voila.attach(bench.open(voila.site, taps.seeded(bench, plan)))
        times["Voilà"] += [tap.milliseconds for tap in taps.played(voila, plan)]
        site.site.go(page_name(plan.notebook)).wait_for_timeout(1000)
        site.attach(site.site.page)
        times["Site"] += [tap.milliseconds for tap in taps.played(site, plan)]
    for name, each in times.items():
        slow = quantiles(each, n=20, method="inclusive")[-1]
        print(f"{name}, {len(each)} taps: median {median(each):.0f} ms, p95 {slow:.0f} ms")
    for tapper in (voila, site):
        tapper.site.close()


def measure(bench: Bench) -> None:
    names = bench.names or SAMPLE
    lessons = [plan for plan in plans() if any(name in plan.notebook for name in names)]
    with tempfile.TemporaryDirectory() as work:
        copy_course(shipped_course(), course := Path(work, "course"))
        for path in course.glob("notebooks/*.ipynb"):
            path.write_text(taps.with_known_deal(path.read_text("utf-8")), "utf-8")
        folder = publish(Path(work, "www"), course)
        _loads(bench, folder, lessons)
        with WebSpace(folder) as host:
            _lessons_in_a_row(bench, host)
            _taps(bench, host, lessons)
