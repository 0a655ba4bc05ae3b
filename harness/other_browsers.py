"""Firefox and WebKit under Selenium, each with a speaker that a test can listen to."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

NEEDS = {
    "firefox": ("firefox-esr", "geckodriver", "pulseaudio"),
    "webkit": ("WebKitWebDriver", "Xvfb", "pulseaudio"),
}
PATIENCE = 60
WIDTH, HEIGHT = 1366, 900
RATE = 8000


def _program(name):
    return shutil.which(name) or shutil.which(name.removesuffix("-esr"))


def missing(name):
    """The programs that a browser needs, and this machine lacks."""
    return [program for program in NEEDS[name] if not _program(program)]


def until(test, what):
    """Waits for something to be true, and returns it."""
    return WebDriverWait(None, PATIENCE, 0.05).until(lambda _: test(), f"waited for {what}")


class Browser:
    """Use it in a `with`. It keeps its profile and its downloads in a folder of its own."""

    def __init__(self, name):
        self.name = name

    def __enter__(self):
        with ExitStack() as self._stack:
            # A socket's path has to be short.
            self.folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
            (downloads := self.folder / "Downloads").mkdir()
            self._env = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
            self._env |= {"HOME": str(self.folder), "PULSE_SERVER": f"unix:{self.folder}/speaker"}
            self._speaker()
            driver = self._firefox(downloads) if self.name == "firefox" else self._webkit()
            self.driver = self._stack.enter_context(driver)
            driver.command_executor.client_config.timeout = PATIENCE + 10
            driver.set_window_size(WIDTH, HEIGHT)
            driver.set_script_timeout(PATIENCE)
            driver.set_page_load_timeout(PATIENCE)
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    @contextmanager
    def _running(self, *command):
        with subprocess.Popen(
            command, env=self._env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            try:
                yield process
            finally:
                process.terminate()

    def _speaker(self):
        """With no sound device, a browser's AudioContext never starts."""
        socket = self.folder / "speaker"
        modules = ("null-sink norewinds=1", f"native-protocol-unix socket={socket}")
        options = ("-n", "--exit-idle-time=-1", *(f"--load=module-{each}" for each in modules))
        self._stack.enter_context(self._running("pulseaudio", *options))
        until(socket.exists, "PulseAudio")

    def _firefox(self, downloads):
        options = webdriver.FirefoxOptions()
        options.binary_location = _program("firefox-esr")
        options.add_argument("--headless")
        options.preferences.update(
            {
                "browser.download.folderList": 2,
                "browser.download.dir": str(downloads),
                "dom.ipc.processPrelaunch.enabled": False,
                # It can then reach this machine's address, and no host that has a name.
                "network.dns.disabled": True,
                "network.proxy.type": 0,
            }
        )
        service = webdriver.FirefoxService(_program("geckodriver"), env=self._env)
        return webdriver.Firefox(options, service)

    def _webkit(self):
        screen = ("Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
        number = int(self._stack.enter_context(self._running(*screen)).stdout.readline())
        self._env |= {"DISPLAY": f":{number}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        self._env["JSC_useOMGJIT"] = "0"  # Optimising Pyodide costs more than the whole tour.
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=self._env)
        return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)

    def downloaded(self, name):
        """Waits for a download, and returns its bytes."""
        return until(lambda: b"".join(map(Path.read_bytes, self.folder.rglob(name))), name)

    @contextmanager
    def listening(self):
        """Gives a function that waits for a sound from the speaker, and returns its hertz."""
        recording = self.folder / "heard.raw"
        options = ("--raw", "--format=float32le", "--channels=1", f"--rate={RATE}")

        def loudest():
            samples = np.fromfile(recording, np.float32)
            loud = np.flatnonzero(np.abs(samples) > 0.02)
            if len(loud) < RATE / 20:
                return None
            return np.abs(np.fft.rfft(samples[loud[0] :][:RATE], RATE)).argmax()

        with self._running("parec", *options, "--latency-msec=50", recording):
            until(lambda: recording.exists() and recording.stat().st_size, "the recording")
            yield lambda: until(loudest, "a sound")
