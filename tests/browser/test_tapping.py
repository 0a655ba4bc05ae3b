"""Tapping a rhythm in a real browser."""

from playwright.sync_api import expect

from harness.site import skip_the_wait

# Each tap carries its own time stamp, so the result does not depend on how busy the machine is.
TAP = """(button, [kind, beats]) => {
  button.click();
  const zero = performance.now();
  for (const beat of beats) {
    const event = kind === "key"
      ? new KeyboardEvent("keydown", { key: " ", bubbles: true })
      : new PointerEvent("pointerdown", { bubbles: true });
    Object.defineProperty(event, "timeStamp", { value: zero + beat * 750 });
    button.dispatchEvent(event);
  }
}"""


def test_tap_a_rhythm_back(site):
    host = site.run('rx.tap(rx.tune("C4 C4 C4", time="3/4"))').locator(".rx-host")
    pad = host.locator("[data-taps]")
    for kind, beats, words in (
        ("pointer", [3, 4, 5], "got it"),
        ("key", [3, 4, 5.5], "2 of the 3 notes were in time"),
    ):
        skip_the_wait(site.page)
        pad.evaluate(TAP, [kind, beats])
        expect(host.locator(".rx-explanation")).to_contain_text(words)
        expect(pad).to_have_text("Start", use_inner_text=True)
