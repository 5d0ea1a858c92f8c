// A match's level file. It is stored only for a match that was loaded from a text or a link.
import { engine } from "../../../engine/client.js";
import { Refusal } from "../../../engine/errors.js";
import { KEYS } from "../../../generated/frame";
import { madeLevel } from "../../../store/levels.js";
import { keepMade, readMade } from "../../../store/made.js";
import { add, read } from "../../../store/records.js";
import { newMatch, placeOf } from "./address.js";

/**
 * Store a loaded match and return its address. A save that is there already is kept.
 * @type {(place: string, game: {level: string, saved: string}) => Promise<string>}
 */
async function keepLoaded(place, { level, saved }) {
  const name = `reversi/${place}`;
  await keepMade(name, level);
  const isStored = await read(KEYS.SAVE + name).catch(() => undefined);
  // If storage fails, the game is still read from the outbox, and its screen shows a warning.
  if (!isStored) await add(KEYS.SAVE + name, saved).catch(() => {});
  return `#/${name}`;
}

/**
 * Go to a new game that starts where a transcript or a position leaves off.
 * @param {string} start
 * @param {import("../../../generated/reversi").Players} players
 * @param {import("../../../types").Host} host
 */
export async function beginFrom(start, { black, white }, { signal, go }) {
  const match = newMatch("from", black, white);
  const asked = { black, white, seed: match.seed, start, now: Date.now() };
  const game = await engine.call("reversi.new_game", asked);
  signal.throwIfAborted();
  go(await keepLoaded(placeOf(match), game));
}

/** @type {NonNullable<import("../../../types").GameScreens["adopt"]>} */
export async function adopt(level, saved, name, signal) {
  const game = await engine.call("reversi.linked_game", { level, saved, name, now: Date.now() });
  signal.throwIfAborted();
  return game ? keepLoaded(game.place, { level, saved: game.saved }) : undefined;
}

/** @param {import("./address.js").Match} match */
export function levelOf(match) {
  const { kind, black, white, seed } = match;
  return madeLevel("reversi", placeOf(match), async () => {
    const source =
      kind === "game"
        ? (await engine.call("reversi.new_game", { black, white, seed })).level
        : (await readMade(`reversi/${placeOf(match)}`)).source;
    if (!source) throw new Refusal({ key: "missing.text" });
    return source;
  });
}
