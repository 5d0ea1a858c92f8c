// The editor and the sandbox are kept offline only once they have been used. The page puts them in
// a cache of their own, since the service worker may not be running yet at that moment.

/** @param {string} scope the address of the site's folder */
export const optionalCacheName = (scope) => `masume optional ${scope}`;

/**
 * Fetch those that the cache lacks.
 * @param {string} scope
 * @param {string[]} urls
 */
export async function keepOptional(scope, urls) {
  const cache = await caches.open(optionalCacheName(scope));
  const keep = async (/** @type {string} */ url) =>
    (await cache.match(url, { ignoreVary: true })) ?? cache.add(url);
  await Promise.all(urls.map(keep));
}
