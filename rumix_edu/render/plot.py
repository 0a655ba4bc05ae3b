"""A chart as SVG that can stand anywhere in a page, and follows its theme.

matplotlib draws it. There is no matplotlib on the site, where the same marks are written directly.
"""

import io
import math
import re
import xml.etree.ElementTree as ET
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, Literal, NamedTuple

from rumix_edu.base import place

# matplotlib knows no CSS variables, so each is drawn in a colour of its own and swapped afterwards.
_VARIABLES = ("ink", "soft", "edge", "paper", "base", "right", "wrong", "guide")
_COLOUR = {name: f"#0000f{number}" for number, name in enumerate(_VARIABLES)}
_SWAPS = {colour: f"var(--{name})" for name, colour in _COLOUR.items()}
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
Point = tuple[float, float]
Align = Literal["left", "center", "right"]


class Paint(NamedTuple):
    """Colours are the names of the theme's variables. A shape with no fill is an open line."""

    fill: str = ""
    opacity: float = 1
    edge: str = ""
    width: float = 1


class _Words(NamedTuple):
    at: Point
    text: str
    colour: str
    size: int
    align: Align
    upright: bool


class Plot:
    """Measured in points from its top left corner. Words lie over shapes."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._shapes: list[tuple[Sequence[Point], Paint]] = []
        self._words: list[_Words] = []

    def text(
        self,
        x: float,
        y: float,
        words: str,
        colour: str = "ink",
        *,
        size: int = 13,
        align: Align = "center",
        upright: bool = False,
    ) -> None:
        """Words whose baseline is at `y`. Upright ones read from the bottom up."""
        self._words.append(_Words((x, y), words, colour, size, align, upright))

    def shape(self, points: Iterable[Point], paint: Paint) -> None:
        self._shapes.append(([*points], paint))

    def line(self, left: float, right: float, y: float) -> None:
        self.shape([(left, y), (right, y)], Paint(edge="soft"))

    def bar(self, left: float, top: float, width: float, height: float, paint: Paint) -> None:
        right, bottom = left + width, top + height
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], paint)

    def note_head(self, x: float, y: float, paint: Paint) -> None:
        angles = (math.tau * n / 24 for n in range(24))
        tilt = complex(math.cos(-0.35), math.sin(-0.35))
        oval = (complex(7.5 * math.cos(a), 6 * math.sin(a)) * tilt for a in angles)
        self.shape(((x + point.real, y + point.imag) for point in oval), paint)

    def svg(self, extra: str = "") -> str:
        body = self._written() if place.on_site() else self._plotted()
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'fill="currentColor" aria-hidden="true">{body}{extra}</svg>'
        )

    def _plotted(self) -> str:
        """Only shapes and words are kept: ids and a style sheet would clash with the page."""
        # matplotlib is slow to import, and pyplot would take over the notebook's display.
        from matplotlib import rc_context
        from matplotlib.figure import Figure
        from matplotlib.patches import Polygon

        figure = Figure(figsize=(self.width / 72, self.height / 72), frameon=False)
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, self.width), ylim=(self.height, 0))
        axes.set_axis_off()
        for points, (fill, opacity, edge, width) in self._shapes:
            shape = Polygon(points, closed=bool(fill), linewidth=width, joinstyle="round")
            shape.set_facecolor((_COLOUR[fill], opacity) if fill else "none")
            shape.set_edgecolor(_COLOUR.get(edge, "none"))
            axes.add_artist(shape)
        for at, text, colour, size, align, upright in self._words:
            style: dict[str, Any] = {"size": size, "ha": align, "rotation": 90 * upright}
            axes.text(
                *at, text, color=_COLOUR[colour], parse_math=False, rotation_mode="anchor", **style
            )
        saved = io.StringIO()
        with rc_context({"svg.fonttype": "none", "savefig.bbox": "standard"}):
            figure.savefig(saved, format="svg")
        return "".join(map(_themed, ET.fromstring(saved.getvalue()).iterfind("{*}g//*")))

    def _written(self) -> str:
        body = []
        for points, (fill, opacity, edge, width) in self._shapes:
            path = "M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in points) + " z" * bool(fill)
            style = f"fill: var(--{fill}); fill-opacity: {opacity:g}" if fill else "fill: none"
            if edge:
                style += f"; stroke: var(--{edge}); stroke-width: {width}; stroke-linejoin: round"
            body.append(f'<path d="{path}" style="{style}"/>')
        for (x, y), text, colour, size, align, upright in self._words:
            style = f"font-size: {size}px; text-anchor: {_ANCHORS[align]}; fill: var(--{colour})"
            turn = f"rotate({-90 * upright} {x:g} {y:g})"
            attributes = f'x="{x:g}" y="{y:g}" transform="{turn}" style="{style}"'
            body.append(f"<text {attributes}>{escape(text)}</text>")
        return "".join(body)


def _themed(element: ET.Element) -> str:
    tag = element.tag.rpartition("}")[2]
    if tag not in ("path", "text"):
        return ""
    kept = {k: v for k, v in element.attrib.items() if k in ("d", "x", "y", "transform", "style")}
    style = re.sub(r"font-family:[^;]*;?", "", kept.get("style", ""))
    kept["style"] = re.sub(r"#\w{6}", lambda found: _SWAPS.get(found[0], found[0]), style)
    attributes = "".join(f' {k}="{escape(" ".join(v.split()))}"' for k, v in kept.items())
    return f"<{tag}{attributes}>{escape(element.text or '')}</{tag}>"
