"""What may be wrong with a practice paper. It reads the page, and not `giveaways.py`."""

import re
from itertools import permutations
from typing import NamedTuple

from harness.exam_answers import plain, verdict
from rumix_edu.questions.exercises.grades import scores_in
from rumix_edu.theory.key import key_with
from rumix_edu.theory.wording import Wording

_KEY = re.compile(r"[A-G][♯♭]? m(?:aj|in)or")


def faults_of(question):
    """Returns whether music21 knows the answer, and what is wrong."""
    solution = question.solution
    offered = [solution] if question.pad else question.answers
    verdicts = [verdict(question, answer.key) for answer in offered]
    faults = [
        f"music21 finds “{plain(answer.label)}” {'right' if found else 'wrong'}"
        for answer, found in zip(offered, verdicts, strict=True)
        if found is not None and found != answer.right
    ]
    if sum(answer.right for answer in offered) != 1:
        faults.append("it has no single right answer")
    for wording in (Wording(), Wording("german", "british"), Wording("solfege")):
        if len({wording.plain(answer.label) for answer in offered}) < len(offered):
            faults.append("two of its choices read alike")
    if not question.answer(solution.key).right:
        faults.append("its own answer is marked wrong")
    return None not in verdicts, faults


def _music(figures):
    """Each staff's clef, signatures, notes and lengths."""
    return {
        (score.clef, score.sharps, score.meter, notes)
        for score in scores_in(figures)
        for notes in [
            tuple((i.notes, i.beats) for bar in score.bars for x in bar.layers for i in x)
        ]
    }


class Page(NamedTuple):
    question: object
    text: str
    answer: str
    drawn: tuple
    shown: set
    built: set
    """The answer's music, where it has to be written."""
    signed: set
    """The keys that are named beside their signatures."""


def _page(question):
    text, solution = plain(question.text), question.solution
    sharps = {score.sharps for score in scores_in(question.figures)}
    keys = {str(key_with(n, mode)) for n in sharps for mode in ("major", "minor")}
    built = _music([solution.figure]) if question.pad else set()
    drawn = question.figures, question.blank, solution.figure
    signed = keys & {*_KEY.findall(text)}
    return Page(
        question, text, plain(solution.label), drawn, _music(question.figures), built, signed
    )


def _says(text, words):
    return re.search(rf"(?<![\w♯♭]){re.escape(words)}(?![\w♯♭])", text) is not None


def _gives_away(first, second):
    one, other = first.question, second.question
    asks_key = other.item.startswith(("signature:", "passage:key"))
    on_passage = one.item.startswith("passage:")
    return (
        (first.text, first.drawn) == (second.text, second.drawn)
        or (asks_key and first.signed & {*_KEY.findall(f"{second.text} {second.answer}")})
        # The same music, with the other's answer beside it.
        or (first.shown & second.shown and _says(first.text, second.answer) and not on_passage)
        # What one has to write, the other has drawn.
        or any(len(notes) > 2 for *_, notes in first.shown & second.built)
        # One is the other turned round.
        or (
            not (first.shown or second.shown or one.pad or other.pad)
            and _says(first.text, second.answer)
            and _says(second.text, first.answer)
        )
    )


def spoilers_in(paper):
    pairs = permutations(map(_page, paper.questions), 2)
    return [(a.question.item, b.question.item) for a, b in pairs if _gives_away(a, b)]
