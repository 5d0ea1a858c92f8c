// Who can play, what they are called, and the addresses of games between them.

import { t } from "../../locales/words.js";
import { anySeed } from "../made-level.js";

export const HUMAN = "human";
export const FAMILIES = [
  ...["random", "greedy", "showoff", "theory"],
  ...["slowstarter", "planner", "learner", "master"],
];
export const MASTERS = [1, 2, 3, 4, 5].map((strength) => `master${strength}`);
export const RIVALS = FAMILIES.flatMap((name) => (name === "master" ? MASTERS : name));

/**
 * A game's place under `#/reversi/`. One that is `from` a set position is in nobody's record.
 * @typedef {{kind: "game" | "from", black: string, white: string, seed: number}} Fixture
 */

/** @param {string} rival */
export const family = (rival) => rival.replace(/\d$/, "");

/** @param {string} player */
export function nameOf(player) {
  if (player === HUMAN) return t("reversi.you");
  return `${t(`reversi.rival.${family(player)}`)} ${player.slice(family(player).length)}`.trim();
}

/**
 * @param {Fixture["kind"]} kind
 * @param {string} black
 * @param {string} white
 * @returns {Fixture}
 */
export function newFixture(kind, black, white) {
  return { kind, black, white, seed: anySeed() };
}

/** @param {Fixture} fixture */
export const placeOf = ({ kind, black, white, seed }) => `${kind}/${black}/${white}/${seed}`;

/** @param {Fixture} fixture */
export const linkTo = (fixture) => `#/reversi/${placeOf(fixture)}`;

/**
 * @param {string} place
 * @returns {Fixture | undefined}
 */
export function fixtureAt(place) {
  const [, kind, black, white, seed] = place.match(/^(game|from)\/(\w+)\/(\w+)\/(\d{1,6})$/) ?? [];
  if (![black, white].every((player) => player === HUMAN || RIVALS.includes(player))) return;
  return { kind: kind === "game" ? kind : "from", black, white, seed: Number(seed) };
}

/**
 * The computer's side of a game that one person plays.
 * @param {Fixture} fixture
 */
export function rivalIn({ black, white }) {
  if ((black === HUMAN) === (white === HUMAN)) return undefined;
  return black === HUMAN ? white : black;
}

/** @param {Fixture} fixture */
export function titleOf({ black, white }) {
  if (black === HUMAN && white === HUMAN) return t("reversi.two_players");
  return t("reversi.versus", { black: nameOf(black), white: nameOf(white) });
}
