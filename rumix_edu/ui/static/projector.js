// Full screen, for a projector: the scene is laid out small and magnified to fill the screen.

import { enableClicker } from "./clicker.js";

// The narrowest that a scene may be laid out. Below 820 px a table's panel goes under its felt.
const NARROWEST = { table: 830, other: 520 };
// A scene that would have to be smaller than this scrolls instead.
const SMALLEST = 0.7;
// A scene that still fits keeps its size unless it could be this much larger, so as not to pulse.
const WORTH_GROWING = 1.15;
const PANEL_TEXT = [21, 19.5, 18, 17, 16, 15, 14, 13, 12];
const PLAIN = ".rumix-figure";

function largest(low, high, fits) {
  if (fits(high)) return high;
  for (let round = 0; round < 6; round++) {
    const middle = (low + high) / 2;
    [low, high] = fits(middle) ? [middle, high] : [low, middle];
  }
  return low;
}

function fit(host, stage, before) {
  const width = host.clientWidth;
  const height = host.clientHeight - stage.offsetTop;
  const fits = (zoom) => {
    host.style.setProperty("--zoom", zoom);
    stage.style.width = `${width / zoom}px`;
    stage.style.minHeight = `${Math.floor(height / zoom)}px`;
    return stage.offsetHeight <= height / zoom && stage.scrollWidth <= stage.offsetWidth + 1;
  };
  const most = width / NARROWEST[stage.querySelector(".rumix-table") ? "table" : "other"];
  let zoom = before;
  const roomy = before * WORTH_GROWING <= most && fits(before * WORTH_GROWING);
  if (!before || before > most || roomy || !fits(before)) {
    zoom = most < SMALLEST ? 1 : largest(SMALLEST, most, fits);
  }
  host.classList.toggle("rx-scrolls", !fits(zoom));
  // A clicker cannot scroll, so the panel's text is as large as lets all of it show.
  const reading = stage.querySelector(".rx-reading");
  PANEL_TEXT.find((size) => {
    host.style.setProperty("--reading", `${size}px`);
    return !reading || reading.scrollHeight <= reading.clientHeight;
  });
  return zoom;
}

// A card's journey is measured on the screen, but the card moves inside the magnified scene.
function shortenJourneys(stage, zoom, begun) {
  for (const animation of stage.getAnimations({ subtree: true })) {
    if (begun.has(animation) || animation instanceof CSSAnimation) continue;
    begun.add(animation);
    const frames = animation.effect.getKeyframes();
    for (const frame of frames.filter((each) => each.translate)) {
      frame.translate = frame.translate.split(" ").map((px) => `${parseFloat(px) / zoom}px`).join(" ");
    }
    animation.effect.setKeyframes(frames);
  }
}

// Called once for each view. It returns a function to call after each scene.
export function enableProjector(host, signal) {
  const stage = host.querySelector(".rx-scene");
  const corner = Object.assign(document.createElement("div"), { className: "rumix rx-corner" });
  const button = corner.appendChild(Object.assign(document.createElement("button"), { type: "button" }));
  const begun = new WeakSet();
  let zoom = 0;
  const isFull = () => host.classList.contains("rx-full");

  const place = () => {
    const root = stage.firstElementChild;
    const label = isFull() ? "Leave full screen" : "Full screen";
    Object.assign(button, { title: label, ariaLabel: label });
    if (!root || root.matches(PLAIN)) return corner.remove();
    if (!corner.parentNode) stage.after(corner);
    corner.classList.toggle("rx-in-bar", root.matches(".rumix-table"));
    if (isFull()) zoom = fit(host, stage, zoom);
    const [inner, outer] = [root, host].map((element) => element.getBoundingClientRect());
    corner.style.top = `${inner.top - outer.top + host.scrollTop}px`;
    corner.style.right = `${outer.right - inner.right}px`;
  };

  const leave = () => {
    if (!isFull()) return;
    host.classList.remove("rx-full", "rx-scrolls");
    for (const element of [host, stage]) element.removeAttribute("style");
    host.removeAttribute("popover");
    host.parentElement.style.minHeight = "";
    if (document.fullscreenElement === host) document.exitFullscreen();
    place();
    button.focus();
  };

  const enter = async () => {
    // The page behind keeps its length, and so its place.
    host.parentElement.style.minHeight = `${host.offsetHeight}px`;
    host.classList.add("rx-full");
    try {
      await host.requestFullscreen();
    } catch {
      // With no full screen, fill the window. A popover escapes the notebook's clipped cells.
      host.popover = "manual";
      host.showPopover?.();
    }
    zoom = 0;
    place();
    host.focus();
  };

  button.addEventListener("click", () => (isFull() ? leave() : enter()), { signal });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement === host || leave(), { signal });
  // Before JupyterLab, which has its own use for Escape.
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isFull()) return;
    event.stopPropagation();
    leave();
  }, { capture: true, signal });

  let screen;
  const watcher = new ResizeObserver(() => requestAnimationFrame(() => {
    const size = `${host.offsetWidth} ${host.offsetHeight}`;
    if (size !== screen) zoom = 0;
    screen = size;
    place();
  }));
  for (const element of [host, stage]) watcher.observe(element);
  signal.addEventListener("abort", () => watcher.disconnect());
  enableClicker(host, isFull, signal);

  return () => {
    place();
    if (isFull()) queueMicrotask(() => shortenJourneys(stage, zoom, begun));
  };
}
