"""The static site: built as a teacher builds it, on a host that can misbehave, in a browser."""

import gzip
import mimetypes
import subprocess
import sys
import threading
import time
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import expect

from harness.site import LAPTOP, Site

ROOT = Path(__file__).parents[1]
SUB_PATH = "/school/music/"
READY = "!document.querySelector('.rx-cell[aria-busy]') || rumixStopped"
FOLLOW = """(href) => {
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector("main").appendChild(link).click();
}"""


def unpack_wheel(folder):
    """Python that is started in this folder imports the wheel's package, and not the checkout's."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def publish(folder, course, package=ROOT):
    command = [sys.executable, "-m", "rumix_edu", "site", folder, "--course", course]
    subprocess.run(command, cwd=package, check=True, stdout=subprocess.DEVNULL)
    return folder


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        host, asked = self.server, unquote(urlsplit(self.path).path)
        name = asked.removeprefix(SUB_PATH) or "index.html"
        self.close_connection = host.offline
        if host.offline:
            return
        if not asked.startswith(SUB_PATH) or not (path := host.folder / name).is_file():
            self.send_error(404)
            return
        data, kind = path.read_bytes(), mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.send_response(200)
        if kind.startswith("text/"):
            data = gzip.compress(data, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", host.types.get(path.suffix, kind))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        if host.cuts(name):
            data, self.close_connection = data[: len(data) // 2], True
        host.sent.append((name, len(data)))
        for at in range(0, len(data), 16_384):
            host.pace(len(part := data[at : at + 16_384]))
            self.wfile.write(part)


class WebSpace(ThreadingHTTPServer):
    """Serves a folder much as GitHub Pages does: under a sub-path, with text gzipped."""

    request_queue_size = 64

    def __init__(self, folder, megabits=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.megabits = folder, megabits
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.offline, self.types, self.cuts, self.sent = False, {}, lambda name: False, []
        self._line, self._free = threading.Lock(), 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def pace(self, size):
        """All downloads share one line."""
        if self.megabits:
            with self._line:
                now = time.perf_counter()
                self._free = due = max(self._free, now) + size * 8 / self.megabits / 1e6
            time.sleep(due - now)

    def handle_error(self, *arguments):
        if not isinstance(sys.exception(), ConnectionError):  # A tab that closes hangs up.
            super().handle_error(*arguments)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Visit(Site):
    """A browser that has never seen the site."""

    def __init__(self, browser, host, **context):
        settings = {"viewport": LAPTOP, "reduced_motion": "reduce"}
        self._start(browser.new_context(**settings | context), host)
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def faults(self):
        shown = self.page.locator(".rx-error, #rx-trouble:visible").all_inner_texts()
        return [*shown, *self.errors, *self.outside]

    def ready(self):
        self.page.wait_for_function(READY, polling=20)
        return self.page

    def open(self, name):
        self.page.goto(self.server.url + name)
        return self.ready()

    def go(self, name):
        """Follow a link to a page, as if this page had one."""
        before = self.page.query_selector("main > *")
        self.page.evaluate(FOLLOW, name)
        self.page.wait_for_function("(old) => !old.isConnected", arg=before, polling=20)
        before.dispose()
        return self.ready()

    def widget(self, kind):
        return self.page.locator(f".rx-host:has(.rumix-{kind})").first

    def kept_offline(self):
        expect(self.page.locator("#rx-offline")).to_have_text("This site now works offline.")

    def close(self):
        self.context.close()
