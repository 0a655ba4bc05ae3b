"""The fields that choose a grade, keys and a range, for practice, assignments and worksheets."""

from rumix_edu.questions.exercises.grades import HIGHEST
from rumix_edu.questions.exercises.recipe import RANGES, Recipe
from rumix_edu.questions.exercises.rounds import left_out
from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.questions.facts import read_note, write
from rumix_edu.screens.forms import Change, toggles
from rumix_edu.theory.clef import CLEFS
from rumix_edu.theory.key import key_name
from rumix_edu.ui.nodes import Child, el
from rumix_edu.ui.parts import select


def scope_fields(prefix: str, recipe: Recipe, change: Change) -> Child:
    """`change` is given the recipe's fields to replace."""

    def end(field: str, now: str) -> Child:
        notes = {CLEFS[recipe.clef].note(position) for position in RANGES["wide"]}
        notes |= {read_note(now)} if now else set()
        choices = {"": "Any"} | {write(note): f"{note:full}" for note in sorted(notes)}
        label = f"{field.capitalize()} note"
        return select(f"{prefix}-{field}", label, choices, now, lambda new: change({field: new}))

    keys = {name.replace(" ", "-"): name for name in KEYS}
    grades = {"0": "Any"} | {str(grade): f"Grade {grade}" for grade in range(1, HIGHEST + 1)}
    return (
        select(
            f"{prefix}-grade",
            "Grade",
            grades,
            str(recipe.grade),
            lambda new: change({"grade": int(new)}),
        ),
        end("lowest", recipe.lowest),
        end("highest", recipe.highest),
        select(
            f"{prefix}-keys",
            "Keys",
            {"": "Any", "C major": "Only some"},
            "C major" * bool(recipe.keys),
            lambda new: change({"keys": (new,) * bool(new)}),
        ),
        toggles(
            f"{prefix}-key",
            "Only these keys",
            {slug: key_name(KEYS[name]) for slug, name in keys.items()},
            [slug for slug, name in keys.items() if name in recipe.keys],
            lambda slugs: change({"keys": tuple(keys[slug] for slug in slugs)}),
        )
        if recipe.keys
        else None,
        el("p.rx-soft.rx-wide", said, role="status") if (said := left_out(recipe)) else None,
    )
