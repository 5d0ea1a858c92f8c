// Works out why the engine, or one of its files, could not be loaded.
import { missingFeature } from "./features.js";

/** @import { Message } from "../types" */

const PROBE_MS = 3_000;
// Matches each browser's "out of memory" error, but not "memory access out of bounds", a crash.
const NO_MEMORY = /memory(?! access)|allocat/i;

/**
 * Return whether the server now has a different build of the site, so that the page must reload.
 * @param {string[]} urls the files that failed to load; a 404 or 410 for any of them means yes
 */
export async function isOutdated(urls) {
  /** @type {RequestInit} */
  const how = { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
  // Some servers answer for a missing file with their front page, so compare the build's id too.
  const replaced = fetch("masume-build.json", how)
    .then((response) => response.json())
    .then(({ build }) => build && build !== document.documentElement.dataset.build);
  const gone = urls.map((url) =>
    fetch(url, { ...how, method: "HEAD" }).then(({ status }) => status === 404 || status === 410),
  );
  const signs = await Promise.all([replaced, ...gone].map((sign) => sign.catch(() => false)));
  return signs.some(Boolean);
}

/**
 * Return the message that tells the player why the engine did not start. `cause` is the worker's
 * error text, and `urls` are the engine's files.
 * @param {string} cause
 * @param {string[]} urls
 * @returns {Promise<Message>}
 */
export async function whyNoStart(cause, urls) {
  const missing = missingFeature()?.key ?? cause.match(/engine\.no_\w+/)?.[0];
  if (missing) return { key: missing };
  if (NO_MEMORY.test(cause)) return { key: "engine.no_memory" };
  if (await isOutdated(urls)) return { key: "engine.outdated" };
  if (/CompileError|LinkError/.test(cause)) return { key: "engine.refused" };
  return { key: "engine.failed" };
}
