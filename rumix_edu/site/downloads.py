"""What the site needs from the network, fetched once by pip and Deno and then checked."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from rumix_edu.base.errors import RumixError

DENO, PYODIDE, VEROVIO, TYPST = "2.9.8", "314.0.8", "6.3.0", "0.15.2"
PLATFORM = "pyemscripten_2026_0_wasm32"
"""The wheels that this Pyodide can load."""
TYPST_WHEEL = f"typst-{TYPST}-cp39-abi3-{PLATFORM}.whl"
CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "verovio.mjs": "3db61c94295aeb4983baff06b5e03b2fc0e397fa405fa2461f81427954ec874b",
    "verovio-module.mjs": "cd7c77d0738e9359b9f77956ae398556bf9949f35e4c5b3471ab3198fd660431",
    TYPST_WHEEL: "39f9320f7a07623e90b0a53cc5e913649cf381d2ff7e9293a5bc327831811a36",
}


def cache() -> Path:
    own = os.environ.get("RUMIX_EDU_CACHE")
    return Path(own or user_cache_path("rumix-edu", appauthor=False)).absolute()


def _run(doing: str, command: Sequence[object], folder: Path, **environment: str) -> None:
    done = subprocess.run(
        [sys.executable, "-m", *map(str, command)],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        reason = "\n".join(done.stderr.strip().splitlines()[-6:])
        raise RumixError(f"Could not {doing}:\n{reason}")


def _once(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder of the cache, which is there whole or not at all."""
    folder = cache() / name
    if not folder.is_dir():
        cache().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache()) as scratch:
            (draft := Path(scratch, name)).mkdir()
            fill(draft)
            if not folder.is_dir():  # Another build may have been quicker.
                draft.rename(folder)
    return folder


def _download(what: str) -> str:
    return f"download {what}. The first build needs the network, and the downloader said"


def deno(doing: str, arguments: Sequence[object], folder: Path) -> None:
    """Run Deno, which fetches JavaScript packages and can run Pyodide."""

    def install(draft: Path) -> None:
        _run(_download("Deno"), ["pip", "install", "--target", draft, f"deno=={DENO}"], draft)

    _run(
        doing,
        ["deno", *arguments],
        folder,
        PYTHONPATH=str(_once(f"deno-{DENO}", install)),
        DENO_DIR=str(folder / "deno"),
        DENO_TLS_CA_STORE="system,mozilla",  # A school's network may sign its own certificates.
        DENO_NO_UPDATE_CHECK="1",
        NO_COLOR="1",
    )


def _fetch(draft: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        wanted = f'{{"dependencies": {{"pyodide": "{PYODIDE}", "verovio": "{VEROVIO}"}}}}'
        (scratch / "package.json").write_text(wanted, "ascii")
        deno(_download("Pyodide and Verovio"), ["install"], scratch)
        for package in ("pyodide", "verovio/dist"):
            for path in (scratch / "node_modules" / package).iterdir():
                if path.name in CHECKSUMS:
                    shutil.copyfile(path, draft / path.name)
    wheel = ["--no-deps", "--only-binary=:all:", "--platform", PLATFORM, f"typst=={TYPST}"]
    _run(_download("Typst"), ["pip", "download", *wheel], draft)


def runtime() -> Path:
    """A folder with each file of `CHECKSUMS`."""
    folder = _once(f"pyodide-{PYODIDE}-verovio-{VEROVIO}-typst-{TYPST}", _fetch)
    for name, expected in CHECKSUMS.items():
        path = folder / name
        if not path.is_file() or sha256(path.read_bytes()).hexdigest() != expected:
            shutil.rmtree(folder)
            raise RumixError(
                f"The download of {name} is not the file that this version was tested with, so it "
                "has been deleted. Run the command again to download it afresh."
            )
    return folder
