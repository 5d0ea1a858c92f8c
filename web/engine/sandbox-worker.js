// Runs a learner's Python. It starts from a `data:` address, so it has no origin and no storage,
// and the page's content security policy keeps it from other hosts. It fetches nothing itself.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/**
 * @typedef {object} Start
 * @property {Record<"wasm" | "lock" | "library" | "micropip" | "wheel", ArrayBuffer>} files
 * @property {string} wheelName
 * @property {number} megabytes the most memory that Python may have
 */

const PAGE_BYTES = 65_536;
const send = postMessage.bind(self);

/** Chromium before version 149 gives a `data:` worker the storage of its page. */
function isIsolated() {
  return new Promise((resolve) => {
    if (self.origin !== "null") return resolve(false);
    const probe = indexedDB.deleteDatabase("masume sandbox probe");
    probe.onsuccess = () => resolve(false);
    probe.onerror = () => resolve(true);
  }).catch(() => true);
}

/** Python then raises MemoryError, where a phone would close the tab. @param {number} megabytes */
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > megabytes * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** @param {Start} start */
async function startPython({ files, wheelName, megabytes }) {
  limitMemory(megabytes);
  const plainFetch = fetch;
  globalThis.fetch = async () => new Response(files.library);
  WebAssembly.instantiateStreaming = (_, imports) => WebAssembly.instantiate(files.wasm, imports);
  const pyodide = await loadPyodide({
    indexURL: "https://sandbox.invalid/",
    lockFileContents: new TextDecoder().decode(files.lock),
    createPyodideModule,
    stdin: () => null,
    stdout() {},
    stderr() {},
  });
  globalThis.fetch = plainFetch;
  pyodide.unpackArchive(files.micropip, "wheel");
  pyodide.FS.writeFile(`/tmp/${wheelName}`, new Uint8Array(files.wheel));
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${wheelName}`);
  const tell = (/** @type {string} */ text) => send({ early: text });
  return pyodide.pyimport("masume.learn.jobs").Jobs(tell);
}

/** @type {{answer(request: string): string}} */
let jobs;

addEventListener("message", async ({ data }) => {
  try {
    if (typeof data === "string") return send({ answer: jobs.answer(data) });
    if (!(await isIsolated())) return send({ failure: "unsafe" });
    jobs = await startPython(data);
    send({ answer: "" });
  } catch (error) {
    send({ failure: String(error) });
  }
});
