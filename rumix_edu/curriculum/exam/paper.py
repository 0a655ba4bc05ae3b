"""A whole paper, drawn from its grade and its number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, cycle, islice
from typing import NamedTuple

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, quote
from rumix_edu.base.lessons import Number
from rumix_edu.curriculum.exam.passage import (
    PREFIX,
    passage_items,
    passage_question,
    piece_in,
    stand_ins,
)
from rumix_edu.curriculum.exam.syllabus import (
    GRADES,
    PASSAGE,
    SECTIONS,
    Section,
    first_grade,
    skills_of,
    suits,
)
from rumix_edu.learner.classify import classify
from rumix_edu.learner.skills import SKILLS, Skill
from rumix_edu.questions.exercises.exercise import BEYOND, Limits, Way
from rumix_edu.questions.exercises.giveaways import overlap, subjects_of
from rumix_edu.questions.exercises.grades import CLEF_GRADES, Grade
from rumix_edu.questions.exercises.items import question_for
from rumix_edu.questions.exercises.recipe import RANGES, clef_of
from rumix_edu.questions.exercises.rounds import whole_pool
from rumix_edu.questions.question import Question
from rumix_edu.repertoire.piece import Piece
from rumix_edu.theory.clef import CLEFS

MARKS, PASS_MARK = 30, 20
UNOFFICIAL = "This is a practice paper. No exam board endorses it."
_WAYS: tuple[Way, ...] = ("name", "staff")
_EDITION = 2
"""A code must give the same paper for ever."""
_MOST_TRIED = 25


class Part(NamedTuple):
    section: Section
    heading: str
    places: range
    """Of its questions in the paper."""


@dataclass(frozen=True)
class Paper:
    grade: int
    seed: int
    questions: Sequence[Question]

    @property
    def title(self) -> str:
        return f"Grade {self.grade} practice paper {self.seed}"

    @property
    def parts(self) -> list[Part]:
        starts = [0, *accumulate(section.marks[self.grade - 1] for section in SECTIONS)]
        return [
            Part(section, f"{'ABCDEFG'[n]}. {section.title}", range(*starts[n : n + 2]))
            for n, section in enumerate(SECTIONS)
        ]

    def part_at(self, place: int) -> Part:
        return next(part for part in self.parts if place in part.places)

    @property
    def passage(self) -> Piece:
        return piece_in(self.questions[-1].item)


def read_grade(grade: object) -> int:
    if type(grade) is not int or grade not in GRADES:
        raise RumixError(f"There is no paper for grade {quote(grade)}. Choose 1 to {GRADES[-1]}.")
    return grade


def lesson_for(question: Question) -> Number:
    return SKILLS[classify(question.solution.decisions[0]).skill].lesson


def paper_of(grade: int, seed: int, items: Sequence[str]) -> Paper:
    """A paper as it was kept. No chance is used."""
    on_passage = PASSAGE.marks[read_grade(grade) - 1]
    if len(items) != MARKS or not all(item.startswith(PREFIX) for item in items[-on_passage:]):
        raise RumixError(f"a paper has {MARKS} questions, and ends with {on_passage} on a passage.")
    own, last = items[:-on_passage], items[-on_passage:]
    return Paper(grade, seed, [*map(question_for, own), *map(passage_question, last)])


def _in_turn(section: Section, grade: int, chance: Chance) -> Iterator[Skill]:
    """Topics take turns, and those that are new in the grade come first."""
    topics: dict[tuple[bool, str], list[Skill]] = {}
    for skill in chance.shuffled(skills_of(section, grade)):
        topics.setdefault((first_grade(skill) < grade, skill.topic), []).append(skill)
    new, old = ([t for t in chance.shuffled(topics) if t[0] == was] for was in (False, True))
    # The new ones make up at most half, where there are old ones too.
    half = (section.marks[grade - 1] + 1) // 2
    first = [*islice(new * 2, half)] if old else []
    for topic in (*first, *islice(cycle([*old, *new]), 10 * MARKS)):
        yield chance.pick(topics[topic])


def _sort(item: str) -> str:
    return ":".join(item.split(":")[:2])


def _candidates(skill: Skill, grade: int, chance: Chance, taken: list[str]) -> Sequence[str]:
    """Some items of one sort: that which the paper has least of. Those on a new subject lead."""
    clefs = [clef for clef, first in CLEF_GRADES.items() if first <= grade]
    clef = clef_of(skill.name) or chance.pick([*clefs, "treble", "bass"])
    if skill in skills_of(SECTIONS[0], grade):
        clef = "treble"
    positions = RANGES["ledger" if grade == 1 else "wide"]
    limits = Limits(CLEFS[clef], positions, "some", BEYOND, _EDITION, grade=Grade(grade))
    pools = (whole_pool(skill.name, way, limits) for way in _WAYS)
    sorts: dict[str, list[str]] = {}
    for item in (item for items in pools for item in items if suits(item, grade)):
        sorts.setdefault(_sort(item), []).append(item)
    rarest = min(chance.shuffled(sorts), key=[*map(_sort, taken)].count, default="")
    some, used = chance.shuffled(sorts.get(rarest, []))[:_MOST_TRIED], [*map(subjects_of, taken)]
    return sorted(some, key=lambda item: used.count(subjects_of(item)))


def _drawn(section: Section, grade: int, chance: Chance, taken: list[str]) -> Iterator[str]:
    for skill in _in_turn(section, grade, chance):
        fitting = (
            item
            for item in _candidates(skill, grade, chance, taken)
            if not any(overlap(item, other) for other in taken)
            and Grade(grade).allows(question_for(item))
        )
        for item in islice(fitting, 1):
            taken.append(item)
            yield item


def new_paper(grade: int, seed: int) -> Paper:
    chance = Chance("exam", read_grade(grade), seed)
    last = [*passage_items(grade, chance)]
    taken = [like for item in last for like in stand_ins(item)]
    # Chords go first, as an early grade has few keys to share out.
    order = sorted(SECTIONS[:-1], key=lambda section: section.title != "Chords")
    drawn = {s: [*islice(_drawn(s, grade, chance, taken), s.marks[grade - 1])] for s in order}
    return paper_of(grade, seed, [*(item for s in SECTIONS[:-1] for item in drawn[s]), *last])
