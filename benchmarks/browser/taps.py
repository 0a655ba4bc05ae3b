"""A tap in each lesson's game, from pointer-down to paint, and the bytes that answer it."""

from random import uniform
from statistics import median, quantiles
from time import sleep
from typing import Any, NamedTuple

from benchmarks.browser.bench import Bench, presses
from harness.hands import AIM
from rumix_edu.curriculum.course import plans
from rumix_edu.curriculum.plan import Plan
from rumix_edu.screens.lesson.page import table_of

TAPS = 30
FLOOR_TAPS = 10
"""Before each game. The floor is all of them together."""
DEAL: dict[str, Any] = {"seed": 1, "pace": "manual"}
"""The computer waits to be told, so that its moves fall between the taps, as at any real pace."""
HOST = ".rx-host:has([data-game], [data-id=echo])"

# From pointer-down to the end of the first frame that shows Python's answer.
STOPWATCH = """(host) => host.addEventListener("pointerdown", ({ timeStamp }) => {
    window.took = new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - timeStamp);
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            requestAnimationFrame(() => port2.postMessage(null));
        });
        watcher.observe(host, { attributeFilter: ["data-version"] });
    });
}, true)"""
SETTLED = """async () => {
    const took = await window.took;
    const journeys = document.getAnimations().filter((each) => !(each instanceof CSSAnimation));
    await Promise.allSettled(journeys.map((each) => each.finished));
    return took;
}"""


class Tap(NamedTuple):
    milliseconds: float
    kilobytes: float


class Tapper:
    """A page, and the size of everything that its kernel sends to it."""

    def __init__(self, site: Any) -> None:
        self.site = site
        self.frames: list[int] = []
        self.site.page.on("websocket", self._listen)

    def _listen(self, socket: Any) -> None:
        socket.on("framereceived", lambda frame: self.frames.append(len(frame)))

    def attach(self, page: Any) -> None:
        self.host = page.wait_for_selector(HOST)
        self.host.scroll_into_view_if_needed()
        self.host.evaluate(STOPWATCH)

    def tap(self, node_id: str) -> Tap:
        x, y, _ = self.host.evaluate(AIM, [node_id, False])
        self.site.page.mouse.move(x, y)
        self.frames.clear()
        sleep(uniform(0.05, 0.067))  # Uneven, so that taps do not fall in step with frames.
        self.site.page.mouse.click(x, y)
        sleep(0.1)  # Nothing may ask the page anything while it is being timed.
        return Tap(self.host.evaluate(SETTLED), sum(self.frames) / 1000)


def with_known_deal(notebook: str) -> str:
    return notebook.replace("lesson.play()", f"lesson.play(**{DEAL!r})")


def seeded(bench: Bench, plan: Plan) -> str:
    """A copy of the lesson's whole notebook, with a known deal."""
    folder = bench.server.folder / "notebooks"
    text = (folder / plan.notebook).read_text("utf-8")
    copy = folder / f"seeded_{plan.notebook}"
    copy.write_text(with_known_deal(text), "utf-8")
    return str(copy.name)


def played(tapper: Tapper, plan: Plan) -> list[Tap]:
    twin, taps = table_of(plan, **DEAL), []
    for node_id in presses(twin):
        tap = tapper.tap(node_id)
        if node_id != "next":
            taps.append(tap)
        if len(taps) == TAPS:
            break
    if int(tapper.host.query_selector("[data-moves]").get_attribute("data-moves")) != len(
        twin.match.history
    ):
        raise RuntimeError(f"the page has lost a tap in {plan.notebook}")
    return taps


def _figures(taps: list[Tap]) -> tuple[float, float, float]:
    times, sizes = zip(*taps, strict=True)
    return median(times), quantiles(times, n=10, method="inclusive")[-1], median(sizes)


def measure(bench: Bench) -> None:
    floor, learner = Tapper(bench.site()), Tapper(bench.site())
    floor.attach(bench.open(floor.site, bench.floor))
    echoes, games = [], {}
    for plan in plans():
        if bench.chosen([f"{plan.notebook} {plan.game}"]):
            echoes += [floor.tap("echo") for _ in range(FLOOR_TAPS)]
            learner.attach(bench.open(learner.site, seeded(bench, plan)))
            games[f"{plan.number}. `{plan.game}`"] = played(learner, plan)
    for tapper in (floor, learner):
        tapper.site.close()
    if not games:
        return
    _, bare, _ = _figures(echoes)
    print("| Lesson | Taps | Median, ms | p90, ms | Times the floor's p90 | Median KB |")
    print("|---|---|---|---|---|---|")
    for name, taps in ({"The floor": echoes} | games).items():
        usual, slow, size = _figures(taps)
        print(
            f"| {name} | {len(taps)} | {usual:.0f} | {slow:.0f} | {slow / bare:.1f} | {size:.1f} |"
        )
