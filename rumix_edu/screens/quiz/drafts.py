"""An answer that is being built: notes on the staff or keyboard, a key signature or a rhythm."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from rumix_edu.questions.facts import write
from rumix_edu.questions.question import Pad, Question
from rumix_edu.render.keyboard import key_shapes
from rumix_edu.theory.beams import tuplets
from rumix_edu.theory.beat_words import VALUES
from rumix_edu.theory.clef import LINES, POSITIONS, TREBLE
from rumix_edu.theory.figure import Bar, Item, Keyboard, Layer, PianoKey, Role, Score, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.rhythm_figures import Values, tuplet_name
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.scale import signature_words
from rumix_edu.theory.wording import capital
from rumix_edu.ui.nodes import Action, Child, Node, el
from rumix_edu.ui.pads import key_pad, note_on_key, nudges, staff_pad
from rumix_edu.ui.parts import button, line, picture

_SIGNS = {-2: "♭♭ double flat", -1: "♭ flat", 0: "♮ natural", 1: "♯ sharp", 2: "♯♯ double sharp"}


class Draft(ABC):
    def __init__(self, question: Question, pad: Pad) -> None:
        self.question, self.pad, self.clef = question, pad, question.staff or TREBLE

    @property
    @abstractmethod
    def key(self) -> str | None:
        """The key of this answer, once there is enough of it to check."""

    @abstractmethod
    def picture(self, role: Role, *, live: bool) -> Node: ...

    @abstractmethod
    def controls(self, check: Node) -> Child:
        """What to do, and the buttons that do it."""


class _Notes(Draft):
    """A press adds a note. When there are enough, it moves the one that is selected."""

    def __init__(self, question: Question, pad: Pad) -> None:
        super().__init__(question, pad)
        self.notes: list[Note] = []
        self.at = 0

    @abstractmethod
    def ladder(self) -> list[Note]:
        """The notes that can be pressed."""

    @property
    def key(self) -> str | None:
        return write(tuple(self.notes)) if len(self.notes) == self.pad.slots else None

    def _put(self, at: int, note: Note) -> None:
        self.notes[at : at + 1], self.at = [note], at

    def _press(self, note: Note) -> Action:
        return partial(self._put, self.at if self.key else len(self.notes), note)

    def _take_back(self) -> None:
        self.notes.pop()
        self.at = max(0, len(self.notes) - 1)

    def _rung(self, note: Note) -> Note:
        """The note of the ladder that stands for this one."""
        return note.natural

    def _now(self) -> Note:
        ladder, there = self.ladder(), self.notes[self.at :][:1] or self.question.given[-1:]
        return self._rung(there[0]) if there else ladder[len(ladder) // 2]

    def _with_given(self, pad: Node) -> Node:
        """Someone at a real keyboard may begin with the notes that are already there."""
        past = self.notes and self.pad.slots > 1 and not self.pad.stacked
        keys = " ".join(str(note.midi) for note in self.question.given)
        return pad.with_attrs(data_given=None if past else keys or None)

    def _nudges(self) -> list[Node]:
        return nudges(self._now(), self.ladder(), lambda note: partial(self._put, self.at, note))

    def _slots(self) -> Node | None:
        if self.pad.slots == 1:
            return None
        first = len(self.question.given) + 1
        chips = (
            button(
                f"slot-{at}",
                str(first + at),
                partial(self._put, at, note),
                pressed=at == self.at,
                sound=melody([note]),
                aria_label=f"Note {first + at}",
            )
            for at, note in enumerate(self.notes)
        )
        new = next((note for note in self.ladder() if self._now() < note), self._now())
        more = None if self.key else self._press(new)
        return line(
            button("add", "Add a note", more, sound=melody([new]) if more else None),
            button("take-back", "Take back", self._take_back if self.notes else None),
            line(chips) if self.notes else None,
        )

    def _advice(self, surface: str) -> Node:
        if self.pad.slots == 1:
            text = f"Press the {surface}, move your note if you need to, then check it."
        elif self.key:
            text = "To change a note, press its number. Then check your answer."
        else:
            text = f"Press the {surface} for each note: {self.pad.slots - len(self.notes)} to go."
        return el("p.rx-soft", text)


class _Staff(_Notes):
    def ladder(self) -> list[Note]:
        return [self.clef.note(position) for position in POSITIONS]

    def picture(self, role: Role, *, live: bool) -> Node:
        given = self.question.given
        roles: list[Role] = ["base" for _ in given]
        roles += [role] * len(self.notes)
        selected = self.notes[self.at :][:1] if live and self.pad.slots > 1 else []
        guides = [(self.clef.position(note), "") for note in selected]
        score = row([*given, *self.notes], self.clef, roles=roles, guides=guides)
        return self._with_given(staff_pad(score, self._press if live else lambda _: None))

    def controls(self, check: Node) -> Child:
        def sign(alter: int) -> Node:
            note = self.notes[self.at].altered(alter) if self.notes else None
            symbol, _, words = _SIGNS[alter].partition(" ")
            return button(
                f"sign-{alter}",
                el("span.rx-sign", symbol),
                partial(self._put, self.at, note) if note else None,
                pressed=note in self.notes[self.at :][:1],
                sound=melody([note]) if note else None,
                aria_label=words,
            )

        most = self.pad.signs
        signs = [sign(alter) for alter in range(-most, most + 1)] if most else []
        return (
            self._advice("staff"),
            self._slots(),
            line(line(self._nudges()), line(signs) if signs else None, check),
        )


class _Keys(_Notes):
    def ladder(self) -> list[Note]:
        shapes = key_shapes(Keyboard((), self.pad.span))
        return sorted(note_on_key(shape.midi) for shape in shapes)

    def _rung(self, note: Note) -> Note:
        return note_on_key(note.midi)

    def picture(self, role: Role, *, live: bool) -> Node:
        given = self.question.given
        mine = (
            PianoKey(note.midi, str(number) if self.pad.slots > 1 else "", role or "step")
            for number, note in enumerate(self.notes, len(given) + 1)
        )
        marked = (*mine, *(PianoKey(note.midi, f"{note:name}", "base") for note in given))
        pad = key_pad(Keyboard(marked), self.ladder(), self._press if live else lambda _: None)
        return self._with_given(pad)

    def controls(self, check: Node) -> Child:
        return self._advice("keyboard"), self._slots(), line(self._nudges(), check)


class _Signature(Draft):
    sharps = 0

    @property
    def key(self) -> str:
        return write(self.sharps)

    def picture(self, role: Role, *, live: bool) -> Node:
        return el(".rx-pad.rx-staff-pad", picture(row([], self.clef, sharps=self.sharps)))

    def controls(self, check: Node) -> Child:
        def to(sharps: int, *, when: bool) -> Action | None:
            return partial(setattr, self, "sharps", sharps) if when else None

        now = self.sharps
        return (
            el("p.rx-soft", f"So far it has {signature_words(now)}."),
            line(
                button("add-sharp", "Add a sharp ♯", to(now + 1, when=0 <= now < 7)),
                button("add-flat", "Add a flat ♭", to(now - 1, when=-7 < now <= 0)),
                button("take-back", "Take back", to(now - (1 if now > 0 else -1), when=now != 0)),
            ),
            line(check),
        )


class _Rhythm(Draft):
    def __init__(self, question: Question, pad: Pad) -> None:
        super().__init__(question, pad)
        self.added: list[Layer] = []
        """Each is one note or rest, or a whole tuplet."""

    @property
    def _items(self) -> Layer:
        return tuple(item for piece in self.added for item in piece)

    @property
    def _tied(self) -> bool:
        return bool(self.added) and self.added[-1][-1].tie

    @property
    def key(self) -> str | None:
        return write(self._items) if self.added and not self._tied else None

    def picture(self, role: Role, *, live: bool) -> Node:
        start = (replace(item, roles=("base",)) for item in self.pad.start)
        layer = (*start, *(replace(item, roles=(role,)) for item in self._items))
        return el(".rx-rhythm-pad", picture(Score((Bar((layer,)),), self.clef, self.pad.meter)))

    def _pieces(self) -> list[Layer]:
        middle = (self.clef.note(LINES[2]),)
        plain = tuple(Item(notes, beats) for notes in (middle, ()) for beats in VALUES)
        offered = tuple(replace(item, tie=False) for item in self.pad.pieces) or plain
        singles: list[Layer] = [(item,) for item in offered if not item.tuplet]
        return singles + [offered[group.start : group.stop] for group in tuplets(offered)]

    def _add(self, piece: Layer) -> None:
        """Where only one is wanted, it takes the place of the last."""
        self.added[self.pad.slots - 1 :] = [piece]

    def _tie(self) -> None:
        *others, last = self.added[-1]
        self.added[-1] = (*others, replace(last, tie=not last.tie))

    def _button(self, piece: Layer) -> Node:
        room = self.pad.slots == 1 or len(self._items + piece) <= self.pad.slots
        add = partial(self._add, piece) if room and (piece[0].notes or not self._tied) else None
        name = tuplet_name(piece[0]) if piece[1:] else piece[0].value()
        face = (
            picture(Values(piece)).with_attrs(aria_hidden=not piece[1:] or None),
            el("span", capital(name)),
        )
        return button(f"add-{write(piece)}", face, add, data_piece="")

    def controls(self, check: Node) -> Child:
        pieces = self._pieces()
        rows = ([p for p in pieces if bool(p[0].notes) == sounds] for sounds in (True, False))
        tie = self._tie if self.added and self.added[-1][-1].notes else None
        ties = any(item.tie for item in self.pad.pieces)
        return (
            (line(map(self._button, row)) for row in rows if row),
            el("p.rx-soft", "Now add the note that the tie leads to.") if self._tied else None,
            line(
                button("tie", "Tie to the next note", tie, pressed=self._tied) if ties else None,
                button("take-back", "Take back", self.added.pop if self.added else None),
                check,
            ),
        )


class _Barlines(Draft):
    def __init__(self, question: Question, pad: Pad) -> None:
        super().__init__(question, pad)
        self.after: set[int] = set()

    @property
    def key(self) -> str | None:
        return write(tuple(sorted(self.after))) or None

    def picture(self, role: Role, *, live: bool) -> Node:
        notes = [replace(i, label=str(n), roles=(role,)) for n, i in enumerate(self.pad.start, 1)]
        edges = pairwise((0, *sorted(self.after), len(notes)))
        score = Score(tuple(Bar((tuple(notes[a:b]),)) for a, b in edges), self.clef, self.pad.meter)
        return el(".rx-rhythm-pad", picture(score))

    def controls(self, check: Node) -> Child:
        def gap(number: int) -> Node:
            toggle = partial(self.after.symmetric_difference_update, {number})
            pressed, words = number in self.after, f"Barline after note {number}"
            return button(f"after-{number}", str(number), toggle, pressed=pressed, aria_label=words)

        return (
            el(
                "p.rx-soft", "Press a note’s number to put a barline after it, or to take one away."
            ),
            line(map(gap, range(1, len(self.pad.start)))),
            line(check),
        )


_DRAFTS: dict[str, Callable[[Question, Pad], Draft]] = {
    "staff": _Staff,
    "keyboard": _Keys,
    "signature": _Signature,
    "rhythm": _Rhythm,
    "barlines": _Barlines,
}


def draft_for(question: Question) -> Draft | None:
    return _DRAFTS[question.pad.kind](question, question.pad) if question.pad else None
