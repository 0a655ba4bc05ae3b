"""The piano keyboard diagram."""

from dataclasses import dataclass
from html import escape

from rumix_edu.theory.figure import Keyboard
from rumix_edu.theory.names import typeset
from rumix_edu.theory.note import BLACK_KEYS

WHITE, TALL = 30, 84
_FEWEST_WHITE = 10


@dataclass(frozen=True)
class KeyShape:
    midi: int
    left: int
    width: int
    height: int

    @property
    def black(self) -> bool:
        return self.midi % 12 in BLACK_KEYS


def key_shapes(keyboard: Keyboard) -> list[KeyShape]:
    """The keys to draw, white ones first. Groups of black keys are never cut in two."""
    wanted = [key.midi for key in keyboard.marked] + list(keyboard.span) or [60]
    low, high = min(wanted), max(wanted)
    while low % 12 not in (0, 5):
        low -= 1
    while high % 12 not in (4, 11) or (high - low + 1) * 7 < (_FEWEST_WHITE - 0.5) * 12:
        high += 1
    whites: list[KeyShape] = []
    blacks = []
    for midi in range(low, high + 1):
        if midi % 12 in BLACK_KEYS:
            blacks.append(KeyShape(midi, len(whites) * WHITE - 10, 20, 50))
        else:
            whites.append(KeyShape(midi, len(whites) * WHITE, WHITE, TALL))
    return whites + blacks


def keyboard_width(keyboard: Keyboard) -> int:
    return WHITE * sum(not shape.black for shape in key_shapes(keyboard))


def draw_keyboard(keyboard: Keyboard) -> str:
    """A keyboard whose labels are plain text, as SVG."""
    # A key marked twice keeps its first mark, so that a tonic stays the tonic.
    marks = {key.midi: key for key in reversed(keyboard.marked)}
    body = ""
    for shape in key_shapes(keyboard):
        mark = marks.get(shape.midi)
        role = f' class="rx-key-{mark.role or "step"}"' if mark else ""
        body += (
            f'<rect{role} x="{shape.left}" y="-3" width="{shape.width}" rx="3" stroke="#555" '
            f'data-key="{shape.midi}" '
            f'height="{shape.height + 3}" fill="{"#222" if shape.black else "#fff"}"/>'
        )
        if mark and mark.label:
            size = min(13, round(1.55 * shape.width / len(mark.label)))
            body += (
                f'<text x="{shape.left + shape.width / 2}" y="{shape.height - 8}" '
                f'font-size="{size}">{escape(typeset(mark.label))}</text>'
            )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {keyboard_width(keyboard)} {TALL}" '
        f'text-anchor="middle" font-weight="700" fill="#111" aria-hidden="true">{body}</svg>'
    )
