import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import browser
from benchmarks.browser import classroom, loads, memory, site, taps
from benchmarks.browser.bench import Bench
from harness.chromium import find, launch
from harness.site import serve

PARTS = {"taps": taps, "loads": loads, "memory": memory, "classroom": classroom, "site": site}

parser = argparse.ArgumentParser(prog="python -m benchmarks.browser", description=browser.__doc__)
parser.add_argument("--part", action="append", choices=PARTS, help="measure only this")
parser.add_argument("names", nargs="*", help="parts of the names of some games or lessons")
asked = parser.parse_args()
with (
    tempfile.TemporaryDirectory() as folder,
    sync_playwright() as playwright,
    serve(Path(folder)) as server,
):
    bench = Bench(launch(playwright, find(playwright)), server, asked.names)
    for part in asked.part or PARTS:
        print(f"\n{PARTS[part].__doc__}", flush=True)
        PARTS[part].measure(bench)
