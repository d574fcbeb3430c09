// Chooses which part of first-paint.html shows until the app has started, and in which theme.

/**
 * Only a guess at the screen: the app reads the link properly, and then replaces what this chose.
 * @param {URLSearchParams} query
 * @returns {string} A `data-paint` of first-paint.html, or "page" for none.
 */
function firstPaintFor(query) {
  const coded = ["code", "path", "gauges", "villages", "atlas"].find((name) => query.has(name));
  const screen = coded ?? query.get("screen") ?? (query.has("board") ? "code" : "menu");
  if (/^(code|basin|daily-basin|lesson)$/.test(screen)) return "basin";
  if (/path|run/.test(screen)) return "path";
  if (/gauges/.test(screen) || coded === "atlas") return "gauges";
  if (/villages/.test(screen)) return "villages";
  // The menu is painted only in English.
  return screen === "menu" && document.documentElement.lang === "en" ? "menu" : "page";
}

if (!document.documentElement.hasAttribute("data-outdated")) {
  document.documentElement.dataset.firstPaint = firstPaintFor(new URLSearchParams(location.search));
}

try {
  const { theme } = JSON.parse(localStorage.getItem("wellspring:settings") ?? "{}");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // The app tells the player about blocked or damaged storage.
}
