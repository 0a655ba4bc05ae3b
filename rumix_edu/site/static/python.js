// Starts the worker, before the rest of the page's code has come, and shows how it is getting on.

const loading = document.getElementById("rx-loading");
const STOPPED = "This page has stopped working. Your work so far is kept.";

function show({ words, share }) {
  const [label, bar] = loading.children;
  loading.hidden = !words;
  if (label.textContent !== words) label.textContent = words ?? "";
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
}

function start() {
  const address = new URL("worker.js", import.meta.url).href;
  const worker = new Worker(address, { type: "module" });
  // With no message, it never began: one of its files did not come.
  worker.onerror = (event) => event.message ? rumixTrouble(STOPPED) : rumixRefused(address, "javascript");
  worker.addEventListener("message", ({ data }) => {
    if (data.loading) show(data.loading);
    if ("fault" in data) rumixTrouble(data.fault || STOPPED);
  });
  return worker;
}

// There is none if the page has already said that it cannot work here.
export const python = rumixStopped ? null : start();
