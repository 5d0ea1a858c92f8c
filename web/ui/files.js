// Lets the player download files, and upload them with a file picker or by drag and drop.
import { html, nothing } from "lit-html";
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
  // Revoke the URL much later, because Safari reads it only after `click` has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File[]} files
 * @returns {Promise<Upload[]>}
 */
export async function readUploads(files, limit = ARCHIVE_BYTES) {
  const size = files.reduce((sum, file) => sum + Math.min(file.size, limit + 1), 0);
  // The extra file allowed is `pack.toml`. A lone file's size is left for the engine to refuse.
  if (files.length > PACK_LEVELS + 1 || (files.length > 1 && size > limit)) {
    throw new Refusal({
      key: "files.too_many",
      limit: PACK_LEVELS,
      megabytes: limit >> 20,
    });
  }
  /** @param {File} file */
  async function read(file) {
    const { name } = file;
    // Read at most one byte over the limit, which is enough for the engine to refuse the file.
    const bytes = await file
      .slice(0, limit + 1)
      .arrayBuffer()
      .catch(() => Promise.reject(new Refusal({ key: "files.unreadable", file: name })));
    return { name, content: new Uint8Array(bytes) };
  }
  return Promise.all(files.map(read));
}

/**
 * Return the template of a button that opens the file picker. It has no `accept` filter, because
 * phones then grey out files whose type they do not know, such as `.toml`.
 * @param {string} label
 * @param {(files: File[]) => unknown} open is called with the chosen files, never with none
 * @param {{id?: string, enabled?: boolean}} [options]
 */
export function filePicker(label, open, { id, enabled = true } = {}) {
  /** @param {Event} event */
  function browse({ currentTarget }) {
    const input = /** @type {Element} */ (currentTarget).nextElementSibling;
    if (enabled && input instanceof HTMLInputElement) input.click();
  }
  /** @param {Event} event */
  function picked({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const files = [...(input.files ?? [])];
    // Clear the input, so that choosing the same file again still fires a change event.
    input.value = "";
    if (enabled && files.length) open(files);
  }
  return html`<button class="pill" aria-disabled=${!enabled} @click=${browse}>${icon("upload")} ${label}</button>
    <input id=${id ?? nothing} type="file" aria-label=${label} multiple hidden @change=${picked} />`;
}

/**
 * Call `open` with files dropped anywhere on the window. Dropped text is left to the browser.
 * @param {(files: File[]) => unknown} open
 * @param {AbortSignal} signal
 */
export function onDrop(open, signal) {
  /** @param {DragEvent} event */
  function dragged(event) {
    // A screen with two file buttons has two listeners. Only the first one should take the files.
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open([...event.dataTransfer.files]);
  }
  addEventListener("dragover", dragged, { signal });
  addEventListener("drop", dragged, { signal });
}
