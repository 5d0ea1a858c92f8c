// Stops a scroll gesture from changing a slider or a number field by accident.
//
// A browser moves a slider as soon as a finger lands on it, before it knows whether the finger will
// scroll. This module holds that change back until the finger moves sideways or lifts in place.
import { isStrayTap } from "./double-tap.js";

/** A finger must go this many pixels sideways to count as sliding. */
const SIDEWAYS = 6;

/** @type {{slider: HTMLInputElement, value: string, heldBack?: string, x: number, y: number} | undefined} */
let undecided;
const EARLY = { capture: true, passive: true };

/** @param {PointerEvent} event */
function landed({ target, pointerType, clientX: x, clientY: y }) {
  const isSlider = target instanceof HTMLInputElement && target.type === "range";
  const isTouch = pointerType !== "mouse";
  undecided = isSlider && isTouch ? { slider: target, value: target.value, x, y } : undefined;
}

/** @param {PointerEvent} event */
function moved({ clientX, clientY }) {
  if (!undecided) return;
  const across = Math.abs(clientX - undecided.x);
  if (across > SIDEWAYS && across > 2 * Math.abs(clientY - undecided.y)) undecided = undefined;
}

/** @param {Event} event */
function holdBack(event) {
  if (!undecided || event.target !== undecided.slider) return;
  if (event.type === "input") undecided.heldBack = undecided.slider.value;
  undecided.slider.value = undecided.value;
  event.stopPropagation();
}

/**
 * If a finger lifted where it landed on a slider, apply the change that was held back. A finger
 * that scrolled fires `pointercancel` instead, so it never gets here.
 * @param {PointerEvent} event
 */
function tapped({ clientY }) {
  if (!undecided?.heldBack || isStrayTap() || Math.abs(clientY - undecided.y) > SIDEWAYS) return;
  const { slider, heldBack } = undecided;
  undecided = undefined;
  slider.value = heldBack;
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

function lifted() {
  undecided = undefined;
}

/**
 * Blur a number field under the mouse wheel, since the wheel would change a focused field's value.
 * @param {WheelEvent} event
 */
function wheeled({ target }) {
  if (target instanceof HTMLInputElement && target.type === "number") target.blur();
}

addEventListener("wheel", wheeled, EARLY);
addEventListener("pointerdown", landed, EARLY);
addEventListener("pointermove", moved, EARLY);
addEventListener("pointerup", tapped, EARLY);
for (const type of ["input", "change"]) addEventListener(type, holdBack, EARLY);
for (const type of ["touchend", "touchcancel", "mousedown"]) addEventListener(type, lifted, EARLY);
