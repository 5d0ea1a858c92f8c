// A player's own rival as it is stored. The engine makes every change to it.
import { engine } from "../../../engine/client.js";
import { explain, Refusal } from "../../../engine/errors.js";
import { OWN_PREFIX } from "../../../generated/reversi";
import { newId } from "../../../store/drafts.js";
import { OpenRecord } from "../../../store/open-record.js";
import { add, readAll } from "../../../store/records.js";

/** @import { Host, Message } from "../../../types" */
/** @import { ShownRival } from "../../../generated/reversi" */

/** @type {Record<string, string>} */
const UNREADABLE = { "save.newer": "reversi.own.newer", "save.damaged": "reversi.own.damaged" };

export const newRivalId = () => `own-${newId()}`;

/** @param {string} id */
export const addressOf = (id) => `#/reversi/rival/${id}`;

/** Store the rival that a link holds, and return its address. @param {string} link */
export async function openLink(link) {
  const stored = Object.fromEntries(await readAll(OWN_PREFIX).catch(() => []));
  const linked = await engine.call("reversi.linked_rival", { link, stored, now: Date.now() });
  const id = linked.id ?? newRivalId();
  if (!linked.id) await add(OWN_PREFIX + id, linked.entry).catch(() => {});
  return addressOf(id);
}

/** @param {unknown} entry */
const readRival = (entry = null) =>
  engine.call("reversi.own_rival", { entry }).catch((error) => {
    const key = error instanceof Refusal && UNREADABLE[error.reason.key];
    throw key ? new Refusal({ key }) : error;
  });

export class StoredRival {
  /** The rival as the engine last described it, which is empty until `open` has been called. */
  shown = /** @type {ShownRival} */ ({});
  /** @type {Message | undefined} news for the player, which the next change clears */
  warning;

  #record;
  /** @type {Map<string, string>} by setting, typed text that the engine has not yet applied */
  #typing = new Map();
  /** Whether the editor has ever held a link's code, which its Undo could bring back. */
  #wasFromLink = false;
  #update = () => {};
  #followed = () => {};

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#record = new OpenRecord(OWN_PREFIX + id, {
      read: readRival,
      show: (shown) => {
        this.#followed();
        this.#show(shown);
      },
      typed: (setting, text) => this.#edit(setting, text),
      deleted: () => this.#followed(),
      tell: (message) => this.warn(message),
      changed: () => this.#update(),
    });
  }

  /** @returns {Promise<boolean>} whether the rival is stored. If not, a new one is shown. */
  async open() {
    await this.#record.open();
    return this.#record.entry !== undefined;
  }

  /**
   * @param {Host} host
   * @param {() => void} followed is called when another tab has changed or deleted the rival
   */
  follow(host, followed) {
    [this.#update, this.#followed] = [host.update, followed];
    this.#record.follow(host.signal);
  }

  get rival() {
    return this.shown.rival;
  }

  get trouble() {
    return this.#record.trouble;
  }

  /** @param {Message | undefined} message */
  warn(message) {
    this.warning = message;
    this.#update();
  }

  /** @param {unknown} error */
  fail = (error) => this.warn(explain(error));

  /**
   * Return what a field should hold, which may be ahead of what is stored.
   * @param {string} setting
   * @param {string | number | null} stored
   */
  field(setting, stored) {
    return this.#typing.get(setting) ?? String(stored ?? "");
  }

  /**
   * Store a keystroke, or the move of a slider.
   * @param {string} setting
   * @param {string} text
   */
  async type(setting, text) {
    this.#typing.set(setting, text);
    await this.#record.type(setting, text).catch(this.fail);
    if (this.#typing.get(setting) === text) this.#typing.delete(setting);
    this.#update();
  }

  /**
   * Make one of the changes that `own/edits.py` lists.
   * @param {string} setting
   */
  change(setting, text = "") {
    return this.#record.edit(() => this.#edit(setting, text)).catch(this.fail);
  }

  /** Wait for the edits under way, and for a version from another tab that has not been shown. */
  catchUp() {
    return this.#record.catchUp();
  }

  /** Bring the rival up to date and store it even if it is unchanged, since a match reads it there. */
  async settle() {
    await this.catchUp();
    await this.#record.edit(() => this.#edit("name", this.rival.name)).catch(this.fail);
  }

  /** @param {{source: string, number: number, margin: number}} game a finished game of the table */
  addGame(game) {
    return this.#record.edit(async () => {
      const { entry } = this.shown;
      this.#write(await engine.call("reversi.add_game", { entry, ...game, now: Date.now() }));
    });
  }

  /**
   * @param {string} setting
   * @param {string} text
   */
  async #edit(setting, text) {
    const change = { setting, text, was_from_link: this.#wasFromLink, now: Date.now() };
    const shown = await engine.call("reversi.edit_rival", { entry: this.shown.entry, ...change });
    this.warning = shown.replacesCode ? { key: "code.replaced" } : undefined;
    this.#write(shown);
  }

  /** @param {ShownRival} shown */
  #write(shown) {
    if (shown.entry !== this.shown.entry || this.#record.entry === undefined)
      this.#record.write(shown.entry, shown.replacesCode ? "replace" : "over");
    this.#show(shown);
  }

  /** @param {ShownRival} shown */
  #show(shown) {
    this.shown = shown;
    this.#wasFromLink ||= shown.rival.fromLink;
    this.#update();
  }
}
