"""Chord symbols, as a lead sheet has them."""

from collections.abc import Iterator
from functools import lru_cache

from rumix_edu.questions.exercises.chosen_answers import choosing
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, is_plain, judging
from rumix_edu.questions.exercises.numerals import spelled, writing
from rumix_edu.questions.facts import one_of, read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.chord import Chord, stack
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import row
from rumix_edu.theory.interval import code_semitones
from rumix_edu.theory.key_chords import close, symbol_of
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.qualities import CHORDS, SUFFIXES
from rumix_edu.theory.sound import broken_then_struck
from rumix_edu.theory.wording import an

_TRIADS = ("major", "minor", "diminished", "augmented")
_SEVENTHS = ("dominant seventh", "major seventh", "minor seventh")
QUALITIES = (*_TRIADS, *_SEVENTHS)
_MIX_UPS = {
    "major": {"minor": "minor-for-major"},
    "minor": {"major": "major-for-minor"},
    "diminished": {"minor": "fifth-not-checked"},
    "augmented": {"major": "fifth-not-checked"},
    "dominant seventh": {"major seventh": "other-seventh", "minor seventh": "minor-for-major"},
    "major seventh": {"dominant seventh": "other-seventh"},
    "minor seventh": {"dominant seventh": "major-for-minor"},
}


def chord_on(root: Note, quality: str, inversion: int = 0) -> Chord:
    notes = stack(root, quality)
    return Chord((*notes[inversion:], *(n.up("P8") for n in notes[:inversion])), root, quality)


def symbol_skill(chord: Chord) -> str:
    return "slash-chords" if chord.inversion else "chord-symbols"


def kind_words(quality: str) -> str:
    return an(f"{quality} {'triad' if quality in _TRIADS else 'chord'}")


@lru_cache(maxsize=1024)
def explain_symbol(chord: Chord, clef: Clef, sharps: int = 0) -> Explanation:
    symbol, suffix, notes = symbol_of(chord), SUFFIXES[chord.quality], close(chord, clef)
    return Explanation(
        f"The chord {symbol} is {spelled(chord)}"
        + f", with {chord.bass:name} in the bass" * bool(chord.inversion),
        "",
        steps(
            f"A symbol starts with the root: **{chord.root:name}**.",
            f"For {kind_words(chord.quality)}, add {f'**{suffix}**' if suffix else 'nothing'}.",
            f"The lowest note is {chord.bass:name}, not the root, so it follows a slash: "
            f"**{symbol}**." * bool(chord.inversion),
        ),
        (row([notes], clef, [symbol], sharps=sharps),),
        (broken_then_struck(notes),),
    )


def _slash(clef: Clef, chord: Chord, truth: Explanation) -> Question:
    """The answers are the three positions, and the two slash chords written backwards."""
    root, suffix = chord.root, SUFFIXES[chord.quality]
    offered = {}
    for n, bass in enumerate(chord.members[:3]):
        offered[str(n)] = symbol_of(chord_on(root, chord.quality, n))
        offered |= {f"back{n}": f"{bass:name}{suffix}/{root:name}"} if n else {}

    def instead(said: str) -> Explanation:
        other = chord.members[int(said[-1])]
        if said.startswith("back"):
            return Explanation("", f"That has the root {other:name}, and the bass {root:name}.")
        return Explanation("", f"That has {other:name} in the bass.")

    return choosing(
        "Which **symbol** stands for this chord, with this bass?",
        str(chord.inversion),
        sorted(offered, key=offered.__getitem__),
        label=offered.__getitem__,
        decide=judging("slash-chords", {f"back{chord.inversion}": "slash-backwards"}),
        truth=lambda: truth,
        instead=instead,
        figures=[row([close(chord, clef)], clef)],
    )


def _symbol(way: Way, clef: Clef, root: Note, quality: str, inversion: int) -> Question:
    chord = chord_on(root, quality, inversion)
    truth, notes = explain_symbol(chord, clef), close(chord, clef)
    if way == "staff":
        slips = {
            cause: chord_on(root, other, inversion) for other, cause in _MIX_UPS[quality].items()
        }
        slips |= {"slash-backwards": chord_on(chord.bass, quality)} if inversion else {}
        position = "" if inversion else ", with its root lowest"
        text = f"Write the chord **{symbol_of(chord)}**{position}."
        return writing(text, clef, chord, symbol_skill(chord), truth, slips)
    if inversion:
        return _slash(clef, chord, truth)

    def instead(said: str) -> Explanation:
        other = chord_on(root, said)
        sound = broken_then_struck(close(other, clef), "Hear mine")
        return Explanation("", f"That is {kind_words(said)}: {spelled(other)}.", sounds=(sound,))

    def played(said: str) -> PlayedAnswer:
        return PlayedAnswer(
            "chord", tuple(root.midi + code_semitones(c) for c in ("P1", *CHORDS[said]))
        )

    by_ear = way == "ear"
    return choosing(
        f"Which **symbol** stands for {'the chord that you hear' if by_ear else 'this chord'}?",
        quality,
        _TRIADS if quality in _TRIADS else _SEVENTHS,
        label=lambda said: f"{root:name}{SUFFIXES[said]}",
        decide=judging("chord-symbols", _MIX_UPS[quality]),
        truth=lambda: truth,
        instead=instead,
        figures=[] if by_ear else [row([notes], clef)],
        heard=broken_then_struck(notes) if by_ear else None,
        played=played if by_ear else None,
    )


def _symbols(skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    slash = skill == "slash-chords"
    if slash and way == "ear":
        return
    roots = (Note(letter, alter) for letter in "CDEFGAB" for alter in (0, -1, 1))
    for root in filter(is_plain, roots):
        for quality in _TRIADS[:2] if slash else QUALITIES:
            for inversion in (1, 2) if slash else (0,):
                notes = close(chord_on(root, quality, inversion), limits.clef)
                if limits.allow(notes) and all(abs(note.alter) < 2 for note in notes):
                    yield root, quality, inversion


_FACTS = (read_note, one_of(QUALITIES), one_of(range(3)))
_SKILLS = ("chord-symbols", "slash-chords")
EXERCISES = (Exercise("symbol", ("name", "staff", "ear"), _symbol, _FACTS, _SKILLS, _symbols),)
