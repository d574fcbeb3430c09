// What a screen reader is given: names, live regions and the answers to query keys.

import { PATH, press, walkTo } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import { ask, cellsIn, open, watchLiveRegions } from "../support/hearing.js";
import { button, settled, status } from "../support/locators.js";
import { openBoardSettings } from "../support/panel.js";
import { cell, cheapestRoute, readPathBoard } from "../support/path-player.js";

test("Water Path answers questions about the board and the path", async ({ page }) => {
  await open(page, PATH);
  const board = await readPathBoard(page);
  expect(await ask(page, "n")).toBe(
    `North: edge. East: ${board.get("B1")}. South: ${board.get("A2")}. West: edge.`,
  );
  for (const key of ["r", "c"]) {
    const runs = (await ask(page, key)).split(". ");
    const kinds = runs.flatMap((run) => cellsIn(run).map((at) => [at, run.match(/, (\w+)/)[1]]));
    expect(kinds).toEqual([...board].filter(([at]) => at.includes(key === "r" ? "1" : "A")));
  }
  await press(page, "Enter", "j");
  await expect(cell(page, [...board].find(([, kind]) => kind === "canal")[0])).toBeFocused();
  expect(await ask(page, "w")).toBe("The path ends at A1, with 13 drops left.");
  await press(page, "e");
  await expect(cell(page, "A1")).toBeFocused();
});

test("a stat speaks only when its value changes, and a refusal each time", async ({ page }) => {
  await page.goto("./");
  await button(page, "Start Game").click();
  const [, next] = cheapestRoute(await readPathBoard(page));
  await expect(status(page)).toHaveCount(1);
  await expect(page.locator("[aria-live=polite][aria-atomic=true]")).toHaveCount(5);
  const announced = await watchLiveRegions(page);

  await expect(cell(page, "A1")).toBeFocused();
  await settled(page);
  await walkTo(page, next);
  expect(await announced()).toEqual([]);
  for (let tries = 0; tries < 3; tries++) {
    await press(page, "Enter");
    expect(await announced()).toEqual(["Start at the well, in the top left corner."]);
  }
  await press(page, "Control+Home", "Enter");
  expect(await announced()).toEqual(["Laid A1."]);
  await walkTo(page, next);
  await press(page, "Enter");
  expect(await announced()).toEqual([`Laid ${next}.`, "Water 1 of 15"]);
  await button(page, "Reset Path").click();
  expect(await announced()).toEqual(["Lives 2 of 3", "Path cleared.", "Water 0 of 15"]);
});

test("every panel control has a name, a value and a state", async ({ page }) => {
  await open(page, "?screen=basin");
  await openBoardSettings(page);
  for (const name of ["Size", "Springs", "Aging", "Reach"]) {
    await expect(page.getByRole("slider", { name, exact: true })).toHaveValue(/^\d+$/);
  }
  await expect(page.getByRole("textbox", { name: "Terrain seed" })).toHaveValue(/^\d+$/);
  await expect(page.getByRole("textbox", { name: "Board code" })).toHaveValue(/^.{9}$/);
  const walls = page.getByRole("group", { name: "Walls" });
  await expect(walls.getByRole("checkbox", { name: /North|East|South|West/ })).toHaveCount(4);
  for (const axis of ["size", "springs", "walls", "aging", "reach", "terrain seed"]) {
    const lock = button(page, `Lock ${axis}`);
    await expect(lock).toHaveAttribute("aria-pressed", "false");
    await lock.press("Space");
    await expect(lock).toHaveAttribute("aria-pressed", "true");
  }
});

test("decorative emoji are silent", async ({ page }) => {
  await page.goto("./");
  await button(page, "Start Game").click();
  await readPathBoard(page);
  const browser = await page.context().newCDPSession(page);
  const { nodes } = await browser.send("Accessibility.getFullAXTree");
  const names = nodes.filter((node) => !node.ignored).map((node) => node.name?.value ?? "");
  expect(names).toContain("A1, well");
  expect(names.filter((name) => /\p{Extended_Pictographic}/u.test(name))).toEqual([]);
});
