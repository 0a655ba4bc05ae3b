"""The course's order, read from the teachers' plans, and what each lesson works through."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from rumix_edu.theory.errors import RumixError, fold, quote
from rumix_edu.theory.explanation import Explanation
from rumix_edu.tutor.plan import NAME, Plan, read_plan
from rumix_edu.tutor.questions import Question
from rumix_edu.tutor.skills import SKILLS, slug

HOME = "00_start.ipynb"
QUESTIONS = 7


def shipped_course() -> Path:
    """The folder with the notebooks and lessons that came with this package."""
    package = Path(__file__).resolve().parents[1]
    return package / "course" if (package / "course").is_dir() else package.parent


def own_course() -> Path | None:
    """The copy of the course that this notebook runs in, or that the command is run from."""
    here = Path.cwd()
    return next(
        (root for root in (here.parent, here) if (root / "notebooks" / HOME).exists()), None
    )


def _numbered(root: Path) -> dict[int, Path]:
    # Of two with one number, a plain name wins over one such as "05_intervals-Copy1.md".
    paths = sorted(root.glob("lessons/*"), key=lambda p: (not p.stem[3:].isidentifier(), p.name))
    return {int(named[1]): path for path in paths[::-1] if (named := NAME.fullmatch(path.name))}


def plan_files() -> dict[int, Path]:
    """Each lesson's plan, in order. A notebook in a copy of the course reads that copy's."""
    own = own_course()
    return dict(sorted((_numbered(shipped_course()) | (_numbered(own) if own else {})).items()))


def _readable(paths: Iterable[Path]) -> Iterator[Plan]:
    for path in paths:
        with suppress(RumixError):
            yield read_plan(path)


def plans() -> list[Plan]:
    """The course, without any lesson whose plan cannot be read."""
    return list(_readable(plan_files().values()))


def shipped_plans() -> list[Plan]:
    return [read_plan(path) for _, path in sorted(_numbered(shipped_course()).items())]


def neighbours(number: int) -> tuple[Plan | None, Plan | None]:
    """The lessons before and after one. Every lesson's page asks, so no other plan is read."""
    files = plan_files()
    earlier = _readable(files[n] for n in reversed(files) if n < number)
    later = _readable(files[n] for n in files if n > number)
    return next(earlier, None), next(later, None)


def plan_of(number: object) -> Plan:
    files = plan_files()
    for known, path in files.items():
        if str(number).strip().lstrip("0") == str(known):
            return read_plan(path)
    raise RumixError(f"There is no lesson {quote(number)}. Choose {', '.join(map(str, files))}.")


def _written(plan: Plan) -> ModuleType | None:
    """The module that was written for a lesson, if it has one."""
    name = f"{__package__}.topics.{plan.topic}"
    ours = plan.topic.isidentifier() and plan.topic[0] != "_" and find_spec(name)
    return import_module(name) if ours else None


def _nearest(plan: Plan) -> Plan:
    """The shipped lesson that is most like a teacher's own."""
    named = [slug(fold(skill)) for skill in plan.skills]
    topics = {SKILLS[name].topic if name in SKILLS else name for name in named}
    shipped = filter(_written, shipped_plans())
    return max(shipped, key=lambda p: (len(topics & {*p.skills}), p.game == plan.game, -p.number))


def example_of(plan: Plan) -> Explanation:
    topic = _written(plan)
    return topic.example() if topic else example_of(_nearest(plan))


def questions_of(plan: Plan) -> list[Question]:
    """The written questions. A lesson with its own mix of skills gets generated ones."""
    if topic := _written(plan):
        return list(topic.questions())
    if (nearest := _nearest(plan)).skills == plan.skills:
        return questions_of(nearest)
    from rumix_edu.tutor.exercises import for_lesson

    return for_lesson(plan, plan.number, QUESTIONS)
