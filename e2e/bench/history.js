// What years of saved play cost: on the menu, in Stats, and in saving a move.

import { RECORDS } from "../support/saves.js";
import { basinCodes, TEN } from "./boards.js";
import { median, ready } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */

const DAY = 86_400_000;

/**
 * Both released dailies, solved on every day up to yesterday.
 * @param {number} years
 * @returns {Record<string, object>}
 */
function yearsOfPlay(years) {
  const days = basinCodes(365 * years, [5, 12]).flatMap((code, index) => {
    const finished = Date.now() - (index + 1) * DAY;
    const date = new Date(finished).toISOString().slice(0, 10);
    const when = { finished, offset: 0 };
    return [
      [`basin:${code}`, { ...RECORDS["basin:GSmWGvdKm"], ...when, stamp: finished }],
      [`daily-basin:${date}`, { ...RECORDS["daily-basin:2027-01-05"], ...when }],
      [`daily-path:${date}`, { ...RECORDS["daily-path:2027-01-05"], ...when }],
    ];
  });
  return Object.fromEntries(days);
}

/**
 * @param {Lab} lab
 * @param {number} years
 * @returns {Promise<number[]>} The median times to go from Settings to the menu, and to Stats.
 */
function screenTimes(lab, years) {
  const conditions = { slowCpu: true, records: yearsOfPlay(years) };
  return lab.visit("?screen=settings", conditions, async (page) => {
    const medians = [];
    for (const query of ["", "?screen=stats"]) {
      const times = [];
      while (times.length < (lab.isQuick ? 3 : 7)) {
        // A reload, so that nothing which the app has read before is still in its memory.
        await page.goto(page.url().replace(/\?.*|$/, "?screen=settings"));
        times.push(await page.evaluate(showScreen, query));
      }
      medians.push(median(times));
    }
    return medians;
  });
}

/**
 * Runs in the page.
 * @param {string} query
 * @returns {Promise<number>}
 */
async function showScreen(query) {
  await probe.until(probe.hasStarted);
  const heading = () => document.querySelector("h1")?.textContent;
  const before = heading();
  const start = probe.go(query);
  return (await probe.until(() => heading() !== before)) - start;
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function history(lab) {
  const [one, ten] = [await screenTimes(lab, 1), await screenTimes(lab, 10)];
  for (const [index, name] of ["Menu", "Stats"].entries()) {
    lab.reportRatio(
      `${name}, ten years against one`,
      { own: ten[index], baseline: one[index] },
      1.5,
    );
  }
}

/**
 * Runs in the page.
 * @returns {Promise<number>} The mean time to handle and save a mark.
 */
async function markingTime() {
  const [cell] = probe.cells(/^E5,/);
  cell.focus();
  await probe.afterPaint();
  const [moves, writes, start] = [50, probe.writes, performance.now()];
  for (let move = 0; move < moves; move++) {
    cell.dispatchEvent(new KeyboardEvent("keydown", { key: "x", bubbles: true }));
  }
  const time = performance.now() - start;
  if (probe.writes - writes < moves) throw new Error("Not every mark was saved.");
  return time / moves;
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function save(lab) {
  /** @type {(years: number) => Promise<number>} */
  const withYears = (years) =>
    lab.visit(TEN, { slowCpu: true, records: yearsOfPlay(years) }, async (page) => {
      await ready(page);
      const times = [];
      while (times.length < 7) times.push(await page.evaluate(markingTime));
      return median(times);
    });
  const times = { baseline: await withYears(1), own: await withYears(10) };
  lab.reportRatio("Saving a move, ten years against one", times, 1.2);
}
