// The time from a move to the next paint.

import { LARGE, TEN, TEN_SPRINGS } from "./boards.js";
import { percentile, ready } from "./lab.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./lab.js").Page} Page */

const KEYS = ["ArrowRight", "Enter", "ArrowDown", "x", "ArrowLeft", "Enter", "ArrowUp", "m"];
/** The Event Timing API rounds to 8 ms, and leaves out anything faster than this. */
const FASTEST_REPORTED = 16;
const BOARDS = [
  { name: "Basin 10×10", query: TEN, limit: 50 },
  { name: "Hard Gauges", query: "?screen=gauges&grade=hard", limit: 50 },
  { name: "Hard Villages", query: "?screen=villages&grade=hard", limit: 50 },
  { name: "Basin 32×32", query: LARGE, limit: 100 },
];

/**
 * Brings an inner cell into view, a different one for each `move`, and never one that wins.
 * @param {Page} page
 * @param {number} move
 * @returns {Promise<() => Promise<void>>} What taps it.
 */
async function aim(page, move) {
  const { x, y } = await page.evaluate(
    async ({ move, springs }) => {
      const inner = [...document.querySelectorAll("[role=row]")]
        .slice(1, -1)
        .flatMap((row) => [...row.children].slice(1, -1))
        .filter((cell) => !springs.includes(String(cell.ariaLabel?.split(",")[0])));
      const cell = inner[(300 + move * 137) % inner.length];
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
  if ((await writes()) - before < count / 8) throw new Error("The moves were not played.");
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
  const count = lab.isQuick ? 16 : 40;
  for (const { name, query, limit } of BOARDS) {
    await lab.attempt(() =>
      lab.visit(query, { slowCpu: true }, async (page) => {
        await ready(page);
        const taps = await latencies(page, count, async (move) => (await aim(page, move))());
        await page.evaluate(() => probe.cells(/^D4,/)[0].focus());
        const keys = await latencies(page, count, (move) =>
          page.keyboard.press(KEYS[move % KEYS.length]),
        );
        lab.reportTime(`Tap to paint on ${name}, p95 of ${count}`, percentile(taps, 95), limit);
        lab.reportTime("  key to paint", percentile(keys, 95), limit);
      }),
    );
  }
}
