"""A song as the browser keeps it. `docs/formats.md` describes it."""

import json
from typing import Any

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.scope import KEYS
from rumix_edu.screens.explorers._keys import USUAL
from rumix_edu.theory.key_chords import TRIADS, V7
from rumix_edu.theory.song import MEASURES, STYLES, Measure, Song, TuneNote

FORMAT, VERSION = "rumix-song", 1
LONGEST_TITLE = 60
LARGEST = 10_000
_CHORDS = {"": None} | {str(chord): chord for chord in (*TRIADS, V7)}


def write_song(song: Song) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "title": song.title,
        "key": next(name for name in USUAL if KEYS[name] == song.key),
        "style": song.style,
        "measures": [{"chord": str(m.chord or ""), "notes": m.notes} for m in song.measures],
    }


def _measure(saved: Any) -> Measure:
    measure = Measure(_CHORDS[saved["chord"]])
    for degree, length in saved["notes"]:
        whole = type(length) is int and type(degree) in (int, type(None))
        if not whole or not measure.takes(TuneNote(degree, length)):
            raise ValueError
        measure = measure.added(TuneNote(degree, length))
    return measure


def read_song(text: str) -> Song:
    if len(text) > LARGEST:
        raise RumixError(f"This song is too large: the limit is {LARGEST:,} characters.")
    try:
        saved = json.loads(text.removeprefix("\N{BYTE ORDER MARK}"))
        if saved["format"] != FORMAT:
            raise ValueError
        if saved["version"] == VERSION:
            title, key, style = saved["title"], saved["key"], saved["style"]
            measures = tuple(map(_measure, saved["measures"]))
            named = isinstance(title, str) and len(title) <= LONGEST_TITLE
            if not (named and key in USUAL and style in STYLES and len(measures) == MEASURES):
                raise ValueError
            return Song(KEYS[key], title, style, measures)
    except (KeyError, TypeError, ValueError, RecursionError):
        raise RumixError("This song is damaged, or is not a song.") from None
    raise RumixError(
        "This song was saved by another version of Rumix Edu. It may need a newer one."
    )
