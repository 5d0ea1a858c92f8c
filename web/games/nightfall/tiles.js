// How each of Nightfall's tiles is drawn.
import { at, centre, glow, moreContrast } from "../../board/paint.js";
import { mass } from "../../board/regions.js";
import { curve, disc, edged, shadow, shape, slab } from "../../board/shapes.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/nightfall";
import { LOOKS as LIGHT } from "../light/tiles.js";
import { houses } from "../stealth/town.js";

/** @import { Pen, Size } from "../../board/paint.js" */

/** @type {(pen: Pen, size: Size, cells: number[]) => void} */
function rugs(pen, size, cells) {
  const cloth = mass(size, cells, { inset: 0.1, round: 0.03 });
  curve(pen, cloth, "#fff0c8", 0.09, [0.001, 0.11]);
  curve(pen, cloth, "#fff0c8", 0.04);
  shape(pen, cloth, "#8a3cc0");
  for (const cell of cells) {
    at(pen, centre(size, cell), () => {
      curve(pen, "M0-.26L.26 0L0 .26L-.26 0Z", "#fff0c8", 0.045);
      disc(pen, 0, 0, 0.06, "#fff0c8");
    });
  }
}

const STONE =
  "M-.2 .27h.4v.09h-.4ZM-.065 .06h.13v.22h-.13ZM-.19 .01h.38v.07h-.38ZM-.135-.2h.27v.22h-.27Z" +
  "M-.32-.17Q-.14-.23-.04-.36L0-.44L.04-.36Q.14-.23 .32-.17Z";

/** @type {(pen: Pen, lit: boolean) => void} */
export function stoneLantern(pen, lit) {
  shadow(pen, 0.27);
  if (lit) at(pen, [0, -0.1], () => glow(pen, "#ffa53c", 0.9, 0.35));
  edged(pen, STONE, lit ? "#c9a978" : moreContrast.matches ? "#e4e9fa" : "#949bc2");
  slab(pen, [-0.085, -0.155, 0.17, 0.14], lit ? "#fffbdc" : "#0c0e20", 0.02);
  if (!lit) return;
  at(pen, [0, -0.09], () => glow(pen, "#ffd890", 0.26, 0.6));
  curve(pen, "M-.26-.06h-.12M.26-.06h.12M-.25 .05l-.1 .06M.25 .05l.1 .06", "#ffe6a8", 0.035);
}

/** @type {Record<string, import("../light/tiles.js").Look>} */
export const TILES = byCharacter(TILE_NAMES, {
  floor: {},
  rug: { terrain: rugs },
  wall: { terrain: houses },
  mirror: LIGHT.mirror,
  splitter: LIGHT.splitter,
  beacon: { piece: (pen, { cell }, { lit }) => stoneLantern(pen, lit.includes(cell)) },
  // Stealth's view draws the player and the exit.
  start: {},
  exit: {},
});
