// Whether the page keeps answering while it works.

import { redraft } from "../support/workshop.js";
import { HEAVY, TEN } from "./boards.js";
import { playable, ready, time } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

/**
 * Opens `query` with the CPU slowed, and reports the longest task during `act`.
 * @param {Lab} lab
 * @param {string} name
 * @param {string} query
 * @param {(page: Page) => Promise<unknown>} act
 * @param {(page: Page) => Promise<unknown>} prepare Comes before the count begins.
 * @returns {Promise<void>}
 */
function reportLongTasks(lab, name, query, act, prepare = ready) {
  /** @type {(page: Page) => Promise<void>} */
  const measure = async (page) => {
    await prepare(page);
    const stop = await page.evaluateHandle(() => probe.record({ type: "longtask" }));
    await act(page);
    await page.waitForTimeout(300);
    const tasks = await stop.evaluate((stop) => stop().map((task) => task.duration));
    // The browser reports no task that is shorter than 50 ms.
    const figure = tasks.length ? time(Math.max(...tasks)) : "under 50 ms";
    const isMet = tasks.every((task) => task <= 100);
    lab.report(`Longest task, ${name}`, figure, "100 ms or less", isMet);
  };
  return lab.attempt(() => lab.visit(query, { slowCpu: true, isDesktop: true }, measure));
}

/**
 * Drags along the middle row, from the first cell there whose name matches to the row's end.
 * @param {Page} page
 * @param {RegExp} name
 * @returns {Promise<void>}
 */
async function dragAcross(page, name) {
  const { from, to, writes } = await page.evaluate((name) => {
    const cells = probe.cells(name);
    const row = cells[Math.floor(cells.length / 2)].parentElement;
    const inRow = cells.filter((cell) => cell.parentElement === row).map(probe.centre);
    return { from: inRow[0], to: inRow[inRow.length - 1], writes: probe.writes };
  }, name);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 20 });
  await page.mouse.up();
  // An ignored drag would have no long task either.
  await page.evaluate((writes) => probe.until(() => probe.writes > writes), writes);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function pressEachGrade(page) {
  for (const grade of ["Easy", "Medium", "Hard"]) {
    await page.evaluate(async (grade) => {
      const before = location.search;
      probe.press(grade);
      await probe.until(() => location.search !== before);
    }, grade);
    await playable(page);
  }
}

/**
 * Edits cells of a draft and undoes each edit, waiting for every verdict.
 * @param {Page} page
 * @param {string} key What makes an edit.
 * @returns {Promise<void>}
 */
async function editDraft(page, key) {
  const writes = await page.evaluate(() => probe.writes);
  for (const cell of ["C3", "D4", "E5", "F6"]) {
    await page.evaluate((cell) => probe.cells(new RegExp(`^${cell},`))[0].focus(), cell);
    for (const press of [key, "z"]) {
      await page.keyboard.press(press);
      await page.evaluate(async () => {
        await probe.afterPaint();
        await probe.until(() => !document.querySelector(".facts")?.textContent?.includes("…"));
      });
    }
  }
  await page.evaluate((writes) => probe.until(() => probe.writes > writes), writes);
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function busy(lab) {
  await reportLongTasks(lab, "dragging to paint", TEN, async (page) => {
    await page.evaluate(() => probe.press("Rule out"));
    await dragAcross(page, /height/);
  });
  await reportLongTasks(lab, "dragging to dig", "?screen=daily-villages", (page) =>
    dragAcross(page, /ground/),
  );
  for (const name of ["Basin", "Gauges", "Villages"]) {
    await reportLongTasks(
      lab,
      `searching for each ${name} grade`,
      `?screen=${name.toLowerCase()}`,
      pressEachGrade,
    );
  }
  for (const [name, key] of Object.entries({ Basin: "+", Gauges: "+", Villages: "4" })) {
    await reportLongTasks(
      lab,
      `judging a Hard ${name} draft`,
      "?screen=workshop",
      (page) => editDraft(page, key),
      async (page) => {
        await ready(page);
        await redraft(page, name, "Hard");
        await ready(page);
      },
    );
  }
  await reportLongTasks(lab, "making a heavy Basin board", TEN, async (page) => {
    await page.evaluate((query) => {
      probe.go(query);
      return probe.until(() => document.querySelectorAll("[role=row]").length >= 32);
    }, HEAVY[0]);
    await playable(page);
  });
}
