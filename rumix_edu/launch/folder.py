"""The learner's own copy of the course."""

import json
from hashlib import sha256
from pathlib import Path

from rumix_edu.theory.errors import RumixError

RECORD = ".rumix-edu.json"
"""Lists the fingerprint of each file as it was shipped, to tell an edit from an old release."""


def _fingerprint(path: Path) -> str:
    data = path.read_bytes()
    if path.suffix == ".ipynb":
        # Running a notebook changes its file, but only a change to its cells is an edit.
        try:
            cells = json.loads(data)["cells"]
            data = json.dumps([(c["cell_type"], "".join(c["source"])) for c in cells]).encode()
        except (ValueError, KeyError, TypeError):
            pass
    return sha256(data).hexdigest()


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}  # With no record every difference counts as an edit, so nothing is lost.


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(data)
    draft.replace(path)


def copy_course(source: Path, folder: Path) -> list[str]:
    """Bring a folder up to date. Returns the edited files that were kept over a newer release."""
    record, kept = _read_record(folder), []
    shipped = [*source.glob("notebooks/*.ipynb"), *source.glob("lessons/*.md")]
    try:
        for original in sorted(shipped):
            name = original.relative_to(source).as_posix()
            copy, new = folder / name, _fingerprint(original)
            now = _fingerprint(copy) if copy.exists() else None
            if now is None or (now == record.get(name) and now != new):
                _write(copy, original.read_bytes())
            elif now != new:
                if record.get(name) != new:
                    kept.append(name)
                continue
            record[name] = new
        _write(folder / RECORD, json.dumps({"version": 1, "files": record}, indent=1).encode())
    except OSError as error:
        raise RumixError(
            f"The course cannot be copied to {folder}: {error.strerror}. "
            "Choose another place with --folder."
        ) from None
    return kept
