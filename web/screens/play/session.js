// One level open in the engine, and its save kept up to date in storage.
import { engine, Refusal } from "../../engine/client.js";
import { noteUnwritten, readSave, readUnwritten, swapSave } from "../../store/saves.js";
import { readScene } from "../../store/scenes.js";

/** @import { Message, Position } from "../../types" */

export class Session {
  /** @type {Position | undefined} */
  position;
  /**
   * The position as it was stored, to be shown until the engine has replayed the save.
   * @type {Position | undefined}
   */
  remembered;
  /** There is a save and no picture of it, so the board on show may not be the one in play. */
  resuming = true;

  #address;
  #listener;
  /** @type {import("../../engine/client.js").Bookmark} */
  #bookmark;
  /**
   * What storage held when this tab last looked.
   * @type {string | null}
   */
  #stored = null;
  /** @type {"replace" | "set aside" | "leave"} */
  #dealWithStored = "replace";
  /** The newest save that needs no writing. */
  #settled = "";
  #writing = false;

  /**
   * @param {string | undefined} address none for play that is not saved
   * @param {string} source
   * @param {{changed(events: Message[]): void, warn(message: Message): void}} listener
   */
  constructor(address, source, listener) {
    this.#address = address ?? "";
    if (!address) this.#dealWithStored = "leave";
    this.#listener = listener;
    this.#bookmark = { level: source, saved: null };
  }

  /** @param {string} [opening] a save to begin from, if the level has none or is begun `afresh` */
  async open(opening, afresh = false) {
    const reading = this.#address ? readSave(this.#address) : Promise.resolve(null);
    const stored = await reading.catch(() => {
      this.#listener.warn({ key: "save.unavailable" });
      return null;
    });
    // A save that never reached storage is the newest. Writing it will merge it with what is there.
    const unwritten =
      readUnwritten().get(this.#address) ?? (stored === null || afresh ? opening : undefined);
    this.#stored = unwritten ? null : stored;
    this.#bookmark.saved = unwritten ?? stored;
    const { saved } = this.#bookmark;
    const pictured = saved === null ? undefined : (await readScene(this.#address))?.position;
    this.remembered = pictured?.save === saved ? pictured : undefined;
    this.resuming = saved !== null && !this.remembered;
    this.#listener.changed([]);
    this.position = await this.ask("view").catch((error) => {
      this.#refuseStored(error);
      this.#bookmark.saved = null;
      return this.ask("view");
    });
    if (unwritten) this.#save();
    else this.#settled = this.#bookmark.saved ?? "";
    this.resuming = false;
    this.#listener.changed([]);
  }

  /**
   * @param {string} op
   * @param {object} [args]
   */
  ask(op, args) {
    return engine.call(op, args, this.#bookmark);
  }

  /**
   * @param {string} op
   * @param {AbortSignal} signal
   */
  run(op, signal) {
    return engine.run(op, {}, { signal, bookmark: this.#bookmark });
  }

  /**
   * Run one of the game's own tasks on this level.
   * @param {string} name
   * @param {object} values
   * @param {{signal: AbortSignal, onProgress?: (value: unknown) => void}} how
   */
  work(name, values, how) {
    const [game] = this.#address.split("/");
    return engine.work(game, name, values, { ...how, bookmark: this.#bookmark });
  }

  /**
   * Make a call that answers with the position, show it, and save it.
   * @param {string} op
   * @param {object} [args]
   */
  async act(op, args) {
    /** @type {Position} */
    const position = await this.ask(op, args);
    this.position = position;
    this.#save();
    this.#listener.changed(position.events);
  }

  async #save() {
    const mayWrite = () => this.#dealWithStored !== "leave";
    if (mayWrite()) noteUnwritten(this.#address, this.position?.save);
    if (this.#writing) return;
    this.#writing = true;
    try {
      while (this.position && this.position.save !== this.#settled && mayWrite()) {
        await this.#write(this.position.save);
      }
      noteUnwritten(this.#address, undefined);
    } catch {
      this.#listener.warn({ key: "save.unavailable" });
    } finally {
      this.#writing = false;
    }
  }

  /** @param {string} save */
  async #write(save) {
    const keepOld = this.#dealWithStored === "set aside";
    const found = await swapSave(this.#address, { save, over: this.#stored, keepOld });
    this.#dealWithStored = "replace";
    if (found === null) this.#settled = save;
    // Another tab has played this level meanwhile.
    else await this.act("merge", { saved: found }).catch((error) => this.#refuseStored(error));
    this.#stored = found ?? save;
  }

  /** @param {unknown} error */
  #refuseStored(error) {
    if (!(error instanceof Refusal && error.reason.key.startsWith("save."))) throw error;
    this.#dealWithStored = error.reason.key === "save.newer" ? "leave" : "set aside";
    this.#listener.warn(error.reason);
  }
}
