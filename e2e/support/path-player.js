// Plays Water Path from the cells' accessible names alone, with a search of its own.

import { expect } from "@playwright/test";
import { button, dashboard, settled, title } from "./locators.js";
import { DRAGS, middle } from "./pointers.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Map<string, string>} PathBoard Each cell's kind, such as "B3" to "canal". */

const SIZE = 8;
const WELL = "A1";
const VILLAGE = "H8";

// Routes on level 1, whose budget is 15: one of 13 drops, one of 15 and one of 17.
export const DIRECT = "A1 B1 C1 D1 E1 F1 G1 H1 H2 H3 H4 H5 H6 H7 H8".split(" ");
export const DETOUR = ["A1", "A2", "B2", ...DIRECT.slice(1)];
export const TOO_LONG = ["A1", "A2", "A3", "B3", "B2", ...DIRECT.slice(1)];

/**
 * A cell of either game's board.
 * @param {Page} page
 * @param {string} position Such as "B3".
 * @returns {import("@playwright/test").Locator}
 */
export function cell(page, position) {
  return page.getByRole("gridcell", { name: new RegExp(`^${position},`) });
}

/**
 * @param {Page} page
 * @returns {Promise<PathBoard>}
 */
export async function readPathBoard(page) {
  const cells = page.getByRole("grid", { name: /^Water Path/ }).getByRole("gridcell");
  await expect(cells).toHaveCount(SIZE * SIZE);
  const names = await cells.evaluateAll((all) => all.map((one) => one.ariaLabel ?? ""));
  return new Map(names.map((name) => name.split(", ")).map(([at, kind]) => [at, kind]));
}

/**
 * The cells beside `position` that a path may enter.
 * @param {PathBoard} board
 * @param {string} position
 * @returns {string[]}
 */
export function openNeighbours(board, position) {
  const [column, row] = [position.charCodeAt(0), Number(position[1])];
  return [
    [column + 1, row],
    [column, row + 1],
    [column - 1, row],
    [column, row - 1],
  ]
    .map(([x, y]) => String.fromCharCode(x) + y)
    .filter((next) => board.has(next) && board.get(next) !== "obstacle");
}

/**
 * @param {PathBoard} board
 * @param {string[]} route
 * @returns {number}
 */
export function waterUsed(board, route) {
  return route.filter((position) => board.get(position) === "ground").length;
}

/**
 * A route from the well to the village that uses the least water, by 0-1 breadth-first search.
 * @param {PathBoard} board
 * @returns {string[]}
 */
export function cheapestRoute(board) {
  const routes = [[WELL]];
  const seen = new Set([WELL]);
  for (let route = routes.shift(); route; route = routes.shift()) {
    const end = route[route.length - 1];
    if (end === VILLAGE) return route;
    for (const next of openNeighbours(board, end).filter((next) => !seen.has(next))) {
      seen.add(next);
      if (board.get(next) === "ground") routes.push([...route, next]);
      else routes.unshift([...route, next]);
    }
  }
  throw new Error("No route reaches the village.");
}

/**
 * @param {Page} page
 * @param {string[]} positions
 * @returns {Promise<void>}
 */
export async function layPath(page, positions) {
  await settled(page);
  for (const position of positions) await cell(page, position).click();
}

/**
 * Lays a cheapest route on an empty board and submits it. The success dialog is left open.
 * @param {Page} page
 * @returns {Promise<{ board: PathBoard, route: string[], used: number }>}
 */
export async function winPathBoard(page) {
  const board = await readPathBoard(page);
  const route = cheapestRoute(board);
  // One drag is many times quicker than a click on each cell.
  await settled(page);
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  const [well, village] = await Promise.all([WELL, VILLAGE].map((at) => middle(cell(page, at))));
  const step = (village.x - well.x) / (SIZE - 1);
  const centre = (/** @type {string} */ at) => ({
    x: well.x + step * (at.charCodeAt(0) - WELL.charCodeAt(0)),
    y: well.y + step * (Number(at[1]) - 1),
  });
  await DRAGS.mouse(page, route.map(centre));
  await page.getByRole("button", { name: "Submit Path" }).click();
  await expect(page.getByRole("dialog", { name: "Water delivered!" })).toBeVisible();
  return { board, route, used: waterUsed(board, route) };
}

/**
 * Starts a run from the menu.
 * @param {Page} page
 * @param {{ query?: string, strict?: boolean }} [options]
 * @returns {Promise<void>}
 */
export async function startRun(page, { query = "", strict = false } = {}) {
  await page.goto(`./${query}`);
  if (strict) await page.getByRole("checkbox", { name: /^Strict run/ }).check();
  await button(page, "Start Game").click();
  await expect(title(page)).toContainText("Level 1: Ethiopia");
}

/**
 * Waits for the dashboard's figures as they are heard, such as "Lives 2 of 3".
 * @param {Page} page
 * @param {...string} figures
 * @returns {Promise<void>}
 */
export async function expectFigures(page, ...figures) {
  for (const text of figures) {
    await expect(dashboard(page).getByText(text, { exact: true }).last()).toBeAttached();
  }
}
