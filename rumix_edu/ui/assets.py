"""The JavaScript, CSS and piano of the widgets."""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from rumix_edu.render.engrave import SIGN_FONT

STATIC = Path(__file__).with_name("static")
PIANO = Path(__file__).with_name("piano")
SINGING = Path(__file__).with_name("singing")


def modules() -> list[Path]:
    """The ES modules that every host needs."""
    return sorted(path for path in STATIC.glob("*.js") if path.name != "loader.js")


@cache
def sources() -> str:
    """Each ES module by its name, and all the styles, as JSON."""
    texts = {path.name: path.read_text("utf-8") for path in modules()}
    return json.dumps(texts | {"styles.css": styles()})


def loader() -> str:
    """The small module that every widget carries. It sets the sources up, once a page."""
    version = sha256(sources().encode()).hexdigest()[:12]
    text = (STATIC / "loader.js").read_text("utf-8")
    return f'{text}\nexport default () => widget("{version}");\n'


def piano() -> dict[int, bytes]:
    """The MP3 of each sampled key, by its MIDI number. `harness/piano.py` renders them."""
    return {int(path.stem): path.read_bytes() for path in sorted(PIANO.glob("*.mp3"))}


def singing() -> dict[str, str]:
    """The modules that listen to a voice. Only a page with something to sing asks for them."""
    return {path.stem: path.read_text("utf-8") for path in SINGING.glob("*.js")}


def styles() -> str:
    """The shared style sheets, then those of the screens, the explorers and the games."""
    places = ("ui/static", "screens/*", "screens/*/styles", "games/*")
    paths = [path for place in places for path in sorted(STATIC.parents[1].glob(f"{place}/*.css"))]
    font = f"url(data:font/ttf;base64,{b64encode(SIGN_FONT.read_bytes()).decode()})"
    face = 'font-family: "Rumix Signs"; font-weight: 100 900; unicode-range: U+1D12A-1D12B'
    sheets = (path.read_text("utf-8") for path in paths)
    return "\n".join([f"@font-face {{ {face}; src: {font} }}", *sheets])
