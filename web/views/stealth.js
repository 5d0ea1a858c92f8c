// Draws Stealth: a player among guards, and the record.
import { at, centre, floor, wall } from "../board/paint.js";
import { record, TEAL } from "./stealth/figures.js";
import { drawProwl, prowling } from "./stealth/prowl.js";

/** @typedef {import("./stealth/prowl.js").Picture & {record: number | null}} Picture */

/** @type {import("../types").View<Picture, import("./stealth/xray.js").Marks>} */
export const view = {
  ...prowling,
  accent: TEAL,
  draw(pen, frame) {
    const { scene } = frame;
    floor(pen, scene);
    drawProwl(pen, frame, () => {
      [...scene.picture.tiles].forEach((tile, cell) => {
        if (tile === "#") at(pen, centre(scene, cell), () => wall(pen));
        else if (cell === scene.picture.record) at(pen, centre(scene, cell), () => record(pen));
      });
    });
  },
};
