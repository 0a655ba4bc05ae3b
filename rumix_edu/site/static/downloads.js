// The worker's downloads. A bundle is compressed and cut into pieces, which are kept as they come.
// Nothing here depends on the type that a host gives a file.

import contents from "./contents.js";

const SITE = new URL("../", import.meta.url);
const CUT = "A download was cut short. Check your connection, and try again.";
const GONE = "A part of this site is missing. If it has just been updated, close its tabs and open it again. " +
  "If not, please tell whoever runs it to upload the whole folder.";
const LATER = { music21: "the tools for music files", typst: "the tools for printing" };
// There is no cache without HTTPS, and it may be forbidden or full. The site then needs the network.
const cache = (async () => await caches.open(`rumix ${SITE} parts`))().catch(() => null);

export class Trouble extends Error {}
export const later = Object.keys(contents.later);

let saying;

// Shows the progress bar, or with no words takes it away.
export function say(words, share) {
  if (words || saying) postMessage({ loading: { words, share } });
  saying = words;
}

const addressOf = (path) => new URL(path, SITE).href;
const keep = async (path, data) => (await cache)?.put(addressOf(path), new Response(data)).catch(() => {});

function progress(words, bundles) {
  const total = bundles.flatMap(Object.values).reduce((sum, size) => sum + size);
  let done = 0;
  say(words, 0);
  return (size) => say(words, (done += size) / total);
}

async function piece(path, size) {
  const kept = await (await cache)?.match(addressOf(path)).then((reply) => reply?.blob()).catch(() => null);
  if (kept?.size === size) return kept;
  // What the browser's own cache holds may be the very copy that was cut short.
  for (const mode of ["default", "reload"]) {
    const reply = await fetch(addressOf(path), { cache: mode }).catch(() => null);
    if (reply?.status === 404) throw new Trouble(GONE);
    const data = await reply?.blob().catch(() => null);
    if (data?.size !== size) continue;
    keep(path, data);
    return data;
  }
  throw new Trouble(CUT);
}

// Drops a bundle that turned out damaged, and returns what to say.
export function forget(name) {
  const paths = Object.keys(contents.first[name] ?? contents.later[name]);
  cache.then((kept) => paths.forEach((path) => kept?.delete(addressOf(path))));
  return "A download was damaged on its way. Try again.";
}

// Starts on all that every page needs. Returns a promise of each bundle as a Blob, by its name.
export function downloadFirst() {
  const advance = progress("Getting the music ready…", Object.values(contents.first));
  const bundle = async (name, pieces) => {
    const arrived = Object.entries(pieces).map(([path, size]) => piece(path, size).finally(() => advance(size)));
    const plain = new Blob(await Promise.all(arrived)).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(plain).blob().catch(() => Promise.reject(new Trouble(forget(name))));
  };
  return Object.fromEntries(Object.entries(contents.first).map(([name, pieces]) => [name, bundle(name, pieces)]));
}

// For Python's `import`, which cannot wait on a promise. Returns the pieces, or what went wrong.
// The service worker answers with those that are kept.
export function download(name) {
  const advance = progress(`Getting ${LATER[name]}…`, [contents.later[name]]);
  const pieces = [];
  for (const [path, size] of Object.entries(contents.later[name])) {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", addressOf(path), false);
    try {
      request.send();
    } catch {
      return `This needs ${LATER[name]}, which could not be downloaded. Connect to the internet, and try again.`;
    }
    if (request.response?.byteLength !== size) return request.status === 404 ? GONE : CUT;
    pieces.push(request.response);
    keep(path, request.response);
    advance(size);
  }
  return pieces;
}
