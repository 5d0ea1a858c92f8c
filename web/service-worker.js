// Caches a whole build of the site for offline use. A newer one takes over only when a page asks.
import { PrecacheController } from "workbox-precaching/PrecacheController.js";
import { keepOptional, optionalCacheName } from "./engine/optional-cache.js";

/**
 * The build's id and list of files. The build step prepends this global to the script.
 * @type {{id: string, page: string, files: {url: string, revision: string | null}[], optional: string[]}}
 */
const build = Reflect.get(self, "MASUME_BUILD");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

const cacheName = `masume ${scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(build.files);

const optional = build.optional.map((url) => new URL(url, scope).href);
const openOptional = () => caches.open(optionalCacheName(scope));

worker.addEventListener("install", precache.install);

// If the code editor or the sandbox was cached for offline use, cache its new version too.
worker.addEventListener("install", (event) => event.waitUntil(renewOptional()));

async function renewOptional() {
  /**
   * Return a file's name without its hash or version, which identifies the file across builds.
   * @param {string} url
   */
  const role = (url) => url.match(/([a-z_]+)[^/]*$/)?.[1];
  const used = (await (await openOptional()).keys()).map(({ url }) => role(url));
  await keepOptional(
    scope,
    optional.filter((url) => used.includes(role(url))),
  );
}

worker.addEventListener("activate", (event) => event.waitUntil(takeOver(event)));

/** @param {ExtendableEvent} event */
async function takeOver(event) {
  await worker.clients.claim();
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => url.startsWith(scope));
  // Another tab may still be running an older build, so keep the old files until the next update.
  if (tabs.length > 1 || worker.registration.installing) return;
  await precache.activate(event);
  const cache = await openOptional();
  const old = (await cache.keys()).filter(({ url }) => !optional.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

// A page sends its build id, and is told whether this worker's build differs. Or it sends "update",
// to make this worker take over.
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
  // A file of an older build is not in this build's list, so look it up by its plain URL.
  const key = precache.getCacheKeyForURL(url) ?? url;
  const name = url.startsWith(`${scope}learn/`) ? optionalCacheName(scope) : cacheName;
  return (await caches.match(key, { cacheName: name, ignoreVary: true })) ?? fetch(request);
}

/**
 * Return the cached index.html. On localhost try the network first, so that a reload under `masume
 * serve` shows the latest build.
 * @param {Request} request
 */
async function page(request) {
  if (["127.0.0.1", "localhost"].includes(location.hostname)) {
    const latest = await fetch(request).catch(() => undefined);
    if (latest?.ok && latest.headers.get("Server")?.startsWith("Masume")) return latest;
  }
  return stored(build.page, request);
}
