// The stored drafts with what the engine makes of each, kept fresh for a list.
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
  /** @type {Map<string, Promise<View | undefined>>} by source */
  const asked = new Map();
  /** @type {Map<string, View | undefined>} a source that does not load has an entry with no view */
  const views = new Map();

  /** @param {string} source if it no longer loads it has no view, and says why when opened */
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
 * Return the text of each draft of one kind, by its id. Blocked storage holds none.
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
 * @param {{levelsOnly?: boolean}} [options] `levelsOnly` makes no draft of the pack itself
 */
export async function storeUploads(uploads, signal, { levelsOnly = false } = {}) {
  const levels = await sourcesUnder(KEYS.DRAFT);
  const packs = levelsOnly ? null : await sourcesUnder(KEYS.PACK_DRAFT);
  const values = { uploads, levels, packs, new_id: newId(), now: Date.now() };
  const opened = await engine.run("pack_draft.open_files", values, { signal });
  await Promise.allSettled(Object.entries(opened.entries).map(([key, entry]) => add(key, entry)));
  return opened;
}
