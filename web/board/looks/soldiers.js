// This module draws the little soldiers. The player's stand on round bases and face east, and the
// enemy's stand on diamonds and face west.
import { sprite } from "../layer.js";
import { INK, scaled } from "../paint.js";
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

/** @type {Record<string, (pen: Pen, livery: Livery) => void>} */
const KINDS = {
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
 * grey on a hollow base. A soldier on `guard` has a shield.
 * @param {Pen} pen
 * @param {{side: Side, kind: string, guard?: boolean, spent?: boolean}} unit
 */
export function soldier(pen, { side, kind, guard = false, spent = false }) {
  const isDone = spent && side === "player";
  sprite(pen, `${side} ${kind} ${guard} ${isDone}`, (own) => {
    const { bright, dark } = LIVERIES[side];
    own.translate(0, -0.03);
    if (side === "player") {
      edged(own, "M-.38 .27a.38 .15 0 1 0 .76 0a.38 .15 0 1 0-.76 0", isDone ? bright : dark);
      oval(own, 0, 0.26, 0.32, 0.11, isDone ? INK : bright);
    } else {
      edged(own, "M-.46 .26L0 .07L.46 .26L0 .45Z", dark);
      shape(own, "M-.36 .25L0 .1L.36 .25L0 .4Z", bright);
      own.scale(-1, 1);
    }
    KINDS[kind](own, LIVERIES[isDone ? "spent" : side]);
    if (!guard) return;
    edged(own, "M-.42-.08L-.28-.13L-.14-.08Q-.14 .14-.28 .22Q-.42 .14-.42-.08", "#f2f6ff");
    curve(own, "M-.28-.06V.14M-.35 .02H-.21", dark, 0.04);
  });
}
