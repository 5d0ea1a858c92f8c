// Watches the stored drafts for a list, has the engine describe each, and stores files as drafts.
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { KEYS } from "../../generated/frame";
import { newId, readDrafts } from "../../store/drafts.js";
import { add } from "../../store/records.js";
import { watch } from "../../ui/watch.js";

/** @import { Host } from "../../types" */
/** @import { Upload } from "../../generated/frame" */

/**
 * @template View
 * @param {Host} host
 * @param {import("./edited-file.js").Kind<View>} kind
 */
export function watchDrafts(host, kind) {
  /**
   * The requests for the engine's view of a draft, by the draft's text, so each is made only once.
   * @type {Map<string, Promise<View | undefined>>}
   */
  const asked = new Map();
  /**
   * The views that have arrived, by the draft's text. A draft that does not load maps to undefined.
   * @type {Map<string, View | undefined>}
   */
  const views = new Map();

  /**
   * Return a promise of the engine's view of a draft's text, or of undefined if it does not load.
   * @param {string} source
   */
  function ask(source) {
    const known = asked.get(source);
    if (known) return known;
    const coming = kind.view(source).then(
      (view) => views.set(source, view).get(source),
      (error) => {
        explain(error);
        return views.set(source, undefined).get(source);
      },
    );
    asked.set(source, coming);
    coming.then(redrawSoon);
    return coming;
  }

  let frame = 0;
  function redrawSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(host.update);
  }

  return {
    known: watch(host, { drafts: [], unread: 0 }, () => readDrafts(kind.prefix)),
    ask,
    /** @param {{source: string}} draft */
    isDamaged: ({ source }) => views.has(source) && !views.get(source),
    /** @param {{source: string}} draft */
    viewOf({ source }) {
      ask(source);
      return views.get(source);
    },
  };
}

/**
 * Return the text of each draft under this key prefix, by id, or none if storage cannot be read.
 * @param {string} prefix
 */
async function sourcesUnder(prefix) {
  const { drafts } = await readDrafts(prefix).catch(() => ({ drafts: [] }));
  return Object.fromEntries(drafts.map(({ id, source }) => [id, source]));
}

/**
 * Store level files, or a pack, as drafts. If any file cannot be read, nothing is stored.
 * @param {Upload[]} uploads
 * @param {AbortSignal} signal
 * @param {{levelsOnly?: boolean}} [options] `levelsOnly` stores a pack's levels but not the pack
 */
export async function storeUploads(uploads, signal, { levelsOnly = false } = {}) {
  const levels = await sourcesUnder(KEYS.DRAFT);
  const packs = levelsOnly ? null : await sourcesUnder(KEYS.PACK_DRAFT);
  const values = { uploads, levels, packs, new_id: newId(), now: Date.now() };
  const opened = await engine.run("pack_draft.open_files", values, { signal });
  await Promise.allSettled(Object.entries(opened.entries).map(([key, entry]) => add(key, entry)));
  return opened;
}
