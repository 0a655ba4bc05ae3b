"""A whole score at another pitch."""

import re
from dataclasses import replace

from rumix_edu.base.errors import RumixError
from rumix_edu.theory.figure import Item, Score, moved, shifted
from rumix_edu.theory.interval import code_name
from rumix_edu.theory.note import Interval, Note, move_of
from rumix_edu.theory.parse import note
from rumix_edu.theory.wording import an

_ROOT = re.compile(r"(?:^|(?<=/))[A-G](?:[#♯]{1,2}|[b♭]{1,2}|[𝄪𝄫])?")
_SYMBOL = re.compile(r"[A-G](?:[#♯b♭𝄪𝄫\d+°øΔ()/M-]|m|maj|min|dim|aug|sus|add|alt|(?<=/)[A-G])*")


def transposed(score: Score, interval: str | Interval, *, signed: bool = True) -> Score:
    """Notes, key signatures and chord symbols all move. Without `signed`, no signature is added."""
    code, up = move_of(interval)
    way = code if up else f"-{code}"

    def move(notes: tuple[Note, ...]) -> tuple[Note, ...]:
        return tuple(moved(one, way) for one in notes)

    def item_moved(item: Item) -> Item:
        above = item.above
        if _SYMBOL.fullmatch(above):
            above = _ROOT.sub(lambda root: moved(note(root[0]), way).name(), above)
        notes, untied, grace = move(item.notes), move(item.untied), move(item.grace)
        return replace(item, notes=notes, untied=untied, grace=grace, above=above)

    def signature(sharps: int) -> int:
        if abs(new := shifted(sharps, way)) > 7:
            raise RumixError(
                f"Going {'up' if up else 'down'} by {an(code_name(code))} would need "
                f"{abs(new)} {'sharps' if new > 0 else 'flats'}. Choose another interval "
                "with as many semitones, such as m2 for A1."
            )
        return new

    sharps = signature(score.sharps) if signed else score.sharps
    bars = tuple(
        bar if bar.sharps is None else replace(bar, sharps=signature(bar.sharps))
        for bar in score.with_items(item_moved).bars
    )
    return replace(score, bars=bars, sharps=sharps)
