"""Simulated learners. They import nothing from the product, so that they cannot share its errors.

A habit looks at a question's item and picture, and at the key of the right answer, but never at its
words. It returns the key that it would give instead, or None if it has no bearing on the question.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from random import Random

Pitch = tuple[int, int]
"""Letters above C0, and semitones of accidental."""
_LETTERS, _WHITE = "CDEFGAB", (0, 2, 4, 5, 7, 9, 11)
_BOTTOM_LINE = {"treble": 30, "bass": 18, "alto": 24, "tenor": 22}


@dataclass(frozen=True)
class Seen:
    """A question, as plain text and numbers."""

    exercise: str
    facts: list[str]
    """The parts of its item that follow the clef."""
    right: str
    listed: list[str]
    """The answers on offer; or, if the answer is built, some tempting ones."""
    pad: str
    """What the answer is built on. Empty if it is chosen."""
    clef: str
    notes: list[Pitch]
    """Those that are drawn."""
    lengths: list[tuple[Fraction, bool]]
    """The beats of each note or rest that is drawn, and whether it sounds."""
    by_ear: bool
    time: str = ""
    """The time signature that is drawn."""
    sharps: int = 0
    """The key signature that is drawn."""


def pitches(key: str) -> list[Pitch]:
    found = re.findall(r"([A-G])(#*)(b*)(\d)", key) if re.match("[A-G][#b]*[1-7]", key) else []
    return [(7 * int(o) + _LETTERS.index(n), len(up) - len(down)) for n, up, down, o in found]


def _key(*notes: Pitch) -> str:
    return ",".join(f"{_LETTERS[s % 7]}{'#' * a}{'b' * -a}{s // 7}" for s, a in notes)


def _height(note: Pitch) -> int:
    return 12 * (note[0] // 7) + _WHITE[note[0] % 7] + note[1]


def _misread(seen: Seen, shift: int, *, writing: int) -> str | None:
    """A note that is read `shift` letters out, or written `writing` places out."""
    if seen.exercise != "note":
        return None
    [(step, alter)] = pitches(seen.facts[0])
    return _key((step + writing if seen.pad == "staff" else 28 + (step + shift) % 7, alter))


def other_clef(seen: Seen, _random: Random) -> str | None:
    other = "bass" if seen.clef == "treble" else "treble"
    shift = (_BOTTOM_LINE[other] - _BOTTOM_LINE[seen.clef] + 3) % 7 - 3
    return _misread(seen, shift, writing=-shift)


def off_by_one_line(seen: Seen, random: Random) -> str | None:
    shift = random.choice((-2, 2))
    return _misread(seen, shift, writing=shift)


def counted_from_zero(seen: Seen, random: Random) -> str | None:
    if seen.by_ear:
        return None
    if seen.pad:
        [(start, _)], [(end, _)] = seen.notes, pitches(seen.right)
        return _key((end + (1 if end >= start else -1), 0))
    moves = abs(seen.notes[1][0] - seen.notes[0][0])
    names = [name for name in seen.listed if name.lstrip("PMmAd") == str(moves)]
    return random.choice(names) if names else None


def wrong_spelling(seen: Seen, _random: Random) -> str | None:
    """Takes the other name of each black key."""
    right = pitches(seen.right)
    if not right or seen.pad == "keyboard":
        return None
    twins = ((step + alter, 0) for step, alter in right)
    return _key(*((t[0], _height(n) - _height(t)) for n, t in zip(right, twins, strict=True)))


def major_for_minor(seen: Seen, _random: Random) -> str | None:
    if not seen.pad:
        return re.sub(r"^minor$", "major", re.sub(r"^m(?=\d)", "M", seen.right))
    if not re.fullmatch(r"minor|m\d+", seen.facts[-1]):
        return None
    (step, alter), *others = pitches(seen.right)
    return _key((step, alter + 1), *others)


def bass_for_root(seen: Seen, _random: Random) -> str | None:
    if seen.exercise == "root":
        return _key(min(seen.notes))
    if not seen.pad:
        return "0"
    # Asked for an inversion of C major, it puts the C at the bottom.
    tones = pitches(seen.right)
    root = next(t for t in tones if {(s - t[0]) % 7 for s, _ in tones} <= {0, 2, 4, 6})
    low = root[0] - 7 * (root[0] > tones[0][0] and root[0] - 7 >= _BOTTOM_LINE[seen.clef] - 3)
    return _key(*sorted((low + (step - low) % 7, alter) for step, alter in tones))


def rest_not_counted(seen: Seen, _random: Random) -> str | None:
    if seen.by_ear:
        return None
    beats = sum((beats for beats, sounds in seen.lengths if sounds), Fraction(0))
    if not seen.pad:
        return str(beats)
    whole, half = divmod(int(2 * (4 - beats)), 2)
    return ",".join("4" * whole + "8" * half)


def sharps_for_flats(seen: Seen, _random: Random) -> str | None:
    return str(-int(seen.right))


def _shaped(seen: Seen, bass: int, letters: set[int]) -> str | None:
    """The tempting chord that has these letters, counted from this bass."""
    for key in seen.listed:
        steps = [step for step, _ in pitches(key)]
        if (min(steps) - bass) % 7 == 0 and {(step - bass) % 7 for step in steps} == letters:
            return key
    return None


def numeral_from_bass(seen: Seen, _random: Random) -> str | None:
    """Takes a numeral to give the degree of the lowest note."""
    if seen.pad:
        steps = [step for step, _ in pitches(seen.right)]
        root = next(r for r in steps if {(step - r) % 7 for step in steps} == {0, 2, 4})
        return _shaped(seen, root, {(step - steps[0]) % 7 for step in steps})
    found = re.fullmatch("([1-7])([bc])", seen.right)
    return found and str((int(found[1]) + 2 * "bc".index(found[2]) + 1) % 7 + 1)


def dominant_not_raised(seen: Seen, _random: Random) -> str | None:
    key, chord = seen.facts
    if not (seen.pad and key.endswith("minor") and chord[0] == "5"):
        return None
    tones = pitches(seen.right)
    third = next(t for t in tones if {(s - t[0]) % 7 for s, _ in tones} == {0, 2, 5})
    return _key(*((step, alter - ((step, alter) == third)) for step, alter in tones))


def cadence_backwards(seen: Seen, _random: Random) -> str | None:
    return {"half": "authentic", "authentic": "half"}.get(seen.right)


def cadence_first_chord(seen: Seen, _random: Random) -> str | None:
    return {"plagal": "authentic", "authentic": "plagal"}.get(seen.right)


def tune_note_as_root(seen: Seen, _random: Random) -> str | None:
    return str((int(seen.facts[1][0]) - 1) % 7 + 1) if seen.exercise == "harmonize" else None


def slash_backwards(seen: Seen, _random: Random) -> str | None:
    if seen.pad and seen.facts[-1] != "0":
        return _shaped(seen, pitches(seen.right)[0][0], {0, 2, 4})
    return f"back{seen.right}"


Habit = Callable[[Seen, Random], str | None]


def _anywhere(seen: Seen, random: Random) -> str:
    """A built answer with one part changed at random."""
    if seen.pad == "rhythm":
        return ",".join(random.choices("248", k=random.randint(1, 3)))
    notes = pitches(seen.right)
    at = random.randrange(len(notes))
    signed = any(alter for key in seen.listed for _, alter in pitches(key))
    notes[at] = (notes[at][0] + random.randint(-4, 4), random.choice((0, 0, 1, -1)) * signed)
    return _key(*notes)


@dataclass(frozen=True)
class Learner:
    slips: float
    """How often an answer that would have been right is a random wrong one."""
    habit: Habit | None = None
    strength: float = 0.75
    """How often the habit is followed."""
    tempted: bool = False
    """Whether slips in building land only on the tempting answers, which look like habits."""

    def answer(self, seen: Seen, random: Random, is_wrong: Callable[[str], bool]) -> str:
        """`is_wrong` is false of a right answer, and of one that cannot be given."""
        if self.habit and random.random() < self.strength:
            key = self.habit(seen, random)
            if key and is_wrong(key):
                return key
        if random.random() >= self.slips:
            return seen.right
        free = seen.pad not in ("", "signature", "barlines") and not self.tempted
        while True:
            slip = _anywhere(seen, random) if free else random.choice(seen.listed)
            if is_wrong(slip):
                return slip
