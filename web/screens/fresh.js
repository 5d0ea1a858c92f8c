// A board from the generator: made here with progress and Cancel, then played like any other.
import { engine } from "../engine/client.js";
import { t } from "../locales/words.js";
import { keepMadeLevel, readMadeLevel } from "../store/saves.js";
import { playScreen } from "./play/screen.js";
import { preparingScreen } from "./preparing.js";

/** @import { Game, Host, Screen } from "../types" */

/**
 * @param {Game} game
 * @param {string} tier
 */
export function freshLink(game, tier) {
  return `#/${game.id}/new/${tier}/${Math.floor(Math.random() * 1e6)}`;
}

/**
 * @param {Host} host
 * @param {Game} game
 * @param {string} tier
 * @param {number} seed
 * @returns {Screen}
 */
export function freshScreen(host, game, tier, seed) {
  const name = `new/${tier}/${seed}`;
  const address = `${game.id}/${name}`;
  const title = () => t("fresh.level", { tier: t(`tier.${tier}`), seed: String(seed) });
  const subtitle = () => t(`${game.id}.name`);

  return preparingScreen(host, game, title, async (report) => {
    let source = await readMadeLevel(address).catch(() => undefined);
    if (!source) {
      const onProgress = (/** @type {unknown} */ tried) => report({ key: "fresh.making", tried });
      const how = { signal: host.signal, onProgress };
      source = String(await engine.run("generate", { game: game.id, tier, seed }, how));
      // If storage is failing, the play screen says so with the first move.
      keepMadeLevel(address, source).catch(() => {});
    }
    const level = { name, source, ...(await engine.call("describe", { level: source })) };
    const next = { href: freshLink(game, tier), label: "play.another" };
    return (nextHost) => playScreen(nextHost, { game, level, title, subtitle, next });
  });
}
