// Usage: node in-pyodide.js CHECKOUT SCRIPT LIBRARY. Runs the `main` of a Python script in Pyodide,
// with the folder CHECKOUT mounted and LIBRARY as the standard library's archive.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

// Print only an error's message. Node would also print its source line, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [checkout, script, stdLibURL] = process.argv.slice(2);
// PYTHONNODEBUGRANGES drops column numbers from bytecode, which makes it a sixth smaller.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdLibURL });
pyodide.mountNodeFS("/checkout", checkout);
pyodide.FS.chdir("/checkout");
pyodide.runPython(readFileSync(join(checkout, script), "utf8"));
pyodide.runPython("main()");
