"""Runs in the browser: heavy packages are downloaded when they are first imported."""

import io
import site
import sys
import zlib
from importlib import invalidate_caches
from zipfile import BadZipFile, ZipFile

from rumix_worker import download, forget, later

from rumix_edu.base.errors import NotDownloaded


class _Downloader:
    """Unpacks a package, and leaves finding it to Python's usual finders."""

    def __init__(self) -> None:
        self._waiting = set(later)

    def find_spec(self, name: str, *_: object) -> None:
        if name not in self._waiting:
            return
        pieces = download(name)
        if isinstance(pieces, str):
            raise NotDownloaded(pieces)
        archive = io.BytesIO(b"".join(piece.to_bytes() for piece in pieces))
        try:
            ZipFile(archive).extractall(site.getsitepackages()[0])
        except (BadZipFile, zlib.error):
            raise NotDownloaded(forget(name)) from None
        self._waiting.remove(name)
        invalidate_caches()


sys.meta_path.insert(0, _Downloader())
