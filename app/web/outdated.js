// Marks the page if the browser is older than Safari 16, Chrome 102 or Firefox 115. It stands apart
// from boot.js, whose syntax the oldest browsers cannot read.

if (
  // Chrome 102
  !("inert" in HTMLElement.prototype) ||
  // Safari 16
  !CSS.supports("overscroll-behavior", "none") ||
  // Firefox 115. Chrome got this only in 110.
  (CSS.supports("-moz-appearance", "none") && !("toSorted" in Array.prototype))
) {
  document.documentElement.setAttribute("data-outdated", "");
}
