// Draws single cells with the shared view, for the brushes and the gallery of looks.
import { views } from "masume:views";
import { view } from "../../board/shared-view/view.js";
import { thumbnail } from "../../board/thumbnail.js";
import { KEYS } from "../../generated/frame";

/** @import { Drawing } from "../../generated/frame" */
/** @import { Scene } from "../../types" */

/** The Studio's boards are drawn as those of a game with this id. */
export const GAME = KEYS.FILE_GAME;
views[GAME] = view;

/**
 * Each scene is kept, because a thumbnail is drawn again whenever it is given a new object.
 * @type {Map<string, Scene<Drawing>>}
 */
const scenes = new Map();

/** @param {Drawing} picture the drawing of a board of one cell */
export function cellPicture(picture) {
  const key = JSON.stringify(picture);
  const scene = scenes.get(key) ?? { width: 1, height: 1, picture, labels: [[]], stats: [] };
  scenes.set(key, scene);
  return thumbnail(GAME, scene);
}
