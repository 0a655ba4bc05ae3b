"""The melodies of Fives: our own, and a teacher's, each as a title and a line of notation."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate, groupby
from typing import Protocol, runtime_checkable

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.engine.options import Option, Setting
from rumix_edu.questions.facts import write
from rumix_edu.theory.figure import Item, Layer, Score
from rumix_edu.theory.key import key_with
from rumix_edu.theory.notation import with_tuplets
from rumix_edu.theory.note import Note
from rumix_edu.theory.tune import read_score

TUNES = {
    "twinkle": "Twinkle, Twinkle, Little Star\nC4 C4 G4 G4 | A4 A4 G4/2 | F4 F4 E4 E4 | D4 D4 C4/2",
    "clair": "Au clair de la lune\n[key D] D4 D4 D4 E4 | F#4/2 E4/2 | D4 F#4 E4 E4 | D4/1",
    "hans": "Hänschen klein\n[key G] D5 B4 B4/2 | C5 A4 A4/2 | G4 B4 D5 D5 | G4/2 r/2",
    "moon": "Der Mond ist aufgegangen\n[key F] F4 | G4 F4 Bb4 A4 | G4/2 F4",
    "winter": "Winter, ade\n[3/4] [key G] B4 B4 A4 | G4/2. | B4 B4 A4 | G4/2.",
    "joy": "Joy to the World\n[2/4] [key D] D5 C#5/8. B4/16 | A4/4. G4/8 | F#4 E4 | D4/4. r/8",
    "elise": "Für Elise\n[3/8] [key Am] E5/16 D#5/16 | E5/16 D#5/16 E5/16 B4/16 D5/16 C5/16 | A4/8",
}
"""Saves rely on these. Change none: add another."""
MOST_NOTES, MOST_MEASURES, LONGEST_TITLE = 48, 16, 40


@runtime_checkable
class Tune(Protocol):
    """What `rx.tune` and `rx.piece` give. Their own classes draw, which a game's rules may not."""

    score: Score
    title: str


@dataclass(frozen=True)
class Melody:
    title: str
    score: Score

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """Those that are asked for. A note that is repeated at once counts once."""
        every = (note for *_, item in self.score.line(0) for note in item.notes)
        return tuple(note for note, _ in groupby(every))

    @cached_property
    def places(self) -> tuple[int, ...]:
        """For each note and rest of the score, how far into `notes` it is."""
        found, last, place = [], None, -1
        for *_, item in self.score.line(0):
            if item.notes and item.notes != last:
                last, place = item.notes, place + 1
            found.append(place)
        return tuple(found)


@lru_cache(maxsize=32)
def read_melody(text: str) -> Melody:
    title, _, typed = text.partition("\n")
    score = read_score([typed])
    opening, items = score.settings[0], [item for *_, item in score.line(0)]
    if any(len(item.notes) > 1 or item.grace for item in items) or any(
        setting.sharps != opening.sharps for setting in score.settings
    ):
        raise RumixError("It must be one line of notes, in one key.")
    bars = (replace(bar, sharps=None, clefs=()) for bar in score.bars)
    first, *others = bars
    score = Score((replace(first, meter=None), *others), score.clef, opening.meter, opening.sharps)
    melody = Melody(title[:LONGEST_TITLE], score)
    if not 3 <= len(melody.notes) <= 4 * MOST_NOTES:
        raise RumixError(f"It must have from 3 to {4 * MOST_NOTES} changes of note.")
    return melody


def _typed(layer: Layer, after: Item) -> str:
    """The top notes, with no signs."""
    words = []
    for item, following in zip(layer, (*layer[1:], after), strict=True):
        top = max(item.notes, default=None)
        tied = top in item.held_into(following) and top == max(following.notes)
        value = write(replace(item, tie=tied, rest="")).removeprefix("r")
        words.append("R" if item.rest == "measure" else f"{write(top) if top else 'r'}/{value}")
    return " ".join(with_tuplets(words, layer, lambda t: f"{t.count}:{t.within}"))


def write_melody(music: Tune) -> str:
    """The opening of the top voice as it is written, up to any change of key."""
    score = music.score
    layers = [bar.layers[0] for bar in score.bars]
    sizes = [sum(bool(item.notes) for item in layer) for layer in layers]
    start = next((b for b, size in enumerate(sizes) if size), 0)
    sharps, bars = score.signature(start, 0), [start]
    for b, total in enumerate(accumulate(sizes[start : MOST_MEASURES + start]), start):
        if b > start and (total > MOST_NOTES or score.signature(b, 0) != sharps or not layers[b]):
            break
        bars += [b] * (b > start)
    words, meter = [f"[key {write(key_with(sharps, 'major').tonic)[:-1]}]"], None
    for b in bars:
        setting = score.settings[b]
        after = layers[b + 1][0] if b + 1 in bars else Item(())
        short = b > start and setting.length < setting.meter.length
        words += [f"[{setting.meter}]" * (setting.meter != meter), _typed(layers[b], after)]
        words.append("||" if short else "|")
        meter = setting.meter
    title = " ".join(music.title.replace("<var>", "").replace("</var>", "").split())
    return f"{title[:LONGEST_TITLE] or 'Your tune'}\n{' '.join(filter(None, words[:-1]))}"


class PieceOption(Option):
    """It takes a tune or a piece, and holds its melody as text, so that a save has all of it."""

    def read(self, name: str, value: object) -> Setting:
        if value is None or (isinstance(value, str) and not value):
            return ""
        if not (isinstance(value, Tune) or (isinstance(value, str) and "\n" in value)):
            raise RumixError(
                f'{name} cannot be {quote(value)}. Give rx.piece("minuet.mxl") or rx.tune(...).'
            )
        text = write_melody(value) if isinstance(value, Tune) else value
        try:
            read_melody(text)
        except RumixError as error:
            raise RumixError(
                f"That melody cannot be played in Fives. {error} Choose other measures or another "
                "part."
            ) from None
        return text
