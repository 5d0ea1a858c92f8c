// The lab's map between visits. It is stored as the rows of a map file, which the engine checks.
import { OpenRecord } from "../../store/records.js";
import { OPENING, withinStops } from "./presets.js";

/** @import { Change, Plan } from "./bench.js" */
/** @import { Recipe } from "./presets.js" */
/** @typedef {{plan: Plan, recipe: Recipe, fileName: string}} Work */

const record = new OpenRecord("kept/flow/lab");
const VERSION = 1;
export const KEPT_SIDE = 1024;

/** @type {Work | undefined} */
let unwritten;
/** @type {Promise<void> | undefined} */
let writing;
let isNewer = false;

/** @param {Plan} plan */
export const fitsShelf = ({ tiles }) => tiles.length <= KEPT_SIDE ** 2;

/** @param {Work} work */
function asText({ plan: { width, tiles, goals }, recipe, fileName }) {
  const text = new TextDecoder().decode(tiles).replaceAll("s", "~");
  const rows = text.match(new RegExp(`.{${width}}`, "g"));
  return JSON.stringify({ version: VERSION, rows, goals, recipe, fileName });
}

async function write() {
  while (unwritten && !isNewer) {
    const text = asText(unwritten);
    unwritten = undefined;
    await record.write(text);
  }
}

/**
 * A stroke changes the map faster than storage takes it, so only the latest is written.
 * @param {Work} work
 */
export function shelve(work) {
  unwritten = work;
  writing ??= write().finally(() => {
    writing = undefined;
  });
  return writing;
}

/** @returns {Promise<{change: Change, recipe: Recipe} | undefined>} what brings the map back */
export async function unshelve() {
  try {
    const { version, rows, goals, recipe, fileName } = JSON.parse(String(await record.read()));
    isNewer = version > VERSION;
    const numbers = [recipe.side, recipe.walls, recipe.walkers, ...goals];
    if (version !== VERSION || !numbers.every(Number.isInteger)) return undefined;
    const values = { file: new TextEncoder().encode(rows.join("\n")), goals };
    const layout = ["rooms", "maze"].includes(recipe.layout) ? recipe.layout : OPENING.layout;
    return {
      change: { name: "read", values, fileName: String(fileName) },
      recipe: withinStops({
        layout,
        side: recipe.side,
        walls: recipe.walls,
        walkers: recipe.walkers,
      }),
    };
  } catch {
    return undefined;
  }
}
