// Solves Gauges from the cells' accessible names alone, with a search of its own.

import { expect } from "@playwright/test";
import { readCellNames, toBasinCell, wettedShores } from "./basin-player.js";
import { dialog } from "./locators.js";
import { cell } from "./path-player.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * From `least` to `most` springs lie among `cells`.
 * @typedef {{ cells: string[], least: number, most: number }} Rule
 */

/**
 * @typedef {object} GaugesBoard
 * @property {number} size
 * @property {string[]} names Of all cells, in reading order.
 * @property {number} total How many springs there are.
 */

/** A Hard island of 10 × 10 with six springs, a Hard one in mist, and a small Easy board. */
export const HARD = "?gauges=G0ysCKStqsXAA92fc";
export const MISTY = "?gauges=G06iBGf0s0wgIdd3e";
export const EASY = "?gauges=G0ZwgkNu_GEwAbae6";

/**
 * Waits for a whole board, and reads it.
 * @param {Page} page
 * @returns {Promise<GaugesBoard>}
 */
export async function readGaugesBoard(page) {
  const { size, names } = await readCellNames(page, "Gauges");
  const placed = await page.getByText(/^\d+ of \d+ springs?$/).textContent();
  return { size, names, total: Number(placed?.split(" ")[2]) };
}

/**
 * How many springs the clue in a cell's name asks for, if it has one.
 * @param {string} name
 * @returns {{ least: number, most: number } | undefined}
 */
export function asks(name) {
  const [, kind] = name.split(", ");
  if (kind === "gold shore") return { least: 1, most: Infinity };
  const reading = kind === "dry shore" ? "0" : kind.match(/^gauge (\d+)$/)?.[1];
  return reading ? { least: Number(reading), most: Number(reading) } : undefined;
}

/**
 * Each clue's rule by its position, and that of the "total". Catchments come from the heights.
 * @param {GaugesBoard} board
 * @returns {Map<string, Rule>}
 */
export function rulesOf({ size, names, total }) {
  // To Basin's flow, a clue is a shore cell like any other.
  const cells = names.map((name) => ({ ...toBasinCell(name), isShore: Boolean(asks(name)) }));
  const wetted = wettedShores({ size, cells, springs: total });
  const sites = cells.filter(
    (_, index) => !/, (sea|gauge \d|gold shore|dry shore|shore in)/.test(names[index]),
  );
  const positions = (/** @type {typeof sites} */ some) => some.map(({ position }) => position);
  const rules = new Map([["total", { cells: positions(sites), least: total, most: total }]]);
  for (const [index, clue] of cells.entries()) {
    const bounds = asks(names[index]);
    const above = sites.filter((site) => wetted.get(site)?.has(clue));
    if (bounds) rules.set(clue.position, { cells: positions(above), ...bounds });
  }
  return rules;
}

/**
 * The one placing that keeps every rule. It throws if there is none, or a second.
 * @param {Rule[]} rules
 * @returns {string[]} Sorted.
 */
export function onlyAnswer(rules) {
  /** @type {(placed: string[], barred: string[]) => string[][]} */
  const answers = (placed, barred) => {
    const count = (/** @type {Rule} */ rule) =>
      placed.filter((at) => rule.cells.includes(at)).length;
    const full = rules.filter((rule) => count(rule) === rule.most).flatMap(({ cells }) => cells);
    const closed = new Set([...placed, ...barred, ...full]);
    const [fewest] = rules
      .filter((rule) => count(rule) < rule.least)
      .map(({ cells }) => cells.filter((at) => !closed.has(at)))
      .sort((a, b) => a.length - b.length);
    if (!fewest) return [placed];
    return fewest.flatMap((at, index) =>
      answers([...placed, at], [...barred, ...fewest.slice(0, index)]),
    );
  };
  const found = answers([], []);
  if (found.length !== 1) throw new Error(`Expected one answer, found ${found.length}.`);
  return found[0].sort();
}

/** @type {(board: GaugesBoard) => string[]} Sorted. */
export const deduceGauges = (board) => onlyAnswer([...rulesOf(board).values()]);

/**
 * Lifts each wrong spring and places each missing one. The dialog of the win is left open.
 * @param {Page} page
 * @returns {Promise<string[]>} The positions of all the springs.
 */
export async function solveGaugesBoard(page) {
  const board = await readGaugesBoard(page);
  const springs = deduceGauges(board);
  for (const [position, kind] of board.names.map((name) => name.split(", "))) {
    if (springs.includes(position) !== (kind === "spring")) await cell(page, position).click();
  }
  await expect(dialog(page, "Solved!")).toBeVisible();
  return springs;
}
