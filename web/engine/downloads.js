// The parts of the site that are fetched only when they are wanted.
import { isOutdated } from "./diagnosis.js";
import { Refusal } from "./errors.js";
import { keepOptional } from "./optional-cache.js";

/**
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 * @param {string} failed the key of what to say if it cannot be had
 * @returns {Promise<T>}
 */
export function download(url, read, failed = "engine.no_data") {
  return fetch(url)
    .then((response) => (response.ok ? read(response) : Promise.reject()))
    .catch(() => refuse([url], failed));
}

/**
 * Where the browser keeps nothing, these still work with a network.
 * @param {string[]} urls of the editor or the sandbox, once they have been fetched
 */
export const keepForOffline = (urls) =>
  keepOptional(new URL(".", document.baseURI).href, urls).catch(() => {});

/**
 * A browser may remember that a module failed, so only a reload is sure to help.
 * @template T
 * @param {() => Promise<T>} importModule
 */
export const lazyModule = (importModule) =>
  lazy(() => importModule().catch(() => refuse([], "page.cut_off")));

/**
 * Gives a promise until the value has been loaded, and from then on the value itself.
 * @template T
 * @param {() => Promise<T>} load called again after a failure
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
 * @param {string[]} urls
 * @param {string} otherwise the key of what to say unless the host has moved on to another build
 * @returns {Promise<never>}
 */
async function refuse(urls, otherwise) {
  throw new Refusal({ key: (await isOutdated(urls)) ? "engine.outdated" : otherwise });
}
