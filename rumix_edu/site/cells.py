"""Runs in the browser: a page's cells, and the messages of its widgets.

`static/worker.js` calls this, and gives it `rumix_worker`.
"""

import gc
import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from pyodide.code import eval_code
from pyodide.ffi import to_js
from rumix_worker import post

from rumix_edu.base import place
from rumix_edu.base.errors import RumixError
from rumix_edu.learner.record import roster
from rumix_edu.learner.record.mirror import Message, Mirror
from rumix_edu.render.draw import draw
from rumix_edu.render.qr import QrCode
from rumix_edu.ui.hosts.worker import HTML, Widget, drawn
from rumix_edu.ui.wire import Json


def _tell(about: Json, content: Json, buffers: Sequence[bytes] = ()) -> None:
    post(json.dumps(about | {"content": content}), to_js([*buffers]))


def _bytes(buffers: Sequence[Any]) -> list[bytes]:
    return [buffer.to_bytes() for buffer in buffers]


class Page:
    def __init__(self, address: str, number: int) -> None:
        """`number` marks what is sent, for the browser may have moved on when it arrives."""
        place.address, self._number, self._cell = address, number, 0
        self._widgets: list[Widget] = []
        self._names = {"__name__": "__main__", "display": self._display, "print": self._print}

    def _output(self, **content: object) -> None:
        _tell({"page": self._number, "cell": self._cell}, content)

    def _print(self, *values: object, sep: str = " ", end: str = "\n") -> None:
        self._output(text=sep.join(map(str, values)) + end)

    def _display(self, *values: object) -> None:
        for value in map(drawn, values):
            if isinstance(value, Widget):
                if value not in self._widgets:
                    value.send = partial(
                        _tell, {"page": self._number, "widget": len(self._widgets)}
                    )
                    self._widgets.append(value)
                self._output(widget=self._widgets.index(value), scene=value.presenter.scene)
            elif isinstance(value, HTML):
                self._output(html=value.data)
            elif value is not None:
                self._print(repr(value))

    def run(self, cell: int, code: str) -> None:
        self._cell = cell
        try:
            self._display(eval_code(code, self._names))
        except Exception as error:
            plain = isinstance(error, RumixError)
            self._output(error=str(error) if plain else f"{type(error).__name__}: {error}")
        self._output(done=True)

    def receive(self, widget: int, message: str, buffers: Sequence[Any]) -> None:
        self._widgets[widget].presenter.receive(json.loads(message), _bytes(buffers))

    def close(self) -> None:
        for widget in self._widgets:
            widget.closed = True
        self._widgets.clear()
        self._names.clear()


def _to_browser(message: Message | None) -> object:
    return message and to_js([json.dumps(message.content), message.buffers])


def restore(message: str, buffers: Sequence[Any]) -> object:
    """Answer `mirror.js`, which fills Python's files from the browser's before a page opens."""
    mirror, heard = Mirror(roster()), json.loads(message)
    if "hello" in heard or "gap" in heard:
        return _to_browser(mirror.news(afresh=True))
    return _to_browser(mirror.answer(heard, _bytes(buffers)))


def qr_code(link: str) -> str:
    return draw(QrCode(link)).svg


gc.freeze()  # What has been imported stays, and need not be searched for garbage.
