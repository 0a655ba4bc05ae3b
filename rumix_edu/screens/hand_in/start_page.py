"""The first page of an assignment: its code, the learner's name, and how it is marked."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.base.people import person
from rumix_edu.classroom import digits
from rumix_edu.classroom.assignment import Assignment
from rumix_edu.classroom.code import read_code, write_code
from rumix_edu.classroom.hand_in import LARGEST, LONGEST_NAME, HandIn, begin, read_hand_in
from rumix_edu.learner.record import roster
from rumix_edu.learner.record.members import FIRST_NICKNAME
from rumix_edu.screens.hand_in.saved_assignments import Key, SavedAssignments, key_of
from rumix_edu.screens.hand_in.work_page import WorkPage
from rumix_edu.theory.wording import verbatim
from rumix_edu.ui.app import App, SavedWork
from rumix_edu.ui.nodes import Child, File, Node, Upload, el
from rumix_edu.ui.parts import box, button, file_button, line, text_box


def how_marked(given: Assignment) -> Node:
    rules = ["Each question is worth one mark, if you get it right at the first try."]
    if given.is_game:
        rules = [
            "Each move in which you work out some music is an answer. It earns one mark if it is "
            "right at the first try. Winning the game does not matter.",
            "After a hint, your next answer earns no mark. Undo does not take an answer back.",
            "If the game ends before you have given enough answers, you go on to another deal.",
        ]
        if given.game.contest and len(given.seats) > 1:
            rules.insert(1, "Saying whether the computer is right or wrong is an answer too.")
    return el("ul.rx-rules", (el("li", rule) for rule in rules))


class StartPage(App):
    def __init__(self, code: str = "") -> None:
        super().__init__()
        self.code, self.problem = code, ""
        self.typed: str | None = None
        self._nickname = roster().learner.nickname
        self.given = read_code(code) if code else None
        self.assignments = SavedAssignments()
        self.removing: Key | None = None

    @property
    def nickname(self) -> str:
        """Whose page this is. It goes over to a newly chosen learner only while it has no work."""
        if not self.assignments.held:
            self._nickname = roster().learner.nickname
        return self._nickname

    @property
    def name(self) -> str:
        offered = "" if self.nickname == FIRST_NICKNAME else self.nickname
        return offered if self.typed is None else self.typed

    def _is_theirs(self, hand_in: HandIn) -> bool:
        """Whether the name is the only one in use here, or has the learner's nickname in it."""
        name = person(hand_in.name)
        alone = all(other == name for other, _ in self.assignments.held)
        return alone or set(person(self.nickname).split()) <= set(name.split())

    def _trying(self, step: Callable[[], object]) -> None:
        self.problem, self.removing = "", None
        try:
            step()
        except RumixError as error:
            self.problem = verbatim(str(error))

    def _look_up(self) -> None:
        self.given = read_code(self.code)

    def follow(self, code: str) -> None:
        """Take the code from a link, as if it had been typed."""
        self.code = code[: digits.LONGEST]
        self._trying(self._look_up)

    def _start(self, given: Assignment) -> None:
        self._work_on(begin(self.name, given))

    def _work_on(self, hand_in: HandIn) -> None:
        guest = not self._is_theirs(hand_in)
        leave = button("leave", "Leave", self._leave)
        self.show(WorkPage(self.assignments.put(hand_in), leave, guest=guest))

    def _leave(self) -> None:
        self.code, self.given, self.typed, self.problem = "", None, None, ""
        self.show(None)

    def _open(self, files: Sequence[File]) -> None:
        self._trying(lambda: self._work_on(read_hand_in(files[0].data)))

    def _remove(self, key: Key) -> None:
        if self.removing == key:
            del self.assignments.held[key]
        self.removing = None if self.removing == key else key

    def _saved_row(self, number: int, hand_in: HandIn) -> Node:
        work, key = hand_in.work, key_of(hand_in)
        far = (
            "finished" if work.complete else f"{len(work.points)} of {work.assignment.length} done"
        )
        remove = "Yes, delete this work" if self.removing == key else "Delete"
        return el(
            "li",
            el(
                "p",
                el("b", el("bdi", verbatim(hand_in.name))),
                f" · {verbatim(work.assignment.title)} · {hand_in.code} · {far}",
            ),
            line(
                button(
                    f"carry-on-{number}",
                    "Open" if work.complete else "Carry on",
                    partial(self._work_on, hand_in),
                ),
                button(f"remove-{number}", remove, partial(self._remove, key)),
            ),
        )

    def _ask_code(self) -> Child:
        held = list(self.assignments.held.values())[::-1]
        field = text_box(
            "code",
            "Your teacher’s code",
            self.code,
            partial(setattr, self, "code"),
            maxlength=digits.LONGEST,
            autocomplete="off",
            autocapitalize="characters",
            spellcheck=False,
            data_submit="look-up",
        )
        go = button("look-up", "Next", partial(self._trying, self._look_up), primary=True)
        return [
            el(".rx-line.rx-code-entry", field, go),
            el("p.rx-problem", self.problem, role="alert"),
            el("p.rx-heading", "Already started") if held else None,
            el("ul.rx-shelf", (self._saved_row(*each) for each in enumerate(held)))
            if held
            else None,
            line(
                file_button(
                    "open-hand-in", "Carry on from a saved file", Upload(self._open, LARGEST)
                )
            ),
        ]

    def _ask_name(self, given: Assignment) -> Child:
        field = text_box(
            "name",
            "Your name",
            self.name,
            partial(setattr, self, "typed"),
            maxlength=LONGEST_NAME,
            autocomplete="off",
            dir="auto",
            data_submit="start",
        )
        start = partial(self._trying, partial(self._start, given))
        return [
            el("p.rx-kicker", f"Assignment {write_code(given)}"),
            el("p.rx-big", verbatim(given.title)),
            el("p", given.terms),
            how_marked(given),
            line(
                field,
                button("start", "Start", start, primary=True),
                button("other-code", "Back", self._leave),
            ),
            el("p.rx-problem", self.problem, role="alert"),
            el(
                "p.rx-soft",
                "If someone in your class has the same name, add your surname. If you have "
                "started already, type the same name and you will carry on where you stopped.",
            ),
        ]

    def draw(self) -> Node:
        return self.embed() or box(
            "assignment",
            "Assignment",
            self._ask_name(self.given) if self.given else self._ask_code(),
        )

    def moment(self) -> Hashable:
        return id(self.inner), self.given, tuple(self.assignments.held), super().moment()

    def kept(self) -> SavedWork:
        return self.assignments.kept()

    def offer(self, saved: str) -> None:
        try:
            self.assignments.take_in(saved)
        finally:  # Another tab may have got further with the one that is open here, or deleted it.
            if isinstance(work_page := self.inner, WorkPage):
                furthest = self.assignments.held.setdefault(
                    key_of(work_page.hand_in), work_page.hand_in
                )
                if furthest is not work_page.hand_in:
                    self.show(WorkPage(furthest, work_page.leave, guest=work_page.guest))
