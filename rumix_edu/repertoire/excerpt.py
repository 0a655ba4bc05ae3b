"""Part of a score: some of its bars, and some of its staves."""

from collections.abc import Sequence
from dataclasses import replace

from rumix_edu.theory.figure import Bar, Score


def parts_of(score: Score) -> list[list[int]]:
    """The staves of each part. Those under one brace belong to one player."""
    found: list[list[int]] = []
    for n in range(len(score.system)):
        if not (n and score.system[n - 1].braced):
            found.append([])
        found[-1].append(n)
    return found


def cut(score: Score, bars: range, staves: Sequence[int]) -> Score:
    """It opens with the clefs and signatures then in force, and its measures keep their numbers."""
    opening = score.settings[bars.start]
    kept = score.bars[bars.start : bars.stop]
    used = {
        staff: [
            n
            for n, owner in enumerate(score.staff_of)
            if owner == staff and any(bar.layers[n] for bar in kept)
        ]
        for staff in staves
    }

    def thinned(bar: Bar) -> Bar:
        layers = tuple(bar.layers[n] for staff in staves for n in used[staff])
        return replace(bar, layers=layers, clefs=bar.clefs and tuple(bar.clefs[n] for n in staves))

    first, *others = map(thinned, kept)
    system = tuple(
        replace(
            score.system[n],
            clef=opening.clefs[n],
            voices=len(used[n]),
            braced=score.system[n].braced and n + 1 in staves,
        )
        for n in staves
    )
    first = replace(first, meter=None, sharps=None, clefs=())
    part = Score((first, *others), system[0].clef, opening.meter, opening.sharps, staves=system)
    return replace(part, first_number=score.numbers[bars.start] + bool(part.settings[0].start))
