"""Finding a Chrome or Chromium. Run as a module, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
"""The same engine with no tabs or toolbars, which opens a page for about a quarter less work."""
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)
MISSING = "No Chrome or Chromium was found. Install one, or set RUMIX_CHROMIUM to its path."
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
OFFLINE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
FRUGAL = [
    "--disable-gpu",
    "--in-process-gpu",
    "--force-gpu-mem-available-mb=0",
    "--audio-buffer-size=2048",
    "--js-flags=--no-maglev --no-turbofan --single-threaded-gc",
]
"""Pages are laid out and take presses as ever, but have no memory to fill pixels in.

Sound is made in fewer pieces, and scripts do not run long enough to repay optimising them.
"""


def find(playwright, names=NAMES):
    chosen = os.environ.get("RUMIX_CHROMIUM")
    usual = [*map(shutil.which, names), *map(os.path.expandvars, PLACES)]
    places = [chosen] if chosen else [*usual, playwright.chromium.executable_path]
    return next((place for place in places if place and Path(place).is_file()), None)


def launch(playwright, path):
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def launch_profile(playwright, path, folder):
    """A browser that reaches only this machine, and keeps the scripts that it has compiled."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=path, args=[*QUIET, *OFFLINE, *FRUGAL]
    )


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as running:
        if not find(running) and not os.environ.get("RUMIX_CHROMIUM"):
            print("Fetching Chromium for the browser tests.", flush=True)
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find(running):
            sys.exit(MISSING)
