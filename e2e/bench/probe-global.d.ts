/** Exists in the page only, inside functions given to `page.evaluate`. */
declare const probe: import("./probe.js").Probe;
