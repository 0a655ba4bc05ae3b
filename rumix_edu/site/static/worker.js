// The one Python of a tab, which lasts from page to page. `../cells.py` does the work.

import { say, Trouble } from "./downloads.js";
import { start } from "./start.js";
import { mirror } from "./ui/mirror.js";

let [page, opened, wanted, blocked] = [];

// An error in Python has been shown by its widget. Any other is the end of this worker.
function fail(error) {
  console.error(error);
  if (error?.name !== "PythonError" || !page) postMessage({ fault: error instanceof Trouble ? error.message : "" });
}

const started = start();
started.catch(fail);

// A pause that lets presses in. A timer would be slowed in a tab that is behind another.
function breath() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => port1.onmessage = resolve).then(() => port1.close());
}

// Brings in what the browser has kept, from earlier visits and from other tabs.
function restore(cells) {
  return new Promise((resolve) => {
    let hear;
    mirror({
      listen: (listener) => hear = listener,
      send(message, buffers = []) {
        const [reply, data] = cells.restore(JSON.stringify(message), buffers) ?? [];
        if (reply) hear(JSON.parse(reply), data);
        blocked ||= message.blocked;
        if (message.done || blocked) resolve();
      },
    });
  });
}

async function open({ open: address, page: number, cells: codes }) {
  wanted = number;
  const cells = await started;
  await restore(cells);
  if (wanted !== number) return;
  page?.close();
  page?.destroy();
  [page, opened] = [cells.Page(address, number), number];
  for (const [cell, code] of codes.entries()) {
    page.run(cell, code);
    say();
    await breath();
    if (wanted !== number) return;
  }
  say();
  postMessage({ ran: true });
}

async function hear(data) {
  if (data.open) return await open(data);
  if (data.share) return postMessage({ qr: (await started).qr_code(data.share) });
  if (data.page !== opened) return;
  try {
    page.receive(data.widget, data.message, data.buffers);
  } finally {
    say();
  }
}

onmessage = ({ data }) => hear(data).catch(fail);
