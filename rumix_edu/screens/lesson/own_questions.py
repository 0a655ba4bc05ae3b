"""`rx.question` and `rx.quiz`: a teacher's own questions, from a cell."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rumix_edu.base.errors import RumixError, choose, fold, listing, quote
from rumix_edu.base.text import clean
from rumix_edu.curriculum.written.fields import worded
from rumix_edu.curriculum.written.reader import MOST_QUESTIONS
from rumix_edu.engine.match import read_seed
from rumix_edu.learner.skills import SKILLS
from rumix_edu.paper.tune import Tune
from rumix_edu.questions.exercises.chosen_answers import corrected, praised, reply
from rumix_edu.questions.question import Answer, Question
from rumix_edu.questions.written_answer import WrittenAnswer
from rumix_edu.repertoire.questions import USUAL_LENGTH, questions_on
from rumix_edu.screens.lesson.show import Extras, app_for, draw_in_notebooks, written_notes
from rumix_edu.screens.quiz.app import Quiz
from rumix_edu.theory.chord import Chord
from rumix_edu.theory.clef import TREBLE, clef_for, clef_named
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Bar, Score, row
from rumix_edu.theory.key import Key
from rumix_edu.theory.measure import WrittenMeasure
from rumix_edu.theory.meter import Meter, meter
from rumix_edu.theory.note import Interval, Note
from rumix_edu.theory.progression import Progression
from rumix_edu.theory.scale import Scale
from rumix_edu.theory.sound import Sound, perform
from rumix_edu.theory.wording import Wording
from rumix_edu.ui.app import App
from rumix_edu.ui.widget import Widget

MOST_CHOICES = 12
LONGEST_TEXT = 2000


def _words(text: object, what: str) -> str:
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        raise RumixError(f"{quote(text)} is not {what}. Give at most {LONGEST_TEXT:,} characters.")
    return worded(" ".join(text.split()))


def _score(music: object, clef: str | None) -> Score:
    """With nothing on it that names it, since that may be what is asked."""
    match music:
        case Tune():
            return music.drawn(clef)
        case WrittenMeasure():
            staff = clef_named(clef) if clef else TREBLE
            return Score((Bar(music.layers),), staff, music.meter)
        case Meter():
            return Score((Bar(((),)),), clef_for([], clef), music)
        case Key():
            return row([], clef_for([], clef), sharps=music.sharps)
        case Progression():
            drawn = next(f for f in music.explain().figures if isinstance(f, Score))
            return drawn.with_items(lambda item: replace(item, label="", above="", roles=()))
        case Chord():
            return row([music.notes], clef_for(music.notes, clef))
        case Interval():
            music = [music.low, music.high]
        case Scale():
            music = music.ascending
        case Note():
            music = [music]
    if not isinstance(music, str | list | tuple):
        raise RumixError(f'{quote(music)} is not music. Give notes, such as "C4 E4", or a tune.')
    return written_notes(music, clef, "english")


def _sound(music: object, clef: str | None) -> Sound:
    return perform(_score(music, clef), music.tempo if isinstance(music, Tune) else 80, "Listen")


def _choice(number: int, choice: object, clef: str | None) -> tuple[str, Score | None]:
    """A button's words, and its picture."""
    if isinstance(choice, str | int | Meter):
        return _words(str(choice), "a choice"), None
    if isinstance(choice, Note):
        return f"{choice:name}", None
    return f"Number {number}", _score(choice, clef)


def _choices(
    answer: object, choices: object, why: str, skill: str, clef: str | None
) -> tuple[Answer, ...]:
    if not isinstance(choices, list | tuple | Mapping) or not 1 < len(choices) <= MOST_CHOICES:
        raise RumixError(f"Give a list of 2 to {MOST_CHOICES} choices, not {quote(choices)}.")
    replies = choices if isinstance(choices, Mapping) else {}
    buttons = [_choice(number, choice, clef) for number, choice in enumerate(choices, 1)]
    if len({figure or label for label, figure in buttons}) < len(buttons):
        raise RumixError("Two of the choices look the same. Change one of them.")
    # Exact text first, because case alone tells M3 from m3.
    alike = [at for at, choice in enumerate(choices) if choice == answer] or [
        at for at, choice in enumerate(choices) if fold(str(choice)) == fold(str(answer))
    ]
    if len(alike) != 1:
        among = listing((quote(str(choice)) for choice in choices), "or")
        raise RumixError(f"The answer {quote(answer)} must be one of the choices: {among}.")
    label, figure = buttons[alike[0]]
    truth = Explanation(f"The answer is “{label}”", why, figures=(figure,) if figure else ())

    def offered(at: int, choice: object) -> Answer:
        (label, figure), right = buttons[at], at in alike
        own = _words(replies.get(choice, "") if replies else "", "a reply")
        told = corrected(truth, f"You answered “**{label}**”.", reply(own))
        told = praised(replace(truth, summary=f"{own} {why}".strip())) if right else told
        made = (Judged(skill, right=right, choices=len(buttons)),) * bool(skill)
        return Answer(label, right, told, figure, None, made, str(at))

    return tuple(offered(*numbered) for numbered in enumerate(choices))


def _to_write(writing: WrittenAnswer, answer: object) -> Question:
    match answer:
        case Note():
            return writing.notes((answer,), stacked=False, exact=True)
        case Scale():
            return writing.notes(answer.ascending, stacked=False, exact=False)
        case Chord():
            return writing.chord(answer)
        case WrittenMeasure(layers=[layer]):
            return replace(writing, meter=answer.meter).rhythm(layer)
    try:
        return writing.question(clean(answer, "an answer"))
    except RumixError as error:
        raise RumixError(
            f"{error} With no choices, the answer is a note, a chord or a rhythm to write."
        ) from None


def question(
    text: str,
    answer: object,
    *,
    choices: Sequence[object] | Mapping[object, str] | None = None,
    show: object = None,
    hear: object = None,
    why: str = "",
    skill: str | None = None,
    clef: str | None = None,
    time: str = "4/4",
) -> Question:
    """A question of your own, for `rx.quiz`.

    With `choices` the learner picks the answer; a dict gives each choice its own reply. With none,
    they write it: a note, a chord or a rhythm. `show` is drawn and played, and `hear` only played.
    """
    text, why = _words(text, "a question"), _words(why, "an explanation")
    if not text:
        raise RumixError("A question needs some words.")
    skill = "" if skill is None else choose(skill, SKILLS, "a skill")
    if choices is None:
        staff = None if clef is None else clef_named(clef)
        asked = _to_write(WrittenAnswer(text, reply(why), skill, staff, meter(time)), answer)
    else:
        asked = Question(text, _choices(answer, choices, why, skill, clef))
    figures = () if show is None else (_score(show, clef),)
    sounds = (_sound(music, clef) for music in (show, hear) if music is not None)
    audible = tuple(sound for sound in sounds if any(tone.note for tone in sound.tones))
    return asked.changed(figures=figures, sounds=audible[-1:], by_ear=hear is not None)


@app_for.register
def _alone(value: Question, clef: str | None, extras: Extras | None = None) -> App:
    return Quiz([value], Wording())


draw_in_notebooks()


def quiz(
    *questions: object,
    length: int = USUAL_LENGTH,
    seed: int | None = None,
    names: str | None = None,
    lengths: str | None = None,
) -> Widget:
    """Questions from `rx.question`, one at a time. One that is missed comes back.

    A piece or a tune stands for `length` questions about it. A `seed` gives the same ones again.
    """
    listed = [q for some in questions for q in (some if isinstance(some, list | tuple) else [some])]
    given = [
        q
        for one in listed
        for q in (questions_on(one, read_seed(seed), length) if isinstance(one, Tune) else [one])
    ]
    asked = [one for one in given if isinstance(one, Question)]
    if len(asked) < len(given) or not 0 < len(asked) <= MOST_QUESTIONS:
        raise RumixError(f"Give a piece, or 1 to {MOST_QUESTIONS} questions made by rx.question.")
    rhythmic = given != listed or any(one.pad and one.pad.kind == "rhythm" for one in asked)
    return Widget(Quiz(asked, Wording(), rhythmic=rhythmic), names=names, lengths=lengths)
