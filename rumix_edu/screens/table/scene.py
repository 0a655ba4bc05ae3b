"""The table as it is drawn: its bar, felt, covers and ending."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial

from rumix_edu.screens.table.ending import ending
from rumix_edu.screens.table.feedback import own_correction
from rumix_edu.screens.table.panel import panel
from rumix_edu.screens.table.score import running_score
from rumix_edu.screens.table.settings import Settings
from rumix_edu.screens.table.state import TableState
from rumix_edu.theory.wording import count, who, whose
from rumix_edu.ui.felt import Felt, switched_off
from rumix_edu.ui.nodes import Child, Node, el
from rumix_edu.ui.parts import button, line


def _cover(title: str, text: str, *buttons: Node) -> Node:
    return el(
        ".rx-cover", el("p.rx-big", title), el("p", text), line(buttons), id="cover", tabindex=-1
    )


def _words(node: Node | str | None) -> str:
    """What a screen reader would make of it."""
    if not isinstance(node, Node):
        return node or ""
    if "aria-hidden" in node.attrs:
        return ""
    return node.attrs.get("aria-label") or " ".join(filter(None, map(_words, node.children)))


class TableScene(TableState):
    settings: Settings

    def _open(self, sheet: str) -> None:
        self.sheet = "" if self.sheet == sheet else sheet
        self.settings = Settings(self)

    def _again(self) -> None:
        self.deal(self.match.game, self.session.seats)

    def _new_game(self) -> None:
        if self.sheet == "new":
            self.sheet = ""
        else:
            self.propose_deal(self.match.game, self.session.seats)

    def _sheet_button(self, name: str, label: str) -> Node:
        return button(name, label, partial(self._open, name), aria_expanded=self.sheet == name)

    def _tools(self, covered: bool) -> list[Node]:
        session = self.session
        can_hint = session.persons_turn and not covered and not self.sheet
        return [
            button("hint", "Hint", self.ask_hint if can_hint else None),
            button("undo", "Undo", self.undo if session.can_undo else None),
            self._sheet_button("rules", "Rules"),
            self._sheet_button("settings", "Settings"),
            button("new", "New game", self._new_game, aria_expanded=self.sheet == "new"),
        ]

    def _bar(self, topic: str, covered: bool) -> Node:
        return el(
            ".rx-bar",
            el(
                "p.rx-title",
                el("b", self.match.game.title),
                el("span", " · ".join(filter(None, [topic, f"deal {self.match.seed}"]))),
            ),
            running_score(self.session),
            line(
                self._tools(covered),
                button("replay", None, None, sound=self.last_sound).with_attrs(
                    data_hear="",
                    aria_label="Hear it again",
                    title="Hear it again",
                    data_icon="replay",
                ),
                button(
                    "mute", None, partial(self.remember, muted=not self.muted), pressed=self.muted
                ).with_attrs(aria_label="Mute", title="Mute", data_icon="mute"),
            ),
        )

    @abstractmethod
    def _afterwards(self) -> list[Node]:
        """The buttons of the ending."""

    def _prompt(self, own: Node) -> Node:
        session, turn = self.session, self.match.turn
        if outcome := self.match.outcome:
            return ending(self, outcome, self._afterwards())
        if self.reading and (put_right := own_correction(session)):
            title = put_right.why.title.removeprefix("Not quite")
            words = el("span", el("b.rx-not-quite", "Not quite. "), title)
            return replace(own, children=(words, button("next", "Go on", self.tick, primary=True)))
        if session.computers_turn:
            text = f"{whose(turn)} turn…" if self.started else f"{who(turn)} goes first."
            go = button(
                "next", "Next" if self.started else "Start", self.tick, primary=not self.started
            )
            if self.match.records[-1].question:
                return replace(own, children=(el("span", text, " ", own.children), go))
            return replace(own, children=(el("span", text), go))
        if len(session.people) > 1 and not session.game.communal:
            return replace(own, children=(el("span.rx-tag", f"**{who(turn)}**"), *own.children))
        return own

    def _live(self, felt: Felt) -> Node:
        active = self.session.persons_turn

        def dressed(node: Node) -> Node:
            if node.id == "prompt":
                return self._prompt(node)
            if node.id in self.glow:
                return node.with_attrs(data_glow="")
            if node.id == "stock" and self.match.game.players == 1:
                node = node.with_attrs(data_again="")  # Alone, people go through a stock quickly.
            return node if active else switched_off(node)

        return felt.node.rewritten(dressed)

    def _covering(self, felt: Felt) -> Node | None:
        if self.found:
            match, older = self.found.session.match, bool(self.session.journal)
            where = "Another tab has" if older else "You left"
            instead = "Keep this tab’s game instead" if older else "Start afresh"
            return _cover(
                "Which game?" if older else "Welcome back",
                f"{where} a game of {match.game.title} after {count(len(match.history), 'move')}.",
                button("resume", "Resume", partial(self.take_up, self.found), primary=True),
                button("fresh", instead, partial(setattr, self, "found", None)),
            )
        if felt.secret and not self.has_screen:
            title, text, ready = self._handing_over(self.session.viewer)
            return _cover(title, text, button("uncover", ready, self.take_screen, primary=True))
        return None

    def _handing_over(self, seat: int) -> tuple[str, str, str]:
        """The title, the text and the button of the cover between two people's turns."""
        return f"Pass the device to {who(seat)}", "Everyone else, look away.", f"I am {who(seat)}"

    def _settings(self) -> list[Node]:
        return self.settings.draw()

    def _panel(self, felt: Felt | None, prompt: str) -> Node:
        return panel(self, felt, prompt)

    def _sheet(self) -> Node:
        close = button("close", "Back to the game", partial(self._open, self.sheet))
        body: Child
        if self.sheet == "rules":
            title = f"How to play {self.match.game.title}"
            body = el("ol", (el("li", rule) for rule in self.rules))
        elif self.sheet == "new" and self.coming:
            saved = bool(self.coming.session.journal)
            title = "Open the saved game?" if saved else "Start a new game?"
            yes = "Yes, open it" if saved else "Yes, deal again"
            again = button("again", yes, partial(self.take_up, self.coming), primary=True)
            body = [el("p", "The game on the table will end."), line(again)]
        else:
            title, body = "Settings", self._settings()
        head = el(".rx-sheet-head", el("p.rx-big", title), close)
        return el(".rx-sheet", head, body, id="sheet", role="dialog", aria_label=title)

    def draw(self) -> Node:
        felt = self.felt()
        cover = self._covering(felt)
        top = cover or self._live(felt)
        said = _words(cover or top.find("prompt"))
        body = el(
            ".rx-body",
            el(".rx-felt", top),
            self._panel(None if cover else felt, said),
            inert="" if self.sheet else None,
        )
        return el(
            ".rumix.rumix-table",
            self._bar(felt.topic, cover is not None),
            el(".rx-stage", body, self._sheet() if self.sheet else None),
            role="group",
            aria_label=self.match.game.title,
            data_game=self.match.game.name,
            data_kept=self.key,
            data_file=self.held.filename,
            data_contest=self.match.game.contest or None,
            data_deal=self.match.seed,
            data_moves=len(self.match.history),
            data_over=True if self.match.outcome else None,
        )
