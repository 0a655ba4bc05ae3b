"""A whole score as people type it: one text a voice, with barlines and changes between them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from rumix_edu.base.errors import RumixError, fold, quote
from rumix_edu.base.text import clean
from rumix_edu.theory.clef import Clef, clef_for, clef_named
from rumix_edu.theory.figure import Bar, Item, Layer, Score, Staff, duration
from rumix_edu.theory.key import Key, key
from rumix_edu.theory.meter import FOUR_FOUR, Meter, meter
from rumix_edu.theory.notation import MOST_LAYERS, Reader, tokens
from rumix_edu.theory.playback import check_tempo
from rumix_edu.theory.signs import SIGNS

MOST_BARS = 500
MOST_ITEMS = 10_000
LONGEST = 60_000
"""The text of one voice."""
Voices = str | Sequence[str]
"""The text of a staff, or one for each of its two voices."""


@dataclass
class _Typed:
    """One measure of one voice."""

    before: str = ""
    changes: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    after: str = ""


def _measures(text: str) -> list[_Typed]:
    found = [_Typed()]
    for word in tokens(clean(text, "a tune", LONGEST)):
        now = found[-1]
        if "|" in word and word[0] != "[":
            if now.words:
                now.after = word
                found.append(_Typed(before=word))
            else:
                now.before += word
        elif word[0] == "[" and word[1:] and not now.words:
            now.changes += (part.strip() for part in word[1:-1].split(","))
        else:
            now.words.append(word)
    return found if found[-1].words or found[-1].changes or not found[1:] else found[:-1]


def _listed(given: object, times: int) -> list[Any]:
    return list(given) if isinstance(given, list | tuple) else [given] * times


def writable(signed: Key) -> Key:
    if abs(signed.sharps) > 7:
        raise RumixError(f"{signed} has no signature. Give a key of at most seven sharps or flats.")
    return signed


def _changed(bar: Bar, change: str, staff: int, names: str) -> Bar:
    word, _, rest = change.partition(" ")
    if word.lower() == "key":
        return replace(bar, sharps=writable(key(rest, names=names)).sharps)
    if word.lower() == "clef" or rest.lower() == "clef":
        clef = clef_named(rest if word.lower() == "clef" else word)
        return replace(bar, clefs=(*bar.clefs[:staff], clef, *bar.clefs[staff + 1 :]))
    if word.lower() == "time" or re.fullmatch(r"[\d+]+/\d+|cut|common", change.lower()):
        return replace(bar, meter=meter(rest or change))
    if found := re.fullmatch(r"tempo ([0-9]{1,4})", fold(change)):
        check_tempo(int(found[1]))
        return replace(bar, tempo=int(found[1]))
    if found := re.fullmatch(r"(?:ending )?([0-9])\.?", fold(change)):
        if found[1] not in "12":
            raise RumixError("Endings are [1.] and [2.].")
        return replace(bar, ending=int(found[1]))
    if fold(change) in SIGNS or change[:1] in "^_":
        raise RumixError(f"[{change[:24]}] belongs after a note, as in C4/4[p] or C4/4[^G7].")
    if len(change) > 40:
        raise RumixError(f"{quote(change)} is too long to stand over a measure: the limit is 40.")
    return bar if change in bar.words else replace(bar, words=f"{bar.words} {change}".strip())


def _frame(voices: Sequence[_Typed], staff_of: list[int], names: str) -> Bar:
    """A bar with no notes yet. What one voice says of it holds for all, except a clef."""
    bar = Bar((), clefs=(None,) * (staff_of[-1] + 1))
    for staff, voice in zip(staff_of, voices, strict=True):
        for change in voice.changes:
            bar = _changed(bar, change, staff, names)
    return replace(
        bar,
        clefs=bar.clefs if any(bar.clefs) else (),
        starts_repeat=any(voice.before.endswith(":") for voice in voices),
        ends_repeat=any(voice.after.startswith(":") for voice in voices),
        barline="double" if any("||" in voice.after for voice in voices) else "",
    )


def read_score(
    staves: Sequence[Voices],
    time: Meter = FOUR_FOUR,
    sharps: int = 0,
    clef: str | Sequence[str | None] | None = None,
    names: str = "english",
) -> Score:
    """The first and last measures may be short, and so may those beside a repeat or double bar."""
    texts = [_listed(staff, 1) for staff in staves]
    if not 1 <= len(texts) <= MOST_LAYERS or not all(1 <= len(voices) <= 2 for voices in texts):
        raise RumixError(f"A tune has 1 to {MOST_LAYERS} staves, each with one or two voices.")
    staff_of = [n for n, voices in enumerate(texts) for _ in voices]
    voices = [_measures(text) for staff in texts for text in staff]
    if len(voices[0]) > MOST_BARS or sum(len(m.words) for v in voices for m in v) > MOST_ITEMS:
        raise RumixError(
            f"A tune has at most {MOST_BARS} measures and {MOST_ITEMS:,} notes and signs."
        )
    if len({len(voice) for voice in voices}) > 1:
        raise RumixError("Every staff of a tune needs the same number of measures.")
    readers = [Reader(names) for _ in voices]
    bars: list[Bar] = []
    now = time
    for number, typed in enumerate(zip(*voices, strict=True), 1):
        try:
            bar = _frame(typed, staff_of, names)
            now = bar.meter or now
            layers = [r.measure(voice.words, now) for r, voice in zip(readers, typed, strict=True)]
        except RumixError as error:
            raise RumixError(f"Measure {number}: {error}") from None
        if bars and bars[-1].ending == 1 and not (bars[-1].ends_repeat or bar.ending):
            bar = replace(bar, ending=1)
        bars.append(replace(bar, layers=_rests_fitted(layers)))
    for reader in readers:
        reader.finish()
    if bars[-1].barline:
        bars[-1] = replace(bars[-1], barline="final")
    system = _system(bars, staff_of, clef)
    score = Score(tuple(bars), system[0].clef, time, sharps, staves=system)
    _check(score)
    return score


def _rests_fitted(layers: list[Layer]) -> tuple[Layer, ...]:
    """In a pickup, R is as short as the other voices."""
    length = max((duration(layer) for layer in layers if layer and not layer[0].rest), default=None)
    return tuple(
        (replace(layer[0], beats=min(length, layer[0].beats)),)
        if length and layer and layer[0].rest
        else layer
        for layer in layers
    )


def _system(
    bars: list[Bar], staff_of: list[int], clef: str | Sequence[str | None] | None
) -> tuple[Staff, ...]:
    count = staff_of[-1] + 1
    named = _listed(clef, count)
    if len(named) != count:
        raise RumixError(
            f"Give one clef for each staff: there are {count}, and {len(named)} clefs."
        )
    clefs: list[Clef] = []
    for staff, name in enumerate(named):
        layers = [n for n, owner in enumerate(staff_of) if owner == staff]
        own = (
            note for bar in bars for n in layers for item in bar.layers[n] for note in item.notes
        )
        clefs.append(clef_for(own, name))
    grand = [clef.name for clef in clefs] == ["treble", "bass"]
    return tuple(Staff(c, staff_of.count(n), braced=grand and not n) for n, c in enumerate(clefs))


def _check(score: Score) -> None:
    bars = score.bars
    for b, (bar, setting) in enumerate(zip(bars, score.settings, strict=True)):
        full = setting.meter.length
        section = any(x.ends_repeat or x.barline for x in bars[max(0, b - 1) : b + 1])
        edge = b in (0, len(bars) - 1) or section or bar.starts_repeat or bars[b + 1].starts_repeat
        for total in map(duration, bar.layers):
            if not total or total > full or (total < full and not edge):
                raise RumixError(
                    f"Measure {b + 1} lasts {float(total):g} quarter notes, "
                    f"but a measure of {setting.meter} lasts {float(full):g}."
                )
    if bars[-1].ending == 1:
        raise RumixError("The first ending needs :| at its end, and then a second ending, [2.].")
    for layer in range(len(score.staff_of)):
        for (b, _, item), (_, _, after) in pairwise(score.line(layer)):
            check_tie(item, after, f"Measure {b + 1}: ")
            if item.tie and not item.notes:
                raise RumixError(f"Measure {b + 1}: rests are never tied. Remove the ~.")


def check_tie(item: Item, after: Item, where: str = "") -> None:
    if item.tie and item.notes and not item.held_into(after):
        raise RumixError(
            f"{where}{item.notes[0]} is tied, but the next note is not {item.notes[0]}. "
            "A tie joins two notes of one pitch. For a slur, write (C4/4 D4/4)."
        )
