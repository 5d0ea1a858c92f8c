// Files in and out of the page.
import { html } from "lit-html";
import { icon } from "./icons.js";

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
 * It asks for no type, since a phone greys out files of any type that it does not know.
 * @param {string} label
 * @param {(file: File) => unknown} open
 */
export function fileButton(label, open) {
  /** @param {Event} event */
  function picked(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    input.value = "";
    if (file) open(file);
  }
  return html`<label class="pill picker">
    ${icon("upload")} ${label}<input type="file" @change=${picked} />
  </label>`;
}
