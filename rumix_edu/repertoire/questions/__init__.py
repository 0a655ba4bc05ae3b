"""Questions about a piece. They ask only what its file makes certain."""

from collections.abc import Callable, Iterator
from itertools import islice

from rumix_edu.base.chance import Chance
from rumix_edu.base.errors import RumixError, quote
from rumix_edu.paper.tune import Tune
from rumix_edu.questions.question import Question
from rumix_edu.repertoire.piece import Piece
from rumix_edu.repertoire.questions import keys, pitches, rhythms
from rumix_edu.repertoire.questions.spot import Asked, Spot, spots_of

LENGTHS = range(1, 61)
USUAL_LENGTH = 10
Maker = Callable[[Spot], Asked | None]
_WRITTEN: tuple[Maker, ...] = (
    pitches.this_note,
    rhythms.the_meter,
    pitches.this_interval,
    keys.the_key,
    pitches.this_chord,
    rhythms.missing_value,
)
_PLAYED: tuple[Maker, ...] = (pitches.this_piano_key, pitches.these_semitones)
_ONCE = (rhythms.the_meter, keys.the_key)
"""These have the same answer wherever they are asked, until the signature changes."""
_MOST_TRIED = 600
"""The notes at which each kind of question is tried, however long the piece is."""


def _varied(make: Maker, spots: tuple[Spot, ...]) -> Iterator[Asked]:
    """Each answer once, and only then the same answers at other places."""
    seen, again = set(), {}
    for asked in filter(None, map(make, spots[:_MOST_TRIED])):
        if asked.fact not in seen:
            seen.add(asked.fact)
            yield asked
        elif make not in _ONCE:
            again[asked.question.figures] = asked
    yield from again.values()


def asked_of(piece: Piece, seed: int, length: int = USUAL_LENGTH) -> list[Asked]:
    """The kinds take turns. A short piece may give fewer questions than were wanted."""
    if type(length) is not int or length not in LENGTHS:
        raise RumixError(
            f"There cannot be {quote(length)} questions. Choose {LENGTHS[0]} to {LENGTHS[-1]}."
        )
    spots = Chance(seed, "piece").shuffled(spots_of(piece))
    makers = _PLAYED if piece.played else _WRITTEN
    # Each kind starts at its own note, so that the questions are spread over the piece.
    starts = (n * len(spots) // len(makers) for n in range(len(makers)))
    kinds = [_varied(make, spots[n:] + spots[:n]) for make, n in zip(makers, starts, strict=True)]
    found: dict[object, Asked] = {}
    while kinds and len(found) < length:
        kind = kinds.pop(0)
        for asked in islice(kind, 1):
            found.setdefault((asked.question.text, asked.question.figures), asked)
            kinds.append(kind)
    if not found:
        raise RumixError("There is nothing to ask about in this music. Choose more of it.")
    return list(found.values())


def questions_on(music: Tune, seed: int, length: int = USUAL_LENGTH) -> list[Question]:
    """The same piece and seed always give the same questions."""
    piece = music if isinstance(music, Piece) else Piece(music.score, music.tempo, key=music.key)
    return [asked.question for asked in asked_of(piece, seed, length)]
