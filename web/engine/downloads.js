// Downloads parts of the site on demand, and turns a failure into a message for the player.
import { isOutdated } from "./diagnosis.js";
import { Refusal } from "./errors.js";
import { keepOptional } from "./optional-cache.js";

/**
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {string} failed the key of the message to show if the download fails
 * @returns {Promise<T>}
 */
export function download(url, read, failed = "engine.no_data") {
  return fetch(url)
    .then((response) => (response.ok ? read(response) : Promise.reject()))
    .catch(() => refuse([url], failed));
}

/**
 * Add the downloaded files of the code editor or the sandbox to the offline cache. A failure is
 * ignored, since they still work online.
 * @param {string[]} urls
 */
export const keepForOffline = (urls) =>
  keepOptional(new URL(".", document.baseURI).href, urls).catch(() => {});

/**
 * Wrap a dynamic import with `lazy`. If the import fails, the error asks the player to reload,
 * because a browser may cache the failure and never fetch the module again.
 * @template T
 * @param {() => Promise<T>} importModule
 */
export const lazyModule = (importModule) =>
  lazy(() => importModule().catch(() => refuse([], "page.cut_off")));

/**
 * Return a getter that starts `load` on its first call. The getter returns a promise while the
 * value is loading, and the value itself afterwards.
 * @template T
 * @param {() => Promise<T>} load is called again by the next get if it fails
 * @returns {() => T | Promise<T>}
 */
export function lazy(load) {
  /** @type {T | Promise<T> | undefined} */
  let held;
  return () => {
    held ??= load().then(
      (value) => {
        held = value;
        return value;
      },
      (error) => {
        held = undefined;
        throw error;
      },
    );
    return held;
  };
}

/**
 * Throw a `Refusal` for a failed download. Its message says that the site has been updated if that
 * is the cause, and is the one with the key `otherwise` if not.
 * @param {string[]} urls
 * @param {string} otherwise
 * @returns {Promise<never>}
 */
async function refuse(urls, otherwise) {
  throw new Refusal({ key: (await isOutdated(urls)) ? "engine.outdated" : otherwise });
}
