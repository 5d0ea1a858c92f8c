// The data behind the Yours screen: the stored records by section, and a summary card for each one.
import { views } from "masume:views";
import { view as sharedView } from "../../board/shared-view/view.js";
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { KEYS } from "../../generated/frame";
import { forgetScene, isCache } from "../../store/caches.js";
import { decide } from "../../store/decide.js";
import { packsUsing } from "../../store/drafts.js";
import { readCover } from "../../store/games.js";
import { readAll, readMany, remove } from "../../store/records.js";
import { watch } from "../../ui/watch.js";

/** @import { Item, ListedCard as Card } from "../../generated/frame" */
/** @import { Host, Message } from "../../types" */

/**
 * Return when a stored entry was last edited, in milliseconds, or 0. This uses a regular
 * expression, to avoid parsing JSON that may be megabytes long.
 * @param {any} entry
 */
function editedAt(entry) {
  const time =
    typeof entry === "string" ? /[{,] ?"edited": ?(\d+)/.exec(entry)?.[1] : entry?.edited;
  return new Date(Number(time)).getTime() || 0;
}

views[KEYS.FILE_GAME] = sharedView;

/**
 * Return a record's card, with its cached picture if the record is a one-file game that has run.
 * @type {(key: string, card: Card) => Promise<Card>}
 */
async function withCover(key, card) {
  const scene = key.startsWith(KEYS.GAME) && (await readCover(key.slice(KEYS.GAME.length)));
  return scene ? { ...card, scene, game: KEYS.FILE_GAME } : card;
}

export class RecordList {
  /**
   * The records deleted on this visit, by storage key, each with the function that restores it.
   * @type {Map<string, {section: string, item: Item, usedBy?: Message, undo: () => Promise<void>}>}
   */
  deleted = new Map();
  known;

  #host;
  /** @type {Map<string, {card?: Card, item: Item}>} */
  #cards = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.known = watch(host, /** @type {Record<string, Item[]>} */ ({}), async () => {
      const records = [...(await readAll(""))].filter(([key]) => !isCache(key));
      const dates = Object.fromEntries(records.map(([key, entry]) => [key, editedAt(entry)]));
      const isEmpty = !records.length && !this.deleted.size;
      return isEmpty ? {} : engine.run("records.sections", { dates }, host);
    });
  }

  /** The non-empty sections as `[name, items]` pairs, with just-deleted records kept for Undo. */
  get sections() {
    const sections = new Map(
      Object.entries(/** @type {Record<string, Item[]>} */ (this.known.value)),
    );
    for (const { section, item } of this.deleted.values()) {
      const others = sections.get(section)?.filter(({ key }) => key !== item.key) ?? [];
      sections.set(section, [...others, item].sort(latestFirst));
    }
    return [...sections].filter(([, items]) => items.length);
  }

  /**
   * Return the cached summary card of a record, or undefined until it arrives. When the list has
   * been read again, `item` is a new object, and the engine is asked for a fresh card.
   * @param {Item} item
   */
  cardOf(item) {
    const { key } = item;
    const held = this.#cards.get(key);
    if (held?.item === item || (held?.card && this.deleted.has(key))) return held.card;
    const asked = { item, card: held?.card };
    this.#cards.set(key, asked);
    const { signal, update } = this.#host;
    decide(
      (stored) => engine.run("records.card", { stored, key }, { signal }),
      item.parts,
      readMany,
    )
      .then(
        ({ value }) => withCover(key, value),
        (error) => (signal.aborted ? undefined : { aside: false, trouble: explain(error) }),
      )
      .then((card) => {
        if (!this.deleted.has(key)) asked.card = card;
        update();
      });
    return asked.card;
  }

  /**
   * @param {string} section
   * @param {Item} item
   */
  async delete(section, item) {
    const usedBy = await packsUsing(item.key);
    this.deleted.set(item.key, { section, item, usedBy, undo: await remove(item.parts) });
    forgetScene(item.key);
  }

  /** @param {Item} item */
  async undo({ key }) {
    await this.deleted.get(key)?.undo();
    await this.known.refresh();
    this.deleted.delete(key);
  }
}

/** @type {(one: Item, other: Item) => number} */
const latestFirst = (one, other) => other.edited - one.edited || (one.key < other.key ? -1 : 1);
