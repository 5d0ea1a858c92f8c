import { html, noChange, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

/**
 * Sets an input's value. An input that has the focus may hold text that is yet to be given to the
 * screen, so it is set only when the value has changed, as it does when another tab edits it.
 */
class FieldValue extends Directive {
  /** @type {string | undefined} */
  #last;

  /** @param {string} value */
  render(value) {
    return value;
  }

  /**
   * @override
   * @param {import("lit-html/directive.js").PropertyPart} part
   * @param {[string]} values
   */
  update({ element }, [value]) {
    const input = /** @type {HTMLInputElement} */ (element);
    const isDue = value !== this.#last || input !== document.activeElement;
    this.#last = value;
    if (isDue && input.value !== value) input.value = value;
    return noChange;
  }
}

const fieldValue = directive(FieldValue);

/**
 * @param {object} field
 * @param {string} field.name
 * @param {string} field.label
 * @param {string} field.value with `left`, this must include the keystrokes given to `typed`
 * @param {boolean} [field.isInvalid]
 * @param {(text: string) => unknown} field.typed
 * @param {() => unknown} [field.left] with this, `typed` is told of every keystroke, and otherwise
 *   only of the finished text
 */
export function textField({ name, label, value, isInvalid = false, typed, left }) {
  /** @param {Event} event */
  const tell = ({ target }) => typed(/** @type {HTMLInputElement} */ (target).value);
  return html`<label class="field">
    <span>${label}</span><input
      type="text"
      name=${name}
      maxlength="1000"
      autocapitalize="off"
      spellcheck=${Boolean(left)}
      aria-invalid=${isInvalid}
      .value=${fieldValue(value)}
      @input=${left ? tell : nothing}
      @change=${left ?? tell}
    />
  </label>`;
}
