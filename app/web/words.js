// Chooses the page's language before anything is painted, and holds the words that the app asks for.

/** How long the app waits for a language, in milliseconds. */
const PATIENCE_FOR_WORDS = 4000;

/** @type {Record<string, Record<string, string>>} */
const catalogues = {};
/** @type {Record<string, AbortController>} */
const requests = {};
/** @type {Set<Part>} */
const partsInUse = new Set();

/**
 * Decides whether a guest is playing, and reads that player's settings.
 * @returns {{ theme?: string, language?: string }}
 */
function storedSettings() {
  const root = document.documentElement;
  root.toggleAttribute("data-guest", /[?&;]guest=1(?!\w)/i.test(location.search));
  try {
    const isGuest = root.hasAttribute("data-guest") || sessionStorage.getItem("wellspring:guest");
    if (isGuest) sessionStorage.setItem("wellspring:guest", "1");
    root.toggleAttribute("data-guest", Boolean(isGuest));
    const storage = isGuest ? sessionStorage : localStorage;
    return JSON.parse(storage.getItem("wellspring:settings") ?? "{}") ?? {};
  } catch {
    // The app tells the player about blocked or damaged storage.
    return {};
  }
}

const settings = storedSettings();
if (settings.theme) document.documentElement.dataset.theme = settings.theme;

/** @returns {(string | null | undefined)[]} Tags, the most wanted first. */
function wantedLanguages() {
  const linked = new URLSearchParams(location.search).get("lang");
  try {
    const ofVisit = linked ?? sessionStorage.getItem("wellspring:language");
    if (linked) sessionStorage.setItem("wellspring:language", linked);
    return [ofVisit, settings.language, ...navigator.languages];
  } catch {
    return [linked, settings.language, ...navigator.languages];
  }
}

const choices = [...wantedLanguages(), "en"]
  .map(String)
  .flatMap((tag) => [tag, tag.toLowerCase().split(/[^a-z]/)[0]])
  .filter((tag, at, all) => Object.keys(FILES.words).includes(tag) && all.indexOf(tag) === at);
const [wanted] = choices;
let spoken = wanted;
document.documentElement.lang = spoken;

/** @type {(tag: string, part: Part) => Promise<unknown>} */
function fetchWords(tag, part) {
  requests[tag] ??= new AbortController();
  /** @type {(address: string) => Promise<void>} */
  const add = async (address) => {
    const words = await download(address, (response) => response.json(), requests[tag].signal);
    catalogues[tag] = { ...catalogues[tag], ...words };
  };
  return Promise.all(FILES.words[tag][part].map((address) => once(address, () => add(address))));
}

/**
 * Fetches a language's words for every part in use, and gives up after a few seconds.
 * @param {string} tag
 * @returns {Promise<boolean>} Whether they came.
 */
async function loadLanguage(tag) {
  const timer = setTimeout(() => {
    requests[tag].abort();
    delete requests[tag];
  }, PATIENCE_FOR_WORDS);
  try {
    // The loop also meets a part that is added while it waits.
    for (const part of partsInUse) await fetchWords(tag, part);
    return true;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(tag: string) => void} */
function speak(tag) {
  spoken = tag;
  document.documentElement.lang = tag;
}

/**
 * Waits for the words of a part that the app cannot start without, in a later choice if need be.
 * @param {Part} part
 * @returns {Promise<void>}
 */
async function wordsToStart(part) {
  partsInUse.add(part);
  while (spoken !== "en" && !(await loadLanguage(spoken))) {
    speak(choices[choices.indexOf(spoken) + 1]);
  }
  await Promise.all([...partsInUse].map((part) => fetchWords(spoken, part)));
}

/** What `app/src/i18n` calls. */
const wellspringWords = {
  wanted: () => wanted,
  spoken: () => spoken,
  load: loadLanguage,
  speak,
  /** @type {(key: string) => string | undefined} */
  source: (key) => catalogues[spoken][key],
};
Object.assign(globalThis, { wellspringWords });
