"""What of a course is published: its pages, changed plans, and the files that cells name.

A teacher's folder may also hold hand-ins and notes, so nothing goes merely for being there.
"""

import ast
import json
import sys
from collections.abc import Iterator
from contextlib import chdir, suppress
from dataclasses import dataclass, field
from pathlib import Path

import music21
import nbformat

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.base.files import decode
from rumix_edu.curriculum.course import HOME, plan_files, plans, shipped_course
from rumix_edu.curriculum.own_lesson import problems
from rumix_edu.repertoire.reading.formats import ENDINGS
from rumix_edu.repertoire.reading.source import in_corpus
from rumix_edu.screens.desk.music import EXAMPLE
from rumix_edu.screens.lesson.page import table_of

IMPORTABLE = {"rumix_edu", "music21", *sys.stdlib_module_names}
LARGEST_NOTEBOOK = 20_000_000
JUPYTER_ONLY = "jupyter"
"""The tag of a cell, or in a notebook's metadata of a notebook, that the site leaves out."""


@dataclass(frozen=True)
class Cell:
    code: bool
    source: str
    attachments: dict[str, dict[str, str]]


@dataclass
class Course:
    root: Path
    notebooks: dict[str, list[Cell]] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    """The copy of the course that the browser's Python runs in."""
    corpus: dict[str, bytes] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def beside(self, name: str) -> Path | None:
        """A file of the course that a notebook names."""
        with suppress(OSError, ValueError):
            path = (self.root / "notebooks" / name).resolve()
            if path.is_file() and path.is_relative_to(self.root) and not Path(name).is_absolute():
                return path
        return None


def _cells(path: Path) -> list[Cell] | None:
    if path.stat().st_size > LARGEST_NOTEBOOK:
        raise RumixError(f"{path.name} is too big: the limit is {LARGEST_NOTEBOOK // 10**6} MB.")
    try:
        book = nbformat.reads(decode(path.read_bytes()).lstrip("\ufeff"), 4)
        cells = [
            Cell(cell.cell_type == "code", cell.source, cell.get("attachments", {}))
            for cell in book.cells
            if cell.cell_type != "raw" and JUPYTER_ONLY not in cell.metadata.get("tags", ())
        ]
        return None if JUPYTER_ONLY in book.metadata.get("tags", ()) else cells
    except Exception as error:  # nbformat meets a damaged file with any kind of error.
        raise RumixError(f"{path.name} cannot be read as a notebook: {error}") from None


def _syntax(name: str, cells: list[Cell]) -> Iterator[ast.AST]:
    for cell in cells:
        try:
            yield from ast.walk(ast.parse(cell.source * cell.code))
        except SyntaxError as error:
            raise RumixError(
                f"{name} has a cell that is not plain Python: {(error.text or '').strip()} "
                f'({error.msg}). Mend the cell, or give it the tag "{JUPYTER_ONLY}".'
            ) from None


def _take_piece(course: Course, name: str) -> None:
    if path := course.beside(name):
        course.files[path.relative_to(course.root).as_posix()] = path.read_bytes()
        return
    path, corpus = in_corpus(name), music21.common.getCorpusFilePath()
    course.corpus[f"music21/corpus/{path.relative_to(corpus).as_posix()}"] = path.read_bytes()


def _take_needs(course: Course, name: str, cells: list[Cell]) -> None:
    imported: set[str] = set()
    for node in _syntax(name, cells):
        match node:
            case ast.Import(names):
                imported |= {alias.name.partition(".")[0] for alias in names}
            case ast.ImportFrom(str(module)):
                imported.add(module.partition(".")[0])
            case ast.Call(ast.Attribute(attr="piece"), [ast.Constant(str(piece)), *_]):
                try:
                    _take_piece(course, piece.strip())
                except RumixError as error:
                    raise RumixError(
                        f"{name} opens a piece that cannot be published. {error} "
                        "A file must be inside the course’s folder."
                    ) from None
            case ast.Constant(str(text)) if text.lower().endswith(ENDINGS) and course.beside(text):
                _take_piece(course, text)
    if missing := sorted(imported - IMPORTABLE):
        raise RumixError(
            f"{name} imports {listing(missing)}, which the site does not have. "
            f'Give the cells that need it the tag "{JUPYTER_ONLY}", and they are left out.'
        )


def gather(root: Path) -> Course:
    course, shipped = Course(root.resolve()), shipped_course()
    if not (course.root / "notebooks" / HOME).is_file():
        raise RumixError(f"{root} is not a copy of the course: it has no notebooks/{HOME}.")
    with chdir(course.root / "notebooks"):
        if faults := problems(table_of):
            raise RumixError("\n".join(["A lesson needs mending before it is published.", *faults]))
        lessons, files = plans(), plan_files()
    usual = {path.name: path for path in shipped.glob("notebooks/*.ipynb")}
    own = {path.name: path for path in course.root.glob("notebooks/*.ipynb")}
    for name, path in sorted((usual | own).items()):
        if name not in usual and all(plan.notebook != name for plan in lessons):
            course.remarks.append(f"Left out {name}, which no lesson plan names.")
        elif (cells := _cells(path)) is not None:
            _take_needs(course, name, cells)
            course.notebooks[name] = cells
    _take_piece(course, EXAMPLE)
    course.files[f"notebooks/{HOME}"] = b""  # It marks a folder as a copy of the course.
    for plan in lessons:
        path = files[plan.number]
        original, text = shipped / "lessons" / path.name, path.read_bytes()
        if not original.exists() or original.read_bytes() != text:
            code = [cell.source for cell in course.notebooks.get(plan.notebook, ()) if cell.code]
            course.files[f"lessons/{path.name}"] = text
            course.files[f"notebooks/{plan.notebook}"] = json.dumps(code).encode()
    return course
