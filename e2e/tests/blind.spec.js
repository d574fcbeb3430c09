// What a screen reader is given: names, live regions and the answers to query keys.

import { PATH, press, tabTo, walkTo } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import { button, settled, status } from "../support/locators.js";
import { openBoardSettings } from "../support/panel.js";
import { cell, cheapestRoute, readPathBoard } from "../support/path-player.js";

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

function beside(position, side) {
  const [across, down] = STEPS[side];
  return String.fromCharCode(position.charCodeAt(0) + across) + (Number(position.slice(1)) + down);
}

/** The cells that a text names, with runs such as "C1 to F1" spelt out. */
function cellsIn(text) {
  return [...text.matchAll(/\b([A-Z]\d+)(?: to ([A-Z]\d+))?/g)].flatMap(([, from, to = from]) => {
    const run = [from];
    const side = from[0] === to[0] ? "south" : "east";
    while (run.at(-1) !== to && run.length < 32) run.push(beside(run.at(-1), side));
    return run;
  });
}

async function open(page, link) {
  await page.goto(link);
  await tabTo(page, page.getByRole("gridcell"));
}

/** Presses a key, and returns what the status region then announces. */
async function ask(page, key) {
  const before = await status(page).textContent();
  await press(page, key);
  await expect.poll(() => status(page).textContent()).not.toBe(before);
  return (await status(page).textContent()).trim();
}

/** Returns a function that gives the text of each live region that changed since its last call. */
async function watchLiveRegions(page) {
  await page.evaluate(() => {
    window.announced = [];
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
      const observer = new MutationObserver(() => {
        const heard = region.cloneNode(true);
        for (const hidden of heard.querySelectorAll("[aria-hidden=true]")) hidden.remove();
        if (heard.textContent.trim()) announced.push(heard.textContent.trim());
      });
      observer.observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  return () =>
    page.evaluate(async () => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return announced.splice(0).sort();
    });
}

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
