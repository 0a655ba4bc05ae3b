"""Reference tables. Every note in them is worked out by `theory`."""

from collections.abc import Iterable, Sequence

from rumix_edu.base.errors import RumixError
from rumix_edu.games.four_measures.pieces import NOTES, beats
from rumix_edu.learner.skills import INTERVALS, SCALE_KINDS, SEVENTHS, TRIADS
from rumix_edu.paper.document import Block, Document, Heading, Picture, Prose, Stack, Table
from rumix_edu.paper.music import STEP_KEY, card_notes, spelled, steps, thirds
from rumix_edu.theory.beat_words import amount
from rumix_edu.theory.chord import INVERSIONS, Chord, stack
from rumix_edu.theory.clef import CLEFS, POSITIONS, Clef
from rumix_edu.theory.figure import WHOLE, Bar, Item, Score, named, row
from rumix_edu.theory.glossary import FAMILIES, glossary
from rumix_edu.theory.interval import code_name, code_semitones
from rumix_edu.theory.key import key_with, signature
from rumix_edu.theory.names import LETTERS
from rumix_edu.theory.note import Note
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.steps.circle import DEGREE_NAMES, REASONS
from rumix_edu.theory.wording import capital, length_name

_MAJOR_KEYS = [key_with(sharps, "major") for sharps in (*range(8), *range(-1, -8, -1))]


def low(letter: str, clef: Clef) -> Note:
    """The lowest card with this letter, which leaves room to build on it."""
    return next(note for note in map(clef.note, POSITIONS) if note.letter == letter)


def _section(title: str, *blocks: Block) -> Stack:
    return Stack([Heading(title), *blocks])


def _notes(first: Clef) -> Iterable[Block]:
    yield Heading("The notes on the cards")
    yield Prose(f"The number is the octave. It goes up at each {Note('C'):name}.")
    for clef in sorted(CLEFS.values(), key=lambda clef: clef != first):
        mark = f"**{capital(clef.name)} clef:** line {clef.line} is {clef.landmark:full}."
        yield Stack([Prose(mark), card_notes(clef)])


def _lengths(clef: Clef) -> Block:
    rows: list[list[Block]] = []
    for length in map(beats, NOTES.values()):
        shown = (Item((clef.note(6),), length), Item((), length))
        pictures = [Picture(Score((Bar(((item,),)),), clef), 0.7) for item in shown]
        rows.append([Prose(length_name(length)), *pictures, amount(length), str(WHOLE / length)])
    header = ["Length", "Note", "Rest", "Lasts", "How many fill 4/4"]
    return _section("Notes and rests", Table(header, rows, [1, 1, 1, 1], centred=[4]))


def _intervals(clef: Clef) -> Block:
    base = low("C", clef)
    rows: list[list[Block]] = []
    for code in INTERVALS:
        pair = (base, base.up(code))
        name = f"{capital(code_name(code))} ({code})"
        size = str(code_semitones(code))
        rows.append(
            [name, size, Prose(f"{pair[0]:full} to {pair[1]:full}"), Picture(row(pair, clef), 0.8)]
        )
    how = "For the number, count the letters, including both ends. Then count the semitones."
    header = ["Interval", "Semitones", "Example", "On the staff"]
    return _section("Intervals", how, Table(header, rows, [3, 2, 2, 3], centred=[1, 2, 3]))


def _chords(title: str, qualities: Sequence[str], root: Note, clef: Clef) -> Block:
    rows: list[list[Block]] = []
    for quality in qualities:
        notes = stack(root, quality)
        raised = tuple(note.up("P8") for note in notes)
        turns = [notes[turn:] + raised[:turn] for turn in range(len(notes))]
        about = f"**{root:name} {quality}**\n{spelled(notes)}\n{thirds(quality)}"
        rows.append([Prose(about), *(Picture(row([turn], clef), 0.8) for turn in turns)])
    chords = (Chord(turn, root, quality) for turn in turns)
    header = [f"{capital(INVERSIONS[chord.inversion])}\n{chord.figures}" for chord in chords]
    how = "Under each name are the chord’s notes, and its thirds from the root up."
    columns = range(1, len(header) + 1)
    return _section(title, how, Table(["Chord", *header], rows, [0, *[1] * len(header)], columns))


def _triad_spellings() -> Block:
    roots = [Note(letter, alter) for letter in LETTERS for alter in (-1, 0, 1)]
    rows: list[list[Block]] = []
    for root in roots:
        cells = [_triad(root, quality) for quality in TRIADS]
        rows.append([Prose(f"**{root:name}**"), *cells])
    how = "A dash marks a triad that needs a double sharp or flat. The games leave those out."
    header = ["Root", *map(capital, TRIADS)]
    return _section("Triads on every root", how, Table(header, rows, [0, 1, 1, 1, 1]))


def _triad(root: Note, quality: str) -> Block:
    try:
        notes = stack(root, quality)
    except RumixError:  # It would need a triple accidental.
        return "–"
    return Prose(spelled(notes)) if all(abs(note.alter) < 2 for note in notes) else "–"


def _scales(clef: Clef) -> Block:
    blocks: list[Block] = [STEP_KEY]
    for kind in SCALE_KINDS:
        scale = Scale(low("C" if kind == "major" else "A", clef), kind)
        ways = {"": scale.ascending}
        if scale.descending != scale.ascending[::-1]:
            ways = {", going up": scale.ascending, ", coming down": scale.descending}
        for way, notes in ways.items():
            blocks.append(Prose(f"**{scale.tonic:name} {kind}{way}:** {steps(notes)}"))
            blocks.append(Picture(row(notes, clef, named(notes)), 1.5))
    return _section("Scales", *blocks)


def _signatures(clef: Clef) -> Block:
    rows: list[list[Block]] = [
        [
            Picture(row([], clef, sharps=key.sharps), 0.72),
            Prose(f"{key.tonic:name} major"),
            Prose(f"{key.relative.tonic:name} minor"),
            Prose(spelled(signature(key.sharps)) or "none"),
        ]
        for key in _MAJOR_KEYS
    ]
    header = ["Signature", "Major key", "Relative minor", "Sharps or flats, in order"]
    return _section("Key signatures", Table(header, rows, [0, 2, 2, 4]))


def _scale_spellings() -> Iterable[Block]:
    for kinds in (["major", "natural minor"], ["harmonic minor", "melodic minor"]):
        rows = [
            [
                Prose(spelled(Scale((key if k == "major" else key.relative).tonic, k).ascending))
                for k in kinds
            ]
            for key in _MAJOR_KEYS
        ]
        header = [capital(kind) + ", going up" * (kind == "melodic minor") for kind in kinds]
        title = f"Every {kinds[0]} and {kinds[1]} scale"
        yield _section(title, Table(header, rows, [1, 1]))
    yield Prose(f"{Note('F', 2):name} is a double sharp. The games leave out scales that need one.")


def _degrees() -> Block:
    rows: list[list[Block]] = [
        [str(n), Prose(capital(x)), REASONS[n]] for n, x in DEGREE_NAMES.items()
    ]
    return _section("Names of the degrees", Table(["Degree", "Name", "Why"], rows, [0, 0, 1]))


def _terms(clef: Clef) -> Iterable[Block]:
    yield Heading("Terms, signs and ornaments")
    yield "Each has the grade from which it is commonly asked. Exam boards differ."
    for family, title in FAMILIES.items():
        rows: list[list[Block]] = [
            [t.title, Picture(sign, 0.6) if (sign := t.sign(clef)) else "", t.meaning, str(t.grade)]
            for t in glossary()
            if t.family == family
        ]
        yield Table([title, "Sign", "Meaning", "Grade"], rows, [2, 1, 3, 0], centred=[3], points=9)


def tables(clef: Clef) -> Document:
    blocks = [
        Heading("Reference tables", 1),
        *_notes(clef),
        _lengths(clef),
        _intervals(clef),
        _scales(clef),
        _signatures(clef),
        *_scale_spellings(),
        _chords("Triads and their inversions", TRIADS, low("C", clef), clef),
        _triad_spellings(),
        _chords("Seventh chords and their inversions", SEVENTHS, low("D", clef), clef),
        _degrees(),
        *_terms(clef),
    ]
    return Document("Reference tables", blocks)
