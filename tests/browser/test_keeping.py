"""What only a browser shows of keeping work safe."""

from playwright.sync_api import expect

from harness.site import press

STORED = "Object.entries(localStorage).filter(([key]) => /^rumix:/.test(key))"


def test_neither_an_older_tab_nor_new_work_destroys_a_save(site):
    player = site.table("pear")
    page, host = site.page, player.host
    press(host, "stock")
    [[place, _]] = page.evaluate(STORED)
    # This is all that one tab sees of another.
    player.twin.play("turn")
    player.twin.play("turn")
    player.twin.play("turn")
    page.evaluate(
        "([place, save]) => localStorage.setItem(place, JSON.stringify(save))",
        [place, player.twin.kept().save],
    )
    newer = page.evaluate(STORED)
    press(host, "stock")
    expect(player.node("cover")).to_contain_text("Another tab has a game of Pear after 3 moves")
    assert page.evaluate(STORED) == newer

    page.evaluate("place => localStorage.setItem(place, 'junk')", place)
    page.reload()
    expect(host.locator(".rx-storage")).to_contain_text("could not be opened")
    expect(host.locator(".rx-whose")).to_have_text("Working as Learner")
    press(host, "stock")
    assert [text == "junk" for _, text in sorted(page.evaluate(STORED))] == [False, True]

    press(host, "settings")
    player.node("seed").fill("12")
    page.keyboard.press("Enter")
    press(host, "again")
    expect(player.root).to_have_attribute("data-deal", "12")
    expect(host.locator(".rx-log li").first).not_to_have_css("display", "flex")
