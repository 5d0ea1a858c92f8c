// Who can play, what they are called, and the addresses of games between them.
import { FAMILY, HUMAN, MATCH_PATTERN, NAMES, TITLES } from "../../generated/reversi";
import { say } from "../../locales/words.js";
import { anySeed } from "../../store/levels.js";

/** @import { Message } from "../../types" */

export { HUMAN };
export const RIVALS = Object.keys(FAMILY);
/** A family shares a face and a card: one rival, or one at several strengths. */
export const FAMILIES = [...new Set(Object.values(FAMILY))];

/**
 * A game's place under `#/reversi/`. One that is `from` a set position is in nobody's record.
 * @typedef {{kind: "game" | "from", black: string, white: string, seed: number}} Match
 */

/** @param {string} rival */
export const family = (rival) => /** @type {Record<string, string>} */ (FAMILY)[rival];

/** @param {string} player */
export const nameOf = (player) => say(/** @type {Record<string, Message>} */ (NAMES)[player]);

/** @param {Match} match */
export const titleOf = ({ black, white }) =>
  say(/** @type {Record<string, Record<string, Message>>} */ (TITLES)[black][white]);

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
