"""What a contest of Four Measures asks about the piece that is to be laid."""

from dataclasses import replace
from fractions import Fraction

from rumix_edu.base.chance import Chance
from rumix_edu.games.four_measures.board import Place, Sheet, timed
from rumix_edu.games.four_measures.pieces import FULL, beats
from rumix_edu.learner.classify import classify
from rumix_edu.learner.skills import INTERVALS
from rumix_edu.questions.exercises.chosen_answers import choosing
from rumix_edu.questions.exercises.exercise import is_plain, judging
from rumix_edu.questions.exercises.items import question_for
from rumix_edu.questions.exercises.rhythms import worth
from rumix_edu.questions.facts import write
from rumix_edu.questions.question import Question
from rumix_edu.theory.beat_words import amount
from rumix_edu.theory.chord import chord, stack
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.consonance import is_consonant
from rumix_edu.theory.decisions import BeatsCounted, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.figure import WHOLE, Bar, Score, duration, name_of, named, row
from rumix_edu.theory.meter import FOUR_FOUR
from rumix_edu.theory.note import Note
from rumix_edu.theory.sound import perform, together
from rumix_edu.theory.steps.chord import the_chord
from rumix_edu.theory.steps.measure import beat_sum

ANSWERS = 4


def question(sheet: Sheet, place: Place, turn: int, clef: Clef, chance: Chance) -> Question:
    """`sheet` has the piece on it, at `place`. The kinds of question take turns."""
    n, index = place
    layer, note = sheet.bar.layers[n], sheet.rows[n][index].note
    if sheet.extras:
        start = beats([*timed(sheet.rows[n])][index][0])
        plain = tuple(replace(item, accent=False) for item in layer)
        mark = "repeat" if sheet.brackets else start + 1
        return question_for(f"marks:name:{clef.name}:{write(plain)}:{mark}")
    if len(sheet.rows) == 1:
        if index and turn % 2:
            return _room(sheet, n, clef, chance)
        return question_for(f"count:name:{clef.name}:{write(layer)}")
    assert note
    firsts = [laid.note for each in reversed(sheet.rows) for laid in each[:1] if laid.note]
    if len(firsts) == 3 and not index:
        return _third(firsts, clef, chance)
    if index:
        return _room(sheet, n, clef, chance)
    return _pair(note, clef, chance)


def _room(sheet: Sheet, n: int, clef: Clef, chance: Chance) -> Question:
    layers, several = sheet.bar.layers, len(sheet.rows) > 1
    layer, name = layers[n], f"layer {n + 1}" if several else "the measure"
    room = WHOLE - duration(layer)

    def decide(said: Fraction) -> Judged:
        seen = classify(BeatsCounted(layer, WHOLE - said))
        return Judged("layers" if several else "measures", seen.causes, (*seen.tested.split(),))

    def label(said: Fraction) -> str:
        return amount(said) if said else "none"

    others = chance.shuffled(beats(gap) for gap in range(FULL) if beats(gap) != room)
    likely = sorted(others, key=lambda said: not decide(said).cause)[: ANSWERS - 1]
    counted = Score((Bar((worth(layer),)),), clef, FOUR_FOUR)
    return choosing(
        f"How many beats are **left** to fill in **{name}**?" + " Layer 1 is at the top." * several,
        room,
        sorted([room, *likely]),
        label=label,
        decide=decide,
        truth=lambda: Explanation(
            f"There is room for {amount(room)} in {name}" if room else f"That fills {name}",
            f"{'Every layer' if several else 'A measure'} needs 4 beats.",
            steps(
                f"Count what is there: {beat_sum(layer)}.", f"Take that from 4: {label(room)} left."
            ),
            (counted,),
            (perform(counted, 90),),
        ),
        figures=[Score((sheet.bar,), clef, FOUR_FOUR)],
    )


def _pair(low: Note, clef: Clef, chance: Chance) -> Question:
    """Consonant and dissonant pairs are as likely."""
    wanted = bool(chance.below(2))
    codes = (code for code in INTERVALS if code not in ("d5", "P8") and is_plain(low.up(code)))
    code = chance.pick([code for code in codes if is_consonant(low, low.up(code)) == wanted])
    asked = question_for(f"pair:name:{clef.name}:{write(low)}:{code}")
    return asked.changed(
        text="The new note is the lower one here. Is this pair **consonant** or **dissonant**?",
        sounds=(together((low, low.up(code))),),
    )


def _third(notes: list[Note], clef: Clef, chance: Chance) -> Question:
    """The top note of a major triad. No other note makes one with the two below."""
    (low, middle, top), triad = notes, chord(notes)
    near = (Note.at(top.step + step, alter) for step in (-1, 0, 1) for alter in (-1, 0, 1))
    others = chance.shuffled(n for n in near if is_plain(n) and n.step > middle.step and n != top)
    return choosing(
        f"Which note goes above {low:name} and {middle:name} to make a **major triad**?",
        top,
        sorted([top, *others[: ANSWERS - 1]]),
        label=name_of,
        decide=judging("consonance", {n: "wrong-spelling" for n in others if n.midi == top.midi}),
        truth=lambda: Explanation(
            f"{low:name}, {middle:name} and {top:name} make {the_chord(triad)}",
            f"From its root it is {' '.join(named(stack(triad.root, 'major')))}: "
            "a major third, and then a minor third.",
            figures=(row([*notes, tuple(notes)], clef, named(notes)),),
            sounds=(together(notes),),
        ),
        instead=lambda said: Explanation("", sounds=(together((low, middle, said), "Hear mine"),)),
        figures=[row([(low, middle)], clef)],
    )
