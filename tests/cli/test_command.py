"""The command, the wheel, run.py and the README."""

import asyncio
import json
import locale
import os
import re
import socket
import subprocess
import sys
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.error import HTTPError

import psutil
import pytest
from packaging.requirements import Requirement
from traitlets.config import Config
from traitlets.utils.importstring import import_item

import rumix_edu as rx
import run
from harness.site import Server, serve
from harness.web_space import unpack_wheel
from rumix_edu.cli import main
from rumix_edu.cli.kernels import LOOKS
from rumix_edu.cli.server import SETTINGS, free_port
from rumix_edu.render import engraver

ROOT = Path(__file__).parents[2]


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"rumix-edu {rx.__version__}\n"


def test_a_busy_port_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["--port", str(port), "--folder", str(tmp_path)]) == 1
    assert f"Port {port} cannot be used" in capsys.readouterr().err


def test_the_wheel_serves_its_course_from_any_folder_on_loopback_with_a_token(tmp_path):
    with zipfile.ZipFile(next(unpack_wheel(tmp_path / "site").glob("*.whl"))) as wheel:
        names = "\n".join(wheel.namelist())
    for part in ("static/view.js", "voila/templates/rumix/conf.json", "course/lessons/01_"):
        assert part in names
    (tmp_path / "site/rumix_edu/course/lessons/99_proof.md").write_text("from the wheel")

    with serve(tmp_path / "course", "lab", cwd=tmp_path / "site") as server:
        assert "/lab/tree/notebooks/00_start.ipynb" in server.url
        assert server.api("contents/lessons/99_proof.md")["content"] == "from the wheel"
        served = {item["name"] for item in server.api("contents/notebooks")["content"]}
        assert served == {path.name for path in ROOT.glob("notebooks/*.ipynb")}
        with pytest.raises(HTTPError, match="403"):
            Server(f"{server.origin}/?token=wrong", None).api("contents")
        sockets = []
        for process in psutil.Process().children(True):
            with suppress(psutil.NoSuchProcess):  # A short-lived one can end after it is listed.
                sockets += process.net_connections()
        assert {c.laddr.ip for c in sockets if c.laddr.port == server.port} == {"127.0.0.1"}


def test_two_starts_at_once_print_the_one_address_that_works(tmp_path):
    port = free_port(0)
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        starts = [serve(tmp_path, port=port), serve(tmp_path, "lab", port=port)]
        first, second = pool.map(stack.enter_context, starts)
        assert (first.origin, first.token) == (second.origin, second.token)
        assert ("/voila/" in first.url, "/lab/" in second.url) == (True, True)
        assert second.api("kernels") == []


def test_only_the_kernel_of_a_page_that_stays_away_is_ended(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    config = Config(json.loads(SETTINGS.read_bytes()))
    assert SETTINGS.relative_to(ROOT).as_posix() in (ROOT / "binder/postBuild").read_text()

    async def watch():
        manager = import_item(config.ServerApp.kernel_manager_class)
        kernels = manager(config=config, connection_dir=str(tmp_path), cull_interval=3600)
        page = os.environ | {"VOILA_REQUEST_URL": "a lesson"}
        try:
            dropped, idle, lab = [
                await kernels.start_kernel(env=e) for e in (page, page, os.environ)
            ]
            for kernel in (dropped, idle, lab):
                while kernels.get_kernel(kernel).execution_state == "busy":
                    await asyncio.sleep(0.05)

            async def left_after(rounds):
                for _ in range(rounds):
                    await kernels.cull_kernels()
                return set(kernels.list_kernel_ids())

            assert await left_after(LOOKS) == {dropped, idle, lab}
            kernels.notify_connect(idle)
            assert await left_after(10 * LOOKS) == {idle, lab}
            kernels.notify_disconnect(idle)
            assert await left_after(LOOKS) == {idle, lab}
            assert await left_after(1) == {lab}
        finally:
            await kernels.shutdown_all(now=True)

    # Playwright may have this thread's event loop.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, watch()).result()


def test_run_py_links_a_folder_with_any_letters_in_a_way_that_any_locale_reads(
    tmp_path, monkeypatch
):
    root = tmp_path / "Ádám Łukasz 音"
    packages = root / ".venv/Lib/site-packages"
    packages.mkdir(parents=True)
    link = packages / "_editable_impl_rumix_edu.pth"
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "VENV", root / ".venv")
    monkeypatch.setattr(run, "fingerprint", str)
    monkeypatch.setattr(run, "call", lambda *_: link.write_text(str(root), "utf-8") and 0)
    run.install(testing=False)
    assert (packages / link.read_text("ascii")).resolve() == root


@pytest.mark.skipif(os.name == "nt", reason="Windows may have no limit")
def test_run_py_says_when_a_path_leaves_no_room(tmp_path, monkeypatch):
    root = tmp_path
    while len(str(root)) < os.pathconf(tmp_path, "PC_PATH_MAX") - 100:
        root /= "folder" * 5
    root.mkdir(parents=True)
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "call", lambda *_: pytest.fail("it began to install"))
    with pytest.raises(SystemExit, match="too long"):
        run.install(testing=False)
    assert not any(root.iterdir())


def test_on_windows_verovio_is_set_to_open_a_path_with_any_letters(tmp_path, monkeypatch):
    (tmp_path / "Zoë").symlink_to(engraver.files("verovio"))
    assert engraver._toolkit()
    asked = []
    monkeypatch.setattr(engraver, "files", lambda _: tmp_path / "Zoë")
    monkeypatch.setattr(locale, "setlocale", lambda *call: asked.append(call))
    monkeypatch.setattr(sys, "platform", "win32")
    assert engraver._toolkit.__wrapped__()
    assert asked == [(locale.LC_CTYPE, ".UTF-8")]


def test_the_pins_keep_within_what_an_intel_mac_has_wheels_for():
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    limits = [
        r for r in map(Requirement, project["dependencies"]) if r.marker and r.marker.evaluate(mac)
    ]
    pinned = map(Requirement, (ROOT / "pins.txt").read_text().splitlines())
    pins = {r.name: str(r.specifier)[2:] for r in pinned if not r.marker or r.marker.evaluate(mac)}
    assert {r.name for r in limits if pins[r.name] in r.specifier} == {
        "argon2-cffi-bindings",
        "nbconvert",
    }


def test_run_py_installs_once_and_again_when_the_pins_change(tmp_path, monkeypatch):
    for name in ("pyproject.toml", "pins.txt", "python", "pip"):
        (tmp_path / name).write_text("old")
    for name in ("ROOT", "VENV", "SCRIPTS"):
        monkeypatch.setattr(run, name, tmp_path)
    monkeypatch.setattr(run, "PYTHON", str(tmp_path / "python"))
    calls = []
    monkeypatch.setattr(run, "call", lambda *command, **_: calls.append(command) or 0)
    monkeypatch.setattr(run, "quietly", lambda _: subprocess.CompletedProcess([], 0, b""))
    monkeypatch.setattr(run.os, "execv", lambda *_: None)

    def installs(*arguments):
        calls.clear()
        assert run.main(list(arguments)) == 0
        return [command[-1] for command in calls if "pip" in command]

    assert installs() == ["."]
    assert installs("lab", "--port", "9000") == []
    assert calls[-1][-3:] == ("lab", "--port", "9000")
    assert installs("test") == [".[test]"]
    assert installs() == []
    (tmp_path / "pins.txt").write_text("new")
    assert installs() == ["."]


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_no_browser_is_said_plainly_and_fails_only_in_ci(monkeypatch, capsys, ci, status):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(run, "quietly", lambda _: subprocess.CompletedProcess([], 0, b""))
    monkeypatch.setattr(run, "call", lambda *command: int("harness.chromium" in command))
    assert run.test([]) == status
    assert "The browser tests did not run" in capsys.readouterr().out


def test_binder_pins_agree_with_ours():
    binder = re.findall(r"^\w.*", (ROOT / "binder/requirements.txt").read_text(), re.MULTILINE)
    assert binder
    assert set(binder) <= set((ROOT / "pins.txt").read_text().splitlines())


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_docs_run(page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    names, checked = {}, 0
    for line in "".join(blocks).splitlines():
        code, _, expected = line.partition("  # → ")
        if expected:
            assert eval(code, names) == eval(expected), line
            checked += 1
        else:
            exec(code, names)
    assert checked


def test_the_links_between_the_docs_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    link = re.compile(r"\]\((?!http)([^)#]*)#?([^)]*)\)")
    found = [(page, *to) for page in pages for to in link.findall(page.read_text("utf-8"))]
    assert len(found) > 30
    for page, name, heading in found:
        target = page.parent / name if name else page
        assert target.exists(), (page.name, name)
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
            assert heading in slugs, (page.name, name, heading)


def test_the_binder_links_name_one_host_so_that_the_browsers_storage_comes_back():
    hosts = re.findall(r"https://([\w.]+)/v2/gh/", (ROOT / "README.md").read_text("utf-8"))
    assert len(set(hosts)) == 1
    assert hosts[0].endswith(".mybinder.org")
