// This module draws the little soldiers and beasts. The player's stand on round bases and face east, and the
// enemy's stand on diamonds and face west, unless they are given a way to face.
import { sprite } from "../layer.js";
import { at, INK, scaled, TURN } from "../paint.js";
import { curve, disc, edged, oval, shape, slab } from "../shapes.js";

/** @import { Pen } from "../paint.js" */
/** @typedef {"player" | "enemy"} Side */
/** @typedef {{bright: string, dark: string, skin: string}} Livery */

/** @type {Record<Side | "spent", Livery>} */
const LIVERIES = {
  player: { bright: "#7cbcff", dark: "#2658b8", skin: "#ffdcb5" },
  enemy: { bright: "#ff8a62", dark: "#b02c24", skin: "#ffdcb5" },
  spent: { bright: "#7c88a4", dark: "#3c4660", skin: "#a4a6b0" },
};

/** These are the angles of the ways on squares and on hexes, clockwise from east. */
export const ANGLES = Object.fromEntries(
  Object.entries({ e: 0, se: 2, s: 3, sw: 4, w: 6, nw: 8, n: 9, ne: 10 }).map(([way, twelfths]) => [
    way,
    (twelfths * TURN) / 12,
  ]),
);

/** @type {(pen: Pen, livery: Livery) => void} */
function body(pen, { bright, dark, skin }) {
  edged(pen, "M-.17 .18L-.12-.1H.12L.17 .18Z", dark);
  slab(pen, [-0.12, -0.09, 0.24, 0.15], bright, 0.03);
  slab(pen, [-0.14, 0.06, 0.28, 0.035], "#f3dfae");
  edged(pen, "M-.125-.2a.125 .125 0 1 0 .25 0a.125 .125 0 1 0-.25 0", skin);
  for (const x of [0.02, 0.085]) disc(pen, x, -0.18, 0.018, INK);
}

/** @param {Pen} pen */
const legs = (pen) => shape(pen, "M-.11 .14h.09v.14h-.09ZM.03 .14h.09v.14h-.09Z", "#1c2236");

/** @type {(pen: Pen, livery: Livery) => void} */
function helmed(pen, livery) {
  body(pen, livery);
  edged(pen, "M-.19-.14Q-.17-.37 0-.37Q.15-.37 .16-.24H-.05L-.08-.13Z", livery.dark);
  curve(pen, "M-.07-.45L.02-.34L.12-.45", "#ffd66b", 0.04);
}

/**
 * Each of these draws a kind of unit facing east. A beast's `tilt` is the angle by which it aims
 * below that, or above it if negative.
 * @type {Record<string, (pen: Pen, livery: Livery, tilt: number) => void>}
 */
const KINDS = {
  wrestler(pen, { dark, skin }) {
    const limbs = "M-.13 .12L-.18 .25M.13 .12L.18 .25M-.2-.1L-.35 0M.2-.1L.35 0";
    curve(pen, limbs, `${INK}cc`, 0.16);
    curve(pen, limbs, skin, 0.11);
    edged(pen, "M-.26-.02a.26 .22 0 1 0 .52 0a.26 .22 0 1 0-.52 0", skin);
    shape(pen, "M-.25 .07h.5l-.06 .09H.06v.08h-.12V.16H-.19Z", dark);
    edged(pen, "M-.125-.26a.125 .125 0 1 0 .25 0a.125 .125 0 1 0-.25 0", skin);
    shape(pen, "M-.13-.27Q-.12-.4-.04-.4Q0-.52 .04-.4Q.12-.4 .13-.27Q0-.35-.13-.27", "#1c2238");
    for (const x of [-0.045, 0.045]) disc(pen, x, -0.25, 0.017, INK);
  },
  fisher(pen, livery) {
    legs(pen);
    body(pen, livery);
    edged(pen, "M-.15-.23Q-.14-.38 0-.38Q.14-.38 .15-.25L-.24-.17Z", "#f2f6ff");
    curve(pen, "M.1 .06Q.2-.3 .4-.45", "#4a2a12", 0.045);
    curve(pen, "M.4-.45V-.12", "#ffffff", 0.018);
    edged(pen, "M.4-.12Q.5 0 .41 .1L.46 .17H.34L.39 .1Q.3 0 .4-.12", livery.bright);
  },
  fox(pen, { bright, dark, skin }) {
    const fur = skin === LIVERIES.spent.skin ? skin : "#fff6e6";
    edged(pen, "M-.1 .22Q-.5 .2-.38-.25Q-.16-.12-.1 .08Z", fur);
    shape(pen, "M-.38-.25Q-.27-.18-.22-.09L-.41-.05Z", bright);
    edged(pen, "M-.15 .26Q-.14-.08 .04-.1Q.2-.05 .19 .26Z", fur);
    shape(pen, "M-.1-.05H.18L.06 .15Z", dark);
    edged(pen, "M-.14-.18L-.13-.45L0-.32H.1L.23-.45L.24-.18L.05-.02Z", fur);
    curve(pen, "M-.06-.21L0-.18M.16-.21L.1-.18M-.09-.36V-.3M.19-.36V-.3", dark, 0.032);
    disc(pen, 0.05, -0.06, 0.024, INK);
  },
  boar(pen, _, tilt) {
    pen.rotate(tilt * 0.6);
    curve(pen, "M-.2 .12V.26M-.1 .12V.26M.08 .12V.26M.17 .12V.26", "#2c1a10", 0.06);
    edged(pen, "M-.3-.08L-.2-.28L-.12-.18L-.04-.31L.03-.19L.12-.27L.17-.1Z", "#38221a");
    edged(pen, "M.1-.17L.4 .01V.13L.1 .19Q-.35 .26-.35 0Q-.33-.24 .1-.17", "#7a4e34");
    oval(pen, 0.4, 0.07, 0.04, 0.065, "#e9a69a");
    disc(pen, 0.21, -0.03, 0.028, "#ffe066");
    curve(pen, "M.26 .14L.34 .09L.33-.05", "#fffaf0", 0.04);
  },
  cannon(pen, _, tilt) {
    edged(pen, "M-.22 .06h.44v.17h-.44Z", "#8a5a34");
    at(pen, [0, -0.02], () => {
      pen.rotate(tilt);
      edged(pen, "M-.12-.14L.3-.11V.11L-.12 .14a.14 .14 0 0 1 0-.28", "#3d4560");
      curve(pen, "M-.13-.07L.24-.055", "#8892b2", 0.04);
      edged(pen, "M.27-.15h.09v.3h-.09Z", "#d9ac5c");
    });
    for (const x of [-0.23, 0.23]) {
      disc(pen, x, 0.2, 0.105, "#3a2414");
      disc(pen, x, 0.2, 0.04, "#d9ac5c");
    }
  },
  sword(pen, livery) {
    legs(pen);
    helmed(pen, livery);
    edged(pen, "M.17 .04L.33-.34L.39-.41L.39-.31L.23 .06Z", "#f2f6ff");
    curve(pen, "M.15-.03L.28 .02", "#ffd66b", 0.045);
  },
  archer(pen, livery) {
    legs(pen);
    body(pen, livery);
    edged(pen, "M-.25-.23L0-.42L.25-.23Z", "#ecd596");
    curve(pen, "M.19-.28Q.5-.02 .19 .24", INK, 0.08);
    curve(pen, "M.19-.28Q.5-.02 .19 .24", "#e0a860", 0.045);
    curve(pen, "M.19-.28V.24M.03-.02H.44M.39-.06L.44-.02L.39 .02", "#ffffff", 0.02);
  },
  rider(pen, livery) {
    curve(pen, "M-.22 .1V.28M-.13 .1V.28M.1 .1V.28M.19 .1V.28M-.27 .02L-.36 .16", "#3a2214", 0.055);
    edged(
      pen,
      "M-.2-.04H.1L.2-.27L.26-.32L.42-.15L.38-.09L.28-.13L.24 .1Q.22 .17 .14 .17H-.2Q-.36 .06-.2-.04",
      "#a8703f",
    );
    disc(pen, 0.28, -0.21, 0.016, INK);
    scaled(pen, [-0.05, -0.14], 0.76, () => helmed(pen, livery));
  },
  flyer(pen, livery) {
    oval(pen, 0, 0.27, 0.13, 0.04, "#00000059");
    for (const side of [-1, 1]) {
      pen.save();
      pen.scale(side, 1);
      edged(
        pen,
        "M.06-.12Q.2-.4 .47-.42Q.47-.3 .39-.25Q.42-.16 .31-.12Q.31-.02 .19-.02Q.14 .04 .06 .02Z",
        "#f2f6ff",
      );
      curve(pen, "M.14-.13L.39-.25M.14-.09L.31-.12", livery.bright, 0.02);
      pen.restore();
    }
    scaled(pen, [0, -0.06], 0.85, () => {
      body(pen, livery);
      edged(pen, "M-.14-.22Q-.1-.4 .08-.36L.14-.25Z", livery.dark);
    });
  },
};

/**
 * Draw a soldier round the origin. A player's soldier that is `spent`, having acted this round, is
 * grey on a hollow base. A soldier on `guard` has a shield, and a beast looks the way that it is `facing`.
 * @param {Pen} pen
 * @param {{side: Side, kind: string, guard?: boolean, spent?: boolean, facing?: string | null}} unit
 */
export function soldier(pen, { side, kind, guard = false, spent = false, facing }) {
  const isDone = spent && side === "player";
  sprite(pen, `${side} ${kind} ${guard} ${isDone} ${facing}`, (own) => {
    const { bright, dark } = LIVERIES[side];
    own.translate(0, -0.03);
    if (side === "player") {
      edged(own, "M-.38 .27a.38 .15 0 1 0 .76 0a.38 .15 0 1 0-.76 0", isDone ? bright : dark);
      oval(own, 0, 0.26, 0.32, 0.11, isDone ? INK : bright);
    } else {
      edged(own, "M-.46 .26L0 .07L.46 .26L0 .45Z", dark);
      shape(own, "M-.36 .25L0 .1L.36 .25L0 .4Z", bright);
      if (!facing || facing.includes("w")) own.scale(-1, 1);
    }
    KINDS[kind](own, LIVERIES[isDone ? "spent" : side], Math.asin(Math.sin(ANGLES[facing ?? "e"])));
    if (!guard) return;
    edged(own, "M-.42-.08L-.28-.13L-.14-.08Q-.14 .14-.28 .22Q-.42 .14-.42-.08", "#f2f6ff");
    curve(own, "M-.28-.06V.14M-.35 .02H-.21", dark, 0.04);
  });
}
