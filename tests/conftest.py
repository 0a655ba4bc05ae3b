import gc
import os
import tempfile

import pytest
from hypothesis import settings

from harness.notebooks import share_a_kernel

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own."""
    monkeypatch.setenv("RUMIX_EDU_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def pytest_configure(config):
    # For the kernels that run the notebooks, which no fixture reaches.
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ["RUMIX_EDU_HOME"] = folder.name
    share_a_kernel(config)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
        if not item.get_closest_marker("browser") and not item.get_closest_marker("xdist_group"):
            # A notebook's cells share a kernel, and a file's tests share what the package caches.
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
    # The long ones first, so that no worker is left with one at the end.
    items.sort(key=lambda item: not item.get_closest_marker("browser"))


def pytest_collection_finish():
    # What is imported stays, so the collector need not look through it again and again.
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish():
    # Nor need it look five more times, as pytest asks on leaving, through all that is cached.
    gc.collect()
    gc.freeze()
