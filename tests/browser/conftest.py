import os

import pytest
from playwright.sync_api import sync_playwright

from harness.chromium import MISSING, NAMES, SHELL, find, launch_profile
from harness.other_browsers import NEEDS, missing
from harness.site import Site, Tab, serve


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    with sync_playwright() as playwright:
        path = find(playwright, (SHELL, *NAMES))
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
        profile = launch_profile(playwright, path, tmp_path_factory.mktemp("profile"))
        yield profile
        profile.close()


TOUR = [
    pytest.mark.browser,
    pytest.mark.tour,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own call.
]


@pytest.fixture(params=[pytest.param(name, marks=TOUR) for name in NEEDS])
def other_browser(request):
    if lacking := missing(request.param):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {', '.join(lacking)}.")
    return request.param


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("course")) as running:
        yield running


@pytest.fixture
def new_site(chromium, server):
    """Opens a page, and afterwards fails the test if anything went wrong in it."""
    sites = []

    def opened(**screen):
        # Only a new window can have a touch screen.
        touch = "has_touch" in screen
        kind, browser = (Site, chromium.browser) if touch else (Tab, chromium)
        sites.append(kind(browser, server, **screen))
        return sites[-1]

    yield opened
    faults = [fault for site in sites for fault in site.faults()]
    for site in sites:
        site.close()
    assert not faults


@pytest.fixture
def site(new_site):
    return new_site()
