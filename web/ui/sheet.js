// A sheet is a modal dialog that slides up from the bottom of a phone's screen.
import { html } from "lit-html";
import { t } from "../locales/words.js";
import { iconButton } from "./parts.js";

/** @param {string} name */
const find = (name) => /** @type {HTMLDialogElement} */ (document.getElementById(`${name}-sheet`));

/** @param {string} name */
export const openSheet = (name) => find(name).showModal();

/** @param {string} name */
export const closeSheet = (name) => find(name).close();

/**
 * @param {string} name
 * @param {string} title
 * @param {unknown} body
 */
export function sheet(name, title, body) {
  const close = () => closeSheet(name);
  /** @param {Event} event */
  const closeOnBackdrop = ({ target }) => target === find(name) && close();
  return html`<dialog id="${name}-sheet" class="sheet" aria-label=${title} @click=${closeOnBackdrop}>
    <div>
      <header><h2>${title}</h2>${iconButton("close", t("close"), close)}</header>
      ${body}
    </div>
  </dialog>`;
}

/**
 * Return a button that closes a sheet (a modal dialog) and then calls `action`.
 * @param {string} name the name of the sheet to close
 * @param {string} key the message key of the button's label
 * @param {() => unknown} action
 */
export function sheetButton(name, key, action, classes = "") {
  function press() {
    closeSheet(name);
    action();
  }
  return html`<button class="pill ${classes}" @click=${press}>${t(key)}</button>`;
}
