"""The keys of the piano, sharps and flats, tones and semitones."""

from collections.abc import Iterator

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.exercises.built_answers import Notes, building, spellings
from rumix_edu.questions.exercises.chosen_answers import choosing, reply
from rumix_edu.questions.exercises.exercise import Exercise, Facts, Limits, Way, judging
from rumix_edu.questions.exercises.notes import ANY_OCTAVE, on_any_octave
from rumix_edu.questions.facts import one_of, read_note
from rumix_edu.questions.question import Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Keyboard, PianoKey, keys, name_of, named, row
from rumix_edu.theory.names import LETTERS
from rumix_edu.theory.note import Note, write_name
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import melody
from rumix_edu.theory.steps.interval import semitone_keys

WHITE_KEYS = {
    "C": "just to the left of the two black keys",
    "D": "between the two black keys",
    "E": "just to the right of the two black keys",
    "F": "just to the left of the three black keys",
    "G": "between the first and second of the three black keys",
    "A": "between the second and third of the three black keys",
    "B": "just to the right of the three black keys",
}
_SIGNS = {
    1: "A sharp (♯) goes up a semitone, to the very next key on the right.",
    0: "With no sharp or flat, a note stays on its white key.",
    -1: "A flat (♭) goes down a semitone, to the very next key on the left.",
}


def _marked(note: Note) -> Keyboard:
    return Keyboard((PianoKey(note.midi, "?"),), ANY_OCTAVE)


def _white(way: Way, clef: Clef, letter: str) -> Question:
    note = Note(letter)

    def decide(said: Note) -> Judged:
        return Judged("keyboard", asked=letter, given=write_name(said))

    def truth() -> Explanation:
        figure = Keyboard(keys([note], ["right"]).marked, ANY_OCTAVE)
        title = f"{note:name} is the white key {WHITE_KEYS[letter]}"
        return Explanation(title, figures=(figure,), sounds=(melody([note]),))

    if way == "name":
        return choosing(
            "What is the marked key called?",
            note,
            map(Note, LETTERS),
            label=name_of,
            decide=decide,
            truth=truth,
            instead=lambda said: Explanation("", f"That one is {WHITE_KEYS[said.letter]}."),
            figures=[_marked(note)],
        )
    return building(
        f"Find **{note:a}** on the keyboard.",
        way,
        clef,
        (note,),
        decide=lambda notes: decide(notes[0]),
        truth=truth,
        accept=lambda notes: notes[0].spelling == note.spelling,
        span=ANY_OCTAVE,
    )


def _sign(way: Way, clef: Clef, note: Note) -> Question:
    if note.alter not in _SIGNS:
        raise RumixError("it has a double sharp or flat.")
    white, pair = note.natural, (note.natural, note)
    slips = {
        (note.letter, 0): "accidental-forgotten",
        (note.letter, -note.alter): "sharps-for-flats",
    }
    decide = judging("accidentals", slips if note.alter else {})

    titles = {
        "ear": f"The second note is {note:name}",
        "name": f"One name for the marked key is {note:name}",
    }

    def truth() -> Explanation:
        shift = 0 if way == "ear" else (clef.position(note) - 3) // 7
        written = [n.in_octave(n.octave - shift) for n in pair]
        shown = row(written, clef, named(pair), ["base", "right"])
        return Explanation(
            titles.get(way, f"{note:name} is next to {white:name}"),
            _SIGNS[note.alter],
            figures=(shown, keys(pair, ["base", "right"])),
            sounds=(melody(pair, pace=0.8),),
        )

    if way == "keyboard":
        wanted = on_any_octave(note)
        opposite = (wanted.midi - 2 * note.alter) % 12

        def pressed(notes: Notes) -> Judged:
            swapped = notes[0].midi % 12 == opposite
            return decide((note.letter, -note.alter) if swapped else notes[0].spelling)

        return building(
            f"Find **{note:name}** on the keyboard.",
            way,
            clef,
            (wanted,),
            decide=pressed,
            truth=truth,
            accept=lambda notes: notes[0].spelling == note.spelling,
            span=ANY_OCTAVE,
        )
    # On the keyboard, the letter on the key's other side is offered too, with the wrong signs.
    others = [n.altered(-n.alter) for n in spellings(note.midi) if n.alter == -note.alter]
    options = [white.altered(alter) for alter in (-1, 0, 1)]
    return choosing(
        f"You hear this {white:name}, and then another note. Which is the **second** note?"
        if way == "ear"
        else "Which of these is a name for the marked key?",
        note,
        options if way == "ear" else sorted([*options, *others]),
        label=name_of,
        decide=lambda said: decide(said.spelling),
        truth=truth,
        instead=lambda said: Explanation(
            "",
            figures=(keys([said], ["wrong"]),),
            sounds=(melody([white, said], f"Hear {white:name} to {said:name}", 0.8),),
        ),
        figures=[row([white], clef, named([white]), ["base"]) if way == "ear" else _marked(note)],
        heard=melody(pair, pace=0.8) if way == "ear" else None,
    )


def _signs(_skill: str, way: Way, limits: Limits) -> Iterator[Facts]:
    signed = [note for note in limits.notes() if note.alter]
    if way == "ear":
        yield from ((note,) for note in signed)
    else:
        yield from ((note,) for note in dict.fromkeys(map(on_any_octave, signed)))


_STEPS = {
    name: PlayedAnswer("interval", (0, size), any_key=True)
    for name, size in (("tone", 2), ("semitone", 1))
}


def _step(way: Way, clef: Clef, start: Note, size: str) -> Question:
    note = start.up("M2" if size == "tone" else "m2")
    pair, other = (start, note), "semitone" if size == "tone" else "tone"
    swapped = note.midi + (-1 if size == "tone" else 1)

    def truth() -> Explanation:
        return Explanation(
            f"{start:name} up to {note:name} is a {size}",
            "It skips one piano key, so it is two semitones."
            if size == "tone"
            else "It goes to the very next piano key.",
            figures=(row(pair, clef, named(pair), ["base", "right"]), semitone_keys(*pair)),
            sounds=(melody(pair, pace=0.8),),
        )

    def built(notes: Notes) -> Judged:
        slips = {swapped: "tone-for-semitone", note.midi: "wrong-spelling"}
        if way == "keyboard":
            del slips[note.midi]
        return judging("tones-and-semitones", slips)(0 if notes[0] == note else notes[0].midi)

    def remark(notes: Notes) -> Explanation:
        letter = f"the next letter after {start.natural:name} is {note.natural:name}"
        twin = f"That is the right piano key, but {letter}." * (notes[0].midi == note.midi)
        return reply(twin, "wrong-spelling")

    if way in ("name", "ear"):
        return choosing(
            "Is this step a **tone** or a **semitone**?",
            size,
            ("tone", "semitone"),
            decide=judging("tones-and-semitones", {other: "tone-for-semitone"}),
            truth=truth,
            figures=[row(pair, clef)] if way == "name" else [],
            heard=melody(pair, pace=0.8) if way == "ear" else None,
            played=_STEPS.__getitem__ if way == "ear" else None,
        )
    return building(
        f"Write the note that has the **next letter**, and is a **{size}** above {start:name}."
        if way == "staff"
        else f"Find the piano key that is a **{size}** above this {start:name}.",
        way,
        clef,
        (note,),
        decide=built,
        truth=truth,
        remark=remark,
        given=(start,),
        span=(start.midi - 2, start.midi + 5),
    )


def _steps(_skill: str, _way: Way, limits: Limits) -> Iterator[Facts]:
    for size, second in (("tone", "M2"), ("semitone", "m2")):
        yield from ((start, size) for start in limits.starts(Note.up, second))


EXERCISES = (
    Exercise(
        "white",
        ("name", "keyboard"),
        _white,
        (one_of(LETTERS),),
        ("keyboard",),
        lambda *_: [(letter,) for letter in LETTERS],
    ),
    Exercise("sign", ("name", "keyboard", "ear"), _sign, (read_note,), ("accidentals",), _signs),
    Exercise(
        "step",
        ("name", "staff", "keyboard", "ear"),
        _step,
        (read_note, one_of(("tone", "semitone"))),
        ("tones-and-semitones",),
        _steps,
    ),
)
