"""Python, Verovio and the packages, as the files that a browser downloads."""

import gzip
import io
import json
import tempfile
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from rumix_edu import __version__
from rumix_edu.curriculum.course import shipped_course
from rumix_edu.site import downloads
from rumix_edu.site.course import Course

PACKAGE = Path(__file__).parents[1]
NEEDED = (
    "charset-normalizer",
    "fsrs",
    "mistune",
    "platformdirs",
    "pyyaml",
    "segno",
    "typing-extensions",
)
"""What any page may import. These go with the package."""
MUSIC21 = ("music21", "certifi", "idna", "more-itertools", "requests", "urllib3", "webcolors")
"""With what it imports at once, although the site never fetches anything with it."""
AS_THEY_ARE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
VEROVIO = ("verovio.mjs", "verovio-module.mjs")
Files = Mapping[str, bytes]
Pack = Callable[[bytes], bytes]


def _archive(files: Files, compression: int = ZIP_STORED) -> bytes:
    """The same files give the same bytes. Left uncompressed, it gzips better as a whole."""
    saved = io.BytesIO()
    with ZipFile(saved, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], compression)
    return saved.getvalue()


def _files_in(archive: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(archive)) as plain:
        return {name: plain.read(name) for name in plain.namelist()}


def _modules(names: Iterable[str]) -> dict[str, bytes]:
    """Installed packages, less their data and compiled parts: each works without them."""
    return {
        path.as_posix(): path.read_binary()
        for name in names
        for path in distribution(name).files or ()
        if path.suffix == ".py" and ".." not in path.parts
    }


def _package() -> dict[str, bytes]:
    paths = (path for path in PACKAGE.rglob("*") if path.is_file())
    named = {PurePosixPath(path.relative_to(PACKAGE).as_posix()): path for path in paths}
    left_out = {"__pycache__", "cli", "course", "static"}
    files = {
        f"rumix_edu/{name}": path.read_bytes()
        for name, path in named.items()
        if not left_out.intersection(name.parts) and name.suffix != ".css"
    }
    for plan in shipped_course().glob("lessons/*.md"):
        files[f"rumix_edu/course/lessons/{plan.name}"] = plan.read_bytes()
    about = f"Metadata-Version: 2.1\nName: rumix-edu\nVersion: {__version__}\n"
    return files | {f"rumix_edu-{__version__}.dist-info/METADATA": about.encode()}


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


def _listed(archive: bytes) -> bytes:
    """A line of names and sizes, then the files.

    The worker unpacks it with no copying. Pyodide reads a zip in Python, which slows every start.
    """
    files = _files_in(archive)
    sizes = json.dumps([[name, len(data)] for name, data in files.items()])
    return _gzip(b"".join([sizes.encode(), b"\n", *files.values()]))


def _deflated(archive: bytes) -> bytes:
    return _archive(_files_in(archive), ZIP_DEFLATED)


def _packed(
    name: str,
    data: bytes,
    runtime: Path,
    *,
    compiled: bool = False,
    pack: Pack = _gzip,
) -> bytes:
    """Compressed, and an archive's modules perhaps compiled first. The last result is kept."""
    script = Path(__file__).with_name("bytecode.py")
    key = sha256(data + script.read_bytes() + Path(__file__).read_bytes()).hexdigest()[:16]
    kept = runtime / f"packed-{name}-{key}"
    if kept.is_file():
        return kept.read_bytes()
    with tempfile.TemporaryDirectory(dir=runtime) as folder:
        source, target = Path(folder, "source"), Path(folder, "target")
        if compiled:
            source.write_bytes(data)
            arguments = (runtime / "pyodide.mjs").as_uri(), script, source, target
            run = ["run", "--allow-read", "--allow-write", "--allow-env", "--no-config"]
            command = [*run, script.with_suffix(".js"), *arguments]
            downloads.deno(f"compile {name} for the browser", command, Path(folder))
            data = target.read_bytes()
        target.write_bytes(packed := pack(data))
        for older in runtime.glob(f"packed-{name}-*"):
            older.unlink(missing_ok=True)
        target.replace(kept)
    return packed


def bundles(course: Course, runtime: Path) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """What every page needs, gzipped and in order of need; and zip files that await an import."""

    def fetched(names: Iterable[str]) -> dict[str, bytes]:
        return {name: _packed(name, (runtime / name).read_bytes(), runtime) for name in names}

    def compiled(name: str, archive: bytes, pack: Pack) -> dict[str, bytes]:
        return {name: _packed(name, archive, runtime, compiled=True, pack=pack)}

    first = fetched(AS_THEY_ARE)
    first |= compiled("stdlib", (runtime / "python_stdlib.zip").read_bytes(), _gzip)
    first |= compiled("libraries", _archive(_modules(NEEDED)), _listed)
    first |= compiled("package", _archive(_package()), _listed)
    first |= {"course": _listed(_archive(course.files))} | fetched(VEROVIO)
    later = compiled("music21", _archive(_modules(MUSIC21) | course.corpus), _deflated)
    return first, later | {"typst": (runtime / downloads.TYPST_WHEEL).read_bytes()}
