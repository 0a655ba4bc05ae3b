// What is playing on this page. A tone is [hertz, start, seconds, loudness, ref]; 0 hertz is a click.

import { hertzOf, strike } from "./piano.js";

// A compressor delays its sound by this much, to see a peak coming.
const LOOK_AHEAD = 0.006;
// Time for a note to die away, in the piano and in the room.
const RINGING = 0.35;
let context;
let speaker;
let playing;
let held = 0;
let lastEnd = -Infinity;

// Firefox on Linux makes the page wait while it asks the sound server, which may never answer.
const latency = () => (/X11.*Firefox/.test(navigator.userAgent) ? 0 : context.outputLatency || 0);

export function voice(context, destination, [hertz, start, seconds, loudness], zero = 0) {
  if (!loudness) return;
  const begin = Math.max(0, zero + start - LOOK_AHEAD);
  strike(context, destination, hertz, loudness, begin)(begin + (hertz ? seconds : 0.02));
}

// Lets single notes through as they are, and keeps a loud chord from clipping.
export function limiter(context) {
  const node = new DynamicsCompressorNode(context, { threshold: -7, knee: 4, ratio: 20, attack: 0.001 });
  node.connect(context.destination);
  return node;
}

// Whether a microphone could be hearing us now.
export function sounding() {
  if (context?.state !== "running") return false;
  const end = Math.max(lastEnd, playing?.end ?? lastEnd);
  return held > 0 || context.currentTime < end + RINGING + latency();
}

// Sounds a piano key over whatever is playing. Returns a function that lets it go.
export function hold(key, loudness) {
  const release = strike(context, speaker, hertzOf(key), loudness, context.currentTime);
  held++;
  return () => {
    held--;
    release((lastEnd = context.currentTime));
  };
}

// A browser lets sound start only during a click or a key press, so call this in each.
export function wake() {
  // Otherwise iOS takes this for a ringtone, and the silent switch mutes it.
  if (navigator.audioSession?.type === "auto") navigator.audioSession.type = "playback";
  if (!context) {
    context = new AudioContext();
    // All sounds share one, because a compressor keeps working long after its sound has ended.
    speaker = limiter(context);
  }
  if (context.state !== "running") context.resume();
}

export function hush(root) {
  if (!playing || (root && playing.root !== root)) return;
  playing.timers.forEach(clearTimeout);
  playing.output.gain.setTargetAtTime(0, context.currentTime, 0.02);
  for (const note of playing.root.querySelectorAll(".rx-now")) note.classList.remove("rx-now");
  lastEnd = Math.max(lastEnd, Math.min(playing.end, context.currentTime));
  playing = undefined;
}

// A ref that ends in "!" is one of an explanation's last picture: see `in_reply` in playback.py.
function selector(ref) {
  const within = ref.endsWith("!") ? ".rx-explanation .rx-picture:last-child " : "";
  return `${within}[data-ref="${ref.replace("!", "")}"]`;
}

// Plays tones in place of whatever was playing, and lights their notes under `root`.
// Returns when they are heard to start, on the clock of `performance.now()`.
export function play(tones, root) {
  if (!context) return performance.now();
  hush();
  const lead = 0.03;
  const output = new GainNode(context);
  output.connect(speaker);
  const zero = context.currentTime + lead;
  const delay = lead + latency();
  const timers = [];
  const at = (seconds, task) => timers.push(setTimeout(task, seconds * 1000));
  for (const tone of tones) {
    const [, start, seconds, , ref] = tone;
    // Voices are made shortly before they sound, so that neither the sound nor the page waits for them all.
    if (start < 0.3) voice(context, output, tone, zero);
    else at(Math.max(0.05, start - 1.5), () => voice(context, output, tone, zero));
    const light = (on) => () => {
      for (const note of root.querySelectorAll(selector(ref))) {
        note.classList.toggle("rx-now", on);
      }
    };
    if (ref) {
      at(delay + start, light(true));
      at(delay + start + seconds - 0.02, light(false));
    }
  }
  const end = tones.reduce((last, [, start, seconds]) => Math.max(last, zero + start + seconds), zero);
  playing = { output, timers, root, end };
  return performance.now() + delay * 1000;
}
