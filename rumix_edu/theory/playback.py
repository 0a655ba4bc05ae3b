"""Playing a score, with a count-in, a metronome and muted layers."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.theory.figure import Score
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.performance import Performance
from rumix_edu.theory.sound import Sound, Tone, performed

STRONG, WEAK = 1.4, 0.7


def check_tempo(tempo: float) -> None:
    if not isinstance(tempo, int | float) or not 20 <= tempo <= 300:
        raise RumixError(f"{quote(tempo)} is not a tempo. Give 20 to 300 quarter notes a minute.")


def in_reply(sound: Sound) -> Sound:
    """It lights only the last picture of an explanation, for when other music is in view."""
    return replace(sound, tones=tuple(replace(t, ref=t.ref and f"{t.ref}!") for t in sound.tones))


def clicks(starts: Iterable[float]) -> list[Tone]:
    """The beats of one measure. The first is louder."""
    return [Tone(None, start, 0.05, WEAK if n else STRONG) for n, start in enumerate(starts)]


def playback(
    score: Score,
    tempo: float,
    *,
    count_in: bool = False,
    metronome: bool = False,
    muted: Collection[int] = frozenset(),
    label: str = "Play",
) -> Sound:
    """An unfinished bar takes its full time, so the pulse stays steady.

    Empty bars at the end are left out. A muted layer, counted from 0, is silent but still lights.
    """
    check_tempo(tempo)
    bars = list(score.bars)
    while bars and not any(bars[-1].layers):
        bars.pop()
    performance = Performance(replace(score, bars=tuple(bars)), tempo, padded=True)
    meter = score.meter or FOUR_FOUR
    wait = float(meter.length) * 60 / tempo if count_in else 0
    tones = clicks(float(time) * 60 / tempo for time in meter.beat_starts) if count_in else []
    tones += [
        replace(tone, loudness=0) if stroke.place[1] in muted else tone
        for stroke, tone in zip(performance.strokes, performed(performance, wait), strict=True)
    ]
    for bar, start in performance.route if metronome else ():
        times = score.settings[bar].meter.beat_starts
        tones += clicks(wait + performance.seconds(start + time) for time in times)
    return Sound(tuple(sorted(tones, key=lambda tone: tone.start)), label)
