// Gauges by keys and by ear: these tests read only the focused cell's name and the status.

import { focusedName, press, tabTo, walkTo } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import { asks, HARD, MISTY, onlyAnswer, readGaugesBoard } from "../support/gauges-player.js";
import { dialog, focusedCell, status } from "../support/locators.js";

test.use({ reducedMotion: "reduce" });

/** The cells of "3 open: B3 to C3 and D4". */
function openCells(words) {
  const [, count = 0, runs = ""] = words.match(/(\d+) open: (.*)/) ?? [];
  const cells = [...runs.matchAll(/([A-Z])(\d+)(?: to ([A-Z])\d+)?/g)].flatMap(
    ([, from, row, to = from]) =>
      [..."ABCDEFGHIJKLMNOP"].filter((at) => from <= at && at <= to).map((at) => at + row),
  );
  expect(cells, words).toHaveLength(Number(count));
  return cells;
}

/** Presses `key`, and gives the new words of the status. */
async function hear(page, key) {
  const before = await status(page).textContent();
  await press(page, key);
  await expect.poll(() => status(page).textContent()).not.toBe(before);
  return (await status(page).textContent()).trim();
}

/** Presses `key` until it comes round again, and gives what `read` makes of each cell on the way. */
async function stepThrough(page, key, read = focusedName) {
  const [names, heard] = [[], []];
  for (;;) {
    await press(page, key);
    const name = await focusedName(page);
    if (names.includes(name)) return heard;
    names.push(name);
    heard.push(await read(page));
  }
}

const longName = (page) => hear(page, "i");
const positionIn = (name) => name.split(",")[0];

test.beforeEach(async ({ page }) => {
  await page.goto(HARD);
  await readGaugesBoard(page);
  await tabTo(page, page.getByRole("gridcell"));
});

test("a Hard board is deduced from what is heard, and won by keys", async ({ page }) => {
  expect(await hear(page, "w")).toMatch(
    /^Gauges, 10 by 10, Hard, ocean all round\. 0 of 6 springs/,
  );
  expect(await hear(page, "e")).toMatch(/cells that drain to dry shore or a 0 are ruled out/);
  const clues = [
    ...(await stepThrough(page, "g", longName)),
    ...(await stepThrough(page, "q", longName)),
  ];
  const total = await hear(page, "t");
  const count = Number(total.match(/^Total (\d+), short/)[1]);
  const springs = onlyAnswer([
    { cells: openCells(total), least: count, most: count },
    ...clues.map((name) => ({ cells: openCells(name), ...asks(name) })),
  ]);

  for (const spring of springs.slice(0, -1)) {
    await walkTo(page, spring);
    expect(await hear(page, "Enter")).toMatch(
      new RegExp(`^Spring placed at ${spring}\\.(?!.* over)`),
    );
  }
  expect((await stepThrough(page, "s")).map(positionIn).sort()).toEqual(springs.slice(0, -1));
  for (const name of await stepThrough(page, "k", longName)) {
    expect(openCells(name), "the last spring meets every clue that is left").toContain(
      springs.at(-1),
    );
  }
  await walkTo(page, springs.at(-1));
  expect(await hear(page, "Space")).toBe("Every clue is met.");
  await expect(dialog(page, "Solved!")).toContainText("3 of 3 stars");
});

test("keys step through a clue's open cells, and compare two clues", async ({ page }) => {
  await press(page, "e", "g");
  const outer = await longName(page);
  expect(await focusedName(page)).toMatch(
    new RegExp(`^H1, gauge 4, needs 4, ${openCells(outer).length} open, height \\d+$`),
  );
  expect(outer).toMatch(/^H1, gauge 4, short, \d+ open: .*, height \d+, drains/);
  expect(await hear(page, "Enter")).toBe(
    `Cells with a dot drain to the 4 at H1. It needs 4 more springs. It has ${openCells(outer).length} open cells.`,
  );
  const feeders = await stepThrough(page, "o");
  expect(feeders.map(positionIn)).toEqual(openCells(outer));
  for (const name of feeders) expect(name).toMatch(/^\w+, feeds H1/);
  expect(await hear(page, "f")).toMatch(/^\w+ feeds gauges? H1/);
  await press(page, "x", "b");
  await expect(focusedCell(page)).toHaveAccessibleName(/^H1, gauge 4, pinned, needs 4/);
  const left = openCells(await longName(page));
  expect(left).toEqual(openCells(outer).slice(1));
  expect(openCells(await hear(page, "p"))).toEqual(left);

  await press(page, "g");
  const inner = openCells(await longName(page));
  const comparison = await hear(page, "v");
  const shared = left.filter((at) => inner.includes(at));
  expect(openCells(`${shared.length} open: ${comparison.match(/Shared: ([^.]*)/)[1]}`)).toEqual(
    shared,
  );
  expect(comparison).toMatch(/H1 needs 4 more.* G2 needs 3 more/);
  expect(await hear(page, "l")).toMatch(/^H1 reads 4, short\. G2 reads 3, short\./);
  expect(await hear(page, "Escape")).toBe("Shading cleared.");
});

test("on Hard, land is named in eight words or fewer, unless long names are asked for", async ({
  page,
}) => {
  const meanWords = async (query) => {
    await page.goto(query);
    const land = (await readGaugesBoard(page)).names.filter((name) => !name.endsWith(", sea"));
    return land.join(" ").split(" ").length / land.length;
  };
  for (const query of [
    HARD,
    MISTY,
    "?screen=daily-gauges&date=2026-01-02",
    "?screen=daily-gauges&date=2026-01-04",
  ]) {
    expect(await meanWords(query), query).toBeLessThanOrEqual(8);
  }
  await page.goto("?screen=settings");
  await page.getByRole("checkbox", { name: "Long cell names" }).check();
  expect(await meanWords(HARD)).toBeGreaterThan(12);
});
