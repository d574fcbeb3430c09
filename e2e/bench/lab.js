// The conditions that every section measures under, and the way figures are reported.

import { installProbe } from "./probe.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").CDPSession} Devtools */

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export class Lab {
  /** How long the bare download of a first visit's bytes takes, in milliseconds. */
  baseline = Number.NaN;
  missed = 0;

  /**
   * @param {import("@playwright/test").Browser} browser
   * @param {import("../support/static-host.js").StaticHost} host
   */
  constructor(browser, host) {
    this.browser = browser;
    this.host = host;
  }

  /**
   * Opens `path` on a phone with an empty cache, and closes it after `measure`.
   * @template T
   * @param {string} path
   * @param {{ slowCpu?: boolean, slowNetwork?: boolean }} conditions
   * @param {(page: Page, devtools: Devtools) => Promise<T>} measure
   * @returns {Promise<T>}
   */
  async visit(path, { slowCpu, slowNetwork }, measure) {
    const context = await this.browser.newContext({
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
      // Its downloads begin once the app has started, and would compete with later sections.
      serviceWorkers: "block",
    });
    try {
      const page = await context.newPage();
      const crash = new Promise((_, reject) => page.on("pageerror", reject));
      const devtools = await context.newCDPSession(page);
      await page.addInitScript(installProbe);
      if (slowCpu) await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      if (slowNetwork) {
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      }
      const work = page
        .goto(this.host.origin + path, { waitUntil: "commit" })
        .then(() => measure(page, devtools));
      return /** @type {T} */ (await Promise.race([work, crash]));
    } finally {
      await context.close();
    }
  }

  /**
   * @param {number} milliseconds
   * @returns {string}
   */
  time(milliseconds) {
    const ratio = (milliseconds / this.baseline).toPrecision(3);
    return `${milliseconds.toFixed(milliseconds < 10 ? 2 : 0)} ms (${ratio}×)`;
  }

  /**
   * @param {string} what
   * @param {string} figure
   * @param {string} [target]
   * @param {boolean} [isMet]
   * @returns {void}
   */
  report(what, figure, target = "", isMet = true) {
    if (!isMet) this.missed += 1;
    const verdict = target && (isMet ? "met" : "MISSED");
    console.log(
      `  ${what.padEnd(46)} ${figure.padEnd(26)} ${target.padEnd(18)} ${verdict}`.trimEnd(),
    );
  }

  /**
   * @param {string} what
   * @param {number} milliseconds
   * @param {number} limit
   * @returns {void}
   */
  reportTime(what, milliseconds, limit) {
    this.report(what, this.time(milliseconds), `under ${limit} ms`, milliseconds < limit);
  }
}

/**
 * The nearest-rank percentile.
 * @param {number[]} values
 * @param {number} percent
 * @returns {number}
 */
export function percentile(values, percent) {
  if (values.length === 0) throw new Error("Nothing was measured.");
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/**
 * Waits until the page has drawn `count` elements that match `selector`.
 * @param {Page} page
 * @param {string} selector
 * @param {number} count
 * @returns {Promise<number>} Milliseconds since the visit began.
 */
export function drawn(page, selector, count = 1) {
  return page.evaluate(({ selector, count }) => probe.drawn(selector, count), { selector, count });
}
