"""The rules of four-part writing, as costs: of one chord's layout, and of a move between two."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from rumix_edu.theory.chord import Chord
from rumix_edu.theory.interval import split_code
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale

VOICES = ("soprano", "alto", "tenor", "bass")
RANGES = (
    (Note("C", 0, 4), Note("G", 0, 5)),
    (Note("G", 0, 3), Note("D", 0, 5)),
    (Note("C", 0, 3), Note("G", 0, 4)),
    (Note("E", 0, 2), Note("C", 0, 4)),
)
FAULT = 100
"""The cost of what a teacher would mark. Smaller costs are matters of taste."""
Voicing = tuple[Note, ...]
"""One note for each voice, from the soprano down."""
Spelling = tuple[str, int]
_PAIRS = tuple(combinations(range(4), 2))
_SINGABLE = {0: (-1, 0, 1), 1: (1, 2), 2: (3, 4), 3: (5,), 4: (6, 7), 5: (8, 9), 7: (12,)}
"""For each count of letters moved, its sizes in semitones. None is augmented but the unison."""


class Harmony(NamedTuple):
    """A chord, and where its notes want to go in a key."""

    chord: Chord
    members: dict[Spelling, str]
    """Each one's interval above the root."""
    rises: Spelling | None
    """Its leading note: the key's, or that of the chord that it leads to."""
    falls: frozenset[Spelling]
    """Its seventh, ninth or suspended fourth."""
    doubling: dict[Spelling, float]
    """The cost of giving each member to a second voice."""


def harmony(chord: Chord, home: Scale) -> Harmony:
    members = {n.spelling: code for code, n in zip(chord.intervals, chord.stacked, strict=True)}
    by_code = {code: spelling for spelling, code in members.items()}
    alters = {note.letter: note.alter for note in home.ascending}
    leading = home.tonic.up("M7").spelling
    third, rises = by_code.get("M3"), None
    if third and (third == leading or "m7" in by_code or third[1] > alters[third[0]]):
        rises = third
    elif "d5" in by_code and not third and chord.root.spelling != home.ascending[1].spelling:
        rises = chord.root.spelling
    sevenths = {s for s, code in members.items() if split_code(code)[1] == 7}
    leaning = ("P4", "m9", "M9") if sevenths else ("P4",)
    falls = frozenset(sevenths | {by_code[code] for code in leaning if code in by_code})
    altered = {by_code[code] for code in ("A5", "A9", "A11") if code in by_code}
    single = falls | altered | {leading, rises or leading}
    doubling = {s: FAULT if s in single else _doubling(chord, s, members[s], home) for s in members}
    return Harmony(chord, members, rises, falls, doubling)


def _doubling(chord: Chord, spelling: Spelling, code: str, home: Scale) -> float:
    degrees = [note.spelling for note in home.ascending]
    if len(chord.intervals) != 3:
        return 0 if code == "P1" else FAULT / 4
    if chord.inversion == 2:
        return FAULT * (spelling != chord.bass.spelling)
    if spelling not in degrees:
        return 12
    if "d5" in chord.intervals:
        return 0 if code == "m3" else 6
    if code == "P1":
        return 0
    strong = degrees.index(spelling) + 1 in (1, 4, 5)
    return (1 if strong else 6) + 4 * (not chord.inversion and spelling != home.tonic.spelling)


def members_cost(now: Harmony, voicing: Voicing) -> float:
    """What it leaves out and doubles. Only a root may be in three voices."""
    chord, counts = now.chord, Counter(note.spelling for note in voicing)
    fifth_may_go = len(now.members) > 4 or (not chord.inversion and chord.in_thirds)
    cost = 0.0
    for spelling, code in now.members.items():
        if counts[spelling]:
            cost += now.doubling[spelling] * (counts[spelling] - 1)
            cost += FAULT * (counts[spelling] > 2 and code != "P1")
        elif code == "P5":
            cost += 7 if fifth_may_go else FAULT / 2
        else:
            cost += FAULT if split_code(code)[1] < 8 or code == chord.intervals[-1] else FAULT / 4
    return cost


def layout_cost(now: Harmony, voicing: Voicing) -> float:
    """Its members, and how comfortably it lies for a choir."""
    cost = members_cost(now, voicing)
    for note, (low, high) in zip(voicing, RANGES, strict=True):
        cost += max(0, abs(note.midi - (low.midi + high.midi) / 2) - 4) * 0.5
    return cost + sum(3 for upper, lower in pairwise(voicing) if upper == lower)


def has_parallels(old: tuple[int, ...], new: tuple[int, ...]) -> bool:
    """Whether two voices go from fifth to fifth or octave to octave, even in contrary motion."""
    return any(
        (gap := (old[i] - old[j]) % 12) in (0, 7)
        and (new[i] - new[j]) % 12 == gap
        and (new[i] - old[i]) % 12
        for i, j in _PAIRS
    )


def _wanted(before: Harmony, after: Harmony, note: Note) -> tuple[int, ...] | None:
    """The semitones by which a note must move, if the next chord leaves it no choice."""
    bass = before.chord.bass.spelling
    six_four = len(before.members) == 3 and before.chord.inversion == 2
    if six_four and note.spelling != bass == after.chord.bass.spelling == after.chord.root.spelling:
        # Over a held bass, a six-four falls to five-three. Its sixth may rise to a seventh.
        sixth = note.spelling != before.chord.root.spelling
        return (-1, -2, 1, 2) if sixth and after.falls else (-1, -2)
    letters = {letter: Note(letter, alter) for letter, alter in after.members}
    way = 1 if note.spelling == before.rises else -1 if note.spelling in before.falls else 0
    if not way:
        return None
    if note.spelling in after.members:  # Held, unless the same chord is only laid out afresh.
        same = after.chord.root.spelling == before.chord.root.spelling
        return None if same or way > 0 else (0,)
    goal = letters.get(Note.at(note.step + way).letter)
    size = (goal.midi - note.midi) * way % 12 if goal else 0
    if way > 0:  # In a chain of dominants it may slide down to the next seventh.
        return (
            ((1, -1) if (note.letter, note.alter - 1) in after.falls else (1,))
            if size == 1
            else None
        )
    if size not in (1, 2):
        return None
    # From V43 to I6 the bass takes the seventh's note, so the seventh may rise.
    taken = goal and goal.spelling == after.chord.bass.spelling and before.chord.inversion == 2
    return (-size, 2) if taken else (-size,)


def line_cost(before: Harmony, after: Harmony, voice: int, old: Note, new: Note) -> float:
    """One voice's move: singable, small, and where its note wants to go."""
    moved, letters = new.midi - old.midi, abs(new.step - old.step)
    size = abs(moved)
    wanted = _wanted(before, after, old)
    cost: float = FAULT * (size not in _SINGABLE.get(letters, ()))
    cost += FAULT * (wanted is not None and moved not in wanted)
    if VOICES[voice] == "bass":
        return cost + 0.2 * size + 4 * (7 < size < 12)
    cost += (size if voice else 1.5 * abs(size - 1.5)) + 2 * max(0, size - 4) + FAULT * (size > 9)
    if new.spelling in after.falls and old.spelling != new.spelling:
        cost += (
            8
            * (old.spelling not in after.members or letters > 1)
            * (new.spelling in before.members)
        )
        cost += 4 * (moved < -2)  # A seventh is best prepared, or else reached by step.
    if letters and new.spelling not in before.members:
        # A note and its altered form belong in one voice, or they make a false relation.
        cost += 12 * any(letter == new.letter for letter, _ in before.members)
    return cost


def _faults(old: tuple[int, ...], new: tuple[int, ...]) -> Iterator[float]:
    moves = [b - a for a, b in zip(old, new, strict=True)]
    if (new[0] - new[3]) % 12 in (0, 7) and moves[0] * moves[3] > 0 and abs(moves[0]) > 2:
        yield FAULT  # A hidden fifth or octave between the outer voices.
    for i, j in _PAIRS:
        if (old[i] - old[j]) % 12 == 6 and (new[i] - new[j]) % 12 == 7 and moves[i] * moves[j] > 0:
            yield FAULT if j == 3 else 6  # A diminished fifth that becomes perfect.
    for i in range(3):
        if new[i] < old[i + 1] or new[i + 1] > old[i]:
            yield FAULT / 2  # One voice passes the note that its neighbour has just left.
    if min(moves) > 0 or max(moves) < 0:
        yield 6


def ensemble_cost(old: tuple[int, ...], new: tuple[int, ...]) -> float:
    """How the voices move against each other, given as MIDI numbers."""
    return sum(_faults(old, new))
