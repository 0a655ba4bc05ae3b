// A MIDI keyboard, one for the page. Its keys sound and light up here; `midi.py` says what they press.

import { LIVE } from "./focus.js";
import { patchChildren } from "./patch.js";
import { hold, wake } from "./sound.js";
import { tap } from "./tapping.js";

const REMEMBERED = "rumix-keyboard";
const PLAYABLE = ".rumix-quiz, .rumix-table, .rumix-explorer, .rumix-tapping";
// Keys struck within this many milliseconds are one chord, or one tap.
const TOGETHER = 45;
const NONE = "This browser cannot use a music keyboard here, so use the buttons on the screen.";
const REFUSED = "The browser gave no access to a music keyboard, so use the buttons on the screen.";
const UNPLUGGED = "No music keyboard was found: plug one in by USB and switch it on.";

const players = new Map();
const [down, ringing] = [new Set(), new Map()];
let access, touched, struck, pedal, lastTap, resumed;

// The widget last touched, while it is in sight. Otherwise the first that is most fully in view.
function listener() {
  const seen = (host) => {
    const { top, bottom, height } = host.getBoundingClientRect();
    const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
    return height && host.querySelector(PLAYABLE) ? Math.round((10 * shown) / Math.min(height, innerHeight)) : 0;
  };
  if (players.has(touched) && seen(touched) > 2) return touched;
  return [...players.keys()].filter((host) => seen(host) > 0).sort((a, b) => seen(b) - seen(a))[0];
}

function light() {
  for (const key of document.querySelectorAll(".rx-keys [data-key]")) {
    key.classList.toggle("rx-down", down.has(Number(key.dataset.key)));
  }
}

function damp(key) {
  ringing.get(key)?.();
  ringing.delete(key);
}

function keyDown(key, velocity, time) {
  const player = players.get(listener());
  down.add(key);
  damp(key);
  if (!player) return;
  wake();
  if (!player.store.scene.muted) ringing.set(key, hold(key, 0.15 + 1.5 * (velocity / 127) ** 2));
  if (time - lastTap < TOGETHER) return;
  if (tap(time)) return void (lastTap = time);
  if (struck) return void struck.push(key);
  struck = [key];
  const { moment } = player.store.scene;
  setTimeout(() => {
    player.play({ keys: struck, held: [...down], moment });
    struck = undefined;
  }, TOGETHER);
}

function hear({ data: [status, key, value], timeStamp }) {
  const kind = status >> 4;
  if (kind === 9 && value) {
    if (!document.hidden) keyDown(key, value, timeStamp);
  } else if (kind === 8 || kind === 9) down.delete(key);
  else if (kind === 11 && key === 64) pedal = value >= 64;
  else return;
  settle();
}

function settle() {
  for (const key of ringing.keys()) if (!pedal && !down.has(key)) damp(key);
  light();
}

// Listens to whatever is plugged in, and returns whether anything is.
function listen() {
  const inputs = [...(access?.inputs.values() ?? [])].filter((input) => input.state === "connected");
  for (const input of inputs) input.onmidimessage = hear;
  document.documentElement.toggleAttribute("data-rx-keyboard", Boolean(access));
  // Linux always has a port of this name, with nothing behind it.
  return inputs.some((input) => !input.name?.startsWith("Midi Through"));
}

function letGo() {
  down.clear();
  pedal = false;
  settle();
}

async function connect() {
  if (!navigator.requestMIDIAccess) return NONE;
  try {
    access = await navigator.requestMIDIAccess();
  } catch {
    remember(false);
    return REFUSED;
  }
  access.onstatechange = ({ port }) => (port.state === "connected" ? listen() : letGo());
  remember(true);
  return listen() ? "Your keyboard is connected. Play a note!" : UNPLUGGED;
}

function disconnect() {
  for (const input of access.inputs.values()) input.onmidimessage = null;
  access.onstatechange = null;
  access = undefined;
  remember(false);
  letGo();
  listen();
  return "Your keyboard is disconnected.";
}

// With no argument, says whether the learner connected a keyboard before.
function remember(connected) {
  try {
    if (connected !== undefined) localStorage.setItem(REMEMBERED, connected);
    return localStorage.getItem(REMEMBERED) === "true";
  } catch {
    return false; // A browser that keeps nothing is asked each time.
  }
}

// Called once for each view. It returns a function to call after each scene, which is told whether
// the scene answers this view.
export function enableMidi(host, store, send, signal) {
  const says = host.appendChild(document.createElement("div"));
  Object.assign(says, { className: "rx-keyboard-says", role: "status", tabIndex: -1 });
  let playing = false;
  const play = (message) => {
    playing = true;
    send(message);
  };
  players.set(host, { store, play });
  signal.addEventListener("abort", () => players.delete(host));
  for (const type of ["pointerdown", "focusin"]) host.addEventListener(type, () => { touched = host; }, { signal });
  host.addEventListener("click", async ({ target }) => {
    playing = says.contains(target);
    if (!target.closest("[data-connect]")) return;
    const text = access ? disconnect() : await connect();
    patchChildren(says, [{ tag: "p", attrs: { class: "rumix rx-played" }, children: [text] }]);
    says.scrollIntoView({ block: "nearest" });
  }, { signal });
  if (!resumed && remember()) connect();
  resumed = true;

  return (answered) => {
    patchChildren(says, store.scene.played ? [store.scene.played] : []);
    if (down.size) light();
    if (!answered || !playing) return;
    playing = false;
    // Enter then checks the answer, plays the card or goes on. A spelling is left for the learner to reach.
    const asking = says.querySelector("button");
    ((asking ? says : host).querySelector(`${LIVE}.rx-primary`) ?? (asking && says))?.focus({ preventScroll: true });
    if (asking) says.scrollIntoView({ block: "nearest" });
  };
}
