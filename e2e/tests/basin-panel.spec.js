import { readBasinBoard, solveBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { resumeJobs, stallJobs } from "../support/jobs.js";
import { alert, button, dialog, settled } from "../support/locators.js";
import { codeField, openBoardSettings, slider } from "../support/panel.js";
import { fingers } from "../support/pointers.js";

test.use({ reducedMotion: "reduce" });

const EXAMPLE = "B0B0bgTL9";
const SIDES = ["North", "East", "South", "West"];
const AXES = ["size", "springs", "walls", "aging", "reach", "terrain seed"];

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const wall = (page, name) => page.getByRole("checkbox", { name, exact: true });
const codeInAddress = (page) => new URL(page.url()).searchParams.get("code");

async function readControls(page) {
  const controls = { walls: [], seed: await field(page, "Terrain seed").inputValue() };
  for (const name of ["Size", "Springs", "Aging", "Reach"]) {
    controls[name.toLowerCase()] = Number(await slider(page, name).inputValue());
  }
  for (const side of SIDES) if (await wall(page, side).isChecked()) controls.walls.push(side);
  return controls;
}

async function setControls(page, { walls, seed, ...sliders }) {
  for (const [name, value] of Object.entries(sliders)) {
    await slider(page, name[0].toUpperCase() + name.slice(1)).fill(`${value}`);
  }
  for (const side of SIDES) await wall(page, side).uncheck();
  for (const side of walls) await wall(page, side).check();
  await field(page, "Terrain seed").fill(seed);
  await field(page, "Terrain seed").press("Enter");
}

/** Presses a button that makes a new board, and waits until the address and the code agree. */
async function roll(page, name) {
  const before = page.url();
  await button(page, name).click();
  await expect(page).not.toHaveURL(before);
  await expect(codeField(page)).toHaveValue(codeInAddress(page));
}

async function lock(page, axes) {
  for (const axis of axes) {
    await button(page, `Lock ${axis}`).click();
    await expect(button(page, `Lock ${axis}`)).toHaveAttribute("aria-pressed", "true");
  }
}

test.beforeEach(async ({ page }) => {
  await page.goto(`./?code=${EXAMPLE}`);
  await readBasinBoard(page);
  await openBoardSettings(page);
});

test("a pasted code moves every control, the address and the board", async ({ page, context }) => {
  const example = await readControls(page);
  const wanted = { size: 14, springs: 2, aging: 9, reach: 1, walls: ["East", "West"], seed: "77" };
  for (const axis in wanted) expect(example[axis], axis).not.toEqual(wanted[axis]);
  await setControls(page, wanted);
  const board = await readBasinBoard(page);
  expect(board).toMatchObject({ size: 14, springs: 2 });
  const code = codeInAddress(page);
  await expect(codeField(page)).toHaveValue(code);

  await page.goto(`./?code=${EXAMPLE}`);
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), code);
  // A paste replaces the whole code, wherever the caret is.
  await codeField(page).press("End");
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page).toHaveURL(`./?code=${code}`);
  await expect.poll(() => readControls(page)).toEqual(wanted);
  expect(await readBasinBoard(page)).toEqual(board);

  await page.goBack();
  await expect.poll(() => readControls(page)).toEqual(example);
});

test("a bad code leaves the board when typed, and rolls a new one from a link", async ({
  page,
}) => {
  const cause = "A board code has 9 characters, and this one has 8.";
  const board = await readBasinBoard(page);
  await codeField(page).fill(EXAMPLE.slice(0, 8));
  await page.keyboard.press("Enter");
  await expect(alert(page, cause)).toBeVisible();
  expect(await readBasinBoard(page)).toEqual(board);

  await page.goto(`./?code=${EXAMPLE.slice(0, 8)}`);
  await expect(alert(page, `${cause} Here is a fresh board instead.`)).toBeVisible();
  await expect(page).toHaveURL(/\?code=[\w-]{9}$/);
});

test("Random keeps what is locked, and picks roomy boards", async ({ page }) => {
  const { size, aging, seed } = await readControls(page);
  await lock(page, ["size", "aging"]);
  for (let rolls = 0; rolls < 2; rolls++) {
    await roll(page, "Random");
    const rolled = await readControls(page);
    expect(rolled).toMatchObject({ size, aging });
    expect(rolled.seed).not.toBe(seed);
    await expect(page.getByText("The coast is short")).toHaveCount(0);
  }
  await lock(page, ["springs", "walls", "reach", "terrain seed"]);
  await button(page, "Random").click();
  await expect(alert(page, "Every setting is locked")).toBeInViewport();
});

test("a fourth wall is refused", async ({ page }) => {
  await wall(page, "West").uncheck();
  for (const side of ["North", "East", "South"]) await wall(page, side).check();
  const before = page.url();
  await wall(page, "West").click();
  await expect(alert(page, "At least one side must be ocean")).toBeInViewport();
  await expect(wall(page, "West")).not.toBeChecked();
  await expect(page).toHaveURL(before);
});

test("the tightest settings warn, and give a board that can be won", async ({ page }) => {
  const walls = ["North", "East", "South"];
  await setControls(page, { size: 5, springs: 6, aging: 0, reach: 5, walls, seed: "1" });
  await expect(page.getByText(/^The coast is short.* Try at most 1 spring/)).toBeVisible();
  await expect(page.getByRole("status")).toContainText(
    /This land has room for \d springs?, not 6\./,
  );
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("3 of 3 stars");
});

test("each grade finds a board of that grade, which can be deduced", async ({ page }) => {
  for (const grade of ["Easy", "Medium", "Hard"]) {
    await roll(page, grade);
    await expect(page.locator(".facts").getByText(grade, { exact: true })).toBeVisible();
  }
  await solveBasinBoard(page);
});

test("locks refuse a grade and the die, which otherwise rerolls only the terrain", async ({
  page,
}) => {
  const [{ seed, ...others }, board] = [await readControls(page), await readBasinBoard(page)];
  await lock(page, AXES);
  await stallJobs(page);
  await button(page, "Hard").click();
  await button(page, "Hint").press("Enter");
  await expect(page.getByText("A new board is on its way.")).toBeVisible();
  await resumeJobs(page);
  await expect(alert(page, "No Hard board was found within these locks.")).toBeInViewport();
  await expect(page.getByText("A new board is on its way.")).toHaveCount(0);
  await settled(page);
  await button(page, "Reroll terrain").press("Enter");
  await expect(alert(page, "The terrain seed is locked.")).toBeInViewport();
  await expect(page).toHaveURL(`./?code=${EXAMPLE}`);
  expect(await readBasinBoard(page)).toEqual(board);

  await button(page, "Lock terrain seed").click();
  await expect(alert(page, "The terrain seed is locked.")).toHaveCount(0);
  await roll(page, "Reroll terrain");
  expect(await readControls(page)).toEqual({
    ...others,
    seed: expect.not.stringMatching(`^${seed}$`),
  });
  expect(await readBasinBoard(page)).not.toEqual(board);
});

test("a bad seed is refused beside its field, until the board changes", async ({ page }) => {
  const refusal = alert(page, "whole number from 0 to 4294967295");
  for (const text of ["4294967296", "-1", "seven", ""]) {
    await field(page, "Terrain seed").fill(text);
    await page.keyboard.press("Enter");
    await expect(refusal).toBeInViewport();
    await expect(page).toHaveURL(`./?code=${EXAMPLE}`);
  }
  await slider(page, "Size").fill("9");
  await expect(refusal).toHaveCount(0);
  await expect(field(page, "Terrain seed")).toHaveValue("7");
});

test("Back skips a slider's steps, but never a board that was played", async ({ page }) => {
  const stepTo = async (size) => {
    await slider(page, "Size").press("ArrowRight");
    await expect(page.getByRole("grid", { name: `Basin, ${size} by ${size}` })).toBeVisible();
    await readBasinBoard(page);
  };
  await stepTo(11);
  await stepTo(12);
  await page
    .getByRole("gridcell", { name: /gold shore/ })
    .first()
    .press("x");
  await stepTo(13);
  await stepTo(14);
  await page.goBack();
  await expect(slider(page, "Size")).toHaveValue("12");
  await expect(page.getByRole("gridcell", { name: /ruled out/ })).toHaveCount(1);
  await page.goBack();
  await expect(page).toHaveURL(`./?code=${EXAMPLE}`);
});

test("the settings stay as they were left, under grades and a code in view", async ({ page }) => {
  await page.reload();
  await expect(slider(page, "Size")).toBeVisible();
  await button(page, "Board settings").click();
  await page.reload();
  await expect(button(page, "Board settings")).toHaveAttribute("aria-expanded", "false");
  await expect(page.getByRole("slider")).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 0));
  for (const control of [button(page, "Easy"), button(page, "Random"), codeField(page)]) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
});

test("a code's digits are underlined, and it can be typed as printed", async ({ page }) => {
  const underlined = () =>
    page
      .locator("code:visible")
      .evaluate((code) =>
        [...code.children]
          .filter((one) => getComputedStyle(one).textDecorationLine === "underline")
          .map((one) => one.textContent),
      );
  expect(await underlined()).toEqual(["0", "0", "9"]);
  await roll(page, "Reroll terrain");
  await codeField(page).fill(`Board code: ${EXAMPLE}`);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`./?code=${EXAMPLE}`);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  /** Moves a finger from near the far end of the Size slider. */
  async function swipe(page, right, down) {
    await settled(page);
    await slider(page, "Size").evaluate((one) => one.scrollIntoView({ block: "center" }));
    const box = await slider(page, "Size").boundingBox();
    const [x, y] = [box.x + box.width * 0.8, box.y + box.height / 2];
    const at = (step) => [{ x: x + (right * step) / 6, y: y + (down * step) / 6 }];
    await fingers(page, [0, 1, 2, 3, 4, 5, 6].map(at));
  }

  test("a scroll that starts on a slider leaves the board, and a slide does not", async ({
    page,
  }) => {
    const visited = [];
    page.on("framenavigated", () => visited.push(codeInAddress(page)));
    await swipe(page, 0, 150);
    // Had the scroll moved the slider, this step would start from there, or follow another board.
    await slider(page, "Size").press("ArrowRight");
    await expect(page.getByRole("grid", { name: "Basin, 11 by 11" })).toBeVisible();
    await expect.poll(() => visited).toEqual([await codeField(page).inputValue()]);
    await swipe(page, -60, 0);
    await expect.poll(() => visited.length).toBeGreaterThan(1);
  });

  test("the settings fold away, and the grades stay", async ({ page }) => {
    await button(page, "Board settings").tap();
    await expect(page.getByRole("slider")).toHaveCount(0);
    await expect(button(page, "Easy")).toBeVisible();
  });
});
