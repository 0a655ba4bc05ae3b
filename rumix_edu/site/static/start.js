// Starts Python and Verovio in the worker.

import contents from "./contents.js";
import { download, downloadFirst, forget, later, Trouble } from "./downloads.js";

const NO_ROOM = "The music could not start. This device may be short of memory: close other tabs, and try again.";

async function using(bundle, type, use) {
  const address = URL.createObjectURL(new Blob([await bundle], { type }));
  return await Promise.resolve(use(address)).finally(() => URL.revokeObjectURL(address));
}

const imported = (bundle) => using(bundle, "text/javascript", (address) => import(address));

async function startVerovio(bundles) {
  const [module, api] = await Promise.all([bundles["verovio-module.mjs"], bundles["verovio.mjs"]].map(imported));
  const verovio = await module.default();
  api.enableLog(api.LOG_ERROR, verovio);
  return new api.VerovioToolkit(verovio);
}

async function startPyodide(bundles) {
  const [{ loadPyodide }, module] = await Promise.all([bundles["pyodide.mjs"], bundles["pyodide.asm.mjs"]].map(imported));
  // Pyodide only warns if its WebAssembly cannot start, and then waits for ever.
  const { warn } = console;
  const failure = new Promise((_, reject) => {
    console.warn = (cause) => cause instanceof Error ? reject(new Trouble(`${NO_ROOM} (${cause.message})`)) : warn(cause);
  });
  const load = (wasm, stdLibURL) => loadPyodide({
    indexURL: `${wasm}#`, // It adds the file's name, which after "#" leaves the address as it is.
    stdLibURL,
    createPyodideModule: module.default,
    lockFileContents: contents.lock,
    env: { RUMIX_EDU_HOME: "/progress" },
  });
  const loaded = using(bundles["pyodide.asm.wasm"], "application/wasm", (wasm) => {
    return using(bundles.stdlib, "application/zip", (stdlib) => load(wasm, stdlib));
  });
  return await Promise.race([loaded, failure]).finally(() => console.warn = warn);
}

// What `_listed` in `bundles.py` wrote.
function unpack(files, bytes, folder) {
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`${folder}/${name}`, bytes.subarray(at, at += size), { canOwn: true });
  }
}

async function startPackage(bundles, engrave) {
  const pyodide = await startPyodide(bundles);
  const post = (json, buffers) => postMessage({ json, buffers });
  pyodide.registerJsModule("rumix_worker", { download, engrave, forget, later, post });
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, folder] of [["libraries", packages], ["package", packages], ["course", "/course"]]) {
    unpack(pyodide.FS, new Uint8Array(await (await bundles[name]).arrayBuffer()), folder);
  }
  pyodide.FS.chdir("/course/notebooks");
  pyodide.pyimport("rumix_edu.site.lazy_imports");
  return pyodide.pyimport("rumix_edu.site.cells");
}

// Returns `cells.py`.
export async function start() {
  const bundles = downloadFirst();
  let toolkit;
  const engrave = (mei, options) => {
    toolkit.setOptions(JSON.parse(options));
    const length = toolkit.loadData(mei) ? toolkit.getPageCount() : 0;
    return Array.from({ length }, (_, page) => toolkit.renderToSVG(page + 1));
  };
  const verovio = startVerovio(bundles).then((started) => toolkit = started);
  const [cells] = await Promise.all([startPackage(bundles, engrave), verovio, ...Object.values(bundles)]);
  return cells;
}
