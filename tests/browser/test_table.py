"""The table in a real browser: themes, resuming and faults."""

from playwright.sync_api import expect

from harness.site import FAILED_CELL, Lights, accessibility_faults, press, skip_the_wait


def test_the_dark_theme_keeps_the_notation_visible(site):
    page = site.run("rx.play('guess-the-note', seed=7)", "rx.chord('C E G')", query="&theme=dark")
    staff = page.locator(".rumix-figure .rx-picture path").first
    expect(staff).to_have_css("stroke", "rgb(238, 241, 243)")
    expect(page.locator(".rx-face path").first).to_have_css("stroke", "rgb(17, 17, 17)")
    assert accessibility_faults(page) == []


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
    skip_the_wait(page)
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
