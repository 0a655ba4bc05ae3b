"""Runs inside Pyodide when a site is built: only it can write the bytecode that it reads."""

import marshal
import site
import warnings
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo


def compile_all(source: str, target: str) -> None:
    """Copy an archive, with each module compiled in its place."""
    warnings.simplefilter("ignore")
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name.endswith(".py"):
                # Docstrings are a third of the download, and only our own are ever read.
                level = 0 if name.startswith("rumix_edu/") else 2
                path = f"{site.getsitepackages()[0]}/{name}"  # music21 finds its corpus from this.
                code = compile(data, path, "exec", dont_inherit=True, optimize=level)
                name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            new.writestr(ZipInfo(name), data)
