"""Hosts a presenter in the site's worker. `site/cells.py` carries its messages."""

from collections.abc import Callable, Sequence
from functools import singledispatch
from typing import NamedTuple

from rumix_edu.base.lessons import Number
from rumix_edu.learner.result import Result
from rumix_edu.ui.app import App
from rumix_edu.ui.presenter import Presenter
from rumix_edu.ui.wire import Json


class HTML(NamedTuple):
    data: str


class Widget:
    """Shows an App."""

    def __init__(
        self, app: App, milestone: tuple[Number, str] | None = None, **fixed: object
    ) -> None:
        self.app, self.closed = app, False
        self.send: Callable[[Json, Sequence[bytes]], None] = lambda _content, _buffers: None
        """Replaced when a cell shows the widget. Until then there is no page to tell."""
        self.presenter = Presenter(app, self, fixed, milestone)
        self.refresh = self.presenter.refresh

    @property
    def result(self) -> Result | None:
        return self.app.result

    @property
    def finished(self) -> bool:
        return self.result is not None


@singledispatch
def drawn(value: object) -> object:
    """What a cell shows for a value."""
    return value


def draw_by_itself(kind: type, widget_for: Callable[[object], Widget]) -> None:
    """Make a kind of value draw itself at the end of a cell."""
    drawn.register(kind, widget_for)
