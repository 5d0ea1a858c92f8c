// node in-pyodide.js CHECKOUT SCRIPT LIBRARY: call a Python script's `main` in Pyodide.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

// Left alone, an error would have Node print the runtime's whole source, which is one line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [checkout, script, stdLibURL] = process.argv.slice(2);
// Bytecode without column numbers is a sixth smaller. Tracebacks keep their line numbers.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdLibURL });
pyodide.mountNodeFS("/checkout", checkout);
pyodide.FS.chdir("/checkout");
pyodide.runPython(readFileSync(join(checkout, script), "utf8"));
pyodide.runPython("main()");
