// Keeps the map on show in step with other tabs and imports, and tells the player when it changes.
import { MAP_KEY } from "../../../generated/flow";
import { onChange } from "../../../store/changes.js";
import { surveyMaps } from "./stored-maps.js";

/** @import { Message } from "../../../types" */
/** @import { OpenRecord } from "../../../store/open-record.js" */
/** @import { Events, OpenMap } from "./open-map.js" */

export class OtherTabs {
  /** @type {Message | undefined} a merge's notice of a conflict, which is shown in place of "changed" */
  #clash;
  /** @type {OpenRecord | undefined} the last record that was deleted while it was open */
  #deleted;
  #hasOwnEdits = false;
  #map;
  #events;

  /**
   * @param {OpenMap} map
   * @param {Events} events
   * @param {AbortSignal} signal
   */
  constructor(map, events, signal) {
    this.#map = map;
    this.#events = events;
    onChange(({ keys, notes }) => {
      this.#clash ??= notes?.[map.key];
      if (document.hidden || keys?.every((key) => !key.startsWith(MAP_KEY))) return;
      if (this.#isFree) map.jobs.run(() => this.#join());
    }, signal);
    // A last survey on leaving keeps the next visit from taking this tab's edits for another's.
    signal.addEventListener("abort", () => map.jobs.run(() => map.record.store().then(surveyMaps)));
  }

  /** @type {import("../../../store/open-record.js").Handlers<unknown>} */
  handlers = {
    show: (_, cause) => cause === "followed" && this.#follow(),
    deleted: () => {
      this.#deleted = this.#map.record.open;
      this.#events.update();
    },
    tell: (note) => this.#events.told(note),
  };

  /** Whether the open map was deleted elsewhere, and has not been stored again. */
  get isDeleted() {
    return this.#map.record.open === this.#deleted && this.#deleted.entry === undefined;
  }

  /** Note that the player has changed the map in this tab. */
  noteEdit() {
    [this.#hasOwnEdits, this.#clash] = [true, undefined];
  }

  get #isFree() {
    return !this.#hasOwnEdits && !this.#map.about.own;
  }

  /** Switch to a map that was changed elsewhere, if the player has no work of their own here. */
  async #join() {
    const { changed } = await surveyMaps();
    if (!changed || changed === this.#map.key || !this.#isFree) return;
    const noted = await this.#map.open(changed, "follow");
    if (noted) this.#tellOfChange(noted);
  }

  async #follow() {
    const map = this.#map;
    this.#tellOfChange(await map.load(map.record.open, "follow"));
    if (!map.jobs.isBusy) this.#events.idle();
  }

  /** @param {import("../../../generated/flow").Noted} noted */
  #tellOfChange({ differs }) {
    if (differs) this.#events.told(this.#clash ?? { key: "flow.lab.followed" });
    this.#clash = undefined;
  }
}
