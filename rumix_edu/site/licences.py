"""The page that credits what the site is made of, with each licence in full."""

import re
from collections.abc import Iterator
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from rumix_edu.site import downloads
from rumix_edu.site.bundles import MUSIC21, NEEDED
from rumix_edu.ui.assets import PIANO

_NOTICE = re.compile(r"(?i)licen[cs]e|copying|notice")
_TEXTS = Path(__file__).with_name("static") / "licences"


def _of(name: str) -> str:
    paths = (path for path in distribution(name).files or () if _NOTICE.match(path.name))
    return "\n\n".join(path.read_text("utf-8") for path in paths if path.suffix != ".pyc")


def _licences(runtime: Path) -> Iterator[tuple[str, str]]:
    yield "Rumix Edu", _of("rumix-edu")
    yield "The piano", (PIANO / "LICENSE").read_text("utf-8")
    source = "Unchanged, but for compiling to bytecode. Source: github.com/"
    mozilla, python, fonts = (
        (_TEXTS / name).read_text("utf-8") for name in ("MPL-2.0", "Python", "OFL-1.1")
    )
    yield f"Pyodide {downloads.PYODIDE}", f"{source}pyodide/pyodide\n\n{mozilla}"
    yield "Python", python
    source = "Unchanged. Source: github.com/rism-digital/verovio"
    yield f"Verovio {downloads.VEROVIO}", f"{source}\n\n{_of('verovio')}"
    yield "Verovio’s music fonts: Leipzig, Bravura, Gootville, Leland and Petaluma", fonts
    with ZipFile(runtime / downloads.TYPST_WHEEL) as wheel:
        texts = (wheel.read(name).decode() for name in wheel.namelist() if "/licenses/" in name)
        source = "Unchanged. Its source and its fonts’ notices: github.com/typst/typst"
        yield f"Typst for Python {downloads.TYPST}", "\n\n".join([source, *texts])
    for name in sorted((*NEEDED, *MUSIC21)):
        yield f"{name} {distribution(name).version}", _of(name)


def licences(runtime: Path) -> str:
    folded = "".join(
        f'<details class="rx-fold"><summary>{escape(title)}</summary><pre>{escape(text)}</pre>'
        "</details>"
        for title, text in _licences(runtime)
    )
    intro = "<h1>Licences</h1><p>This site is made of free software.</p>"
    return f'<div class="rx-prose">{intro}{folded}</div>'
