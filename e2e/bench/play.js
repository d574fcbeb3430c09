// The cost of a move: to the next paint, in cells touched, and in saving.

import { boards, CELL, LARGE, linkTo, SMALL } from "./boards.js";
import { drawn, percentile } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

const MOVES = 40;
const KEYS = ["ArrowRight", "Enter", "ArrowDown", "x", "ArrowLeft", "Enter", "ArrowUp", "m"];

/** The Event Timing API rounds to 8 ms, and leaves out anything faster than this. */
const FASTEST_REPORTED = 16;

/**
 * Taps a land cell, a different one for each `move`.
 * @param {Page} page
 * @param {number} move
 * @returns {Promise<void>}
 */
async function tap(page, move) {
  const { x, y } = await page.evaluate(async (move) => {
    const land = document.querySelectorAll('[role=gridcell][aria-label*="height"]');
    const cell = land[(300 + move * 137) % land.length];
    cell.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    await probe.afterPaint();
    const box = cell.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, move);
  await page.touchscreen.tap(x, y);
}

/**
 * @param {Page} page
 * @param {(move: number) => Promise<void>} act
 * @returns {Promise<number[]>} The time from each input to the next paint.
 */
async function latencies(page, act) {
  const writes = await page.evaluate(() => probe.writes);
  const stop = await page.evaluateHandle(
    (durationThreshold) => probe.record({ type: "event", durationThreshold }),
    FASTEST_REPORTED,
  );
  for (let move = 0; move < MOVES; move++) {
    await act(move);
    await page.evaluate(() => probe.afterPaint().then(probe.afterPaint));
  }
  await page.waitForTimeout(300);
  if ((await page.evaluate(() => probe.writes)) === writes) throw new Error("No move was played.");
  /** @type {Map<number, number>} */
  const slowest = new Map();
  const events = await stop.evaluate((stop) => stop().map((entry) => entry.toJSON()));
  for (const { interactionId: id, duration } of events) {
    if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
  }
  return [...slowest.values(), ...Array(Math.max(0, MOVES - slowest.size)).fill(FASTEST_REPORTED)];
}

/**
 * @param {Page} page
 * @param {number} move
 * @returns {Promise<{ touched: number, needless: number }>} How many cells a tap wrote to.
 */
async function cellsTouched(page, move) {
  const stop = await page.evaluateHandle(() => {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const before = new Map(cells.map((cell) => [cell, cell.outerHTML]));
    /** @type {Set<Node>} */
    const written = new Set();
    const observer = new MutationObserver((changes) => {
      // A refusal's flash is a change, though it has passed by the time of counting.
      for (const change of changes)
        if (change.attributeName !== "data-refused") written.add(change.target);
    });
    for (const cell of cells)
      observer.observe(cell, {
        attributes: true,
        characterData: true,
        childList: true,
        subtree: true,
      });
    return async () => {
      for (let frame = 0; frame < 6; frame++) await probe.afterPaint();
      observer.disconnect();
      const touched = cells.filter(
        (cell) => [...written].some((node) => cell.contains(node)) || !cell.isConnected,
      );
      const needless = touched.filter((cell) => cell.outerHTML === before.get(cell));
      return { touched: touched.length, needless: needless.length };
    };
  });
  await tap(page, move);
  return stop.evaluate((stop) => stop());
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export function input(lab) {
  return lab.visit(linkTo(LARGE), { slowCpu: true }, async (page) => {
    await drawn(page, CELL, 32 * 32);
    await page.evaluate(() => probe.still());
    const taps = await latencies(page, (move) => tap(page, move));
    await page
      .locator(CELL)
      .nth(16 * 32 + 16)
      .focus();
    const keys = await latencies(page, (move) => page.keyboard.press(KEYS[move % KEYS.length]));
    for (const [name, times] of Object.entries({ Tap: taps, Key: keys })) {
      lab.report(`${name} to paint on 32×32, median`, lab.time(percentile(times, 50)));
      lab.reportTime(`${name} to paint on 32×32, p95`, percentile(times, 95), 50);
    }
    let [touched, needless] = [0, 0];
    for (let move = MOVES; move < MOVES + 5; move++) {
      const counts = await cellsTouched(page, move);
      touched += counts.touched;
      needless += counts.needless;
    }
    lab.report(
      "Cells touched but unchanged, in 5 taps",
      `${needless} of ${touched}`,
      "none",
      touched > 0 && needless === 0,
    );
  });
}

/**
 * @param {Page} page
 * @param {number} count How many other boards have a save.
 * @returns {Promise<number>} The mean time to handle and save a mark.
 */
function markingTime(page, count) {
  const codes = boards(count, [5, 32]).map((board) => board.code);
  return page.evaluate(
    async ({ codes, own }) => {
      const cell = /** @type {HTMLElement} */ (document.activeElement);
      const mark = () =>
        cell.dispatchEvent(new KeyboardEvent("keydown", { key: "x", bubbles: true }));
      mark();
      const record = String(localStorage.getItem(`wellspring:basin:${own}`));
      localStorage.clear();
      for (const code of [own, ...codes]) localStorage.setItem(`wellspring:basin:${code}`, record);
      await probe.afterPaint();

      const [moves, writes, start] = [100, probe.writes, performance.now()];
      for (let move = 0; move < moves; move++) mark();
      const time = performance.now() - start;
      if (probe.writes - writes < moves) throw new Error("Not every mark was saved.");
      return time / moves;
    },
    { codes, own: SMALL.code },
  );
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export function save(lab) {
  return lab.visit(linkTo(SMALL), { slowCpu: true }, async (page) => {
    await drawn(page, CELL, SMALL.size ** 2);
    await page.getByRole("gridcell", { name: /^D4, height/ }).focus();
    const [usual, tenfold] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < 7; round++) {
      usual.push(await markingTime(page, 200));
      tenfold.push(await markingTime(page, 2000));
    }
    const [few, many] = [percentile(usual, 50), percentile(tenfold, 50)];
    lab.report("A move with 200 boards saved", lab.time(few));
    lab.report(
      "A move with 2,000 boards saved",
      lab.time(many),
      "within 20% of it",
      many <= 1.2 * few,
    );
  });
}
