// A widget's present scene, shared by all its views. `update.py` writes what this reads.

import { Keeper } from "./storage.js";
import { mirror } from "./mirror.js";
import { loadPiano } from "./piano.js";

function restore(changes, old) {
  const attrs = Object.entries({ ...old.attrs, ...changes.attrs }).filter(([, value]) => value !== null);
  const children = changes.children?.map((child) => {
    if (typeof child === "number") return old.children[child];
    return child.like === undefined ? child : restore(child, old.children[child.like]);
  });
  return { ...old, ...changes, attrs: Object.fromEntries(attrs), children: children ?? old.children };
}

export const picturesOf = (scene) => new Map(scene.art_keys.map((key, i) => [key, scene.art[i]]));

// A whole scene, from what has changed and the scene before it.
function updated(changes, old) {
  const scene = { ...old, ...changes };
  if (changes.tree) scene.tree = restore(changes.tree, old.tree);
  if (changes.art) {
    const known = picturesOf(old);
    scene.art = scene.art_keys.map((key) => changes.art[key] ?? known.get(key));
  }
  for (const [key, [same, rest]] of Object.entries(changes.kept ?? {})) {
    scene.kept[key] = (old.kept[key] ?? "").slice(0, same) + rest;
  }
  return scene;
}

export class Store {
  // The host gives the first `scene`, `send(message, buffers)` and `listen(handler)`.
  // One that can lose Python without knowing it also gives `lost`, the words for a long silence.
  constructor(host) {
    this.host = host;
    this.scene = host.scene;
    this.views = new Set();
    this.keeper = new Keeper();
    host.listen((message, buffers) => {
      if (message.piano) loadPiano(message.piano, buffers);
      else if (message.scene) this.receive(message.scene);
      else if (message.base === this.scene.version) this.receive(updated(message.update, this.scene));
      else if (message.update) this.send({ want: "scene" });
    });
    mirror({
      send: (message, buffers) => this.send({ mirror: message }, buffers),
      listen: (listener) => host.listen((message, buffers) => message.mirror && listener(message.mirror, buffers)),
    });
  }

  send(message, buffers) {
    try {
      this.host.send(message, buffers);
    } catch {
      // Python has gone. A view that gets no answer says so.
    }
  }

  receive(scene) {
    this.scene = scene;
    for (const show of this.views) show();
  }
}
