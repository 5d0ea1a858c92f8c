// The game that is open in the Studio. It saves each change with the history that Undo steps
// through, and knows whether its code may run. A starter is stored only once it has been changed.
import { explain } from "../../engine/errors.js";
import { KEYS } from "../../generated/frame";
import { addOwnGame, approve, approveStep, keepCover, mayRun } from "../../store/games.js";
import { EditedFile } from "../workshop/edited-file.js";

/** @import { Host, Message, Scene } from "../../types" */

const FIELD = "code";
/** Typing that follows a pause of this length begins a new step of Undo. */
const STEP_MS = 800;

/** @type {import("../workshop/edited-file.js").Kind<{source: string}>} */
const KIND = {
  prefix: KEYS.GAME,
  view: async (source) => ({ source }),
  change: async (_source, _setting, text) => ({ source: text }),
};

export class OpenGame {
  /** Whether the code may run. Code that came from elsewhere may not, until `trust` is called. */
  isTrusted = true;
  /** @type {Message | undefined} */
  #failure;
  /** @type {EditedFile<{source: string}> | undefined} */
  #file;
  /** @type {Promise<unknown> | undefined} */
  #storing;
  /** @type {Host | undefined} */
  #host;
  #replaced = () => {};
  #stepEnd = 0;
  #cover = "";

  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }

  /** @param {string} id */
  static async stored(id) {
    const file = await new EditedFile(KIND, id).open();
    const game = new OpenGame(file.view.source);
    game.#file = file;
    game.isTrusted = await mayRun(id, game.source);
    return game;
  }

  /** The id of the game's record, or undefined if it has none yet. */
  get id() {
    return this.#file?.id;
  }

  get isSaving() {
    return this.#file ? this.#file.isBusy : Boolean(this.#storing);
  }

  /** A warning for the author while their changes are not being stored. */
  get trouble() {
    return this.#failure ?? this.#file?.trouble ?? this.#file?.refusal;
  }

  /** A message that says how changes from another tab were merged. */
  get note() {
    return this.#file?.note;
  }

  dismissNote() {
    if (this.#file) this.#file.note = undefined;
    this.#host?.update();
  }

  /**
   * Keep up with other tabs for as long as the screen is open.
   * @param {Host} host
   * @param {() => void} replaced is called when Undo or another tab has changed `source`
   */
  follow(host, replaced) {
    [this.#host, this.#replaced] = [host, replaced];
    if (!this.#file) return;
    this.#file.changed = () => this.#catchUp();
    this.#file.follow(host.signal);
    // A reload, or Back from the next screen, must find this game even if another is newer.
    if (!host.signal.aborted) history.replaceState(history.state, "", `#/studio/${this.id}`);
  }

  trust() {
    this.isTrusted = true;
    this.#approve();
  }

  /**
   * Store new code.
   * @param {string} source
   * @param {boolean} isTyped whether it may join the typing just before it, as one step of Undo
   */
  write(source, isTyped) {
    const [file, before] = [this.#file, this.source];
    if (source === before) return;
    this.source = source;
    if (!file) {
      this.#storing ??= this.#store(before);
      return;
    }
    this.#approve();
    if (!(isTyped && this.#stepEnd)) this.#approveStep(before);
    clearTimeout(this.#stepEnd);
    if (!isTyped) file.endTyping();
    file.type(FIELD, source);
    if (isTyped) this.#stepEnd = window.setTimeout(() => this.#endStep(), STEP_MS);
    else this.#endStep();
  }

  /** @param {"undo" | "redo"} name */
  can(name) {
    return Boolean(name === "undo" ? this.#file?.canUndo : this.#file?.canRedo);
  }

  /** @param {"undo" | "redo"} name */
  async step(name) {
    await this.#storing;
    this.#approveStep(this.source);
    clearTimeout(this.#stepEnd);
    this.#stepEnd = 0;
    await this.#file?.undoOrRedo(name === "undo" ? -1 : 1);
  }

  /** Store the game if it is not stored yet, and return its id once every change is written. */
  async saved() {
    if (!this.#file) this.#storing ??= this.#store(this.source);
    await this.#storing;
    await this.#file?.settled();
    return this.id;
  }

  /**
   * Keep the picture that stands for the game in lists.
   * @param {Scene} scene
   */
  setCover(scene) {
    const cover = JSON.stringify(scene.picture);
    if (!this.id || cover === this.#cover) return;
    this.#cover = cover;
    keepCover(this.id, scene);
  }

  /**
   * Store the game for the first time, with `first` as the oldest version in its history.
   * @param {string} first
   */
  async #store(first) {
    try {
      this.#file = await new EditedFile(KIND, await addOwnGame(first, true)).open();
    } catch (error) {
      [this.#failure, this.#storing] = [explain(error), undefined];
      return this.#host?.update();
    }
    const { source } = this;
    [this.source, this.#failure] = [first, undefined];
    this.write(source, true);
    if (this.#host) this.follow(this.#host, this.#replaced);
  }

  #endStep() {
    this.#stepEnd = 0;
    this.#file?.endTyping();
    this.#file?.settled().then(this.#host?.update);
  }

  #approve() {
    if (this.id && this.isTrusted) approve(this.id, this.source);
  }

  /** @param {string} source a text that is about to be replaced, and that Undo may bring back */
  #approveStep(source) {
    if (this.id && this.isTrusted) approveStep(this.id, source).catch(() => {});
  }

  async #catchUp() {
    const file = this.#file;
    if (!file) return;
    const latest = () => file.typedIn(FIELD) ?? file.view.source;
    const source = latest();
    if (source !== this.source && !file.refusal) {
      // The text from Undo or from another tab may have been imported. If so, it waits for Run.
      const isTrusted = await mayRun(file.id, source);
      if (source !== latest()) return;
      [this.source, this.isTrusted] = [source, isTrusted];
      this.#replaced();
    }
    this.#host?.update();
  }
}
