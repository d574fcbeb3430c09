// Gauges, played by mouse and by touch. Every answer is worked out from accessible names.

import { expect, test } from "../support/fixtures.js";
import {
  deduceGauges,
  EASY,
  HARD,
  MISTY,
  readGaugesBoard,
  rulesOf,
  solveGaugesBoard,
} from "../support/gauges-player.js";
import {
  alert,
  answer,
  button,
  dialog,
  expectSelected,
  figure,
  link,
  more,
  positionsOf,
  settled,
  status,
  title,
} from "../support/locators.js";
import { codeField, openBoardSettings, slider } from "../support/panel.js";
import { cell, layPath as choose } from "../support/path-player.js";
import { DRAGS, middle, PHONE } from "../support/pointers.js";

test.use({ reducedMotion: "reduce" });

const cellsNamed = (page, name) => page.getByRole("gridcell", { name });
const expectCells = (page, name, positions) =>
  expect.poll(() => positionsOf(cellsNamed(page, name))).toEqual([...positions].sort());
const fact = (page, text) => page.locator(".facts").getByText(text, { exact: true });
const result = (page) => dialog(page, "Solved!");
const shared = async (page) => (await page.waitForFunction("window.shared")).jsonValue();

/** Opens a board, and finds its springs and the cells that drain to dry shore or a 0. */
async function open(page, query) {
  await page.goto(query);
  const board = await readGaugesBoard(page);
  const rules = rulesOf(board);
  const dry = [...rules.values()].filter(({ most }) => most === 0).flatMap(({ cells }) => cells);
  return { board, rules, springs: deduceGauges(board), dry: [...new Set(dry)] };
}

test.beforeEach(({ page }) =>
  page.addInitScript("navigator.share = async ({ text }) => { window.shared = text }"),
);

test("a Hard board is won by mouse, and wrong springs cost nothing", async ({ page }) => {
  const { board, rules, springs, dry } = await open(page, HARD);
  await expect(fact(page, "Hard")).toBeVisible();
  await expect(page.getByText("Place 6 springs")).toBeInViewport();

  await cell(page, dry[0]).click();
  await expect(status(page)).toContainText("It wets dry shore at");
  await expect(cellsNamed(page, "dry shore, over").first()).toBeVisible();
  await button(page, "Undo").click();
  const [first, second] = rules.get("H4").cells;
  await cell(page, first).click();
  await expect(cell(page, "H4")).toHaveAccessibleName(/gauge 1, met,/);
  await cell(page, second).click();
  await expect(cell(page, "H4")).toHaveAccessibleName(/gauge 1, over,/);
  await expect(fact(page, "2 of 6 springs")).toBeVisible();

  await solveGaugesBoard(page);
  await expect(result(page)).toContainText(/3 of 3 stars.*with no hint/);
  await expect(result(page)).not.toContainText("clean");
  await answer(page, "Share");
  expect(await shared(page)).toMatch(
    new RegExp(`^Wellspring · Gauges.*Hard\\n★★★.*\\n.*\\${HARD}$`),
  );

  await page.reload();
  await expectSelected(page, springs);
  await button(page, "Next Board").click();
  await expectSelected(page, []);
  expect(await readGaugesBoard(page)).not.toEqual(board);
  await expect(fact(page, "Hard")).toBeVisible();
});

test("three clues stay shaded, and a met gauge rules out its land in one step", async ({
  page,
}) => {
  const { rules, springs, dry } = await open(page, HARD);
  await choose(page, ["H1", "G2", "E3", "H7"]);
  await expectCells(page, /, pinned,/, ["G2", "E3", "H7"]);
  await expect(page.locator(".facts .chosen")).toHaveText([/^\s*G2 needs 3 more/, /E3/, /H7/]);
  await more(page, "Clear Shading");
  await expectCells(page, /, pinned,/, []);

  const { cells } = rules.get("H7");
  await choose(page, [...cells.filter((at) => springs.includes(at)), "H7"]);
  await expect(status(page)).toContainText("Choose it again to rule out");
  await cell(page, "H7").click();
  const rest = cells.filter((at) => !springs.includes(at));
  await expectCells(page, /ruled out/, rest);
  await button(page, "Cross Out Dry Land").click();
  await expectCells(page, /ruled out/, new Set([...rest, ...dry]));
  await button(page, "Undo").click();
  await expectCells(page, /ruled out/, rest);
  await button(page, "Undo").click();
  await expectCells(page, /ruled out/, []);
  await solveGaugesBoard(page);
  await expect(result(page)).toContainText(/3 of 3 stars.*A clean solve/);
});

test("a hint points to a mistake first, and everything survives a reload", async ({ page }) => {
  const { springs, dry } = await open(page, HARD);
  await cell(page, dry[0]).click();
  await cell(page, springs[0]).click({ button: "right" });
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(`There is no spring at ${dry[0]}.`);

  await page.reload();
  await expect(status(page)).toContainText(`There is no spring at ${dry[0]}.`);
  await expectSelected(page, [dry[0]]);
  await cell(page, dry[0]).click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(`${springs[0]} should not be ruled out`);
  await more(page, "Restart");
  await expect(fact(page, "2 hints")).toBeVisible();
  await solveGaugesBoard(page);
  await expect(result(page)).toContainText(/2 of 3 stars.*2 hints/);
});

test("giving up names the answer and the wrong springs, and earns one star", async ({ page }) => {
  const { springs, dry } = await open(page, EASY);
  await cell(page, dry[0]).click();
  await more(page, "Give Up");
  await answer(page, "Show the Answer");
  await expectCells(page, /, answer,/, springs);
  await expectCells(page, /, wrong,/, [dry[0]]);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(`Your spring at ${dry[0]} is wrong.`);
  await solveGaugesBoard(page);
  await expect(result(page)).toContainText("1 of 3 stars");
});

test("practice is a board like any other, and its reasoning is shown step by step", async ({
  page,
}) => {
  await page.goto(EASY);
  await button(page, "More").click();
  await link(page, "The total").click();
  await expect(fact(page, "Practice: The total")).toBeVisible();
  await expect(page).toHaveURL(/\?gauges=G1/);
  await solveGaugesBoard(page);
  await expect(result(page)).toContainText("Hardest technique: The total.");

  await answer(page, "Show Reasoning");
  const reasoning = dialog(page, "The reasoning");
  const count = Number((await reasoning.textContent()).match(/Step 1 of (\d+)/)[1]);
  const [pictures, words] = [new Set(), []];
  await settled(page);
  for (let step = 1; step <= count; step++) {
    await expect(reasoning).toContainText(`Step ${step} of`);
    pictures.add(await reasoning.locator(".reasoning-picture").innerHTML());
    words.push(await reasoning.locator(".gist").textContent());
    await page.keyboard.press("Enter");
  }
  expect(pictures.size).toBe(count);
  expect(words.join()).toContain(": The total.");
  await page.keyboard.press("Escape");
  await expect(button(page, "Show Reasoning")).toBeFocused();

  const solved = page.url();
  await answer(page, "Next Board");
  await expect(page).not.toHaveURL(solved);
  await expect(fact(page, "Practice: The total")).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  /** The board and every control of a move are in view, and the board is where it was. */
  async function expectFit(page, place) {
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("gridcell").last()).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
  }

  test("a Hard board of size 12 fits, and is won by touch", async ({ page }) => {
    const { rules, springs } = await open(page, "?gauges=G0DBXJRJup1gA385d");
    await expect(fact(page, "Hard, in mist")).toBeVisible();
    const place = await page.getByRole("grid").boundingBox();
    await expectFit(page, place);

    const spare = rules.get("total").cells.filter((at) => /^[B-D]3$/.test(at));
    await page.getByRole("radio", { name: "Rule out" }).check();
    await DRAGS.finger(page, [await middle(cell(page, "B3")), await middle(cell(page, "D3"))]);
    await expectCells(page, /ruled out/, spare);
    await cell(page, "I9").tap();
    await expectCells(page, /, pinned,/, ["I9"]);
    await expectFit(page, place);

    await page.getByRole("radio", { name: "Spring" }).check();
    for (const spring of springs) await cell(page, spring).tap();
    await expect(result(page)).toContainText("3 of 3 stars");
  });

  test("hints finish a board in three stages each, and lead to practice", async ({ page }) => {
    const { springs } = await open(page, MISTY);
    const place = await page.getByRole("grid").boundingBox();
    const stages = [/^Look at /, /\?$/, /(is a spring|are springs|Rule out .*)\.$/];
    // Playwright scrolls the page to retry a tap that came too soon, which would move the board.
    const tap = (name) => settled(page).then(() => button(page, name).tap());
    while (!(await status(page).textContent()).startsWith("Every clue is met")) {
      for (const words of stages) {
        await tap("Hint");
        await expect(status(page)).toHaveText(words);
      }
      await expectFit(page, place);
      await tap("Apply Hint");
      await expect(status(page)).toHaveText(/^(Hint applied|Every clue is met)/);
    }
    await expectSelected(page, springs);
    await expect(result(page)).toContainText("1 of 3 stars");
    await link(page, /^Practise: (Overlap|Adding up)$/).click();
    await expect(fact(page, /^Practice: (Overlap|Adding up)$/)).toBeVisible({ timeout: 60_000 });
  });
});

test("a first board is Easy, and the panel leads to any other", async ({ page }) => {
  await page.goto("?screen=gauges");
  await expect(fact(page, "Easy")).toBeVisible();
  await settled(page);
  await openBoardSettings(page);
  await slider(page, "Size").fill("9");
  await expect(page.getByRole("grid", { name: "Gauges, 9 by 9" })).toBeVisible();
  await button(page, "Lock size").click();
  await page.getByRole("checkbox", { name: "Mist" }).click();
  await expect(fact(page, "Easy, in mist")).toBeVisible();
  await button(page, "Hard").click();
  await expect(fact(page, "Hard, in mist")).toBeVisible();
  const board = await readGaugesBoard(page);
  expect([board.size, deduceGauges(board).length]).toEqual([9, board.total]);
  await expect(cellsNamed(page, /gold shore|dry shore/)).toHaveCount(0);

  await codeField(page).fill(`${HARD.slice(8, -1)}0`);
  await codeField(page).press("Enter");
  await expect(alert(page, "mistyped")).toBeVisible();
  await codeField(page).fill(`Try this one: ${new URL(HARD, page.url())}`);
  await codeField(page).press("Enter");
  await expect(page).toHaveURL(`./${HARD}`);
  await expect(slider(page, "Springs")).toHaveValue("6");
});

test("settings that cannot reach their grade give the hardest that they can", async ({ page }) => {
  await page.goto(HARD);
  await readGaugesBoard(page);
  await openBoardSettings(page);
  // Technique 3 has nothing to count with two springs.
  await slider(page, "Springs").fill("2");
  await expect(fact(page, "0 of 2 springs")).toBeVisible({ timeout: 60_000 });
  await expect(fact(page, /^(Easy|Medium)$/)).toBeVisible();
});

test("the daily rises through the week, and has a streak of its own", async ({ page }) => {
  for (const [day, grade, streak] of [
    ["2027-01-03", "Hard, in mist", "1 day"],
    ["2027-01-04", "Easy", "2 days"],
  ]) {
    await page.clock.setFixedTime(`${day}T12:00`);
    await page.goto("?screen=daily-gauges");
    await expect(fact(page, grade)).toBeVisible();
    await solveGaugesBoard(page);
    await expect(result(page)).toContainText(`Streak: ${streak}`);
  }
  await expect(title(page)).toHaveText(/^Daily Gauges · .*4.*2027$/);
  await answer(page, "Share");
  expect(await shared(page)).toContain("screen=daily-gauges&date=2027-01-04");

  await page.goto("?screen=stats");
  const card = (name) => page.getByRole("region", { name, exact: true });
  await expect(figure(card("Gauges"), "Best streak")).toHaveText("2");
  await expect(link(card("Basin"), "Daily Basin")).toBeVisible();
});
