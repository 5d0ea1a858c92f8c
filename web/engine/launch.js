// Creates the Python workers. The page loads this script first, so that one worker is already
// starting while the rest of the page downloads.
import { workerScript } from "masume:worker";

const url = new URL(workerScript, document.baseURI);

// A worker created from a URL would escape the page's content security policy, so it is created
// from a blob that imports the real script. The import is dynamic because Firefox bypasses the
// service worker for a blob's static imports. Messages that arrive meanwhile are delivered
// afterwards.
const loader = `
  const early = [];
  onmessage = (event) => early.push(event);
  import(${JSON.stringify(url)}).then(({ listen }) => {
    onmessage = null;
    listen();
    for (const event of early) dispatchEvent(event);
  }, reportError);`;
const source = URL.createObjectURL(new Blob([loader], { type: "text/javascript" }));

function launch() {
  const worker = new Worker(source, { type: "module" });
  /** @type {Promise<string>} */
  const broken = new Promise((resolve) => {
    worker.addEventListener("error", (event) => {
      // Without this, the browser would also report the worker's error as uncaught in the page.
      event.preventDefault();
      resolve(event.message);
    });
  });
  return { worker, broken };
}

const waiting = [launch()];

export const takeWorker = () => waiting.pop() ?? launch();
