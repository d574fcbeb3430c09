// Back, Forward and reload.

import { basinCode } from "../support/basin-codes.js";
import { readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { button, expectSelected, link, title } from "../support/locators.js";
import { expectBoard, openBoardSettings, paste, slider } from "../support/panel.js";
import { cell } from "../support/path-player.js";

const OTHER = basinCode({ size: 7 });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Back and Forward move between screens and boards", async ({ page }) => {
  await page.goto("./");
  await link(page, "Basin").click();
  const first = await readBasinBoard(page);
  await paste(page, OTHER);
  await expectBoard(page, OTHER);
  await expect.poll(() => readBasinBoard(page)).not.toEqual(first);
  const second = await readBasinBoard(page);
  await link(page, "Main Menu").click();
  await button(page, "Start Game").click();
  await cell(page, "A1").click();

  const stops = [
    () => expect(title(page)).toHaveText("Wellspring"),
    () => expect.poll(() => readBasinBoard(page)).toEqual(first),
    () => expect.poll(() => readBasinBoard(page)).toEqual(second),
    () => expect(title(page)).toHaveText("Wellspring"),
    () => expectSelected(page, ["A1"]),
  ];
  for (const check of stops.slice(0, -1).reverse()) {
    await page.goBack();
    await check();
  }
  for (const check of stops.slice(1)) {
    await page.goForward();
    await check();
  }
});

test("dragging a slider leaves one entry", async ({ page }) => {
  const entries = () => page.evaluate(() => history.length);
  await page.goto(`?code=${OTHER}`);
  await openBoardSettings(page);
  await slider(page, "Size").scrollIntoViewIfNeeded();
  const [box, before] = [await slider(page, "Size").boundingBox(), await entries()];
  await page.mouse.move(box.x + box.width * 0.1, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 3, box.y + box.height / 2, { steps: 12 });
  await page.mouse.up();
  const size = Number(await slider(page, "Size").inputValue());
  expect(size).toBeGreaterThan(10);
  await expectBoard(page, basinCode({ size }));
  expect(await entries()).toBe(before + 1);
  await page.goBack();
  await expectBoard(page, OTHER);
});

test("a reload keeps each screen behind the menu, and Back returns from it", async ({ page }) => {
  await page.goto("./");
  for (const [name, heading] of [
    ["Start Game", /^Level 1/],
    ["Daily Path", /^Daily Path/],
    ["Levels", "Levels"],
    ["Basin", "Basin"],
    ["Daily Basin", /^Daily Basin/],
    ["Learn Basin", /Lesson 1/],
    ["Past Days", "Past Days"],
    ["Stats", "Stats"],
    ["Settings", "Settings"],
  ]) {
    await button(page, name).or(link(page, name)).click();
    await expect(title(page)).toHaveText(heading);
    await expect(page).toHaveURL(/\?(?!screen=(basin|daily-\w+)$).*[A-Za-z0-9]$/);
    const address = page.url();
    await page.reload();
    await expect(title(page)).toHaveText(heading);
    await expect(page).toHaveURL(address);
    await page.goBack();
  }
});
