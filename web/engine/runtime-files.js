// Downloads Pyodide's files and the engine for the worker. Pyodide could fetch its own, but would
// start later, report no progress, and after a failure only log it and wait for ever.
import { runtime } from "masume:runtime";

/** @import { Download } from "../types" */

/** Tracking the wasm download's progress slows the start, so it begins only after this delay. */
const COUNT_WASM_AFTER_MS = 400;
const WASM_TYPE = "application/wasm";

const plainFetch = fetch;

/**
 * Return a runtime file's absolute URL. Its `url` is relative to the site's root, which is one
 * folder above this script.
 * @param {Download} file
 */
export const addressOf = ({ url }) => new URL(`../${url}`, import.meta.url).href;

/** @param {Download} file */
async function get(file) {
  const response = await plainFetch(addressOf(file));
  if (!response.ok) throw new Error(`${response.status} for ${file.url}`);
  return response;
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
function counted({ body }, count) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return /** @type {ReadableStream} */ (body).pipeThrough(counter);
}

/**
 * @param {Download} file
 * @param {(bytes: number) => void} count
 */
async function bytesOf(file, count) {
  const stream = counted(await get(file), count);
  const isPacked = file.url.endsWith(".deflate.bin");
  const plain = isPacked ? stream.pipeThrough(new DecompressionStream("deflate")) : stream;
  return new Response(plain).arrayBuffer();
}

/** @param {(bytes: number) => void} count */
async function compileWasm(count) {
  const response = await get(runtime.wasm);
  // Streaming compilation requires the type application/wasm, which not every server sends.
  if (response.headers.get("Content-Type") !== WASM_TYPE) {
    const headers = { "Content-Type": WASM_TYPE };
    return WebAssembly.compileStreaming(new Response(counted(response, count), { headers }));
  }
  const copy = response.clone();
  const discard = () => counted(copy, count).pipeTo(new WritableStream());
  const timer = setTimeout(() => discard().catch(() => {}), COUNT_WASM_AFTER_MS);
  const module = await WebAssembly.compileStreaming(response);
  clearTimeout(timer);
  if (!copy.body?.locked) {
    copy.body?.cancel();
    count(runtime.wasm.bytes);
  }
  return module;
}

/**
 * Start all the runtime's downloads in parallel, and patch `fetch` and `instantiateStreaming` so
 * that Pyodide uses them. Return promises of its script, its lock file and the engine's wheel.
 * @param {(bytes: number) => void} count receives the size of each chunk that arrives
 * @param {(error: unknown) => void} fail
 */
export function fetchRuntime(count, fail) {
  /**
   * Send a rejection to `fail` and leave the returned promise pending, so that it is reported once.
   * @type {<T>(work: Promise<T>) => Promise<T>}
   */
  const orFail = (work) => new Promise((resolve) => work.then(resolve, fail));
  const wasm = orFail(compileWasm(count));
  const script = orFail(import(addressOf(runtime.script)));
  script.then(() => count(runtime.script.bytes));
  const wheel = orFail(bytesOf(runtime.wheel, count));
  const library = orFail(bytesOf(runtime.library, count));
  const lock = orFail(bytesOf(runtime.lock, count).then((bytes) => new Response(bytes).json()));
  // Pyodide fetches the standard library and the wasm. The wasm's response can be empty, because
  // the patch below supplies the compiled module.
  globalThis.fetch = async (url) =>
    new Response(String(url) === addressOf(runtime.library) ? await library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    return { module, instance: await orFail(WebAssembly.instantiate(module, imports)) };
  };
  return { script, wheel, lock };
}
