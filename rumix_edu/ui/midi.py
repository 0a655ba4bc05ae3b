"""Playing on a MIDI keyboard: a key presses whatever shows its note.

That is a piano key, a place on the staff, a card, or a button with a note's name on it, and then
the button with its sign. Several keys lead to the answer that stands for them, which is then
offered. So no game knows of the keyboard. `static/midi.js` sends keys.
"""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from rumix_edu.render.draw import CardFace
from rumix_edu.theory.chord import chord_name, sounds_like
from rumix_edu.theory.figure import Keyboard
from rumix_edu.theory.interval import code_name
from rumix_edu.theory.note import Note, named_in
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.wording import an, capital, count
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Action, Inner, Node, Pick, Play, Tell, el
from rumix_edu.ui.pads import note_on_key
from rumix_edu.ui.parts import button, line

KEYS = range(21, 109)
MOST_WAITING = 32
_SIGNS = {"♭♭": -2, "𝄫": -2, "♭": -1, "♮": 0, "♯": 1, "♯♯": 2, "𝄪": 2}
_SIZES = dict(enumerate(("m2", "M2", "m3", "M3", "P4", "A4", "P5", "m6", "M6", "m7", "M7"), 1))


def _action(node: Node) -> Action | None:
    action = node.action
    while isinstance(action, Inner):
        action = action.action
    return action


def _text(node: Node) -> str:
    return "".join(c if isinstance(c, str) else _text(c) for c in node.children)


def _selected(node: Node) -> bool:
    return node.attrs.get("aria-pressed") == "true"


def _in_reach(node: Node) -> Iterator[Node]:
    if "inert" not in node.attrs and "rx-explanation" not in node.attrs.get("class", ""):
        yield node
        for child in node.children:
            if isinstance(child, Node):
                yield from _in_reach(child)


def _names(key: int) -> list[Note]:
    """What a key is usually called."""
    note = note_on_key(key)
    return [note, Note.at(note.step + 1, -1)] if note.alter else [note]


def _label(node: Node) -> str:
    return _text(node).lstrip("✓✗ ")


def _listed(label: str) -> PlayedAnswer | None:
    """What a label stands for, if it is only notes' names: in order, or joined by "and"."""
    named = [named_in(word) for word in re.split(r",? and |,? ", label)]
    notes = [found[0] for found in named if found]
    whole = 1 < len(notes) == len(named)
    return PlayedAnswer.of("chord" if " and " in label else "tune", notes) if whole else None


def described(keys: Sequence[int]) -> str:
    """What is held down. Keys have no spelling, so an interval or a chord is only its sound."""
    names = [" or ".join(f"{note:full}" for note in _names(key)) for key in keys]
    if len(keys) == 1:
        return f"You played **{names[0]}**."
    if chord := sounds_like(tuple(map(note_on_key, keys))):
        return f"That sounds like **{chord_name(chord)}**."
    if len(keys) > 2:
        return "Those keys make none of our triads or seventh chords."
    gap = max(keys) - min(keys)
    apart = f"Those keys are {count(gap, 'semitone')} apart"
    if gap > 12:
        return f"{apart}."
    name = {6: "tritone", 12: "octave"}.get(gap) or code_name(_SIZES[gap])
    return f"{apart}, which sounds like **{an(name)}**."


@dataclass(frozen=True)
class _Shown:
    node: Node
    note: Note
    any_octave: bool = False


class _Scene:
    """What can be played in a scene."""

    def __init__(self, scene: Node) -> None:
        nodes = list(_in_reach(scene))
        self.exploring = any("rumix-explorer" in node.attrs.get("class", "") for node in nodes)
        self.given = {int(key) for n in nodes for key in n.attrs.get("data-given", "").split()}
        self.keys = {n.note.midi: n for n in nodes if n.note and n.id.startswith("key-")}
        buttons = [node for node in nodes if node.tag == "button"]
        self.signs = {
            _SIGNS[text]: node
            for node in buttons
            if "rx-card" not in node.attrs.get("class", "")
            if (text := _text(node)) in _SIGNS and not isinstance(_action(node), Play)
        }
        # A question that shows a key asks for its name, which playing that key would not give.
        naming = not self.exploring and any(isinstance(node.art, Keyboard) for node in nodes)
        answers = [n for n in buttons if n.action and "rx-answer" in n.attrs.get("class", "")]
        self.phrases = [(node, node.playing) for node in buttons if node.action and node.playing]
        if not naming and not self.phrases:
            self.phrases = [(n, playing) for n in answers if (playing := _listed(_label(n)))]
        # Beside Fm and F7, F is a chord.
        naming |= any(t.startswith("⟦name") and not named_in(t) for t in map(_label, answers))
        self.shown: list[_Shown] = []
        for node in reversed(buttons):  # A hand lies below the cards on the table.
            if not node.action or isinstance(_action(node), Tell) or node.id.startswith("key-"):
                continue
            faces = (n.art.note for n in node.walk() if isinstance(n.art, CardFace))
            if note := node.note or next(faces, None):
                self.shown.append(_Shown(node, note))
            elif not naming and (named := named_in(_label(node))):
                self.shown.append(_Shown(node, *named))
        self.shown.sort(key=lambda shown: shown.any_octave)

    def ways(self, key: int) -> dict[Note, list[Node]]:
        """Each spelling of a key, in no particular octave, with the nodes that lead to it."""
        ways: dict[Note, list[Node]] = {}
        for shown in self.shown:
            signs = () if isinstance(_action(shown.node), Play) else self.signs
            for note in [shown.note.altered(alter) for alter in signs] or [shown.note]:
                if note.midi == key or (shown.any_octave and (note.midi - key) % 12 == 0):
                    ways.setdefault(note.in_octave(4), []).append(shown.node)
                    # Even if it is the only name on offer, the learner has yet to say it.
                    for other in _names(key) if note.alter and (signs or shown.any_octave) else ():
                        ways.setdefault(other.in_octave(4), [])
        return ways


class MidiInput:
    """Turns keys into presses. Keys wait in line while the learner is asked for a spelling."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._moment: Hashable = None
        self._passed: set[int] = set()
        """The given notes that have been played. Only a second playing writes one."""
        self.forget()

    def forget(self) -> None:
        self._waiting: list[int] = []
        self._phrase: list[int] = []
        self._choices: list[Note] = []
        self._offers: list[tuple[str, str]] = []
        """The ids and labels of nodes that the keys may have meant."""
        self._said = ""

    def _follow(self) -> None:
        """Keys that were meant for one question or move are not for the next."""
        if (now := self._app.moment()) != self._moment:
            self._moment, self._passed = now, set()
            self.forget()

    def play(self, keys: Sequence[object], held: Sequence[object] = ()) -> None:
        """`keys` were struck together, and `held` are down as well."""
        self._follow()
        struck = sorted({key for key in keys if isinstance(key, int) and key in KEYS})
        scene = _Scene(self._app.draw())
        down = sorted({*struck, *(key for key in held if isinstance(key, int) and key in KEYS)})
        if scene.exploring and struck:
            self.forget()
            if (node := scene.keys.get(struck[-1])) or not scene.keys:
                self._explore(node, struck[-1], scene)
            self._said = described(down)
        elif scene.phrases:
            self._offer(struck, down, scene)
        elif len(struck) > 1 and any(s.any_octave for s in scene.shown):
            self._said = "Play one note at a time here."
        else:
            self._waiting = [*self._waiting, *struck][:MOST_WAITING]
            self._go_on()

    def press(self, node_id: str) -> bool:
        """Returns whether the button is one of ours. Any other ends what was being asked."""
        node = (strip := self.draw()) and strip.find(node_id)
        if node:
            self._app.use(node, "")
        else:
            self.forget()
        return node is not None

    def _offer(self, struck: list[int], down: list[int], scene: _Scene) -> None:
        """The learner may be feeling for the notes, so nothing is answered yet."""
        self._phrase = [*self._phrase, *struck][-MOST_WAITING:]
        fitting = [node for node, playing in scene.phrases if playing.fits(self._phrase, down)]
        self._offers, self._said = [], ""
        if not fitting:
            self._said = "That is none of the choices yet. Play all the notes of yours."
        elif not isinstance(_action(fitting[0]), Pick):
            self._offers = [(node.id, _label(node) or "Yes") for node in fitting]
            self._said = "**Is this your answer?**"
        elif not any(map(_selected, fitting)):
            self._app.use(fitting[0], "")

    def _take(self, node_id: str) -> None:
        self.forget()
        self._app.press(node_id)

    def _explore(self, node: Node | None, key: int, scene: _Scene) -> None:
        """Nothing is asked here, so a key takes its usual name."""
        ways = scene.ways(key)
        if node:
            self._app.use(node, "")
        elif usual := [n for n in (name.in_octave(4) for name in _names(key)) if ways.get(n)]:
            self._press(usual[0], ways[usual[0]], scene)
        self._app.cue = None  # The key itself is sounding.

    def _go_on(self, spelled: Note | None = None) -> None:
        self._choices, self._offers, self._said = [], [], ""
        while self._waiting:
            key, scene = self._waiting[0], _Scene(self._app.draw())
            ways = scene.ways(key)
            if key in scene.given - self._passed:
                self._passed.add(key)
                self._said = "That note is given. Play on from it."
            elif key in scene.keys:
                self._app.use(scene.keys[key], "")
            elif len(ways) > 1 and not spelled:
                self._choices = sorted(ways, key=lambda note: -note.alter)
                return
            elif (note := spelled or next(iter(ways), None)) and ways.get(note):
                self._press(note, ways[note], scene)
            elif spelled:
                self._said = f"{spelled:name} is not one of the choices."
            elif any(isinstance(_action(s.node), Play) and s.node.note for s in scene.shown):
                self._said = "That key fits nothing here. Choose any sharp or flat first."
            elif scene.shown or any(node.action for node in scene.keys.values()):
                self._said = "That key fits nothing here. Check its note and its octave."
            else:
                self._said = "There is no note to play just now."
            spelled = None
            del self._waiting[0]
            self._follow()

    def _press(self, note: Note, nodes: list[Node], scene: _Scene) -> None:
        """Playing a key again goes on to the next card that shows it."""
        nodes = [node for node in nodes if isinstance(_action(node), Pick)] or nodes
        if len(nodes) > 1 and isinstance(_action(nodes[0]), Play) and nodes[0].note:
            self._offers = [(n.id, capital(n.attrs["aria-label"])) for n in reversed(nodes)]
            self._said = "**Where does it go?**"
            return
        if len(nodes) > 1 and isinstance(_action(nodes[0]), Play):
            self._said = "More than one card shows that note. Press the one that you mean."
            return
        last = max((at for at, node in enumerate(nodes) if _selected(node)), default=-1)
        sign = scene.signs.get(note.alter)
        if last < 0 or not sign or _selected(sign):
            self._app.use(nodes[(last + 1) % len(nodes)], "")
        if sign and (sign := self._app.draw().find(sign.id)) and not _selected(sign):
            self._app.use(sign, "")

    def draw(self) -> Node | None:
        """What there is to say or ask about the last keys."""
        if self._waiting or self._said:
            self._follow()
        if not self._choices:
            offers = [
                button(f"meant-{node_id}", label, partial(self._take, node_id), primary=not at)
                for at, (node_id, label) in enumerate(self._offers)
            ]
            strip = el(".rumix.rx-played", el("p", self._said), line(offers) if offers else None)
            return strip if self._said else None
        choices = (
            button(f"spelled-{note.letter}", f"{note:name}", partial(self._go_on, note))
            for note in self._choices
        )
        more = len(self._waiting) - 1
        return el(
            ".rumix.rx-played",
            el("p", "**Which note do you mean?**"),
            line(choices),
            el("p.rx-soft", f"{count(more, 'more key')} to follow.") if more else None,
            button("spelled-none", "Cancel", self.forget),
        )
