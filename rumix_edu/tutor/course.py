"""The course's order and links, read from the front matter of the teachers' plans."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from rumix_edu.theory.errors import RumixError, fold, quote
from rumix_edu.theory.explanation import Explanation
from rumix_edu.tutor.questions import Question

FORMAT = 1
LARGEST = 200_000
"""Bytes in a plan."""
HOME = "00_start.ipynb"
_FIELDS = {"title": str, "notebook": str, "skills": list, "game": str, "preset": dict}


@dataclass(frozen=True)
class Plan:
    number: int
    topic: str
    title: str
    notebook: str
    skills: list[str]
    game: str
    preset: dict[str, Any]
    text: str

    def example(self) -> Explanation:
        example: Explanation = self._topic().example()
        return example

    def questions(self) -> list[Question]:
        return list(self._topic().questions())

    def _topic(self) -> Any:
        name = f"{__package__}.topics.{self.topic}"
        try:
            return import_module(name)
        except ModuleNotFoundError as error:
            if error.name != name:
                raise
            raise RumixError(f"Lesson {self.number} has no built-in example or quiz.") from None


def shipped_course() -> Path:
    """The folder with the notebooks and lessons that came with this package."""
    package = Path(__file__).resolve().parents[1]
    return package / "course" if (package / "course").is_dir() else package.parent


def read_plan(path: Path) -> Plan:
    def fault(what: str) -> RumixError:
        return RumixError(f"The lesson plan {path.name} cannot be read: {what}")

    if path.stat().st_size > LARGEST:
        raise fault(f"it is larger than {LARGEST:,} bytes.")
    data = path.read_bytes()
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:  # What older Windows editors call ANSI.
        text = data.decode("cp1252", "replace")
    lines = [line.rstrip() for line in text.strip().splitlines()]
    if lines[:1] != ["---"] or "---" not in lines[1:]:
        raise fault("it must start with front matter between two lines of ---.")
    end = lines.index("---", 1)
    try:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        head = yaml.load("\n".join(lines[1:end]), loader)
    except yaml.YAMLError as error:
        raise fault(f"its front matter is not YAML. {error}") from None
    fields = {fold(str(k)): v for k, v in head.items()} if isinstance(head, dict) else {}
    fields["preset"] = fields.get("preset") or {}
    if fields.get("format", FORMAT) != FORMAT:
        raise fault(f"it is in format {quote(fields['format'])}. Update Rumix Edu to open it.")
    for name, kind in _FIELDS.items():
        if not isinstance(fields.get(name), kind):
            raise fault(f'"{name}" is missing from its front matter, or is of the wrong kind.')
    fields["preset"] = {fold(str(k)).replace(" ", "_"): v for k, v in fields["preset"].items()}
    fields["skills"] = [str(skill) for skill in fields["skills"]]
    number, topic = path.stem.lower().split("_", 1)
    body = "\n".join(lines[end + 1 :]).strip()
    return Plan(int(number), topic, **{name: fields[name] for name in _FIELDS}, text=body)


def plan_files() -> dict[int, Path]:
    """Each lesson's plan, in order. A notebook in a copy of the course reads that copy's."""
    folders = [shipped_course() / "lessons"]
    if (Path.cwd() / HOME).exists():
        folders.append(Path.cwd().parent / "lessons")
    found = {
        int(path.name[:2]): path
        for folder in folders
        for path in sorted(folder.glob("[0-9][0-9]_*.[mM][dD]"), reverse=True)
        if path.stem.isascii() and path.stem[3:].isidentifier()
    }
    return dict(sorted(found.items()))


def plan_of(number: object) -> Plan:
    files = plan_files()
    for known, path in files.items():
        if str(number).strip().lstrip("0") == str(known):
            return read_plan(path)
    raise RumixError(f"There is no lesson {quote(number)}. Choose {', '.join(map(str, files))}.")
