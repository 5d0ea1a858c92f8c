// Holds the lab's history for the engine, which decides what goes into it. It is kept in the page,
// with the maps that Undo leads back to, so that it survives a restart of the worker.
import { engine } from "../../../engine/client.js";
import { dataOf } from "./client.js";
import { surveyMaps } from "./stored-maps.js";

/** @import { Bookmark, History, MapData, MapState, Noted } from "../../../generated/flow" */
/** @import { Cause } from "./open-map.js" */
/** @import { MapRecord } from "./map-record.js" */

/** @returns {Bookmark} what `markForReload` noted at this place in the browser's history */
const bookmarkHere = () => history.state?.lab ?? {};

/** @param {Noted} noted the map that a reload is to show again, whatever other tabs have done */
export function markForReload({ bookmark, address }) {
  // Safari throws an exception if a page replaces its state too often.
  if (bookmarkHere().key === bookmark.key && bookmarkHere().before === bookmark.before) return;
  const hasMapId = /\/lab\/./i.test(location.hash);
  history.replaceState({ ...history.state, lab: bookmark }, "", hasMapId ? address : undefined);
}

export class MapHistory {
  /** @type {History} */
  #history = { steps: [], shown: null, gesture: null };
  /** @type {Map<string, MapData | undefined>} the maps that the history names, by their digests */
  #maps = new Map();

  get canUndo() {
    return this.#history.steps.length > 0;
  }

  /** @type {(id?: string) => Promise<string | null>} returns the key of the map to open first */
  async begin(id) {
    const values = { bookmark: bookmarkHere(), map_id: id, ...(await surveyMaps()) };
    const first = await engine.call("flow.first_map", values);
    this.#history = first.history;
    return first.key;
  }

  /** @type {(map: MapState, record: MapRecord, cause: Cause) => Promise<Noted>} */
  async note(map, { open, about }, { name, joins }) {
    const version = { key: open.key, about, digest: map.digest, cells: map.tiles.length };
    const values = { history: this.#history, new: version, cause: name, joins };
    const noted = await engine.call("flow.note_map", values);
    this.#history = noted.history;
    this.#maps.set(map.digest, dataOf(map));
    this.#maps = new Map(noted.digests.map((digest) => [digest, this.#maps.get(digest)]));
    return noted;
  }

  /** Take the last step off the history, and return it with the page's copy of its map. */
  pop() {
    const step = this.#history.steps.pop();
    return step && { step, data: this.#maps.get(step.digest) };
  }
}
