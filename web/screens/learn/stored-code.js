// Loads and saves a learner's code for one lesson.
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { CODE_PREFIX } from "../../generated/frame";
import { newId } from "../../store/drafts.js";
import { OpenRecord } from "../../store/open-record.js";
import { add, readAll } from "../../store/records.js";

/** @import { Host, Message } from "../../types" */
/** @import { Code } from "../../generated/frame" */
/** @typedef {import("../../generated/ops").Calls["learn.edit_code"]["args"]["event"]} CodeEvent */

/**
 * Store the code from a shared link, and return the address that opens it. The code gets its own
 * record, so it never overwrites the learner's work.
 * @param {string} link
 */
export async function openLink(link) {
  const stored = Object.fromEntries(await readAll(CODE_PREFIX).catch(() => []));
  const linked = await engine.call("learn.linked_code", { link, stored, now: Date.now() });
  const place = `${linked.lesson}/${linked.id ?? newId()}`;
  if (!linked.id) await add(CODE_PREFIX + place, linked.entry).catch(() => {});
  return `#/learn/${place}`;
}

export class StoredCode {
  /** @type {Code | undefined} */
  code;
  /**
   * The reason why the stored code could not be opened, if it is damaged or from a newer release.
   * @type {Message | undefined}
   */
  #refusal;
  #host;
  /** @type {OpenRecord<Code | undefined>} */
  #record;

  /**
   * @param {Host} host
   * @param {string} place `<lesson>`, or `<lesson>/<id>` for code from a shared link
   * @param {{followed: (source: string) => void, tell: (message: Message) => void}} listeners
   */
  constructor(host, place, { followed, tell }) {
    this.#host = host;
    this.#record = new OpenRecord(CODE_PREFIX + place, {
      read: (entry) => (entry === undefined ? entry : engine.call("learn.stored_code", { entry })),
      show: (code) => {
        [this.code, this.#refusal] = [code, undefined];
        if (code) followed(code.source);
      },
      typed: (_, source) => this.#write(source, "typed"),
      // Following the record reads an unreadable entry again. Do not report the same error twice.
      tell: (message) => message.key === this.#refusal?.key || tell(message),
      changed: host.update,
    });
  }

  /** Whether no code is stored for this exercise, not even a damaged entry. */
  get isAbsent() {
    return !this.code && !this.#refusal;
  }

  /**
   * A warning for the learner if their typing is not being saved, and otherwise undefined.
   * @returns {Message | undefined}
   */
  get trouble() {
    return this.#isNewer ? { key: "code.newer" } : this.#record.trouble;
  }

  /**
   * Load the stored code, and start following other tabs' changes to it. A damaged entry loads as
   * no code, and the first write moves it to a backup key.
   */
  async open() {
    await this.#record.open().catch((error) => {
      this.#refusal = explain(error);
    });
    this.#record.follow(this.#host.signal);
  }

  /** @param {string} source */
  type(source) {
    return this.#record.type("source", source);
  }

  /**
   * Store the code along with an event, such as that the learner passed or opened the solution.
   * @param {CodeEvent} event
   * @param {string} source the code that is in the editor now
   */
  note(event, source) {
    return this.#record.edit(() => this.#write(source, event));
  }

  /**
   * Store `source` as the code, and keep the learner's previous code, `own`, as a backup.
   * @param {string} own
   * @param {string} source
   */
  replace(own, source) {
    return this.#record.edit(async () => {
      await this.#write(own, "typed");
      await this.#write(source, "typed", "replace");
    });
  }

  get #isNewer() {
    return this.#refusal?.key === "save.newer";
  }

  /**
   * @param {string} source
   * @param {CodeEvent} event
   * @param {"replace"} [how]
   */
  async #write(source, event, how) {
    if (this.#isNewer || (event === "typed" && source === this.code?.source)) return;
    const entry = this.#record.entry ?? null;
    const edited = await engine.call("learn.edit_code", { entry, source, event, now: Date.now() });
    this.code = edited.code;
    this.#record.write(edited.entry, how);
    this.#host.update();
  }
}
