"""The one anywidget, which hosts a presenter in Jupyter. `static/loader.js` is the other side."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import HTML, display

from rumix_edu.base.lessons import Number
from rumix_edu.ui import assets
from rumix_edu.ui.app import App
from rumix_edu.ui.presenter import Presenter
from rumix_edu.ui.wire import Json

__all__ = ["HTML", "Widget", "draw_by_itself"]


class Widget(anywidget.AnyWidget):
    """Shows an App."""

    _esm = assets.loader()
    _first: ClassVar[bool] = True
    sources = traitlets.Unicode().tag(sync=True)
    """Our JavaScript and CSS. A page needs them once, so only a kernel's first widget has them."""
    opening = traitlets.Any().tag(sync=True, to_json=lambda _, widget: widget.scene)
    """The scene as it is when a page asks for the widget's state."""
    finished = traitlets.Bool(read_only=True)
    """Whether the game or the quiz has come to its end."""
    result = traitlets.Any(read_only=True)
    """None until then: `asked`, `right` and `stars`, and a game's `winners` and `scores`."""

    def __init__(
        self, app: App, milestone: tuple[Number, str] | None = None, **fixed: object
    ) -> None:
        self.app = app
        self._presenter = Presenter(app, self, fixed, milestone)
        super().__init__(sources=assets.sources() * Widget._first)
        Widget._first = False
        self.on_msg(self._receive)

    @property
    def scene(self) -> Json:
        return self._presenter.scene

    @property
    def closed(self) -> bool:
        return self.comm is None

    def refresh(self) -> None:
        """Show a change that did not come from a press on this widget."""
        self._presenter.refresh()
        self._publish()

    def _publish(self) -> None:
        with self.hold_trait_notifications():
            self.set_trait("result", self.app.result)
            self.set_trait("finished", self.app.result is not None)

    def _receive(self, _widget: object, message: object, buffers: Sequence[Any] = ()) -> None:
        if message == {"want": "sources"}:
            self.sources = assets.sources()
        else:
            self._presenter.receive(message, [bytes(buffer) for buffer in buffers or ()])
            self._publish()


def draw_by_itself(kind: type, widget_for: Callable[[object], Widget]) -> None:
    """Make a kind of value draw itself at the end of a cell."""
    shell = get_ipython()
    if shell is not None and hasattr(shell, "kernel") and shell.display_formatter is not None:
        formatter = shell.display_formatter.ipython_display_formatter
        formatter.for_type(kind, lambda value: display(widget_for(value)))
