"""Keeps a page in step with an App: presses come up as messages, and scenes go down."""

import base64
import threading
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Protocol

from rumix_edu.base.errors import NotDownloaded
from rumix_edu.base.lessons import Number
from rumix_edu.theory.wording import Wording
from rumix_edu.ui import assets
from rumix_edu.ui.app import App
from rumix_edu.ui.midi import MidiInput
from rumix_edu.ui.nodes import File, Node, Upload
from rumix_edu.ui.record_link import Link
from rumix_edu.ui.storage import Storage
from rumix_edu.ui.update import update
from rumix_edu.ui.wire import Json, wire, wire_sound

LONGEST_VALUE = 10_000


class Host(Protocol):
    """What carries messages to the page. It hands the page's own to `Presenter.receive`."""

    @property
    def closed(self) -> bool: ...

    def send(self, content: Json, buffers: Sequence[bytes], /) -> None: ...


class Presenter:
    def __init__(
        self,
        app: App,
        host: Host,
        fixed: Mapping[str, object],
        milestone: tuple[Number, str] | None,
    ) -> None:
        """`milestone` is the lesson, and the part of it, that finishing the app completes.

        `fixed` holds preferences that the caller has chosen. None leaves one to the learner.
        """
        fixed = {name: value for name, value in fixed.items() if value is not None}
        self.app, self._host = app, host
        self._version = 0
        self._moment: tuple[Hashable, int] = (object(), 0)
        """The app's moment, and its number."""
        self._narrow = False
        """Whether the view that was last heard from is as narrow as a phone."""
        self._files: dict[int, bytearray] = {}
        self._lock = threading.RLock()
        self._storage = Storage(app)
        self._midi_input = MidiInput(app)
        self._link = Link(self, self._storage, fixed, milestone)
        self.scene = self._sent = self._next(None)
        """Whole, for a page that opens now. An open page is sent updates instead."""

    @property
    def closed(self) -> bool:
        return self._host.closed

    def send(self, content: Json, buffers: Sequence[bytes] = ()) -> None:
        self._host.send(content, buffers)

    def _next(self, view: str | None) -> Json:
        """The scene for the app as it is now. Only `view` plays the cue or saves the file."""
        self._storage.gather()
        notices = self._link.settle()
        apps = list(self.app.chain())
        self._shown: Node = self.app.draw()
        played = self._midi_input.draw()
        self._version += 1
        (before, number), now = self._moment, self.app.moment()
        self._moment = now, number + (now != before)
        scene = wire(self._shown, apps[-1].wording, narrow=self._narrow)
        scene |= self._storage.scene(self._link.owners)
        scene |= {
            "version": self._version,
            "moment": self._moment[1],
            "view": view,
            "played": played and wire(played, apps[-1].wording)["tree"],
            "wait": self.app.wait(),
            "muted": apps[-1].muted,
            "notices": notices + self._storage.notices(),
            "learner": self._link.label,
            "glossary": Wording(self._link.chosen.get("names", Wording.names)).glossary(),
        }
        if self._link.erased:
            scene["kept"] = {}
        for app in apps:
            cue, download, app.cue, app.download = app.cue, app.download, None, None
            if cue:
                scene["cue"] = wire_sound(cue)
            if download:
                data = base64.b64encode(download.make()).decode()
                scene["download"] = {"name": download.filename, "data": data}
        return scene

    def _show(self, scene: Json, *, whole: bool = False) -> None:
        self.send({"scene": scene} if whole else update(self._sent, scene))
        self._sent = scene
        self.scene = {key: part for key, part in scene.items() if key not in ("cue", "download")}

    def refresh(self, *, patient: bool = False) -> None:
        """Show a change that did not come from a press on this widget."""
        if self.closed:
            return
        # The caller may hold another widget's lock, so waiting for ours could be a deadlock.
        if not self._lock.acquire(blocking=patient):
            threading.Thread(target=self.refresh, kwargs={"patient": True}, daemon=True).start()
            return
        try:
            self._show(self._next(None))
        finally:
            self._lock.release()

    def receive(self, message: object, buffers: Sequence[bytes]) -> None:
        with self._lock:
            try:
                self._handle(message, buffers)
            except NotDownloaded as error:
                self._stay({"notices": [str(error)]})
            except Exception as error:
                # The host would show the learner nothing of it.
                self._stay({"error": f"{type(error).__name__}: {error}"})
                raise

    def _stay(self, said: Json) -> None:
        """Say something above the scene as it was."""
        self._version += 1
        self._show(self.scene | {"version": self._version, "view": None, "wait": None} | said)

    def _handle(self, message: object, buffers: Sequence[bytes]) -> None:
        if isinstance(message, dict):
            self._narrow = bool(message.get("narrow", self._narrow))
        match message:
            case {"mirror": content}:
                return self._link.receive(content, buffers)
            case {"want": "scene"}:
                return self._show(self.scene, whole=True)
            case {"want": "piano"}:
                samples = assets.piano()
                return self.send({"piano": list(samples)}, list(samples.values()))
            case {"want": "singing"}:
                return self.send({"singing": assets.singing()})
            case {"part": str(node_id), "file": int(number), "first": bool(first)}:
                return self._take_part(node_id, number, first, buffers)
            case {"press": str(node_id), **details}:
                self._press(node_id, details)
            case {"keys": list(keys), "held": list(held), "moment": at} if at == self._moment[1]:
                self._link.pressed, self._storage.overtaken = True, False
                self._midi_input.play(keys, held)
            case {"tick": version}:
                if version != self.scene["version"]:  # Another view was first, and all were told.
                    return None
                self.app.tick()
            case {"found": dict(found), "owners": owners}:
                self._storage.take(found, owners)
                self._link.finished = self.app.finished  # An ending that comes back earns nothing.
        view = message.get("view") if isinstance(message, dict) else None
        return self._show(self._next(view if isinstance(view, str) else None))

    def _take_part(self, node_id: str, number: int, first: bool, buffers: Sequence[bytes]) -> None:
        """Files come in parts, because a server limits the size of a message."""
        node = self._shown.find(node_id)
        if first:
            self._files = {}
        if node and isinstance(upload := node.action, Upload) and 0 <= number <= upload.most:
            data = self._files.setdefault(number, bytearray())
            data += b"".join(buffers)[: upload.largest + 1 - len(data)]

    def _press(self, node_id: str, message: dict[Any, Any]) -> None:
        value = message.get("value", "")
        if isinstance(value, list):
            files, self._files = self._files, {}
            value = [File(str(name), bytes(files.get(i, b""))) for i, name in enumerate(value)]
        elif not isinstance(value, str) or len(value) > LONGEST_VALUE:
            return
        if message.get("moment", self._moment[1]) != self._moment[1]:
            return
        self._link.pressed, self._storage.overtaken = True, False
        if not self._midi_input.press(node_id):
            self.app.use(self._shown.find(node_id), value)
