// Packs and single boards, as they come out on paper.

import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { alert, answer, button, more, status } from "../support/locators.js";
import { isGrey, print, scan } from "../support/paper.js";
import { PUZZLES } from "../support/puzzles.js";
import { choose } from "../support/workshop.js";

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

test("a pack of 30 has the answers of its boards, and its link gives it again", async ({
  page,
}) => {
  test.slow();
  await ask(page, { puzzle: "Basin", count: 30, perPage: 4, grades: ["Medium", "Hard"] });
  await expectReady(page, 16);
  const sheets = await print(page, "A4");
  expect(sheets).toHaveLength(16);
  const codes = all(sheets.slice(0, 8), /Board code: ?([\w-]{9})/g);
  const answers = all(sheets.slice(8), /The springs? (?:is|are) at ([^.]+)\./g);
  expect(new Set(codes).size).toBe(30);
  expect(all(sheets.slice(0, 8), /(springs are at)/g)).toEqual([]);

  await page.reload();
  await expectReady(page, 16);
  const printed = await page.getByText(/^Board code:/).allTextContents();
  expect(printed.map((line) => line.slice(-9))).toEqual(codes);
  for (const [index, code] of codes.entries()) {
    await page.goto(`?code=${code}`);
    const springs = deduceSprings(await readBasinBoard(page));
    expect(answers[index].split(/, | and /).sort(), code).toEqual(springs.sort());
  }
});

for (const puzzle of ["Basin", "Gauges", "Villages", "Water Path", "Atlas"]) {
  test(`${puzzle} fits A4 and Letter in every layout, in black and white`, async ({ page }) => {
    const count = puzzle === "Atlas" ? 0 : 4;
    await ask(page, { puzzle, count, perPage: 4, grades: count ? ["Hard"] : [] });
    for (const perPage of [4, 2, 1]) {
      await choose(page, String(perPage));
      const pages = Math.ceil((count || 3) / perPage) + 1;
      await expectReady(page, pages);
      for (const format of ["A4", "Letter"]) {
        const sheets = await print(page, format);
        expect(all(sheets, /Page (\d+) of/g)).toHaveLength(pages);
        expect(sheets, `${perPage} to a page of ${format}`).toHaveLength(pages);
      }
    }
    const sheets = await print(page, "A4");
    expect(sheets[0].text).toContain("Name:");
    expect([await isGrey(sheets[0]), await isGrey(sheets.at(-1))]).toEqual([true, true]);
    const scanned = await scan(sheets[0]);
    await expect(page.getByRole("link", { name: "Play board 1" })).toHaveAttribute("href", scanned);
    await page.goto(scanned);
    await expect(page.getByRole("grid")).toBeVisible();
  });
}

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

for (const [name, { shared }] of Object.entries(PUZZLES)) {
  test(`one board of ${name} prints on a page, and its answer on a second`, async ({ page }) => {
    await page.addInitScript("window.print = () => { window.printed = true }");
    await page.goto(shared);
    await page.getByRole("gridcell").first().waitFor();
    expect(await print(page, "Letter")).toHaveLength(1);
    await more(page, "Print");
    await answer(page, "Print with Answer");
    await page.waitForFunction("window.printed");
    const sheets = await print(page, "Letter");
    expect(sheets.map(({ text }) => text.includes("Answer"))).toEqual([false, true]);
  });
}
