"""What the measurements share: pages, the floor, and a driver that clicks from inside the page."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from harness.site import Site
from harness.tables import presses_for
from rumix_edu.screens.table.app import Table
from rumix_edu.screens.table.play import new_table

Script = list[tuple[str, int]]
"""What to press, and how many moves will have been made once the computer has answered it."""

FLOOR = '''import anywidget, traitlets
class Echo(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<div class="rx-host"><button class="rumix" data-id="echo">0</button></div>';
        const [host, button] = [el.firstChild, el.firstChild.firstChild];
        button.dataset.act = "";
        button.onclick = () => model.send({});
        model.on("change:count", () => {
            button.textContent = button.dataset.moves = model.get("count");
            host.dataset.version = model.get("count");
        });
    } }"""
    count = traitlets.Int().tag(sync=True)
echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "count", echo.count + 1))
echo'''

# Many pages can run this side by side, which Playwright's own clicks cannot do.
DRIVER = """([script, every, delay]) => { window.driven = (async () => {
    const host = document.querySelector(".rx-host:has([data-game], [data-id=echo])");
    const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
    const scene = () => new Promise((done, fail) => {
        const watcher = new MutationObserver(() => { watcher.disconnect(); done(); });
        watcher.observe(host, { attributeFilter: ["data-version"] });
        setTimeout(() => fail(new Error("no answer in 20 s")), 20000);
    });
    const times = [];
    await sleep(delay);
    for (const [id, moves] of script) {
        const [answer, began] = [scene(), performance.now()];
        const button = host.querySelector(`[data-id="${id}"]`);
        for (const type of ["pointerdown", "pointerup", "click"]) {
            button.dispatchEvent(new PointerEvent(type, { bubbles: true }));
        }
        await answer;
        times.push(performance.now() - began);
        while (Number(host.querySelector("[data-moves]").dataset.moves) !== moves) await scene();
        await sleep(Math.max(0, every - (performance.now() - began)));
    }
    return times;
})(); }"""


def presses(twin: Table) -> Iterator[str]:
    """Play a whole game as the hints would, and give each press once it has been made."""
    while not twin.match.outcome:
        mine = twin.session.persons_turn
        for node_id in presses_for(twin, twin.match.hint().move) if mine else ["next"]:
            twin.press(node_id)
            while twin.wait() is not None:
                twin.tick()
            yield node_id


def script_of(game: str, seed: int, **options: Any) -> Script:
    twin = new_table(game, seed=seed, pace="instant", **options)
    return [(node_id, len(twin.match.history)) for node_id in presses(twin)]


def echoes(clicks: int) -> Script:
    return [("echo", count + 1) for count in range(clicks)]


def start(page: Any, script: Script, every: float = 0, delay: float = 0) -> None:
    """Milliseconds: `every` from click to click, `delay` at first."""
    page.evaluate(DRIVER, [script, every, delay])


def result(page: Any) -> list[float]:
    """For each click, the milliseconds to Python's answer."""
    times: list[float] = page.evaluate("window.driven")
    return times


class Bench:
    def __init__(self, browser: Any, server: Any, names: Sequence[str]) -> None:
        self.browser, self.server, self.names = browser, server, names
        self.floor: str = server.write(FLOOR)

    def chosen(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not self.names or any(p in name for p in self.names)]

    def site(self) -> Any:
        return Site(self.browser, self.server, reduced_motion="no-preference")

    def table(self, game: str, seed: int, **options: Any) -> str:
        """A notebook with one table."""
        call = f"rx.play({game!r}, seed={seed}, pace='instant', **{options!r})"
        return str(self.server.write(f"import rumix_edu as rx\n{call}"))

    @staticmethod
    def open(site: Any, notebook: str) -> Any:
        page = site.open(notebook)
        page.keyboard.press("x")  # A real key press, after which the page may make sound.
        page.wait_for_timeout(1000)
        return page
