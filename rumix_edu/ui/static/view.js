// One view of a widget: it shows each scene and reports what is pressed. It knows no rules.

import { enableDrag } from "./drag.js";
import { download } from "./files.js";
import { holdFocus } from "./focus.js";
import { enableGestures } from "./gestures.js";
import { enableMidi } from "./midi.js";
import { lostNotice, noticesOf } from "./notices.js";
import { patchChildren, soundOf } from "./patch.js";
import { askForPiano } from "./piano.js";
import { enableProjector } from "./projector.js";
import { wordProse } from "./prose.js";
import { enableSinging } from "./singing.js";
import { hush, play, wake } from "./sound.js";
import { picturesOf } from "./store.js";
import { enableTapping, stopTapping } from "./tapping.js";
import { survey, travel } from "./travel.js";

export { limiter, sounding, voice } from "./sound.js";
export { Store } from "./store.js";

const PATIENCE = 8000;
// The page has drawn by then, and the learner is still reading.
const SETTLED = 1000;
const STACKED = 820;
const NARROW = 600;

function part(className, parent) {
  return parent.appendChild(Object.assign(document.createElement("div"), { className }));
}

export function render(store, el) {
  const id = Math.random().toString(36).slice(2);
  const closing = new AbortController();
  const { signal } = closing;
  const host = part("rx-host", el);
  host.tabIndex = -1;
  host.dataset.lmSuppressShortcuts = "true";
  const [notices, stage, layer] = ["rx-notices", "rx-scene", "rumix rx-layer"].map((name) => part(name, host));
  layer.inert = true;
  let ticker, watchdog, muted, answered, narrow;

  const root = () => stage.querySelector("[data-game]") ?? stage.firstElementChild;
  // The game on the table, if the page has one that it could save without Python.
  const game = () => store.scene.kept[root()?.dataset.kept];
  const sound = (tones) => {
    if (tones) play(tones, host);
  };

  const send = (message) => {
    const { lost } = store.host;
    if (lost) watchdog ??= setTimeout(() => patchChildren(notices, [lostNotice(lost, game())]), PATIENCE);
    store.send({ ...message, view: id, narrow });
  };

  // Python learns the width from every message, and is asked at once only if music must be broken anew.
  const sizes = new ResizeObserver(([{ contentRect: { width } }]) => {
    if (!width || narrow === width <= NARROW) return;
    host.dataset.narrow = narrow = width <= NARROW;
    if (store.scene.narrow === !narrow) store.send({ narrow });
  });
  sizes.observe(host);

  const press = (element, value = "") => {
    stopTapping();
    if ("save" in element.dataset) {
      download(root().dataset.file, game());
    } else if ("act" in element.dataset) {
      // A button that is for pressing again and again is never too early for the next moment.
      const when = "again" in element.dataset ? {} : { moment: store.scene.moment };
      send({ press: element.dataset.id, value, ...when });
    }
    // The first call takes a while, which Python can use.
    wake();
    // A button whose one job is to play is an exception to Mute, or it would seem broken.
    if (!store.scene.muted || "hear" in element.dataset) sound(soundOf.get(element));
  };

  enableDrag(host, layer, press, signal);
  enableTapping(host, send, signal);
  const moved = enableGestures(host, store, { press, send }, signal);
  const played = enableMidi(host, store, send, signal);
  const listening = enableSinging(host, store, send, signal);
  const projected = enableProjector(host, signal);

  const draw = (scene) => {
    if (root() && host.dataset.moment !== String(scene.moment)) moved();
    const still = !root() || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = still ? null : survey(host);
    const deal = root()?.dataset.deal;
    const refocus = holdFocus(host, scene.tree);
    patchChildren(stage, [scene.tree], picturesOf(scene));
    refocus();
    patchChildren(notices, noticesOf(store, game()));
    played(scene.view === id);
    projected();
    listening();
    if (before && deal === root().dataset.deal) travel(host, layer, before);
  };

  const show = () => {
    const { scene } = store;
    clearTimeout(ticker);
    const found = store.keeper.sync(scene);
    const turned = host.dataset.moment !== String(scene.moment) && host.contains(document.activeElement);
    const height = turned && !stage.querySelector(".rumix-table") ? host.offsetHeight : 0;
    draw(scene);
    wordProse(scene.glossary);
    host.dataset.moment = scene.moment;
    host.dataset.version = scene.version;
    clearTimeout(watchdog);
    watchdog = undefined;
    if (scene.muted && !muted) hush(host);
    muted = scene.muted;
    if (scene.view === id) {
      if (!scene.muted) sound(scene.cue);
      // On a phone the panel is under the felt, where the answer to a wrong try could be missed.
      const answer = stage.querySelector('.rx-panel [data-verdict="wrong"] > .rx-heading');
      if (answer && host.offsetWidth <= STACKED && answer.textContent !== answered) {
        (answer.nextElementSibling ?? answer).scrollIntoView({ block: "nearest" });
      }
      answered = answer?.textContent;
      // A short question or a result that follows a long one could lie above the window.
      if (height && host.offsetHeight < Math.min(height, innerHeight)) host.scrollIntoView({ block: "nearest" });
      const file = scene.download;
      if (file) download(file.name, Uint8Array.from(atob(file.data), (c) => c.charCodeAt(0)));
    }
    if (scene.wait !== null) {
      ticker = setTimeout(() => send({ tick: scene.version }), scene.wait * 1000);
    }
    if (Object.keys(found).length) send({ found, owners: scene.owners });
  };

  store.views.add(show);
  show();
  const settling = setTimeout(() => askForPiano((message) => store.send(message)), SETTLED);
  return () => {
    clearTimeout(settling);
    closing.abort();
    sizes.disconnect();
    store.views.delete(show);
    clearTimeout(ticker);
    clearTimeout(watchdog);
    if (!store.views.size) store.keeper.release();
    hush(host);
  };
}
