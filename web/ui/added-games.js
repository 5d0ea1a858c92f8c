// Lets the page list and play a game that was added to the engine after the site was built.
import { views } from "masume:views";
import { engine, NEVER_CANCELLED } from "../engine/client.js";
import { lazyModule } from "../engine/downloads.js";
import { addSentences } from "../locales/words.js";
import { addGame } from "../store/shipped.js";

const sharedView = lazyModule(() => import("../board/shared-view/view.js"));

/**
 * Ask the engine for an added game, and if it has one, make the game, its levels and its sentences
 * known to every screen. Calling this again takes up a newer version of the game.
 * @param {string} id
 * @returns {Promise<boolean>} whether the engine has such a game
 */
export async function learnOfGame(id) {
  const added = await engine.run("catalogue.added_game", { game: id }, NEVER_CANCELLED);
  if (!added) return false;
  views[id] = (await sharedView()).view;
  addSentences(added.entry.sentences);
  addGame(added.entry, added.pack);
  return true;
}
