"""What a widget shows and does, with no browser needed."""

from abc import ABC, abstractmethod
from dataclasses import replace

from rumix_edu.theory.sound import Sound
from rumix_edu.theory.wording import Wording
from rumix_edu.widgets.nodes import Action, Download, Input, Node


class App(ABC):
    def __init__(self, wording: Wording | None = None) -> None:
        self.wording = wording or Wording()
        self.cue: Sound | None = None
        """Set while handling a press, to play once when the new scene arrives."""
        self.download: Download | None = None
        self.pressed_at = 0.0
        """When the last press was made, in seconds after the last sound began."""

    @abstractmethod
    def draw(self) -> Node: ...

    def press(self, node_id: str, value: str = "") -> None:
        """Press a node of the present scene. One that has just gone is ignored."""
        node = self.draw().find(node_id)
        if node and node.action:
            self.act(node.action, value)

    def act(self, action: Action, value: str = "") -> None:
        if isinstance(action, Input):
            action.take(value)
        elif isinstance(action, Download):
            self.download = action
        elif callable(action):
            action()
        else:
            raise TypeError(f"only a table can act on {action}")

    def reword(self, *, names: str | None = None, lengths: str | None = None) -> None:
        now = self.wording
        self.wording = replace(now, names=names or now.names, lengths=lengths or now.lengths)

    def wait(self) -> float | None:
        """Seconds after which the browser should call `tick`, if at all."""
        return None

    def tick(self) -> None:
        return None

    def kept(self) -> tuple[str, str, str]:
        """What the browser keeps for resuming: a key, a head, and moves that are appended to."""
        return "", "", ""

    def offer(self, saved: str) -> None:
        """The browser has found something that it kept."""
        return
