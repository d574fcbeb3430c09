// Villages, played by mouse, by keys and by touch. Every network is planned from accessible names.

import { focusedName, press, tabTo, walkTo } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import {
  answer,
  button,
  dialog,
  focusedCell,
  link,
  more,
  positionsOf,
  settled,
  status,
  title,
} from "../support/locators.js";
import { codeField } from "../support/panel.js";
import { cell } from "../support/path-player.js";
import { DRAGS, middle, PHONE } from "../support/pointers.js";
import {
  dugCells,
  lesson,
  OWN_ROUTES,
  parResult,
  reachPar,
  toggle,
  VILLAGES,
} from "../support/villages.js";
import { cellsOf, dropsOf, parNetwork, readVillagesBoard } from "../support/villages-player.js";

const fact = (page, text) => page.locator(".facts").getByText(text, { exact: true });
const expectDug = (page, positions) =>
  expect.poll(() => positionsOf(dugCells(page))).toEqual([...positions].sort());

async function shared(page, within) {
  await page.evaluate(() => {
    globalThis.sharedText = undefined;
    delete Navigator.prototype.share;
    navigator.clipboard.writeText = async (text) => {
      globalThis.sharedText = text;
    };
  });
  await (within ? button(within, "Share").click() : more(page, "Share"));
  return (await page.waitForFunction(() => globalThis.sharedText)).jsonValue();
}

test("par is reached by mouse, and stays after a reload", async ({ page }) => {
  await page.goto(VILLAGES);
  const board = await readVillagesBoard(page);
  await expect(
    page.getByText(`Par ${dropsOf(board, parNetwork(board))}`, { exact: true }),
  ).toBeVisible();
  await reachPar(page);
  await expect(parResult(page)).toContainText("3 of 3 stars");
  await expect(parResult(page).getByRole("link", { name: /^Donate/ })).toBeVisible();
  expect(await shared(page, parResult(page))).toMatch(
    /^Wellspring · Villages.*Hard\n★★★ 14 drops on a par of 14, without hints\.\n.*\?villages=V0AgAAAAc1161$/,
  );
  await page.reload();
  await expectDug(page, parNetwork(board));
  await toggle(page, [parNetwork(board)[0]]);
  await expect(status(page)).toHaveText(/solved at par/);
  await button(page, "Next Board").click();
  await expectDug(page, []);
  await expect(fact(page, "Hard")).toBeVisible();
});

test("par is reached by keys, from accessible names alone", async ({ page }) => {
  await page.goto(VILLAGES);
  const board = await readVillagesBoard(page);
  await tabTo(page, page.getByRole("gridcell"));
  for (const village of cellsOf(board, "village")) {
    await press(page, "v");
    expect(await focusedName(page)).toBe(`${village}, village, dry`);
  }
  for (const position of parNetwork(board)) {
    await walkTo(page, position);
    await press(page, "Enter");
    await expect(status(page)).toContainText(
      `Dug ${position} for ${dropsOf(board, [position])} drop`,
    );
  }
  await expect(parResult(page)).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /village, wet/ })).toHaveCount(5);
});

test("the network is heard: moves, names, jumps and the summary", async ({ page }) => {
  await page.goto(lesson(4));
  await tabTo(page, page.getByRole("gridcell"));
  await press(page, "o", "Shift+ArrowRight", "Shift+ArrowRight");
  await expect(status(page)).toHaveText("Dug D1 for 2 drops. 3 used, par 9.");
  await expect(focusedCell(page)).toHaveAccessibleName("D1, rock, dug, wet");
  await press(page, "Shift+ArrowRight");
  await expect(status(page)).toContainText("Village F1 has water.");
  await press(page, "Shift+ArrowUp");
  await expect(status(page)).toHaveText("That is the edge of the board.");
  await press(page, "d", "Delete");
  await expect(status(page)).toContainText("Filled C1: 1 drop back. Village F1 lost its water.");
  await press(page, "w");
  await expect(status(page)).toHaveText(
    "3 used, par 9. Villages F1 and B5 are dry. Dug: D1 and E1. Dug but dry: D1 and E1.",
  );
  await press(page, "r");
  await expect(status(page)).toContainText("D1, rock dug dry.");
  await press(page, "z", "z");
  await expectDug(page, []);
});

for (const [pointer, drag] of Object.entries(DRAGS)) {
  test.describe(`by ${pointer}`, () => {
    if (pointer === "finger") test.use(PHONE);

    async function dragOver(page, positions) {
      await drag(page, await Promise.all(positions.map((at) => middle(cell(page, at)))));
    }

    test("drags dig and fill, each as one undo, and reach par", async ({ page }) => {
      await page.goto(lesson(8));
      await readVillagesBoard(page);
      await dragOver(page, ["A6", "A1"]);
      await expectDug(page, ["A1", "A2", "A3", "A4", "A5", "A6"]);
      await dragOver(page, ["A1", "A4"]);
      await expectDug(page, ["A5", "A6"]);
      await button(page, "Undo").click();
      await button(page, "Undo").click();
      await expectDug(page, []);
      await dragOver(page, ["B6", "B5", "C5", "C4", "G4"]);
      await dragOver(page, ["D4", "D1", "A1"]);
      await expect(parResult(page)).toBeVisible();
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("par is reached by taps, on a board that never moves", async ({ page }) => {
    await page.goto(VILLAGES);
    const network = parNetwork(await readVillagesBoard(page));
    const place = await page.getByRole("grid").boundingBox();
    await button(page, "Hint").tap();
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    for (const position of network) await cell(page, position).tap();
    await expect(parResult(page)).toContainText("with 1 hint");
    const { x, y, ...size } = await page.getByRole("grid").boundingBox();
    expect({ x, y: y + (await page.evaluate(() => scrollY)), ...size }).toEqual(place);
  });
});

test("above par nothing interrupts, and the best result is kept", async ({ page }) => {
  await page.goto(lesson(8));
  await button(page, "Finish").click({ force: true });
  await expect(status(page)).toHaveText("Water every village first.");
  await toggle(page, OWN_ROUTES);
  await expect(status(page)).toContainText("11 drops: 2 stars. Can you do it with 10?");
  await toggle(page, ["E1"]);
  await expect(status(page)).toContainText("12 drops: 1 star.");
  await button(page, "Finish").click();
  await expect(dialog(page, "All watered!")).toContainText("2 of 3 stars");
  await press(page, "Escape");
  await more(page, "Restart");
  await expectDug(page, []);
  await toggle(page, parNetwork(await readVillagesBoard(page)));
  await expect(parResult(page)).toBeVisible();
});

test("Finish ends the solve that counts, and a replay at par changes nothing", async ({ page }) => {
  await page.goto(VILLAGES);
  const board = await readVillagesBoard(page);
  const network = parNetwork(board);
  const spare = cellsOf(board, "ground").find((position) => !network.includes(position));
  await toggle(page, [spare, ...network]);
  await button(page, "Finish").click();
  await expect(dialog(page, "All watered!")).toContainText("2 of 3 stars");
  await press(page, "Escape");
  await more(page, "Restart");
  await expect(fact(page, "Replay")).toBeVisible();
  await toggle(page, network);
  const result = page.getByRole("dialog").filter({ hasText: "Your first result stands" });
  expect(await shared(page, result)).toContain("★★☆");
});

test("a hint has three stages, and comes back after a reload", async ({ page }) => {
  await page.goto(lesson(8));
  await toggle(page, OWN_ROUTES);
  for (const [words, hinted] of [
    ["your way to villages B1 and G4 costs too much.", ["B1", "G4"]],
    ["costs 10 drops. Another way takes only 9.", OWN_ROUTES.slice(1)],
    ["Dig D4: the water can fork there, and reach B1 and G4.", ["D4"]],
  ]) {
    await button(page, "Hint").click();
    await expect(status(page)).toContainText(words);
    expect(await positionsOf(page.getByRole("gridcell", { name: /hinted$/ }))).toEqual(
      hinted.toSorted(),
    );
  }
  await page.goto(VILLAGES);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("no drop is wasted yet");
  await page.reload();
  await expect(status(page)).toContainText("no drop is wasted yet");
});

test("an attempt is kept through another and a reload", async ({ page }) => {
  await page.goto(VILLAGES);
  const [first, second] = parNetwork(await readVillagesBoard(page));
  await toggle(page, [first]);
  await more(page, "Keep This Attempt");
  await toggle(page, [first, second]);
  await page.reload();
  await more(page, /^Return to Kept Attempt/);
  await expectDug(page, [first]);
  await button(page, "Undo").click();
  await expectDug(page, [second]);
});

test("giving up outlines a par network, which earns one star", async ({ page }) => {
  await page.goto(lesson(8));
  await more(page, "Give Up");
  await answer(page, "Show the Answer");
  const outlined = page.getByRole("gridcell", { name: /in the par network/ });
  await expect(outlined).toHaveCount(10);
  await toggle(page, await positionsOf(outlined));
  await expect(dialog(page, "All watered!")).toContainText(/1 of 3 stars.*after giving up/);
});

test("the lessons lead to graded boards and codes", async ({ page }) => {
  await page.goto(lesson(1));
  await reachPar(page);
  await expect(link(page, "Next Lesson")).toHaveAccessibleDescription(
    /^Right on par! 3 of 3 stars/,
  );
  await answer(page, "Next Lesson");
  await expect(link(page, "Lesson 1, done")).toBeVisible();
  await expect(title(page)).toHaveText(/lesson 2 of 8/i);
  await button(page, "Medium").click();
  await expect(fact(page, "Medium")).toBeVisible();
  expect(await shared(page)).toMatch(/Can you water [34] villages.*\n.*\?villages=V0/);
  await settled(page);
  await codeField(page).fill("V0AgAAAAc1162");
  await codeField(page).press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "mistyped" })).toBeVisible();
  await codeField(page).fill("V0AgAAAAc1161");
  await codeField(page).press("Enter");
  await expect(page).toHaveURL(new RegExp(`\\${VILLAGES}$`));
});

test("the daily keeps its own streak, and its result follows an improvement", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await page.goto("?screen=daily-villages");
  const board = await readVillagesBoard(page);
  const network = parNetwork(board);
  const spare = cellsOf(board, "ground").find((position) => !network.includes(position));
  await toggle(page, [spare, ...network]);
  await expect(status(page)).toContainText("2 stars");
  await toggle(page, [spare]);
  await expect(parResult(page)).toContainText(/streak:? 1/i);
  expect(await shared(page, parResult(page))).toMatch(
    /Daily Villages.*\n★★★.*\n.*date=2027-01-04$/,
  );
});
