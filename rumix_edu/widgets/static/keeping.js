// Keeps a table's opaque save in the browser, and writes and reads files.

export const LARGEST = 2_000_000;
const taken = new Set();

export function download(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

// Reads one byte past the limit, which is enough for Python to refuse the file.
export async function readFile(file) {
  const bytes = new Uint8Array(await file.slice(0, LARGEST + 1).arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export class Keeper {
  constructor(model) {
    this.model = model;
  }

  get text() {
    const [head, moves] = [this.model.get("kept_head"), this.model.get("kept_moves")];
    return JSON.stringify({ format: "rumix-table", version: 1, head, moves });
  }

  // Stores the game, and returns what was stored before if this table is new to the page.
  sync() {
    const key = this.model.get("kept_key");
    const fresh = key !== this.key;
    if (fresh) {
      this.release();
      this.key = key;
      // Twin tables on one page each get a place of their own.
      let twin = 0;
      while (taken.has(`rumix:${key}:${twin}`)) twin++;
      this.place = `rumix:${key}:${twin}`;
      taken.add(this.place);
    }
    if (!key) return null;
    try {
      const found = fresh ? localStorage.getItem(this.place) : null;
      if (this.model.get("kept_moves")) {
        localStorage.setItem(this.place, this.text);
        this.stored = true;
      } else if (this.stored) localStorage.removeItem(this.place);
      return found;
    } catch {
      return null; // Storage is full or forbidden. Saving to a file still works.
    }
  }

  release() {
    taken.delete(this.place);
    this.stored = false;
  }
}
