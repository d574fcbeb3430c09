// The whole game by keys: the ARIA grid and dialog patterns, and where focus goes.

import { BASIN, PATH, press, steps, tabTo, walkTo } from "../support/access.js";
import { readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { button, link, more, selectedCells, settled, status } from "../support/locators.js";
import { openBoardSettings } from "../support/panel.js";
import { cell, cheapestRoute, readPathBoard } from "../support/path-player.js";
import { PUZZLES } from "../support/puzzles.js";

const enterGrid = (page) => tabTo(page, page.getByRole("gridcell"));

async function activate(page, name) {
  await tabTo(page, button(page, name).or(link(page, name)));
  await settled(page);
  await press(page, "Enter");
}

async function startRun(page) {
  await page.goto("./");
  await activate(page, "Start Game");
  await expect(cell(page, "A1")).toBeFocused();
  await settled(page);
}

async function deliver(page) {
  const route = cheapestRoute(await readPathBoard(page));
  await press(page, ...steps(route).map((arrow) => `Shift+${arrow}`), "s");
  await expect(page.getByRole("dialog", { name: "Water delivered!" })).toBeVisible();
}

test("Water Path is won by keys, and each new level starts at the well", async ({ page }) => {
  await startRun(page);
  await deliver(page);
  await expect(button(page, "Next Level")).toBeFocused();
  await press(page, "Enter");
  await expect(page).toHaveTitle(/Level 2/);
  await expect(cell(page, "A1")).toBeFocused();

  await deliver(page);
  await press(page, "Escape");
  await expect(cell(page, "H8")).toBeFocused();
  await activate(page, "Next Level");
  await expect(page).toHaveTitle(/Level 3/);
  await expect(cell(page, "A1")).toBeFocused();
});

test("the grid has rows of cells and one tab stop, which it remembers", async ({ page }) => {
  await page.goto(PATH);
  const grid = page.getByRole("grid", { name: /^Water Path, Level 3/ });
  await expect(grid).toHaveAttribute("aria-multiselectable", "true");
  await expect(grid.getByRole("row")).toHaveCount(8);
  await expect(grid.locator("> [role=row] > [role=gridcell]:not([aria-selected])")).toHaveCount(64);
  await enterGrid(page);
  await press(page, "ArrowDown", "ArrowRight", "Tab");
  await expect(link(page, "Try a Tiny One")).toBeFocused();
  await press(page, "Shift+Tab");
  await expect(cell(page, "B2")).toBeFocused();
});

test("keys move about the grid, stop at its edges and reach obstacles", async ({ page }) => {
  await page.goto(PATH);
  await enterGrid(page);
  const moves =
    "ArrowUp A1, ArrowLeft A1, ArrowRight B1, ArrowDown B2, End H2, ArrowRight H2, Home A2, " +
    "PageDown A8, ArrowDown A8, PageUp A1, Control+End H8, Control+Home A1";
  for (const [key, position] of moves.split(", ").map((move) => move.split(" "))) {
    await press(page, key);
    await expect(cell(page, position), key).toBeFocused();
  }
  const [obstacle] = [...(await readPathBoard(page))].find(([, kind]) => kind === "obstacle");
  await walkTo(page, obstacle);
  await expect(cell(page, obstacle)).toBeFocused();
});

test("Enter and Space act, and do not scroll the page", async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await page.goto(PATH);
  await enterGrid(page);
  const scroll = () => page.evaluate(() => scrollY);
  const before = await scroll();
  await page.evaluate(() => {
    window.unhandled = [];
    addEventListener("keydown", (event) => event.defaultPrevented || unhandled.push(event.key));
  });
  await press(page, "Space");
  await expect(selectedCells(page)).toHaveCount(1);
  await press(page, "Enter");
  await expect(selectedCells(page)).toHaveCount(0);
  await expect(cell(page, "A1")).toBeFocused();
  expect(await page.evaluate(() => unhandled)).toEqual([]);
  expect(await scroll()).toBe(before);
});

test("Shift with an arrow lays and retracts, and Z and Y undo and redo", async ({ page }) => {
  await page.goto(PATH);
  await enterGrid(page);
  const route = cheapestRoute(await readPathBoard(page)).slice(0, 3);
  await press(page, ...steps(route).map((arrow) => `Shift+${arrow}`));
  await expect(selectedCells(page)).toHaveCount(3);
  await expect(cell(page, route[2])).toBeFocused();
  await press(page, `Shift+${steps([route[2], route[1]])}`);
  await expect(selectedCells(page)).toHaveCount(2);
  await expect(cell(page, route[1])).toBeFocused();
  await press(page, "z");
  await expect(selectedCells(page)).toHaveCount(3);
  await press(page, "y");
  await expect(selectedCells(page)).toHaveCount(2);
});

test("letters need the grid's focus, and leave the browser's shortcuts alone", async ({ page }) => {
  await page.goto(PATH);
  await enterGrid(page);
  await press(page, "Enter");
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.key));
  });
  await press(page, "Control+b", "Alt+z", "Meta+h", "Control+c", "Tab", "z", "h", "s", "?");
  expect(await page.evaluate(() => taken)).toEqual([]);
  await expect(status(page)).toHaveText("Laid A1.");
  await expect(selectedCells(page)).toHaveCount(1);
});

test("no letter costs a life without asking", async ({ page }) => {
  await startRun(page);
  await press(page, "Enter", ..."abcdefgijklmnopqrtuvwxyz", "h");
  await expect(page.getByRole("dialog", { name: "Take a hint?" })).toBeVisible();
  await expect(button(page, "Cancel")).toBeFocused();
  await press(page, "Enter");
  await expect(page.getByText("Lives 3 of 3")).toBeAttached();
  await press(page, "h");
  await activate(page, "Spend a Life");
  await expect(page.getByText("Lives 2 of 3")).toBeAttached();
});

for (const [address, key, name, text] of [
  [PATH, "s", "Not there yet", "Path must"],
  [PATH, "?", "Keys", "Shift + arrow"],
  [BASIN, "?", "Keys", "List the gold shore"],
]) {
  test(`the dialog that says "${text}" holds focus, and gives it back`, async ({ page }) => {
    await page.goto(address);
    await enterGrid(page);
    await press(page, "ArrowDown", key);
    const dialog = page.getByRole("dialog", { name }).and(page.locator("[aria-modal=true]"));
    await expect(dialog).toContainText(text);
    for (const move of ["Shift+Tab", "Shift+Tab", "Shift+Tab", "Tab", "Tab", "Tab"]) {
      await press(page, move);
      await expect(dialog.locator(":focus")).toHaveCount(1);
    }
    await press(page, "Escape");
    await expect(dialog).toBeHidden();
    await expect(cell(page, "A2")).toBeFocused();
  });
}

test("Give Up asks with focus on Cancel, in every puzzle that has it", async ({ page }) => {
  for (const name of ["Villages", "Basin", "Gauges"]) {
    await page.goto(PUZZLES[name].shared);
    await more(page, "Give Up");
    await expect(button(page, "Cancel"), name).toBeFocused();
  }
});

test("Escape on Game Over leaves a way on", async ({ page }) => {
  await startRun(page);
  await button(page, "No Thanks").press("Enter");
  await expect(cell(page, "A1")).toBeFocused();
  await settled(page);
  for (let lives = 3; lives > 0; lives--) {
    await press(page, "Enter", "Tab", "Tab", "Enter");
    if (lives > 1) await press(page, "Shift+Tab", "Shift+Tab");
  }
  await activate(page, "End Run");
  await expect(page.getByRole("dialog", { name: "Game Over" })).toBeVisible();
  await press(page, "Escape");
  await expect(page.locator("main :focus")).toBeVisible();
  await activate(page, "Try Again");
  await expect(page.getByRole("heading", { level: 1, name: "Wellspring" })).toBeFocused();
});

test("each page takes focus, and has a title of its own", async ({ page }) => {
  await page.goto("./");
  for (const name of ["Levels", "Past Days", "Stats", "Settings"]) {
    await activate(page, name);
    await expect(page.getByRole("heading", { level: 1, name })).toBeFocused();
    await expect(page).toHaveTitle(`${name} – Wellspring`);
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1, name: "Wellspring" })).toBeFocused();
    await expect(page).toHaveTitle("Wellspring");
  }
});

test("focus shows even while it rests between two screens", async ({ page }) => {
  await page.goto("./");
  await tabTo(page, button(page, "Start Game"));
  const seen = await page.getByRole("main").evaluateHandle((main) => {
    const ring = () => getComputedStyle(main, "::after").borderTopWidth;
    const widths = [ring()];
    main.addEventListener("focus", () => widths.push(ring()), { once: true });
    return widths;
  });
  await press(page, "Enter");
  await expect(cell(page, "A1")).toBeFocused();
  expect(await seen.jsonValue()).toEqual(["0px", "3px"]);
});

test("a panel control keeps focus while it changes the board", async ({ page }) => {
  await page.goto("?screen=basin");
  const { size } = await readBasinBoard(page);
  const slider = page.getByRole("slider", { name: "Size" });
  await openBoardSettings(page);
  await tabTo(page, slider);
  await press(page, "ArrowRight");
  await expect(page.getByRole("gridcell")).toHaveCount((size + 1) ** 2);
  await expect(slider).toBeFocused();
});
