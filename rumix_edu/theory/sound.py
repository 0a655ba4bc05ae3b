"""What to play, as plain data. The browser makes the sound."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from rumix_edu.theory.figure import Score
from rumix_edu.theory.note import Note
from rumix_edu.theory.performance import Performance


@dataclass(frozen=True)
class Tone:
    note: Note | None
    """None is a metronome click."""
    start: float
    seconds: float
    loudness: float = 1.0
    """0 is silent, which still lights the tone's `ref`."""
    ref: str = ""
    """The item of a score to light up while the tone lasts: see `item_ref`."""


@dataclass(frozen=True)
class Sound:
    tones: tuple[Tone, ...]
    label: str = "Hear it"

    @property
    def seconds(self) -> float:
        return max((tone.start + tone.seconds for tone in self.tones), default=0)

    @property
    def unlit(self) -> "Sound":
        """The same sound, lighting no note in any picture."""
        tones = (Tone(tone.note, tone.start, tone.seconds, tone.loudness) for tone in self.tones)
        return Sound(tuple(tones), self.label)

    def then(self, other: "Sound", gap: float = 0.1) -> "Sound":
        wait = self.seconds + gap
        later = tuple(replace(tone, start=tone.start + wait) for tone in other.tones)
        return Sound(self.tones + later, self.label)


def item_ref(bar: int, layer: int, index: int) -> str:
    return f"{bar}-{layer}-{index}"


def melody(notes: Iterable[Note], label: str = "Hear it", pace: float = 0.45) -> Sound:
    """Notes one after another; the last rings on."""
    return _melody(tuple(notes), label, pace)


@lru_cache(1024)
def _melody(line: tuple[Note, ...], label: str, pace: float) -> Sound:
    """Every card on the table has one, at every press."""
    tones = (
        Tone(note, i * pace, pace if i < len(line) - 1 else max(pace, 0.8))
        for i, note in enumerate(line)
    )
    return Sound(tuple(tones), label)


def together(notes: Iterable[Note], label: str = "Hear it") -> Sound:
    return Sound(tuple(Tone(note, 0, 1.1, 0.8) for note in notes), label)


def broken_then_struck(notes: Iterable[Note], label: str = "Hear it") -> Sound:
    return _broken_then_struck(tuple(notes), label)


@lru_cache(256)
def _broken_then_struck(line: tuple[Note, ...], label: str) -> Sound:
    return melody(line, label).then(together(line), gap=0)


def performed(performance: Performance, wait: float = 0) -> tuple[Tone, ...]:
    """Rests are silent tones."""
    tones = []
    for stroke in performance.strokes:
        start = performance.seconds(stroke.start)
        seconds = performance.seconds(stroke.start + stroke.beats) - start
        tones.append(
            Tone(stroke.note, wait + start, seconds, stroke.loudness, item_ref(*stroke.place))
        )
    return tuple(tones)


@lru_cache(maxsize=32)
def perform(score: Score, tempo: float = 100, label: str = "Hear it") -> Sound:
    """A score as it sounds."""
    # A row of whole notes with no meter is a list to hear, so it goes five times as fast.
    return Sound(performed(Performance(score, tempo * (1 if score.meter else 5))), label)
