// Chooses which part of first-paint.html shows until the app has started, and in which theme.

/**
 * Only a guess at the screen: the app reads the link properly, and then replaces what this chose.
 * @param {URLSearchParams} query
 * @returns {"menu" | "board" | "page"}
 */
function firstPaintFor(query) {
  // The menu and the frame are painted in English.
  if (document.documentElement.lang !== "en") return "page";
  if (["code", "path", "gauges", "villages", "board"].some((name) => query.has(name)))
    return "board";
  const screen = query.get("screen");
  if (screen === null) return "menu";
  return /basin|path|gauges|villages|lesson|run/.test(screen) ? "board" : "page";
}

document.documentElement.dataset.firstPaint = firstPaintFor(new URLSearchParams(location.search));

try {
  const { theme } = JSON.parse(localStorage.getItem("wellspring:settings") ?? "{}");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // The app tells the player about blocked or damaged storage.
}
