"""A plan's worked example and questions. `docs/lessons.md` describes how they are written."""

import re
from dataclasses import replace

from rumix_edu.base.errors import RumixError, choose
from rumix_edu.curriculum.written.fields import Field, read_fields, worded
from rumix_edu.curriculum.written.music import MUSIC, button, figures, sounds
from rumix_edu.learner.causes import CAUSES
from rumix_edu.learner.skills import SKILLS
from rumix_edu.questions.exercises.items import question_for
from rumix_edu.questions.question import Answer, Question
from rumix_edu.questions.written_answer import WrittenAnswer
from rumix_edu.theory.clef import clef_named
from rumix_edu.theory.decisions import Judged
from rumix_edu.theory.explanation import Explanation, Step
from rumix_edu.theory.figure import named, row
from rumix_edu.theory.meter import FOUR_FOUR, meter

MOST_QUESTIONS = 60
_STEPS = {"step": MUSIC, "working": []}
_ANSWER = [*MUSIC, "button"]
_WRITTEN = {"right": [*_ANSWER, "skill"], "wrong": [*_ANSWER, "skill"], "why": MUSIC, **_STEPS}
_CHOSEN = {"reply": [*_ANSWER, "label"], "why": MUSIC, **_STEPS}


def _working(whole: Field) -> Explanation:
    """The steps, own or borrowed from an exercise, with the last such exercise's music."""
    found = Explanation("")
    for line in whole.every(*_STEPS):
        if line.name == "working":
            more = line.read(question_for).solution.why
            found = Explanation("", "", (*found, *more), more.figures, more.sounds)
        else:
            step = Step(worded(line.text), figures(line), next(iter(sounds(line)), None))
            found = replace(found, steps=(*found, step))
    return found


def _with_music(why: Explanation, part: Field) -> Explanation:
    return replace(why, figures=figures(part) or why.figures, sounds=sounds(part) or why.sounds)


def read_example(text: str, file: str) -> Explanation:
    whole = read_fields(text, f"the example of the lesson plan {file}", ["title", *MUSIC], _STEPS)
    title, working = worded(whole.needed("title").text), _working(whole)
    if not working.steps:
        whole.needed("step")
    return Explanation(title, "", working.steps, figures(whole), sounds(whole))


def _shared(whole: Field, usual: Explanation) -> Explanation:
    """What follows the reply to any answer: the plan's own working, or else the `usual`."""
    why = whole.one("why") or Field("why", "", whole.where)
    found = _working(whole) if whole.every(*_STEPS) else usual
    return replace(_with_music(found, why), summary=worded(why.text))


def _replied(line: Field, text: str, shared: Explanation, *, right: bool) -> Explanation:
    """A reply that was written for one answer says all that needs saying of its cause."""
    return replace(
        _with_music(shared, line),
        title="Yes!" if right else "Not quite",
        summary=f"{worded(text)} {shared.summary}".strip(),
        covers=tuple(CAUSES) if text else (),
    )


def _columns(line: Field, most: int) -> list[str]:
    columns = [column.strip() for column in line.text.split("|")]
    if len(columns) > most or not columns[0]:
        raise line.fault(f"it takes the answer, and at most {most - 1} more after a |.")
    return columns + [""] * (most - len(columns))


def _causes(line: Field) -> list[str]:
    words = _columns(line, 3 if line.name == "wrong" else 2)[2:]
    with line.blamed():
        return [
            choose(word, CAUSES, "a cause") for word in "".join(words).replace(",", " ").split()
        ]


def _skill(part: Field) -> str:
    line = part.one("skill")
    return line.read(lambda text: choose(text, SKILLS, "a skill")) if line else ""


def _built(whole: Field) -> Question:
    clef, time = whole.one("clef"), whole.one("time")
    writing = WrittenAnswer(
        worded(whole.needed("ask").text),
        _shared(whole, Explanation("")),
        _skill(whole),
        clef.read(clef_named) if clef else None,
        time.read(meter) if time else FOUR_FOUR,
    )
    asked = whole.needed("answer").read(writing.question)
    return asked.changed(figures=figures(whole), sounds=sounds(whole))


def _written(whole: Field) -> Question:
    lines, shared = whole.every("right", "wrong"), _shared(whole, Explanation(""))
    for name in ("right", "wrong"):
        if not whole.every(name):
            whole.needed(name)
    tested = tuple(dict.fromkeys(cause for line in lines for cause in _causes(line)))

    def answer(line: Field) -> Answer:
        (label, text, _), right = _columns(line, 3), line.name == "right"
        skill, causes = _skill(line) or _skill(whole), " ".join(_causes(line))
        made = (Judged(skill, causes, tested, right=right, choices=len(lines)),) * bool(skill)
        why = _replied(line, text, shared, right=right)
        return Answer(worded(label), right, why, button(line), None, made, label)

    answers = tuple(map(answer, lines))
    if len({found.key for found in answers}) < len(answers):
        raise lines[-1].fault("two answers are the same.")
    return Question(worded(whole.needed("ask").text), answers, figures(whole), sounds(whole))


def _offered(asked: Question, choices: Field) -> Question:
    """With just these answers, to choose from. One that would be built is offered by name."""
    with choices.blamed():
        answers = list({a.key: a for a in map(asked.answer, choices.text.split())}.values())
    if {answer.right for answer in answers} != {True, False}:
        raise choices.fault(f"it needs the right answer, {asked.solution.key}, and a wrong one.")

    def offer(answer: Answer) -> Answer:
        made = tuple(replace(decision, choices=len(answers)) for decision in answer.decisions)
        label = named([answer.note])[0] if answer.note else answer.label
        figure = None if asked.pad else answer.figure
        return Answer(
            label, answer.right, lambda: answer.why, figure, None, made, answer.key, answer.playing
        )

    start = (row(asked.given, asked.staff),) if asked.staff and asked.given else (asked.blank,)
    shown = asked.figures or tuple(filter(None, start))
    return Question(
        asked.text, tuple(map(offer, answers)), shown, asked.sounds, by_ear=asked.by_ear
    )


def _chosen(whole: Field) -> Question:
    asked, choices = whole.needed("exercise").read(question_for), whole.one("choices")
    question = _offered(asked, choices) if choices else asked
    own: dict[str, Answer] = {}
    for line in whole.every("reply"):
        key, text = _columns(line, 2)
        with line.blamed():
            answer = question.answer(key)
        label = line.one("label")
        own[answer.key] = replace(
            answer,
            label=worded(label.text) if label else answer.label,
            why=_replied(line, text, _shared(whole, answer.why), right=answer.right),
            figure=button(line) or answer.figure,
        )
    if choices and asked.pad and len(own) < len(question.answers):
        raise choices.fault('this exercise has no replies to choices. Give each one a "reply".')
    if not own and (unused := whole.every("why", *_STEPS)):
        raise unused[0].fault('it follows your own replies, and there is no "reply".')
    ask = whole.one("ask")
    return replace(
        question,
        text=worded(ask.text) if ask else question.text,
        answers=lambda: tuple(own.get(answer.key, answer) for answer in question.answers),
        figures=figures(whole) or question.figures,
        sounds=sounds(whole) or question.sounds,
        item="",
        judge=(lambda key: own.get(key) or question.answer(key)) if question.pad else None,
    )


def read_questions(text: str, file: str) -> list[Question]:
    """Blank lines part one question from the next."""
    texts = re.split(r"\n\s*\n", text.strip())
    if len(texts) > MOST_QUESTIONS:
        raise RumixError(f"The lesson plan {file} has more than {MOST_QUESTIONS} questions.")

    def question(number: int, text: str) -> Question:
        where = f"question {number} of the lesson plan {file}"
        if re.search(r"(?im)^\s*exercise\s*:", text):
            own = ["exercise", "ask", "choices", *MUSIC]
            return _chosen(read_fields(text, where, own, _CHOSEN))
        if re.search(r"(?im)^\s*answer\s*:", text):
            own = ["ask", "answer", "clef", "time", "skill", *MUSIC]
            return _built(read_fields(text, where, own, {"why": MUSIC, **_STEPS}))
        return _written(read_fields(text, where, ["ask", "skill", *MUSIC], _WRITTEN))

    return [question(*numbered) for numbered in enumerate(texts, 1)]
