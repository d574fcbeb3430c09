// What a screen reader is given: names, live regions and the answers to query keys.

import { BASIN, focusedName, PATH, press, tabTo, walkTo } from "../support/access.js";
import { deduceSprings, readBasinBoard, wettedShores } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { button, selectedCells, status } from "../support/locators.js";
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
