// Starts the app, and takes over the page if it cannot start or stops.
// It is inlined ahead of the styles so that the downloads begin with the page's first bytes.

const pageParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const isSupported = !document.documentElement.hasAttribute("data-outdated");
const isStored = Boolean(navigator.serviceWorker?.controller);
/** Only the app reads links. An address that says nothing of a screen needs no reading. */
const isMenu = [...new URLSearchParams(location.search).keys()].every((name) =>
  /^(lang|guest)$/.test(name),
);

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

/**
 * @param {(place: HTMLElement, query: string) => void} draw
 * @returns {void}
 */
function preview(draw) {
  const place = /** @type {HTMLElement} */ (document.getElementById("loading"));
  place.addEventListener("pointerdown", () => place.toggleAttribute("data-pressed", true));
  draw(place, location.search);
}

/** @returns {Promise<void>} */
async function enableOfflinePlay() {
  const { worker } = FILES;
  if (!worker) return;
  try {
    const registration = await navigator.serviceWorker.register(worker, { updateViaCache: "none" });
    // An installed app can stay open for weeks without the page load that looks for a release.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    // The words of a first visit came before there was a worker to see them.
    (await navigator.serviceWorker.ready).active?.postMessage(spoken);
  } catch {
    // Plain HTTP and blocked storage rule out a worker. The game plays online all the same.
  }
}

/** @returns {void} The first use of `Intl` is slow, and a first move would otherwise wait for it. */
function warmUpIntl() {
  new Intl.ListFormat(spoken).format([new Intl.DateTimeFormat(spoken).format()]);
}

/** @returns {Promise<void>} */
async function boot() {
  document.documentElement.dataset.booting = "";
  let isLoaded = false;
  try {
    const script = import(`./${FILES.script}`).catch(async () => {
      await fetch(FILES.script, { cache: "reload" });
      // A page remembers a failed import by its address.
      return import(`./${FILES.script}#again`);
    });
    const picture = Promise.all([script, fetchPart("picture")]);
    // On a first visit to a board, the picture has the line to itself.
    const game = (isMenu || isStored ? Promise.resolve() : picture).then(() => fetchPart("game"));
    game.catch(() => {});
    if (!isStored) setTimeout(warmUpIntl);

    const [app, [module]] = await picture;
    await Promise.all([wordsToStart("picture"), pageParsed]);
    shared = await app.default({ module_or_path: module });
    // With all of the app at hand, a preview would only delay it.
    if (!isMenu && !isStored) preview(app.preview);
    await linkPart("game");
    await wordsToStart("game");
    isLoaded = true;
    await keepingFocus(app.start);
  } catch (error) {
    console.error(error);
    return showFailure(isLoaded || isPanic(error) ? "panic" : "load");
  }
  if (isStored) setTimeout(warmUpIntl, 1000);
  // Only now, so that the worker's downloads do not compete with the app's.
  await enableOfflinePlay();
}

addEventListener("error", (event) => isPanic(event.error) && showFailure("panic"));
addEventListener("unhandledrejection", (event) => isPanic(event.reason) && showFailure("panic"));

if (isSupported) boot();
