"""Which of a match's explanations and sounds the people at the table get."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from rumix_edu.engine.contest import Contest
from rumix_edu.engine.moves import Event
from rumix_edu.engine.session import Session
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.sound import Sound


class Correction(NamedTuple):
    """What is said of a mistake in a contest."""

    why: Explanation
    price: str


def _solution(session: Session, number: int) -> Explanation | None:
    """What was right, in words that suit anyone, where a record settles an answer."""
    before, record = session.match.records[number - 1 : number + 1]
    if before.claim:
        return before.claim.solution
    if before.question:
        return before.question.solution.why
    game = session.game
    view = game.view(before.state, before.state.turn)
    return game.solution(view, record.move) if isinstance(game, Contest) else None


def events_at(session: Session, number: int) -> list[Event]:
    """A record's events. A reply that says "you" is dropped unless a person made the mistake."""
    records = session.match.records

    def retold(event: Event) -> Event:
        if event.kind != "mistake" or event.seat in session.people:
            return event
        truth = None if records[number - 1].claim else _solution(session, number)
        if truth:
            summary = f"{truth.title.rstrip('.!')}. {truth.summary}".strip()
            truth = replace(truth, title=event.text.rstrip("."), summary=summary, verdict="")
        return replace(event, explanation=truth)

    return [
        retold(event) if _is_answer(session, number, event) else event
        for event in records[number].events
    ]


def _is_answer(session: Session, number: int, event: Event) -> bool:
    """Whether an event is about the seat that answered, and not the one that checked."""
    return bool(number) and event.seat == session.match.records[number - 1].state.turn


def correction(session: Session, number: int) -> Correction | None:
    """If a record holds a mistake: what to tell the person who moved, or else the one who erred."""
    events = events_at(session, number)
    told = [(e.seat, e.explanation) for e in events if e.kind in ("mistake", "catch")]
    if session.match.records[number].seat in session.people:
        told.reverse()
    why = next((why for _, why in told if why), None)
    price = " ".join(e.text for e in events if e.kind == "price" and e.only is None)
    return Correction(why, price) if why and session.game.contest else None


def own_correction(session: Session) -> Correction | None:
    """The last move's correction. A person's own mistake stays until a person moves again."""
    records = session.match.records
    last = len(records) - 1
    for number in range(last, 0, -1):
        record = records[number]
        if any(e.kind == "mistake" and e.seat in session.people for e in record.events):
            return correction(session, number)
        if record.seat in session.people:
            break
    return correction(session, last)


def latest(session: Session, knows: Callable[[Event], bool]) -> Explanation | None:
    numbers = reversed(range(len(session.match.records)))
    events = (event for number in numbers for event in reversed(events_at(session, number)))
    return next((e.explanation for e in events if e.explanation and knows(e)), None)


def heard(session: Session, news: Sequence[Event]) -> Sound | None:
    """What the news sounds like. After a mistake that is what was right, and nothing else."""
    records = session.match.records
    sounds = [sound for event in news if (sound := event.heard)]
    if session.game.contest and any(event.kind == "mistake" for event in news):
        truth = _solution(session, len(records) - 1)
        sounds = [*(truth.sounds if truth else ()), *sounds][:1]
    question = records[-1].question
    if question and question.by_ear and not records[-1].claim:
        sounds += question.sounds[:1]
    return reduce(Sound.then, sounds) if sounds else None
