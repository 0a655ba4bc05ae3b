"""The end of a game: who won and why, how the answers went, and what to look at again."""

from dataclasses import replace
from functools import partial

from rumix_edu.base.errors import listing
from rumix_edu.engine.moves import Outcome
from rumix_edu.engine.session import Session
from rumix_edu.engine.tally import Tally
from rumix_edu.learner.record import roster
from rumix_edu.learner.result import STAR_PERCENTS, STAR_QUESTIONS, Result
from rumix_edu.screens.table.score import SHORTEST_STREAK, stars
from rumix_edu.screens.table.state import TableState
from rumix_edu.theory.sound import Sound, melody
from rumix_edu.theory.wording import count, who
from rumix_edu.ui.felt import Felt
from rumix_edu.ui.nodes import Node, el
from rumix_edu.ui.parts import button, hear, line

LONGEST_TUNE = 32
BUTTONS_IN_A_ROW = 4


def _title(session: Session, outcome: Outcome) -> str:
    if not outcome.winners:
        return "Not this time"
    if len(outcome.winners) == session.game.players > 1:
        return "It is a draw!"
    return f"{listing(map(who, outcome.winners))} won!"


def _best(table: TableState, now: Result) -> str:
    """How a contest compares with the learner's earlier ones."""
    earlier = roster().learner.results(table.match.game.name)
    if earlier and earlier[-1].merit == now.merit:
        earlier.pop()
    if not earlier:
        return ""
    best = max(earlier, key=lambda result: result.merit)
    if now.merit > best.merit:
        return "**Your best so far!**"
    return f"Your best so far is {best.right} of {best.asked}."


def _next_star(result: Result) -> str:
    if result.stars == len(STAR_PERCENTS):
        return ""
    share, fewest = STAR_PERCENTS[result.stars], STAR_QUESTIONS[result.stars]
    if result.asked < fewest:
        return f"The next star takes a longer game: {fewest} questions or more, and {share}% right."
    return f"{share}% wins the next star."


def _marks(table: TableState, seat: int) -> Node | None:
    session = table.session
    tally = session.tally(seat)
    result, alone = Result(tally.asked, tally.right), len(session.people) == 1
    if not tally.asked:
        return None
    name = "" if alone else f"{who(seat)}: "
    best = _best(table, result) if alone and table.counts and session.game.contest else ""
    remarks = [
        f"{tally.longest_streak} in a row." * (tally.longest_streak >= SHORTEST_STREAK),
        _next_star(result),
        best,
    ]
    return el(
        ".rx-earned",
        stars(result.stars),
        el(
            "",
            el("p", f"{name}**{tally.right} of {tally.asked}** right", " at the first try" * alone),
            el("p.rx-remarks", " ".join(filter(None, remarks))) if alone else None,
        ),
    )


def _look_again(table: TableState, tallies: list[Tally]) -> Node | None:
    """One button, which goes round the mistakes."""
    mistakes = [mistake for tally in tallies for mistake in tally.mistakes]
    if not mistakes:
        return None
    seen = next((n for n, each in enumerate(mistakes, 1) if each is table.told), 0)
    words = f"See {count(len(mistakes), 'mistake')}"
    if seen:
        words = f"Mistake {seen} of {len(mistakes)}" + " →" * (len(mistakes) > 1)
    return button("mistakes", words, partial(table.tell, mistakes[seen % len(mistakes)]))


def _music(session: Session, felt: Felt) -> Sound | None:
    """What the game built, or else the notes that were won in it."""
    if felt.music:
        return replace(felt.music, label="The music")
    events = (event for record in session.match.records[1:] for event in record.events)
    won = [note for e in events if e.seat in session.people and e.only is None for note in e.notes]
    return melody(won[-LONGEST_TUNE:], "Your notes", 0.3) if won else None


def ending(table: TableState, outcome: Outcome, buttons: list[Node]) -> Node:
    session, game = table.session, table.match.game
    scores = " · ".join(f"{who(seat)}: {score}" for seat, score in enumerate(outcome.scores))
    music, tallies = _music(session, table.felt()), [*map(session.tally, session.people)]
    looking_back = _look_again(table, tallies), hear("music", music) if music else None
    offers = [*buttons, *filter(None, looking_back)]
    return el(
        ".rx-prompt.rx-ending",
        el(
            "",
            el("p.rx-big", _title(session, outcome)),
            el("p", outcome.reason),
            el("p", f"{game.scored} – {scores}")
            if game.players > 1 and max(outcome.scores) > 1
            else None,
        ),
        el("", (_marks(table, seat) for seat in session.people)),
        map(line, [offers] if len(offers) <= BUTTONS_IN_A_ROW else [offers[:2], offers[2:]]),
        id="prompt",
        tabindex=-1,
        data_won=any(seat in session.people for seat in outcome.winners),
    )
