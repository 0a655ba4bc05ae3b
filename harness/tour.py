"""A short tour of the course, for the browsers in `other_browsers.py`."""

import json
import math
from pathlib import Path

import rumix_edu as rx
from harness.games import preset
from harness.hands import ANSWERED
from harness.other_browsers import Browser, until
from harness.tables import presses_for
from rumix_edu.games.table_save import reopen
from rumix_edu.screens.table.play import new_table
from rumix_edu.ui.nodes import Play

LESSON, GAME = 5, "fives-intervals"
SHORT = {"seed": 62, "pace": "instant"}
JOINED = 44
"""The tour opens a saved contest in which so many moves have been made."""

WATCH = """
window.raised = [];
addEventListener("error", (event) => raised.push(`${event.message} ${event.filename}`));
addEventListener("unhandledrejection", ({ reason }) => raised.push(`${reason} ${reason?.stack}`));
"""
FAULTS = """return [
    ...raised,
    ...[...document.querySelectorAll(".rx-error, .rx-trouble:not([hidden])")]
        .map((each) => each.textContent),
    ...[...document.querySelectorAll(".rx-box, .rx-felt")]
        .filter((each) => each.scrollWidth > each.clientWidth + 1)
        .map((each) => `clipped: ${each.className}`),
    ...performance.getEntriesByType("resource").map(({ name }) => name)
        .filter((name) => /^http/.test(name) && !name.startsWith(location.origin)),
]"""
# A card in flight may cover a button.
SETTLE = """
for (const moving of document.getAnimations()) {
    if (moving.effect.getComputedTiming().endTime < Infinity) moving.finish();
}
"""
REACH = """
const [host, id] = arguments, node = host.querySelector(`[data-id="${id}"][data-act]`);
if (!node) throw Error(`${id} cannot be pressed`);
node.scrollIntoView({ block: "nearest" });
return [node, host.dataset.version];
"""


class Page:
    def __init__(self, browser, pictures):
        self.browser, self.pictures = browser, pictures
        self.driver, self.run = browser.driver, browser.driver.execute_script

    def find(self, selector, within=None):
        root = within or self.driver
        return until(lambda: root.find_elements("css selector", selector), selector)[0]

    def widget(self, kind):
        host = self.find(f".rx-host:has(.rumix-{kind})")
        self.run("arguments[0].scrollIntoView({ block: 'center' })", host)
        return host

    def arrive(self, kind):
        host = self.widget(kind)
        self.run(WATCH)
        return host

    def click(self, node):
        self.run("arguments[0].scrollIntoView({ block: 'center' })", node)
        node.click()

    def press(self, host, node_id):
        node, version = self.run(SETTLE + REACH, host, node_id)
        node.click()
        self.wait(host, version)

    def wait(self, host, version=None, moves=None):
        self.run(f"return ({ANSWERED})(...arguments)", host, [version, moves])

    def look(self, stop):
        faults = self.run(SETTLE + FAULTS)
        if self.pictures:
            self.driver.save_screenshot(Path(self.pictures, f"{self.browser.name}-{stop}.png"))
        assert not faults, faults


class Table:
    """Decides what to press on a twin that has no browser."""

    def __init__(self, page):
        self.page, self.host = page, page.widget("table")
        self.twin = new_table(GAME, contest=True, **preset(GAME) | SHORT)
        while len(self.twin.match.history) < JOINED:
            self.twin.act(Play(self.twin.match.advise("strong").move))
            self._catch_up()
        (file := page.browser.folder / "deal.json").write_text(json.dumps(self.twin.held.save()))
        page.press(self.host, "settings")
        page.find('[data-id="open"]', self.host).send_keys(str(file))
        page.find(f'[data-deal="{SHORT["seed"]}"]', self.host)

    def _catch_up(self):
        while self.twin.wait() is not None:
            self.twin.tick()

    def play(self, move=None):
        for node_id in presses_for(self.twin, move or self.twin.match.advise("strong").move):
            self.page.press(self.host, node_id)
            self.twin.press(node_id)
        self._catch_up()
        self.page.wait(self.host, moves=str(len(self.twin.match.history)))

    def says(self, words):
        assert self.twin.wording.plain(words) in self.host.get_property("textContent")


def tour(name, address, pictures=None):
    """Home, sound, a lesson, a wrong try, and a contest that is resumed, saved and finished.

    `name` is "firefox" or "webkit". `address` gives a page's address from its notebook's name,
    such as "00_start". `pictures` is a folder for a screenshot of each stop.
    """
    with Browser(name) as browser:
        page, lesson = Page(browser, pictures), rx.lesson(LESSON)
        browser.driver.get(address("00_start"))
        link = f'a.rx-lesson[href*="{LESSON:02}_"]'
        stage = page.find(f"details:has({link}) > summary")
        page.run(WATCH)
        _hear_a_card(page)
        page.look("1-home")
        page.click(stage)
        page.click(page.find(link))

        page.arrive("table")
        page.widget("explorer")
        page.look("2-lesson")
        _answer_wrongly(page, lesson.quiz().app.questions[0])
        page.look("3-wrong-try")

        table = Table(page)
        match = table.twin.match
        table.play(next(move for move in match.choices() if not match.judge(move).right))
        table.says(match.tally(0).mistakes[-1].title)
        page.look("4-mistake")

        browser.driver.refresh()
        table.host = page.arrive("table")
        page.find('[data-id="resume"]', table.host)
        page.press(table.host, "resume")
        page.wait(table.host, moves=str(len(match.history)))
        page.widget("table")
        page.look("5-resumed")

        while not match.outcome:
            table.play()
        table.says(match.outcome.reason)
        page.look("6-ending")

        page.press(table.host, "settings")
        page.look("7-settings")
        page.press(table.host, "save")
        saved = reopen(browser.downloaded(table.twin.held.filename))
        assert saved.match.history == match.history


def _answer_wrongly(page, question):
    quiz = page.widget("quiz")
    wrong = next(n for n, answer in enumerate(question.answers) if answer != question.solution)
    page.press(quiz, f"answer-{wrong}")
    assert page.find('.rx-explanation[data-verdict="wrong"] svg', quiz).is_displayed()


def _hear_a_card(page):
    """The piano's samples are decoded, and a card's note comes out of the speaker."""
    page.find("[data-rx-piano]")
    with page.browser.listening() as heard:
        page.click(page.find('[data-id="hear-E"]'))
        semitones = 12 * math.log2(heard() / rx.note("E4").hertz)
    assert abs(semitones) < 0.5
