// Who can play, what they are called, and the addresses of games between them.
import {
  FAMILY,
  HUMAN,
  MATCH_PATTERN,
  NAMES,
  OWN_PATTERN,
  OWN_PREFIX,
  TWO_PLAYERS,
} from "../../generated/reversi";
import { say, t } from "../../locales/words.js";
import { fieldsOf } from "../../model/entries.js";
import { anySeed } from "../../store/levels.js";
import { readAll } from "../../store/records.js";

/** @import { Message } from "../../types" */

export { HUMAN };
/** Each side's name in a `Match` and in the keys of sentences. */
export const COLOURS = /** @type {const} */ ({ X: "black", O: "white" });
export const RIVALS = Object.keys(FAMILY);
/** A family shares a face and a card: one rival, or one at several strengths. */
export const FAMILIES = [...new Set(Object.values(FAMILY))];

/**
 * A game's place under `#/reversi/`. One that is `from` a set position is in nobody's record.
 * @typedef {{kind: "game" | "from", black: string, white: string, seed: number}} Match
 */

/** @param {string} player */
export const isOwn = (player) => new RegExp(`^${OWN_PATTERN}$`).test(player);

/** @type {Map<string, {name?: unknown, face?: unknown}>} as last read, for names and faces */
let ownRivals = new Map();

/** @returns {Promise<string[]>} the ids of the rivals that the player has made */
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

/** @param {Pick<Match, "black" | "white">} players */
export const titleOf = ({ black, white }) =>
  black === HUMAN && white === HUMAN
    ? say(TWO_PLAYERS)
    : t("reversi.versus", { black: nameOf(black), white: nameOf(white) });

/** @type {(kind: Match["kind"], black: string, white: string) => Match} */
export const newMatch = (kind, black, white) => ({ kind, black, white, seed: anySeed() });

/** @param {Match} match */
export const placeOf = ({ kind, black, white, seed }) => `${kind}/${black}/${white}/${seed}`;

/** @param {Match} match */
export const linkTo = (match) => `#/reversi/${placeOf(match)}`;

/**
 * @param {string} place
 * @returns {Match | undefined}
 */
export function matchAt(place) {
  const [found, kind, black, white, seed] = place.match(`^${MATCH_PATTERN}$`) ?? [];
  if (!found) return undefined;
  return { kind: kind === "game" ? kind : "from", black, white, seed: Number(seed) };
}

/**
 * The computer's side of a game that one person plays.
 * @param {Match} match
 */
export function rivalIn({ black, white }) {
  if ((black === HUMAN) === (white === HUMAN)) return undefined;
  return black === HUMAN ? white : black;
}
