// A learner's code for one lesson, as it is stored.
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
 * Store the code that a link holds, and return its address. It gets a record of its own, so it can
 * overwrite nothing.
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
  /** @type {Message | undefined} why the stored entry could not be opened */
  #refusal;
  #host;
  /** @type {OpenRecord<Code | undefined>} */
  #record;

  /**
   * @param {Host} host
   * @param {string} place the lesson, and for code from a link its id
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
      // The entry that could not be read on opening is read again, and that needs no second word.
      tell: (message) => message.key === this.#refusal?.key || tell(message),
      changed: host.update,
    });
  }

  /** It is true if nothing at all was stored here. */
  get isAbsent() {
    return !this.code && !this.#refusal;
  }

  /** @returns {Message | undefined} why what is typed is not being stored */
  get trouble() {
    return this.#isNewer ? { key: "code.newer" } : this.#record.trouble;
  }

  /** A damaged entry opens as no code, and the first write then keeps it aside. */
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
   * Note something that the learner has done.
   * @param {CodeEvent} event
   * @param {string} source the code in the editor
   */
  note(event, source) {
    return this.#record.edit(() => this.#write(source, event));
  }

  /**
   * Store other code, and keep the learner's own aside.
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
