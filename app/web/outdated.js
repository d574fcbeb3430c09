// Marks the page if the browser is older than Safari 16, Chrome 100 or Firefox 115. It stands apart
// from boot.js, whose syntax the oldest browsers cannot read.

if (
  // Chrome 100
  !(window.AbortSignal && "throwIfAborted" in AbortSignal.prototype) ||
  // Safari 16
  !CSS.supports("overscroll-behavior", "none") ||
  // Firefox 115. Chrome got this only in 110.
  (CSS.supports("-moz-appearance", "none") && !("toSorted" in Array.prototype))
) {
  document.documentElement.setAttribute("data-outdated", "");
}
