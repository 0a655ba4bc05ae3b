"""The real server, and a real browser page on it."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import uuid
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.hands import Mouse
from harness.player import Player
from rumix_edu.screens.table.play import new_table

VIEWS = ("voila", "lab")
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)
LAPTOP = {"width": 1366, "height": 768}
FAILED_CELL = '[data-mime-type="application/vnd.jupyter.stderr"]'
OUTSIDE = re.compile(r"^https?://(?!127\.0\.0\.1:)")


@contextmanager
def serve(folder, *arguments, command=(sys.executable, "-m", "rumix_edu"), cwd=None, port=0):
    """Run the command as a user would, and read its address from what it prints."""
    home = {
        f"JUPYTER{part}_DIR": str(folder / f".{part}") for part in ("LAB_WORKSPACES", "_RUNTIME")
    }
    process = subprocess.Popen(
        [*command, *arguments, "--no-browser", "--port", str(port), "--folder", str(folder)],
        stdout=subprocess.PIPE,
        text=True,
        cwd=cwd,
        env=os.environ | home | {"RUMIX_EDU_HOME": str(folder / "home")},
    )
    timer = threading.Timer(120, process.kill)
    timer.start()
    try:
        url = next(line.strip() for line in process.stdout if "http://" in line)
        timer.cancel()
        yield Server(url, folder)
    finally:
        timer.cancel()
        process.terminate()
        process.communicate(timeout=60)


class Server:
    def __init__(self, url, folder):
        self.url, self.folder = url, folder
        self.origin, self.token = re.fullmatch(r"(http://[^/]+).*token=(\w+)", url).groups()
        self.port = int(self.origin.rsplit(":", 1)[1])

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = Request(f"{self.origin}/api/{path}", headers=headers, method=method)
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self):
        for kind in ("sessions", "kernels"):
            for running in self.api(kind):
                try:
                    self.api(f"{kind}/{running['id']}", "DELETE")
                except OSError:  # Voilà stops its own when its page closes.
                    continue

    def write(self, *cells):
        """A new notebook with these cells, each perhaps just its code. Returns its name."""
        name = f"test_{uuid.uuid4().hex}.ipynb"
        metadata = nbformat.read(self.folder / "notebooks/00_start.ipynb", 4).metadata
        book = nbformat.v4.new_notebook(metadata=metadata)
        book.cells = [
            nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells
        ]
        for number, cell in enumerate(book.cells):
            cell.id = f"cell-{number}"
        nbformat.write(book, self.folder / "notebooks" / name)
        return name


class Site:
    """A page in a new browser window, which can reach nothing but the server."""

    def __init__(self, browser, server, **context):
        settings = {"viewport": LAPTOP, "reduced_motion": "reduce"}
        self._start(browser.new_context(**settings | context), server)
        self.context.route(OUTSIDE, lambda route: route.abort())

    def _start(self, context, server):
        self.context, self.server, self.outside, self.errors = context, server, [], []
        context.set_default_timeout(PATIENCE)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("request", lambda sent: self.outside.extend(filter(OUTSIDE.match, [sent.url])))

    def faults(self):
        """Errors that a widget shows or raised, and requests that left the server."""
        shown = self.page.locator(".rx-error").all_inner_texts()
        # Our modules are blobs. JupyterLab has errors of its own.
        return [*shown, *(error for error in self.errors if "blob:" in error), *self.outside]

    def open(self, name, view="voila", query=""):
        """Open a notebook of the course, and in JupyterLab run it."""
        where = "voila/render" if view == "voila" else f"lab/workspaces/{uuid.uuid4().hex}/tree"
        origin, token = self.server.origin, self.server.token
        self.page.goto(f"{origin}/{where}/notebooks/{name}?token={token}{query}")
        if view == "lab":
            self.page.get_by_text("| Idle").wait_for()
            self.page.get_by_role("menuitem", name="Run", exact=True).click()
            self.page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        self.page.locator(".rumix").first.wait_for()
        return self.page

    def run(self, *cells, view="voila", query=""):
        name = self.server.write(f"import rumix_edu as rx\n{cells[0]}", *cells[1:])
        return self.open(name, view, query)

    def table(self, game, view="voila", hand=Mouse, query="", **keywords):
        keywords = {"seed": 7, "pace": "instant"} | keywords
        page = self.run(f"rx.play({game!r}, **{keywords!r})", view=view, query=query)
        return Player(page.locator(".rx-host"), new_table(game, **keywords), hand)

    def _leave(self):
        self.context.close()

    def close(self):
        self._leave()
        self.server.stop_kernels()
        shutil.rmtree(self.server.folder / "home", ignore_errors=True)


class Tab(Site):
    """A page in a profile that has seen Jupyter before, which halves the work of loading it.

    Closing it clears all that the profile holds but its cache.
    """

    def __init__(self, profile, server, viewport=LAPTOP, reduced_motion="reduce"):
        self._others = profile.pages
        self._start(profile, server)
        self.page.set_viewport_size(viewport)
        self.page.emulate_media(reduced_motion=reduced_motion)

    @property
    def pages(self):
        return [page for page in self.context.pages if page not in self._others]

    def _leave(self):
        for page in self.pages:
            page.close()
        session = self.context.new_cdp_session(self._others[0])
        stores = "cookies,local_storage,indexeddb"
        session.send(
            "Storage.clearDataForOrigin", {"origin": self.server.origin, "storageTypes": stores}
        )
        session.detach()


def accessibility_faults(page, where=".rumix"):
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(
        """async ([where, runOnly]) => {
            const found = await axe.run(where, { runOnly, resultTypes: ["violations"] });
            return found.violations.map((fault) => [fault.id, fault.nodes[0].html.slice(0, 200)]);
        }""",
        [where, tags],
    )


def press(host, node_id, how="click"):
    """Press a node of a widget, and wait for Python's answer."""
    version = host.get_attribute("data-version")
    getattr(host.locator(f'[data-id="{node_id}"][data-act]'), how)()
    expect(host).not_to_have_attribute("data-version", version)


def skip_the_wait(page):
    """The next timer of some seconds that one of our modules sets will go off at once."""
    page.evaluate(
        """() => {
            const set = setTimeout;
            window.setTimeout = (task, delay, ...rest) => {
                const skip = delay > 2000 && new Error().stack.includes("blob:");
                if (skip) window.setTimeout = set;
                return set(task, skip ? 0 : delay, ...rest);
            };
        }"""
    )


class Lights:
    """Watches notes light up as they sound. Looking now and then could miss a short one."""

    WATCH = """(root, selector) => {
        const seen = { most: 0 };
        new MutationObserver(() => {
            seen.most = Math.max(seen.most, root.querySelectorAll(selector).length);
        }).observe(root, { subtree: true, attributeFilter: ["class"] });
        return seen;
    }"""

    def __init__(self, root, selector=".rx-now"):
        self.page, self.seen = root.page, root.evaluate_handle(self.WATCH, selector)

    def wait_for(self, count):
        """Until so many have been lit at once. Returns the most that were."""
        self.page.wait_for_function("([seen, count]) => seen.most >= count", arg=[self.seen, count])
        return self.seen.json_value()["most"]
