"""Every game, friendly and as a contest, from a wrong move to its end. They share four pages.

Games in one folder share a layout. The mouse plays every move of each friendly game, and of one
contest for each layout. The keyboard and the finger take one game for each layout: one of them its
contest, and the other its friendly game, by turns. All else plays each kind of move, and the last.
Other tests that need only a table borrow one of these pages.
"""

import json
import re

import pytest
from playwright.sync_api import expect

import rumix_edu as rx
from harness.games import preset
from harness.hands import Finger, Keys
from harness.player import Player
from harness.site import Site, Tab, accessibility_faults
from harness.tables import presses_for
from rumix_edu.games.layouts import layout_of
from rumix_edu.screens.table.play import new_table

SHORT = {
    "pairs": {"seed": 3, "pairs": 3},
    "guess-the-note": {"seed": 6, "naming": True},
    "squirrel": {"seed": 9, "tricks": 5},
    "fours": {"seed": 18, "goal": 1},
    "scale-champ": {"seed": 2},
    "rumix": {"seed": 10},
    "parrot": {"seed": 24},
    "pear": {"seed": 6, "rows": 4},
    "fives-intervals": {"seed": 5, "stock": 12},
    "fives-chromatic": {"seed": 3, "stock": 12},
    "fives-triads": {"seed": 7, "stock": 12},
    "fives-inversions": {"seed": 2, "stock": 12},
    "fives-sevenths": {"seed": 3, "stock": 12},
    "fives-scales": {"seed": 9, "stock": 12},
    "fives-tune": {"stock": 12},
    "four-measures": {"seed": 9, "layers": 3, "measures": 1},
    "barlines": {"measures": 4},
}
"""Changes to each lesson's game that end it soon, yet use the kinds of control that it has."""

WATCH_MOTION = """() => {
    const animate = Element.prototype.animate;
    window.motion = [];
    Element.prototype.animate = function (frames, timing) {
        motion.push([Object.keys(frames)[0], this.dataset.id]);
        return animate.call(this, frames, timing);
    };
}"""
LAB_WIDTH = 934
TABLET = {"width": 820, "height": 1180}

EVERY = [(name, contest) for contest in (False, True) for name in rx.GAMES]
IN_LAB = [(name, False) for name in ("fives-triads", "four-measures", "rumix", "parrot")]
IN_LAB += [("squirrel", True)]
LAYOUTS = {}
for name, game in rx.GAMES.items():
    LAYOUTS.setdefault(layout_of(game), []).append(name)


def each(cases):
    ids = [f"{name}-contest" if contest else name for name, contest in cases]
    return pytest.mark.parametrize(("name", "contest"), cases, ids=ids)


def each_layout(turn):
    """With a `turn` of 0 the first game of each layout, and with -1 the last."""
    names = [sharing[turn] for sharing in LAYOUTS.values()]
    return each([(name, at % 2 == 0) for at, name in enumerate(names, turn)])


def lessons_game(name, contest, **changes):
    return new_table(name, contest=contest, **{"seed": 7} | preset(name) | changes)


def short_game(name, contest):
    return lessons_game(name, contest, **SHORT.get(name, {}))


def blunder(player, each_turn=lambda: None):
    player.finish(each_turn, until=player.blunder)
    assert not player.twin.match.outcome, "the game must go on after a wrong move"


def check_ending(player):
    player.check_page()
    reason = player.twin.wording.plain(player.twin.match.outcome.reason)
    expect(player.node("prompt")).to_contain_text(reason)


class SharedTable:
    """One page for a class of tests. After a failure it is loaded again."""

    @pytest.fixture(scope="class")
    @classmethod
    def seated(cls):
        yield (held := [])
        for site, _ in held:
            site.close()

    @pytest.fixture
    def player(self, seated, chromium, server, request):
        if not seated:
            seated.append(self.sit(chromium, server))
        (site, player), failed = seated[0], request.session.testsfailed
        yield player
        faults = site.faults()
        if faults or request.session.testsfailed > failed:
            seated.clear()
            site.close()
        assert not faults


class Accessibly(SharedTable):
    """axe looks at each game's wrong move and ending, and once at what all games share."""

    def check(self, player):
        assert accessibility_faults(player.host.page) == []

    def play(self, player, name, contest):
        player.open(short_game(name, contest))
        blunder(player)
        self.check(player)
        player.skim()
        check_ending(player)
        self.check(player)

    def test_the_cover_the_hint_and_the_sheets(self, player):
        player.open(new_table("fours", ["human", "human"], 7))
        expect(player.node("cover")).to_be_visible()
        self.check(player)
        player.press("uncover", "hint", "hint")
        self.check(player)
        for sheet in ("rules", "settings"):
            player.press(sheet)
            self.check(player)
            player.press("close")
            expect(player.node(sheet)).to_be_focused()


@pytest.mark.xdist_group("keyboard")
class TestByKeyboardAlone(Accessibly):
    def sit(self, chromium, server):
        site = Tab(chromium, server)
        player = site.table("squirrel", hand=Keys)
        player.node("hint").focus()
        return site, player

    @each_layout(0)
    def test_game(self, player, name, contest):
        self.play(player, name, contest)
        expect(player.node("prompt")).to_be_focused()
        expect(player.node("spoken")).to_contain_text(player.node("prompt").inner_text()[:3])


@pytest.mark.xdist_group("touch")
class TestByTouchOnADarkTablet(Accessibly):
    def sit(self, chromium, server):
        site = Site(chromium.browser, server, viewport=TABLET, has_touch=True)
        return site, site.table("squirrel", hand=Finger, query="&theme=dark")

    @each_layout(-1)
    def test_game(self, player, name, contest):
        self.play(player, name, contest)
        player.host.page.set_viewport_size({"width": 390, "height": 800})
        felt = player.host.locator(".rx-felt")
        assert felt.evaluate("felt => felt.scrollWidth <= felt.clientWidth"), "clipped on a phone"
        player.host.page.set_viewport_size(TABLET)


class ByMouse(SharedTable):
    def play(self, player, name, contest):
        def fits():
            height = player.hand.host.evaluate("host => host.offsetHeight")
            assert height <= 700, "it does not fit 1366×768"

        if name in SHORT:
            player.open(lessons_game(name, contest))
            fits()
        player.open(short_game(name, contest))
        fits()
        blunder(player, fits)
        if contest and name != LAYOUTS[layout_of(rx.GAMES[name])][0]:
            player.skim()  # It differs from the first of its layout only in its questions.
        else:
            player.finish(fits)
        check_ending(player)
        fits()


@pytest.mark.xdist_group("lab")
class TestByMouseInJupyterLab(ByMouse):
    """A press costs twice as much here as in Voilà."""

    def sit(self, chromium, server):
        site = Tab(chromium, server)
        return site, site.table("squirrel", "lab")

    @each(IN_LAB)
    def test_game(self, player, name, contest):
        self.play(player, name, contest)

    def test_jupyterlab_leaves_the_keys_to_the_table(self, player):
        player.open(new_table("pairs", seed=7, pairs=3))
        player = Player(player.host, player.twin, Keys)
        player.node("hint").focus()
        player.host.page.keyboard.press("ArrowRight")
        expect(player.node("rules")).to_be_focused()
        player.host.page.keyboard.press("Enter")
        expect(player.node("close")).to_be_focused()
        player.host.page.keyboard.press("Escape")
        expect(player.node("sheet")).to_have_count(0)
        expect(player.node("rules")).to_be_focused()
        player.twin.press("rules")
        player.twin.press("close")
        player.catch_up()
        player.finish()
        expect(player.node("spoken")).to_contain_text("won!")


@pytest.mark.xdist_group("voila")
class TestByMouseInVoila(ByMouse):
    """The table is as narrow as in JupyterLab, where it is hardest to fit."""

    def sit(self, chromium, server):
        site = Tab(chromium, server)
        player = site.table("squirrel")
        site.page.add_style_tag(content=f".rx-host {{ max-width: {LAB_WIDTH}px }}")
        return site, player

    @each([case for case in EVERY if case not in IN_LAB])
    def test_game(self, player, name, contest):
        self.play(player, name, contest)

    def test_playing_again(self, player):
        player.open(short_game("pairs", False))
        player.finish()
        player.node("again").click()
        expect(player.root).not_to_have_attribute("data-over", "true")
        seed = int(player.root.get_attribute("data-deal"))
        dealt = lessons_game("pairs", False, pairs=3, seed=seed, pace="instant")
        player.twin.open_file(json.dumps(dealt.held.save()))  # For the next test at this table.
        player.catch_up()

    def test_dragging(self, player):
        player.open(new_table("fives-intervals", ["human", "human"], 4))
        while player.ready() and not re.fullmatch(
            r"play \S+", move := player.twin.match.hint().move
        ):
            player.play(move)
        player.node(f"card-{move.split()[1]}").hover()
        player.host.page.mouse.down()
        player.node("target").hover()
        expect(player.node("target")).to_have_attribute("data-act", "")
        player.host.page.mouse.up()
        player.twin.play(move)
        player.catch_up()

        # A drag puts down the card that was selected.
        player.open(new_table("pear", seed=7))
        _, first, second = (move := player.twin.match.hint().move).split()
        player.press(f"card-{first}")
        player.node(f"card-{second}").hover()
        player.host.page.mouse.down()
        player.node(f"card-{first}").hover()
        expect(player.node(f"card-{second}")).to_have_attribute("aria-pressed", "true")
        expect(player.root).to_have_attribute("data-moves", "0")
        player.host.page.mouse.up()
        expect(player.root).to_have_attribute("data-moves", "1")
        player.twin.play(move)

    def test_only_what_has_changed_moves_and_nothing_if_motion_is_reduced(self, player):
        page = player.host.page
        page.evaluate(WATCH_MOTION)

        def moved(node_id, motion="no-preference"):
            page.emulate_media(reduced_motion=motion)
            page.evaluate("motion.length = 0")
            player.press(node_id)
            page.emulate_media(reduced_motion="reduce")
            return page.evaluate("motion")

        player.open(new_table("squirrel", seed=7))
        assert moved("turn", "reduce") == []
        player.press("undo")
        assert [how for how, _ in moved("turn")].count("translate") == 2

        # A question comes, which switches the face-down cards off.
        player.open(new_table("pairs", ["human", "human"], 7, contest=True))
        player.ready()
        player.press("place-1")
        assert [what for how, what in moved("place-2") if how == "scale"] == ["place-2"]

        # A question goes, which lets the whole pyramid down.
        player.open(lessons_game("pear", True))
        (answer,) = presses_for(player.twin, player.twin.match.hint().move)
        assert [what for how, what in moved(answer) if how == "translate"] == ["zone-pyramid"]

    def test_no_enter_or_click_too_many_lifts_the_cover(self, player):
        player.open(new_table("scale-champ", ["human", "human"], 12))
        keyboard = player.host.page.keyboard
        player.ready()
        while player.twin.has_screen:
            for node_id in presses_for(player.twin, player.twin.match.hint().move):
                player.node(node_id).focus()
                version = player.host.get_attribute("data-version")
                keyboard.press("Enter")
                player.twin.press(node_id)
                player.catch_up(version)
        expect(player.node("cover")).to_be_focused()
        keyboard.down("Enter")
        player.node("uncover").focus()
        keyboard.down("Enter")
        keyboard.up("Enter")
        player.node("uncover").evaluate(
            "it => it.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 3 }))"
        )
        player.press("rules")
        expect(player.node("cover")).to_have_count(1)
        player.press("close")
