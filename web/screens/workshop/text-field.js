import { html, noChange, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * A field that a redraw leaves alone while it is being typed in.
 * @param {object} field
 * @param {string} field.name
 * @param {string} field.label
 * @param {string} field.value
 * @param {boolean} [field.isInvalid]
 * @param {(text: string) => unknown} field.typed
 * @param {() => unknown} [field.left] with this, `typed` is told of every keystroke, and otherwise
 *   only of the finished text
 */
export function textField({ name, label, value, isInvalid = false, typed, left }) {
  /** @param {Event} event */
  const tell = ({ target }) => typed(/** @type {HTMLInputElement} */ (target).value);
  const isTyping = document.hasFocus() && document.activeElement?.getAttribute("name") === name;
  return html`<label class="field">
    <span>${label}</span><input
      type="text"
      name=${name}
      maxlength="1000"
      autocapitalize="off"
      spellcheck=${Boolean(left)}
      aria-invalid=${isInvalid}
      .value=${isTyping ? noChange : live(value)}
      @input=${left ? tell : nothing}
      @change=${left ?? tell}
    />
  </label>`;
}
