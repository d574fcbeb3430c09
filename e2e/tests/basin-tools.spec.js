// Basin's tools to think with, and its screen on a phone.

import { basinCode } from "../support/basin-codes.js";
import {
  deduceSprings,
  readBasinBoard,
  solveBasinBoard,
  wettedShores,
} from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { resumeJobs, stallJobs } from "../support/jobs.js";
import {
  answer,
  button,
  dialog,
  more,
  positionsOf,
  selectedCells,
  settled,
  status,
} from "../support/locators.js";
import { cell } from "../support/path-player.js";

const EXAMPLE = "./?code=B0B0bgTL9";
const PHONE = { viewport: { width: 360, height: 600 }, hasTouch: true, isMobile: true };

const named = (page, name) => page.getByRole("gridcell", { name });
const tool = (page, name) => page.getByRole("radio", { name, exact: true });
const tally = (page) => page.getByText(/^\d+ wrong taps?, \d+ hints?$/);

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each jumps from point to point, with no event in between. */
const DRAGS = {
  async mouse(page, [first, ...rest]) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
  },

  async finger(page, points) {
    const browser = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, point] of points.entries()) {
      await touch(index === 0 ? "touchStart" : "touchMove", [point]);
    }
    // The finger rests before it lifts: Chromium can swallow a tap that follows a fling.
    await page.waitForTimeout(150);
    await touch("touchEnd", []);
  },
};

for (const [pointer, drag] of Object.entries(DRAGS)) {
  test.describe(`by ${pointer}`, () => {
    test.use(pointer === "finger" ? PHONE : { viewport: { width: 400, height: 600 } });

    test("a drag rules out, paints or wipes, and is one undo", async ({ page }) => {
      const stroke = async (...path) =>
        drag(page, await Promise.all(path.map((at) => middle(cell(page, at)))));
      await page.goto(EXAMPLE);
      await readBasinBoard(page);
      await tool(page, "Rule out").check();
      await stroke("C3", "F3");
      await expect(status(page)).toHaveText("4 cells ruled out.");
      await tool(page, "Maybe").check();
      await tool(page, "Colour 2").check();
      await stroke("F3", "F5");
      await expect.poll(() => positionsOf(named(page, /maybe 2$/))).toEqual(["F3", "F4", "F5"]);
      await stroke("F5", "F4");
      await expect(status(page)).toHaveText("2 cells unmarked.");
      await button(page, "Undo").click();
      await button(page, "Undo").click();
      await expect(named(page, "maybe")).toHaveCount(0);
      expect(await positionsOf(named(page, "ruled out"))).toEqual(["C3", "D3", "E3", "F3"]);
      await expect(tally(page)).toHaveCount(0);
    });

    test("a large board pans, and a pan is no pour", async ({ page }) => {
      await page.goto(`./?code=${basinCode({ size: 32 })}`);
      await readBasinBoard(page);
      const [from, before] = [await middle(cell(page, "H8")), await middle(cell(page, "A1"))];
      await drag(
        page,
        [0, 30, 60, 90].map((by) => ({ x: from.x - by, y: from.y - by })),
      );
      await expect.poll(async () => (await middle(cell(page, "A1"))).x).toBeLessThan(before.x);
      await expect(page.locator("[aria-label*=wet]")).toHaveCount(0);
    });
  });
}

test("asking about gold shades what drains to it, for nothing", async ({ page }) => {
  await page.goto(EXAMPLE);
  const board = await readBasinBoard(page);
  const gold = board.cells.find(({ isGold }) => isGold);
  const above = [...wettedShores(board)].filter(([one, wet]) => one !== gold && wet.has(gold));
  await cell(page, gold.position).dblclick();
  await expect(status(page)).toContainText(`Water reaches ${gold.position}`);
  const shaded = named(page, `feeds ${gold.position}`);
  expect(await positionsOf(shaded)).toEqual(above.map(([one]) => one.position).sort());
  await expect(tally(page)).toHaveCount(0);
  await button(page, "Clear Preview").click();
  await expect(shaded).toHaveCount(0);
});

test("a pour can be made to take two taps", async ({ page }) => {
  await page.goto(EXAMPLE);
  const [spring] = deduceSprings(await readBasinBoard(page));
  await button(page, "More").click();
  await page.getByRole("checkbox", { name: "Pour with two taps" }).check();
  await page.keyboard.press("Escape");
  const slip = named(page, /, shore$/).first();
  await slip.click();
  await expect(status(page)).toContainText("again to pour");
  await cell(page, spring).click();
  await expect(named(page, /chosen$/)).toHaveAccessibleName(new RegExp(`^${spring},`));
  await expect(selectedCells(page)).toHaveCount(0);
  await cell(page, spring).click();
  await expect(selectedCells(page)).toHaveCount(1);
  await expect(tally(page)).toHaveCount(0);
});

test("nothing acts on the old board while a new one is made", async ({ page }) => {
  await page.goto(EXAMPLE);
  await readBasinBoard(page);
  await stallJobs(page);
  await button(page, "Medium").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Hint").press("Enter");
  await expect(status(page)).toHaveText("A new board is on its way.");
  await resumeJobs(page);
  await expect(status(page)).toContainText("Medium.");
  await page.goBack();
  await expect(status(page)).toHaveText("New board: 10 by 10, Easy.");
  await expect(tally(page)).toHaveCount(0);
});

test("a second Enter on Next Board pours nothing on the new board", async ({ page }) => {
  await page.goto(EXAMPLE);
  await solveBasinBoard(page);
  await answer(page, "Close");
  await settled(page);
  await button(page, "Next Board").press("Enter");
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(EXAMPLE);
  await settled(page);
  await expect(status(page)).toHaveText(/^New board/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const link of [EXAMPLE, "./?screen=daily-basin"]) {
    test(`${link} opens with at most nine controls, and is won by taps`, async ({ page }) => {
      await page.goto(link);
      const springs = deduceSprings(await readBasinBoard(page));
      const controls = page.locator("a, button, input, select, summary").filter({ visible: true });
      expect(await controls.count()).toBeLessThanOrEqual(9);
      for (const spring of springs) await cell(page, spring).tap();
      await expect(dialog(page, "Solved!")).toContainText("no wrong tap");
    });
  }

  test("a hint and the answer are brought into view", async ({ page }) => {
    await page.goto(`./?code=${basinCode({ size: 32, walls: 11, springs: 1 })}`);
    await readBasinBoard(page);
    await button(page, "Hint").tap();
    await expect(named(page, /, hint$/).first()).toBeInViewport();
    await cell(page, "A1").scrollIntoViewIfNeeded();
    await more(page, "Give Up");
    await button(page, "Show the Answer").tap();
    await expect(named(page, /, answer$/)).toBeInViewport();
  });
});

for (const [width, height] of [
  [360, 600],
  [390, 664],
  [740, 340],
  [1280, 720],
]) {
  test(`size 12 fits ${width}×${height}, and play never moves the board`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`./?code=${basinCode({ size: 12, springs: 4 })}`);
    await readBasinBoard(page);
    const place = await page.getByRole("grid").boundingBox();
    await named(page, /, shore$/)
      .first()
      .click();
    await tool(page, "Maybe").check();
    for (const step of ["a pour", "a nudge", "a shortlist", "a spring"]) {
      for (const part of [page.getByRole("grid"), status(page), button(page, "Hint")]) {
        await expect(part, step).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.getByRole("grid").boundingBox(), step).toEqual(place);
      await button(page, "Hint").click();
    }
  });
}
