"""The desk's tools. Each is made when it is first opened, and then keeps what is on it."""

from collections.abc import Hashable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from rumix_edu.base.place import on_site
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Node, el


class Tool(NamedTuple):
    title: str
    about: str
    module: str
    kind: str
    needs_files: bool = False
    """Whether it changes the teacher's copy of the course, which the site cannot."""


TOOLS = {
    "demo": Tool(
        "Demo",
        "A game plays itself at the projector, one explained step at a time.",
        "projector",
        "DemoDesk",
    ),
    "teams": Tool(
        "Teams",
        "Two to four teams play a game or a quiz, with a scoreboard.",
        "projector",
        "TeamsDesk",
    ),
    "set": Tool(
        "Set an assignment",
        "Choose exercises or a game, and get a short code for the board.",
        "desk.assignment_form",
        "AssignmentForm",
    ),
    "report": Tool(
        "Class report",
        "Mark the hand-ins, and see what to teach next.",
        "desk.hand_ins",
        "HandIns",
    ),
    "print": Tool(
        "Print",
        "Worksheets, cards, boards and rules, for a lesson with no screens.",
        "desk.print_shop",
        "PrintShop",
    ),
    "music": Tool(
        "My own music",
        "Open a piece from a file. Play it, transpose it, and get questions on it.",
        "desk.music",
        "MyMusic",
    ),
    "own": Tool(
        "My own lesson",
        "Copy a lesson, change it, and add it to the course.",
        "desk.own_lesson",
        "OwnLesson",
        needs_files=True,
    ),
}


class Desk(App):
    counts = False

    def __init__(self) -> None:
        super().__init__()
        self.apps: dict[str, App] = {}
        self.chosen = ""

    def _choose(self, name: str) -> None:
        if name not in self.apps:
            tool = TOOLS[name]
            self.apps[name] = getattr(
                import_module(f"rumix_edu.screens.{tool.module}"), tool.kind
            )()
        self.chosen = name
        self.show(self.apps[name])

    def _tab(self, name: str, tool: Tool) -> Node:
        return el(
            "button.rx-button" + ".rx-tile" * (not self.chosen),
            el("b", tool.title),
            None if self.chosen else el("span.rx-soft", tool.about),
            id=f"tool-{name}",
            action=partial(self._choose, name),
            type="button",
            aria_pressed=name == self.chosen,
            data_tool=name,
        )

    def draw(self) -> Node:
        offered = (each for each in TOOLS.items() if not (each[1].needs_files and on_site()))
        tabs = (self._tab(*each) for each in offered)
        tools = el("nav.rx-tools", tabs, aria_label="Teacher’s tools", data_open=bool(self.chosen))
        return el(".rumix.rumix-teacher", tools, self.embed())

    def moment(self) -> Hashable:
        return self.chosen, super().moment()
