"""The rules for playing with the printed chord cards and tunes."""

from collections.abc import Iterator

from rumix_edu.games.cadences.phrases import PRINTED, pack
from rumix_edu.games.rule_sheet import SHARED_WIN, STARTER, as_contest, other_ways, section
from rumix_edu.paper.document import Block, Heading, Prose, Stack, Table
from rumix_edu.questions.exercises.cadences import cadence_chords
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.figure import named
from rumix_edu.theory.key import Key, key_name
from rumix_edu.theory.key_chords import close
from rumix_edu.theory.progression import CADENCES


def _chart(home: Key, clef: Clef) -> Block:
    rows = [
        [" ".join(named(close(card.chord(home), clef))), card.numeral(home), card.symbol(home)]
        for card in pack(home, sevenths=True)
    ]
    table = Table(
        ["From the bass up", "Numeral", "Symbol"], [[*map(Prose, r)] for r in rows], [1, 1, 1]
    )
    return Stack([Heading(Prose(f"The chords of {key_name(home)}")), table])


def cadences(clef: Clef) -> Iterator[Block]:
    yield "For 2 to 4 players. Put a chord under each note of a tune, and name it."
    yield section(
        "Setting up",
        "Print the chord cards, which come with the phrases. Take those for one key.",
        f"Choose two phrases in that key: an odd number, and then an even one. {STARTER}",
    )
    yield section(
        "On your turn",
        "Shuffle the cards, and turn up four. If none holds the tune’s next note, turn up more.",
        "Choose one that **holds the note**, give its **Roman numeral**, and write that under "
        "the note. The others check it with the chart.",
        "A triad in root position scores 1 point, and any other chord scores 2.",
        "If you end a phrase, name its **cadence**, or say that it has none, for 2 more points.",
    )
    yield section(
        "Winning",
        f"When both phrases have their chords, the most points wins. {SHARED_WIN} Now play them. "
        "These chords came by chance, so change any that you do not like.",
    )
    yield other_ways("Give each chord’s **symbol** in place of its numeral.")
    yield as_contest("A wrong answer scores nothing. A mistake or a false alarm costs 1 point.")
    yield section(
        "The cadences",
        *(cadence_chords(PRINTED[0], k) for k in CADENCES),
        "A minor key has the same, with i, iv and VI.",
        numbered=False,
    )
    yield from (_chart(home, clef) for home in PRINTED)
