// The cost of a move: in main-thread time, and to the next paint.

import { LARGE, TEN, TEN_SPRINGS } from "./boards.js";
import { median, percentile, ready, threadTime } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

const KEYS = ["ArrowRight", "Enter", "ArrowDown", "x", "ArrowLeft", "Enter", "ArrowUp", "m"];
/** The Event Timing API rounds to 8 ms, and leaves out anything faster than this. */
const FASTEST_REPORTED = 16;
/** Long enough for a move's handlers, its save and its first frames. */
const AFTER_MOVE = 100;

/**
 * Brings an inland cell into view, a different one for each `move`, and never one that wins.
 * @param {Page} page
 * @param {number} move
 * @returns {Promise<() => Promise<void>>} What taps it.
 */
async function aim(page, move) {
  const { x, y } = await page.evaluate(
    async ({ move, springs }) => {
      const inland = probe
        .cells(/^(?!.*shore).*height/)
        .filter((cell) => !springs.includes(String(cell.ariaLabel?.split(",")[0])));
      const cell = inland[(300 + move * 137) % inland.length];
      cell.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      await probe.afterPaint().then(probe.afterPaint);
      return probe.centre(cell);
    },
    { move, springs: TEN_SPRINGS },
  );
  return () => page.touchscreen.tap(x, y);
}

/**
 * Plays `count` moves, and fails if they were not saved: an ignored input is cheap.
 * @param {Page} page
 * @param {number} count
 * @param {(move: number) => Promise<void>} play
 * @returns {Promise<void>}
 */
async function playMoves(page, count, play) {
  const writes = () => page.evaluate(() => probe.writes);
  const before = await writes();
  for (let move = 0; move < count; move++) await play(move);
  if ((await writes()) - before < count / 4) throw new Error("The moves were not played.");
}

/**
 * @param {Lab} lab
 * @param {string} query
 * @returns {Promise<import("./lab.js").Pair>} The median main-thread time of a tap.
 */
function tapCost(lab, query) {
  return lab.compare(lab.isQuick ? 1 : 3, (host) =>
    lab.visit(query, { host }, async (page, devtools) => {
      await ready(page);
      /** @type {number[]} */
      const costs = [];
      await playMoves(page, 20, async (move) => {
        const tap = await aim(page, move);
        const start = await threadTime(devtools);
        await tap();
        await page.waitForTimeout(AFTER_MOVE);
        costs.push((await threadTime(devtools)) - start);
      });
      return median(costs);
    }),
  );
}

/**
 * @param {Page} page
 * @param {number} count
 * @param {(move: number) => Promise<void>} act
 * @returns {Promise<number[]>} The time from each input to the next paint.
 */
async function latencies(page, count, act) {
  const stop = await page.evaluateHandle(
    (durationThreshold) => probe.record({ type: "event", durationThreshold }),
    FASTEST_REPORTED,
  );
  await playMoves(page, count, async (move) => {
    await act(move);
    await page.evaluate(() => probe.afterPaint().then(probe.afterPaint));
  });
  await page.waitForTimeout(300);
  /** @type {Map<number, number>} */
  const slowest = new Map();
  const events = await stop.evaluate((stop) => stop().map((entry) => entry.toJSON()));
  for (const { interactionId: id, duration } of events) {
    if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
  }
  return [...slowest.values(), ...Array(Math.max(0, count - slowest.size)).fill(FASTEST_REPORTED)];
}

/**
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
export async function input(lab) {
  const [small, large] = [await tapCost(lab, TEN), await tapCost(lab, LARGE)];
  lab.reportRatio("Main-thread time per tap, 10×10", small, 0.5);
  lab.reportRatio("The same on 32×32", large);
  lab.reportRatio("32×32 against 10×10", { own: large.own, baseline: small.own }, 1.2);

  await lab.visit(LARGE, { slowCpu: true }, async (page) => {
    await ready(page);
    const count = lab.isQuick ? 20 : 60;
    const taps = await latencies(page, count, async (move) => (await aim(page, move))());
    await page.evaluate(() => probe.cells(/^Q17,/)[0].focus());
    const keys = await latencies(page, count, (move) =>
      page.keyboard.press(KEYS[move % KEYS.length]),
    );
    lab.reportTime(`Tap to paint on 32×32, p95 of ${count}`, percentile(taps, 95), 50);
    lab.reportTime(`Key to paint on 32×32, p95 of ${count}`, percentile(keys, 95), 50);
  });
}
