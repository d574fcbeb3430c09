// Serves the whole site from a cache, one release at a time.
// The build puts `RELEASE`, the id and files of this release, above this line.
//
// A release takes over as soon as all of it is stored, but only for pages loaded
// from then on. An open page is pinned to the cache that it came from, so it is
// never reloaded and never sees a file of another release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Caches belong to the whole origin. A URL has no spaces, so this prefix matches
// neither another app's caches nor those of a copy in a sub-folder.
const CACHE_PREFIX = `wellspring ${ROOT} `;
const CURRENT_CACHE = CACHE_PREFIX + RELEASE.id;
const PIN_PREFIX = `${ROOT}?pinned-page=`;

/**
 * Rejects unless the bytes are this release's: a host may be half deployed.
 * @param {string} url
 * @param {string} integrity
 * @returns {Promise<Response>}
 */
function download(url, integrity) {
  // The HTTP cache saves a second download of what the page has just loaded, but may be stale.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** @returns {Promise<[string, string][]>} The optional files that an earlier release stored. */
async function optionalInUse() {
  const inUse = [];
  for (const file of Object.entries(RELEASE.optional)) {
    if (await caches.match(ROOT + file[0], { ignoreVary: true })) inUse.push(file);
  }
  return inUse;
}

/**
 * Does nothing unless `url` is an optional file that is not stored yet.
 * @param {string} url
 * @returns {Promise<void>}
 */
async function storeOptional(url) {
  const integrity = url.startsWith(ROOT) && RELEASE.optional[url.slice(ROOT.length)];
  if (!integrity || (await stored(CURRENT_CACHE, url))) return;
  const response = await download(url, integrity);
  await (await caches.open(CURRENT_CACHE)).put(url, response);
}

/** @returns {Promise<void>} */
async function storeRelease() {
  const files = await Promise.all(
    [...Object.entries(RELEASE.files), ...(await optionalInUse())].map(
      async ([path, integrity]) => ({
        url: ROOT + path,
        response: await download(ROOT + path, integrity),
      }),
    ),
  );
  const cache = await caches.open(CURRENT_CACHE);
  // The page goes last, so that a cache which has it is whole.
  files.sort((a, b) => Number(a.url === ROOT) - Number(b.url === ROOT));
  for (const { url, response } of files) await cache.put(url, response);
}

/**
 * @param {string} cacheName
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
function stored(cacheName, url) {
  // Storage that fails is a miss: the network may still answer.
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** @returns {Promise<string[]>} */
async function ownCaches() {
  const names = await caches.keys().catch(() => []);
  return names.filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * Pins are cache entries because a worker's variables last only seconds.
 * @param {string} pageId
 * @returns {Promise<void>}
 */
async function pinToThisRelease(pageId) {
  const cache = await caches.open(CURRENT_CACHE);
  await cache.put(PIN_PREFIX + pageId, new Response());
}

/**
 * @param {string} pageId
 * @returns {Promise<string | undefined>}
 */
async function pinnedCache(pageId) {
  for (const name of await ownCaches()) {
    if (await stored(name, PIN_PREFIX + pageId)) return name;
  }
  return undefined;
}

/**
 * Drops the pins of closed pages, and older releases that no page uses.
 * @returns {Promise<void>}
 */
async function tidy() {
  for (const name of await ownCaches()) {
    const cache = await caches.open(name);
    let inUse = name === CURRENT_CACHE;
    for (const { url } of await cache.keys()) {
      if (!url.startsWith(PIN_PREFIX)) continue;
      if (await worker.clients.get(url.slice(PIN_PREFIX.length))) inUse = true;
      else await cache.delete(url);
    }
    // A release on its way in has a cache and no pages yet.
    const { installing, waiting } = worker.registration;
    if (!inUse && !installing && !waiting) await caches.delete(name);
  }
}

/** @returns {Promise<void>} */
async function takeOver() {
  // The page of a first visit came from the network, and needs the cache too if it goes offline.
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) {
    if (!(await pinnedCache(page.id))) await pinToThisRelease(page.id);
  }
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function servePage(event) {
  const page = await stored(CURRENT_CACHE, ROOT);
  if (!page) {
    // Another app on this origin may have cleared every cache.
    event.waitUntil(storeRelease());
    return fetch(event.request);
  }
  event.waitUntil(tidy().then(() => pinToThisRelease(event.resultingClientId)));
  return page;
}

/**
 * @param {FetchEvent} event
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function serveFile(event, url) {
  const cacheName = (await pinnedCache(event.clientId)) ?? CURRENT_CACHE;
  // If it cannot be stored, the request below shows the page what is wrong.
  if (cacheName === CURRENT_CACHE) await storeOptional(url).catch(() => {});
  return (await stored(cacheName, url)) ?? fetch(event.request);
}

/** @type {(url: string) => string} */
const withoutQuery = (url) => url.replace(/[?#].*/, "");

worker.addEventListener("install", (event) => {
  event.waitUntil(storeRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// A page names the files that it loaded before there was a worker to see them.
worker.addEventListener("message", (event) => {
  event.waitUntil(Promise.allSettled(event.data.map(withoutQuery).map(storeOptional)));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const address = withoutQuery(url);
  if (method !== "GET" || !address.startsWith(ROOT)) return;
  if (mode !== "navigate") event.respondWith(serveFile(event, address));
  // Any other page beneath the root is somebody else's.
  else if (address === ROOT || address === `${ROOT}index.html`) event.respondWith(servePage(event));
});
