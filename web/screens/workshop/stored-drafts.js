// The stored drafts with what the engine makes of each, kept fresh for a list.
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { KEYS } from "../../generated/frame";
import { readDrafts, storeDraft, storeOnce } from "../../store/drafts.js";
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
  /** @type {Map<string, View>} */
  const views = new Map();

  /** @param {string} source if it no longer loads it has no view, and says why when opened */
  function ask(source) {
    const known = asked.get(source);
    if (known) return known;
    const coming = kind.view(source).then(
      (view) => views.set(source, view).get(source),
      (error) => void explain(error),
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
    viewOf({ source }) {
      ask(source);
      return views.get(source);
    },
  };
}

/**
 * Store level files, or a pack's, as drafts. If any cannot be read, nothing is stored.
 * @param {Upload[]} uploads
 * @param {AbortSignal} signal
 * @returns {Promise<{ids: string[], pack: string | null}>} `pack` is the text of its draft
 */
export async function storeUploads(uploads, signal) {
  const { levels, pack } = await engine.run("pack_draft.open_files", { uploads }, { signal });
  const isAlone = levels.length === 1 && !pack;
  const ids = isAlone
    ? [await storeDraft(KEYS.DRAFT, levels[0])]
    : await storeOnce(KEYS.DRAFT, levels);
  return {
    ids,
    pack: pack && (await engine.call("pack_draft.with_drafts", { pack, drafts: ids })),
  };
}
