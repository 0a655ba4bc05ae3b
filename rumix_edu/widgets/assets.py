"""The JavaScript and CSS that each widget carries."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

STATIC = Path(__file__).with_name("static")


@cache
def module() -> str:
    """The loader, followed by the ES modules and styles that it sets up in the browser."""
    paths = sorted(path for path in STATIC.glob("*.js") if path.name != "loader.js")
    texts = {path.name: path.read_text("utf-8") for path in paths}
    sources = json.dumps(texts | {"styles.css": styles()})
    version = sha256(sources.encode()).hexdigest()[:12]
    loader = (STATIC / "loader.js").read_text("utf-8")
    return f'{loader}\nexport default widget("{version}", {sources});\n'


@cache
def styles() -> str:
    """The shared style sheets, then those of single games and explorers."""
    paths = [*sorted(STATIC.glob("*.css")), *sorted(STATIC.glob("*/*.css"))]
    return "\n".join(path.read_text("utf-8") for path in paths)
