// Chooses the page's language before anything is painted, and starts to fetch its words.

/** @returns {(string | null | undefined)[]} Tags, the most wanted first. */
function wantedLanguages() {
  const linked = new URLSearchParams(location.search).get("lang");
  try {
    const ofVisit = linked ?? sessionStorage.getItem("wellspring:language");
    if (linked) sessionStorage.setItem("wellspring:language", linked);
    const { language } = JSON.parse(localStorage.getItem("wellspring:settings") ?? "{}");
    return [ofVisit, language, ...navigator.languages];
  } catch {
    // The app tells the player about blocked or damaged storage.
    return [linked, ...navigator.languages];
  }
}

/** @returns {void} */
function chooseLanguage() {
  // The build lists each language, with the address of its words unless they are in the app.
  const list = document.querySelector('meta[name="languages"]')?.getAttribute("content") ?? "";
  const addresses = new Map(new URLSearchParams(list));
  const tag = wantedLanguages()
    .flatMap((wanted) => [
      String(wanted),
      String(wanted)
        .toLowerCase()
        .split(/[^a-z]/)[0],
    ])
    .find((wanted) => addresses.has(wanted));
  if (!tag) return;
  document.documentElement.lang = tag;
  const href = addresses.get(tag);
  if (!href) return;
  const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), preload));
}

chooseLanguage();
