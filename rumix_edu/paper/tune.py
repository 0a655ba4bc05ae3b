"""`rx.tune`: music that draws itself, plays, and is saved as a file or on paper."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from rumix_edu.base.errors import RumixError, listing, quote
from rumix_edu.base.text import clean
from rumix_edu.paper.document import Document, Heading, Music
from rumix_edu.paper.ink import inked
from rumix_edu.render.draw import draw
from rumix_edu.render.export import midi, musicxml
from rumix_edu.theory import key as keys
from rumix_edu.theory.clef import clef_named
from rumix_edu.theory.explained import Explained, explanation_of
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Score
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.playback import check_tempo
from rumix_edu.theory.steps.tune import explain_score
from rumix_edu.theory.to_music21 import to_music21
from rumix_edu.theory.transposing import transposed
from rumix_edu.theory.tune import Voices, read_score, writable
from rumix_edu.theory.wording import Wording, marked

if TYPE_CHECKING:
    import music21

ENDINGS = (".musicxml", ".xml", ".mid", ".midi", ".svg", ".pdf")


@dataclass(frozen=True, repr=False)
class Tune(Explained):
    score: Score
    tempo: float = 100
    title: str = ""
    key: keys.Key | None = None

    @property
    def meter(self) -> Meter:
        return self.score.settings[0].meter

    @property
    def notes(self) -> tuple[Note, ...]:
        """One for each notehead, a voice at a time."""
        lines = map(self.score.line, range(len(self.score.staff_of)))
        return tuple(n for line in lines for *_, item in line for n in (*item.grace, *item.notes))

    def transpose(self, interval: str | Interval) -> Self:
        """Up by "M2", or down by "-P5"."""
        signed = bool(self.key or self.score.sharps)
        score = transposed(self.score, interval, signed=signed)
        return replace(self, score=score, key=self.key and self.key.transpose(interval))

    def drawn(self, clef: str | None = None) -> Score:
        return self.score if clef is None else self.score.in_clef(clef_named(clef))

    def to_music21(self) -> "music21.stream.Score":
        return to_music21(self.score, self.tempo)

    def file(self, ending: str, paper: str = "a4") -> bytes:
        """What `save` writes for one of `ENDINGS`."""
        title = Wording().plain(marked(self.title)) if "<var>" in self.title else self.title
        if ending in (".mid", ".midi"):
            return midi(self.score, self.tempo, padded=False)
        if ending == ".svg":
            return _picture(self.score).encode()
        if ending == ".pdf":
            heading = [Heading(title, 1)] if title else []
            return Document(title or "Music", [*heading, Music(self.score)]).pdf(paper)
        return musicxml(self.score, self.tempo, title, padded=False)

    def save(self, path: str | os.PathLike[str], paper: str = "a4") -> Path:
        """Write MusicXML, MIDI, SVG or PDF, by the name's ending. It replaces an older file."""
        target = Path(str(path).strip())
        if not isinstance(path, str | os.PathLike) or target.suffix.lower() not in ENDINGS:
            raise RumixError(f"{quote(path)} is not a name that ends in {listing(ENDINGS, 'or')}.")
        data = self.file(target.suffix.lower(), paper)
        try:
            target.expanduser().write_bytes(data)
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise RumixError(f"{quote(str(path))} could not be written: {cause}.") from None
        return target

    def __repr__(self) -> str:
        return f"<tune {self.title!r}: {len(self.score.bars)} measures of {self.meter}>"


def _picture(score: Score) -> str:
    """An SVG that stands by itself. Its notes and rests have those classes, as Verovio's do."""

    def named(found: re.Match[str]) -> str:
        bar, layer, index = map(int, found.groups())
        return f'<g class="{"note" if score.bars[bar].layers[layer][index].notes else "rest"}"'

    drawing = draw(Wording().apply(score))
    svg = re.sub(r'<g data-ref="(\d+)-(\d+)-(\d+)"', named, drawing.svg)
    size = f'width="{drawing.width * 12:.0f}" style="background:white"'
    return inked(svg.replace('aria-hidden="true"', size, 1))


@explanation_of.register
def _tune(music: Tune, clef: str | None) -> Explanation:
    return explain_score(music.drawn(clef), music.key, music.tempo, marked(music.title))


def tune(
    *layers: Voices,
    time: str | Meter = "4/4",
    key: keys.Key | str | None = None,
    tempo: int = 100,
    title: str = "",
    clef: str | Sequence[str | None] | None = None,
    names: str = "english",
) -> Tune:
    """Music with one string a staff, or a list of two for two voices, and | between measures."""
    check_tempo(tempo)
    home = None if key is None else writable(keys.key(key, names=names))
    score = read_score(layers, meter(time), home.sharps if home else 0, clef, names)
    return Tune(score, tempo, clean(title, "a title"), home)
