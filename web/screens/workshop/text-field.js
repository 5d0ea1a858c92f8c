import { html, noChange, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

/**
 * A lit-html directive that sets an input's value. A focused input may hold typing that the screen
 * has not received yet, so it is overwritten only if the value has changed, as by another tab.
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
 * @param {string} field.value the text to show. With `left`, it must reflect every keystroke.
 * @param {boolean} [field.isInvalid]
 * @param {(text: string) => unknown} field.typed
 * @param {() => unknown} [field.left] is called when editing ends. If it is given, `typed` is
 *   called on every keystroke, and otherwise only with the finished text.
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
