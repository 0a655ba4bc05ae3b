"""One Jupyter server, on loopback and behind a token, that gives both views of the course."""

import json
import logging
import os
import secrets
import socket
import sqlite3
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from rumix_edu.base.errors import RumixError
from rumix_edu.curriculum.course import HOME

HOST = "127.0.0.1"
USUAL_PORT = 8866
SETTINGS = Path(__file__).with_name("jupyter_server_config.json")
"""Those that Binder has too. Tracebacks are shown because a RumixError's is just its message."""

# jsonschema does without this optional checker, whose import is a third of the server's start.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def take_turn() -> Callable[[], None]:
    """Wait until no other copy of the command is starting. Returns what ends this one's turn."""
    from jupyter_core.paths import jupyter_runtime_dir

    # SQLite's is the standard library's one lock that every system has, and that a crash frees.
    with suppress(OSError, sqlite3.Error):
        (folder := Path(jupyter_runtime_dir())).mkdir(0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "rumix-edu.lock", timeout=60, check_same_thread=False)
        lock.execute("BEGIN EXCLUSIVE")
        return lock.close
    return lambda: None


def free_port(wanted: int | None) -> int:
    """The wanted port. With none: the usual one if possible, where the browser keeps its games."""
    tries = [*range(USUAL_PORT, USUAL_PORT + 10), 0] if wanted is None else [wanted]
    for port in tries:
        try:
            with socket.create_server((HOST, port)) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            reason = os.strerror(error.errno or 0)
    raise RumixError(f"Port {wanted} cannot be used: {reason}. Choose another with --port.")


def _answers(port: int, token: str) -> bool:
    """Whether the server on a port is the one with this token."""
    with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, port, timeout=20)) as link:
        link.request("GET", "/api/status", headers={"Authorization": f"token {token}"})
        return link.getresponse().status == 200
    return False


def _page(*, lab: bool) -> str:
    return f"/{'lab/tree' if lab else 'voila/render'}/notebooks/{HOME}"


def _announce(words: str, port: int, token: str, *, lab: bool, browser: bool) -> None:
    url = f"http://{HOST}:{port}{_page(lab=lab)}?token={token}"
    print(words.format(f"\n\n    {url}\n\n"), flush=True)
    if browser:
        webbrowser.open(url)


def rejoin(folder: Path, *, lab: bool, port: int | None, browser: bool) -> bool:
    """Open the server that already has this folder, if there is one. Its address has the games."""
    from jupyter_server.serverapp import list_running_servers

    for other in list_running_servers():
        alike = Path(other["root_dir"]) == folder and port in (None, other["port"])
        if alike and other["hostname"] == HOST and _answers(other["port"], other["token"]):
            words = "Rumix Edu is already running at{}To stop it, press Ctrl+C where it started."
            _announce(words, other["port"], other["token"], lab=lab, browser=browser)
            return True
    return False


def serve(folder: Path, *, lab: bool, port: int, browser: bool, ready: Callable[[], None]) -> None:
    from jupyterlab.labapp import LabApp

    # Jupyter's parts warn of each other's deprecations, which is no news for a teacher.
    logging.captureWarnings(True)
    token = secrets.token_hex(24)
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")

    def announce() -> None:
        while not _answers(port, token):
            time.sleep(0.05)
        ready()
        words = "\nRumix Edu is running at{}Press Ctrl+C to stop it."
        _announce(words, port, token, lab=lab, browser=browser)

    threading.Thread(target=announce, daemon=True).start()
    shared = json.loads(SETTINGS.read_bytes())
    settings = {f"{part}.{name}": shared[part][name] for part in shared for name in shared[part]}
    settings |= {
        "ServerApp.ip": HOST,
        "ServerApp.port": port,
        "ServerApp.port_retries": 0,
        "ServerApp.base_url": "/",
        "ServerApp.root_dir": folder,
        "ServerApp.open_browser": False,
        "ServerApp.allow_root": True,
        "ServerApp.answer_yes": True,
        "ServerApp.log_level": "ERROR",
        "LabApp.log_level": "ERROR",
        "IdentityProvider.token": token,
        "LabApp.default_url": _page(lab=lab),
        "LabApp.open_browser": False,
        # Its overrides switch off the question about news, which would cover the table.
        "LabApp.app_settings_dir": Path(__file__).with_name("lab"),
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "MappingKernelManager.transport_encryption": "auto",
    }
    # As arguments they outrank the user's own Jupyter settings, and they stay in this process.
    arguments = [f"--{name}={value}" for name, value in settings.items()]
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
