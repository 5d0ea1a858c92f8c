// node in-pyodide.js CHECKOUT SCRIPT: await a Python script's `main` in the stock Pyodide.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [checkout, script] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/checkout", checkout);
pyodide.FS.chdir("/checkout");
pyodide.runPython(readFileSync(join(checkout, script), "utf8"));
// Left uncaught, an error would have Node print the runtime's whole source, which is one line.
await pyodide.runPythonAsync("await main()").catch((error) => {
  console.error(error.message);
  process.exit(1);
});
