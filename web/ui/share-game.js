// Shares a one-file game as a link or an embed, or downloads it as a `.py` file.
import { engine } from "../engine/client.js";
import { t } from "../locales/words.js";
import { download } from "./files.js";
import { linkContent, share } from "./share.js";

/** @param {string} source */
export async function saveGame(source) {
  const { title } = await engine.call("game.heading", { source });
  download(`${title || t("game_file.untitled")}.py`, source);
}

/**
 * Share a link to the game. Call this straight from the handler of a click.
 * @param {string} source
 * @param {import("../types").Message} [warning] what is known to be wrong with the game
 */
export function shareGame(source, warning) {
  const file = { about: "game_file.send_file", save: () => saveGame(source) };
  const link = engine.call("game.link_to_game", { source });
  return share(link.then((address) => ({ ...linkContent(address, file), warning })));
}
