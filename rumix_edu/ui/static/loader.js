// Hosts a widget in Jupyter. `hosts/jupyter.py` is the other side.
// anywidget takes one module and gives it no address, so it cannot import its neighbours.
// This links our modules through blob URLs, once a page: all widgets share one AudioContext.

function link(sources) {
  const urls = {};
  const urlOf = (name) => {
    if (!urls[name]) {
      const text = sources[name].replace(/from "\.\/(.+?)"/g, (_, file) => `from "${urlOf(file)}"`);
      urls[name] = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    }
    return urls[name];
  };
  const style = document.createElement("style");
  style.textContent = sources["styles.css"];
  document.head.append(style);
  return import(urlOf("view.js"));
}

const LOST = "Python is not answering. It may be busy, or it may have stopped after a long pause. " +
  "Reload this page (in JupyterLab, run the notebook again; on Binder, open your link again).";

export function widget(version) {
  const page = (globalThis.rumixModules ??= {})[version] ??= {};
  page.linked ??= new Promise((resolve) => { page.resolve = resolve; });
  let store;
  return {
    // This must return at once: anywidget gives up on a model that takes long to start.
    initialize({ model }) {
      const offer = () => {
        if (page.offered || !model.get("sources")) return;
        page.offered = true;
        page.resolve(link(JSON.parse(model.get("sources"))));
      };
      offer();
      model.on("change:sources", offer);
      // The widget that had the sources may have been closed, or be on another page.
      const asking = setTimeout(() => page.offered || model.send({ want: "sources" }), 1500);
      store = page.linked.then(({ Store }) => new Store({
        scene: model.get("opening"),
        send: (message, buffers) => model.send(message, undefined, buffers),
        listen: (handler) => model.on("msg:custom", handler),
        lost: LOST,
      }));
      return () => clearTimeout(asking);
    },
    render: async ({ el }) => (await page.linked).render(await store, el),
  };
}
