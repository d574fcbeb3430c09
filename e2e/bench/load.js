// A first visit: its bytes, its first paint and its time to a playable board.

import { randomBytes } from "node:crypto";
import { CELL, LARGE, linkTo } from "./boards.js";
import { drawn, percentile } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */

const SLOW = { slowCpu: true, slowNetwork: true };
const ROUNDS = 3;
const MENU = "#screen button";
const BARE_PAGE = `<!doctype html><link rel="icon" href="data:,"><script>
fetch("bytes").then((reply) => reply.arrayBuffer())
  .then(() => document.body.append(document.createElement("hr")))</script><body>`;

/**
 * @param {Lab} lab
 * @returns {Promise<number>} The gzipped bytes sent until the menu works.
 */
export function firstVisitBytes(lab) {
  lab.host.log = [];
  return lab.visit("/basin/", {}, async (page) => {
    await drawn(page, MENU);
    await page.waitForLoadState("networkidle");
    return lab.host.log.reduce((sum, reply) => sum + reply.bytes, 0);
  });
}

/**
 * @param {Lab} lab
 * @param {number} bytes
 * @returns {Promise<number>} The median time of a page that does nothing but download `bytes`.
 */
export async function bareDownload(lab, bytes) {
  lab.host.beforeReply = (path, reply) => {
    const isPage = path === "/bare/";
    reply.status = 200;
    reply.headers = { "content-type": isPage ? "text/html" : "application/octet-stream" };
    // Random bytes, which gzip cannot shrink.
    reply.body = isPage ? Buffer.from(BARE_PAGE) : randomBytes(bytes - BARE_PAGE.length);
  };
  const times = [];
  while (times.length < ROUNDS)
    times.push(await lab.visit("/bare/", SLOW, (page) => drawn(page, "hr")));
  lab.host.beforeReply = () => {};
  return percentile(times, 50);
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function size(lab) {
  const bytes = await firstVisitBytes(lab);
  for (const reply of lab.host.log) lab.report(reply.path, `${reply.bytes} B`);
  lab.report("First visit, gzipped", `${bytes} B`, "200000 B or less", bytes <= 200_000);
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function paint(lab) {
  // Every file but the page is held back for good.
  lab.host.beforeReply = (path) => path === "/basin/" || new Promise(() => {});
  const { time, hasHero } = await lab.visit("/basin/", SLOW, async (page) => ({
    time: await page.evaluate(async () => {
      const painted = () => performance.getEntriesByName("first-contentful-paint")[0];
      await probe.until(() => painted() || performance.now() > 10_000);
      return painted()?.startTime ?? Number.NaN;
    }),
    hasHero: await page.getByRole("heading", { name: "Wellspring", exact: true }).isVisible(),
  }));
  lab.host.beforeReply = () => {};
  lab.report("Hero painted from the HTML alone", lab.time(time), "painted", hasHero && time > 0);

  for (const [name, query, ready] of [
    ["menu", "", MENU],
    ["Basin link", "?code=B0B0bgTL9", CELL],
    ["Water Path link", "?path=14-7-0", CELL],
  ]) {
    const shift = await lab.visit(`/basin/${query}`, SLOW, async (page) => {
      await drawn(page, ready);
      return page.evaluate(async () => {
        const stop = probe.record({ type: "layout-shift", buffered: true });
        await new Promise((resolve) => setTimeout(resolve, 700));
        return stop().reduce((sum, entry) => sum + entry.toJSON().value, 0);
      });
    });
    lab.report(`Layout shift, ${name}`, shift.toFixed(4), "under 0.01", shift < 0.01);
  }
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function link(lab) {
  for (const [name, path] of [
    ["Basin B0B0bgTL9", "/basin/?code=B0B0bgTL9"],
    ["Basin 32×32", linkTo(LARGE)],
    ["Water Path level 14", "/basin/?path=14-7-0"],
  ]) {
    /** @type {number[]} */
    const times = [];
    while (times.length < ROUNDS) times.push(await lab.visit(path, SLOW, playable));
    const time = percentile(times, 50);
    lab.report(`Link to ${name}`, lab.time(time), "1.3× or less", time <= 1.3 * lab.baseline);
  }
}

/**
 * @param {import("./lab.js").Page} page
 * @returns {Promise<number>} When every cell of the board had been drawn.
 */
function playable(page) {
  return page.evaluate(() =>
    probe.until(() => {
      const rows = document.querySelectorAll("[role=row]");
      return (
        rows.length > 0 &&
        rows[0].children.length ** 2 === document.querySelectorAll("[role=gridcell]").length
      );
    }),
  );
}
