// Hosts the widgets of the page that is open. `../cells.py` is the other side.

import { python } from "./python.js";
import { render, Store } from "./ui/view.js";

let page = { number: 0, endings: [] };

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function storeOf(widget, scene) {
  const about = { page: page.number, widget };
  const listeners = page.listeners[widget] ??= [];
  return page.stores[widget] ??= new Store({
    scene,
    send: (message, buffers = []) => python.postMessage({ ...about, message: JSON.stringify(message), buffers }),
    listen: (listener) => listeners.push(listener),
  });
}

function output(cell, { widget, scene, html, text, error, done }) {
  if (scene) page.endings.push(render(storeOf(widget, scene), cell));
  if (html) cell.insertAdjacentHTML("beforeend", html);
  if (text) cell.append(element("pre", { textContent: text }));
  if (error) cell.append(element("p", { className: "rumix rx-notice rx-error", textContent: error }));
  if (done) cell.removeAttribute("aria-busy");
}

python?.addEventListener("message", ({ data }) => {
  if (!data.json) return;
  const { page: number, cell, widget, content } = JSON.parse(data.json);
  if (number !== page.number) return;
  if (cell !== undefined) output(page.cells[cell], content);
  else for (const listener of page.listeners[widget]) listener(content, data.buffers);
});

// Ends the widgets of the page before, and runs this one's cells.
export function runCells() {
  for (const end of page.endings) end();
  const cells = [...document.querySelectorAll(".rx-cell")];
  page = { number: page.number + 1, cells, stores: [], listeners: [], endings: [] };
  python.postMessage({ open: location.href, page: page.number, cells: cells.map((cell) => cell.dataset.code) });
}
