// Solves Basin from the cells' accessible names alone, with a flow and a search of its own.

import { expect } from "@playwright/test";
import { cell } from "./path-player.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @typedef {object} BasinCell
 * @property {string} position Such as "B3".
 * @property {number} height 0 for sea.
 * @property {boolean} isShore
 * @property {boolean} isGold
 * @property {boolean} isFound Whether it is a spring that has been locked.
 */

/**
 * @typedef {object} BasinBoard
 * @property {number} size
 * @property {BasinCell[]} cells In reading order.
 * @property {number} springs How many there are, found or not.
 */

/** @type {(page: Page) => import("@playwright/test").Locator} */
export const marks = (page) => page.getByRole("gridcell", { name: /ruled out/ });

/** @type {(page: Page) => import("@playwright/test").Locator} */
export const inland = (page) => page.getByRole("gridcell", { name: /^(?!.*shore).*height/ });

/**
 * @param {string} name A cell's accessible name.
 * @returns {BasinCell}
 */
export function toBasinCell(name) {
  return {
    position: name.split(",")[0],
    height: Number(name.match(/height (\d+)/)?.[1] ?? 0),
    isShore: name.includes("shore"),
    isGold: name.includes("gold shore"),
    isFound: /spring \d/.test(name),
  };
}

/**
 * Waits for a whole board of `puzzle`, and gives the names of its cells in reading order.
 * @param {Page} page
 * @param {string} puzzle
 * @returns {Promise<{ size: number, names: string[] }>}
 */
export async function readCellNames(page, puzzle) {
  const grid = page.getByRole("grid", { name: new RegExp(`^${puzzle}, \\d+ by \\d+`) });
  const read = () =>
    grid.evaluate((element) => ({
      size: Number(element.ariaLabel?.match(/\d+/)?.[0]),
      names: [...element.querySelectorAll("[role=gridcell]")].map((one) => one.ariaLabel ?? ""),
      isBusy: element.closest(".grid-busy") !== null,
    }));
  // A large board is drawn over several frames, so it is whole once a frame changes nothing.
  let seen = await read();
  await expect(async () => {
    const before = seen;
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    seen = await read();
    expect(seen).toEqual({ ...before, isBusy: false });
    expect(seen.names).toHaveLength(seen.size ** 2);
  }).toPass({ intervals: [50], timeout: 30_000 });
  return seen;
}

/**
 * Waits for a whole board, and reads it.
 * @param {Page} page
 * @returns {Promise<BasinBoard>}
 */
export async function readBasinBoard(page) {
  const { size, names } = await readCellNames(page, "Basin");
  const cells = names.map(toBasinCell);
  const count = await page.getByText(/^(\d springs? left|All springs found)$/).textContent();
  const left = Number(count?.match(/\d/)?.[0] ?? 0);
  return { size, cells, springs: left + cells.filter((one) => one.isFound).length };
}

/**
 * The shore cells that water from each land cell wets.
 * @param {BasinBoard} board
 * @returns {Map<BasinCell, Set<BasinCell>>}
 */
export function wettedShores({ size, cells }) {
  /** @type {Map<BasinCell, Set<BasinCell>>} */
  const wetted = new Map();
  const land = cells.filter(({ height }) => height > 0).sort((a, b) => a.height - b.height);
  for (const here of land) {
    const index = cells.indexOf(here);
    const beside = [index - size, index + size];
    if (index % size > 0) beside.push(index - 1);
    if (index % size < size - 1) beside.push(index + 1);
    const lower = beside.map((at) => cells[at]).filter((next) => next?.height < here.height);
    const downstream = lower.flatMap((next) => [...(wetted.get(next) ?? [])]);
    wetted.set(here, new Set(here.isShore ? [here, ...downstream] : downstream));
  }
  return wetted;
}

/**
 * Positions of `count` inland cells that together wet all the gold and no other shore.
 * @param {BasinBoard} board
 * @param {number} count
 * @returns {string[]}
 */
export function deduceSprings(board, count = board.springs) {
  const candidates = [...wettedShores(board)]
    .filter(([source, shores]) => !source.isShore && [...shores].every(({ isGold }) => isGold))
    .map(([{ position }, shores]) => ({ position, shores }));

  /** @type {(dry: BasinCell[], chosen: string[]) => string[] | undefined} */
  const cover = (dry, chosen) => {
    if (dry.length === 0) return chosen;
    if (chosen.length === count) return undefined;
    const [fewest] = dry
      .map((gold) => candidates.filter(({ shores }) => shores.has(gold)))
      .sort((a, b) => a.length - b.length);
    for (const { position, shores } of fewest) {
      const stillDry = dry.filter((gold) => !shores.has(gold));
      const answer = cover(stillDry, [...chosen, position]);
      if (answer) return answer;
    }
    return undefined;
  };

  const gold = board.cells.filter(({ isGold }) => isGold);
  const answer = cover(gold, []);
  if (answer?.length !== count) throw new Error(`Expected ${count} springs, found: ${answer}`);
  return answer;
}

/**
 * Taps each spring that is still hidden. The dialog of the win is left open.
 * @param {Page} page
 * @returns {Promise<string[]>} The positions of all the springs.
 */
export async function solveBasinBoard(page) {
  const board = await readBasinBoard(page);
  const springs = deduceSprings(board);
  const hidden = board.cells.filter((one) => springs.includes(one.position) && !one.isFound);
  for (const { position } of hidden) await cell(page, position).click();
  await expect(page.getByRole("dialog", { name: "Solved!" })).toBeVisible();
  return springs;
}
