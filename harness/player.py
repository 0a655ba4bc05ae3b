"""Playing any game at a table in the browser."""

import json

from playwright.sync_api import expect

from harness.hands import Mouse
from harness.tables import buttons_for, presses_for, way_on, wrong_presses
from rumix_edu.games.table_save import keep, reopen
from rumix_edu.ui.wire import wire

DIFFERENCES = """(host, { tree, art, art_keys }) => {
    const build = (node) => {
        if (typeof node === "string") return node;
        const made = document.createElement(node.tag);
        for (const entry of Object.entries(node.attrs ?? {})) made.setAttribute(...entry);
        if (node.art) made.innerHTML = art[art_keys.indexOf(node.art)];
        made.append(...node.children.map(build));
        return made;
    };
    const listed = (root) => [root, ...root.querySelectorAll("*")].map((each) => [
        each.localName, each.textContent, ...each.getAttributeNames().sort().map((name) => {
            const value = each.getAttribute(name).replace(/ ?rx-now/, "");
            return value || name !== "class" ? `${name}=${value} ` : "";
        }),
    ].join(""));
    const [shown, wanted] = [host.querySelector(".rumix-table"), build(tree)].map(listed);
    if (shown.length !== wanted.length) return [shown.length, wanted.length];
    // The innermost difference says the most.
    return shown.map((words, at) => [words, wanted[at]]).filter(([a, b]) => a !== b).slice(-1);
}"""


def _saved(session):
    return json.dumps(keep(session))


def _best(match):
    hint = match.hint()
    return match.advise("strong").move if hint.back else hint.move


def _rehearsed(session):
    """Each move that the people have yet to make, with the save from before it."""
    session = reopen(_saved(session))
    while not session.match.outcome:
        if session.persons_turn:
            yield (move := _best(session.match)), _saved(session)
            session.play(move)
        else:
            session.computer_move()


class Player:
    """Plays a table in the browser, and decides what to press on a twin that has no browser."""

    def __init__(self, host, twin, hand=Mouse):
        self.host, self.twin = host, twin
        self.root = host.locator(".rumix-table")
        self.hand = hand(host)

    def node(self, node_id):
        return self.host.locator(f'[data-id="{node_id}"]')

    def press(self, *node_ids):
        for node_id in node_ids:
            version = self.hand.push(node_id)
            self.twin.press(node_id)
            self.catch_up(version)

    def catch_up(self, version=None):
        while self.twin.wait() is not None:
            self.twin.tick()
        self.hand.wait(version, len(self.twin.match.history))

    def open(self, table):
        """Bring another table's game to this one, which spares loading a page."""
        self._load(_saved(table.session))

    def _load(self, saved):
        if self.twin.sheet != "settings":
            self.press("settings")
        version = self.host.get_attribute("data-version")
        file = {"name": "game.json", "mimeType": "application/json", "buffer": saved.encode()}
        self.node("open").set_input_files(file)
        self.twin.open_file(saved)
        self.catch_up(version)
        if self.twin.sheet == "new":
            self.press("again")

    def ready(self):
        """Get past a cover, or the Start button. Returns whether a person is to move."""
        while step := way_on(self.twin):
            self.press(step)
        return self.twin.session.persons_turn

    def play(self, move):
        way = presses_for if self.hand.precise else buttons_for
        for node_id in way(self.twin, move):
            self.press(node_id)

    def blunder(self):
        """Make a wrong move if there is one, and see it explained. Returns whether there was."""
        why = self._err() if self.twin.match.game.contest else self._be_refused()
        if why:
            assert why.summary or why.steps
            shown = self.host.locator('.rx-explanation[data-verdict="wrong"]')
            expect(shown).to_contain_text(self.twin.wording.plain(why.title))
            self.check_page()
        return bool(why)

    def _be_refused(self):
        presses = wrong_presses(self.twin, tabbed=not self.hand.precise)
        if not presses:
            return None
        moves = len(self.twin.match.history)
        self.press(*presses)
        assert len(self.twin.match.history) == moves
        return self.twin.told

    def _err(self):
        """A wrong answer, which in a contest is a move and is counted."""
        match, seat = self.twin.match, self.twin.match.turn
        answers = [] if match.records[-1].claim else match.choices()
        move = next((move for move in answers if not match.judge(move).right), None)
        if not move:
            return None
        before = match.tally(seat)
        self.play(move)
        assert match.tally(seat).marks == (*before.marks, False)
        return match.tally(seat).mistakes[-1]

    def check_page(self):
        """After any number of updates, the page must be just the scene that Python draws."""
        narrow = self.host.get_attribute("data-narrow") == "true"
        scene = wire(self.twin.draw(), self.twin.wording, narrow=narrow)
        differences = self.host.evaluate(DIFFERENCES, scene)
        assert not differences, differences

    def finish(self, each_turn=lambda: None, until=lambda: False):
        """Play every move, to the end or until something is true at a person's turn."""
        while self.ready():
            each_turn()
            if until():
                return
            self.play(_best(self.twin.match))
        expect(self.root).to_have_attribute("data-over", "true")

    def skim(self):
        """Play the first move of each kind, and the last move. Saved files skip what is between."""
        turns = list(_rehearsed(self.twin.session))
        kinds = [(move.split()[0], len(move.split())) for move, _ in turns]
        at = 0
        for goal in sorted({*map(kinds.index, kinds), len(turns) - 1}):
            if goal - at > 2:
                self._load(turns[at := goal][1])
            for move, _ in turns[at : goal + 1]:
                assert self.ready()
                self.play(move)
            at = goal + 1
        self.finish()
