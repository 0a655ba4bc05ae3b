"""Questions that are answered by putting notes on the staff, or by pressing piano keys."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from rumix_edu.base.errors import RumixError, quote
from rumix_edu.questions.exercises.chosen_answers import corrected, praised, reply
from rumix_edu.questions.exercises.exercise import Way, is_plain
from rumix_edu.questions.facts import read_notes, write
from rumix_edu.questions.question import Answer, Pad, Question
from rumix_edu.theory.clef import CLEFS, POSITIONS, TREBLE, Clef, place
from rumix_edu.theory.decisions import Decision
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Bar, Figure, Item, Role, Score, keys, named, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.wording import count

Notes = tuple[Note, ...]


def other_clef(clef: Clef) -> Clef:
    """The clef that this one is most often mistaken for."""
    return CLEFS["bass"] if clef == TREBLE else TREBLE


def spellings(midi: int, signs: int = 1) -> list[Note]:
    """The names of a piano key, the simplest first."""
    near = (Note.at((midi - 12) * 7 // 12 + shift) for shift in range(-2, 4))
    found = (n.altered(midi - n.midi) for n in near if abs(midi - n.midi) <= signs)
    return sorted(found, key=lambda note: abs(note.alter))


def _respelled(pressed: Note, meant: Note, known: Notes) -> Note:
    """A piano key has no spelling, so it gets the one that is kindest to the learner."""
    for name in spellings(pressed.midi, 2):
        if any(name.spelling == note.spelling for note in known):
            return name
    plain = filter(is_plain, spellings(pressed.midi))
    if len(known) == 1 or abs(pressed.midi - meant.midi) == 1:
        return min(plain, key=lambda n: (n.letter != meant.letter, n.alter * meant.alter < 0))
    flats = any(note.alter < 0 for note in known)
    return min(plain, key=lambda name: (name.alter < 0) != flats)


def _slips(note: Note, clef: Clef, signs: int) -> Iterator[Note]:
    """What is often put in place of a note."""
    misread = other_clef(clef).position(note)
    places = [p for p in POSITIONS if (p - misread) % 7 == 0]
    yield from (Note.at(note.step + way, note.alter) for way in (-1, 1))
    yield from (clef.note(position).altered(note.alter) for position in places)
    if signs:
        yield from (note.altered(alter) for alter in range(-signs, signs + 1))
        yield from spellings(note.midi, signs)


def built_staff(
    clef: Clef, given: Notes, notes: Notes, roles: Iterable[Role], *, stacked: bool
) -> Score:
    """The given notes and those that were added, named."""
    every: list[Role] = ["base" for _ in given]
    every += roles
    score = row((*given, *notes), clef, named((*given, *notes)), every)
    if not stacked:
        return score
    heads = dict(sorted(zip((*given, *notes), every, strict=True)))
    chord = Item(tuple(heads), roles=tuple(heads.values()))
    return Score((Bar(((*score.bars[0].layers[0], chord),)),), clef)


def building(
    text: str,
    way: Way,
    clef: Clef,
    wanted: Notes,
    *,
    decide: Callable[[Notes], Decision],
    truth: Callable[[], Explanation],
    remark: Callable[[Notes], Explanation] | None = None,
    accept: Callable[[Notes], bool] | None = None,
    aside: Callable[[Notes], str] = lambda _: "",
    likely: Callable[[], Iterable[Notes]] = tuple,
    given: Notes = (),
    signs: bool = True,
    stacked: bool = False,
    span: tuple[int, ...] = (),
    figures: Iterable[Figure] = (),
    nameless: bool = False,
) -> Question:
    """`accept` allows answers besides `wanted`, and `aside` adds a word on how they differ.

    `remark` says what a wrong answer really is. With `nameless` no note is named, as the
    first lesson needs.
    """
    keyboard = way == "keyboard"
    if not keyboard and any(clef.position(note) not in POSITIONS for note in wanted):
        raise RumixError("its answer lies beyond the staff that it is written on.")
    most = max(1, *(abs(note.alter) for note in wanted)) if signs else 0
    pad = Pad("keyboard" if keyboard else "staff", len(wanted), most, stacked, span)

    def label(notes: Notes) -> str:
        where = place(clef.position(notes[0]))
        if len(notes) > 1:
            return " ".join(named((*given, *notes)))
        return where if nameless else f"{notes[0]:name}" + f" {where}" * (not keyboard)

    def finished(notes: Notes) -> Figure:
        if keyboard:
            return keys(notes)
        return row([tuple(sorted(set(notes)))] if stacked else notes, clef)

    def why(notes: Notes, right: bool) -> Explanation:
        if right:
            praise = praised(truth())
            return replace(praise, summary=f"{praise.summary} {aside(notes)}".strip())
        if stacked:
            spelled = {note.spelling for note in wanted}
            fits = [note.spelling in spelled for note in notes]
        else:
            fits = [mine == note for mine, note in zip(notes, wanted, strict=True)]
        roles: list[Role] = ["" if fit and not all(fits) else "wrong" for fit in fits]
        figure: Figure = built_staff(clef, given, notes, roles, stacked=stacked)
        if keyboard:
            figure = keys((*notes, *given), roles + ["base" for _ in given])
        play = broken_then_struck if stacked else melody
        really = reply("")
        with suppress(RumixError):  # What was written may be too odd to have a name.
            really = remark(notes) if remark else really
        mine = replace(
            really,
            figures=(row(notes, clef, ["yours"], roles) if nameless else figure,),
            sounds=(play((*given, *notes), "Hear mine"),),
        )
        did = "pressed" if keyboard else "put a note" if nameless else "wrote"
        said = label(notes) if len(notes) == 1 else " ".join(named(notes))
        return corrected(truth(), f"You {did} **{said}**.", mine)

    def answer(notes: Notes) -> Answer:
        notes = tuple(sorted(notes)) if stacked else notes
        if keyboard:
            pairs = zip(notes, wanted, strict=True)
            notes = tuple(_respelled(*pair, (*given, *wanted)) for pair in pairs)
        right = notes == wanted or bool(accept and accept(notes))
        return Answer(
            label(notes),
            right,
            lambda: why(notes, right),
            finished((*given, *notes)),
            notes[0] if len(notes) == 1 else None,
            (replace(decide(notes), right=right),),
            write(notes),
        )

    def judge(key: str) -> Answer:
        notes = read_notes(key)
        if len(notes) != len(wanted):
            raise RumixError(f"{quote(key)} does not fit. Give {count(len(wanted), 'note')}.")
        return answer(notes)

    def answers() -> tuple[Answer, ...]:
        tries = [wanted]
        with suppress(RumixError):  # A likely mistake may need a triple accidental.
            tries.extend(likely())
        for at, note in enumerate(wanted):
            tries += [(*wanted[:at], slip, *wanted[at + 1 :]) for slip in _slips(note, clef, most)]
        possible = (notes for notes in tries if all(map(within_reach, notes)))
        return tuple({found.key: found for found in map(answer, possible)}.values())

    def within_reach(note: Note) -> bool:
        if keyboard:
            return span[0] <= note.midi <= span[-1]
        return clef.position(note) in POSITIONS and abs(note.alter) <= most

    if not all(map(within_reach, wanted)):
        raise RumixError("its answer lies beyond the keyboard that it is played on.")
    staff = None if keyboard else clef
    return Question(text, answers, tuple(figures), (), staff, given, pad, judge=judge)


def placing(
    text: str,
    clef: Clef,
    given: Notes,
    decide: Callable[[Note], Decision],
    why: Callable[[Note], Explanation],
) -> Question:
    """A question that several notes may answer, so each is explained for itself."""

    def answer(note: Note) -> Answer:
        label, made = f"{note:name} {place(clef.position(note))}", decide(note)
        figure = row((*given, note), clef)
        return Answer(label, made.right, lambda: why(note), figure, note, (made,), write(note))

    answers = tuple(answer(clef.note(position)) for position in POSITIONS)
    if not any(answer.right for answer in answers):
        raise RumixError("no note on the staff answers it.")
    return Question(text, answers, staff=clef, given=given, pad=Pad())
