"""Habits of simulated learners who transpose, invert and make modes. None is from the product."""

import re
from random import Random

from harness.learners import Seen, _height, _key, pitches

_FIFTHS = "FCGDAEB"
_PLAIN = {True: (2, 4, 5, 7, 9, 11, 12), False: (2, 3, 5, 7, 8, 10, 12)}


def _at(step: int, height: int) -> tuple[int, int]:
    return step, height - _height((step, 0))


def wrong_way(seen: Seen, _random: Random) -> str | None:
    if seen.exercise == "new-key":
        return str(2 * seen.sharps - int(seen.right))
    if seen.by_ear:
        return seen.right[1:] if seen.right[0] == "-" else f"-{seen.right}"
    if seen.exercise == "other-clef" and not seen.pad:
        return str(-int(seen.right))
    pairs = zip(seen.notes, pitches(seen.right), strict=False)
    return _key(*(_at(2 * a[0] - b[0], 2 * _height(a) - _height(b)) for a, b in pairs)) or None


def signature_kept(seen: Seen, _random: Random) -> str | None:
    if seen.exercise == "new-key":
        return str(seen.sharps)
    if seen.exercise != "transpose" or seen.by_ear:
        return None
    order = [_FIFTHS.index("CDEFGAB"[step % 7]) for step, _ in pitches(seen.right)]
    alters = [(at < seen.sharps) - (6 - at < -seen.sharps) for at in order]
    return _key(*zip((step for step, _ in pitches(seen.right)), alters, strict=True))


def quality_kept(seen: Seen, _random: Random) -> str | None:
    if seen.exercise == "invert":
        return seen.right.translate(str.maketrans("MmAd", "mMdA"))
    if seen.facts[0] != "inverted-intervals":
        return None
    [low], [high] = map(pitches, seen.facts[1:])
    letters = high[0] - low[0]
    wider = _height(high) - _height(low) - _PLAIN[True][letters - 1]
    # The opposite quality lies as far the other side of perfect, or of halfway to minor.
    return _key((high[0], high[1] - 2 * wider - (letters not in (3, 4, 7))))


def plain_scale(seen: Seen, _random: Random) -> str | None:
    major = bool(re.search("lydian|major", seen.facts[-1]))
    if not seen.pad:
        return "major" if major else "natural-minor"
    tonic, sizes = seen.notes[0], _PLAIN[major][: len(pitches(seen.right))]
    return _key(*(_at(tonic[0] + n, _height(tonic) + size) for n, size in enumerate(sizes, 1)))
