// This worker runs a user's Python. An iframe with no origin starts it, so it cannot reach
// storage, and the content security policy blocks other hosts. The page sends it all its files.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import boot from "./sandbox_boot.py";

/**
 * @typedef {object} Start
 * @property {Record<"wasm" | "lock" | "bytecode" | "engine" | "library" | "wheel", ArrayBuffer> & {micropip?: ArrayBuffer, studio?: ArrayBuffer}} files
 *   these include `micropip` for a learner's code, or `studio` for a one-file game
 * @property {number} megabytes the most memory that Python may have
 */

const PAGE_BYTES = 65_536;
const send = postMessage.bind(self);

/** The time, by `performance.now()`, at which the running job is interrupted. */
let deadline = Infinity;
let isOverdue = false;

/**
 * Cap WebAssembly memory, so that greedy code gets a MemoryError before a phone kills the tab.
 * @param {number} megabytes
 */
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > megabytes * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * Return an interrupt buffer for Pyodide that raises `signal` once the job's deadline has passed.
 * No timer fires while Python runs, and memory cannot be shared with the page, so the buffer is an
 * object whose getter checks the clock whenever Pyodide polls it.
 * @param {number} signal
 */
function alarm(signal) {
  function get() {
    if (isOverdue || performance.now() < deadline) return 0;
    isOverdue = true;
    return signal;
  }
  return /** @type {Uint8Array} */ (Object.defineProperty({}, 0, { get, set() {} }));
}

/** @param {Start} start */
async function startPython({ files, megabytes }) {
  limitMemory(megabytes);
  // A user's code may not start workers of its own, since they would escape the memory limit.
  // Chromium also sometimes fails to end a worker that has started another, which would leave
  // this worker's Python in memory after the run.
  Reflect.deleteProperty(globalThis, "Worker");
  const plainFetch = fetch;
  globalThis.fetch = async () => new Response(files.bytecode);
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
  const archives = {
    stock: files.library,
    engine: files.engine,
    micropip: files.micropip,
    studio: files.studio,
    wheel: files.studio && files.wheel,
  };
  for (const [name, archive] of Object.entries(archives))
    if (archive) pyodide.FS.writeFile(`/tmp/${name}.zip`, new Uint8Array(archive));
  pyodide.runPython(boot);
  if (files.studio) return { answer: pyodide.runPython("start_game_engine()") };
  const extractDir = pyodide.runPython("PACKAGES");
  pyodide.unpackArchive(files.wheel, "wheel", { extractDir });
  const tell = (/** @type {string} */ early) => send({ early, isOverdue });
  const started = pyodide.runPython("import_jobs()")(tell);
  pyodide.setInterruptBuffer(alarm(started.heed_alarm()));
  return started;
}

/** @type {{answer(request: string): string}} */
let jobs;

addEventListener("message", async ({ data }) => {
  try {
    if (data.files) jobs = await startPython(data);
    deadline = performance.now() + data.seconds * 1000;
    const answer = jobs.answer(data.request);
    deadline = Infinity;
    send({ answer, isOverdue });
  } catch (error) {
    send({ failure: String(error) });
  }
});
