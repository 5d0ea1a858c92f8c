// Starts workers. The page runs this first, so that one is up by the time the rest has arrived.
import { workerScript } from "masume:worker";

const url = new URL(workerScript, document.baseURI);

// A worker loaded by its address would escape the page's content security policy, so a blob
// imports it. Firefox takes a blob's static imports past the service worker, so this is dynamic,
// and messages that come meanwhile are kept.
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
      // Passed on, it would be raised in the page as well.
      event.preventDefault();
      resolve(event.message);
    });
  });
  return { worker, broken };
}

const waiting = [launch()];

export const takeWorker = () => waiting.pop() ?? launch();
