// The worker's downloads. Pyodide would fetch these itself, but later, with no progress, and on a
// failure it would only log and then wait for ever.
import { runtime } from "masume:runtime";

/** @import { Download } from "../types" */

/** Counting the wasm's bytes slows the start, so it is done only if the download proves slow. */
const COUNT_WASM_AFTER_MS = 400;
const WASM_TYPE = "application/wasm";

const plainFetch = fetch;

/** The worker's script is in `assets/`. @param {Download} file */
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
  // It compiles as it arrives only under its own type, which not every host sends.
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
 * Fetch every file at once, and have Pyodide's own requests answered from these.
 * @param {(bytes: number) => void} count told of each piece that arrives
 * @param {(error: unknown) => void} fail
 */
export function fetchRuntime(count, fail) {
  /** @type {<T>(work: Promise<T>) => Promise<T>} Passing a failure on would only raise it twice. */
  const orFail = (work) => new Promise((resolve) => work.then(resolve, fail));
  const wasm = orFail(compileWasm(count));
  const script = orFail(import(addressOf(runtime.script)));
  script.then(() => count(runtime.script.bytes));
  const wheel = orFail(bytesOf(runtime.wheel, count));
  const library = orFail(bytesOf(runtime.library, count));
  const lock = orFail(bytesOf(runtime.lock, count).then((bytes) => new Response(bytes).json()));
  // Pyodide asks for the library, and for the wasm, which is handed over compiled below.
  globalThis.fetch = async (url) =>
    new Response(String(url) === addressOf(runtime.library) ? await library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    return { module, instance: await orFail(WebAssembly.instantiate(module, imports)) };
  };
  return { script, wheel, lock };
}
