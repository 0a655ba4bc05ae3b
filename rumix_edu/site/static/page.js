// Moves between the site's pages without a reload, so that Python starts only once.

import { runCells } from "./cells.js";
import { keepOffline, lookForUpgrade, upgraded } from "./offline.js";
import { python } from "./python.js";

const SITE = new URL("../", import.meta.url).href;
const sharing = document.getElementById("rx-sharing");
let [showing, wanted] = [];

// What follows "#" is a place in the page, unless it asks for something, as an assignment's does.
const identity = (address) => address.replace(/#[^=]*$/, "");

async function fetched(address) {
  const reply = await fetch(address).catch(() => null);
  const text = reply?.ok && await reply.text().catch(() => "");
  const next = new DOMParser().parseFromString(text || "", "text/html");
  return next.documentElement.dataset.version === document.documentElement.dataset.version && next;
}

async function open(address, { again }) {
  const mine = wanted = {};
  const next = !await upgraded() && await fetched(address);
  if (mine !== wanted) return;
  if (!again) history.pushState(null, "", address);
  if (!next) return location.reload(); // It is another version's, or the browser must say what is wrong.
  showing = identity(address);
  const main = document.querySelector("main");
  main.replaceChildren(...next.querySelector("main").childNodes);
  document.title = next.title;
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  runCells();
  lookForUpgrade();
}

function follow(event) {
  const link = event.target.closest("a[href]");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented);
  if (!link || !plain || rumixStopped || link.target === "_blank" || link.getAttribute("href").startsWith("#")) return;
  if (!link.href.startsWith(SITE) || !link.pathname.endsWith(".html")) return;
  event.preventDefault();
  // Some browsers ask the learner, so it waits until they are under way. A refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
  open(link.href, { again: link.href === location.href });
}

function share() {
  sharing.querySelector("p").textContent = location.href;
  sharing.firstElementChild.replaceChildren();
  sharing.showModal();
  python.postMessage({ share: location.href });
}

if (python) {
  showing = identity(location.href);
  document.addEventListener("click", follow);
  addEventListener("popstate", () => identity(location.href) === showing || open(location.href, { again: true }));
  document.getElementById("rx-share").addEventListener("click", share);
  python.addEventListener("message", ({ data }) => {
    if (data.qr) sharing.firstElementChild.innerHTML = data.qr;
    if (data.ran) keepOffline();
  });
  if (await upgraded()) location.reload();
  else runCells();
}
