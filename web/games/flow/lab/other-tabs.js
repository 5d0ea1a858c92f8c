// Keeps the map on show in step with other tabs and imports, and tells the player when it changes.
import { MAP_KEY } from "../../../generated/flow";
import { onChange } from "../../../store/changes.js";
import { differ } from "./client.js";
import { changedElsewhere, storedMaps } from "./stored-maps.js";

/** @import { Message } from "../../../types" */
/** @import { OpenRecord } from "../../../store/open-record.js" */
/** @import { Events, OpenMap } from "./open-map.js" */
/** @import { Step } from "./undo-steps.js" */

export class OtherTabs {
  /** @type {Message | undefined} a merge's conflict notice, which outranks a plain change notice */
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
    // The next visit must not take this one's changes for another tab's.
    signal.addEventListener("abort", () =>
      map.jobs.run(() => map.record.store().then(storedMaps).then(changedElsewhere)),
    );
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

  /** A tab with no work of its own switches to the map that another tab is editing. */
  async #join() {
    const key = changedElsewhere(await storedMaps());
    const before = this.#map.step();
    if (!key || key === this.#map.key || !this.#isFree) return;
    if (await this.#map.open(key, "follow")) this.#tellOfChange(before);
  }

  async #follow() {
    const map = this.#map;
    const before = map.step();
    await map.load(map.record.open, "follow");
    this.#tellOfChange(before);
    if (!map.jobs.isBusy) this.#events.idle();
  }

  /** @param {Step | undefined} before */
  #tellOfChange(before) {
    const { client, key, undoSteps } = this.#map;
    if (before?.data && client.map && differ(before.data, client.map)) {
      if (before.key === key) undoSteps.push({ ...before, theirs: true });
      this.#events.told(this.#clash ?? { key: "flow.lab.followed" });
    }
    this.#clash = undefined;
  }
}
