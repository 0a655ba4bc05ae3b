"""`rumix-edu site`: the course as static files, for any web space."""

import argparse
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

from rumix_edu.base.errors import RumixError
from rumix_edu.cli import port_number
from rumix_edu.cli.console import say
from rumix_edu.curriculum.course import own_course, shipped_course
from rumix_edu.site.build import build
from rumix_edu.site.course import gather
from rumix_edu.site.folder import write, written_in

USUAL_PORT = 8800
"""A browser keeps progress by port, so this is never swapped for a free one."""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rumix-edu site",
        description="Write the course as a web site that needs no server. Put the folder on any "
        "web space, and give the class its address.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("folder", type=Path, help="a new or empty folder, or a site that this made before")
    add(
        "--course",
        type=Path,
        help="your copy of the course, with your own lessons and pieces "
        "(default: the copy that you are in, or else the course as it came)",
    )
    add("--serve", action="store_true", help="then show the site, on this computer only")
    add("--port", type=port_number, default=USUAL_PORT, help="for --serve (default: %(default)s)")
    add("--no-browser", action="store_true", help="print the address without opening it")
    return parser


class _Preview(SimpleHTTPRequestHandler):
    # Python would ask Windows, whose answer for scripts is often wrong.
    extensions_map: ClassVar = {".js": "text/javascript", ".css": "text/css"}  # type: ignore[misc]

    def log_message(self, *_: object) -> None:
        pass


def _serve(folder: Path, port: int, *, browser: bool) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Preview, directory=folder))
    except OSError as error:
        raise RumixError(f"Cannot use port {port}: {error.strerror}. Try another --port.") from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Showing it at {address} until you press Ctrl+C.", flush=True)
    if browser:
        webbrowser.open(address)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def main(arguments: Sequence[str]) -> int:
    asked = _parser().parse_args(arguments)
    folder = asked.folder.expanduser().absolute()
    root = asked.course.expanduser() if asked.course else own_course()
    try:
        written_in(folder)
        course = gather(root or shipped_course())
        if root:
            say(f"Making a site of the course in {course.root}")
        else:
            say("Making a site of the course as it came. For your own lessons, add --course.")
        print("The first time, this downloads about 100 MB and takes a minute or two.", flush=True)
        files = build(course)
        write(files, folder)
    except OSError as error:
        raise RumixError(f"Cannot use {error.filename}: {error.strerror}.") from None
    for remark in dict.fromkeys(course.remarks):
        say(remark)
    size = sum(map(len, files.values())) / 10**6
    say(f"Wrote {len(course.notebooks)} pages, {size:.0f} MB in all, to {folder}")
    if asked.serve:
        _serve(folder, asked.port, browser=not asked.no_browser)
    return 0
