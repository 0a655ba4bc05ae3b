"""The one anywidget. Scenes go down as a trait, and presses come up as messages."""

import base64
import threading
from typing import Any

import anywidget
import traitlets

from rumix_edu.widgets import assets
from rumix_edu.widgets.app import App
from rumix_edu.widgets.wire import Json, wire, wire_sound


class Widget(anywidget.AnyWidget):
    """Shows an App."""

    _esm = assets.module()
    scene = traitlets.Dict().tag(sync=True)
    kept_key = traitlets.Unicode().tag(sync=True)
    kept_head = traitlets.Unicode().tag(sync=True)
    kept_moves = traitlets.Unicode().tag(sync=True)

    def __init__(self, app: App) -> None:
        self._app = app
        self._version = 0
        self._lock = threading.RLock()
        super().__init__(**self._traits_for(None))
        self.on_msg(self._receive)

    def _traits_for(self, view: str | None) -> Json:
        """The traits for the app as it is now. Only `view` plays the cue or saves the file."""
        app = self._app
        self._version += 1
        scene = wire(app.draw(), app.wording)
        scene |= {"version": self._version, "view": view, "wait": app.wait()}
        if app.cue:
            scene["cue"] = wire_sound(app.cue)
        if app.download:
            data = base64.b64encode(app.download.make()).decode()
            scene["download"] = {"name": app.download.filename, "data": data}
        app.cue = app.download = None
        return dict(zip(("kept_key", "kept_head", "kept_moves"), app.kept(), strict=True)) | {
            "scene": scene
        }

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        with self._lock:
            try:
                self._handle(message)
                traits = self._traits_for(message.get("view"))
            except Exception as error:
                # JupyterLab shows nothing of an exception in a callback.
                self._version += 1
                self._app.cue = self._app.download = None
                still = {"version": self._version, "view": None, "wait": None}
                self.scene = self.scene | still | {"error": f"{type(error).__name__}: {error}"}
                raise
            with self.hold_sync():
                for name, value in traits.items():
                    setattr(self, name, value)

    def _handle(self, message: dict[str, Any]) -> None:
        match message:
            case {"press": str(node_id)}:
                self._app.pressed_at = float(message.get("at", 0))
                self._app.press(node_id, str(message.get("value", "")))
            case {"tick": version} if version == self._version:
                self._app.tick()
            case {"found": str(saved)}:
                self._app.offer(saved)
