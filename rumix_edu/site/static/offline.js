// The page's side of `service-worker.js`, which keeps one whole version of the site.

const SITE = new URL("../", import.meta.url);
const status = document.getElementById("rx-offline");
let started = false;

// Undefined without HTTPS, and where storage is forbidden.
async function registration() {
  try {
    return await navigator.serviceWorker.getRegistration(SITE);
  } catch {
    return undefined;
  }
}

// Called once a page is playable, so that it never competes with the first download.
export async function keepOffline() {
  if (started) return;
  started = true;
  const cannot = (cause) => status.textContent = `This site will not work offline yet: ${cause}.`;
  if (!isSecureContext) return cannot("that needs an address that begins with https");
  try {
    const kept = await navigator.serviceWorker.register(new URL("service-worker.js", SITE), { updateViaCache: "none" });
    const worker = kept.active ?? kept.waiting ?? kept.installing;
    const tell = () => {
      if (kept.active?.state === "activated") status.textContent = "This site now works offline.";
      else if (worker.state === "redundant") cannot("this browser has no room for it, or a file did not arrive as it was published");
    };
    worker.addEventListener("statechange", tell);
    tell();
  } catch {
    cannot("this browser does not allow it");
  }
}

export async function lookForUpgrade() {
  await (await registration())?.update().catch(() => {}); // It fails offline.
}

// Lets a version that is waiting take over, and says whether it has. Called only between pages.
export async function upgraded() {
  const waiting = (await registration())?.waiting;
  // Where the browser has refused to keep something, this page's Python has the only copy.
  if (!waiting || document.querySelector(".rx-storage")) return false;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(false);
    waiting.addEventListener("statechange", () => waiting.state === "activating" || resolve(true));
    waiting.postMessage("take over", [port2]);
    setTimeout(resolve, 3000, false);
  });
}
