// The grid that every puzzle shares: large boards, long presses and held keys.

import { BASIN, PATH, press, tabTo } from "../support/access.js";
import { basinCode } from "../support/basin-codes.js";
import { readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { hold } from "../support/keys.js";
import { button, expectSelected, selectedCells, status } from "../support/locators.js";
import { cell, readPathBoard } from "../support/path-player.js";
import { DRAGS, fingers, middle, PHONE } from "../support/pointers.js";

const viewport = (page) => page.locator(".grid-viewport");
const panned = (page) => viewport(page).evaluate((box) => [box.scrollLeft, box.scrollTop]);
const named = (page, words) => page.locator(`[role=gridcell][aria-label*="${words}"]`);

/** Opens a board that pans. */
async function openLarge(page, size = 24) {
  await page.goto(`?code=${basinCode({ size })}`);
  await readBasinBoard(page);
}

for (const [pointer, drag] of Object.entries(DRAGS)) {
  test.describe(`by ${pointer}`, () => {
    test.use(pointer === "finger" ? PHONE : { viewport: PHONE.viewport });

    test("a large board pans in its box, and a pan is no tap", async ({ page }) => {
      await openLarge(page);
      const said = await status(page).textContent();
      const { x, y } = await middle(viewport(page));
      await drag(
        page,
        [0, 30, 60, 90].map((by) => ({ x: x - by, y: y - by })),
      );
      await expect.poll(async () => Math.min(...(await panned(page)))).toBeGreaterThan(0);
      await expect(status(page)).toHaveText(said);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("in the overview a tap zooms to that place, and plays nothing", async ({ page }) => {
    await openLarge(page);
    const width = async () => (await cell(page, "A1").boundingBox()).width;
    const said = await status(page).textContent();
    expect(await width()).toBeGreaterThanOrEqual(24);
    await button(page, "Overview").tap();
    for (const corner of ["A1", "X24"]) {
      await expect(cell(page, corner)).toBeInViewport({ ratio: 0.99 });
    }
    await cell(page, "R18").tap();
    await expect(button(page, "Overview")).toHaveAttribute("aria-pressed", "false");
    await expect.poll(width).toBeGreaterThanOrEqual(24);
    await expect(cell(page, "R18")).toBeInViewport({ ratio: 1 });
    await expect(status(page)).toHaveText(said);

    const place = await panned(page);
    await button(page, "Overview").tap();
    await expect.poll(() => panned(page)).toEqual([0, 0]);
    await button(page, "Overview").tap();
    await expect.poll(() => panned(page)).toEqual(place);
  });

  test("while a tool paints, two fingers pan, and the board says so", async ({ page }) => {
    await openLarge(page);
    const before = await viewport(page).boundingBox();
    await page.getByRole("radio", { name: "Rule out" }).check();
    await expect(page.getByText("Two fingers move the board.")).toBeVisible();
    expect(await viewport(page).boundingBox()).toEqual(before);
    const { x, y } = await middle(viewport(page));
    const pair = (by) => [0, 1].map((id) => ({ id, x: x + id * 50 - by, y: y - by }));
    await fingers(page, [0, 20, 40, 60, 80].map(pair));
    await expect.poll(async () => Math.min(...(await panned(page)))).toBeGreaterThan(0);
    await expect(named(page, "ruled out")).toHaveCount(0);
  });

  test("a long press marks once, with or without a context menu event", async ({ page }) => {
    await page.goto(BASIN);
    const inland = (await readBasinBoard(page)).cells.filter((one) => one.height && !one.isShore);
    for (const [index, hasMenu] of [false, true].entries()) {
      const target = cell(page, inland[index].position);
      const finger = { pointerType: "touch", pointerId: 7, isPrimary: true, button: 0 };
      await target.dispatchEvent("pointerdown", finger);
      await expect(target).toHaveAccessibleName(/ruled out$/);
      if (hasMenu) await target.dispatchEvent("contextmenu");
      await target.dispatchEvent("pointerup", finger);
      await target.dispatchEvent("click");
      await expect(target).toHaveAccessibleName(/ruled out$/);
    }
    await expect(named(page, "wet")).toHaveCount(0);
  });

  test("a board of size 12 is whole, with no overview", async ({ page }) => {
    await openLarge(page, 12);
    await expect(cell(page, "L12")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Overview")).toHaveCount(0);
  });
});

test("a held key acts once, but a held arrow moves on", async ({ page }) => {
  await page.goto(PATH);
  await tabTo(page, page.getByRole("gridcell"));
  await hold(page, "Enter", 4);
  await hold(page, "ArrowRight", 3);
  await expect(cell(page, "D1")).toBeFocused();
  await press(page, "Home", "ArrowRight", "Enter");
  await expectSelected(page, ["A1", "B1"]);
  await hold(page, "z", 4);
  await expectSelected(page, ["A1"]);
});

test("after a click beside the cells, keys play nothing", async ({ page }) => {
  await page.goto(PATH);
  await cell(page, "A1").click();
  for (const plain of [page.getByText("Every drop counts"), page.locator(".grid-rows")]) {
    await plain.click();
    await press(page, "Space", "Enter", "z");
  }
  await expect(status(page)).toHaveText("Laid A1.");
  await expect(selectedCells(page)).toHaveCount(1);
});

test("a right click ends a drag, and a cell's corners are part of it", async ({ page }) => {
  await page.goto("?path=1");
  const hover = async (at) => {
    const { x, y } = await middle(cell(page, at));
    await page.mouse.move(x, y);
  };
  await hover("A1");
  await page.mouse.down();
  await hover("C1");
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await hover("F1");
  await page.mouse.up();
  const { x, y } = await cell(page, "D1").boundingBox();
  await page.mouse.click(x + 1, y + 1);
  await expectSelected(page, ["A1", "B1", "C1", "D1"]);
  await expect(cell(page, "D1")).toBeFocused();
});

test("Ctrl+Z and Ctrl+Y work wherever focus is, but not behind a dialog", async ({ page }) => {
  await page.goto(PATH);
  await cell(page, "A1").click();
  await press(page, "?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await press(page, "Control+z", "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectSelected(page, ["A1"]);
  await page.locator(".grid-rows").click();
  for (const redo of ["Control+y", "Meta+Shift+Z"]) {
    await press(page, "Control+z");
    await expectSelected(page, []);
    await press(page, redo);
    await expectSelected(page, ["A1"]);
  }
});

test("a move touches only the cells that it changes", async ({ page }) => {
  await page.goto(PATH);
  await readPathBoard(page);
  await cell(page, "A1").click();
  await expectSelected(page, ["A1"]);
  const touched = await page.getByRole("grid").evaluateHandle((grid) => {
    const cells = new Set();
    const note = (changes) => changes.map(({ target }) => cells.add(target.dataset.cell));
    new MutationObserver(note).observe(grid, { attributes: true, childList: true, subtree: true });
    return cells;
  });
  await cell(page, "B1").click();
  await expectSelected(page, ["A1", "B1"]);
  expect(await touched.evaluate((cells) => [...cells].sort())).toEqual(["A1", "B1"]);
});
