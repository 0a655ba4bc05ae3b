"""The short tour in Firefox and WebKit. RUMIX_PICTURES names a folder for its screenshots."""

import os
import shutil

from harness.tour import tour


def test_the_tour(other_browser, server):
    def address(notebook):
        return f"{server.origin}/voila/render/notebooks/{notebook}.ipynb?token={server.token}"

    try:
        tour(other_browser, address, os.environ.get("RUMIX_PICTURES"))
    finally:
        server.stop_kernels()
        shutil.rmtree(server.folder / "home", ignore_errors=True)
