"""The course's order, read from the teachers' plans."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from rumix_edu.base.errors import RumixError, fold, quote
from rumix_edu.base.lessons import Number, number_of, rank
from rumix_edu.curriculum import paths
from rumix_edu.curriculum.plan import NAME, Plan, read_plan
from rumix_edu.learner.skills import SKILLS, TOPICS, slug

HOME = "00_start.ipynb"


@cache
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


def _in_order(files: dict[Number, Path]) -> dict[Number, Path]:
    return {number: files[number] for number in sorted(files, key=rank)}


def _numbered(root: Path) -> dict[Number, Path]:
    # Of two with one number, a plain name wins over one such as "05_intervals-Copy1.md".
    found = sorted(root.glob("lessons/*"), key=lambda p: (not p.stem[3:].isidentifier(), p.name))
    named = ((NAME.fullmatch(path.name), path) for path in reversed(found))
    return _in_order({number_of(name[1]): path for name, path in named if name})


def plan_files() -> dict[Number, Path]:
    """Each lesson's plan, in order. A notebook in a copy of the course reads that copy's."""
    own = own_course()
    return _in_order(_numbered(shipped_course()) | (_numbered(own) if own else {}))


def own_files() -> dict[Number, Path]:
    """The plans of the lessons that a teacher added."""
    shipped = _numbered(shipped_course())
    return {number: path for number, path in plan_files().items() if number not in shipped}


def _readable(files: Iterable[Path]) -> Iterator[Plan]:
    for path in files:
        with suppress(RumixError):
            yield read_plan(path)


def plans() -> list[Plan]:
    """The course, without any lesson whose plan cannot be read."""
    return list(_readable(plan_files().values()))


def shipped_plans() -> list[Plan]:
    return [read_plan(path) for path in _numbered(shipped_course()).values()]


def neighbours(number: Number, path: paths.Path) -> tuple[Plan | None, Plan | None]:
    """The lessons before and after one on a path; or in the whole course, if it is not on it.

    Every lesson's page asks, so no other plan is read.
    """
    files = plan_files()
    orders = (path.order(files), paths.COURSE.order(files), list(files))
    order = next((order for order in orders if number in order), [number])
    at = order.index(number)
    earlier = _readable(files[n] for n in reversed(order[:at]))
    later = _readable(files[n] for n in order[at + 1 :])
    return next(earlier, None), next(later, None)


def plan_of(number: object) -> Plan:
    files = plan_files()
    if path := files.get(number_of(number)):
        return read_plan(path)
    raise RumixError(f"There is no lesson {quote(number)}. Choose {', '.join(map(str, files))}.")


def taught(plan: Plan) -> set[str]:
    """A plan's skills, however it names them."""
    named = (slug(fold(skill)) for skill in plan.skills)
    return {skill for name in named for skill in TOPICS.get(name, [name])}


def original_of(plan: Plan) -> Plan | None:
    """The shipped lesson that a plan is a copy of: it has its number, and its name or skills."""
    path = _numbered(shipped_course()).get(plan.number)
    same = read_plan(path) if path else None
    return same if same and (same.topic == plan.topic or taught(same) == taught(plan)) else None


def nearest(plan: Plan) -> Plan:
    """The shipped lesson that is most like a plan, which may be a teacher's own."""
    if original := original_of(plan):
        return original

    def topics(of: Plan) -> set[str]:
        return {SKILLS[skill].topic for skill in taught(of) if skill in SKILLS}

    def likeness(other: Plan) -> tuple[int, ...]:
        shared = len(topics(plan) & topics(other))
        return taught(other) == taught(plan), shared, other.game == plan.game, -rank(other.number)

    return max(shipped_plans(), key=likeness)


def own_titles(skills: Iterable[str]) -> list[str]:
    """The titles of the lessons that teach just these skills, if a teacher added one of them."""
    wanted, own = set(skills), own_files()
    if not any(taught(plan) == wanted for plan in _readable(own.values())):
        return []
    return [plan.title for plan in reversed(plans()) if taught(plan) == wanted]
