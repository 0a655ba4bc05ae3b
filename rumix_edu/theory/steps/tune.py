"""Reading a score for the first time: its key, time, range and signs."""

from itertools import pairwise

from rumix_edu.base.errors import listing
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Score, named
from rumix_edu.theory.glossary import term_for
from rumix_edu.theory.key import Key, key_name, signature
from rumix_edu.theory.sound import perform
from rumix_edu.theory.steps.meter import MEASURE, beats_of
from rumix_edu.theory.wording import count, term


def _signature(sharps: int) -> str:
    return listing(named(signature(sharps))) or "no sharps or flats"


def _changes(score: Score, staff: int) -> list[str]:
    found = []
    for bar, (old, new) in enumerate(pairwise(score.settings), 1):
        number = score.numbers[bar]
        if new.sharps != old.sharps:
            signs = _signature(score.signature(bar, staff))
            found.append(f"From {MEASURE} {number} the key signature has {signs}.")
        if new.meter != old.meter and new.meter.symbol != "open":
            found.append(f"From {MEASURE} {number} the time is {new.meter}.")
    return found[:6]


def explain_score(score: Score, key: Key | None, tempo: float, title: str) -> Explanation:
    first = score.settings[0]
    items = [item for bar in score.bars for layer in bar.layers for item in layer]
    notes = sorted((note for item in items for note in item.notes), key=lambda note: note.midi)
    signs = [sign for item in items for sign in (*item.signs, *["accent"] * item.accent)]
    signs += ["tie"] * any(item.tie for item in items)
    signs += ["repeat"] * any(bar.repeat or bar.ends_repeat for bar in score.bars)
    groups = dict.fromkeys((i.tuplet.count, i.tuplet.within) for i in items if i.tuplet)
    # A transposing instrument has a signature of its own, which is told only if it plays alone.
    staff = next((n for n, each in enumerate(score.system) if not each.sounds), 0)
    sharps = score.signature(0, staff)
    home = f" The key is **{key_name(key)}**." if key and key.sharps == sharps else ""
    pickup = term("pickup", "upbeat")
    return Explanation(
        title or "This music",
        f"{count(score.numbers[-1] - score.first_number + 1, MEASURE)}.",
        steps(
            f"The key signature has {_signature(sharps)}.{home}",
            beats_of(first.meter) * (first.meter.symbol != "open"),
            f"It starts before the first full {MEASURE}. That is the **{pickup}**."
            * bool(first.start),
            *_changes(score, staff),
            f"The lowest note is {notes[0]:full}, and the highest is {notes[-1]:full}."
            if len(set(notes)) > 1
            else "",
            *(
                f"A small **{a}** over a group means {a} notes in the time of {b}."
                for a, b in groups
            ),
            *(
                f"**{entry.title}**: {entry.meaning}."
                for entry in map(term_for, dict.fromkeys(signs))
                if entry
            ),
        ),
        (score,),
        (perform(score, tempo, "Play"),),
    )
