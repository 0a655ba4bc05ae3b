"""The notebooks, as a learner meets them."""

import re
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from harness.games import plans
from harness.site import FAILED_CELL, Lights, accessibility_faults, press

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
# These are looked over by the tests that go on to use them.
USED = {"00_start", "02_note_names"}
LESSONS = sorted({plan.notebook.removesuffix(".ipynb") for plan in plans()} - USED)
OTHERS = sorted({path.stem for path in NOTEBOOKS.glob("*.ipynb")} - USED - {*LESSONS})
# Several notebooks share a page.
PAGES = [*(LESSONS[at : at + 8] for at in range(0, len(LESSONS), 8)), OTHERS]
SHOWN = ".rx-scene > .rumix, .jp-RenderedHTML > .rumix, .jp-RenderedText, .widget-label:visible"
CLIPPED = "all => all.filter(b => b.scrollWidth > b.clientWidth).map(b => b.innerText)"


def cells_of(*names):
    return [cell for name in names for cell in nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4).cells]


def looked_over(page, cells, axed=".rumix"):
    """Every cell shows something, and none shows code or an error."""
    expect(page.locator(SHOWN)).to_have_count(sum(cell.cell_type == "code" for cell in cells))
    expect(page.locator("body")).not_to_contain_text(re.compile(r"import rumix|Traceback|⟦"))
    expect(page.locator(FAILED_CELL)).to_have_count(0)
    assert page.locator(".rx-box").evaluate_all(CLIPPED) == []
    assert accessibility_faults(page, axed) == []
    return page


def opened(site, name):
    return looked_over(site.open(f"{name}.ipynb"), cells_of(name))


@pytest.mark.parametrize("names", PAGES, ids="-".join)
def test_every_cell_shows_something_and_no_code(site, names):
    """Lessons differ in their explorers. axe looks at the whole of lesson 2, and at other pages."""
    page = site.open(site.server.write(*(cells := cells_of(*names))))
    looked_over(page, cells, ".rumix" if names is OTHERS else ".rumix-explorer, .rumix-tapping")


def go_to_the_first_lesson(site):
    site.page.get_by_role("link", name="Lines and spaces").click()
    expect(site.page.get_by_role("heading", name="1. Lines and spaces").first).to_be_visible()
    assert site.pages == [site.page]


def test_going_from_home_to_a_lesson_frees_the_first_kernel(site):
    page = opened(site, "00_start")
    (first,) = site.server.api("kernels")
    go_to_the_first_lesson(site)
    page.locator(".rumix-table").wait_for()
    assert first["id"] not in [kernel["id"] for kernel in site.server.api("kernels")]


def test_from_home_to_a_lesson_in_jupyterlab(site):
    site.open("00_start.ipynb", "lab")
    go_to_the_first_lesson(site)


def test_a_learner_works_through_lesson_two(site):
    page = opened(site, "02_note_names")

    def widget(kind):
        return page.locator(".rx-host", has=page.locator(f".rumix-{kind}")).first

    lights = Lights(widget("figure"))
    widget("figure").get_by_role("button", name="Hear it").click()
    lights.wait_for(1)

    explorer = widget("explorer")
    press(explorer, "staff-1")
    expect(explorer.locator(".rx-huge")).to_have_text("Middle C")
    explorer.locator('[data-id="key-71"]').click(position={"x": 20, "y": 100})
    expect(explorer.locator(".rx-huge")).to_have_text("B")
    explorer.get_by_label("Note names").select_option("german")
    expect(explorer.locator(".rx-huge")).to_have_text("H")

    press(widget("example"), "next")
    expect(widget("example")).to_contain_text("marks line 2 as G")

    quiz = widget("quiz")
    press(quiz, "answer-6")
    expect(quiz.locator('.rx-answer[data-verdict="wrong"]')).to_have_text("✗ H")  # As chosen above.
    quiz.get_by_label("Note names").select_option("solfege")
    expect(quiz.locator(".rx-feedback")).to_contain_text("This note is la")
    press(quiz, "answer-5")
    press(quiz, "next")
    expect(quiz.locator("[data-verdict]")).to_have_count(0)


def test_the_waves_are_drawn_once_the_page_is_up(site):
    expect(site.run("rx.explore('waves')").locator(".rx-picture > svg")).to_have_count(2)
