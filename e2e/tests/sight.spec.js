// Forced colours and motion.

import { BASIN, PATH, press, tabTo } from "../support/access.js";
import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { button } from "../support/locators.js";
import { openBoardSettings } from "../support/panel.js";
import { cell } from "../support/path-player.js";
import { runningAnimations } from "../support/sight.js";
import { BOARD } from "./site.js";

test("the clouds can be paused, and stay paused", async ({ page }) => {
  await page.goto("./");
  const pause = button(page, "Pause Clouds");
  await expect(pause).toHaveAttribute("aria-pressed", "false");
  expect(await runningAnimations(page)).toBeGreaterThan(0);
  await pause.click();
  await expect.poll(() => runningAnimations(page)).toBe(0);
  await page.reload();
  await expect(pause).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => runningAnimations(page)).toBe(0);
});

for (const forcedColors of ["none", "active"]) {
  test.describe(`with forced colours ${forcedColors}`, () => {
    test.use({ contextOptions: { forcedColors, reducedMotion: "reduce" } });

    /** A picture of a control and its surroundings, with neither hover nor focus unless kept. */
    async function picture(page, locator, { keepFocus = false } = {}) {
      await page.mouse.move(0, 0);
      if (!keepFocus) await page.evaluate(() => document.activeElement.blur());
      await locator.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await locator.boundingBox();
      const clip = { x: x - 4, y: y - 4, width: width + 8, height: height + 8 };
      return (await page.screenshot({ clip })).toString("base64");
    }

    async function expectToShow(page, locator, change) {
      const before = await picture(page, locator);
      await change();
      expect((await picture(page, locator)) !== before, `${locator} looks different`).toBe(true);
    }

    test("focus shows on cells and controls", async ({ page }) => {
      await page.goto(BOARD);
      await readBasinBoard(page);
      await openBoardSettings(page);
      for (const role of ["gridcell", "radio", "button", "checkbox", "slider", "textbox"]) {
        const control = page.getByRole(role).first();
        await tabTo(page, control);
        const label = page.locator("label").filter({ has: page.locator(":focus") });
        const text = (await label.count()) ? await label.innerText() : undefined;
        const seen = text ? page.locator("label", { hasText: text }).first() : control;
        const focused = await picture(page, seen, { keepFocus: true });
        expect.soft(focused !== (await picture(page, seen)), `focus on a ${role}`).toBe(true);
      }
    });

    test("the path, springs, marks, tools and locks show their state", async ({ page }) => {
      await page.goto(PATH);
      await expectToShow(page, cell(page, "A1"), () => cell(page, "A1").click());
      await page.goto(BASIN);
      const spring = cell(page, deduceSprings(await readBasinBoard(page))[0]);
      for (const key of ["x", "m", "Enter"]) {
        await expectToShow(page, spring, () => spring.focus().then(() => press(page, key)));
      }
      await page.goto(BOARD);
      await readBasinBoard(page);
      await openBoardSettings(page);
      for (const control of [
        page.locator("label", { hasText: "Maybe" }),
        button(page, "Lock size"),
      ]) {
        await expectToShow(page, control, () => control.click());
      }
    });
  });
}
