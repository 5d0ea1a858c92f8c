// Adapts the page to another site's iframe, as a whole site (itch.io) or as one embedded board.

const PARAMETER = "embed";

const isFramed = window.top !== window;
export const isEmbedded = new URLSearchParams(location.search).has(PARAMETER);

/**
 * Return the absolute URL of the screen at `hash`, without the `embed` parameter. Any `index.html`
 * stays in the path, since some hosts will not serve the page without it.
 * @param {string} hash
 */
export function addressOf(hash) {
  const address = new URL(hash, location.href);
  address.searchParams.delete(PARAMETER);
  return address.href;
}

/**
 * The URL that opens the embedded content on the full site. It is fixed at load time, because later
 * addresses may refer to records in the iframe's storage, which the full site cannot see.
 */
export const fullSite = addressOf(location.hash);

/**
 * Return the HTML of an `<iframe>` that embeds the screen at `url` in another site's page.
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

/** Return whether the page may move the focus. An iframe must not steal it from the outer page. */
export const mayTakeFocus = () => !isFramed || document.hasFocus();

/** The element that scrolls: in an iframe the body, as the outer page may disable scrollbars. */
export const scroller = isFramed ? document.body : document.documentElement;

document.documentElement.classList.toggle("framed", isFramed);
document.documentElement.classList.toggle("embedded", isEmbedded);
