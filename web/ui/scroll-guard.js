// Keeps scrolling from changing the site's sliders and number fields.
//
// A browser moves a slider to wherever a finger lands, before it knows that the finger has come to
// scroll. That change is held back here until the finger goes sideways. A tap still works, since
// the browser follows it with a click.

/** A finger must go this many pixels sideways to count as sliding. */
const SIDEWAYS = 6;

/** @type {{slider: HTMLInputElement, value: string, x: number, y: number} | undefined} */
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
  undecided.slider.value = undecided.value;
  event.stopPropagation();
}

function lifted() {
  undecided = undefined;
}

/**
 * A wheel steps a number field that has the focus, so the field loses the focus first.
 * @param {WheelEvent} event
 */
function wheeled({ target }) {
  if (target instanceof HTMLInputElement && target.type === "number") target.blur();
}

addEventListener("wheel", wheeled, EARLY);
addEventListener("pointerdown", landed, EARLY);
addEventListener("pointermove", moved, EARLY);
for (const type of ["input", "change"]) addEventListener(type, holdBack, EARLY);
for (const type of ["touchend", "touchcancel", "mousedown"]) addEventListener(type, lifted, EARLY);
