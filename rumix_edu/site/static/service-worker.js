// Keeps one whole version of the site for use offline. The build puts `SITE` above this.
// Progress is in IndexedDB and localStorage, which this never touches.

const SCOPE = self.registration.scope;
const PAGES = `rumix ${SCOPE} pages `;
const PARTS = `rumix ${SCOPE} parts`; // `downloads.js` fills it too.
const addressOf = (name) => SCOPE + name.split("/").map(encodeURIComponent).join("/");

// A file of another version, or one that was cut short, fails its checksum and so the install.
async function keep(cacheName, names) {
  const cache = await caches.open(cacheName);
  for (const name of names) {
    if (await cache.match(addressOf(name))) continue;
    const reply = await fetch(addressOf(name), { cache: "no-cache", integrity: SITE.checksums[name] });
    // A host may redirect "page.html" to "page", and a redirected reply cannot answer a visit.
    const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
    await cache.put(addressOf(name), new Response(await reply.blob(), { headers }));
  }
}

async function tidy() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PAGES) && name !== PAGES + SITE.version) await caches.delete(name);
  }
  const parts = await caches.open(PARTS);
  for (const request of await parts.keys()) {
    if (!(request.url.slice(SCOPE.length) in SITE.checksums)) await parts.delete(request);
  }
  await self.clients.claim();
}

async function answer(request) {
  const path = decodeURIComponent(request.url.slice(SCOPE.length).replace(/[?#].*/s, "")) || "index";
  const cacheName = path.startsWith("parts/") ? PARTS : PAGES + SITE.version;
  const name = path.includes(".") ? path : `${path}.html`;
  return await caches.match(addressOf(name), { cacheName }) ?? fetch(request);
}

// Only the last open tab may ask: another could be in the middle of a lesson.
async function takeOver(refusal) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(SCOPE)).length > 1) refusal.postMessage("not yet");
  else await self.skipWaiting();
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([keep(PAGES + SITE.version, SITE.files), keep(PARTS, SITE.needed)]));
});
self.addEventListener("activate", (event) => event.waitUntil(tidy()));
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});
