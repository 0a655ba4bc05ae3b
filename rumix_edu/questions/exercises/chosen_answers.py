"""Questions that are answered by choosing."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from rumix_edu.base.errors import RumixError
from rumix_edu.questions.facts import one_of, write
from rumix_edu.questions.question import Answer, Question
from rumix_edu.theory.clef import Clef
from rumix_edu.theory.decisions import Decision
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.figure import Figure, Role, keys, named, row
from rumix_edu.theory.note import Note
from rumix_edu.theory.played_answer import PlayedAnswer
from rumix_edu.theory.sound import Sound, melody

T = TypeVar("T")
MAJOR_OR_MINOR = ("major-for-minor", "minor-for-major")
"""The causes that any reply covers by naming a size."""


def second_note(pair: tuple[Note, Note], clef: Clef, what: str, why: str) -> Explanation:
    """What the second of two notes is, on the staff and the keyboard."""
    roles: list[Role] = ["base", "right"]
    figures = row(pair, clef, named(pair), roles), keys(pair, roles)
    return Explanation(f"The second note is {what}", why, (), figures, (melody(pair, pace=0.8),))


def praised(truth: Explanation) -> Explanation:
    """`truth` has a whole sentence as its title."""
    return replace(truth, title="Yes!", summary=f"{truth.title}. {truth.summary}".strip())


def corrected(truth: Explanation, said: str, mine: Explanation) -> Explanation:
    """What was said, and what that would look and sound like, beside the truth."""
    return Explanation(
        "Not quite",
        " ".join(filter(None, [said, mine.summary, f"{truth.title}.", truth.summary])),
        truth.steps,
        (*mine.figures, *truth.figures),
        (*truth.sounds, *mine.sounds),
        covers=(*mine.covers, *truth.covers),
    )


def reply(text: str, *covers: str) -> Explanation:
    """What is said of one wrong answer, and the causes that it speaks of."""
    return Explanation("", text, covers=covers)


def choosing(
    text: str,
    wanted: T,
    options: Iterable[T],
    *,
    decide: Callable[[T], Decision],
    truth: Callable[[], Explanation],
    label: Callable[[T], str] = str,
    instead: Callable[[T], Explanation] | None = None,
    drawn: Callable[[T], Figure] | None = None,
    figures: Iterable[Figure] = (),
    heard: Sound | None = None,
    others: Collection[T] = (),
    played: Callable[[T], PlayedAnswer] | None = None,
) -> Question:
    """`instead` shows what a wrong option would be. `drawn` puts a picture on its button.

    With `heard`, the question is by ear. `others` are options that only a lesson's plan offers.
    `played` lets an option be given on a keyboard.
    """
    offered = list(dict.fromkeys(options))
    if wanted not in offered:
        raise RumixError("its right answer is not among those on offer.")
    by_ear = heard is not None

    def why(option: T) -> Explanation:
        if option == wanted:
            return praised(truth())
        mine = Explanation("")
        with suppress(RumixError):  # The wrong answer may be one that cannot be spelled.
            mine = instead(option) if instead else mine
        return corrected(truth(), f"You answered “**{label(option)}**”.", mine)

    def answer(option: T) -> Answer:
        right = option == wanted
        decision = replace(decide(option), right=right, choices=len(offered), by_ear=by_ear)
        figure = drawn(option) if drawn else None
        return Answer(
            label(option),
            right,
            lambda: why(option),
            figure,
            None,
            (decision,),
            write(option),
            lambda: played(option) if played else None,
        )

    return Question(
        text,
        lambda: tuple(map(answer, offered)),
        tuple(figures),
        (replace(heard, label="Listen"),) if heard else (),
        by_ear=by_ear,
        judge=lambda key: answer(one_of([*offered, *others])(key)),
    )
