// Why the engine, or a file of it, could not be loaded.
import { missingFeature } from "./features.js";

/** @import { Message } from "../types" */

const PROBE_MS = 3_000;
// Each browser words this in its own way. A "memory access" out of bounds is a crash.
const NO_MEMORY = /memory(?! access)|allocat/i;

/**
 * Whether the host has moved on to another build, so that only a reload can help.
 * @param {string[]} urls the files that were wanted
 */
export async function isOutdated(urls) {
  /** @type {RequestInit} */
  const how = { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
  // Some hosts answer for a missing file with their front page, so the build is asked for too.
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
 * @param {string} cause what the worker said as it failed
 * @param {string[]} urls the files of the engine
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
