"""Who is learning, their settings, and their progress file. The home page embeds this."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.base.place import on_site
from rumix_edu.learner.record import Learner, roster
from rumix_edu.learner.record.entries import LONGEST_NICKNAME
from rumix_edu.learner.record.members import FIRST_NICKNAME
from rumix_edu.learner.record.transfer import LARGEST, export, merge
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.wording import count, verbatim
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Child, Download, File, Node, Upload, el
from rumix_edu.ui.parts import (
    as_choices,
    button,
    file_button,
    lengths_select,
    line,
    names_select,
    select,
    text_box,
)

CLEF_CHOICES = {"": "as each lesson has it"} | as_choices(CLEFS)
TWO_COPIES = (
    "It is kept by this course and this browser, and sent nowhere else. On Binder, download it "
    "before you leave."
)
ONLY_COPY = "This browser has the only copy of your progress. Download it now and then, to be safe."


class Learners(App):
    """Its ids begin with "learner-", except "names" and "lengths"."""

    def __init__(self) -> None:
        super().__init__()
        self.roster = roster()
        self.open = False
        self.typed = ""
        self.erasing: Learner | None = None
        self.said: dict[str, str] = {}
        """What came of the last change, by the part in which it was made."""
        self.refused = False

    def draw(self) -> Node:
        learner, everyone = self.roster.learner, self.roster.learners()
        toggle = button(
            "learner-more",
            ["Nickname and settings", el("span", " ▴" if self.open else " ▾", aria_hidden=True)],
            self._toggle,
            aria_expanded=self.open,
        )
        more = el(
            ".rx-learners-more",
            _part("Who is learning", self._nickname(learner), self._status("nickname")),
            _part("In every lesson", self._settings(learner)),
            _part("Your progress", self._progress(learner, everyone), self._status("progress")),
        )
        return el(
            ".rumix.rumix-learners",
            line(self._who(learner, everyone), toggle),
            more if self.open else self._reminder(learner),
            role="group",
            aria_label="Who is learning",
        )

    def _reminder(self, learner: Learner) -> Node | None:
        if not (on_site() and learner.records()):
            return None
        return el(
            ".rx-line.rx-learners-reminder",
            el("p", ONLY_COPY),
            self._saving("learner-download", "Download my progress", learner),
        )

    def _saving(self, node_id: str, label: str, *whose: Learner) -> Node:
        # The first learner in a file is the one that an empty computer carries on with.
        ordered = sorted(whose, key=lambda other: other is not self.roster.learner)
        return button(
            node_id, label, Download(_filename(whose), partial(export, self.roster, ordered))
        )

    def _status(self, part: str) -> Node:
        style = "p.rx-learners-said" + ".rx-problem" * self.refused
        return el(style, self.said.get(part), id=f"learner-{part}-status", role="status")

    def _who(self, learner: Learner, everyone: Sequence[Learner]) -> Node:
        if len(everyone) == 1:
            return el("p.rx-soft", "Learning now: ", el("bdi", verbatim(learner.nickname)))
        # A choice is named by its bytes, because a nickname could read as a placeholder.
        choices = {_code(other): verbatim(other.nickname) for other in everyone}
        return select("learner-who", "Learning now:", choices, _code(learner), self._switch)

    def _nickname(self, learner: Learner) -> Child:
        # Enter never takes away the nickname that someone has chosen.
        usual = "learner-rename" if learner.nickname == FIRST_NICKNAME else "learner-add"
        box = text_box(
            "learner-nickname",
            "Nickname",
            self.typed,
            partial(setattr, self, "typed"),
            maxlength=LONGEST_NICKNAME,
            autocomplete="off",
            data_submit=usual,
        )
        return line(
            box,
            button("learner-rename", "Call me this", partial(self._try, "nickname", self._rename)),
            button(
                "learner-add", "Add as a new learner", partial(self._try, "nickname", self._add)
            ),
        )

    def _settings(self, learner: Learner) -> Child:
        clef = learner.preferences().get("clef", "")
        return line(
            select("learner-clef", "Clef", CLEF_CHOICES, clef, self._set_clef),
            names_select(self),
            lengths_select(self),
            select(
                "learner-sound",
                "Sound",
                as_choices(["on", "off"]),
                "off" if self.muted else "on",
                lambda sound: self.remember(muted=sound == "off"),
            ),
        )

    def _progress(self, learner: Learner, everyone: Sequence[Learner]) -> Child:
        asking = self.erasing is learner
        upload = Upload(
            lambda files: self._try("progress", partial(self._upload, files[0])), LARGEST
        )
        buttons = line(
            self._saving("learner-download", "Download my progress", learner),
            self._saving("learner-everyone", "Download everyone’s", *everyone)
            if everyone[1:]
            else None,
            file_button("learner-upload", "Upload a progress file", upload),
            button(
                "learner-erase",
                "Erase my record…",
                partial(setattr, self, "erasing", None if asking else learner),
                aria_expanded=asking,
            ),
        )
        hint = ONLY_COPY if on_site() else TWO_COPIES
        return el("p.rx-soft", hint), buttons, self._question(learner) if asking else None

    def _question(self, learner: Learner) -> Node:
        return el(
            ".rx-learners-question",
            el(
                "p",
                f"Erase **{verbatim(learner.nickname)}**, with every answer and setting? ",
                "Only a downloaded progress file can bring them back.",
                role="alert",
            ),
            line(
                button("learner-keep", "No, keep it", partial(setattr, self, "erasing", None)),
                button(
                    "learner-really", "Yes, erase it", partial(self._try, "progress", self._erase)
                ),
            ),
        )

    def _toggle(self) -> None:
        self.open, self.erasing, self.said = not self.open, None, {}

    def _set_clef(self, clef: str) -> None:
        self.remember(clef=clef or None)

    def _switch(self, code: str) -> None:
        self.roster.switch(bytes.fromhex(code).decode())
        self.erasing, self.said = None, {}

    def _try(self, part: str, change: Callable[[], str]) -> None:
        try:
            said, self.refused = change(), False
        except RumixError as error:
            said, self.refused = str(error), True
        self.said, self.erasing = {part: verbatim(said)}, None

    def _add(self) -> str:
        self.roster.add(self.typed)
        self.typed = ""
        return f"Hello, {self.roster.learner.nickname}! It is your turn to learn."

    def _rename(self) -> str:
        self.roster.rename(self.typed)
        self.typed = ""
        return f"You are now called {self.roster.learner.nickname}."

    def _erase(self) -> str:
        # Another page may have changed the learner since the question was asked.
        if self.erasing is not (learner := self.roster.learner):
            raise RumixError("Someone else is learning now, so nothing was erased.")
        self.roster.erase()
        return f"The record of {learner.nickname} has been erased."

    def _upload(self, file: File) -> str:
        answers, nicknames, damaged = merge(self.roster, file.data)
        if not nicknames:
            return "That file holds no progress yet."
        whose = listing(nicknames) if len(nicknames) < 5 else f"{len(nicknames)} learners"
        added = count(answers, "new answer") if answers else "no new answers"
        damage = " Part of the file was damaged, and all the rest was read." * damaged
        return f"Uploaded the progress of {whose}, with {added}.{damage}"


def _filename(whose: Sequence[Learner]) -> str:
    name = "everyone" if whose[1:] else whose[0].nickname
    words = re.findall(r'[^\s<>:"/\\|?*.]+', f"progress {name} {date.today()}")
    return "-".join(words) + ".rumix.json"


def _code(learner: Learner) -> str:
    return learner.nickname.encode().hex()


def _part(title: str, *content: Child) -> Node:
    return el(".rx-learners-part", el("p.rx-heading", title), content)
