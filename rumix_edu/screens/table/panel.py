"""The panel beside the felt: the explanation, the hint and the log."""

from dataclasses import replace
from functools import partial
from itertools import islice

from rumix_edu.engine.moves import Hint
from rumix_edu.screens.table.feedback import events_at, own_correction
from rumix_edu.screens.table.state import TableState
from rumix_edu.screens.tapping.app import tap_button
from rumix_edu.theory.explanation import Explanation
from rumix_edu.theory.wording import count
from rumix_edu.ui.felt import Felt
from rumix_edu.ui.nodes import Child, Node, Play, Tell, el
from rumix_edu.ui.parts import announce, button, explained, line, spoken

LOG_LINES = 30


def hinted(table: TableState, hint: Hint) -> tuple[Explanation, Node]:
    if not table.hint_shown:
        return Explanation("Hint", hint.nudge), button("show-me", "Show me", table.ask_hint)
    why = replace(
        hint.explanation or Explanation(""), title="Hint", summary=hint.reason, verdict=""
    )
    if hint.back:
        label = f"Go back {count(hint.back, 'move')}"
        return why, button("go-back", label, partial(table.undo, hint.back), primary=True)
    return why, button("play-hint", "Play it for me", Play(hint.move), primary=True)


def _log(table: TableState) -> Node:
    """The latest events first. One with an explanation can be pressed to see it again."""
    records = table.match.records
    entries = (
        el(
            "li",
            el("button", event.text, id=f"log-{n}-{i}", action=Tell(why), type="button")
            if (why := event.explanation)
            else event.text,
        )
        for n in reversed(range(len(records)))
        for i, event in reversed(list(enumerate(events_at(table.session, n))))
        if table.knows(event)
    )
    return el("ul.rx-log", islice(entries, LOG_LINES), tabindex=0, aria_label="Moves, latest first")


def reading(title: str, *children: Child) -> Node:
    """The part of the panel that scrolls. A new title takes it back to the top."""
    return el(
        ".rx-reading",
        children,
        tabindex=0,
        role="group",
        aria_label="Explanation",
        data_fresh=title,
    )


def panel(table: TableState, felt: Felt | None, prompt: str, *, tapped: bool = False) -> Node:
    """`felt` is None while the table is covered. If `tapped`, a rhythm can be tapped back."""
    offer, price = None, ""
    # The prompt says a question or an answer itself.
    news = [
        event.text for event in table.news if event.text not in prompt and event.kind != "question"
    ]
    if table.hint:
        shown, offer = hinted(table, table.hint)
        news = [spoken(shown)]
    elif table.told:
        shown, news = table.told, [spoken(table.told)]
    elif put_right := own_correction(table.session):
        shown, price = put_right
        if any(event.explanation == shown for event in table.news):
            news.insert(0, spoken(shown))
    else:
        shown = (felt and felt.aside) or table.explanation
    tap = tap_button(table, shown.figures[-1]) if tapped and shown.figures else None
    return el(
        ".rx-panel",
        reading(shown.title, explained(shown, offer and line(offer)), tap and line(tap)),
        el("p.rx-price", price) if price else None,
        _log(table),
        announce(*news, prompt),
    )
