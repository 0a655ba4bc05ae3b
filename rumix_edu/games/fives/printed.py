"""The games of Fives, which share one turn."""

from collections.abc import Iterable, Iterator

from rumix_edu.games.rule_sheet import (
    SIGN_BY_COLOUR,
    STARTER,
    as_contest,
    colour_chart,
    interval_chart,
    names_chart,
    other_ways,
    scale_chart,
    section,
)
from rumix_edu.learner.skills import SCALE_KINDS
from rumix_edu.paper.document import Block, Heading, Prose, Stack, Table
from rumix_edu.paper.music import spelled, thirds
from rumix_edu.questions import modes
from rumix_edu.theory.chord import stack
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.wording import capital

_C, _D, _E, _F, _G = map(Note, "CDEFG")
_TRIADS = {"red": "major", "green": "augmented", "blue": "minor", "yellow": "diminished"}
_SEVENTHS = {"red": "dominant", "green": "augmented-major", "blue": "minor", "yellow": "diminished"}
_ROOT = ("First: the root is", SIGN_BY_COLOUR)
_BY_LETTER = "Any card with the right letter will do, in any colour or octave."
_SPELLING = (
    "Put on the sharp or flat that it needs. The spelling must be right: "
    f"{Note('B', -1):name} is not {Note('A', 1):name}."
)
_NO_DOUBLE = "Start again if the chord would need a double sharp or flat."
_CHANGE = (
    "If the next chord would need a double sharp or flat, first change the sign of the note that "
    "it starts on: to a natural if that works, or else to a flat or a sharp."
)
_NEXT = "Play the note that is that interval above the starting note. It is the new starting note."
_KEEP_GOING = "For a quicker game, after playing from your hand, go on while your cards fit."


def _opening(aim: str, *steps: str) -> Iterator[Block]:
    yield f"For 2 to 4 players. Build {aim} together, and be the first with no cards."
    yield section(
        "Setting up",
        "Shuffle all 62 cards. If a joker is turned up while you set up, shuffle it back and take "
        "another card.",
        *steps,
        f"Deal five cards each, and keep them secret. The rest are the **stock**. {STARTER}",
    )


def _turns(fits: str, ending: str = "") -> Iterator[Block]:
    yield section(
        "On your turn",
        "You may first win one joker from the table, by putting in its place a card that it "
        "stands for. You may play that joker at once.",
        f"If you hold the note that is needed, you must play it, and name it. {fits}",
        "If you do not, play a joker and name the note, or draw one card. Play the drawn card if "
        "it fits. Your turn is then over.",
        "The others check each card. Take a wrong one back and try again: it costs nothing.",
        "When the stock is empty, you must play if you can, even a joker. Otherwise pass.",
    )
    yield section(
        "Winning",
        "The first player with no cards wins. If everyone passes in a row, the fewest cards "
        f"wins. {ending or 'Tied players share the win.'}",
    )
    yield as_contest(
        "Deal seven cards each. If you hold the note that is needed, play it. If not, name it, "
        "and change one card with the stock. Play the new card if it fits.",
        "The chain moves on after every turn, even if no card was played: write its notes down. "
        "Turn up new opening cards whenever you want another kind.",
        "For a mistake, draw a card. For a false alarm, miss a turn. After 15 turns each, the "
        "fewest cards wins.",
    )


def _chord_chart(qualities: Iterable[str], root: Note) -> Block:
    rows: list[list[Block]] = [
        [capital(quality), thirds(quality), Prose(spelled(stack(root, quality)))]
        for quality in qualities
    ]
    table = Table(["Chord", "Thirds, from the root up", "Example"], rows, [1, 1, 1])
    sizes = "A major third is four semitones, and a minor third is three. Each skips one letter."
    return Stack([Heading("The chords"), sizes, table])


def fives_intervals(clef: Clef) -> Iterator[Block]:
    yield from _opening(
        "a chain of one interval",
        "Turn up two cards. Count the letters from the lower note to the higher, including both "
        "ends. If you get more than eight, take away seven. That is the **interval** for the "
        "whole game. If both cards have the same letter, shuffle them back and start again.",
        "Leave both on the table. The higher is the **starting note**.",
    )
    yield section(
        "What to build",
        f"{_NEXT} There are no "
        f"sharps or flats. {_D:name} up to {_G:name} is a fourth, so that chain goes on: "
        f"{spelled(Note.at(_G.step + 3 * turn) for turn in range(1, 5))}.",
    )
    yield from _turns(_BY_LETTER)
    yield other_ways(_KEEP_GOING, "Let each player choose to go up or down from the starting note.")
    yield names_chart(clef)


def _hard_spellings() -> str:
    c_sharp, g_sharp = _C.altered(1), _G.altered(1)
    return (
        "For **hard spellings**, turn up a new starting note for every card, and allow double "
        "signs. Ask for these five in turn, choosing the intervals yourselves: an enharmonic "
        f"({c_sharp:name} is {c_sharp.up('d2'):name}); an interval that needs a double sign (a "
        f"major seventh above {g_sharp:name} is {g_sharp.up('M7'):name}); an inversion (a minor "
        f"sixth above {_E:name} is {_E.up('m6'):name}, and inverts to a major third); the next "
        "note of a chromatic scale, with no letter three times in a row "
        f"({spelled((_C, c_sharp, _D))}); and a compound interval (a major tenth above "
        f"{_D:name} is {_D.up('M10'):name})."
    )


def fives_chromatic(clef: Clef) -> Iterator[Block]:
    base = _D.up("M3")
    second = base.up("M3")
    yield from _opening(
        "a chain of one interval",
        "Turn up two cards, and give each the sign of its colour (see below). Name the interval "
        "from the lower note to the higher, less any octaves. It holds for the whole game. If it "
        "is not in the chart of intervals, shuffle them back and start again.",
        "Leave both on the table. The higher is the **starting note**.",
    )
    yield colour_chart(("Each of the two is", SIGN_BY_COLOUR))
    yield section(
        "What to build",
        f"{_NEXT} Count letters to find its letter, and then semitones to find its sign.",
        "If it would need a double sharp or flat, first put a natural sign on the starting note.",
        f"A red {_D:name} and a blue {_F:name} above it make a major third, and you start from "
        f"{base:name}. Next comes {second:name}. A major third above that needs a double sharp, "
        f"so the starting note becomes {second.natural:name}, and next comes "
        f"{second.natural.up('M3'):name}.",
        numbered=False,
    )
    yield from _turns(f"{_BY_LETTER} {_SPELLING}")
    yield other_ways(
        _KEEP_GOING,
        "For an easier game, leave out the augmented fourth and diminished fifth.",
        "For **tones and semitones**, choose one of the two, and play the next letter that far "
        "above the starting note.",
        _hard_spellings(),
    )
    yield interval_chart()
    yield names_chart(clef)


def _stacked(
    aim: str, types: dict[str, str], example: str, first: tuple[Note, ...], then: tuple[Note, ...]
) -> Iterator[Block]:
    """The games whose chords are in root position."""
    yield from _opening(
        aim,
        "Turn up two cards. The first is the **root**, with the sign of its colour. The second "
        f"gives the type of chord for the whole game. {_NO_DOUBLE}",
        "Leave the root on the table, and put the second card under the stock.",
    )
    yield colour_chart(_ROOT, ("Second: the chord is", types))
    yield section(
        "What to build",
        "Build the chord upward from the root, in order, one card a turn. Its top note is the "
        "root of the next chord.",
        _CHANGE,
        f"{example}: {spelled(first)}. The next chord is {spelled(then)}.",
        numbered=False,
    )
    yield from _turns(f"{_BY_LETTER} {_SPELLING}")


def fives_triads(clef: Clef) -> Iterator[Block]:
    first = stack(_E.altered(-1), "major")
    example = f"A yellow {_E:name} and then a red card give {first[0]:name} major"
    yield from _stacked("a chain of triads", _TRIADS, example, first, stack(first[-1], "major"))
    yield other_ways(
        _KEEP_GOING,
        "Let the fifth come before the third. It opens the next chord, and the missing third may "
        "be played later. No fifth may be played while two thirds are missing.",
    )
    yield _chord_chart(_TRIADS.values(), _C)
    yield names_chart(clef)


def fives_sevenths(clef: Clef) -> Iterator[Block]:
    first = stack(_G, "dominant seventh")
    example = f"A red {_G:name} and then a red card give {_G:name} dominant seventh"
    then = stack(first[-1], "dominant seventh")
    yield from _stacked("a chain of seventh chords", _SEVENTHS, example, first, then)
    yield other_ways(_KEEP_GOING)
    yield _chord_chart((f"{kind} seventh" for kind in _SEVENTHS.values()), _D)
    yield names_chart(clef)


def fives_inversions(clef: Clef) -> Iterator[Block]:
    turned = {"red": "first", "green": "first", "blue": "second", "yellow": "second"}
    first, then = stack(_C, "major"), stack(_C.down("M3"), "major")
    yield from _opening(
        "a chain of inverted triads",
        "Turn up three cards. The first is the **root**, with the sign of its colour. The others "
        f"give the type of triad and its inversion, for the whole game. {_NO_DOUBLE}",
        "Write down what they chose, and put all three under the stock.",
    )
    yield colour_chart(
        _ROOT, ("Second: the triad is", _TRIADS), ("Third: the inversion is", turned)
    )
    yield section(
        "What to build",
        "Build the triad upward from its lowest note, the **bass**, one card a turn. First "
        "inversion goes third, fifth, root. Second inversion goes fifth, root, third.",
        "The top note is the bass of the next triad, of the same type and inversion.",
        _CHANGE,
        f"{_C:name} major in first inversion is {spelled(first[1:] + first[:1])}. The next chord "
        f"is {spelled(then[1:] + then[:1])}, which is {then[0]:name} major.",
        numbered=False,
    )
    yield from _turns(f"{_BY_LETTER} {_SPELLING}")
    yield other_ways(_KEEP_GOING)
    yield _chord_chart(_TRIADS.values(), _C)
    yield names_chart(clef)


def fives_scales(clef: Clef) -> Iterator[Block]:
    kinds = dict(zip(("red", "blue", "yellow", "green"), SCALE_KINDS, strict=True))
    example = Scale(_D, "harmonic minor")
    yield from _opening(
        "one scale",
        "Turn up two cards. The first is the **tonic**, with the sign of its colour. The second "
        "gives the type of scale. Start again if it would need a double sharp or flat.",
        "If the tonic is above the middle line, swap it for a card an octave lower. Leave it on "
        "the table, and put the second card under the stock.",
    )
    yield colour_chart(("First: the tonic is", SIGN_BY_COLOUR), ("Second: the scale is", kinds))
    yield section(
        "What to build",
        "Build the scale up an octave and down again, one card a turn. The top note is played "
        "once, so there are 15 cards. Melodic minor comes down as natural minor.",
        f"A red {_D:name} and then a yellow card give {_D:name} harmonic minor: "
        f"{spelled(example.ascending + example.descending[1:])}.",
        numbered=False,
    )
    yield from _turns(
        f"The card must show that very line or space, in any colour. {_SPELLING}",
        "The fewest cards also wins once the scale is complete. Of tied players, the one who "
        "played last wins.",
    )
    yield other_ways(
        f"For an easier game, match by letter. {_BY_LETTER}",
        "For **modes and pentatonic scales**, turn up only the tonic, and choose the scale from "
        "the chart. A pentatonic scale takes 11 cards. In a contest, these scales only go up.",
    )
    yield scale_chart(*SCALE_KINDS, *modes.LIKE)
    yield names_chart(clef)


def fives_tune(clef: Clef) -> Iterator[Block]:
    tune = (_C, _D, _E, _C)
    yield from _opening(
        "a transposed tune",
        "Choose a short tune from a book, and lay it where all can see it.",
        "Agree how to transpose it: by an octave into another clef, to another key, or for an "
        "instrument. Write down the new key signature and the first note.",
    )
    yield section(
        "What to build",
        "Play the tune’s next note, transposed, one card a turn. A note that is repeated is "
        "played once. When the tune is complete, sing or play it, and choose another.",
        f"Up a major second, {spelled(tune)} becomes {spelled(note.up('M2') for note in tune)}.",
        f"For an instrument in {Note('B', -1):name}, write a major second higher than the sound. "
        f"For one in {Note('A'):name}, a minor third. For one in {_F:name}, a perfect fifth.",
        numbered=False,
    )
    yield from _turns(f"{_BY_LETTER} {_SPELLING}")
    yield other_ways(_KEEP_GOING)
    yield interval_chart()
    yield names_chart(clef)
