// Serves the whole site from a cache, one release at a time.
// The build puts `RELEASE`, the id and files of this release, above this line.
//
// A release takes over as soon as all of it is stored, but only for pages loaded
// from then on. An open page is pinned to the cache that it came from, which is
// kept for it, so it is never reloaded.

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

/** @type {(url: string) => string} The language whose words these are, if any. */
const languageOf = (url) => url.slice(ROOT.length).match(/^locales\/([^./]+)/)?.[1] ?? "";

/**
 * Stores all of these files or none, and asks for none that is stored already.
 * @param {Record<string, string>} files
 * @returns {Promise<void>}
 */
async function store(files) {
  const downloads = await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => {
      const url = ROOT + path;
      return (await stored(CURRENT_CACHE, url))
        ? []
        : [{ url, response: await download(url, integrity) }];
    }),
  );
  const cache = await caches.open(CURRENT_CACHE);
  // The page goes last, so that a cache which has it is whole.
  const inOrder = downloads.flat().sort((a, b) => Number(a.url === ROOT) - Number(b.url === ROOT));
  for (const { url, response } of inOrder) await cache.put(url, response);
}

/** @type {(tag: string) => Promise<void>} */
const storeLanguage = (tag) => store(RELEASE.languages[tag] ?? {});

/** @returns {Promise<void>} */
async function storeRelease() {
  const files = { ...RELEASE.files };
  // The languages that an earlier release stored.
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      Object.assign(files, RELEASE.languages[languageOf(url)]);
    }
  }
  await store(files);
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
  const file =
    (await stored(CURRENT_CACHE, url)) ??
    // An open page of an older release asks for its own files, which their content names.
    (await caches.match(url, { ignoreVary: true }).catch(() => undefined));
  if (file) return file;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(storeLanguage(languageOf(url)).catch(() => {}));
  return response;
}

/** @type {(url: string) => string} */
const withoutQuery = (url) => url.replace(/[?#].*/, "");

worker.addEventListener("install", (event) => {
  event.waitUntil(storeRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// A page names its language.
worker.addEventListener("message", (event) => event.waitUntil(storeLanguage(event.data)));

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const address = withoutQuery(url);
  if (method !== "GET" || !address.startsWith(ROOT)) return;
  if (mode !== "navigate") event.respondWith(serveFile(event, address));
  // Any other page beneath the root is somebody else's.
  else if (address === ROOT || address === `${ROOT}index.html`) event.respondWith(servePage(event));
});
