// The board comes first: whole, still and uncovered, on every puzzle's screen.

import { expect, test } from "../support/fixtures.js";
import { button, dialog, status } from "../support/locators.js";
import { cell } from "../support/path-player.js";
import { PUZZLES } from "../support/puzzles.js";
import { pixelsOf, resize } from "../support/sight.js";
import { message } from "../support/words.js";

const SIZES = [
  { width: 1280, height: 720 },
  { width: 740, height: 340 },
  { width: 390, height: 664 },
  { width: 360, height: 600 },
];
const PHONE = SIZES.at(-1);
const CONTROLS = "a, button, input, select, summary";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const board = (page) => page.getByRole("grid");

/** The names of those elements that are shown, but not wholly inside the window. */
const outOfView = (elements) =>
  elements.filter({ visible: true }).evaluateAll((all) => {
    const isOut = ({ left, top, right, bottom }) =>
      Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
    const out = all.filter((one) => isOut(one.getBoundingClientRect()));
    return out.map((one) => one.ariaLabel ?? one.textContent);
  });

async function open(page, address) {
  await page.goto(address);
  await expect(page.getByRole("gridcell").last()).toHaveAccessibleName(/, /);
}

/** Expects the board to be `at` its place, and the status and main controls to be in view. */
async function expectInView(page, at, when) {
  const main = page.locator(".play-header, .desk").locator(CONTROLS);
  expect.soft(await outOfView(board(page).or(status(page)).or(main)), when).toEqual([]);
  expect.soft(await board(page).boundingBox(), when).toEqual(at);
  await expect.soft(button(page, "Overview"), when).toHaveCount(0);
}

for (const [name, { shared, daily, result, allButWin }] of Object.entries(PUZZLES)) {
  test(`${name} is in view at four sizes, and play never moves the board`, async ({ page }) => {
    await open(page, shared);
    const places = [];
    for (const size of SIZES) {
      await resize(page, size);
      places.push(await board(page).boundingBox());
    }
    const hint = () => button(page, "Hint").click();
    const moves = { "no move": () => {}, "a tap": () => cell(page, "D4").click() };
    if (name === "Basin") moves.colours = () => page.getByRole("radio", { name: "Maybe" }).check();
    Object.assign(moves, { "a hint": hint, "two hints": hint, "three hints": hint });
    for (const [move, play] of Object.entries(moves)) {
      await play();
      for (const [index, size] of SIZES.entries()) {
        await resize(page, size);
        await expectInView(page, places[index], `after ${move} at ${size.width}×${size.height}`);
      }
    }
  });

  test(`${name} has at most nine controls on a phone, and its result leaves the board in view`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    for (const address of [shared, daily.split("&")[0]]) {
      await open(page, address);
      const controls = page
        .locator(`:is(${CONTROLS}):not(.tiny-offer *)`)
        .filter({ visible: true });
      const count = (await controls.count()) - (await outOfView(controls)).length;
      expect.soft(count, `controls at ${address}`).toBeLessThanOrEqual(9);
    }

    await open(page, daily);
    const place = await board(page).boundingBox();
    await (await allButWin(page)).click();
    const card = dialog(page, result);
    await expect(card.locator(":focus")).toBeVisible();
    expect.soft(await board(page).boundingBox(), "the board's place").toEqual(place);
    for (const size of SIZES) {
      await resize(page, size);
      const at = `at ${size.width}×${size.height}`;
      const parts = board(page).or(card.locator("h2, :focus")).or(button(card, "Share"));
      expect.soft(await outOfView(parts), at).toEqual([]);
      const [map, box] = [await board(page).boundingBox(), await card.boundingBox()];
      const gap = Math.max(box.x - map.x - map.width, box.y - map.y - map.height);
      expect.soft(gap, `the gap to the result ${at}`).toBeGreaterThanOrEqual(0);
    }
  });
}

for (const language of ["fr", "es", "sw"]) {
  test(`in ${language} each puzzle's board and main controls fit a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    for (const [name, { daily }] of Object.entries(PUZZLES)) {
      await open(page, `${daily}&lang=${language}`);
      await expectInView(page, await board(page).boundingBox(), name);
    }
  });
}

test("Hint stays on a screen of 320 px, in Swahili too", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const tag of ["en", "sw"]) {
    await open(page, `${PUZZLES.Gauges.daily}&lang=${tag}`);
    const hint = button(page, message(tag, "common-hint"));
    const [box, flow] = [await hint.boundingBox(), await page.locator(".move-row").boundingBox()];
    expect([box.x + box.width <= 320, box.y]).toEqual([true, flow.y]);
  }
});

test("a browser's forced dark mode leaves every board of the Light theme alone", async ({
  page,
}) => {
  // A browser that darkens pages also asks them for a dark theme.
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("?screen=settings");
  await page.getByRole("radio", { name: "Light" }).check();
  await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
  const browser = await page.context().newCDPSession(page);
  for (const [name, { daily }] of Object.entries(PUZZLES)) {
    await open(page, daily);
    const pictures = [];
    for (const enabled of [false, true]) {
      await browser.send("Emulation.setAutoDarkModeOverride", { enabled });
      pictures.push(await pixelsOf(page, await page.locator(".stage").screenshot()));
    }
    // Edges are smoothed a little differently when they are drawn again.
    const changed = pictures[0].filter((shade, at) => Math.abs(shade - pictures[1][at]) > 24);
    expect.soft(changed.length, `shades that changed in ${name}`).toBe(0);
  }
});
