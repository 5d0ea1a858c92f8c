// Caches one whole build for offline use. A new build waits until a page asks for it.
import { PrecacheController } from "workbox-precaching/PrecacheController.js";

/**
 * Put before this script by the build.
 * @type {{id: string, page: string, files: {url: string, revision: string | null}[]}}
 */
const build = Reflect.get(self, "MASUME_BUILD");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

const cacheName = `masume ${scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(build.files);

worker.addEventListener("install", precache.install);

worker.addEventListener("activate", (event) => event.waitUntil(takeOver(event)));

/** @param {ExtendableEvent} event */
async function takeOver(event) {
  await worker.clients.claim();
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => url.startsWith(scope));
  // A second tab may still play an older build. Its files then stay until the next update.
  if (tabs.length <= 1 && !worker.registration.installing) await precache.activate(event);
}

// A page sends the id of its build and hears whether this is another, or it sends "update".
worker.addEventListener("message", ({ data, source }) => {
  if (data === "update" || data === build.id) worker.skipWaiting();
  source?.postMessage(data !== build.id);
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const isPage = url === scope || url === `${scope}index.html`;
  event.respondWith(isPage ? page(request) : stored(url, request));
});

/**
 * @param {string} url
 * @param {Request} request
 */
async function stored(url, request) {
  // An older build's files are not in the list, and are kept under their own addresses.
  const key = precache.getCacheKeyForURL(url) ?? url;
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/**
 * The kept page, except from `masume serve`, where a reload must show the latest build.
 * @param {Request} request
 */
async function page(request) {
  if (["127.0.0.1", "localhost"].includes(location.hostname)) {
    const latest = await fetch(request).catch(() => undefined);
    if (latest?.ok && latest.headers.get("Server")?.startsWith("Masume")) return latest;
  }
  return stored(build.page, request);
}
