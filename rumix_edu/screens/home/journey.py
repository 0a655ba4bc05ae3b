"""Where a learner is on their path, and its map, with the lessons as cards that collect stars."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rumix_edu.base.lessons import Number
from rumix_edu.base.place import href
from rumix_edu.curriculum.paths import OWN, Path
from rumix_edu.curriculum.plan import Plan
from rumix_edu.learner.record.work import PARTS
from rumix_edu.screens.home.contents import EXTRAS, game_title
from rumix_edu.screens.table.score import stars
from rumix_edu.theory.wording import count, verbatim
from rumix_edu.ui.nodes import Child, Node, el


def link(notebook: str, style: str, *body: Child, **attrs: str | None) -> Node:
    return el(f"a.rx-button{style}", body).with_attrs(href=href(notebook), **attrs)


@dataclass(frozen=True)
class Journey:
    lessons: Mapping[Number, Plan]
    path: Path
    milestones: Collection[tuple[Number, str]]
    last: Number | None
    """The lesson that was opened last."""
    stars_of: Callable[[Number], int]
    start: Number | None = None
    """Where the learner was placed. The lessons before it are taken as known."""

    @cached_property
    def plans(self) -> list[Plan]:
        """The lessons of the path, in order."""
        return [self.lessons[number] for number in self.path.order(self.lessons)]

    def _place(self, number: Number | None) -> int:
        return next((at for at, plan in enumerate(self.plans) if plan.number == number), 0)

    def left(self, plan: Plan) -> list[str]:
        """The parts of a lesson that are still to do."""
        missing = [part for part in PARTS if (plan.number, part) not in self.milestones]
        return missing if len(missing) == len(PARTS) else [p for p in missing if p != "opened"]

    def stars(self, plan: Plan) -> int:
        return self.stars_of(plan.number)

    def begun(self, plan: Plan) -> bool:
        return len(self.left(plan)) < len(PARTS)

    @property
    def finished(self) -> int:
        return sum(not self.left(plan) for plan in self.plans)

    @property
    def next(self) -> Plan | None:
        """Onwards from the last lesson, so that skipping one holds nobody back; then any gaps."""
        first, last = self._place(self.start), self._place(self.last)
        onwards = (*self.plans[max(first, last) :], *self.plans[first:])
        return next(filter(self.left, onwards), None)

    def trail(self) -> Node:
        """A small card for each lesson, turned face up when it is finished."""
        return el(
            ".rx-trail",
            (el("span", data_done=len(PARTS) - len(self.left(plan))) for plan in self.plans),
            aria_hidden=True,
        )

    def _card(self, plan: Plan, here: Plan | None) -> Node:
        won = self.stars(plan)
        return link(
            plan.notebook,
            ".rx-tile.rx-lesson",
            el(
                "span.rx-line.rx-spread",
                el("span.rx-number", el("span.rx-spoken", "Lesson "), str(plan.number)),
                el("span.rx-kicker", "Next") if plan is here else None,
                stars(won),
            ),
            el("b", verbatim(plan.title)),
            el("span.rx-soft", f"Play {game_title(plan)}"),
            aria_current="step" if plan is here else None,
            data_stars=str(won),
        )

    def map(self) -> Node:
        """The stages along a road. Only the one with the next step is unfolded."""
        here = self.next

        def stage(title: str, numbers: Sequence[Number], style: str = "") -> Node:
            plans = [self.lessons[number] for number in numbers]
            done = sum(not self.left(plan) for plan in plans)
            now = here in plans
            tally = f"{done} of {len(plans)} finished" if done else count(len(plans), "lesson")
            return el(
                f"details.rx-leg{style}",
                el("summary", el("b", title), " ", el("span.rx-soft", tally)),
                el(".rx-lessons", (self._card(plan, here) for plan in plans)),
                open="" if now or title == OWN else None,
                data_state="now" if now else "done" if done == len(plans) else None,
            )

        others = [number for number, plan in self.lessons.items() if plan not in self.plans]
        return el(
            "nav.rx-map",
            (stage(*each) for each in self.path.over(self.lessons).items()),
            stage("Not on this path", others, ".rx-aside") if others else None,
            aria_label="Lessons",
        )


def extras() -> Node:
    tiles = (
        link(
            notebook,
            ".rx-tile",
            el("span.rx-kicker", kicker),
            el("b", title),
            el("span.rx-soft", about),
        )
        for notebook, kicker, title, about in EXTRAS
    )
    return el("nav.rx-lessons", tiles, aria_label="More to do")
