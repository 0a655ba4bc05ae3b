"""Every file of the site. Heavy ones are named by their content, and scripts by the version."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from rumix_edu.base.place import page_name
from rumix_edu.curriculum.course import HOME
from rumix_edu.site import downloads
from rumix_edu.site.bundles import bundles
from rumix_edu.site.course import Course
from rumix_edu.site.home_screen import home_screen
from rumix_edu.site.licences import licences
from rumix_edu.site.pages import STATIC, body_of, page
from rumix_edu.ui import assets

PIECE = 1_000_000
"""Bundles are cut up, so that progress can be shown and a broken download carries on."""


def _digest(files: Mapping[str, bytes]) -> str:
    each = (name.encode() + sha256(files[name]).digest() for name in sorted(files))
    return sha256(b"".join(each)).hexdigest()[:16]


def _cut(whole: Mapping[str, bytes], files: dict[str, bytes]) -> dict[str, dict[str, int]]:
    """Add the pieces of bundles to the files. Returns each bundle's pieces, with their sizes."""
    sizes: dict[str, dict[str, int]] = {name: {} for name in whole}
    for name, data in whole.items():
        for at in range(0, len(data), PIECE):
            piece = data[at : at + PIECE]
            files[path := f"parts/{_digest({str(at): piece})}.bin"] = piece
            sizes[name][path] = len(piece)
    return sizes


def _text(path: Path) -> bytes:
    """With Unix line ends: Git may change others on their way to a host, and spoil a checksum."""
    return path.read_text("utf-8").encode()


def _scripts(contents: object) -> dict[str, bytes]:
    ours = {path.name: path for path in STATIC.glob("*.js") if path.name != "service-worker.js"}
    widgets = {f"ui/{path.name}": path for path in assets.modules()}
    return {name: _text(path) for name, path in (ours | widgets).items()} | {
        "contents.js": f"export default {json.dumps(contents)};\n".encode(),
        "styles.css": assets.styles().encode() + _text(STATIC / "site.css"),
    }


def build(course: Course) -> dict[str, bytes]:
    runtime, parts = downloads.runtime(), dict[str, bytes]()
    first, later = (_cut(each, parts) for each in bundles(course, runtime))
    lock = {"info": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"]}
    bodies = {page_name(name): body_of(course, name) for name in course.notebooks}
    bodies |= {"index.html": bodies[page_name(HOME)], "licences.html": licences(runtime)}
    scripts = _scripts({"first": first, "later": later, "lock": lock | {"packages": {}}})
    files, worker = home_screen(), _text(STATIC / "service-worker.js")

    everything = {name: page(body, "") for name, body in bodies.items()} | scripts | files
    version = _digest(everything | {"service-worker.js": worker})
    files |= {f"v-{version}/{name}": data for name, data in scripts.items()}
    files |= {name: page(body, f"v-{version}") for name, body in bodies.items()}
    needed = [path for pieces in first.values() for path in pieces]
    checksums = {
        name: f"sha256-{b64encode(sha256(data).digest()).decode()}"
        for name, data in (files | parts).items()
    }
    site = {"version": version, "files": [*files], "needed": needed, "checksums": checksums}
    worker = f"const SITE = {json.dumps(site)};\n".encode() + worker
    # In the order of writing: nothing is in place before what it refers to.
    return parts | files | {"service-worker.js": worker, ".nojekyll": b""}
