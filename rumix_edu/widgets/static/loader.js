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

export function widget(version, sources) {
  const linked = (globalThis.rumixModules ??= {});
  linked[version] ??= link(sources);
  return { render: async (context) => (await linked[version]).render(context) };
}
