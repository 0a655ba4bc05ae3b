"""A lesson's own text, and its staff on a phone."""

import re

import pytest
from playwright.sync_api import expect

from harness.site import VIEWS, press


@pytest.mark.parametrize("view", VIEWS)
def test_the_text_follows_the_learners_names(new_site, view):
    page = new_site(viewport={"width": 1366, "height": 9000}).open("09_major_scale.ipynb", view)
    names = page.locator(".rumix-explorer").get_by_label("Note names")
    text = page.locator(".jp-RenderedMarkdown")
    flat = text.filter(has_text="When you need a flat")
    aside = flat.get_by_text("counts as the letter H")
    expect(flat).to_contain_text("but A to B is a tone. So lower B to B♭.")

    names.select_option("german")
    expect(flat).to_contain_text("but A to H is a tone. So lower H to B.")
    expect(aside).to_be_visible()
    expect(page.locator(".rx-plan")).to_contain_text("why does F major have B, and not Ais?")

    names.select_option("solfege")
    expect(flat).to_contain_text("but la to si is a tone. So lower si to si♭.")
    expect(text.get_by_text("but they are not.")).to_contain_text("not. Mi to fa and si to do")
    expect(aside).to_be_hidden()

    answer = page.locator(".rx-fold p")
    expect(answer).to_be_hidden()
    text.get_by_text("Show the answer", exact=True).click()
    expect(answer).to_be_visible()
    expect(answer).to_contain_text("It starts and ends on re, the tonic.")

    if view == "lab":  # Editing a cell draws it again.
        flat.dblclick()
        page.keyboard.press("Control+Enter")
        expect(flat).to_be_visible()
    else:
        page.reload()
    expect(flat).to_contain_text("So lower si to si♭.")
    expect(text.filter(has_text=re.compile(r"\*\*|<"))).to_have_count(0)


def test_on_a_phone_a_finger_can_hit_each_place_and_a_long_tune_has_short_lines(new_site):
    site = new_site(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    tune = "rx.tune(' | '.join(['C4 D4 E4/8 F4/8 G4'] * 8))"
    page = site.run("rx.explore('notes')", "rx.explore('wide-intervals')", tune)
    head = "document.querySelector('.rumix-figure [data-ref] path')?.getBoundingClientRect().width"
    page.wait_for_function(f"{head} > 7")
    expect(page.locator(".rx-staff-pad")).to_have_count(2)
    for pad in page.locator(".rx-staff-pad").all():
        assert min(spot.bounding_box()["height"] for spot in pad.locator(".rx-spot").all()) >= 24
        assert pad.evaluate("pad => pad.scrollWidth <= pad.clientWidth")
    host = page.locator(".rx-host").first
    for position in (0, 14):
        press(host, f"staff-{position}", "tap")
        spot = host.locator(f'[data-id="staff-{position}"]').bounding_box()
        head = host.locator(".rx-touch-staff .rx-base").bounding_box()
        assert abs(spot["y"] + spot["height"] / 2 - head["y"] - head["height"] / 2) < 3
