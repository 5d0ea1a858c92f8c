// A learner's code for one lesson, as it is stored.
import { CODE_PREFIX, VERSIONS } from "../../generated/frame";
import { fieldsOf } from "../../model/entries.js";
import { newId } from "../../store/drafts.js";
import { add, OpenRecord, readAll } from "../../store/records.js";

/** @import { Message } from "../../types" */

/** @type {(source: string, passed: boolean) => string} */
const entryOf = (source, passed) =>
  JSON.stringify({ version: VERSIONS.CODE, source, passed, edited: Date.now() });

/**
 * Code from a link gets a record of its own, so it can overwrite nothing.
 * @param {import("../../generated/frame").LinkedCode} code
 * @returns {Promise<string>} its place under `#/learn/`
 */
export async function keepLinkedCode({ lesson, source }) {
  const stored = await readAll(`${CODE_PREFIX}${lesson}/`).catch(() => new Map());
  const [same] = [...stored].find(([, entry]) => fieldsOf(entry).source === source) ?? [];
  const place = `${lesson}/${same ?? newId()}`;
  if (!same) await add(CODE_PREFIX + place, entryOf(source, false)).catch(() => {});
  return place;
}

export class StoredCode {
  /** @type {string | undefined} */
  source;
  passed = false;

  #record;
  #warn;
  #isNewer = false;

  /**
   * @param {string} place
   * @param {(message: Message) => void} warn
   */
  constructor(place, warn) {
    this.#record = new OpenRecord(CODE_PREFIX + place);
    this.#warn = warn;
  }

  /**
   * @param {() => void} changed told when another tab or an import has changed it
   * @param {AbortSignal} signal
   */
  async open(changed, signal) {
    await this.#record.read().catch(() => this.#warn({ key: "save.unavailable" }));
    this.#take();
    this.#record.follow(async (note) => {
      if (note) this.#warn(note);
      if (!(await this.#record.refresh())) return;
      this.#take();
      changed();
    }, signal);
  }

  /**
   * @param {string} source
   * @param {boolean} keepsOld what is stored is kept aside
   */
  write(source, keepsOld = false) {
    this.source = source;
    if (this.#isNewer) return;
    this.#record
      .write(entryOf(source, this.passed), keepsOld)
      .catch(() => this.#warn({ key: "save.unavailable" }));
  }

  #take() {
    const { version, source, passed } = fieldsOf(this.#record.entry);
    this.#isNewer = version > VERSIONS.CODE;
    if (this.#isNewer) this.#warn({ key: "code.newer" });
    else if (typeof source === "string") [this.source, this.passed] = [source, passed === true];
    // So that the next write is a merge, which keeps a damaged entry aside.
    else this.#record.entry = undefined;
  }
}
