// The code editor and the sandbox are cached for offline use only after their first use. The page
// fills this separate cache itself, since the service worker may not be running yet at that moment.

/**
 * Return the name of the cache for files kept on first use. `scope` is the site's base URL.
 * @param {string} scope
 */
export const optionalCacheName = (scope) => `masume optional ${scope}`;

/**
 * Download into the offline cache each of these URLs that it does not hold yet.
 * @param {string} scope
 * @param {string[]} urls
 */
export async function keepOptional(scope, urls) {
  const cache = await caches.open(optionalCacheName(scope));
  const keep = async (/** @type {string} */ url) =>
    (await cache.match(url, { ignoreVary: true })) ?? cache.add(url);
  await Promise.all(urls.map(keep));
}
