// Export and import, which never takes anything away.

import { deduceSprings, inland, marks, readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { button, expectSelected, link, positionsOf, title, viaMenu } from "../support/locators.js";
import { cell, DIRECT, expectFigures, layPath, startRun } from "../support/path-player.js";
import {
  expectStatus,
  exportFile,
  FIXTURE,
  fileOf,
  importFile,
  notices,
  RECORDS,
  seed,
  stored,
} from "../support/saves.js";

const RUN = RECORDS["run:7"];
const BOARD = "basin:O4PFdM_HX";
const found = (page) => positionsOf(page.getByRole("gridcell", { name: /spring \d/ }));

// After the fixture was played: an import brings times that lie in the future back to now.
test.beforeEach(({ page }) => page.clock.setSystemTime("2027-02-01T12:00Z"));

test("the first release's save imports and opens", async ({ page }) => {
  await page.goto("?screen=settings");
  await importFile(page, FIXTURE);
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await viaMenu(page, "Resume Game");
  await expect(title(page)).toHaveText(/^Level 12/);
  await expectFigures(page, "Lives 2 of 3", "Points 4,110");
  await expectSelected(page, ["A1"]);
  await page.goto("?code=O4PFdM_HX");
  await expect.poll(() => found(page)).toEqual([RECORDS[BOARD].locked]);
  await expect(cell(page, "B1")).toHaveAccessibleName(/ruled out/);
  await expect(notices(page)).toHaveText("");
});

test("an export brings a run to a browser whose own run and settings stay", async ({ page }) => {
  await startRun(page);
  await layPath(page, DIRECT.slice(0, 3));
  await viaMenu(page, "Settings");
  await page.getByRole("checkbox", { name: "Timer" }).check();
  const file = await exportFile(page);
  await page.evaluate(() => localStorage.clear());
  await seed(page, { "run:7": RUN, scores: RECORDS.scores, settings: RECORDS.settings });

  await page.goto("?screen=settings");
  await importFile(page, file);
  await expect(page.getByRole("checkbox", { name: "Timer" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await importFile(page, file);
  await expectStatus(page, "You already have everything in that file.");
  await viaMenu(page, "Resume Game");
  await expectSelected(page, DIRECT.slice(0, 3));
  await expectFigures(page, "High score 4,110");
  await link(page, "Main Menu").click();
  await button(page, "Switch to your other run: level 12, 4,110 points").click();
  await expectFigures(page, "Level 12", "Lives 2 of 3");
});

test("a board that is open keeps its springs and marks, and gains the file's", async ({
  page,
  context,
}) => {
  await page.goto("?code=O4PFdM_HX");
  const springs = deduceSprings(await readBasinBoard(page));
  const others = (await positionsOf(inland(page))).filter((at) => !springs.includes(at));
  await cell(page, springs[0]).click();
  for (const at of others.slice(0, 2)) await cell(page, at).click({ button: "right" });
  await expect(marks(page)).toHaveCount(2);

  const settings = await context.newPage();
  await settings.goto("?screen=settings");
  const later = { stamp: Date.parse("2027-02-02"), locked: "", ruled_out: others[2] };
  await importFile(settings, fileOf({ [BOARD]: { ...RECORDS[BOARD], ...later } }));
  await expect.poll(() => positionsOf(marks(page))).toEqual(others.slice(0, 3));
  expect(await found(page)).toEqual([springs[0]]);
});

test("a run outlives a later end that came less far, and even a further one", async ({ page }) => {
  const ended = (level, score) => ({
    "run:7": {
      format: 1,
      stamp: RUN.stamp + 9,
      played: RUN.played + 9,
      ended: true,
      reached: { level, score, strict: false },
    },
  });
  await seed(page, { "run:7": RUN });
  await page.goto("?screen=settings");
  await importFile(page, fileOf(ended(2, 140)));
  await expectStatus(page, /Progress imported|already have everything/);
  await link(page, "Main Menu").click();
  await expect(page.getByText("Your run: level 12, 4,110 points")).toBeVisible();

  await link(page, "Settings").click();
  await importFile(page, fileOf(ended(13, 4700)));
  await expectStatus(page, "Progress imported: 0 new, 1 updated.");
  await link(page, "Main Menu").click();
  await button(page, "Switch to your other run: level 12, 4,110 points").click();
  await expectFigures(page, "Level 12", "Lives 2 of 3");
});

test("a file that an editor resaved imports the same, up to 32 MB", async ({ page }) => {
  const reversed = (_, value) =>
    typeof value === "object" ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const indented = JSON.stringify(JSON.parse(FIXTURE), reversed, "\t");
  const resaved = `\ufeff${indented.replaceAll("\n", "\r\n")}`;
  await page.clock.setFixedTime("2027-02-01T12:00Z");
  await page.goto("?screen=settings");
  const exports = [];
  for (const content of [FIXTURE, Buffer.from(resaved, "utf16le"), resaved.padEnd(6_000_000)]) {
    await page.evaluate(() => localStorage.clear());
    await importFile(page, content);
    await expectStatus(page, `Progress imported: ${Object.keys(RECORDS).length} new`);
    exports.push(await exportFile(page));
    await expectStatus(page, "Your progress was exported.");
  }
  expect(JSON.parse(exports[0]).records).toMatchObject({ "run:7": RUN, scores: RECORDS.scores });
  expect(new Set(exports).size).toBe(1);
});

test("a wrong file is refused with its cause, and nothing changes", async ({ page }) => {
  await seed(page, { "lesson:1": RECORDS["lesson:1"] });
  await page.goto("?screen=settings");
  await expect(title(page)).toHaveText("Settings");
  const before = await stored(page);
  for (const [content, cause] of [
    ["", "is empty"],
    ['{"app":"another","format":1,"records":{}}', "not a Wellspring progress file"],
    [FIXTURE.slice(0, 900), "cut short"],
    [Buffer.from("89504e470d0a1a0a0000000d", "hex"), "not valid text"],
    [Buffer.from(fileOf({ é: {} }), "latin1"), "not valid text"],
    [FIXTURE.replace('"format":1', '"format":2'), "newer Wellspring"],
    [FIXTURE.padEnd(32_000_001), "over the limit of 32 MB"],
  ]) {
    await importFile(page, content);
    await expectStatus(page, cause);
    expect(await stored(page)).toEqual(before);
  }
});

test("a damaged record is named, the rest comes in, and the language stays", async ({ page }) => {
  const settings = { format: 1, language: "fr", timer: true, chosen: { language: 1, timer: 1 } };
  const damaged = { "run:7": { ...RUN, lives: 99 }, "<b>x</b>": 1 };
  await page.goto("?screen=settings");
  await importFile(page, fileOf({ scores: RECORDS.scores, settings, ...damaged }));
  await expectStatus(page, "It changed these settings: Timer.");
  await expectStatus(page, "were left out: run:7, <b>x</b>.");
  await page.reload();
  await link(page, "Main Menu").click();
  await expect(page.getByText("High score 4,110")).toBeVisible();
});
