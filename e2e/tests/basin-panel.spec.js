import { readBasinBoard, solveBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { alert, button, dialog, status } from "../support/locators.js";

test.use({ reducedMotion: "reduce" });

const EXAMPLE = "B0B0bgTL9";
const SIDES = ["North", "East", "South", "West"];
const AXES = ["size", "springs", "walls", "aging", "reach", "terrain seed"];

const slider = (page, name) => page.getByRole("slider", { name, exact: true });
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
  await expect(field(page, "Board code")).toHaveValue(codeInAddress(page));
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
});

test("a pasted code moves every control, the address and the board", async ({ page, context }) => {
  const example = await readControls(page);
  const wanted = { size: 14, springs: 2, aging: 9, reach: 1, walls: ["East", "West"], seed: "77" };
  for (const axis in wanted) expect(example[axis], axis).not.toEqual(wanted[axis]);
  await setControls(page, wanted);
  const board = await readBasinBoard(page);
  expect(board).toMatchObject({ size: 14, springs: 2 });
  const code = codeInAddress(page);
  await expect(field(page, "Board code")).toHaveValue(code);

  await page.goto(`./?code=${EXAMPLE}`);
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await field(page, "Board code").selectText();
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
  await field(page, "Board code").fill(EXAMPLE.slice(0, 8));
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
  for (let rolls = 0; rolls < 4; rolls++) {
    await roll(page, "Random");
    const rolled = await readControls(page);
    expect(rolled).toMatchObject({ size, aging });
    expect(rolled.seed).not.toBe(seed);
    await expect(page.getByText("The coast is short")).toHaveCount(0);
  }
  await lock(page, ["springs", "walls", "reach", "terrain seed"]);
  await button(page, "Random").click();
  await expect(status(page)).toContainText("Every setting is locked");
});

test("the dice beside the seed rerolls only the terrain", async ({ page }) => {
  const [{ seed, ...others }, board] = [await readControls(page), await readBasinBoard(page)];
  await roll(page, "Reroll terrain");
  expect(await readControls(page)).toEqual({
    ...others,
    seed: expect.not.stringMatching(`^${seed}$`),
  });
  expect(await readBasinBoard(page)).not.toEqual(board);
});

test("a fourth wall is refused", async ({ page }) => {
  await wall(page, "West").uncheck();
  for (const side of ["North", "East", "South"]) await wall(page, side).check();
  const before = page.url();
  await wall(page, "West").click();
  await expect(alert(page, "At least one side must be ocean")).toBeVisible();
  await expect(wall(page, "West")).not.toBeChecked();
  await expect(page).toHaveURL(before);
});

test("the tightest settings warn, and give a board that can be won", async ({ page }) => {
  const walls = ["North", "East", "South"];
  await setControls(page, { size: 5, springs: 6, aging: 0, reach: 5, walls, seed: "1" });
  await expect(page.getByText(/^The coast is short.* Try at most 1 spring/)).toBeVisible();
  await expect(page.getByText(/This land has room for \d springs?, not 6\./)).toBeVisible();
  await solveBasinBoard(page);
  await expect(dialog(page, "Solved!")).toContainText("3 of 3 stars");
});

for (const grade of ["Easy", "Medium", "Hard"]) {
  test(`${grade} finds a board of that grade, which can be deduced`, async ({ page }) => {
    await roll(page, grade);
    await expect(
      page.getByRole("paragraph").filter({ hasText: new RegExp(`^${grade}$`) }),
    ).toBeVisible();
    await solveBasinBoard(page);
  });
}

test("a grade that the locks rule out is reported, and the board stays", async ({ page }) => {
  await lock(page, AXES);
  const board = await readBasinBoard(page);
  await button(page, "Hard").click();
  await expect(status(page)).toContainText("No Hard board was found within these locks.");
  expect(await readBasinBoard(page)).toEqual(board);
});
