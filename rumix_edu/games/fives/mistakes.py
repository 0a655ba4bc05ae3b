"""Answers to a wrong note, measured from the note that it should have been counted from."""

from collections.abc import Sequence
from dataclasses import replace

from rumix_edu.engine.moves import IllegalMove
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Decision, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import Role, named, numbered, row
from rumix_edu.theory.interval import number_name
from rumix_edu.theory.note import Interval, Note, nearest, same_sound
from rumix_edu.theory.sound import Sound, broken_then_struck, melody
from rumix_edu.theory.steps.interval import by_number, counting_keys, counting_text, semitone_keys
from rumix_edu.theory.steps.note import walk
from rumix_edu.theory.steps.scale import STEP_SIZES
from rumix_edu.theory.wording import an, capital, count


def as_counted(base: Note, need: Note, note: Note) -> Note:
    """A name in the octave to which a player most likely counted from a base."""
    if note.letter == need.letter or same_sound(note, need):
        return nearest(note, need)
    tried, reach = note.above(base), need.step - base.step
    backwards = Note.at(base.step - reach, note.alter)
    return backwards if backwards.letter == note.letter and tried.step != need.step + 1 else tried


def prefaced(refusal: IllegalMove, *texts: str) -> IllegalMove:
    """A refusal with more steps before its own."""
    why = replace(refusal.explanation, steps=steps(*texts) + refusal.explanation.steps)
    return IllegalMove(refusal.kind, why, *refusal.decisions)


def graded(refusal: IllegalMove, decisions: Sequence[Decision]) -> IllegalMove:
    """A refusal that counts toward the learner's skills."""
    return IllegalMove(refusal.kind, refusal.explanation, *decisions)


def stepped(base: Note, wanted: Note, given: Note, *, right: bool) -> Decision:
    """A tone or a semitone up, asked of someone who does not know seconds by their quality yet."""
    size, moved = wanted.midi - base.midi, given.midi - base.midi
    fits = {
        "wrong-spelling": moved == size and given != wanted,
        "tone-for-semitone": moved == 3 - size,
        "wrong-direction": moved == -size,
    }
    cause = next((cause for cause in fits if fits[cause]), "")
    return Judged("tones-and-semitones", cause, tested=tuple(fits), right=right)


def _which_sign(tried: Note, need: Note) -> str:
    if not need.alter:
        return f"Try it without the {'sharp' if tried.alter > 0 else 'flat'}."
    return f"Which sign {'raises' if need.alter > 0 else 'lowers'} a note?"


def _letters(base: Note, end: Note) -> str:
    path = named(walk(base, end))
    return f"{', '.join(path[:-1])}, **{path[-1]}**"


def _both(base: Note, tried: Note, need: Note, asked: str) -> tuple[Sound, ...]:
    mine = broken_then_struck([base, tried], "Hear mine")
    return mine, broken_then_struck([base, need], f"Hear {asked}")


def wrong_letter(
    base: Note, ends: Sequence[Note], note: Note, clef: Clef, asked: str
) -> IllegalMove:
    """A note whose letter is none of `ends`. The first of them lies above the base."""
    need, tried = ends[0], note.above(base)
    number, made = (Interval(base, end).number for end in (need, tried))
    size = an(number_name(number))
    if made == number + 1:
        kind = "counted-from-zero"
        summary = f"That is one letter too far. Count {base:name} itself as 1."
    elif made + number == 9:
        kind = "wrong-direction"
        summary = f"Counting **down** from {base:name}, that letter is {size} away. Count up."
    else:
        kind = "wrong-letter"
        summary = f"That is too {'far' if made > number else 'near'} for {size}."
    known = {base.step: base, tried.step: tried}
    path = [known.get(step.step, step) for step in walk(base, max(tried, need))]
    marks: dict[int, Role] = {base.step: "base", tried.step: "wrong"}
    # With a sign still to find, the plain letter is not yet the right note.
    marks[need.step] = "step" if need.alter else "right"
    wanted = (
        f"{capital(size)} {'up' if base < end else 'down'} has {number} letters: "
        f"{_letters(base, end)}."
        for end in ends
    )
    staff = row(path, clef, numbered(path), [marks.get(n.step, "step") for n in path])
    altered = base.alter or tried.alter
    why = Explanation(
        f"{base:name} up to {tried:name} is {an(by_number(base, tried))}",
        summary,
        steps(counting_text(base, tried), *wanted),
        (staff,) if altered else (staff, counting_keys(base, tried, "wrong")),
        _both(base, tried, need, asked),
    )
    return IllegalMove(kind, why)


def wrong_interval(base: Note, need: Note, note: Note, clef: Clef) -> IllegalMove:
    """A note that is not the asked interval, number and quality, above a base."""
    wanted = Interval(base, need)
    asked = an(wanted.name)
    if note.letter != need.letter and not same_sound(note, need):
        return wrong_letter(base, [need], note, clef, asked)
    tried = nearest(note, need)
    made = Interval(base, tried)
    figures = (
        row([base, tried], clef, named([base, tried]), ["base", "wrong"]),
        semitone_keys(base, tried, "wrong"),
    )
    if note.letter != need.letter:
        why = Explanation(
            "The right sound, but the wrong spelling",
            f"{tried:name} is on the right piano key. But an interval’s number comes from its "
            f"letters, and {base:name} to {tried:name} is {an(made.name)}.",
            steps(
                f"{capital(asked)} has {wanted.number} letters: {_letters(base, need)}.",
                f"Give that piano key its other name, with the letter {need.natural:name}.",
            ),
            figures,
            (broken_then_struck([base, tried]),),
        )
        return IllegalMove("wrong-spelling", why)
    gap = made.semitones - wanted.semitones
    why = Explanation(
        "Close: " * (abs(gap) == 1) + f"{base:name} to {tried:name} is {an(made.name)}",
        f"The letter is right. The size is {count(abs(gap), 'semitone')} too "
        f"{'big' if gap > 0 else 'small'}.",
        steps(
            f"Count letters: {', '.join(named(walk(base, tried)))}. "
            f"That is {an(f'**{number_name(made.number)}**')}.",
            f"Count semitones: {base:name} to {tried:name} is **{made.semitones}**."
            if made.semitones >= 0
            else f"{tried:name} sounds lower than {base:name}.",
            f"{capital(asked)} has **{wanted.semitones}**. {_which_sign(tried, need)}",
        ),
        figures,
        _both(base, tried, need, asked),
    )
    return IllegalMove("wrong-quality", why)


def step_size(start: Note, end: Note) -> str:
    """'a tone', 'a semitone', '5 semitones'."""
    size = abs(end.midi - start.midi)
    return an(STEP_SIZES[size]) if size in STEP_SIZES else count(size, "semitone")


def _distance(base: Note, tried: Note) -> str:
    if tried.spelling == base.spelling:
        return f"That is {base:name} again"
    if tried.midi == base.midi:
        return f"{tried:name} is the same piano key as {base:name}"
    way = "above" if tried.midi > base.midi else "below"
    return f"{tried:name} is {step_size(base, tried)} {way} {base:name}"


def wrong_step(base: Note, need: Note, note: Note, clef: Clef) -> IllegalMove:
    """A note that is not the next letter, up or down, at the asked number of semitones."""
    tried = nearest(note, base)
    asked, way = step_size(base, need), "up" if base < need else "down"
    moved, wanted = tried.midi - base.midi, need.midi - base.midi
    title = _distance(base, tried)
    letter = f"The next letter {way} from {base.natural:name} is **{need.natural:name}**."
    size = (
        f"{capital(asked)} is **{count(abs(wanted), 'piano key')}** {way}. Black and white count."
    )
    if moved == wanted:
        kind, title = "wrong-spelling", f"{base:name} to {tried:name} is {asked} too"
        fault = "stays on the same letter" if tried.letter == base.letter else "skips a letter"
        summary = f"That is the right sound! But it {fault}, and you need the next one."
        texts = [
            letter,
            f"Give that piano key its other name, with the letter {need.natural:name}.",
        ]
    elif tried.letter == need.letter:
        kind, title = "wrong-quality", "Close: " * (abs(moved - wanted) == 1) + title
        summary = f"The letter is right, but you need {asked} {way}."
        texts = [size, _which_sign(tried, need)]
    elif tried.step - base.step == base.step - need.step:
        kind, summary = "wrong-direction", f"That is the letter on the other side. Go **{way}**."
        texts = [letter, size]
    else:
        kind, summary = "wrong-letter", f"You need the very next letter, {asked} {way}."
        texts = [letter, size]
    figures = (
        row([base, tried], clef, named([base, tried]), ["base", "wrong"]),
        semitone_keys(base, tried, "wrong"),
    )
    sounds = melody([base, tried], "Hear mine"), melody([base, need], f"Hear {asked}")
    covers = (kind,) if kind == "wrong-spelling" else ()
    why = Explanation(title, summary, steps(*texts), figures, sounds, covers=covers)
    return IllegalMove(kind, why)


def wrong_gap(base: Note, need: Note, note: Note, clef: Clef) -> IllegalMove:
    """A note that does not cross the gap in a pentatonic scale."""
    tried = nearest(note, need if note.letter == need.letter else base)
    if tried.letter == need.letter:
        kind, summary = "wrong-quality", f"The letter is right. {_which_sign(tried, need)}"
    else:
        kind = "wrong-spelling" if same_sound(tried, need) else "wrong-letter"
        summary = "The scale has a gap here: it skips one letter."
    why = Explanation(
        _distance(base, tried),
        summary,
        figures=(row([base, tried], clef, named([base, tried]), ["base", "wrong"]),),
        sounds=(melody([base, tried], "Hear mine"), melody([base, need], "Hear the gap")),
    )
    return IllegalMove(kind, why)


def step_working(base: Note, need: Note) -> tuple[str, str]:
    """How to find the next note of a scale, at a given number of semitones."""
    way = "up" if base < need else "down"
    span = count(abs(need.midi - base.midi), "piano key")
    which = "next letter" if abs(need.step - base.step) == 1 else "next letter but one"
    return (
        f"The {which} {way} from {base.natural:name} is {need.natural:name}.",
        f"{capital(step_size(base, need))} is {span} {way} from {base:name}: **{need:name}**.",
    )
