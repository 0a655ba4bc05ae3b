"""Verovio itself: its Python package, or on the site its JavaScript build."""

import json
import locale
import sys
import threading
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

_LOCK = threading.Lock()


@cache
def _toolkit() -> Any:
    import verovio

    fonts = str(files("verovio") / "data")
    if sys.platform == "win32" and not fonts.isascii():
        # Verovio hands paths to the C library in UTF-8, which there expects a code page.
        locale.setlocale(locale.LC_CTYPE, ".UTF-8")
    # The path is kept for each thread, and a widget's callbacks may run in any of them.
    verovio.setDefaultResourcePath(fonts)
    verovio.enableLog(verovio.LOG_ERROR)
    return verovio.toolkit()


def pages_of(mei: str, options: Mapping[str, object]) -> list[str]:
    """The SVG of each page."""
    if sys.platform == "emscripten":
        from rumix_worker import engrave

        pages = list(engrave(mei, json.dumps(options)))
    else:
        with _LOCK:
            toolkit = _toolkit()
            toolkit.setOptions(options)
            count = toolkit.getPageCount() if toolkit.loadData(mei) else 0
            pages = [toolkit.renderToSVG(page + 1) for page in range(count)]
    if not pages:
        raise RuntimeError("Verovio could not read the score")
    return pages
