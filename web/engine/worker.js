// Holds Pyodide and the engine wheel, off the page's thread.
import createPyodideModule from "masume:pyodide";
import { expose, transfer } from "comlink";
import { loadPyodide } from "pyodide";
import { missingFeature } from "./features.js";

/** @import { Runtime } from "../types" */

// Each report redraws the page, on cores that the start needs.
const PROGRESS_MS = 200;

const missing = missingFeature();
// Without WebAssembly, Pyodide fails as it is imported. `boot` reports the cause.
if (missing) addEventListener("unhandledrejection", (event) => event.preventDefault());

/** @type {(request: string, sent: Uint8Array[]) => [string, ArrayBufferView<ArrayBuffer>[]]} */
let exchange;
/** @type {(path: string, bytes: Uint8Array) => void} */
let addFile;

/**
 * Route this worker's downloads through a counter. Pyodide fetches most of the files itself.
 * @param {(bytes: number) => void} count
 * @param {(error: unknown) => void} fail
 */
function watchDownloads(count, fail) {
  const plainFetch = fetch;
  let untold = 0;
  function tell() {
    count(untold);
    untold = 0;
  }
  /** @param {RequestInfo | URL} url */
  async function counted(url) {
    const response = await plainFetch(url);
    if (!response.ok || !response.body) throw new Error(`${response.status} for ${url}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        if (!untold) setTimeout(tell, PROGRESS_MS);
        untold += chunk.length;
        stream.enqueue(chunk);
      },
    });
    response.body.pipeTo(counter.writable).catch(fail);
    if (String(url).endsWith(".deflate.bin")) {
      return new Response(counter.readable.pipeThrough(new DecompressionStream("deflate")));
    }
    // The wasm compiles as it arrives only under this type, which not every host sends.
    return new Response(counter.readable, { headers: { "Content-Type": "application/wasm" } });
  }
  // A failure ends the worker. Passing it on as well would only raise it a second time.
  globalThis.fetch = (url) => new Promise((resolve) => counted(url).then(resolve, fail));
}

/**
 * As with a download, Pyodide would only log that there is no memory for the wasm.
 * @param {(error: unknown) => void} fail
 */
function watchCompiling(fail) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (response, imports) =>
    new Promise((resolve) => instantiate(response, imports).then(resolve, fail));
}

/**
 * @param {Runtime} files with absolute addresses
 * @param {(bytes: number) => void} count
 */
async function start(files, count) {
  const wheel = fetch(files.wheel.url).then((response) => response.arrayBuffer());
  count(files.script.bytes);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", files.wasm.url).href,
    lockFileURL: files.lock.url,
    stdLibURL: files.library.url,
    createPyodideModule,
  });
  // micropip wants the wheel's own name, without the `.zip` that it has for the host's sake.
  const path = `/tmp/${files.wheel.url.replace(/^.*\/|\.zip$/g, "")}`;
  pyodide.FS.writeFile(path, new Uint8Array(await wheel));
  const boot = pyodide.pyimport("masume_boot");
  exchange = await boot.install(path);
  const packages = boot.PACKAGES;
  addFile = (name, bytes) => pyodide.FS.writeFile(`${packages}/${name}`, bytes);
}

export const door = {
  /**
   * @param {Runtime} files
   * @param {(bytes: number) => void} count told of each piece of the download
   * @returns {Promise<void>}
   */
  boot(files, count) {
    // Pyodide only logs a failed download and then waits for ever, so failures are caught here.
    return new Promise((resolve, reject) => {
      if (missing) throw new Error(missing.key);
      watchDownloads(count, reject);
      watchCompiling(reject);
      start(files, count).then(resolve, reject);
    });
  },
  /**
   * The answer's JSON, with its arrays if it has any. They are handed over and not copied.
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

export const listen = () => expose(door);
