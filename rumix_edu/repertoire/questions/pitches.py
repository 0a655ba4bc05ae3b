"""This note, this interval and this chord. A MIDI file has only piano keys and semitones."""

from dataclasses import replace

from rumix_edu.base.errors import RumixError, listing
from rumix_edu.learner.skills import SEVENTHS, TRIADS
from rumix_edu.questions.exercises.built_answers import spellings
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.repertoire.questions.spot import Asked, Spot, marked, posed, together
from rumix_edu.repertoire.reading.draft import UNSURE
from rumix_edu.theory.accidentals import in_key, written_accidentals
from rumix_edu.theory.chord import Chord, chord_name, find_chord, stack
from rumix_edu.theory.clef import CLEFS, OCTAVE_TREBLE, TREBLE, Clef, clef_for, place
from rumix_edu.theory.decisions import ChordNamed, IntervalNamed, Judged, NoteRead
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import Score, keys, name_of, named, timed
from rumix_edu.theory.interval import code_name, code_semitones, split_code
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.chord import explain_chord
from rumix_edu.theory.steps.interval import counting_text, explain_interval, semitone_keys
from rumix_edu.theory.steps.meter import MEASURE
from rumix_edu.theory.steps.note import name_path, name_steps
from rumix_edu.theory.wording import an, capital, count

_READABLE = range(-3, 18)
"""Up to three ledger lines."""
_SIGNS = {-2: "double flat", -1: "flat", 0: "natural", 1: "sharp", 2: "double sharp"}
_INTERVALS = (
    *("m2", "M2", "A2", "m3", "M3", "d4", "P4", "A4", "d5", "P5", "A5"),
    *("m6", "M6", "d7", "m7", "M7", "P8"),
)


def _lone(spot: Spot) -> tuple[Note, Clef] | None:
    """A single note that is struck here, with a clef that the course teaches."""
    clef, (note, *others) = spot.setting.clefs[spot.staff], spot.item.notes
    if clef == OCTAVE_TREBLE and note.octave < 8:
        clef, note = TREBLE, note.in_octave(note.octave + 1)
    readable = clef in CLEFS.values() and clef.position(note) in _READABLE
    return (note, clef) if readable and not (others or spot.held) else None


def _why_altered(note: Note, shown: Score, index: int) -> str:
    """Where a note's sharp, flat or natural comes from."""
    letter, sign = f"{note.natural:name}", _SIGNS[note.alter]
    if written_accidentals(shown)[len(shown.bars) - 1, 0, index][-1] is not None:
        return f"It has a {sign} just before it."
    if note.alter != in_key(note, shown.sharps):
        return f"The {sign} on an earlier {letter} lasts to the end of the {MEASURE}."
    if note.alter:
        return f"The key signature puts a {sign} on every {letter}."
    return "No sharp or flat applies to it."


def this_note(spot: Spot) -> Asked | None:
    if not (lone := _lone(spot)):
        return None
    note, clef = lone
    shown = spot.alone({spot.index: marked(spot.item)})
    near = [Note.at(note.step + way) for way in (-2, -1, 1, 2)]
    near = [*spot.chance.shuffled(n.altered(in_key(n, shown.sharps)) for n in near)]
    usual = in_key(note, shown.sharps)
    other = usual if usual != note.alter else 0 if note.alter else -1 if shown.sharps < 0 else 1
    # A second letter has two signs as well, so that the pair does not point to the answer.
    twin = near[0].altered(0 if near[0].alter else other or note.alter)

    def truth() -> Explanation:
        return Explanation(
            f"This note is {note:name}",
            f"It is {place(clef.position(note))}. {_why_altered(note, shown, spot.index)}",
            name_steps(note.natural, clef),
            (name_path(note, clef),),
            (melody(spot.item.notes),),
        )

    def instead(said: Note) -> Explanation:
        if said.step == note.step:
            return reply("You found the right place on the staff. Now check for sharps and flats.")
        return reply(f"The nearest {said:name} would be {place(clef.position(said))}.")

    question = choosing(
        f"{spot.where()}: what is the marked note called?",
        note,
        sorted({note, note.altered(other), near[0], twin, near[1]}, key=lambda n: n.spelling),
        decide=lambda said: NoteRead(clef, note, said),
        truth=truth,
        label=name_of,
        instead=instead,
    )
    return Asked("note", note.spelling, spot, posed(question, spot, shown))


def _pair(spot: Spot) -> tuple[Interval, Score] | None:
    """Two notes on one stem, or a note and the next, with both marked."""
    items = spot.layer[spot.index : spot.index + (2 if len(spot.item.notes) == 1 else 1)]
    notes = [note for item in items for note in item.notes]
    if len(notes) != 2 or spot.held or any(UNSURE in item.signs for item in items):
        return None
    pair = Interval.between(*notes)
    if not 1 <= pair.semitones <= 12 or (items[1:] and items[1].grace):
        return None
    return pair, spot.alone({n: marked(item) for n, item in enumerate(items, spot.index)})


def this_interval(spot: Spot) -> Asked | None:
    if not (found := _pair(spot)):
        return None
    pair, shown = found
    sized = (code for code in _INTERVALS if code_semitones(code) == pair.semitones)
    if not (wanted := next((c for c in sized if split_code(c)[1] == pair.number), None)):
        return None
    low, high = pair.low, pair.high
    first = min(max(2, pair.number - spot.chance.below(2)), 7)
    offered = [
        code
        for code in _INTERVALS
        if split_code(code)[1] in (first, first + 1)
        and (code[0] in "mMP" or code in ("A4", "d5", wanted))
    ]

    def instead(said: str) -> Explanation:
        if split_code(said)[1] != pair.number:
            return reply(counting_text(low, high))
        size = count(code_semitones(said), "semitone")
        return reply(f"{capital(an(code_name(said)))} has {size}.")

    question = choosing(
        f"{spot.where()}: what is the interval between the two marked notes?",
        wanted,
        offered,
        decide=lambda said: IntervalNamed(low, high, *split_code(said)[::-1]),
        truth=lambda: explain_interval(pair, _taught(shown.clef, low, high)),
        label=code_name,
        instead=instead,
    )
    return Asked("interval", wanted, spot, posed(question, spot, shown))


def _taught(clef: Clef, *notes: Note) -> Clef:
    return clef if clef in (*CLEFS.values(), OCTAVE_TREBLE) else clef_for(notes)


def this_chord(spot: Spot) -> Asked | None:
    """All that sounds is struck together on a beat, and is a whole triad or seventh chord."""
    setting, time = spot.setting, spot.time
    if setting.start + time not in setting.meter.beat_starts:
        return None
    sounding = [
        (start, item)
        for layer in spot.piece.score.bars[spot.bar].layers
        for start, item in timed(layer)
        if item.notes and start <= time < start + item.beats
    ]
    if any(start != time or UNSURE in item.signs for start, item in sounding):
        return None
    notes = tuple(sorted({note for _, item in sounding for note in item.notes}))
    if not (chord := find_chord(notes)) or chord.quality not in (*TRIADS, *SEVENTHS[:5]):
        return None
    if not (shown := together(spot.piece, range(spot.bar, spot.bar + 1))):
        return None
    layers = [list(layer) for layer in shown.bars[0].layers]
    struck = [
        (layer, n)
        for layer in layers
        for n, (start, item) in enumerate(timed(tuple(layer)))
        if start == time and item.notes
    ]
    for number, (layer, n) in enumerate(struck, 1):
        layer[n] = marked(layer[n], arrow=number == len(struck))
    shown = replace(shown, bars=(replace(shown.bars[0], layers=tuple(map(tuple, layers))),))
    try:
        options = _rivals(chord, spot)
    except RumixError:  # One of them would need a triple sharp or flat.
        return None
    bass = chord.bass.in_octave(4)
    upper = sorted(note.above(bass) for note in chord.members if note.letter != bass.letter)
    close = Chord(
        (bass, *upper),
        next(n for n in (bass, *upper) if n.letter == chord.root.letter),
        chord.quality,
    )

    def truth() -> Explanation:
        told = explain_chord(close, TREBLE)
        letters = listing(dict.fromkeys(named(note.in_octave(4) for note in notes)))
        summary = f"From the bottom up, and counting each once, its notes are {letters}."
        return replace(told, title=f"This chord is {chord_name(chord)}", summary=summary)

    question = choosing(
        f"{spot.where(part=False)}: which chord do the notes above the arrow make together?",
        chord.symbol.partition("/")[0],
        options,
        decide=lambda said: ChordNamed(chord, options[said].root, options[said].quality),
        truth=truth,
        label=lambda said: chord_name(options[said]),
        instead=lambda said: reply(f"That chord has {listing(named(options[said].notes))}."),
    )
    return Asked("chord", (chord.root.spelling, chord.quality), spot, posed(question, spot, shown))


def _rivals(chord: Chord, spot: Spot) -> dict[str, Chord]:
    """The chord and one other quality, on its root and on another of its notes, by symbol."""
    family = TRIADS[:3] if chord.quality in TRIADS else SEVENTHS[:4]
    other = {"major": "minor", "minor": "major"}.get(chord.quality)
    other = other or spot.chance.pick([q for q in family if q != chord.quality])
    inverted = chord.bass.spelling != chord.root.spelling
    second = chord.bass if inverted else spot.chance.pick(chord.members[1:3])
    roots = sorted((chord.root.in_octave(4), second.in_octave(4)))
    made = (Chord(stack(r, q), r, q) for r in roots for q in sorted((chord.quality, other)))
    return {rival.symbol: rival for rival in made}


def _key_name(midi: int) -> str:
    names = spellings(60 + midi % 12)
    return " or ".join(named(sorted(names) if names[0].alter else names[:1]))


def this_piano_key(spot: Spot) -> Asked | None:
    if not _lone(spot):
        return None
    (note,) = spot.item.notes
    shown = spot.alone({spot.index: marked(spot.item)})
    lowest = note.midi - spot.chance.below(5)
    truth = Explanation(
        f"Its key is {_key_name(note.midi)}",
        f"It is {place(shown.clef.position(note))}. {_why_altered(note, shown, spot.index)}",
        figures=(keys([note], ["right"]),),
        sounds=(melody([note]),),
    )

    def instead(said: int) -> Explanation:
        way = "high" if said > note.midi else "low"
        return reply(f"That key is {count(abs(said - note.midi), 'semitone')} too {way}.")

    question = choosing(
        f"{spot.where()}: which piano key plays the marked note?",
        note.midi,
        range(lowest, lowest + 5),
        decide=lambda _: Judged("keyboard"),
        truth=lambda: truth,
        label=_key_name,
        instead=instead,
    )
    return Asked("piano key", note.midi % 12, spot, posed(question, spot, shown))


def these_semitones(spot: Spot) -> Asked | None:
    if not (found := _pair(spot)):
        return None
    pair, shown = found
    size = pair.semitones
    fewest = max(1, size - spot.chance.below(4))
    truth = Explanation(
        f"They are {count(size, 'semitone')} apart",
        steps=(Step("Count from each piano key to the very next, black or white."),),
        figures=(semitone_keys(pair.low, pair.high),),
        sounds=(melody([pair.low, pair.high]),),
    )
    question = choosing(
        f"{spot.where()}: how many semitones apart are the two marked notes?",
        size,
        range(fewest, fewest + 4),
        decide=lambda _: Judged("tones-and-semitones"),
        truth=lambda: truth,
        instead=lambda said: reply(
            "Count the moves, and not the key that you start on."
            if said > size
            else "Count the black keys too."
        ),
    )
    return Asked("semitones", size, spot, posed(question, spot, shown))
