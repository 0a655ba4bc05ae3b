"""The rules for playing with the printed rhythm cards."""

from collections.abc import Iterator

from rumix_edu.games.barlines.cards import TIMES
from rumix_edu.games.barlines.contest import FALSE_ALARM, PRICE
from rumix_edu.games.barlines.state import PICKUP
from rumix_edu.games.rule_sheet import SHARED_WIN, STARTER, as_contest, other_ways, section
from rumix_edu.paper.document import Block, Heading, Prose, Stack, Table
from rumix_edu.questions.facts import read_values
from rumix_edu.theory.beat_words import numeral
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import Item
from rumix_edu.theory.meter import meter
from rumix_edu.theory.steps.meter import MEASURE


def _chart() -> Block:
    meters = [meter(time) for time in TIMES]

    def row(item: Item) -> list[Block]:
        return [Prose(item.value()), *(numeral(item.beats / time.unit_length) for time in meters)]

    rows = [row(item) for item in read_values("2.,2,4.,4,8.,8,16")]
    rows.append([Prose(f"one {MEASURE}"), *(str(time.count) for time in meters)])
    table = Table(["", *TIMES], rows, [4, *[1] * len(TIMES)], centred=range(1, len(TIMES) + 1))
    about = "A rest is as long as its note. In 6/8 and 9/8, three of these counts make one beat."
    return Stack([Heading("How much each note counts"), about, table])


def barlines(clef: Clef) -> Iterator[Block]:
    yield "For 2 to 4 players, with the rhythm cards, paper and a pencil."
    yield section(
        "Setting up",
        "Choose the time signatures that you know, and turn one up. Shuffle the rhythm cards, "
        f"and deal six each. The rest are the stock. {STARTER}",
    )
    yield section(
        "On your turn",
        f"Lay a card at the end of the row, and write it into the {MEASURE} on the paper.",
        f"Call how much of the {MEASURE} is left. If your card fills it exactly, call “Barline!”, "
        "draw the barline, and score a point for every card in the row. Those cards go under "
        "the stock.",
        "If your card runs over, call “Too long”, and score 1 point. Write what is over in the "
        f"next {MEASURE}, with a tie if it is a note. The cards stay in the row.",
        "Draw a card.",
    )
    yield section(
        "Cards that wait",
        "Unless you have nothing else, you may not play a beamed card that would cross a beat, "
        f"a rest straight after a rest, or a card that would take a whole {MEASURE} by itself.",
    )
    yield section(
        "Winning",
        f"Turn up a new time signature every two {MEASURE}s. After eight, clap the whole piece "
        f"together. Most points wins. {SHARED_WIN}",
    )
    yield other_ways(
        "To practise grouping, use only the cards with one note or rest. Call whether yours can "
        "stay as it is, or where it must be split. Each split scores 1 point.",
        f"To practise {PICKUP}s, agree on a later beat than the first, and start there.",
    )
    yield as_contest(
        f"A wrong call wins nothing, and the checker scores {PRICE} points. For a false alarm, "
        f"the caller scores {FALSE_ALARM}."
    )
    yield _chart()
