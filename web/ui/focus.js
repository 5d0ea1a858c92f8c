// Keeps the keyboard focus nearby when a redraw removes or hides the focused control.

/** @param {Element} element */
export const vanished = (element) =>
  !element.isConnected || element.closest("[hidden], [inert]") !== null;

/**
 * Note the focused element before a redraw, and return a function to call after it. If the element
 * has gone, that function focuses its nearest remaining ancestor. It does not focus another
 * control, which the next key could press by surprise.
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
