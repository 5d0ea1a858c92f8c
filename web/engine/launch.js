// Creates a web worker that starts Python.
import { workerScript } from "masume:worker";

/** `first-worker.js` leaves its worker in the global of this name, since it is a bundle apart. */
export const FIRST_WORKER = "masumeFirstWorker";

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

export function launch() {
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

/**
 * Return the worker that was started with the page, or a new one if that has been taken.
 * @returns {ReturnType<typeof launch>}
 */
export function takeWorker() {
  const first = Reflect.get(window, FIRST_WORKER);
  Reflect.deleteProperty(window, FIRST_WORKER);
  return first ?? launch();
}
