"""How a game of Cadences looks and sounds."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from rumix_edu.games.cadences.phrases import LENGTH, Phrase
from rumix_edu.questions.exercises.cadences import in_four_parts
from rumix_edu.theory.figure import Bar, Item, Score
from rumix_edu.theory.key_chords import KeyChord
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import Sound, together


def tune(phrase: Phrase, texts: Sequence[str] = (), *, symbols: bool = False) -> Score:
    """With a text for each note so far. The last of those notes is coloured."""
    last, texts = len(texts) - 1, [*texts, *[""] * LENGTH]
    items = [
        Item(
            (note,),
            Fraction(4 if n == LENGTH - 1 else 2),
            "" if symbols else texts[n],
            ("base",) if n == last else (),
            above=texts[n] if symbols else "",
        )
        for n, note in enumerate(phrase.notes)
    ]
    bars = tuple(Bar((tuple(items[n : n + 2]),)) for n in range(0, LENGTH, 2))
    return Score(bars, meter=FOUR_FOUR, sharps=phrase.key.sharps)


@lru_cache(maxsize=1024)
def choir(phrase: Phrase, chords: tuple[KeyChord, ...], *, symbols: bool = False) -> Score:
    """A finished phrase in four parts, with its numerals below and any symbols above."""
    return replace(in_four_parts(phrase.key, chords, phrase.notes), by_symbol=symbols).score()


@lru_cache(maxsize=1024)
def under(phrase: Phrase, card: KeyChord, note: Note) -> Sound:
    """A chord in the bass and the middle, whether or not it suits the note over it."""
    chord = card.chord(phrase.key)
    middle = [member.above(Note.at(note.step - 8)) for member in chord.members]
    bass = chord.bass.above(Note("E", 0, 2))
    soft = (replace(tone, loudness=0.55) for tone in together({bass, *middle} - {note}).tones)
    tones = sorted(soft, key=lambda tone: tone.note or note)
    return Sound((*tones, *together([note]).tones))
