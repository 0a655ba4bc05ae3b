"""Every way to install, each in a clean environment outside the checkout, in a path with spaces.

Each must serve a lesson whose game can be played. What is installed is the last commit. This is
not in CI, because it downloads everything three times.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter
from typing import Any

from playwright.sync_api import expect, sync_playwright

from harness.chromium import find, launch
from harness.site import Site, serve
from harness.web_space import Visit, WebSpace

ROOT = Path(__file__).resolve().parents[1]
PLAY_BY_HINTS = """async (host) => {
    for (let turn = 0; turn < 3000 && !host.querySelector("[data-over]"); turn++) {
        const offers = ["next", "play-hint", "show-me", "hint"];
        offers.map((id) => host.querySelector(`[data-id=${id}][data-act]`)).find(Boolean)?.click();
        await new Promise((done) => setTimeout(done, 100));
    }
}"""


def run(*command: object, cwd: Path) -> None:
    subprocess.run([str(word) for word in command], cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def installed(folder: Path, what: object) -> list[str]:
    run(sys.executable, "-m", "venv", folder, cwd=folder.parent)
    scripts = next(folder.glob("*/activate")).parent
    run(scripts / "python", "-m", "pip", "install", "--disable-pip-version-check", what, cwd=folder)
    return [str(scripts / "rumix-edu")]


def from_wheel(work: Path, clone: Path) -> list[str]:
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", work, cwd=clone)
    return installed(work / "env", next(work.glob("*.whl")))


def from_git_url(work: Path, clone: Path) -> list[str]:
    return installed(work / "env", f"git+{clone.as_uri()}")


def from_run_py(work: Path, clone: Path) -> list[str]:
    run(sys.executable, clone / "run.py", "--version", cwd=work)
    return [sys.executable, str(clone / "run.py")]


def play_a_lesson(browser: Any, work: Path, command: list[str]) -> None:
    with serve(work / "my course", command=command, cwd=work) as server:
        site = Site(browser, server)
        table = site.open("05_interval_numbers.ipynb").locator(".rx-host:has(.rumix-table)")
        table.evaluate(PLAY_BY_HINTS)
        expect(table.get_by_role("button", name="Play again")).to_be_visible()
        site.close()
    run(*command, "print", "worksheet", "05", "-o", "a sheet.pdf", cwd=work)
    run(*command, "site", "a site", cwd=work)
    with WebSpace(work / "a site") as host:
        visit = Visit(browser, host)
        expect(visit.open("05_interval_numbers.html").locator(".rumix-table")).to_be_visible()
        visit.close()


def main() -> None:
    with tempfile.TemporaryDirectory(" with spaces") as folder, sync_playwright() as playwright:
        browser, clone = launch(playwright, find(playwright)), Path(folder, "a clone")
        run("git", "clone", "--quiet", ROOT, clone, cwd=ROOT)
        for way in (from_wheel, from_git_url, from_run_py):
            work, began = Path(folder, way.__name__), perf_counter()
            work.mkdir()
            command = way(work, clone)
            took = perf_counter() - began
            play_a_lesson(browser, work, command)
            print(f"{way.__name__}: installed in {took:.0f} s; lesson 5 was played", flush=True)


if __name__ == "__main__":
    main()
