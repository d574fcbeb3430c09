// The relief map shows what the cells' names say.

import { basinCode } from "../support/basin-codes.js";
import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { button, settled } from "../support/locators.js";
import { cell } from "../support/path-player.js";
import { pixelsOf } from "../support/sight.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const EXAMPLE = "?code=B0B0bgTL9";

/** For each cell in reading order, whether a `sign` covers the point that far across and down it. */
const covered = (page, sign, [across, down] = [0.5, 0.5]) =>
  page.getByRole("gridcell").evaluateAll(
    (cells, [sign, across, down]) =>
      cells.map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        const onScreen = new DOMPoint(x + width * across, y + height * down);
        return [...document.querySelectorAll(`.relief ${sign}`)].some((path) => {
          const point = onScreen.matrixTransform(path.getScreenCTM().inverse());
          return path.isPointInFill(point) || path.isPointInStroke(point);
        });
      }),
    [sign, across, down],
  );

/** For each cell in reading order, the digits drawn within it. */
const drawnHeights = (page) =>
  page.getByRole("gridcell").evaluateAll((cells) => {
    const digits = [...document.querySelectorAll(".relief .survey text")].flatMap((row) =>
      [...row.textContent].map((digit, index) => {
        const { x, y, width, height } = row.getExtentOfChar(index);
        const middle = new DOMPoint(x + width / 2, y + height / 2);
        return { digit, at: middle.matrixTransform(row.getScreenCTM()) };
      }),
    );
    return cells.map((one) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      const within = ({ at }) => left < at.x && at.x < right && top < at.y && at.y < bottom;
      return Number(digits.filter(within).reduce((all, { digit }) => all + digit, ""));
    });
  });

for (const settings of [{ size: 5, springs: 1, walls: 9 }, { size: 12, walls: 2 }, { size: 32 }]) {
  test(`size ${settings.size} draws each height, shore and level edge in its place`, async ({
    page,
  }) => {
    await page.goto(`?code=${basinCode(settings)}`);
    const { size, cells } = await readBasinBoard(page);
    for (const media of ["screen", "print"]) {
      await page.emulateMedia({ media });
      expect(await drawnHeights(page)).toEqual(cells.map((one) => one.height));
    }
    await page.emulateMedia({ media: "screen" });
    expect(await covered(page, ".gold")).toEqual(cells.map((one) => one.isGold));
    expect(await covered(page, ".dry")).toEqual(cells.map((one) => one.isShore && !one.isGold));
    const isLevel = (one, other) => one.height > 0 && one.height === other?.height;
    expect(await covered(page, ".level", [1, 0.5])).toEqual(
      cells.map((one, at) => (at + 1) % size > 0 && isLevel(one, cells[at + 1])),
    );
    expect(await covered(page, ".level", [0.5, 1])).toEqual(
      cells.map((one, at) => isLevel(one, cells[at + size])),
    );
  });
}

test("each spring has its own colour and pattern, and keeps its height in view", async ({
  page,
}) => {
  await page.goto(EXAMPLE);
  const board = await readBasinBoard(page);
  const springs = deduceSprings(board);
  for (const position of springs) await cell(page, position).click();
  await expect(page.locator(".relief .spring .height")).toHaveText(
    springs.map((spring) => `${board.cells.find((one) => one.position === spring).height}`),
  );
  for (const [part, property] of [
    ["stream", "fill"],
    ["thread", "strokeDasharray"],
  ]) {
    const values = await page
      .locator(`.relief .found .${part}`)
      .evaluateAll((all, property) => all.map((one) => getComputedStyle(one)[property]), property);
    expect(new Set(values).size).toBe(springs.length);
  }
});

test("a move redraws neither the land nor the heights", async ({ page }) => {
  await page.goto(EXAMPLE);
  const board = await readBasinBoard(page);
  const watched = await page.locator(".relief :is(.land, .survey)").evaluateAll((layers) => {
    window.redraws = 0;
    const watcher = new MutationObserver(() => window.redraws++);
    for (const layer of layers)
      watcher.observe(layer, { subtree: true, childList: true, attributes: true });
    return layers.length;
  });
  expect(watched).toBe(2);
  await cell(page, deduceSprings(board)[0]).click();
  const dry = page.getByRole("gridcell", { name: /, shore/ }).first();
  await dry.click();
  await dry.press("x");
  await expect(page.locator(".relief .river")).toHaveCount(2);
  expect(await page.evaluate(() => window.redraws)).toBe(0);
});

test("a board in play prints with no move on it", async ({ page }) => {
  await page.goto(EXAMPLE);
  const board = await readBasinBoard(page);
  const printed = async () => {
    await page.emulateMedia({ media: "print" });
    const picture = await page.locator(".relief").screenshot();
    await page.emulateMedia({ media: "screen" });
    return picture;
  };
  const blank = await printed();
  await cell(page, deduceSprings(board)[0]).click();
  const dry = page.getByRole("gridcell", { name: /, shore/ });
  await dry.first().click();
  await dry.last().press("x");
  await dry.nth(2).press("m");
  await page.keyboard.press("h");
  expect((await printed()).equals(blank)).toBe(true);
});

test("each state of a cell has a shape of its own, and not a colour alone", async ({ page }) => {
  await page.goto(EXAMPLE);
  const board = await readBasinBoard(page);
  const [spring] = deduceSprings(board);
  await cell(page, spring).click();
  await page
    .getByRole("gridcell", { name: /, shore/ })
    .first()
    .click();
  const [ruledOut, noted] = board.cells.filter(
    (one) => one.height && !one.isShore && one.position !== spring,
  );
  await cell(page, ruledOut.position).press("x");
  await cell(page, noted.position).press("m");

  const signs = [".gold:not(.met)", ".dry", ".tick", ".drop", ".wrong", ".cross", ".note-0 .motif"];
  const shapes = new Set();
  for (const sign of signs) {
    const path = page.locator(`.relief ${sign}`);
    await expect(path).toHaveAttribute("d", /^M/);
    // The first stamp, without its place, and whether its line is broken.
    const stamp = (await path.getAttribute("d")).match(/m[^M]*/)[0];
    shapes.add(stamp + (await path.evaluate((one) => getComputedStyle(one).strokeDasharray)));
  }
  expect(shapes.size).toBe(signs.length);
});

/** How many pixels of the page are not a shade of grey. */
async function colouredPixels(page) {
  const data = await pixelsOf(page, await page.screenshot({ fullPage: true }));
  return data.filter((red, at) => at % 4 === 0 && (red !== data[at + 1] || red !== data[at + 2]))
    .length;
}

for (const [size, format, colorScheme] of [
  [12, "A4", "light"],
  [32, "Letter", "dark"],
]) {
  test(`size ${size} prints on one ${format} page, with heights and code`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const code = basinCode({ size });
    await page.goto(`?code=${code}`);
    await readBasinBoard(page);
    const heights = page.locator(".relief .survey text").nth(size / 2);
    await button(page, "More").click();
    await settled(page);
    await page.getByRole("checkbox", { name: "Heights" }).uncheck();
    await expect(heights).toBeHidden();

    expect(await colouredPixels(page)).toBeGreaterThan(0);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText(`Board code: ${code}`)).toBeVisible();
    await expect(page.locator("button:visible")).toHaveCount(0);
    await expect(heights).toBeVisible();
    await expect(heights).toHaveCSS("fill", "rgb(0, 0, 0)");
    expect(await colouredPixels(page)).toBe(0);
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}
