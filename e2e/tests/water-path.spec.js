import { expect, test } from "../support/fixtures.js";
import {
  answer,
  button,
  dialog,
  figure,
  link,
  selectedCells,
  status,
  title,
} from "../support/locators.js";
import {
  cell,
  cheapestRoute,
  DETOUR,
  DIRECT,
  expectFigures,
  layPath,
  readPathBoard,
  startRun,
  TOO_LONG,
  winPathBoard,
} from "../support/path-player.js";

test.use({ reducedMotion: "reduce" });

const DIRECT_POINTS = 140;

async function resetPath(page) {
  await cell(page, "A1").click();
  await button(page, "Reset Path").click();
}

test("levels 1 to 12 are won, and score by the formula", async ({ page }) => {
  test.slow();
  await startRun(page);
  let score = 0;
  for (let level = 1; level <= 12; level++) {
    await expect(title(page)).toContainText(`Level ${level}:`);
    if (level === 3) await expect(status(page)).toContainText("canal cells use no water");
    const { board, used } = await winPathBoard(page);
    const count = (kind) => [...board.values()].filter((found) => found === kind).length;
    const budget = Math.max(16 - level, 6);
    const points = 100 + (budget - used) * 10 + level * 50 - count("obstacle") * 5;
    score += points;

    const won = dialog(page, "Water delivered!");
    await expect(won).toContainText(`Water used: ${used}/${budget} drops. That is the cheapest`);
    await expect(won.getByRole("row").last()).toHaveText(`Points earned ${points}`);
    await expect(won.getByRole("link", { name: /Play Villages$/ })).toHaveCount(
      level >= 10 ? 1 : 0,
    );
    await expect(won.getByRole("link", { name: "Donate at charitywater.org" })).toBeVisible();
    expect(count("canal") > 0).toBe(level >= 3);
    await answer(page, "Next Level");
    const grouped = score.toLocaleString("en-GB");
    await expectFigures(page, `Points ${grouped}`, `High score ${grouped}`);
  }
  await expectFigures(page, "Level 13", "Lives 3 of 3");
});

test("a refused cell gives its reason and leaves the path alone", async ({ page }) => {
  await startRun(page);
  const refusals = [
    [[], "B1", "Start at the well, in the top left corner."],
    [DIRECT.slice(0, 4), "D2", "An obstacle is in the way."],
    [[], "A8", "Choose a cell next to the end of the path."],
    [DIRECT.slice(4), "G8", "The path stops at the village."],
  ];
  let laid = 0;
  for (const [cells, refused, reason] of refusals) {
    await layPath(page, cells);
    laid += cells.length;
    await cell(page, refused).click();
    await expect(status(page)).toHaveText(reason);
    await expect(selectedCells(page)).toHaveCount(laid);
  }
});

test("a stroke cannot leave the board or cross the path", async ({ page }) => {
  await startRun(page);
  await layPath(page, ["A1", "B1", "B2", "A2"]);
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(status(page)).toHaveText("That is the edge of the board.");
  await page.keyboard.press("Shift+ArrowUp");
  await expect(status(page)).toHaveText("The path cannot cross itself.");
  await expect(selectedCells(page)).toHaveCount(4);
});

test("a failed submit says why, costs no life and keeps the path", async ({ page }) => {
  await startRun(page);
  for (const [cells, length, message] of [
    [[], 0, "Path must start at the well!"],
    [TOO_LONG.slice(0, 2), 2, "Path must reach the village!"],
    [TOO_LONG.slice(2), TOO_LONG.length, "Not enough water! Used 17/15 drops."],
  ]) {
    await layPath(page, cells);
    await button(page, "Submit Path").click();
    await expect(dialog(page, "Not there yet")).toContainText(message);
    await button(page, "Back to the Path").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(selectedCells(page)).toHaveCount(length);
    await expectFigures(page, "Lives 3 of 3", "Points 0");
  }
});

test("taking cells back is free, and can be undone and redone", async ({ page }) => {
  await startRun(page);
  await expect(button(page, "Undo")).toBeDisabled();
  await layPath(page, [...DIRECT.slice(0, 5), "C1"]);
  await expectFigures(page, "Water 1 of 15");
  await button(page, "Undo").click();
  await expectFigures(page, "Water 4 of 15");
  await button(page, "Redo").click();
  await expectFigures(page, "Water 1 of 15", "Lives 3 of 3");
  await expect(button(page, "Redo")).toBeDisabled();
});

test("three resets end the run, and only the high score outlives it", async ({ page }) => {
  await startRun(page);
  await winPathBoard(page);
  await answer(page, "Next Level");
  await button(page, "Reset Path").click();
  await expect(status(page)).toHaveText("There is no path to reset.");
  for (const lives of [2, 1]) {
    await resetPath(page);
    await expectFigures(page, `Lives ${lives} of 3`);
    await expect(selectedCells(page)).toHaveCount(0);
  }

  await resetPath(page);
  await expect(dialog(page, "Use your last life?")).toBeVisible();
  await answer(page, "Cancel");
  await expectFigures(page, "Lives 1 of 3");
  await button(page, "Reset Path").click();
  await answer(page, "End Run");

  const over = dialog(page, "Game Over");
  await expect(figure(over, "Final score")).toHaveText(`${DIRECT_POINTS}`);
  await expect(figure(over, "Level reached")).toHaveText("2");
  await expect(figure(over, "High score")).toHaveText(`${DIRECT_POINTS}`);
  await expect(over.getByRole("link", { name: "Donate at charitywater.org" })).toBeVisible();
  await link(over, "Try Again").click();
  await expect(page.getByText(`High score ${DIRECT_POINTS}`, { exact: true })).toBeVisible();
  await expect(link(page, "Resume Game")).toHaveCount(0);
  await button(page, "Start Game").click();
  await expectFigures(page, "Level 1", "Lives 3 of 3", "Points 0", `High score ${DIRECT_POINTS}`);
});

test("a half-laid path on a generated level survives a reload and the menu", async ({ page }) => {
  await startRun(page, { query: "?dev=1" });
  for (let level = 1; level < 11; level++) await button(page, "+1 Level").click();
  await expect(title(page)).toContainText("Level 11:");
  await resetPath(page);
  const board = await readPathBoard(page);
  const route = cheapestRoute(board);
  await layPath(page, route.slice(0, 5));

  await page.reload();
  await expect(selectedCells(page)).toHaveCount(5);
  await link(page, "Main Menu").click();
  await page.reload();
  await link(page, "Resume Game").click();
  expect(await readPathBoard(page)).toEqual(board);
  await expectFigures(page, "Level 11", "Lives 2 of 3");
  await layPath(page, route.slice(5));
  await button(page, "Submit Path").click();
  await expect(dialog(page, "Water delivered!")).toBeVisible();
});

test("a level scores once across a double click and a reload, and is frozen", async ({ page }) => {
  await startRun(page);
  await layPath(page, DIRECT);
  await button(page, "Submit Path").dblclick();
  await expect(dialog(page, "Water delivered!")).toBeVisible();
  await page.reload();
  await expect(dialog(page, "Water delivered!")).toBeVisible();
  await answer(page, "Close");
  await cell(page, "C1").click();
  await expect(status(page)).toHaveText("This board is already won.");
  await expectFigures(page, "Level 1", `Points ${DIRECT_POINTS}`);
  await button(page, "Next Level").click();
  await expectFigures(page, "Level 2", `Points ${DIRECT_POINTS}`);
});

test("Start Game asks before it ends a saved run", async ({ page }) => {
  await startRun(page);
  await layPath(page, ["A1", "B1"]);
  await link(page, "Main Menu").click();
  await button(page, "Start Game").click();
  await expect(dialog(page, "Start a new run?")).toBeVisible();
  await answer(page, "Cancel");
  await link(page, "Resume Game").click();
  await expectFigures(page, "Water 1 of 15");

  await link(page, "Main Menu").click();
  await button(page, "Start Game").click();
  await answer(page, "Start New Run");
  await expectFigures(page, "Water 0 of 15");
});

test("test tools need ?dev=1, and a run that used them sets no high score", async ({ page }) => {
  await startRun(page);
  await expect(page.getByRole("group", { name: "Test tools" })).toHaveCount(0);
  await page.goto("./?dev=1");
  await link(page, "Resume Game").click();
  await button(page, "-1 Life").click();
  await expectFigures(page, "Lives 2 of 3");
  await button(page, "+1 Life").click();
  await expectFigures(page, "Lives 3 of 3");
  await winPathBoard(page);
  await answer(page, "Next Level");
  await expectFigures(page, `Points ${DIRECT_POINTS}`, "High score 0");
  await button(page, "Clear Save").click();
  await expect(button(page, "Start Game")).toBeVisible();
  await expect(link(page, "Resume Game")).toHaveCount(0);
});

test("a dearer win is told so, and can show a cheapest route", async ({ page }) => {
  await startRun(page);
  await layPath(page, DETOUR);
  await button(page, "Submit Path").click();
  const won = dialog(page, "Water delivered!");
  await expect(won).toContainText("Water used: 15/15 drops. The cheapest route uses 13 drops.");
  await button(won, "Show Cheapest Route").click();
  const directions = await won.getByText(/^From the well:/).textContent();
  const stretches = [...directions.matchAll(/(north|east|south|west) (\d)/g)];
  const steps = stretches.flatMap(([, side, length]) => Array(Number(length)).fill(side));
  expect(steps.sort()).toEqual([...Array(7).fill("east"), ...Array(7).fill("south")]);
});

test("a strict run takes nothing back, and keeps its own high score", async ({ page }) => {
  await startRun(page, { strict: true });
  await layPath(page, ["A1", "B1", "B1"]);
  await expect(status(page)).toHaveText("In a strict run, only Reset Path takes cells back.");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(selectedCells(page)).toHaveCount(2);
  await button(page, "Reset Path").click();
  await winPathBoard(page);
  await answer(page, "Next Level");
  await expectFigures(page, "Lives 2 of 3", `Strict high score ${DIRECT_POINTS}`);

  await link(page, "Main Menu").click();
  await expect(page.getByText(`Your strict run: level 2, ${DIRECT_POINTS} points`)).toBeVisible();
  await expect(page.getByText(`Strict high score ${DIRECT_POINTS}`)).toBeVisible();
  await link(page, "Stats").click();
  await expect(figure(page, "Strict high score")).toHaveText(`${DIRECT_POINTS}`);
  await expect(figure(page, "High score")).toHaveText("0");
});
