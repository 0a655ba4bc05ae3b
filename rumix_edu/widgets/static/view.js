// One view of a widget: it shows each scene and reports what is pressed. It knows no rules.

import { enableDrag } from "./drag.js";
import { holdFocus, onKey } from "./focus.js";
import { download, Keeper, readFile } from "./keeping.js";
import { patchChildren, soundOf } from "./patch.js";
import { hush, play, wake } from "./sound.js";
import { survey, travel } from "./travel.js";

export { voice } from "./sound.js";

const PATIENCE = 8000;

function part(className, parent) {
  return parent.appendChild(Object.assign(document.createElement("div"), { className }));
}

function notice(kind, text, ...buttons) {
  const children = [{ tag: "p", children: [text] }, ...buttons];
  return { tag: "div", attrs: { class: `rumix rx-notice ${kind}`, role: "alert" }, children };
}

function lostNotice(isTable) {
  const text = "Python is not answering. It may be busy, or it may have stopped after a long " +
    "pause. Reload this page (in JupyterLab, run the notebook again; on Binder, open your link " +
    "again).";
  if (!isTable) return notice("rx-lost", text);
  const save = { tag: "button", attrs: { class: "rx-button", "data-save": "" }, children: ["Save this game"] };
  const more = " The table will offer your game back. To be safe, save it now and open it in Settings.";
  return notice("rx-lost", text + more, save);
}

export function render({ model, el }) {
  const id = Math.random().toString(36).slice(2);
  const closing = new AbortController();
  const { signal } = closing;
  const host = part("rx-host", el);
  host.tabIndex = -1;
  host.dataset.lmSuppressShortcuts = "true";
  const [notices, stage, layer] = ["rx-notices", "rx-scene", "rumix rx-layer"].map((name) => part(name, host));
  layer.inert = true;
  const keeper = new Keeper(model);
  let ticker, watchdog;
  let soundBegan = 0;

  const root = () => stage.querySelector("[data-game]") ?? stage.firstElementChild;
  const sound = (tones) => {
    if (tones && !root().dataset.muted) soundBegan = play(tones, host);
  };

  const send = (message) => {
    watchdog ??= setTimeout(
      () => patchChildren(notices, [lostNotice(Boolean(model.get("kept_key")))], []),
      PATIENCE,
    );
    model.send({ ...message, view: id });
  };

  const press = (element, value = "", time = performance.now()) => {
    wake();
    const at = (time - soundBegan) / 1000;
    sound(soundOf.get(element));
    if ("save" in element.dataset) {
      download(`${root().dataset.game}.rumix.json`, keeper.text);
    } else if ("act" in element.dataset) send({ press: element.dataset.id, value, at });
  };

  const show = () => {
    const scene = model.get("scene");
    clearTimeout(ticker);
    clearTimeout(watchdog);
    watchdog = undefined;
    const still = !root() || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = still ? null : survey(host);
    const deal = root()?.dataset.deal;
    const refocus = holdFocus(host);
    const fault = `Sorry, something went wrong inside Rumix Edu: ${scene.error}`;
    patchChildren(notices, scene.error ? [notice("rx-error", fault)] : [], []);
    patchChildren(stage, [scene.tree], scene.art);
    host.dataset.version = scene.version;
    refocus();
    if (before && deal === root().dataset.deal) travel(host, layer, before);
    if (root().dataset.muted) hush(host);
    if (scene.view === id) {
      sound(scene.cue);
      const file = scene.download;
      if (file) download(file.name, Uint8Array.from(atob(file.data), (c) => c.charCodeAt(0)));
    }
    if (scene.wait !== null) {
      ticker = setTimeout(() => send({ tick: scene.version }), scene.wait * 1000);
    }
    const found = keeper.sync();
    if (found) send({ found });
  };

  const on = (type, listener) => host.addEventListener(type, listener, { signal });
  enableDrag(host, layer, press, signal);
  on("click", (event) => {
    const button = event.target.closest("button");
    // A tap that is timed counts when the finger or key goes down, not when it comes up.
    if (button && !("timed" in button.dataset)) press(button);
  });
  on("pointerdown", (event) => {
    const button = event.target.closest("[data-timed]");
    if (button) press(button, "", event.timeStamp);
  });
  on("keydown", (event) => {
    const tap = event.target.matches("[data-timed]") && [" ", "Enter"].includes(event.key);
    if (tap && !event.repeat) press(event.target, "", event.timeStamp);
    onKey(host, event);
  });
  on("change", async ({ target }) => {
    if (target.type !== "file") return press(target, target.value);
    if (target.files[0]) press(target, await readFile(target.files[0]));
    target.value = "";
  });

  // Traits of one update arrive one by one, so draw when all are in.
  const changed = () => queueMicrotask(show);
  model.on("change:scene", changed);
  show();
  return () => {
    closing.abort();
    model.off("change:scene", changed);
    clearTimeout(ticker);
    clearTimeout(watchdog);
    keeper.release();
    hush(host);
  };
}
