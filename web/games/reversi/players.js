// Who can play, what they are called, and the title of a match between two of them.
import { FAMILY, HUMAN, NAMES, OWN_PATTERN, OWN_PREFIX, PAIRINGS } from "../../generated/reversi";
import { say, t } from "../../locales/words.js";
import { fieldsOf } from "../../model/entries.js";
import { readAll } from "../../store/records.js";

/** @import { Message } from "../../types" */
/** @import { Players } from "../../generated/reversi" */

export { HUMAN };
/** The name that each side has in `Players` and in the keys of sentences. */
export const COLOURS = /** @type {const} */ ({ X: "black", O: "white" });
export const RIVALS = Object.keys(FAMILY);
/** A family is one rival at all of its strengths, which share a face and a card. */
export const FAMILIES = [...new Set(Object.values(FAMILY))];

/** @param {string} player */
export const isOwn = (player) => new RegExp(`^${OWN_PATTERN}$`).test(player);

/** @type {Map<string, {name?: unknown, face?: unknown}>} the player's own rivals, as last read */
let ownRivals = new Map();

/** Read the player's own rivals for `nameOf` and `faceOf`, and return their ids. */
export async function readOwnRivals() {
  const stored = await readAll(OWN_PREFIX).catch(() => new Map());
  ownRivals = new Map([...stored].map(([id, entry]) => [id, fieldsOf(entry)]));
  return [...ownRivals.keys()].filter(isOwn);
}

/** @param {string} rival */
export const family = (rival) =>
  isOwn(rival) ? "own" : /** @type {Record<string, string>} */ (FAMILY)[rival];

/** @param {string} rival */
export const faceOf = (rival) => String(ownRivals.get(rival)?.face ?? family(rival));

/** @param {string} player */
export const nameOf = (player) =>
  isOwn(player)
    ? String(ownRivals.get(player)?.name || t("reversi.rival.own"))
    : say(/** @type {Record<string, Message>} */ (NAMES)[player]);

/** @type {(players: Players) => {title: string, rival: "black" | "white" | null}} */
function pairingOf({ black, white }) {
  const key = [black, white].map((player) => (player === HUMAN ? HUMAN : "rival")).join("/");
  return Object(PAIRINGS)[key];
}

/** @param {Players} players */
export const titleOf = (players) =>
  t(pairingOf(players).title, { black: nameOf(players.black), white: nameOf(players.white) });

/** @type {(players: Players) => string | null} the computer's id, if one person plays against it */
export function rivalIn(players) {
  const side = pairingOf(players).rival;
  return side && players[side];
}
