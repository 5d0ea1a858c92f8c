// The address of a match, which `matches/address.py` defines. Its place is what follows `#/reversi/`.
import { MATCH_PATTERN } from "../../../generated/reversi";
import { anySeed } from "../../../store/levels.js";

/** @typedef {{kind: string, black: string, white: string, seed: number}} Match */

/** @type {(kind: "game" | "from", black: string, white: string) => Match} */
export const newMatch = (kind, black, white) => ({ kind, black, white, seed: anySeed() });

/** @param {Match} match */
export const placeOf = ({ kind, black, white, seed }) => `${kind}/${black}/${white}/${seed}`;

/** @param {Match} match */
export const linkTo = (match) => `#/reversi/${placeOf(match)}`;

/** @type {(place: string) => Match | undefined} */
export function matchAt(place) {
  const [found, kind, black, white, seed] = place.match(`^${MATCH_PATTERN}$`) ?? [];
  return found ? { kind, black, white, seed: Number(seed) } : undefined;
}
