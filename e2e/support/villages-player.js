// Plays Villages from the cells' accessible names alone, with a solver of its own.

import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Map<string, string>} VillagesBoard Each cell's kind, such as "B3" to "rock". */
/** @typedef {Map<string, { drops: number, cells: string[] }>} Networks The best through each cell. */

/** @type {Record<string, number>} An obstacle has no cost, since nothing passes it. */
const COSTS = { well: 0, village: 0, canal: 0, ground: 1, rock: 2 };

/**
 * @param {string[]} names The accessible names of all cells.
 * @returns {VillagesBoard}
 */
export function toVillagesBoard(names) {
  return new Map(names.map((name) => name.split(", ")).map(([at, kind]) => [at, kind]));
}

/**
 * @param {Page} page
 * @returns {Promise<VillagesBoard>}
 */
export async function readVillagesBoard(page) {
  const cells = page.getByRole("grid", { name: /^Villages/ }).getByRole("gridcell");
  await expect(cells.last()).toHaveAccessibleName(/, /);
  return toVillagesBoard(await cells.evaluateAll((all) => all.map((one) => one.ariaLabel ?? "")));
}

/** @type {(board: VillagesBoard, kind: string) => string[]} In reading order. */
export const cellsOf = (board, kind) => [...board.keys()].filter((at) => board.get(at) === kind);

/** @type {(board: VillagesBoard, position: string) => number} */
const costOf = (board, position) => COSTS[board.get(position) ?? ""] ?? Infinity;

/** @type {(board: VillagesBoard, positions: string[]) => number} */
export const dropsOf = (board, positions) =>
  positions.reduce((drops, position) => drops + costOf(board, position), 0);

/** @type {(position: string) => string[]} Some may be off the board. */
export function around(position) {
  const [column, row] = [position.charCodeAt(0), Number(position.slice(1))];
  const steps = [
    [column + 1, row],
    [column, row + 1],
    [column - 1, row],
    [column, row - 1],
  ];
  return steps.map(([x, y]) => String.fromCharCode(x) + y);
}

/**
 * The cells to dig for a network at par, by the Dreyfus–Wagner recurrence.
 * @param {VillagesBoard} board
 * @returns {string[]}
 */
export function parNetwork(board) {
  const villages = cellsOf(board, "village");
  /** @type {Networks[]} For each set of villages, as bits. */
  const table = [new Map()];
  for (let set = 1; set < 2 ** villages.length; set++) {
    /** @type {Networks} */
    const best = new Map();
    /** @type {string[]} */
    const changed = [];
    const offer = (/** @type {string} */ at, /** @type {string[]} */ cells) => {
      const drops = dropsOf(board, cells);
      if (drops >= (best.get(at)?.drops ?? Infinity)) return;
      best.set(at, { drops, cells });
      changed.push(at);
    };
    const only = villages[Math.log2(set)];
    if (only) offer(only, [only]);
    for (let part = (set - 1) & set; part > 0; part = (part - 1) & set) {
      for (const [at, { cells }] of table[part]) {
        const others = table[set ^ part].get(at)?.cells;
        if (others) offer(at, [...new Set([...cells, ...others])]);
      }
    }
    for (const at of changed) {
      for (const next of around(at)) offer(next, [...(best.get(at)?.cells ?? []), next]);
    }
    table.push(best);
  }
  const network = table[table.length - 1].get(cellsOf(board, "well")[0]);
  if (!network) throw new Error("No network reaches every village.");
  return network.cells.filter((position) => costOf(board, position) > 0);
}
