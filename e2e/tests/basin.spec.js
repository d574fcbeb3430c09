import {
  deduceSprings,
  readBasinBoard,
  solveBasinBoard,
  wettedShores,
} from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import {
  answer,
  button,
  dialog,
  link,
  more,
  positionsOf,
  selectedCells,
  status,
  title,
} from "../support/locators.js";
import { cell } from "../support/path-player.js";

test.use({ reducedMotion: "reduce" });

const EXAMPLE = "B0B0bgTL9";

const cellsNamed = (page, name) => page.getByRole("gridcell", { name });

/** Opens the example, and finds its springs and an inland cell that spills onto dry shore. */
async function openExample(page) {
  await page.goto(`./?code=${EXAMPLE}`);
  const board = await readBasinBoard(page);
  const [source, shores] = [...wettedShores(board)].find(
    ([{ isShore }, shores]) => !isShore && [...shores].some(({ isGold }) => !isGold),
  );
  const spills = [...shores].filter(({ isGold }) => !isGold).map(({ position }) => position);
  return { board, springs: deduceSprings(board), wrong: source.position, spills: spills.sort() };
}

test("someone who came by link finds the goal, the rules and the menu", async ({ page }) => {
  const { springs } = await openExample(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByText("Find the hidden springs")).toBeInViewport();
  await expect(page.getByText(`${springs.length} springs left`)).toBeInViewport();
  await button(page, "How to Play").click();
  await expect(dialog(page, "How to Play")).toContainText("every lower neighbour");
  await answer(page, "Close");
  await link(page, "Main Menu").click();
  await expect(page).toHaveURL("./");
});

test("a wrong tap shows its spill, springs lock, and Next Board follows", async ({ page }) => {
  const { board, springs, wrong, spills } = await openExample(page);
  await cell(page, wrong).click();
  await expect(status(page)).toContainText(`${wrong} is no spring.`);
  expect(await positionsOf(cellsNamed(page, "wrongly wet"))).toEqual(spills);
  await expect(selectedCells(page)).toHaveCount(0);

  await cell(page, springs[0]).click();
  await expect(selectedCells(page)).toHaveAccessibleName(new RegExp(`^${springs[0]},.*spring 1`));
  await expect(cellsNamed(page, "wrongly wet")).toHaveCount(0);
  await cell(page, springs[0]).click();
  await expect(status(page)).toHaveText(`${springs[0]} is a spring you already found.`);

  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("2 of 3 stars");
  await expect(dialog(page, "Solved!")).toContainText("1 wrong tap, 0 hints");
  await button(page, "Next Board").click();
  await expect(page).not.toHaveURL(new RegExp(EXAMPLE));
  await expect(selectedCells(page)).toHaveCount(0);
  expect(await readBasinBoard(page)).not.toEqual(board);
});

test("pure deduction earns three stars, which a clumsy replay keeps", async ({ page }) => {
  const { wrong } = await openExample(page);
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("3 of 3 stars");
  await answer(page, "Close");
  await more(page, "Restart");
  await cell(page, wrong).click();
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("3 of 3 stars");
  await expect(dialog(page, "Solved!")).toContainText("Your first result stands");
  await expect(dialog(page, "Solved!")).not.toContainText("Pure deduction");
  await page.reload();
  await expect(page.getByText("You have found every spring.")).toBeVisible();
  await expect(page.getByText("Choose a cell")).toHaveCount(0);
});

test("a hint leads to a spring in three stages, and is read again for nothing", async ({
  page,
}) => {
  const { wrong } = await openExample(page);
  for (let stage = 1; stage <= 3; stage++) {
    const before = await status(page).textContent();
    await button(page, "Hint").click();
    await expect(status(page)).not.toHaveText(before);
    await expect(cellsNamed(page, /, hint$/)).not.toHaveCount(0);
    if (stage === 1) await expect(status(page)).toContainText("Look at the gold");
  }
  const hint = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(hint);
  await cell(page, wrong).click();
  await more(page, "Read Hint Again");
  await expect(status(page)).toHaveText(hint);
  await cell(page, hint.match(/^(\w+) is a spring\. \w/)[1]).click();
  await expect(selectedCells(page)).toHaveCount(1);
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("1 wrong tap, 3 hints");
});

test("marks are free, can be undone and redone, and survive a reload", async ({ page }) => {
  const { springs, wrong } = await openExample(page);
  await cell(page, wrong).click({ button: "right" });
  await page.getByRole("radio", { name: "Maybe" }).check();
  await cell(page, springs[0]).click();
  await expect(cell(page, springs[0])).toHaveAccessibleName(/maybe/);
  await button(page, "Undo").click();
  await expect(cellsNamed(page, "maybe")).toHaveCount(0);
  await button(page, "Redo").click();

  await page.reload();
  await expect(cell(page, springs[0])).toHaveAccessibleName(/maybe/);
  await expect(cell(page, wrong)).toHaveAccessibleName(/ruled out/);
  await page.getByRole("radio", { name: "Rule out" }).check();
  await cell(page, wrong).click();
  await expect(cellsNamed(page, "ruled out")).toHaveCount(0);
  await page.getByRole("radio", { name: "Pour" }).check();
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("3 of 3 stars");
});

test("wrong taps and hints stay counted through undo, restart and reload", async ({ page }) => {
  const { springs, wrong } = await openExample(page);
  const tally = page.getByText("1 wrong tap, 1 hint", { exact: true });
  await cell(page, wrong).click();
  await button(page, "Hint").click();
  await cell(page, springs[0]).click();
  for (const [control, locked] of [
    ["Undo", 0],
    ["Redo", 1],
    ["Restart", 0],
  ]) {
    await (control === "Restart" ? more(page, control) : button(page, control).click());
    await expect(selectedCells(page)).toHaveCount(locked);
    await expect(tally).toBeVisible();
  }
  await page.reload();
  await expect(tally).toBeVisible();
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("2 of 3 stars");
});

test("giving up asks, shows the answer, and leaves one star to earn", async ({ page }) => {
  await page.addInitScript("navigator.share = async ({ text }) => { window.shared = text }");
  const { springs } = await openExample(page);
  const revealed = cellsNamed(page, /, answer/);
  await more(page, "Give Up");
  await answer(page, "Cancel");
  await expect(revealed).toHaveCount(0);
  await more(page, "Give Up");
  await answer(page, "Show the Answer");
  await expect(revealed).toHaveCount(springs.length);
  expect(await positionsOf(revealed)).toEqual(springs.sort());

  await more(page, "Restart");
  await expect(revealed).toHaveCount(0);
  await page.reload();
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("1 of 3 stars");
  await answer(page, "Share");
  await expect.poll(() => page.evaluate("window.shared")).toContain("★☆☆ after seeing the answer");
});

test("a board with several answers says so, and accepts each", async ({ page }) => {
  await page.goto("./?code=GUtQenRQV");
  await expect(page.getByText("This board has several answers")).toBeVisible();
  const board = await readBasinBoard(page);
  const first = await solveBasinBoard(page);
  await answer(page, "Close");
  await more(page, "Restart");

  const inland = [...wettedShores(board)].filter(([{ isShore }]) => !isShore);
  const shores = new Map(inland.map(([{ position }, wetted]) => [position, [...wetted]]));
  const wettedBy = (springs) => [...new Set(springs.flatMap((spring) => shores.get(spring)))];
  const gold = wettedBy(first);
  const second = [...shores.keys()]
    .filter((rival) => !first.includes(rival))
    .flatMap((rival) => first.map((_, index) => first.with(index, rival)))
    .find(
      (swap) => wettedBy(swap).length === gold.length && wettedBy(swap).every((one) => one.isGold),
    );
  for (const spring of second) await cell(page, spring).click();
  await expect(dialog(page, "Solved!")).toBeVisible();
});

test("a tap on the sea is refused, and is no wrong tap", async ({ page }) => {
  await page.goto("./?code=LhCb6dAoG");
  const { position } = (await readBasinBoard(page)).cells.find(({ height }) => height === 0);
  await cell(page, position).click();
  await expect(status(page)).toHaveText(`${position} is sea. Springs rise on land.`);
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("3 of 3 stars");
});

test("four lessons bring in one idea and one tool at a time, and lead to the Atlas", async ({
  page,
}) => {
  await page.goto("./?screen=lesson");
  const lessons = [
    ["Water branches", 0],
    ["Gold is where it arrives", 0],
    ["Dry shore rules cells out", 2],
    ["Springs combine", 3],
  ];
  for (const [index, [idea, tools]] of lessons.entries()) {
    await expect(title(page)).toHaveText(`Basin · Lesson ${index + 1} of 4`);
    await expect(page.getByText(idea).first()).toBeVisible();
    await expect(page.getByRole("radio")).toHaveCount(tools);
    await expect(page.getByText("for three stars")).toHaveCount(index < 3 ? 0 : 1);
    await solveBasinBoard(page);
    await expect(dialog(page, "Solved!").getByText("of 3 stars")).toHaveCount(index < 3 ? 0 : 1);
    await answer(page, index < 3 ? "Next Lesson" : "On to the Atlas");
  }
  await expect(page).toHaveURL("?screen=atlas");
});
