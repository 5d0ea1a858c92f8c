// A draft being edited: its history, the edits waiting their turn, and its copy in storage.

import { engine, explain, Refusal } from "../../engine/client.js";
import { own, t } from "../../locales/words.js";
import { newDraftId, readDraft, writeDraft } from "../../store/drafts.js";
import { Judge } from "./judge.js";

/** @import { Message } from "../../types" */
/** @import { Page } from "./types" */

const HISTORY = 200;

/**
 * The draft opened last, so that its history and verdict outlast a test play.
 * @type {Draft | undefined}
 */
let latest;

/** @param {Page} page */
export const draftTitle = ({ title }) => own(title) || t("workshop.untitled");

export class Draft {
  /** @type {Message | undefined} why the last edit was refused */
  refusal;
  /** Storage did not take the last edit. */
  unsaved = false;
  /** The tool in hand. */
  tool = "";
  judge = new Judge();
  changed = () => {};

  /** @type {string[]} */
  #sources;
  #cursor = 0;
  #page;
  /** @type {Page | undefined} a stroke that the finger has not finished */
  #sketch;
  /** @type {string | undefined} */
  #stored;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {string} id
   * @param {Page} page
   */
  constructor(id, page) {
    this.id = id;
    this.#page = page;
    this.#sources = [page.source];
    latest = this;
  }

  /** @param {Page} page */
  static async create(page) {
    const draft = new Draft(newDraftId(), page);
    await draft.#store();
    return draft;
  }

  /** @param {string} id */
  static async open(id) {
    const held = latest?.id === id ? latest : undefined;
    await held?.settled();
    const stored = await readDraft(id).catch(() => undefined);
    if (held && (held.unsaved || stored?.source === held.#stored)) return held;
    if (!stored) throw new Refusal({ key: "workshop.no_draft" });
    const draft = new Draft(id, await engine.call("workshop.begin", { level: stored.source }));
    draft.#stored = stored.source;
    return draft;
  }

  get page() {
    return this.#page;
  }

  get scene() {
    return (this.#sketch ?? this.#page).scene;
  }

  get canUndo() {
    return this.#cursor > 0;
  }

  get canRedo() {
    return this.#cursor < this.#sources.length - 1;
  }

  /** Settles once every edit made so far has been done. */
  settled() {
    return this.#queue;
  }

  /**
   * @param {string} op
   * @param {(page: Page) => object} values given the page that the edit will be made on
   */
  edit(op, values) {
    return this.#inTurn(async () => {
      this.refusal = undefined;
      const page = await this.#ask(op, values(this.#page)).finally(() => {
        this.#sketch = undefined;
      });
      if (page.source === this.#page.source) return;
      this.#sources = [...this.#sources.slice(0, this.#cursor + 1), page.source].slice(-HISTORY);
      this.#turnTo(this.#sources.length - 1, page);
    });
  }

  /**
   * Show what a stroke would do. One that another has overtaken is skipped.
   * @param {object} stroke
   */
  sketch(stroke) {
    this.#inTurn(async () => {
      if (this.#waiting > 1) return;
      this.#sketch = await this.#ask("stroke", stroke).catch(() => this.#sketch);
    });
  }

  /** @param {1 | -1} by */
  travel(by) {
    return this.#inTurn(async () => {
      const level = this.#sources[this.#cursor + by];
      this.refusal = undefined;
      if (level) this.#turnTo(this.#cursor + by, await this.#ask("begin", { level }));
    });
  }

  /**
   * The draft's file, with its solution and par if the search finds them in time.
   * @param {number} [patience] in milliseconds; with none, until the search has answered
   * @returns {Promise<string>}
   */
  async file(patience) {
    await this.settled();
    const page = this.#page;
    const report = await this.judge.searched(page, patience);
    if (!report || report.standing === "unknown") return page.source;
    const { solution, optimal } = report;
    return engine.call("workshop.proved", { level: page.source, solution, optimal });
  }

  /**
   * @param {string} op
   * @param {object} values
   * @returns {Promise<Page>}
   */
  #ask(op, values) {
    return engine.call(`workshop.${op}`, { level: this.#page.source, ...values });
  }

  /**
   * @param {number} cursor
   * @param {Page} page
   */
  #turnTo(cursor, page) {
    this.#cursor = cursor;
    this.#page = page;
    this.#store().then(() => this.changed());
  }

  async #store() {
    const [over, { source }] = [this.#stored, this.#page];
    this.#stored = source;
    try {
      await writeDraft(this.id, source, over);
      this.unsaved = false;
    } catch {
      this.#stored = over;
      this.unsaved = true;
    }
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#waiting += 1;
    this.#queue = this.#queue
      .then(work)
      .catch((error) => {
        this.refusal = explain(error);
      })
      .then(() => {
        this.#waiting -= 1;
        this.changed();
      });
    return this.#queue;
  }
}

/**
 * Go to a new draft that begins as a copy of this level file.
 * @param {string} level
 */
export async function remix(level) {
  const draft = await Draft.create(await engine.call("workshop.begin", { level, remix: true }));
  location.assign(`#/workshop/${draft.id}`);
}
