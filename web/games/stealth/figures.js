// Stealth's figures, each drawn round the origin.
import { sprite } from "../../board/layer.js";
import {
  at,
  box,
  centredText,
  circle,
  face,
  fill,
  glow,
  INK,
  path,
  STEPS,
  stroke,
  TURN,
} from "../../board/paint.js";
import {
  curve,
  disc,
  edged,
  gradient,
  line,
  oval,
  shadow,
  shape,
  slab,
} from "../../board/shapes.js";

/** @import { Pen } from "../../board/paint.js" */

export const TEAL = "#6fe3d2";
export const CORAL = "#ff7d70";
export const GOLD = "#ffd27a";

/**
 * A hooded thief.
 * @param {Pen} pen
 */
export const thief = (pen) =>
  sprite(pen, "thief", (own) => {
    edged(own, "M.08-.02Q.32-.14 .44 .02Q.3 0 .1 .1", "#f4f0e2");
    for (const x of [-0.14, 0.04]) slab(own, [x, 0.24, 0.1, 0.13], "#0f2e36", 0.04);
    const cloak = gradient(own, [-0.3, 0], [0.3, 0], "#4fd0bd", "#1f8f88");
    edged(own, "M-.27 .29Q-.22 0-.12-.04H.12Q.22 0 .27 .29Q0 .37-.27 .29", cloak);
    edged(own, "M-.23-.1Q-.26-.36 .05-.45Q.24-.32 .23-.1Q.2 .06 0 .06Q-.2 .06-.23-.1", "#74ead8");
    oval(own, 0, -0.13, 0.165, 0.11, "#0c1c2a");
    for (const x of [-0.06, 0.07]) oval(own, x, -0.135, 0.03, 0.04, "#ffffff");
    line(own, [-0.15, 0.05, 0, 0.09, 0.15, 0.05], "#f4f0e2", 0.06);
  });

/**
 * The wedge that shows which way a guard faces.
 * @param {Pen} pen
 * @param {number} facing
 */
function nose(pen, facing) {
  pen.save();
  face(pen, facing);
  path(pen, [0.37, -0.09, 0.48, 0, 0.37, 0.09]);
  pen.restore();
}

/**
 * A paper lantern with one eye, which looks the way that it faces.
 * @param {Pen} pen
 * @param {number} facing
 */
export const guard = (pen, facing) =>
  sprite(pen, `guard ${facing}`, (own) => {
    const [dx, dy] = STEPS[facing];
    curve(own, "M-.08 .2L-.11 .34M.08 .2L.11 .34", "#2a1418", 0.06);
    const paper = own.createRadialGradient(0, -0.04, 0.02, 0, -0.04, 0.33);
    paper.addColorStop(0, "#ffc67e");
    paper.addColorStop(1, "#e0432f");
    box(own, [-0.26, -0.3, 0.52, 0.52], 0.22);
    stroke(own, "#2a1418", 0.04);
    fill(own, paper);
    curve(
      own,
      "M-.21-.19Q0-.14 .21-.19M-.25-.08Q0-.03 .25-.08M-.25 .03Q0 .08 .25 .03M-.19 .13Q0 .18 .19 .13",
      "#78140a50",
      0.015,
    );
    for (const y of [-0.35, 0.19]) slab(own, [-0.14, y, 0.28, 0.07], "#2a1418", 0.02);
    oval(own, dx * 0.1, dy * 0.07 - 0.04, 0.13, 0.12, "#fffaf0");
    disc(own, dx * 0.15, dy * 0.12 - 0.04, 0.062, "#2a1418");
    nose(own, facing);
    stroke(own, "#2a1418", 0.04);
    fill(own, "#ffe3c0");
  });

/**
 * Where a guard will stand next: its outline only.
 * @param {Pen} pen
 * @param {number} facing
 * @param {boolean} moved if not, only its new facing is shown
 */
export function ghost(pen, facing, moved) {
  if (moved) {
    box(pen, [-0.24, -0.27, 0.48, 0.48], 0.21);
    fill(pen, "#4a1820b3");
    stroke(pen, "#ffd0c4", 0.04, [0.07, 0.085]);
  }
  nose(pen, facing);
  fill(pen, "#3a1c28");
  stroke(pen, "#ffb3a9", 0.035);
}

/**
 * What a guard is doing, at its shoulder. Patrolling has no badge.
 * @param {Pen} pen
 * @param {string} mode
 * @param {number} listening
 */
export function badge(pen, mode, listening) {
  if (mode === "patrol") return;
  at(pen, [0.29, -0.3], () => {
    circle(pen, 0.19);
    fill(pen, { return: "#d5defa", caught: "#ffffff" }[mode] ?? GOLD);
    stroke(pen, INK, 0.03);
    if (mode === "return") {
      pen.beginPath();
      pen.moveTo(-0.02, 0.1);
      pen.arc(0.02, 0.025, 0.075, TURN / 4, -TURN / 4, true);
      pen.lineTo(-0.09, -0.05);
      stroke(pen, INK, 0.04);
      path(pen, [-0.04, -0.11, -0.1, -0.05, -0.04, 0.01], false);
      stroke(pen, INK, 0.04);
    } else centredText(pen, { listen: listening, caught: "!" }[mode] ?? "?", 0.3, INK);
  });
}

/**
 * The number by which sentences name a guard.
 * @param {Pen} pen
 * @param {number} number
 */
export function numberTag(pen, number) {
  at(pen, [-0.29, 0.3], () => {
    circle(pen, 0.15);
    fill(pen, INK);
    centredText(pen, number, 0.25, "#ffd4cd");
  });
}

/**
 * A scroll.
 * @param {Pen} pen
 */
export function record(pen) {
  edged(pen, "M-.2-.19H.2V.17H-.2Z", "#fff0c8");
  curve(pen, "M-.1-.11V0M0-.11V.05M.1-.11V.09", "#7a5630", 0.03);
  edged(pen, "M-.27-.25h.08v.48h-.08ZM.19-.25h.08v.48h-.08Z", "#dc4c3a");
}

/**
 * A shrine gate, which is barred by a rope until it can be left by.
 * @param {Pen} pen
 * @param {boolean} open
 */
export function exit(pen, open) {
  shadow(pen, 0.36, 0.36);
  if (open) {
    glow(pen, TEAL, 0.8, 0.5);
    slab(pen, [-0.24, -0.1, 0.48, 0.46], "#d9fff8b3");
  }
  const posts = "M-.32-.26h.08v.63h-.08ZM.24-.26h.08v.63h-.08ZM-.38-.15h.76v.065h-.76Z";
  edged(pen, `${posts}M-.45-.38Q0-.29 .45-.38L.4-.25H-.4Z`, open ? "#ff6a4d" : "#cc5a50");
  shape(pen, "M-.48-.43Q0-.34 .48-.43L.46-.37Q0-.28-.46-.37Z", "#1a1626");
  if (open) return;
  curve(pen, "M-.26 .06Q0 .2 .26 .06", "#e8d8a8", 0.045);
  edged(pen, "M-.14 .13h.07v.13h-.07ZM.07 .13h.07v.13h-.07Z", "#fffaf0");
}

/**
 * @param {Pen} pen
 * @param {string} colour
 */
export function decoy(pen, colour = TEAL) {
  disc(pen, 0, 0, 0.23, `${INK}80`);
  disc(pen, 0, 0, 0.085, "#ffffff");
  circle(pen, 0.2);
  stroke(pen, colour, 0.04);
  circle(pen, 0.32);
  stroke(pen, `${colour}88`, 0.03);
}
