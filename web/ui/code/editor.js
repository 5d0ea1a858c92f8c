// The code editor widget. CodeMirror, which implements it, is downloaded when it is first shown.
import { optionalFiles } from "masume:optional";
import { html } from "lit-html";
import { engine } from "../../engine/client.js";
import { keepForOffline, lazyModule } from "../../engine/downloads.js";
import { explain } from "../../engine/errors.js";
import { t } from "../../locales/words.js";
import { iconButton, notice } from "../parts.js";

/** @import { Host, Message } from "../../types" */
/** @typedef {{step(name: "undo" | "redo"): unknown}} History takes the place of the editor's own */

const loadCodeMirror = lazyModule(async () => {
  const { url } = optionalFiles.editor;
  /** @type {typeof import("./codemirror.js")} */
  const module = await import(new URL(url, document.baseURI).href);
  keepForOffline([url]);
  return module;
});

/** These commands get buttons, since a phone's keyboard has no Tab key and no Undo. */
const TOOLS = /** @type {const} */ (["undo", "redo", "left", "right"]);

export class CodeEditor {
  #element = Object.assign(document.createElement("div"), { className: "code-editor" });
  /** @type {ReturnType<typeof import("./codemirror.js").createEditor> | undefined} */
  #view;
  /** @type {Message | undefined} */
  #failure;
  #text;
  #edited;
  #history;

  /**
   * @param {Host} host
   * @param {string} text
   * @param {{edited: (text: string) => void, run: () => void, focused?: () => void, complete?: () => import("./completion.js").Completions, history?: History, wraps?: boolean}} options
   * @param {number} firstLine the number of the line to scroll to the top at first
   */
  constructor(host, text, { edited, run, focused, complete, history, wraps }, firstLine = 1) {
    this.#text = text;
    this.#edited = edited;
    this.#history = history;
    if (focused) this.#element.addEventListener("focusin", focused);
    /** @param {string} changed */
    const note = (changed) => {
      this.#text = changed;
      edited(changed);
    };
    Promise.resolve(loadCodeMirror())
      .then(({ createEditor }) => {
        if (host.signal.aborted) return;
        const root = this.#element.attachShadow({ mode: "open" });
        this.#view = createEditor(root, {
          text: this.#text,
          firstLine,
          label: t("code.label"),
          edited: note,
          run,
          complete,
          wraps,
          step: history && ((name) => history.step(name)),
        });
        host.signal.addEventListener("abort", this.#view.destroy);
      })
      .catch((error) => {
        const failure = explain(error);
        this.#failure = failure.key === "page.cut_off" ? { key: "code.no_editor" } : failure;
      })
      .then(host.update);
  }

  get isLoading() {
    return !this.#view && !this.#failure;
  }

  get text() {
    return this.#text;
  }

  /** Replace the editor's text without calling the `edited` listener. */
  set text(text) {
    if (text !== this.#text) this.#view?.replace(text);
    this.#text = text;
  }

  /**
   * Replace look-alike characters, such as curly quotes, with Python's own, as one undoable edit.
   */
  async mend() {
    const source = this.#text;
    const mended = await engine.call("learn.mended_code", { source });
    if (source !== this.#text) return;
    this.text = mended;
    this.#edited(mended);
  }

  /**
   * Highlight a line as the place of an error or as the current step. Line 0 clears the highlight.
   * @param {number} line
   * @param {"error" | "step"} kind
   * @param {boolean} scrolls whether to bring the line into view
   */
  mark(line, kind = "error", scrolls = true) {
    this.#view?.mark(line, kind, scrolls);
  }

  /**
   * Put the cursor at the end of a line, and give the editor the focus.
   * @param {number} line
   */
  goToLine(line) {
    this.#view?.goToLine(line);
  }

  /** @param {(typeof TOOLS)[number]} name */
  #command(name) {
    if (this.#history && (name === "undo" || name === "redo")) this.#history.step(name);
    else this.#view?.command(name);
  }

  /**
   * Return the template of the editor and its toolbar. `more` is extra content for the toolbar.
   * @param {unknown} [more]
   */
  render(more) {
    const tool = (/** @type {(typeof TOOLS)[number]} */ name) =>
      iconButton(name, t(`code.tool.${name}`), () => this.#command(name));
    /**
     * Stop a toolbar button from taking the focus, which would close a phone's keyboard.
     * @param {Event} event
     */
    const keepFocus = (event) => event.preventDefault();
    return html`<div class="code-box ${this.#failure ? "with-notice" : ""}">
      ${notice(this.#failure)} ${this.#element}
      <div class="code-tools" @mousedown=${keepFocus}>${TOOLS.map(tool)} <small>${t("code.keys")}</small> ${more}</div>
    </div>`;
  }
}
