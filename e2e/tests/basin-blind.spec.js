// Basin by keys and by ear: names, live regions, the answers to query keys, and where focus goes.

import { BASIN, focusedName, press, tabTo, walkTo } from "../support/access.js";
import {
  deduceSprings,
  readBasinBoard,
  solveBasinBoard,
  wettedShores,
} from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { ask, beside, cellsIn, open, STEPS, watchLiveRegions } from "../support/hearing.js";
import { resumeJobs, stallJobs } from "../support/jobs.js";
import { button, focusedCell, selectedCells, settled, status } from "../support/locators.js";
import { cell } from "../support/path-player.js";

test("Basin is deduced with no wrong tap from what is heard alone", async ({ page }) => {
  await open(page, BASIN);
  const summary = await ask(page, "w");
  const size = Number(summary.match(/(\d+) by/)[1]);
  const springs = Number(summary.match(/(\d) springs? left/)[1]);
  const gold = cellsIn(await ask(page, "l"));

  const cells = [];
  for (let index = 1; index <= size * size; index++) {
    const name = await focusedName(page);
    const [position] = name.split(",");
    const height = Number(name.match(/height (\d+)/)?.[1] ?? 0);
    cells.push({ position, height, isShore: /shore/.test(name), isGold: gold.includes(position) });
    await press(page, ...(index % size ? ["ArrowRight"] : ["Home", "ArrowDown"]));
  }
  for (const spring of deduceSprings({ size, cells, springs })) {
    await walkTo(page, spring);
    await press(page, "Enter");
  }
  await expect(page.getByRole("dialog", { name: "Solved!" })).toHaveAccessibleDescription(
    /3 of 3 stars.*no wrong tap and no hint/,
  );
});

test("a Basin cell gives its terrain, and nothing that could leak the answer", async ({ page }) => {
  await open(page, BASIN);
  const { cells } = await readBasinBoard(page);
  const heights = new Map(cells.map((one) => [one.position, one.height]));
  const shown = await page.getByRole("gridcell").evaluateAll((all) =>
    all.map((one) => ({
      name: one.ariaLabel,
      markup: `${one
        .getAttributeNames()
        .filter((name) => name !== "class")
        .sort()} ${one.ariaSelected} ${one.className}`,
    })),
  );
  const inland = new Set();
  for (const [index, { position, height, isShore, isGold }] of cells.entries()) {
    const { name, markup } = shown[index];
    if (height === 0) {
      expect(name).toBe(`${position}, sea`);
    } else if (isShore) {
      const kind = isGold ? "gold shore" : "shore";
      expect(name).toMatch(RegExp(`^${position}, height ${height}, drains [a-z ]+, ${kind}$`));
    } else {
      const lower = Object.keys(STEPS).filter(
        (side) => heights.get(beside(position, side)) < height,
      );
      expect(name).toBe(`${position}, height ${height}, drains ${lower.join(" ")}`);
      inland.add(markup);
    }
  }
  expect([...inland], "springs have the markup of any inland cell").toHaveLength(1);
});

test("a pour and a lock are announced once, and show in the names", async ({ page }) => {
  await open(page, BASIN);
  const board = await readBasinBoard(page);
  const announced = await watchLiveRegions(page);
  const [source, shores] = [...wettedShores(board)].findLast(([, wetted]) =>
    [...wetted].some((one) => !one.isGold),
  );
  await walkTo(page, source.position);
  expect(await announced()).toEqual([]);
  await press(page, "Enter");
  expect(await announced()).toEqual([expect.stringMatching(/is no spring.*dry shore/)]);
  const wrong = [...shores].filter((one) => !one.isGold).map((one) => one.position);
  await expect(page.getByRole("gridcell", { name: "wrongly wet" })).toHaveCount(wrong.length);
  expect(cellsIn((await ask(page, "p")).split("dry shore")[1]).sort()).toEqual(wrong.sort());

  const [spring] = deduceSprings(board);
  await walkTo(page, spring);
  await announced();
  await press(page, "Enter");
  expect(await announced()).toEqual([
    expect.stringMatching(/^\d springs? left$/),
    expect.stringContaining(`${spring} is a spring!`),
  ]);
  await expect(selectedCells(page)).toHaveAccessibleName(/spring 1$/);
  await expect(page.getByRole("gridcell", { name: /gold shore, wet$/ }).first()).toBeVisible();
  await press(page, "Control+Home", "s");
  await expect(cell(page, spring)).toBeFocused();
});

test("Basin answers questions about the land", async ({ page }) => {
  await open(page, BASIN);
  const { cells, size } = await readBasinBoard(page);
  const gold = cells.filter((one) => one.isGold).map((one) => one.position);
  expect(new Set(cellsIn(await ask(page, "l")))).toEqual(new Set(gold));
  await press(page, "Control+End", "g");
  await expect(cell(page, gold[0])).toBeFocused();
  await press(page, "Shift+G");
  await expect(cell(page, gold.at(-1))).toBeFocused();

  const heightOf = (position) => cells.find((one) => one.position === position)?.height;
  const around = (position) => Object.keys(STEPS).map((side) => heightOf(beside(position, side)));
  const slope = cells.find(
    ({ position, height }) =>
      Math.min(...around(position)) > 0 &&
      Math.min(...around(position)) < height &&
      Math.max(...around(position)) > height,
  );
  await walkTo(page, slope.position);
  const neighbours = await ask(page, "n");
  expect(neighbours.match(/\d+/g).map(Number)).toEqual(around(slope.position));
  expect(neighbours).toMatch(/North: .*East: .*South: .*West: /);
  expect(cellsIn(await ask(page, "r"))).toHaveLength(size);
  expect(await ask(page, "c")).toMatch(RegExp(`^${slope.position[0]}1\\b`));
  for (const [key, pick] of Object.entries({ u: Math.max, d: Math.min })) {
    await walkTo(page, slope.position);
    await press(page, key);
    await expect
      .poll(() => focusedName(page))
      .toContain(`height ${pick(...around(slope.position))},`);
  }
});

test("keys mark cells one by one or in a stroke, and Z undoes either", async ({ page }) => {
  await open(page, BASIN);
  await walkTo(page, "C3");
  const marks = {
    x: /ruled out$/,
    m: /maybe$/,
    z: /ruled out$/,
    3: /maybe 3$/,
    Delete: /drains[a-z ]+$/,
  };
  for (const key of ["x", "m", "z", "3", "Delete"]) {
    await press(page, key);
    await expect(cell(page, "C3")).toHaveAccessibleName(marks[key]);
  }
  await press(page, "Shift+ArrowRight", "Shift+ArrowDown");
  await expect(cell(page, "D4")).toBeFocused();
  await expect(status(page)).toHaveText("3 cells ruled out.");
  await press(page, "z");
  await expect(page.getByRole("gridcell", { name: "ruled out" })).toHaveCount(0);
});

test("a hint is read again for nothing, and Escape clears the shading", async ({ page }) => {
  await open(page, BASIN);
  const hint = await ask(page, "h");
  expect(hint).toContain("Look at the gold");
  await press(page, "g");
  expect(await ask(page, "Enter")).toMatch(/^Water reaches/);
  await press(page, "Escape");
  await expect(page.getByRole("gridcell", { name: "feeds" })).toHaveCount(0);
  await ask(page, "l");
  expect(await ask(page, "Shift+H")).toBe(hint);
  expect(await ask(page, "w")).toContain("0 wrong taps, 1 hint.");
});

async function solveAndFocusNextBoard(page) {
  await solveBasinBoard(page);
  await settled(page);
  await press(page, "Escape");
  await expect(focusedCell(page)).toHaveAccessibleName(/spring \d/);
  await tabTo(page, button(page, "Next Board"));
}

test("focus reaches the next board however long that takes, and survives Back", async ({
  page,
}) => {
  await page.goto("?code=B0B0bgTL9");
  await solveAndFocusNextBoard(page);
  await stallJobs(page);
  await press(page, "Enter");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(button(page, "Next Board")).toBeFocused();
  await resumeJobs(page);
  await expect(button(page, "Next Board")).toHaveCount(0);
  await expect(focusedCell(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByText("All springs found", { exact: true })).toBeVisible();
  await expect(focusedCell(page)).toBeVisible();
});

test("focus reaches the board when Back takes Next Board away", async ({ page }) => {
  await page.goto("?code=LhCb6dAoG");
  await readBasinBoard(page);
  await page.getByRole("textbox", { name: "Board code" }).fill("B0B0bgTL9");
  await press(page, "Enter");
  await expect(page).toHaveURL("?code=B0B0bgTL9");
  await solveAndFocusNextBoard(page);
  await page.goBack();
  await expect(button(page, "Next Board")).toHaveCount(0);
  await expect(focusedCell(page)).toBeVisible();
});
