// The page inside another site's frame: a whole site, as on itch.io, or one embedded board.

const PARAMETER = "embed";

const isFramed = window.top !== window;
export const isEmbedded = new URLSearchParams(location.search).has(PARAMETER);

/**
 * The whole address of a screen of this site. It keeps `index.html`, without which some hosts
 * refuse the page.
 * @param {string} hash
 */
export function addressOf(hash) {
  const address = new URL(hash, location.href);
  address.searchParams.delete(PARAMETER);
  return address.href;
}

/** What was embedded, at the full site. A frame's storage is its own, so no later address will do. */
export const fullSite = addressOf(location.hash);

/**
 * HTML that shows an address in another page.
 * @param {string} url
 * @param {string} title
 */
export function frameCode(url, title) {
  const address = new URL(url);
  address.searchParams.set(PARAMETER, "1");
  const frame = document.createElement("iframe");
  const style = "border: 0; border-radius: 16px; max-width: 100%";
  const attributes = { src: address.href, title, width: 420, height: 680, loading: "lazy", style };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, String(value));
  return frame.outerHTML;
}

/** A frame must not take the focus from the page round it. */
export const mayTakeFocus = () => !isFramed || document.hasFocus();

/** A frame may have its scrollbars switched off, so there the body scrolls and not the window. */
export const scroller = isFramed ? document.body : document.documentElement;

document.documentElement.classList.toggle("framed", isFramed);
document.documentElement.classList.toggle("embedded", isEmbedded);
