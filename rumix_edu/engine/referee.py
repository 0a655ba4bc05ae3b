"""Runs a contest: it puts the questions, has each answer checked, and charges for mistakes.

Moves: "say KEY" answers a question, and "right" or "wrong" checks an answer.
"""

from dataclasses import replace
from typing import Any

from rumix_edu.base.chance import Chance
from rumix_edu.engine.contest import Contest
from rumix_edu.engine.game import Played
from rumix_edu.engine.moves import Event, IllegalMove, Move, decisions_of, refuse
from rumix_edu.engine.record import Claim, Record
from rumix_edu.learner.classify import addressed, classify
from rumix_edu.questions.question import Answer, Question
from rumix_edu.theory.decisions import Decision, Judged
from rumix_edu.theory.explanation import Explanation, steps
from rumix_edu.theory.wording import who, whose

AnyContest = Contest[Any]
VERDICTS = [Move("right"), Move("wrong")]
RULES = (
    "Every answer counts. A mistake is explained and put right, and play goes on.",
    "The next player checks each answer, and says **Right** or **Wrong**. A mistake that is "
    "caught has its price, and so has a false alarm. One that is missed is just put right.",
)
"""What every contest adds to its game's rules. A solitaire has only the first."""
_CHECKS = {
    (True, False): ("check", "agreed", ""),
    (True, True): ("mistake", "raised a false alarm", "False alarm: that answer was right"),
    (False, True): ("catch", "caught the mistake", "Caught! That answer was wrong"),
    (False, False): ("mistake", "missed the mistake", "One slipped past: that answer was wrong"),
}
"""By whether the answer was right, and whether the checker objected: a kind, a deed and a title."""


def say(answer: Answer) -> Move:
    return Move.of("say", answer.key)


def with_question(game: AnyContest, record: Record, chance: Chance) -> Record:
    """A record with whatever the game asks in its state."""
    state = record.state
    question = None if game.outcome(state) else game.asks(game.view(state, state.turn), chance)
    if question is None:
        return record
    put = Event("question", f"For {who(state.turn)}: {question.text}", state.turn)
    return replace(record, events=(*record.events, put), question=question)


def step(game: AnyContest, last: Record, move: Move, chance: Chance) -> Record:
    """What comes of a move. It raises IllegalMove only if the move breaks the order of play."""
    state, seat = last.state, last.state.turn
    if last.claim:
        return _check(game, last, last.claim, move, chance)
    if last.question:
        claim = _reply(game, state, last.question, move, chance)
    else:
        try:
            played = game.play(state, move, chance)
        except IllegalMove as refusal:
            if not refusal.decisions:
                raise
            claim = _wrong_move(game, state, move, refusal)
        else:
            if not decisions_of(played[1]):
                return with_question(game, Record(seat, move, played[0], tuple(played[1])), chance)
            claim = _right_move(game, state, move, played)
    answer = Record(seat, move, state, (), claim.decisions, claim.reply)
    if claim.shown and game.players > 1:
        told = Event("answer", claim.shown.title, seat, sound=next(iter(claim.shown.sounds), None))
        return replace(answer, events=(told,), question=last.question, claim=claim)
    if claim.played:
        return _go_on(game, last, answer, claim.played, None, chance)
    state, events = game.forfeit(state, move, chance)
    return _go_on(game, last, answer, (state, [_mistake(seat, claim), *events]), seat, chance)


def _right_move(game: AnyContest, state: Any, move: Move, played: Played[Any]) -> Claim:
    event = next(event for event in played[1] if event.decisions)
    why = event.explanation or Explanation(event.text)
    shown = game.claim(game.view(state, state.turn), move)
    return Claim(move, decisions_of(played[1]), shown, why, played)


def _wrong_move(game: AnyContest, state: Any, move: Move, refusal: IllegalMove) -> Claim:
    view, why = game.view(state, state.turn), addressed(refusal.explanation, refusal.decisions)
    truth = game.solution(view, move)
    if truth:
        why = replace(
            why,
            steps=why.steps + steps(f"**The right answer:** {truth.title.rstrip('.!')}."),
            figures=tuple(dict.fromkeys((*why.figures[:1], *truth.figures[:1]))),
            sounds=(
                *(replace(s, label="Hear what is right") for s in truth.sounds[:1]),
                *why.sounds[:1],
            ),
        )
    return Claim(move, refusal.decisions, game.claim(view, move), truth or why, reply=why)


def _reply(game: AnyContest, state: Any, question: Question, move: Move, chance: Chance) -> Claim:
    # Exact text first, because case alone tells M3 from m3.
    fitting = (
        a for same in (str, str.lower) for a in question.answers if same(say(a)) == same(move)
    )
    answer = next(fitting, None)
    if answer is None:
        raise refuse("not-now", "Answer the question first", question.text)
    seat, truth = state.turn, question.solution
    said = f"{who(seat)} answered: **{answer.label}**."
    figures = (*question.figures, *filter(None, [answer.figure]))
    shown = Explanation(said, question.text, figures=figures, sounds=question.sounds)
    solution = replace(truth.why, title=f"The answer is {truth.label}", verdict="right")
    if not answer.right:
        why = replace(addressed(answer.why, answer.decisions), verdict="wrong")
        return Claim(move, answer.decisions, shown, solution, reply=why)
    event = Event("right", f"{whose(seat)} answer, {answer.label}, was right.", seat, (), solution)
    after, events = game.earned(state, chance)
    played = after, [replace(event, decisions=answer.decisions), *events]
    return Claim(move, answer.decisions, shown, solution, played)


def _mistake(seat: int, claim: Claim) -> Event:
    text = f"{whose(seat)} answer was wrong."
    return Event("mistake", text, seat, explanation=claim.reply, decisions=claim.decisions)


def _verdict(decision: Decision, *, right: bool) -> Decision:
    """A check is of the answer's own skill. To pass a mistake is to make it."""
    seen = classify(decision)
    causes = tuple(seen.causes.split()[:1])
    given = seen.asked if right else "" if seen.right else seen.given
    cause = "" if right else "".join(causes)
    return Judged(seen.skill, cause, causes, seen.asked, given, right=right, choices=2)


def _check(game: AnyContest, last: Record, claim: Claim, move: Move, chance: Chance) -> Record:
    if move.lower() not in VERDICTS:
        raise refuse("not-now", "Check the answer first", "Say whether it is right or wrong.")
    seat, true, objects = last.state.turn, claim.played is not None, move.lower() == "wrong"
    checker, right = game.after(seat), objects != true
    made = tuple(_verdict(each, right=right) for each in claim.decisions if each.right == true)
    kind, did, title = _CHECKS[true, objects]
    truth = claim.solution
    why = replace(
        truth,
        title=title,
        summary=f"{truth.title.rstrip('.!')}. {truth.summary}".strip(),
        verdict="right" if right else "wrong",
    )
    said = Event(
        kind, f"{who(checker)} {did}.", checker, (), why if title else None, decisions=made
    )
    if claim.played:
        state, events = claim.played
        events = [*events, said] if objects else [said, *events]
    else:
        state, events = game.forfeit(last.state, claim.move, chance)
        events = [_mistake(seat, claim), said, *events]
    payer = None if not objects else checker if true else seat
    record = Record(checker, move, state, (), made, None if right else why)
    return _go_on(game, last, record, (state, events), payer, chance)


def _go_on(
    game: AnyContest,
    last: Record,
    record: Record,
    played: Played[Any],
    payer: int | None,
    chance: Chance,
) -> Record:
    """Finish the record of an answer that has been judged."""
    state, events = played
    spent = last.question is not None and state == last.state
    if payer is not None and not game.outcome(state):
        charge = game.pay if payer == last.state.turn else game.false_alarm
        state, price = charge(state, payer, chance)
        events = [*events, *price]
    record = replace(record, state=state, events=tuple(events))
    return (
        record if spent and state.turn == last.state.turn else with_question(game, record, chance)
    )
