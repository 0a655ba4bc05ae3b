"""Writing a site into a folder, and touching nothing there that an earlier build did not write."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rumix_edu.base.errors import RumixError
from rumix_edu.base.files import check_format, read_json

RECORD = "rumix-site.json"
LARGEST = 1_000_000


def written_in(folder: Path) -> list[Path]:
    """The files of the site that is there. Refuses a folder that holds anything else instead."""
    if folder.exists() and not folder.is_dir():
        raise RumixError(f"{folder} is a file. Name a folder that is new or empty.")
    if not (folder / RECORD).is_file():
        if any(folder.glob("[!.]*")):  # A fresh clone has only its ".git".
            raise RumixError(
                f"{folder} has files in it, and is no site that this command made. "
                "Name a folder that is new or empty."
            )
        return []
    try:
        record = read_json((folder / RECORD).read_bytes(), "record of a site", LARGEST)
        check_format(record, "rumix-site", 1, {"files": list})
    except RumixError as error:
        raise RumixError(f"{folder / RECORD} cannot be read. {error}") from None
    paths = (folder / str(name) for name in record["files"])
    return [path for path in paths if path.resolve().is_relative_to(folder.resolve())]


def _record(folder: Path, paths: set[Path]) -> None:
    names = sorted(path.relative_to(folder).as_posix() for path in paths)
    record = {"format": "rumix-site", "version": 1, "files": names}
    (folder / RECORD).write_text(json.dumps(record, indent=1), "ascii")


def write(files: Mapping[str, bytes], folder: Path) -> None:
    old, new = set(written_in(folder)), {folder / name: data for name, data in files.items()}
    for path, data in new.items():
        if path.exists() and path not in old and path.read_bytes() != data:
            raise RumixError(f"{path} is in the way, and is not the site’s. Move it away first.")
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, old | set(new))  # So that a build that is stopped can be run again.
    for path, data in new.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    for path in old - set(new):
        path.unlink(missing_ok=True)
        for parent in path.relative_to(folder).parents[:-1]:
            with suppress(OSError):  # It is not empty yet.
                (folder / parent).rmdir()
    _record(folder, set(new))
