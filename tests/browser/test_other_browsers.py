"""The short tour in Firefox and WebKit. RUMIX_PICTURES names a folder for its screenshots."""

import os
import shutil

import pytest

from harness.other_browsers import NEEDS, missing
from harness.tour import tour


@pytest.mark.browser
@pytest.mark.tour
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
@pytest.mark.parametrize("name", NEEDS)
def test_the_tour(name, server):
    if lacking := missing(name):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {', '.join(lacking)}.")

    def address(notebook):
        return f"{server.origin}/voila/render/notebooks/{notebook}.ipynb?token={server.token}"

    try:
        tour(name, address, os.environ.get("RUMIX_PICTURES"))
    finally:
        server.stop_kernels()
        shutil.rmtree(server.folder / "home", ignore_errors=True)
