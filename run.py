"""Set up Rumix Edu and start it: `python run.py`. Check it: `python run.py test`.

Other arguments go to `rumix-edu`, or after `test` to pytest. This needs only the standard library.
"""

from __future__ import annotations

import errno
import hashlib
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
OLDEST = (3, 11)
DEEPEST = 170
"""How many characters the longest installed path adds to this folder's."""


def call(*command: str, cwd: Path | None = ROOT) -> int:
    process = subprocess.Popen(command, cwd=cwd)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:  # The child has had it too, and is shutting down.
            continue


def quietly(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def fingerprint() -> str:
    """Changes whenever the environment has to be installed again."""
    template = sorted(ROOT.glob("rumix_edu/cli/template/*"))
    files = [ROOT / "pyproject.toml", ROOT / "pins.txt", *template]
    return hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in files)).hexdigest()


def is_ready(*, testing: bool) -> bool:
    stamp = VENV / "rumix-installed"
    if not (stamp.exists() and Path(PYTHON).exists()):
        return False
    return stamp.read_text() in (f"{fingerprint()} True", f"{fingerprint()} {testing}")


def check_room() -> None:
    """Windows ends a path at 259 characters, unless its long paths are switched on."""
    try:
        with tempfile.TemporaryDirectory(dir=ROOT) as trial:
            rest = DEEPEST - len(Path(trial).name) - 3
            Path(trial, "x" * 80, "x" * (rest - 80)).mkdir(parents=True)
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.ENAMETOOLONG):
            sys.exit(f"Nothing can be installed in {ROOT}: {error.strerror}.")
        sys.exit(
            f"The path of this folder is too long to install in: {ROOT}\n"
            f"Move it to one of at most {259 - DEEPEST} characters, and run this again."
        )


def mend_link() -> None:
    """pip writes this folder's path in UTF-8, which Python on Windows may read in another encoding.

    The way here from the environment has only dots and slashes.
    """
    for link in VENV.glob("[Ll]ib/**/site-packages/*rumix_edu.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), "ascii")


def install(*, testing: bool) -> None:
    check_room()
    mend_link()  # With a link that it cannot read, Python does not start, even to run pip.
    print("Setting up Rumix Edu. This takes a minute or two, and only the first time.", flush=True)
    has_pip = Path(PYTHON).exists() and any(SCRIPTS.glob("pip*"))
    if not has_pip and call(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv and try again.")
    project = ".[test]" if testing else "."
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check")
    if call(*pip, "--constraint", "pins.txt", "--editable", project):
        sys.exit("The installation stopped; the reason is above. Run this again to carry on.")
    mend_link()
    (VENV / "rumix-installed").write_text(f"{fingerprint()} {testing}")


def test(arguments: list[str]) -> int:
    checks = {
        "lint": [PYTHON, "-m", "ruff", "check", "."],
        "format": [PYTHON, "-m", "ruff", "format", "--check", "."],
        "JavaScript lint": [PYTHON, "-m", "deno", "lint", "rumix_edu"],
        "types": [PYTHON, "-m", "mypy"],
        "import rules": [str(SCRIPTS / "lint-imports"), "--no-logo"],
    }
    os.environ["DENO_NO_UPDATE_CHECK"] = "1"
    # Each page that a test opens starts a kernel, which would otherwise compile the package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    no_browser = call(PYTHON, "-m", "harness.chromium") != 0
    failed = ["finding a browser"] if no_browser and os.environ.get("CI") else []
    # Each check uses one core, so they run beside the tests.
    with ThreadPoolExecutor(1) as beside:
        results = beside.map(quietly, checks.values())
        if call(PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments):
            failed.append("tests")
        for name, result in zip(checks, results, strict=True):
            print(f"\n== {name}", flush=True)
            sys.stdout.buffer.write(result.stdout)
            if result.returncode:
                failed.append(name)
    if no_browser:
        print("\nThe browser tests did not run: there is no Chrome or Chromium.")
    if failed:
        print(f"\nFailed: {', '.join(failed)}.")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST:
        sys.exit(f"Rumix Edu needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    if not is_ready(testing=testing):
        install(testing=testing)
    if testing:
        return test(arguments[1:])
    command = (PYTHON, "-m", "rumix_edu", *arguments)
    if os.name != "nt":
        sys.stdout.flush()
        os.execv(PYTHON, command)  # So that stopping this process stops the server.
    return call(*command, cwd=None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
