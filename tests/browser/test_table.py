"""The table in a real browser: keys, drag, themes, resuming and faults."""

import re

from playwright.sync_api import expect

from harness.hands import Keys
from harness.site import FAILED_CELL, Lights, accessibility_faults, press
from rumix_edu.screens.table.play import new_table


def test_jupyterlab_leaves_the_keys_to_the_table(site):
    player = site.table("pairs", "lab", Keys, pairs=3)
    player.node("hint").focus()
    site.page.keyboard.press("ArrowRight")
    expect(player.node("rules")).to_be_focused()
    site.page.keyboard.press("Enter")
    expect(player.node("close")).to_be_focused()
    site.page.keyboard.press("Escape")
    expect(player.node("sheet")).to_have_count(0)
    expect(player.node("rules")).to_be_focused()
    player.twin.press("rules")
    player.twin.press("close")
    player.catch_up()
    player.finish()
    expect(player.node("spoken")).to_contain_text("won!")


def test_the_dark_theme_keeps_the_notation_visible(site):
    page = site.run("rx.play('guess-the-note', seed=7)", "rx.chord('C E G')", query="&theme=dark")
    staff = page.locator(".rumix-figure .rx-picture path").first
    expect(staff).to_have_css("stroke", "rgb(238, 241, 243)")
    expect(page.locator(".rx-face path").first).to_have_css("stroke", "rgb(17, 17, 17)")
    assert accessibility_faults(page) == []


def test_dragging(site):
    player = site.table("fives-intervals", seats=["human", "human"], seed=4)
    while player.ready() and not re.fullmatch(r"play \S+", move := player.twin.match.hint().move):
        player.play(move)
    player.node(f"card-{move.split()[1]}").hover()
    site.page.mouse.down()
    player.node("target").hover()
    expect(player.node("target")).to_have_attribute("data-act", "")
    site.page.mouse.up()
    player.twin.play(move)
    player.catch_up()

    # A drag puts down the card that was selected.
    player.open(new_table("pear", seed=7))
    _, first, second = player.twin.match.hint().move.split()
    player.press(f"card-{first}")
    player.node(f"card-{second}").hover()
    site.page.mouse.down()
    player.node(f"card-{first}").hover()
    expect(player.node(f"card-{second}")).to_have_attribute("aria-pressed", "true")
    expect(player.root).to_have_attribute("data-moves", "0")
    site.page.mouse.up()
    expect(player.root).to_have_attribute("data-moves", "1")


def test_cards_travel_unless_motion_is_reduced(site):
    player = site.table("squirrel")
    site.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.journeys = 0;
        Element.prototype.animate = function (frames, timing) {
            if (frames.translate) window.journeys++;
            return animate.call(this, frames, timing);
        };
    }""")
    player.press("turn")
    assert site.page.evaluate("journeys") == 0
    player.press("undo")
    site.page.emulate_media(reduced_motion="no-preference")
    player.press("turn")
    assert site.page.evaluate("journeys") == 2


def test_two_tables_do_not_disturb_each_other(site):
    page = site.run("rx.play('squirrel', seed=1)", "rx.play('squirrel', seed=1)")
    first, second = page.locator(".rx-host").nth(0), page.locator(".rx-host").nth(1)
    press(second, "turn")
    expect(second.locator(".rumix-table")).to_have_attribute("data-moves", "1")
    expect(first.locator(".rumix-table")).to_have_attribute("data-moves", "0")
    page.reload()
    expect(page.locator('[data-id="resume"]')).to_have_count(1)


def test_a_game_outlives_its_kernel_in_the_browser_and_in_a_file(site, tmp_path):
    player = site.table("squirrel")
    page = site.page
    player.press("turn")
    site.server.stop_kernels()
    player.node("tie").click()
    expect(page.locator(".rx-lost")).to_contain_text("Reload this page")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save this game").click()
    saving.value.save_as(tmp_path / "game.json")

    page.reload()
    press(player.host, "resume")
    expect(player.root).to_have_attribute("data-moves", "1")

    other = site.table("pairs")
    press(other.host, "settings")
    other.node("open").set_input_files(tmp_path / "game.json")
    expect(other.root).to_have_attribute("data-game", "squirrel")
    expect(other.root).to_have_attribute("data-moves", "1")


def test_faults_are_shown(site):
    page = site.run(
        "type(rx.GAMES['squirrel']).play = lambda *_: 1 / 0\nrx.play('squirrel')", "rx.note('Q4')"
    )
    expect(page.locator(FAILED_CELL).get_by_text("'Q4' is not a note")).to_be_visible()
    expect(page.get_by_text("Traceback")).to_have_count(0)
    page.locator('[data-id="turn"]').click()
    expect(page.locator(".rx-error")).to_contain_text("ZeroDivisionError")
    press(page.locator(".rx-host"), "rules")


def test_only_a_sounding_note_stays_lit_across_scenes(site):
    player = site.table("four-measures", pace="fast")
    lights = Lights(player.host)
    player.node("next").click()
    lights.wait_for(1)
    expect(player.node("hint")).to_have_attribute("data-act", "")
    assert player.host.locator(".rx-now:not([data-ref])").count() == 0
