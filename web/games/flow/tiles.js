// How each of Flow's tiles is drawn: on the ground, under the streams, or as a piece over them.
import { easeOut, fill, phase, stroke } from "../../board/paint.js";
import { byCharacter } from "../../board/tiles.js";
import { TILE_NAMES } from "../../generated/flow";
import * as pieces from "./pieces.js";

/** @import { Painter } from "../../board/tiles.js" */
/** @import { Frame } from "./view.js" */

export const WAVE_MS = 800;

/**
 * A pool lies within its tile, so that the catchment still shows round it.
 * @type {NonNullable<Painter<{dimmed: boolean}>>}
 */
function mud(pen, _, { dimmed }) {
  pen.beginPath();
  pen.roundRect(-0.41, -0.41, 0.82, 0.82, 0.36);
  fill(pen, pieces.PEAT);
  pen.beginPath();
  pen.scale(0.7, 0.7);
  pieces.ripples(pen, [0, 0]);
  stroke(pen, dimmed ? "#6b533b" : "#a5835c", 0.06);
}

/** @type {NonNullable<Painter<Frame>>} */
function gate(pen, { cell }, { scene, change }) {
  const number = scene.picture.gates.findIndex((each) => each.cell === cell);
  const now = scene.picture.gates[number];
  const was = change?.before.picture.gates[number].count ?? now.count;
  pieces.dial(pen, now, was + (now.count - was) * easeOut(phase(change?.age ?? 0, WAVE_MS)));
}

/** @type {Record<string, {ground?: Painter<{dimmed: boolean}>, piece?: Painter<Frame>}>} */
export const TILES = byCharacter(TILE_NAMES, {
  floor: {},
  wall: { ground: (pen) => pieces.stone(pen) },
  mud: { ground: mud },
  home: {
    piece: (pen, { character, cell }, { scene }) =>
      pieces.home(pen, character, pieces.GATE_COLOURS[scene.picture.owners[cell]]),
  },
  gate_a: { piece: gate },
  gate_b: { piece: gate },
  gate_c: { piece: gate },
  gate_d: { piece: gate },
});
