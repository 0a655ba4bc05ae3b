"""Every game, played to its end by clicking, in both views."""

import pytest
from playwright.sync_api import expect

import rumix_edu as rx
from tests.support.games import preset
from tests.support.site import VIEWS, accessibility_faults


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name", rx.GAMES)
def test_play_to_the_end_with_a_wrong_move(site, name, view):
    player = site.table(name, view, **preset(name))
    expect(player.root).to_have_attribute("data-game", name)
    explanations, heights = [], []

    def each_turn():
        heights.append(player.root.bounding_box()["height"])
        if not explanations and (text := player.blunder()):
            explanations.append(text)
            if view == "voila":
                assert accessibility_faults(site.page) == []

    player.finish(each_turn)
    assert len(explanations[0]) > 40
    assert max(heights) <= 700, "the table does not fit 1366×768"
    twin = player.twin
    expect(player.node("prompt")).to_contain_text(twin.wording.plain(twin.match.outcome.reason))
    player.node("again").click()
    expect(player.root).not_to_have_attribute("data-over", "true")
