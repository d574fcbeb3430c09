// Packs, single boards and the lesson, as they come out on paper.

import { readFileSync } from "node:fs";
import { basinCode } from "../support/basin-codes.js";
import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { alert, answer, button, more, status } from "../support/locators.js";
import { isGrey, print, scan } from "../support/paper.js";
import { cell } from "../support/path-player.js";
import { PUZZLES } from "../support/puzzles.js";
import { handedOver } from "../support/share.js";
import { choose } from "../support/workshop.js";

const MADE_LINKS = new URL("../../game-core/tests/data/made-links.txt", import.meta.url);

async function ask(page, { puzzle, count, perPage, grades = [] }) {
  await page.goto("?screen=pack");
  await choose(page, puzzle);
  for (const name of grades) await page.getByRole("checkbox", { name }).check();
  if (count) await page.getByLabel("Boards", { exact: true }).fill(String(count));
  await choose(page, String(perPage));
  await button(page, "Make Pack").click();
}

const expectReady = (page, pages) =>
  expect(status(page)).toContainText(`Your pack is ready: ${pages} page`, { timeout: 60_000 });

const all = (sheets, pattern) =>
  sheets.flatMap(({ text }) => [...text.matchAll(pattern)].map(([, found]) => found));

const paperHasLoaded = (page) =>
  page.waitForFunction(() => {
    dispatchEvent(new Event("beforeprint"));
    return document.querySelector(".leaf");
  });

const squeezed = ({ text }) => text.replaceAll(" ", "");

/** A4, Letter asked for in landscape, and Letter as small as Safari leaves it. */
async function expectSheets(page, count) {
  const safari = { width: "216mm", height: "266mm", preferCSSPageSize: false };
  for (const paper of [{ format: "A4" }, { format: "Letter", landscape: true }, safari]) {
    const sheets = await print(page, paper);
    expect(all(sheets, /Page (\d+) of/g)).toHaveLength(count);
    expect(sheets, JSON.stringify(paper)).toHaveLength(count);
  }
}

test("a pack has the answers of its boards, its link gives it again, and it can be played", async ({
  page,
}) => {
  await ask(page, { puzzle: "Basin", count: 6, perPage: 4, grades: ["Medium", "Hard"] });
  await expectReady(page, 4);
  const sheets = await print(page);
  const codes = all(sheets.slice(0, 2), /Board code: ?([\w-]{9})/g);
  const answers = all(sheets.slice(2), /The springs? (?:is|are) at ([^.]+)\./g);
  expect(new Set(codes).size).toBe(6);
  expect(all(sheets.slice(0, 2), /(springs are at|screen=pack)/g)).toEqual([]);
  expect(squeezed(sheets[3])).toContain(page.url());

  await page.reload();
  await expectReady(page, 4);
  const printed = await page.getByText(/^Board code:/).allTextContents();
  expect(printed.map((line) => line.slice(-9))).toEqual(codes);
  await page.getByRole("checkbox", { name: "Answer sheets" }).uncheck();
  await expectReady(page, 2);
  expect(squeezed((await print(page))[0])).toContain(page.url());

  await page.goto((await handedOver(page, button(page, "Play Link"))).split("\n")[1]);
  await expect(button(page, "Print")).toBeVisible();
  await expect(page.getByText("Answer")).toHaveCount(0);
  await page.getByRole("link", { name: "6. Basin · Hard" }).click();
  const springs = deduceSprings(await readBasinBoard(page));
  expect(answers[5].split(/, | and /).sort()).toEqual(springs.sort());
});

for (const [puzzle, perPage] of [
  ["Gauges", 4],
  ["Villages", 2],
  ["Water Path", 1],
  ["Atlas", 1],
]) {
  test(`${puzzle}, ${perPage} to a page, fits any paper in black and white`, async ({ page }) => {
    const count = puzzle === "Atlas" ? 0 : 3;
    await ask(page, { puzzle, count, perPage, grades: count ? ["Hard"] : [] });
    const pages = Math.ceil(3 / perPage) + 1;
    await expectReady(page, pages);
    await expectSheets(page, pages);
    const sheets = await print(page);
    expect(sheets[0].text).toContain("Name:");
    expect([await isGrey(sheets[0]), await isGrey(sheets.at(-1))]).toEqual([true, true]);
    if (perPage > 1) return;
    const scanned = await scan(sheets[0]);
    await expect(page.getByRole("link", { name: "Play board 1" })).toHaveAttribute("href", scanned);
    await page.goto(scanned);
    await expect(page.getByRole("grid")).toBeVisible();
  });
}

test("a choice of other boards puts the pack away, and Back returns to it", async ({ page }) => {
  await ask(page, { puzzle: "Water Path", count: 2, perPage: 2 });
  await expectReady(page, 2);
  await page.getByLabel("Boards", { exact: true }).fill("3");
  await expect(page).toHaveURL("./?screen=pack");
  await expect(status(page)).toBeEmpty();
  await expect(page.getByRole("article")).toHaveCount(0);
  await page.goBack();
  await expectReady(page, 2);
  await expect(page.getByLabel("Boards", { exact: true })).toHaveValue("2");
});

test("a long pack shows its progress, and can be cancelled", async ({ page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await ask(page, { puzzle: "Gauges", count: 60, perPage: 1, grades: ["Medium", "Hard"] });
  await expect(page.getByRole("progressbar")).toContainText(/ of \d+…/);
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Cancelled.");
  await expect(page.getByRole("article")).toHaveCount(0);
});

test("a bad count or a bad link names its cause", async ({ page }) => {
  await ask(page, { puzzle: "Basin", count: 61, perPage: 2 });
  await expect(alert(page, "from 1 to 60")).toBeVisible();
  await page.goto("?screen=pack&pack=P0abc");
  await expect(alert(page, "This code is cut short.")).toBeVisible();
});

const SINGLES = {
  ...Object.fromEntries(Object.entries(PUZZLES).map(([name, { shared }]) => [name, shared])),
  "the Atlas": "?atlas=sicily-2",
  "size 32": `?code=${basinCode({ size: 32 })}`,
  "a setter": readFileSync(MADE_LINKS, "utf8").match(/\?board=\S+/)[0],
};

for (const [name, link] of Object.entries(SINGLES)) {
  test(`one board of ${name} prints with its link, and its answer on a second page`, async ({
    page,
  }) => {
    await page.addInitScript("window.print = () => { window.printed = true }");
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(link);
    await page.getByRole("gridcell").first().waitFor();
    await expect(page.locator(".leaf")).toHaveCount(0);
    // The browser's own Print.
    await paperHasLoaded(page);
    const [blank, ...rest] = await print(page);
    expect([rest, await isGrey(blank), await scan(blank)]).toEqual([[], true, page.url()]);
    expect(squeezed(blank)).toContain(page.url());
    if (!(name in PUZZLES)) return;

    await more(page, "Print");
    await answer(page, "Print with Answer");
    await page.waitForFunction("window.printed");
    const sheets = await print(page);
    expect(sheets.map(({ text }) => text.includes("Answers"))).toEqual([false, true]);
  });
}

test("a board in play prints blank, with a code that can be typed as printed", async ({ page }) => {
  await page.goto("?code=B0B0bgTL9");
  const [spring] = deduceSprings(await readBasinBoard(page));
  await paperHasLoaded(page);
  const [blank] = await print(page);
  expect(blank.text).toMatch(/Circle the hidden springs.*Find \d springs.*Board code: ?B0B0bgTL9/);
  await expect(page.locator(".leaf-code code").first().locator(".digit")).toHaveText([
    "0",
    "0",
    "9",
  ]);
  await cell(page, spring).click();
  await page.keyboard.press("h");
  const [played] = await print(page);
  const [before, after] = [await blank.pixels(), await played.pixels()];
  expect(Buffer.from(before.data).equals(after.data)).toBe(true);
});

test("the lesson prints as two pages for pupils and one for the teacher", async ({ page }) => {
  await page.goto("?screen=sets");
  await page.getByRole("link", { name: "Print", exact: true }).click();
  await expectReady(page, 3);
  await expectSheets(page, 3);
  const sheets = await print(page);
  expect(all(sheets, /(Worked example|not been tried in a class)/g)).toHaveLength(5);
  for (const sheet of sheets) expect(await isGrey(sheet)).toBe(true);
  expect(await scan(sheets[2])).toMatch(/\?set=water&guest=1$/);

  await page.goto("?set=water");
  await expect(page.getByText("0 of 8 solved").first()).toBeVisible();
  expect(await print(page)).toHaveLength(2);
});
