// Searches for harder variations of the selected level, and shows them as they arrive.
import { html, nothing } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { explain } from "../../engine/errors.js";
import { say, t } from "../../locales/words.js";
import { announce } from "../../ui/announce.js";
import { GAME } from "./pictures.js";

/** @import { Variation } from "../../generated/frame" */
/** @import { Message } from "../../types" */
/** @import { Studio } from "./studio.js" */
/** @typedef {{seed: number, found: Variation[], failure?: Message}} Search */

export class Variations {
  #studio;
  /**
   * The latest search for each level, by its `proofKey`.
   * @type {Map<string, Search>}
   */
  #searches = new Map();
  /** @type {{search: Search, stop: AbortController} | undefined} */
  #running;
  /** The names of the cells that variations must leave alone. */
  locked = new Set(/** @type {string[]} */ ([]));
  #lockedOn = "";

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    studio.host.signal.addEventListener("abort", () => this.#running?.stop.abort());
  }

  /** Stop a search whose level has changed, and drop locks that were put on another board. */
  follow() {
    const { reading, level } = this.#studio.live;
    const board = [level, reading?.written.width, reading?.written.height].join();
    if (board !== this.#lockedOn) [this.locked, this.#lockedOn] = [new Set(), board];
    if (this.#running && this.#running.search !== this.#searches.get(this.#key)) this.#stop();
  }

  /**
   * Lock the cells of a stroke, or unlock them if the first one is locked.
   * @param {string[]} cells
   */
  toggleLocks(cells) {
    const unlocks = this.locked.has(cells[0]);
    for (const cell of cells) this.locked[unlocks ? "delete" : "add"](cell);
    announce([{ key: unlocks ? "studio_page.unlocked" : "studio_page.locked_cells", cells }]);
    this.#studio.host.update();
  }

  render() {
    const search = this.#searches.get(this.#key);
    const par = this.#studio.proof?.standing === "won" ? (this.#studio.proof.par ?? 0) : 0;
    const harder = search?.found.filter((each) => each.par > par) ?? [];
    const isEmpty = search && !harder.length;
    const key = this.locked.size ? "studio_page.none_harder_locked" : "studio_page.none_harder";
    // If nothing was found the engine advises another seed. The page picks seeds, so it says its own.
    const failure = search?.failure;
    const none = failure && !failure.key.startsWith("studio.no_variation") ? failure : { key };
    return html`<div class="variations" aria-busy=${Boolean(this.#running)}>
      <div class="row">
        <h2>${t("studio_page.variations")}${search ? html` · <small>${t("studio_page.seed", { seed: search.seed })}</small>` : nothing}</h2>
        <button class="chip" @click=${() => (this.#running ? this.#stop() : this.#search())}>${t(this.#running ? "code.stop" : "studio_page.vary")}</button>
      </div>
      <div class="found">
        ${harder.map((variation) => this.#choice(variation))}
        ${isEmpty ? html`<p class="aside" role="status">${this.#running ? t("studio_page.varying") : say(none)}</p>` : nothing}
        ${search ? nothing : html`<p class="aside advice">${t("studio_page.vary_about")}</p>`}
      </div>
    </div>`;
  }

  /** @param {Variation} variation */
  #choice({ rows, par, scene }) {
    const studio = this.#studio;
    const title = t("studio_page.variation_of", { title: studio.levelTitle, par });
    return html`<button aria-label=${t("studio_page.add_variation", { par })} @click=${() => studio.addLevel(title, rows)}>
      ${thumbnail(GAME, scene)}<span>${t("studio_page.par", { par })}</span>
    </button>`;
  }

  get #key() {
    const { reading, level } = this.#studio.live;
    return reading?.outline.levels[level]?.proofKey ?? "";
  }

  #stop() {
    this.#running?.stop.abort();
    this.#running = undefined;
    this.#studio.host.update();
  }

  async #search() {
    const { live, sandbox, host } = this.#studio;
    if (!live.reading) return;
    const seed = (this.#searches.get(this.#key)?.seed ?? 0) + 1;
    const [stop, search] = [new AbortController(), /** @type {Search} */ ({ seed, found: [] })];
    this.#searches.set(this.#key, search);
    this.#running = { search, stop };
    host.update();
    /** @param {Variation[]} found */
    function onProgress(found) {
      if (found.at(-1)?.par === search.found.at(-1)?.par) return;
      search.found = found;
      host.update();
    }
    const asked = {
      source: live.reading.source,
      level: live.level,
      seed,
      locked: [...this.locked],
    };
    try {
      onProgress(await sandbox.run("studio.vary", asked, { signal: stop.signal, onProgress }));
    } catch (error) {
      if (!stop.signal.aborted) search.failure = explain(error);
    }
    if (!stop.signal.aborted) this.#stop();
  }
}
