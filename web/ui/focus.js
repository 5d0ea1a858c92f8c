// Keeps the keyboard's place when the control that has the focus is taken away.

/** @param {Element} element */
export const vanished = (element) =>
  !element.isConnected || element.closest("[hidden], [inert]") !== null;

/**
 * Call before a redraw, and call the result after it. A lost focus goes to the nearest part of the
 * page that is left, and not to another control, which the next key would press by surprise.
 * @param {HTMLElement} root
 */
export function noteFocus(root) {
  const had = document.activeElement;
  /** @type {HTMLElement[]} */
  const around = [];
  if (had && root.contains(had)) {
    for (let part = had.parentElement; part && part !== root; part = part.parentElement) {
      around.push(part);
    }
  }
  return () => {
    const now = document.activeElement;
    if (!had || !vanished(had) || (now !== had && now !== document.body)) return;
    const part = around.find((each) => !vanished(each) && each.offsetHeight > 0);
    if (!part) return;
    if (!part.hasAttribute("tabindex")) {
      part.tabIndex = -1;
      part.toggleAttribute("data-holds-focus", true);
    }
    part.focus({ preventScroll: true });
  };
}
