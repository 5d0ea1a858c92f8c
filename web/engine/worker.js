// The web worker that runs Pyodide and the Python engine, off the page's main thread.

import { runtime } from "masume:runtime";
import { expose, transfer } from "comlink";
import { loadPyodide } from "pyodide";
import { missingFeature } from "./features.js";
import { addressOf, fetchRuntime } from "./runtime-files.js";

// Progress is reported at most this often, since each report redraws the page and slows the start.
const PROGRESS_MS = 200;
const WHEEL = "/tmp/masume.whl";
const DATA = "/tmp/data";

const missing = missingFeature();
// Without WebAssembly, importing Pyodide rejects. Silence that, since `started` reports the cause.
if (missing) addEventListener("unhandledrejection", (event) => event.preventDefault());

/** @type {(request: string, sent: Uint8Array[]) => [string, ArrayBufferView<ArrayBuffer>[]]} */
let exchange;
/** @type {(path: string, bytes: Uint8Array) => void} */
let addFile;
/** @type {((bytes: number) => void) | undefined} */
let report;
let unreported = 0;

function reportProgress() {
  if (!report) return;
  report(unreported);
  unreported = 0;
}

/** @param {number} bytes */
function count(bytes) {
  if (!unreported) setTimeout(reportProgress, PROGRESS_MS);
  unreported += bytes;
}

/** @param {(error: unknown) => void} fail */
async function start(fail) {
  const { script, wheel, lock } = fetchRuntime(count, fail);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", addressOf(runtime.wasm)).href,
    lockFileContents: lock,
    stdLibURL: addressOf(runtime.library),
    createPyodideModule: async (settings) => (await script).default(settings),
    env: { MASUME_DATA: DATA },
  });
  pyodide.FS.writeFile(WHEEL, new Uint8Array(await wheel), { canOwn: true });
  exchange = pyodide.pyimport("masume_boot").start(WHEEL);
  addFile = (name, bytes) => {
    const path = `${DATA}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
  };
}

// Python starts loading immediately, without waiting for the page's first message.
const starting = new Promise((resolve, reject) => {
  if (missing) throw new Error(missing.key);
  start(reject).then(resolve, reject);
});
// Avoid an unhandled rejection here. The page gets the error when it calls `started`.
starting.catch(() => {});

export const rpc = {
  /**
   * Wait until Python is ready. Meanwhile, tell `onProgress` how many more bytes have arrived.
   * @param {(bytes: number) => void} onProgress
   */
  async started(onProgress) {
    report = onProgress;
    reportProgress();
    await starting;
  },
  /**
   * Pass a JSON request and its binary arrays to the engine, and return the answer as JSON text. If
   * the answer has arrays too, return `{text, arrays}`, transferring their buffers.
   * @param {string} request
   * @param {Uint8Array[]} sent
   */
  call(request, sent = []) {
    const [text, arrays] = exchange(request, sent);
    const buffers = arrays.map(({ buffer }) => buffer);
    return arrays.length ? transfer({ text, arrays }, buffers) : text;
  },
  /** @type {typeof addFile} */
  addFile: (path, bytes) => addFile(path, bytes),
};

export const listen = () => expose(rpc);
