// Shows a toast: a short message under the header that goes away by itself.
import { html, nothing, render } from "lit-html";
import { say, t } from "../locales/words.js";
import { announce } from "./announce.js";

const SHOWN_MS = 2600;

let dismiss = () => {};

/**
 * Show and announce the message with this key. A toast with a `button` has no timeout, and stays
 * until the player does something else.
 * @param {string} key
 * @param {unknown} [button]
 * @param {import("../types").Message} [warning] is given on a line of its own
 */
export function toast(key, button, warning) {
  dismiss();
  const note = Object.assign(document.createElement("div"), { className: "toast" });
  if (button) Object.assign(note, { role: "region", ariaLabel: t("share") });
  render(
    html`<p aria-hidden="true">${t(key)}${warning ? html`<br /><strong>${say(warning)}</strong>` : nothing}</p>${button ?? nothing}`,
    note,
  );
  document.body.append(note);
  announce(warning ? [{ key }, warning] : [{ key }]);

  const shown = new AbortController();
  const { signal } = shown;
  const remove = () => {
    note.remove();
    shown.abort();
  };
  dismiss = remove;
  /** @param {Event} event */
  function movedOn(event) {
    const isReaching = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    if (!isReaching && !event.composedPath().includes(note)) remove();
  }
  if (!button) setTimeout(remove, SHOWN_MS);
  for (const type of ["pointerdown", "keydown", "hashchange"]) {
    addEventListener(type, movedOn, { signal });
  }
  note.addEventListener("click", remove);
}
