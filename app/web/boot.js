// Starts the app, and takes over the page if it cannot start or stops.
// It is inlined ahead of the styles so that both downloads begin with the page's first bytes.

const pageParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * @param {string} name
 * @returns {HTMLMetaElement | null}
 */
function meta(name) {
  return document.querySelector(`meta[name="${name}"]`);
}

/**
 * @param {string} url
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(url) {
  const response = await fetch(url);
  // Compiling while downloading takes the right MIME type, which not every host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {string} query Added to both addresses.
 * @returns {Promise<() => Promise<unknown>>} The function that starts the app.
 */
async function download(query) {
  const { script = "", wasm = "" } = meta("app-files")?.dataset ?? {};
  const [module, bindings] = await Promise.all([compile(wasm + query), import(script + query)]);
  return () => bindings.default({ module_or_path: module });
}

/**
 * A release aborts on panic, which the browser reports as a wasm trap.
 * @param {unknown} error
 * @returns {boolean}
 */
function isPanic(error) {
  return typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;
}

/**
 * @param {"load" | "panic"} cause
 * @returns {Promise<void>}
 */
async function showFailure(cause) {
  await pageParsed;
  const template = document.getElementById("failure-template");
  // A broken app tends to fail again and again; the first failure takes the template.
  if (!(template instanceof HTMLTemplateElement)) return;
  template.replaceWith(template.content);
  document.getElementById("loading")?.remove();

  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("failure"));
  for (const text of dialog.querySelectorAll(`[data-cause]:not([data-cause="${cause}"])`)) {
    text.remove();
  }
  dialog.querySelector("button")?.addEventListener("click", () => location.reload());
  // The app's router and key handlers still listen on the window, and can no longer act.
  for (const type of ["click", "keydown"]) {
    dialog.addEventListener(type, (event) => event.stopPropagation());
  }
  // Nothing behind it works, so Escape must not dismiss it.
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.showModal();
}

/**
 * The app replaces the first paint, on one of whose links a keyboard may already stand.
 * @param {() => Promise<unknown>} start
 * @returns {Promise<void>}
 */
async function keepingFocus(start) {
  const { href } = /** @type {Partial<HTMLAnchorElement>} */ (document.activeElement ?? {});
  await start();
  if (href) [...document.links].find((link) => link.href === href)?.focus();
}

/** @returns {Promise<void>} */
async function enableOfflinePlay() {
  // Only a finished release names a worker, so `trunk serve` never gets one.
  const worker = meta("service-worker")?.content;
  if (!worker) return;
  const isFirstVisit = !navigator.serviceWorker?.controller;
  try {
    const registration = await navigator.serviceWorker.register(worker, { updateViaCache: "none" });
    // An installed app can stay open for weeks without the page load that looks for a release.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    if (isFirstVisit) {
      const { active } = await navigator.serviceWorker.ready;
      active?.postMessage(performance.getEntriesByType("resource").map(({ name }) => name));
    }
  } catch {
    // Plain HTTP and blocked storage rule out a worker. The game plays online all the same.
  }
}

/** @returns {Promise<void>} */
async function boot() {
  let start;
  try {
    // A bad reply from a half-deployed host can stay in the HTTP cache through any reload.
    start = await download("").catch(() => download(`?retry=${Date.now()}`));
    await pageParsed;
    await keepingFocus(start);
  } catch (error) {
    console.error(error);
    return showFailure(start ? "panic" : "load");
  }
  // Only now, so that the worker's downloads do not compete with the app's.
  await enableOfflinePlay();
}

addEventListener("error", (event) => isPanic(event.error) && showFailure("panic"));
addEventListener("unhandledrejection", (event) => isPanic(event.reason) && showFailure("panic"));

if (!document.documentElement.hasAttribute("data-outdated")) boot();
