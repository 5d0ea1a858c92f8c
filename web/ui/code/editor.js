// The code editor, which is fetched when it is first shown.
import { optionalFiles } from "masume:optional";
import { html } from "lit-html";
import { engine } from "../../engine/client.js";
import { keepForOffline, lazyModule } from "../../engine/downloads.js";
import { explain } from "../../engine/errors.js";
import { t } from "../../locales/words.js";
import { iconButton, notice } from "../parts.js";

/** @import { Host, Message } from "../../types" */

const loadCodeMirror = lazyModule(async () => {
  const { url } = optionalFiles.editor;
  /** @type {typeof import("./codemirror.js")} */
  const module = await import(new URL(url, document.baseURI).href);
  keepForOffline([url]);
  return module;
});

/** A phone's keyboard has no Tab and no Undo. */
const TOOLS = /** @type {const} */ (["undo", "redo", "left", "right"]);

export class CodeEditor {
  #element = Object.assign(document.createElement("div"), { className: "code-editor" });
  /** @type {ReturnType<typeof import("./codemirror.js").createEditor> | undefined} */
  #view;
  /** @type {Message | undefined} */
  #failure;
  #text;
  #edited;

  /**
   * @param {Host} host
   * @param {string} text
   * @param {{edited: (text: string) => void, run: () => void, focused: () => void}} listeners
   * @param {number} firstLine the one to have at the top
   */
  constructor(host, text, { edited, run, focused }, firstLine = 1) {
    this.#text = text;
    this.#edited = edited;
    this.#element.addEventListener("focusin", focused);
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

  /** The listener is not told. */
  set text(text) {
    if (text !== this.#text) this.#view?.replace(text);
    this.#text = text;
  }

  /** Replace the characters that only look like Python's, as one edit that can be undone. */
  async mend() {
    const source = this.#text;
    const mended = await engine.call("learn.mended_code", { source });
    if (source !== this.#text) return;
    this.text = mended;
    this.#edited(mended);
  }

  /**
   * @param {number} line 0 for none
   * @param {"error" | "step"} kind
   */
  mark(line, kind = "error") {
    this.#view?.mark(line, kind);
  }

  /** @param {unknown} [more] further tools */
  render(more) {
    const tool = (/** @type {(typeof TOOLS)[number]} */ name) =>
      iconButton(name, t(`code.tool.${name}`), () => this.#view?.command(name));
    /** The editor keeps the focus, and so a phone keeps its keyboard. @param {Event} event */
    const keepFocus = (event) => event.preventDefault();
    return html`<div class="code-box">
      ${notice(this.#failure)} ${this.#element}
      <div class="code-tools" @mousedown=${keepFocus}>${TOOLS.map(tool)} <small>${t("code.keys")}</small> ${more}</div>
    </div>`;
  }
}
