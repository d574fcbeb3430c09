// The conditions that every section measures under, and the way figures are reported.

import { installProbe } from "./probe.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").CDPSession} Devtools */
/** @typedef {import("../support/static-host.js").StaticHost} Host */

/**
 * @typedef {object} Conditions
 * @property {Host} [host] The build under test, unless another is named.
 * @property {boolean} [slowCpu]
 * @property {boolean} [slowNetwork]
 * @property {boolean} [isReturn] Whether an earlier visit has left the site with its worker.
 * @property {boolean} [hasWorker] Whether the service worker may run, as it does on a return.
 * @property {boolean} [isDesktop]
 * @property {Record<string, object>} [records] Saved before the visit.
 */

/** @typedef {{ own: number, baseline?: number }} Pair */

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export class Lab {
  missed = 0;

  /**
   * @param {import("@playwright/test").Browser} browser
   * @param {{ host: Host, baseline?: Host, isQuick: boolean }} setup
   */
  constructor(browser, { host, baseline, isQuick }) {
    this.browser = browser;
    this.host = host;
    this.baseline = baseline;
    this.isQuick = isQuick;
  }

  /**
   * Opens `query` in a new profile, and closes that after `measure`.
   * @template T
   * @param {string} query
   * @param {Conditions} conditions
   * @param {(page: Page, devtools: Devtools) => Promise<T>} measure
   * @returns {Promise<T>}
   */
  async visit(query, conditions, measure) {
    const {
      host = this.host,
      slowCpu,
      slowNetwork,
      isReturn,
      hasWorker = isReturn,
      isDesktop,
      records = {},
    } = conditions;
    const url = `${host.origin}/basin/${query}`;
    const localStorage = Object.entries(records).map(([key, record]) => ({
      name: `wellspring:${key}`,
      value: JSON.stringify(record),
    }));
    const context = await this.browser.newContext({
      ...(isDesktop ? DESKTOP : PHONE),
      // On a first visit its downloads begin once the app has started, and would only add noise.
      serviceWorkers: hasWorker ? "allow" : "block",
      storageState: {
        cookies: [],
        origins: localStorage.length ? [{ origin: host.origin, localStorage }] : [],
      },
    });
    try {
      if (isReturn) await visitAndLeave(await context.newPage(), url);
      const page = await context.newPage();
      const crash = new Promise((_, reject) => page.on("pageerror", reject));
      const devtools = await context.newCDPSession(page);
      await page.addInitScript(installProbe);
      if (slowCpu) await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      if (slowNetwork) {
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      }
      const work = page.goto(url, { waitUntil: "commit" }).then(() => measure(page, devtools));
      return /** @type {T} */ (await Promise.race([work, crash]));
    } finally {
      await context.close();
    }
  }

  /**
   * Runs one measurement, whose failure should not cost the figures of the others.
   * @param {() => Promise<unknown>} measure
   * @returns {Promise<void>}
   */
  async attempt(measure) {
    await measure().catch((error) => {
      console.error(error);
      process.exitCode = 1;
    });
  }

  /**
   * Measures the builds in turn, so that a busy spell on the machine falls on both.
   * @param {number} rounds
   * @param {(host: Host) => Promise<number>} measure
   * @returns {Promise<Pair>} The medians.
   */
  async compare(rounds, measure) {
    const [own, baseline] = /** @type {number[][]} */ ([[], []]);
    while (own.length < rounds) {
      own.push(await measure(this.host));
      if (this.baseline) baseline.push(await measure(this.baseline));
    }
    return { own: median(own), baseline: this.baseline && median(baseline) };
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
      `  ${what.padEnd(52)} ${figure.padEnd(32)} ${target.padEnd(16)} ${verdict}`.trimEnd(),
    );
  }

  /**
   * @param {string} what
   * @param {number} milliseconds
   * @param {number} limit
   * @returns {void}
   */
  reportTime(what, milliseconds, limit) {
    this.report(what, time(milliseconds), `under ${limit} ms`, milliseconds < limit);
  }

  /**
   * Without a baseline there is no ratio, and so no verdict.
   * @param {string} what
   * @param {Pair} times
   * @param {number} [limit] The largest ratio that meets the target.
   * @returns {void}
   */
  reportRatio(what, { own, baseline }, limit) {
    const figure = baseline
      ? `${time(own)}, ${(own / baseline).toFixed(2)} × ${time(baseline)}`
      : time(own);
    if (baseline && limit) this.report(what, figure, `${limit} × or less`, own <= limit * baseline);
    else this.report(what, figure);
  }
}

/**
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<void>}
 */
async function visitAndLeave(page, url) {
  await page.goto(url);
  await untilStored(page);
  await page.close();
}

/** @type {(page: Page) => Promise<unknown>} */
export const untilStored = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** @type {(milliseconds: number) => string} */
export const time = (milliseconds) => `${milliseconds.toFixed(milliseconds < 20 ? 1 : 0)} ms`;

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

/** @type {(values: number[]) => number} */
export const median = (values) => percentile(values, 50);

/**
 * @param {Page} page
 * @returns {Promise<number>} When every cell of the board had been drawn, since the visit began.
 */
export const playable = (page) => page.evaluate(() => probe.until(probe.hasBoard));

/**
 * Waits for a board, and then past the moment in which a new screen ignores presses.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function ready(page) {
  await playable(page);
  await page.waitForTimeout(700);
}
