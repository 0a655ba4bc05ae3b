"""What the rule sheets share: their sections, and the charts that settle an argument."""

from collections.abc import Iterable

from rumix_edu.engine.cards import SUITS
from rumix_edu.learner.skills import INTERVALS
from rumix_edu.paper.document import Block, Heading, Items, Prose, Stack, Table
from rumix_edu.paper.music import STEP_KEY, card_notes, steps
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.interval import code_name, code_semitones
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.wording import capital

STARTER = "Choose who starts. Play passes to the left."
SHARED_WIN = "Tied players share the win."
SIGN_BY_COLOUR = {"red": "natural", "green": "natural", "blue": "sharp", "yellow": "flat"}


def section(title: str, *texts: str, numbered: bool = True) -> Block:
    items = [Prose(text) for text in texts]
    return Stack([Heading(title), Items(items, numbered) if items[1:] else items[0]])


def other_ways(*texts: str) -> Block:
    return section("Other ways to play", *texts, numbered=False)


def as_contest(*texts: str, alone: bool = False) -> Block:
    """`texts` say what each turn asks, and what a mistake costs."""
    check = (
        "Write your answers down, and check them against the chart. Count those that were right."
        if alone
        else "After each answer, the next player says **Right** or **Wrong**. Settle it with the "
        "chart. A mistake that is caught has its price. One that is missed is just put right."
    )
    return section(
        "As a contest",
        "Every answer counts: there is no second try.",
        check,
        *texts,
        numbered=False,
    )


def full(notes: Iterable[Note]) -> str:
    return " ".join(f"{note:full}" for note in notes)


def names_chart(clef: Clef) -> Block:
    return Stack([Heading(f"The cards in the {clef.name} clef"), card_notes(clef)])


def colour_chart(*rows: tuple[str, dict[str, str]]) -> Block:
    """What each colour means, for each card that is turned up."""
    cells = [[card, *(meanings[suit] for suit in SUITS)] for card, meanings in rows]
    return Table(["Card", *map(capital, SUITS)], cells, [0, 1, 1, 1, 1])


def interval_chart() -> Block:
    cells = [
        [capital(code_name(code)), str(code_semitones(code))] for code in INTERVALS if code != "P8"
    ]
    third = len(cells) // 3
    rows = [[cell for pair in cells[start::third] for cell in pair] for start in range(third)]
    table = Table(["Interval", "Semitones"] * 3, rows, [1, 0] * 3, centred=[1, 3, 5])
    return Stack([Heading("The intervals"), table])


def scale_chart(*kinds: str) -> Block:
    rows = [[capital(kind), steps(Scale(Note("C"), kind).ascending)] for kind in kinds]
    table = Table(["Scale", "Steps, going up"], rows, [1, 2])
    gaps = " A pentatonic one skips a letter at each T+S." * any("pentatonic" in k for k in kinds)
    about = f"A scale uses every letter in turn.{gaps} {STEP_KEY}"
    return Stack([Heading("The scales"), about, table])
