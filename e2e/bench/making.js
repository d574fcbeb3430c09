// Making boards: how long it takes, and what it leaves behind.

import { basinCodes, GRADES, HEAVY, LINKS, linkTo, TEN } from "./boards.js";
import { percentile, ready } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

const DESKTOP = { isDesktop: true };

/**
 * @param {Page} page
 * @param {string[]} queries
 * @returns {Promise<number[]>} How long each took to open.
 */
function openAll(page, queries) {
  return page.evaluate(async (queries) => {
    const times = [];
    for (const query of queries) times.push(await probe.nextBoard(() => probe.go(query)));
    return times;
  }, queries);
}

/**
 * Presses the grade buttons in turn.
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<{ times: number[], queries: string[] }>} Each board's time and link.
 */
function askForGrades(page, count) {
  return page.evaluate(
    async ({ count, grades }) => {
      /** @type {number[]} */
      const times = [];
      const queries = [];
      while (times.length < count) {
        // As if at a player's pace. Faster presses would wait on the limit to history writes.
        probe.skipped += 1000;
        times.push(await probe.nextBoard(() => probe.press(grades[times.length % grades.length])));
        queries.push(location.search);
      }
      return { times, queries };
    },
    { count, grades: GRADES },
  );
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function generate(lab) {
  const count = lab.isQuick ? 100 : 300;
  await lab.visit(TEN, DESKTOP, async (page) => {
    await ready(page);
    const small = await openAll(page, basinCodes(count, [5, 12]).map(linkTo));
    lab.reportTime(`Basin link up to size 12, p99 of ${count}`, percentile(small, 99), 30);
    const heavy = await openAll(page, HEAVY);
    lab.reportTime(`Basin link, slowest of ${HEAVY.length} heavy boards`, Math.max(...heavy), 500);
  });
  for (const { name, gradeLimit, linkLimit } of [
    { name: "Gauges", gradeLimit: 300, linkLimit: 50 },
    { name: "Villages", gradeLimit: 100, linkLimit: 100 },
  ]) {
    await lab.visit(`?screen=${name.toLowerCase()}`, DESKTOP, async (page) => {
      await ready(page);
      const { times, queries } = await askForGrades(page, count);
      lab.reportTime(`${name} grade button, p99 of ${count}`, percentile(times, 99), gradeLimit);
      await page.reload();
      await ready(page);
      const links = await openAll(page, queries);
      lab.reportTime(`${name} link, p99 of ${count}`, percentile(links, 99), linkLimit);
    });
  }
}

/**
 * @param {Page} page
 * @param {import("./lab.js").Devtools} devtools
 * @returns {Promise<Record<string, number>>}
 */
async function census(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() => Number(probe.memory?.buffer.byteLength));
  return { "wasm bytes": wasm, "script heap": usedSize, nodes, listeners: jsEventListeners };
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function memory(lab) {
  const [warmUp, count] = lab.isQuick ? [10, 25] : [25, 250];
  const codes = basinCodes(warmUp + count, [5, 12]).map(linkTo);
  await lab.visit(TEN, DESKTOP, async (page, devtools) => {
    await ready(page);
    /** @type {(first: number, count: number) => Promise<Record<string, number>>} */
    const countAfter = async (first, count) => {
      await openAll(page, codes.slice(first, first + count));
      const levels = Array.from({ length: count }, (_, index) => `?path=${20 + first + index}`);
      await openAll(page, levels);
      for (const query of [LINKS.Gauges, LINKS.Villages]) {
        await openAll(page, [query]);
        await askForGrades(page, count);
      }
      // Both counts are taken on this board.
      await openAll(page, [TEN]);
      return census(page, devtools);
    };
    const [before, after] = [await countAfter(0, warmUp), await countAfter(warmUp, count)];
    for (const [what, value] of Object.entries(after)) {
      const [figure, isFlat] = [`${before[what]} to ${value}`, value <= 1.1 * before[what]];
      lab.report(`Over ${4 * count} boards, ${what}`, figure, "within 10%", isFlat);
    }
  });
}
