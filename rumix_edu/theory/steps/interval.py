"""How to count an interval's number, and measure its quality."""

from rumix_edu.theory.clef import Clef, clef_for
from rumix_edu.theory.explained import explanation_of
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import Keyboard, PianoKey, Role, Score, named, row
from rumix_edu.theory.interval import code_name, code_semitones, is_perfect, number_name, split_code
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.sound import broken_then_struck, melody
from rumix_edu.theory.steps.note import walk
from rumix_edu.theory.wording import an, capital, count


def _roles(length: int, last: Role) -> list[Role]:
    return ["base" if i == 0 else last if i == length - 1 else "step" for i in range(length)]


def counting_staff(start: Note, end: Note, clef: Clef, last: Role = "right") -> Score:
    """The lines and spaces from one note to another, named and numbered."""
    path = [start, *walk(start, end)[1:-1], end]
    labels = [f"{note:name}\n{abs(note.step - start.step) + 1}" for note in path]
    return row(path, clef, labels, _roles(len(path), last))


def counting_keys(start: Note, end: Note, last: Role = "right") -> Keyboard:
    """The letters from one note to another, numbered on the white keys."""
    path = walk(start, end)
    marks = enumerate(zip(path, _roles(len(path), last), strict=True), 1)
    return Keyboard(tuple(PianoKey(note.midi, str(n), role) for n, (note, role) in marks))


def semitone_keys(start: Note, end: Note, last: Role = "right") -> Keyboard:
    """The semitones from one note to another, numbered on the keys."""
    way = 1 if end.midi >= start.midi else -1
    size = abs(end.midi - start.midi)
    labels = [f"{start:name}", *map(str, range(1, size + 1))]
    marks = enumerate(zip(labels, _roles(size + 1, last), strict=True))
    return Keyboard(tuple(PianoKey(start.midi + way * n, *mark) for n, mark in marks))


def by_number(start: Note, end: Note) -> str:
    """'third'. A bare "octave" or "unison" means a perfect one, so B to B♭ is a "kind of" it."""
    name = number_name(abs(end.step - start.step) + 1)
    return f"kind of {name}" if start.letter == end.letter and start.alter != end.alter else name


def counting_text(start: Note, end: Note) -> str:
    """'Count the letters, both ends included: D, E, F. That makes 3, so it is a third.'"""
    path = walk(start, end)
    return (
        f"Count the letters, both ends included: {', '.join(named(path))}. "
        f"That makes {len(path)}, so it is {an(f'**{by_number(start, end)}**')}."
    )


def explain_number(start: Note, end: Note, clef: Clef, last: Role = "right") -> Explanation:
    """An interval by its number alone, counted from `start`, upward or downward."""
    number = abs(end.step - start.step) + 1
    way = "down " if end.step < start.step else "up " if number > 1 else ""
    first = Step(
        f"Start on {start:name}, and call it **1**.",
        (row([start, end], clef, [f"{start:name}\n1", f"{end:name}"], ["base"]),),
        melody([start]),
    )
    figures = (counting_staff(start, end, clef, last), counting_keys(start, end, last))
    return Explanation(
        f"{start:name} {way}to {end:name} is {an(by_number(start, end))}",
        steps=(first, Step(counting_text(start, end), figures, melody(walk(start, end)))),
        figures=figures,
        sounds=(broken_then_struck([start, end]),),
    )


def quality_text(interval: Interval) -> str:
    """How the size in semitones gives the quality."""
    quality, number = split_code(interval.code)
    name = an(f"**{interval.name}**")
    if quality in ("P", "M"):
        return f"{capital(an(number_name(number)))} of that size is {name}."
    usual = f"{'P' if is_perfect(number) else 'm' if quality[0] == 'd' else 'M'}{number}"
    gap = interval.semitones - code_semitones(usual)
    return (
        f"{capital(an(code_name(usual)))} has {count(code_semitones(usual), 'semitone')}. "
        f"This has {abs(gap)} {'more' if gap > 0 else 'fewer'}, so it is {name}."
    )


def explain_interval(interval: Interval, clef: Clef) -> Explanation:
    low, high = interval.low, interval.high
    pair = row([low, high], clef, named([low, high]), ["base", "right"])
    figures = (pair, semitone_keys(low, high))
    sound = broken_then_struck([low, high])
    size = f"Count semitones, from each piano key to the very next: **{interval.semitones}**."
    if interval.semitones < 0:
        size += " The count is below zero because the higher letter has the lower sound."
    return Explanation(
        f"{low:name} to {high:name} is {an(interval.name)}",
        steps=(
            Step(counting_text(low, high), (counting_staff(low, high, clef),)),
            Step(size, figures),
            Step(quality_text(interval), figures, sound),
        ),
        figures=figures,
        sounds=(sound,),
    )


@explanation_of.register
def _interval(interval: Interval, clef: str | None) -> Explanation:
    return explain_interval(interval, clef_for([interval.low, interval.high], clef))
