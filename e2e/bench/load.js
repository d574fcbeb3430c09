// Arriving: the bytes of a first visit, its first paint, and the time to a playable board.

import { LARGE, TEN } from "./boards.js";
import { playable, threadTime, time } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */

const SLOW = { slowCpu: true, slowNetwork: true };

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function size(lab) {
  const { own, baseline } = await lab.compare(1, (host) => {
    host.log = [];
    return lab.visit(TEN, { host }, async (page) => {
      await playable(page);
      return host.log.reduce((sum, reply) => sum + reply.bytes, 0);
    });
  });
  for (const reply of lab.host.log) lab.report(reply.path, `${reply.bytes} B`);
  const figure = baseline ? `${own} B, against ${baseline} B` : `${own} B`;
  lab.report("First visit to a board, in Brotli", figure, "260000 B or less", own <= 260_000);
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function paint(lab) {
  // Every file but the page is held back for good.
  lab.host.beforeReply = (path) => path === "/basin/" || new Promise(() => {});
  for (const [name, query] of Object.entries({ Menu: "", "A board's frame": TEN })) {
    const { painted, hasMenu } = await lab.visit(query, SLOW, async (page) => ({
      painted: await page.evaluate(async () => {
        const entry = () => performance.getEntriesByName("first-contentful-paint")[0];
        await probe.until(entry);
        return entry().startTime;
      }),
      hasMenu: await page.locator('a[href*="daily-basin"]').first().isVisible(),
    }));
    const isMenu = query === "";
    const target = isMenu ? "with its links" : "not the menu";
    lab.report(`${name}, painted from the HTML alone`, time(painted), target, hasMenu === isMenu);
  }
  lab.host.beforeReply = () => {};

  for (const [name, query] of Object.entries({ menu: "", "Basin link": TEN })) {
    const shift = await lab.visit(query, SLOW, (page) =>
      page.evaluate(async () => {
        await probe.until(probe.hasStarted);
        const stop = probe.record({ type: "layout-shift", buffered: true });
        await new Promise((resolve) => setTimeout(resolve, 700));
        return stop().reduce((sum, entry) => sum + entry.toJSON().value, 0);
      }),
    );
    lab.report(`Layout shift, ${name}`, shift.toFixed(4), "none", shift === 0);
  }
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function link(lab) {
  const rounds = lab.isQuick ? 3 : 7;
  /** @type {(query: string, isReturn: boolean) => Promise<import("./lab.js").Pair>} */
  const arrive = (query, isReturn) =>
    lab.compare(rounds, (host) => lab.visit(query, { ...SLOW, host, isReturn }, playable));

  lab.reportRatio("First visit, link to Basin 10×10", await arrive(TEN, false), 1);
  lab.reportRatio("Return visit, the same link", await arrive(TEN, true), 0.6);
  const work = await lab.compare(rounds, (host) =>
    lab.visit(TEN, { host, isReturn: true }, (page, devtools) =>
      playable(page).then(() => threadTime(devtools)),
    ),
  );
  lab.reportRatio("Its main-thread time, CPU not slowed", work);
  if (lab.isQuick) return;
  lab.reportRatio("Return visit, Basin 32×32", await arrive(LARGE, true));
  lab.reportRatio("Return visit, Water Path level 14", await arrive("?path=14-7-0", true));
}
