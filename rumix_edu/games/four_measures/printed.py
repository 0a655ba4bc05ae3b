"""Four Measures, with the printed boards and pieces."""

from collections.abc import Iterator
from fractions import Fraction

from rumix_edu.games.four_measures.chords import CHORD_ROOTS, major_chord
from rumix_edu.games.four_measures.pieces import COUNTS, LENGTHS, VALUES, beats, kind_name
from rumix_edu.games.rule_sheet import as_contest, other_ways, section
from rumix_edu.paper.document import Block, Heading, Line, Picture, Prose, Stack, Table
from rumix_edu.paper.music import spelled
from rumix_edu.theory.beat_words import EIGHTH, QUARTER, numeral
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import WHOLE, Bar, Item, Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.wording import capital, length_name


def _pieces() -> Block:
    rows: list[list[Block]] = [
        [
            Prose(capital(kind_name(kind))),
            str(copies),
            numeral(beats(LENGTHS[kind])) if kind in LENGTHS else "",
            str(VALUES[kind]),
        ]
        for kind, copies in COUNTS.items()
    ]
    table = Table(["Piece", "How many", "Beats", "Points"], rows, [2, 1, 1, 1], centred=[1, 2, 3])
    return Stack([Heading("The pieces"), table])


def _example(clef: Clef) -> Block:
    def note(position: int, length: Fraction) -> Item:
        return Item((clef.note(position),), length)

    moving = (
        note(3, QUARTER),
        note(5, QUARTER),
        Item((), QUARTER),
        note(6, EIGHTH),
        note(5, EIGHTH),
    )
    score = Score((Bar(((note(8, WHOLE),), moving)),), clef, FOUR_FOUR)
    whole, quarter, eighth = (VALUES[kind] for kind in ("whole", "quarter", "eighth"))
    total = (whole + quarter) * 2 + quarter + 2 * eighth
    text = (
        f"Here the {length_name(WHOLE)} starts with the first {length_name(QUARTER)}. The measure "
        f"scores ({whole} + {quarter}) × 2 + {quarter} + {eighth} + {eighth} = **{total}**."
    )
    return Stack([Prose(text), Picture(score)])


def four_measures(clef: Clef) -> Iterator[Block]:
    yield "For 2 players. Compose four measures of 4/4. Notes that start together score most."
    yield section(
        "Setting up",
        f"Each take a board of four measures. Mix the {sum(COUNTS.values())} pieces in a bag.",
        "Each draw eight pieces without looking, and lay them face up in front of you.",
        "Whoever holds fewer points starts. On a tie, both draw and keep one more piece, until "
        "the totals differ.",
    )
    yield section(
        "On your turn",
        "Draw until you hold eight pieces, or the bag is empty.",
        "Lay, move or take back any pieces in your first unfinished measure.",
        "Put any pieces that you do not want back in the bag. If taking pieces back has left you "
        "with more than eight, you must.",
        "Say whether the measure is complete. If you say so, the other player checks it. If it "
        "is valid, write down its score: it can no longer change. If not, you stay on that "
        "measure. Either way, your turn is over.",
    )
    yield section(
        "Laying pieces",
        "Each staff is a **layer**: a row of notes and rests with no gaps in time, and never "
        "more than four beats. Use one, two or three layers.",
        "Each column is half a beat. Lay a note or rest in the column where it starts, and leave "
        f"empty the other columns that it lasts for. So {length_name(QUARTER, article=True)} "
        "takes two columns.",
        "Slide a note up or down until its arrows are on the line or space that you want. The "
        "dotted lines are ledger lines. A rest’s arrows go on the middle line.",
        "Tuck a sharp or flat under the left edge of its note. It lasts to the end of the "
        "measure, on that line or space of that layer. Naturals are free: just say so.",
        "Lay an accent by a note, one to a note. Lay the repeat brackets at the measure’s ends.",
        numbered=False,
    )
    yield section(
        "A measure is valid when",
        "Every layer in use has exactly four beats.",
        "No two notes that sound together have the same pitch.",
        "Whenever three notes sound together, held ones included, they spell one of these major "
        "chords, in any order:",
        numbered=False,
    )
    yield Line([Prose(f"({spelled(major_chord(root))})") for root in CHORD_ROOTS])
    yield section(
        "Scoring",
        "In each column, add the points of the notes that start there, and multiply by how many "
        "they are. A held note scores only where it starts.",
        f"Add up the columns, and add {VALUES['accent']} for each accent.",
        "Both repeat brackets on one measure double its total. One alone does nothing.",
    )
    yield _example(clef)
    yield section(
        "Winning",
        "The game ends as soon as someone completes their fourth measure, or after 30 turns each. "
        "A measure still being built then counts if it is valid. The higher total wins, and equal "
        "totals are a draw.",
    )
    yield as_contest(
        "Lay one piece a turn, chosen from the whole bag, and say how many beats are left in its "
        "layer. If it starts with another note, also say whether the pair is consonant.",
        "A right answer scores 10 points. A mistake or a false alarm costs 5. After 13 turns each, "
        "the higher score wins.",
    )
    yield other_ways("For a game of rhythm alone, use one layer, and play two measures.")
    yield _pieces()
