"""Drawing a round of questions. Assignment codes rely on a seed giving the same round for ever."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, listing
from rumix_edu.learner.skills import SKILLS
from rumix_edu.questions.exercises.exercise import BEYOND, Limits, Way
from rumix_edu.questions.exercises.giveaways import without_spoilers
from rumix_edu.questions.exercises.grades import CLEF_GRADES, Grade
from rumix_edu.questions.exercises.items import EXERCISES, item_of, question_for
from rumix_edu.questions.exercises.recipe import FORMS, KINDS, RANGES, Recipe, clef_of
from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.questions.facts import read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import CLEFS, POSITIONS, Clef

T = TypeVar("T")
Pools = dict[str, tuple[str, ...]]
"""The items of one skill, by form."""
MOST_GRADED = 40
"""How many items a grade keeps of a pool. Each must be made to be judged, which takes time."""


def _overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _limits(recipe: Recipe, clef: Clef, lesson: int) -> Limits:
    low, high = (read_note(end) if end else None for end in (recipe.lowest, recipe.highest))
    usual = RANGES[recipe.range]
    positions = range(
        clef.position(low) if low else usual.start, clef.position(high) + 1 if high else usual.stop
    )
    return Limits(
        clef,
        _overlap(positions, RANGES["wide"]),
        recipe.accidentals,
        lesson,
        recipe.edition,
        tuple(KEYS[name] for name in recipe.keys),
        range(low.midi if low else 0, high.midi + 1 if high else 128),
        Grade(recipe.grade) if recipe.grade else None,
    )


@lru_cache(maxsize=2048)
def whole_pool(skill: str, way: Way, limits: Limits) -> tuple[str, ...]:
    """As `pool`, before a grade has judged the items' values and clefs."""
    if way == "staff":
        limits = replace(limits, positions=_overlap(limits.positions, POSITIONS))
    return tuple(
        item_of(exercise, way, limits.clef, facts)
        for exercise in EXERCISES.values()
        if skill in exercise.skills and way in exercise.ways
        for facts in exercise.pool(skill, way, limits)
    )


@lru_cache(maxsize=2048)
def pool(skill: str, way: Way, limits: Limits) -> tuple[str, ...]:
    """Every item for a skill that can be asked in one way."""
    items = whole_pool(skill, way, limits)
    if (grade := limits.grade) is None:
        return items
    if CLEF_GRADES[limits.clef.name] > grade.number:
        return ()
    mixed = Chance("grade", skill).shuffled(items)
    return tuple(islice((item for item in mixed if grade.allows(question_for(item))), MOST_GRADED))


def _pools(skill: str, recipe: Recipe, lesson: int) -> Pools:
    limits = _limits(recipe, CLEFS[clef_of(skill) or recipe.clef], lesson)
    staff = pool(skill, "staff", limits)
    keyboard = pool(skill, "keyboard", limits)
    found = {
        "name": pool(skill, "name", limits),
        # Rhythms and key signatures can only be written.
        "build": {"staff": staff, "keyboard": keyboard or staff}.get(
            recipe.build_on, staff + keyboard
        ),
        "ear": pool(skill, "ear", limits),
    }
    return {form: items for form, items in found.items() if items and form in recipe.forms}


def _loosened(recipe: Recipe, lesson: int) -> Iterator[tuple[Recipe, int]]:
    """The recipe, and then ever looser ones. None of them adds a question by ear."""
    wider = replace(recipe, range="ledger") if recipe.range == "staff" else recipe
    freer = replace(wider, accidentals="some") if recipe.accidentals == "none" else wider
    yield from ((looser, lesson) for looser in (recipe, wider, freer))
    yield freer, BEYOND
    yield replace(freer, forms=(*recipe.forms, "name", "build")), BEYOND


def _possible(skills: list[str], recipe: Recipe, lesson: int) -> list[Pools]:
    for looser in _loosened(recipe, lesson):
        if found := [pools for skill in skills if (pools := _pools(skill, *looser))]:
            break
    return found


def _groups(recipe: Recipe) -> dict[str, list[Pools]]:
    """The pools of each kind's skills. Limits are loosened only for a kind that has none."""
    lesson = max(SKILLS[skill].rank for skill in recipe.skills)
    kinds = {topic: name for name, kind in KINDS.items() for topic in kind.topics}
    groups: dict[str, list[str]] = {}
    for name, skill in SKILLS.items():
        if name in recipe.skills:
            groups.setdefault(kinds.get(skill.topic, skill.topic), []).append(name)
    return {kind: _possible(skills, recipe, lesson) for kind, skills in groups.items()}


def can_ask(recipe: Recipe) -> bool:
    return not left_out(recipe) or any(_groups(recipe).values())


def left_out(recipe: Recipe) -> str:
    """Says what the chosen grade, keys and range leave no question about, if anything."""
    if not (recipe.grade or recipe.keys or recipe.lowest or recipe.highest):
        return ""
    kinds = [kind.replace("-", " ") for kind, pools in _groups(recipe).items() if not pools]
    chosen = ["grade"] * bool(recipe.grade) + ["keys"] * bool(recipe.keys)
    chosen += ["range"] * bool(recipe.lowest or recipe.highest)
    return bool(kinds) * (
        f"No question on {listing(kinds, 'or')} fits the chosen {listing(chosen)} "
        f"in the {recipe.clef} clef."
    )


def _endless(things: Sequence[T], chance: Chance) -> Iterator[T]:
    """Each thing once before any comes again, and never one twice running."""
    last = None
    while True:
        pile = chance.shuffled(range(len(things)))
        pile = pile[::-1] if pile[0] == last else pile
        yield from (things[number] for number in pile)
        last = pile[-1]


def _in_turn(streams: Iterable[Iterator[str]], chance: Chance) -> Iterator[str]:
    return map(next, _endless(list(streams), chance))


def items_of(recipe: Recipe, seed: int | str) -> Iterator[str]:
    """An endless round."""
    chance = Chance("exercises", seed)
    groups = [skills for skills in _groups(recipe).values() if skills]
    if not groups:
        raise RumixError(f"{left_out(recipe)} Allow more{' notes' * (not recipe.grade)}.")

    def of_kind(skills: list[Pools]) -> Iterator[str]:
        # Forms take turns too, so that a short round has each of them.
        by_form = ([pools[form] for pools in skills if form in pools] for form in FORMS)
        streams = (
            _in_turn((_endless(items, chance) for items in pools), chance)
            for pools in by_form
            if pools
        )
        return _in_turn(streams, chance)

    stream = _in_turn(map(of_kind, groups), chance)
    items: list[str] = []
    while True:
        # A small pool runs out early. Look further for something new before repeating.
        for item in islice(stream, 12):
            if item not in items:
                break
        items.append(item)
        yield item


def generate(recipe: Recipe, seed: int | str) -> list[Question]:
    """A round. It needs nothing that is taught after the last of its skills.

    A skill that the settings rule out is left out, unless its whole kind would be: then the
    range, the accidentals and lastly the forms give way. A chosen grade, keys, or lowest or
    highest note never do.
    """
    return [question_for(item) for item in islice(items_of(recipe, seed), recipe.length)]


def generate_sheet(recipe: Recipe, seed: int | str) -> list[Question]:
    """A round for paper, where all the questions are in view and none may give another away."""
    items = without_spoilers(items_of(recipe.on_paper(), seed), recipe.length)
    return [question_for(item) for item in items]
