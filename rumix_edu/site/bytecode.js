// Runs `bytecode.py` in Pyodide, under Deno.

const [pyodide, script, source, target] = Deno.args;
const { loadPyodide } = await import(pyodide);
const python = await loadPyodide();
python.FS.writeFile("source", Deno.readFileSync(source));
python.runPython(`${Deno.readTextFileSync(script)}\ncompile_all("source", "target")`);
Deno.writeFileSync(target, python.FS.readFile("target"));
