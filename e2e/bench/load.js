// Arriving: the bytes of a first visit, its first paint, and the time to a playable board.

import { LINKS, TEN } from "./boards.js";
import { median, playable, time, untilStored } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

const SLOW = { slowCpu: true, slowNetwork: true };

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function size(lab) {
  /** @type {(what: string, limit: number, hasWorker: boolean) => Promise<void>} */
  const report = async (what, limit, hasWorker) => {
    const { own, baseline } = await lab.compare(1, (host) => {
      host.log = [];
      return lab.visit(TEN, { host, hasWorker }, async (page) => {
        await playable(page);
        if (hasWorker) await untilStored(page);
        return host.log.reduce((sum, reply) => sum + reply.bytes, 0);
      });
    });
    const figure = baseline ? `${own} B, against ${baseline} B` : `${own} B`;
    lab.report(what, figure, `${limit / 1000} kB or less`, own <= limit);
  };
  await report("Bytes to playable, in Brotli", 500_000, false);
  for (const reply of lab.host.log) lab.report(`  ${reply.path}`, `${reply.bytes} B`);
  await report("Bytes until everything works offline", 750_000, true);
}

/**
 * @param {Page} page
 * @returns {Promise<number>} The sum of all layout shifts, until a moment after the app has started.
 */
const shift = (page) =>
  page.evaluate(async () => {
    await probe.until(probe.hasStarted);
    const stop = probe.record({ type: "layout-shift", buffered: true });
    await new Promise((resolve) => setTimeout(resolve, 500));
    return stop().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function paint(lab) {
  await lab.visit("", SLOW, async (page) => {
    const { painted, hadLinks } = await page.evaluate(async () => {
      const entry = () => performance.getEntriesByName("first-contentful-paint")[0];
      await probe.until(entry);
      const hadLinks = Boolean(document.querySelector('#loading a[href*="daily-basin"]'));
      return { painted: entry().startTime, hadLinks };
    });
    lab.report("Menu, painted from the HTML alone", time(painted), "with its links", hadLinks);
    const moved = await shift(page);
    lab.report("Layout shift, menu", moved.toFixed(4), "none", moved === 0);
  });
}

/**
 * Runs in the page.
 * @returns {Promise<{ seen: number, playable: number }>}
 */
async function arrival() {
  const seen = await probe.until(() => probe.hasPicture() || probe.hasBoard());
  return { seen, playable: probe.hasBoard() ? seen : await probe.until(probe.hasBoard) };
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function link(lab) {
  for (const [name, query] of Object.entries(LINKS)) {
    const [seen, shifts] = /** @type {number[][]} */ ([[], []]);
    const times = await lab.compare(lab.isQuick ? 1 : 3, (host) =>
      lab.visit(query, { ...SLOW, host }, async (page) => {
        const times = await page.evaluate(arrival);
        if (host === lab.host) {
          seen.push(times.seen);
          shifts.push(await shift(page));
        }
        return times.playable;
      }),
    );
    lab.reportRatio(`First visit to ${name}, board seen`, { ...times, own: median(seen) }, 0.35);
    lab.reportRatio("  playable", times, 0.75);
    const moved = Math.max(...shifts);
    lab.report("  layout shift", moved.toFixed(4), "none", moved === 0);
  }

  /** @type {(query: string, measure: (page: Page) => Promise<number>) => ReturnType<Lab["compare"]>} */
  const comeBack = (query, measure) =>
    lab.compare(lab.isQuick ? 1 : 5, (host) =>
      lab.visit(query, { ...SLOW, host, isReturn: true }, measure),
    );
  lab.reportRatio("Return visit, to a playable board", await comeBack(TEN, playable), 0.75);
  const menu = await comeBack("", (page) => page.evaluate(() => probe.until(probe.hasStarted)));
  lab.reportRatio("Return visit, to the live menu", menu, 0.65);
}
