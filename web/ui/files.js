// Files in and out of the page.
import { html } from "lit-html";
import { Refusal } from "../engine/errors.js";
import { ARCHIVE_BYTES, PACK_LEVELS } from "../generated/frame";
import { icon } from "./icons.js";

/** @import { Upload } from "../generated/frame" */

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File[]} files
 * @returns {Promise<Upload[]>}
 */
export async function readUploads(files, limit = ARCHIVE_BYTES) {
  const size = files.reduce((sum, file) => sum + Math.min(file.size, limit + 1), 0);
  // One more for a `pack.toml`. A single file is left for the engine, which names its own limit.
  if (files.length > PACK_LEVELS + 1 || (files.length > 1 && size > limit)) {
    throw new Refusal({
      key: "files.too_many",
      limit: PACK_LEVELS,
      megabytes: limit >> 20,
    });
  }
  const read = async (/** @type {File} */ file) => ({
    name: file.name,
    // One byte more than the limit is enough for the engine to refuse a file of any size.
    content: new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()),
  });
  return Promise.all(files.map(read));
}

/**
 * It asks for no type, since a phone greys out files of any type that it does not know.
 * @param {string} label
 * @param {(uploads: Promise<Upload[]>) => unknown} open given every file that was chosen
 */
export function fileButton(label, open, limit = ARCHIVE_BYTES) {
  /** @param {Event} event */
  function picked(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) open(readUploads(files, limit));
  }
  return html`<label class="pill picker">
    ${icon("upload")} ${label}<input type="file" multiple @change=${picked} />
  </label>`;
}

/**
 * Take files that are dropped anywhere on the window. Dropped text is left to the browser.
 * @param {(files: File[]) => unknown} open
 * @param {AbortSignal} signal
 */
export function onDrop(open, signal) {
  /** @param {DragEvent} event */
  function dragged(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open([...event.dataTransfer.files]);
  }
  addEventListener("dragover", dragged, { signal });
  addEventListener("drop", dragged, { signal });
}
