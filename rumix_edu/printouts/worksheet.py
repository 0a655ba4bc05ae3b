"""A worksheet on one lesson, and its answer key."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.curriculum.drills import lesson_settings
from rumix_edu.curriculum.plan import Plan
from rumix_edu.engine.match import read_seed
from rumix_edu.paper.document import (
    Blank,
    Block,
    Document,
    Heading,
    Line,
    NewPage,
    Picture,
    Prose,
    Stack,
    Table,
    Tick,
)
from rumix_edu.questions.exercises.recipe import Recipe
from rumix_edu.questions.exercises.rounds import generate_sheet
from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.questions.facts import read_note
from rumix_edu.questions.question import Answer, Question
from rumix_edu.render.draw import Drawing, draw, staff_drawing
from rumix_edu.render.engrave import engrave
from rumix_edu.render.manuscript import Grid
from rumix_edu.theory.beat_words import QUARTER
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import Bar, Figure, Item, Score
from rumix_edu.theory.key import key_name

LENGTHS = range(1, 61)
USUAL_LENGTH = 12
_WRITING = 1.45
"""How much a figure is enlarged, for a child's pencil."""


@dataclass(frozen=True)
class _WideStaff(Figure):
    """A staff that is drawn out far enough to write some more notes on."""

    score: Score
    notes: int

    def describe(self) -> str:
        return self.score.describe()


@draw.register
def _wide_staff(figure: _WideStaff) -> Drawing:
    engraving = engrave(figure.score, max(28, 12 + 6 * figure.notes))
    return staff_drawing(engraving.svg, engraving.box)


def _choice(answer: Answer) -> Block:
    label = Prose(answer.label)
    return Tick(Line([Picture(answer.figure, 0.9), label]) if answer.figure else label)


def _room(question: Question) -> Block:
    """Where the answer goes."""
    pad, blank = question.pad, question.blank
    if pad is None or blank is None:
        return Line([_choice(answer) for answer in question.answers])
    if isinstance(blank, Score) and pad.pieces:
        space = (Item((), QUARTER, rest="blank"),) * (2 if pad.slots == 1 else 7)
        blank = replace(blank, bars=(Bar((pad.start + space,)),))
    elif isinstance(blank, Score) and pad.kind != "barlines":
        blank = (
            Grid(pad.start, blank.clef) if pad.kind == "rhythm" else _WideStaff(blank, pad.slots)
        )
    return Picture(blank, _WRITING)


def _instruction(question: Question) -> str:
    """On screen a note is put on the staff. On paper it is written."""
    return re.sub(r"^Put\b", "Write", question.text)


def asked_block(number: int, question: Question) -> Block:
    shown = [Picture(figure, 1.1) for figure in question.figures]
    text, room = Prose(f"**{number}.** {_instruction(question)}"), _room(question)
    if not question.pad and question.solution.figure:  # Drawn choices need the whole width.
        return Stack([text, *shown, room])
    return Stack([text, Line([*shown, room])])


def answer_row(number: int, question: Question) -> list[Block]:
    solution = question.solution
    shown = [solution.figure] if solution.figure else question.figures
    pictures = Line([Picture(figure, 0.85) for figure in shown])
    answer = f"**{solution.label}**\n{solution.why.summary}"
    return [str(number), Prose(_instruction(question)), Prose(answer), pictures]


def _scope_words(recipe: Recipe, usual: Recipe) -> str:
    """What a teacher has chosen beyond the lesson's own limits, to tell one sheet from another."""
    keys = listing(key_name(KEYS[name]) for name in recipe.keys)
    ends = (("Lowest", recipe.lowest), ("Highest", recipe.highest))
    grade = f" Grade {recipe.grade}." * bool(recipe.grade)
    return (
        grade
        + f" Keys: {keys or 'any'}." * (recipe.keys != usual.keys)
        + "".join(f" {end} note: {read_note(note):full}." for end, note in ends if note)
    )


class Worksheet:
    def __init__(self, plan: Plan, seed: int | None, length: int, clef: Clef, **scope: Any) -> None:
        """`scope` replaces the lesson's own `grade`, `keys`, `lowest` or `highest`."""
        if length not in LENGTHS:
            raise RumixError(
                f"A worksheet cannot have {length} questions. Choose {LENGTHS[0]} to {LENGTHS[-1]}."
            )
        self.plan, self.seed = plan, read_seed(seed)
        usual = Recipe(**lesson_settings(plan, clef.name), length=length)
        recipe = replace(usual, **scope)
        self.questions = generate_sheet(recipe, self.seed)
        self._scope = _scope_words(recipe, usual)
        self.clef = recipe.clef
        """A lesson on reading one clef is always in it."""
        self.title = f"Lesson {plan.number}, sheet {self.seed}, {self.clef} clef"

    def name(self, thing: str) -> str:
        """For the file of the "worksheet" or the "key"."""
        scope = self._scope and f"-{crc32(self._scope.encode()):08x}"
        return f"lesson-{self.plan.number:02}-{thing}-{self.seed}-{self.clef}{scope}"

    def _sheet(self) -> Iterator[Block]:
        yield Heading(f"Lesson {self.plan.number}: {self.plan.title} ({self.clef} clef)", 1)
        yield Line([Blank("Name", 80), Blank("Date", 35), Blank("Mark", 15)])
        yield f"Where there are boxes, tick one. Otherwise write on the staff.{self._scope}"
        yield from (asked_block(*numbered) for numbered in enumerate(self.questions, 1))

    def _key(self) -> Iterator[Block]:
        yield Heading(f"Answer key: {self.plan.title} ({self.clef} clef)", 1)
        yield (
            f"{self.title}.{self._scope} Where a question allows several answers, such as another "
            "octave or another rhythm, one is shown."
        )
        rows = [answer_row(*numbered) for numbered in enumerate(self.questions, 1)]
        yield Table(["", "Question", "Answer", "Picture"], rows, [0, 3, 4, 4])

    def alone(self) -> Document:
        return Document(self.title, [*self._sheet()])

    def key(self) -> Document:
        return Document(f"{self.title}, answers", [*self._key()])

    def with_key(self) -> Document:
        """The key starts a new sheet of paper, so that it is never on the back of a question."""
        return Document(self.title, [*self._sheet(), NewPage(sheet=True), *self._key()])
