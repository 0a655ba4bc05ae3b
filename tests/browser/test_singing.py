"""Singing in a real browser, with a WAV as its microphone."""

from types import SimpleNamespace

import numpy as np
from playwright.sync_api import expect

from harness.chromium import QUIET, find
from harness.site import Site, accessibility_faults, press
from harness.voices import voice, write_wav
from rumix_edu.questions.singing import lines
from rumix_edu.theory.clef import TREBLE

# Keeps the microphones that were opened, and lets the test refuse one.
WATCH = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
window.tracks = [];
navigator.mediaDevices.getUserMedia = async (wanted) => {
  if (window.refuse) throw new DOMException("", window.refuse);
  const stream = await open(wanted);
  tracks.push(...stream.getTracks());
  return stream;
};
"""
NONE = "No microphone can be used here, so sing, and check yourself against the piano."
REFUSED = "The microphone is not allowed here, so sing, and check yourself against the piano."
TROUBLES = {
    "window.refuse = 'NotFoundError'": NONE,
    "window.refuse = 'NotAllowedError'": REFUSED,
    # As on a page that comes from another computer without https.
    "void Object.defineProperty(navigator, 'mediaDevices', { configurable: true })": NONE,
}
ALL_OFF = "tracks.length > 0 && tracks.every((track) => track.readyState === 'ended')"


def test_a_phrase_is_sung_an_octave_down(chromium, server, tmp_path):
    (line,) = lines("phrase", TREBLE, 1, 1)
    chance, wav = np.random.default_rng(1), tmp_path / "voice.wav"
    pitches = [line.notes[0].midi - 13, *(note.midi - 12 for note in line.notes)]
    write_wav(wav, np.concatenate([voice(pitch, 1.2, chance) for pitch in pitches]))
    fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    arguments = [*QUIET, *fake, f"--use-file-for-fake-audio-capture={wav}"]
    playwright = SimpleNamespace(chromium=chromium.browser.browser_type)
    with playwright.chromium.launch(executable_path=find(playwright), args=arguments) as browser:
        site = Site(browser, server)
        site.page.add_init_script(WATCH)
        page = site.run("rx.practice(length=1, seed=1)")
        host, pad = page.locator(".rx-host"), page.locator("[data-sing]")
        press(host, "sing-phrase")
        switch = host.locator("[data-switch]")

        for trouble, sentence in TROUBLES.items():
            page.evaluate(trouble)
            switch.click()
            expect(pad.locator("[data-state]:visible")).to_have_text([sentence])
        assert not accessibility_faults(page)
        page.evaluate("delete navigator.mediaDevices; window.refuse = false")

        switch.click()
        host.locator('[data-id="answer"]').click()
        expect(pad).to_have_attribute("data-microphone", "waiting")
        expect(pad.locator(".rx-voice")).to_be_hidden()
        switch.click()
        page.wait_for_function(ALL_OFF)

        switch.click()
        expect(pad.locator(".rx-voice")).to_be_visible()
        expect(host.locator('[data-verdict="right"]')).to_be_visible()
        page.wait_for_function(ALL_OFF)
        press(host, "next")
        expect(host).to_contain_text("1 of 1")
        faults = site.faults()
        site.close()
    assert not faults
