// Starts workers. The page runs this first, so that one is up by the time the rest has arrived.
import { workerScripts } from "masume:worker";

// A worker loaded by its address would escape the page's content security policy.
const imports = workerScripts.map(
  (url) => `import ${JSON.stringify(new URL(url, document.baseURI))};`,
);
const source = URL.createObjectURL(new Blob(imports, { type: "text/javascript" }));

function launch() {
  const worker = new Worker(source, { type: "module" });
  /** @type {Promise<string>} */
  const broken = new Promise((resolve) => {
    worker.addEventListener("error", (event) => resolve(event.message));
  });
  return { worker, broken };
}

const waiting = [launch()];

export const takeWorker = () => waiting.pop() ?? launch();
