"""One Jupyter server, on loopback and behind a token, that gives both views of the course."""

import logging
import os
import secrets
import socket
import threading
import time
import webbrowser
from pathlib import Path

from rumix_edu.theory.errors import RumixError
from rumix_edu.tutor.course import HOME

HOST = "127.0.0.1"
USUAL_PORT = 8866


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


def _announce(url: str, port: int, *, browser: bool) -> None:
    while True:
        try:
            socket.create_connection((HOST, port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.05)
    print(f"\nRumix Edu is running at\n\n    {url}\n\nPress Ctrl+C to stop it.", flush=True)
    if browser:
        webbrowser.open(url)


def serve(folder: Path, *, lab: bool, port: int, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    # Jupyter's parts warn of each other's deprecations, which is no news for a teacher.
    logging.captureWarnings(True)
    token = secrets.token_hex(24)
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    page = f"/{'lab/tree' if lab else 'voila/render'}/notebooks/{HOME}"
    url = f"http://{HOST}:{port}{page}?token={token}"
    announcer = threading.Thread(target=lambda: _announce(url, port, browser=browser), daemon=True)
    announcer.start()
    settings = {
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
        "LabApp.default_url": page,
        "LabApp.open_browser": False,
        # Its overrides switch off the question about news, which would cover the table.
        "LabApp.app_settings_dir": Path(__file__).with_name("lab"),
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        # A browser that closes abruptly leaves its kernel behind.
        "MappingKernelManager.cull_idle_timeout": 1800,
        "MappingKernelManager.cull_interval": 120,
        "MappingKernelManager.transport_encryption": "auto",
        # A RumixError's "traceback" is just its message.
        "VoilaConfiguration.show_tracebacks": True,
    }
    # As arguments they outrank the user's own Jupyter settings, and they stay in this process.
    arguments = [f"--{name}={value}" for name, value in settings.items()]
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
