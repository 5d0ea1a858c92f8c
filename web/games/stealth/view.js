// This module is Stealth's view: moonlit lanes, guards who light their own way, and the record to
// steal.

import { TEAL } from "../../board/looks/colours.js";
import { hero } from "../../board/looks/creatures.js";
import { scroll } from "../../board/looks/items.js";
import { paving } from "../../board/looks/town.js";
import { at, centre, eventOf, face, scaled } from "../../board/paint.js";
import { lightBy } from "../../board/scenery/darkness.js";
import { DAWN, MOON, RAIN, SNOW } from "../../board/scenery/weather.js";
import { blended, edged, gradient, polygon } from "../../board/shapes.js";
import { groundOf, paintPieces } from "../../board/tiles.js";
import {
  drawFigures,
  drawFloorplan,
  guardedView,
  lampsOf,
  MORNING,
  NOISES,
  stepNotes,
} from "./guarded.js";
import { GOLD } from "./marks.js";
import { TILES } from "./tiles.js";

/** @import { Pen } from "../../board/paint.js" */
/** @import { GameEvent, Marks, Picture } from "../../generated/stealth" */

const MOONLIGHT = "#8c92c0";

/**
 * Draw the cone of light over what each guard sees now. It is only scenery: the hatching shows
 * where the player can be caught.
 * @type {(pen: Pen, scene: import("../../types").Scene<Picture>) => void}
 */
function drawCones(pen, scene) {
  for (const { at: cell, facing, sees } of scene.picture.guards) {
    const far = sees.length - 0.5;
    if (far < 1) continue;
    at(pen, centre(scene, cell), () => {
      face(pen, facing);
      const light = gradient(pen, [0, 0], [far, 0], "#ffbe6e8c", "#ff8c5030");
      const cone = [0, -0.08, 1, -0.44, far, -0.48, far, 0.48, 1, 0.44, 0, 0.08];
      blended(pen, "lighter", () => polygon(pen, cone, light));
    });
  }
}

/** @type {import("../../types").View<Picture, Marks, GameEvent>} */
export const view = {
  ...guardedView,
  accent: TEAL,
  weathers: [MOON, RAIN, SNOW, DAWN],
  ground: groundOf(TILES, paving),
  still(pen, frame) {
    const { scene, won } = frame;
    const { picture } = scene;
    const lamps = lampsOf(scene);
    if (picture.record !== null) lamps.push([centre(scene, picture.record), GOLD, 2, 0.9]);
    lightBy(pen, scene, won ? MORNING : MOONLIGHT, lamps);
    drawCones(pen, scene);
    drawFloorplan(pen, frame, () => paintPieces(pen, scene, TILES, picture));
  },
  draw: drawFigures,
  landmark(pen) {
    scaled(pen, [-0.05, 0.02], 0.72, () => hero(pen));
    scaled(pen, [0.27, 0.14], 0.4, () => scroll(pen));
    edged(pen, "M-.62 .14Q0 .3 .66 .08Q.52 .38 .3 .4H-.38Q-.54 .34-.62 .14", "#7a5234");
  },
  sound: {
    root: 294,
    scale: [0, 3, 5, 7, 10],
    voice: "pluck",
    ambience: "town",
    noises: NOISES,
    notes: (events, scene) => [
      ...stepNotes(events, scene),
      ...(eventOf(events, "stealth.event.record") ? [5, 7, 10] : []),
    ],
  },
};
